"""The board, the game tree, Nim and the table of winners."""
