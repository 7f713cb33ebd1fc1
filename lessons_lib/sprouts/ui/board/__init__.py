"""The Sprouts board. `playing` makes the moves, and `widget` shows them."""

from lessons_lib.sprouts.ui.board.widget import Board, board

__all__ = ["Board", "board"]
