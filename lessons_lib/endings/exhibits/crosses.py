"""A game of Brussels Sprouts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lessons_lib.coursework.exercises.kind import Exhibit
from lessons_lib.endings.brussels_sprouts import saving
from lessons_lib.endings.ui.crosses import BrusselsFigure


def exhibits(work: Any, course: Path) -> Iterator[Exhibit]:
    match work:
        case {"format": saving.FORMAT, "moves": [_first, *_rest]}:
            yield Exhibit(scene=BrusselsFigure(saving.from_data(work).now).scene())
