"""One-stroke puzzles: the game, its levels, and help with designing them."""

from typing import TYPE_CHECKING

from lessons_lib.core.lazy import lazy
from lessons_lib.puzzles.codes import from_code, to_code
from lessons_lib.puzzles.designer import assess
from lessons_lib.puzzles.difficulty import chance
from lessons_lib.puzzles.files import levels, load, save
from lessons_lib.puzzles.generator import generate
from lessons_lib.puzzles.level import Level, Link

if TYPE_CHECKING:
    from lessons_lib.puzzles.ui.level_designer import design
    from lessons_lib.puzzles.ui.puzzle_game import play
else:
    __getattr__ = lazy(__name__, design="puzzles.ui.level_designer", play="puzzles.ui.puzzle_game")

__all__ = [
    "Level",
    "Link",
    "assess",
    "chance",
    "design",
    "from_code",
    "generate",
    "levels",
    "load",
    "play",
    "save",
    "to_code",
]
