"""A classmate's level, which the teacher has shared."""

from collections.abc import Callable, Mapping
from typing import Any

from lessons_lib.core.language import _
from lessons_lib.puzzles.codes import from_code
from lessons_lib.puzzles.ui.puzzle import Puzzle


class SharedLevel(Puzzle):
    calls = False  # It waits to be opened.

    def __init__(self, data: Mapping[str, Any], send: Callable[[dict[str, Any]], None]) -> None:
        self.handed_out, self.title = data["id"], _("A classmate's puzzle")
        super().__init__(from_code(data["code"]))

    def hear(self, data: Mapping[str, Any]) -> None:
        """A level never changes."""


GUEST = SharedLevel
