"""The game and the designer on screen."""
