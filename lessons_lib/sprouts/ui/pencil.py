"""What the boards of Sprouts and of Brussels Sprouts do alike with a student's stroke."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point
from lessons_lib.core.widgets.source import Source
from lessons_lib.sprouts.drawing.strokes import IllegalMove
from lessons_lib.sprouts.ui.figure import Items, SproutsFigure
from lessons_lib.sprouts.ui.marks import with_refusal


class PencilBoard(Source):
    """A stroke is a tap or a line. A refused line is shown in `_refusal` until the next action."""

    _refusal: Items

    def act(self, action: str, **details: Any) -> None:
        self._refusal = {}
        super().act(action, **details)

    def _on_stroke(self, path: Sequence[Point], pixel: float = 1, reach: float = 0) -> None:
        """`pixel` is a screen pixel and `reach` a finger's error, both in the board's units."""
        radius, wobble = self._tolerances(reach)
        if all(math.dist(point, path[0]) < wobble for point in path):
            self._on_tap(at=path[0], reach=reach)
        else:
            self._draw_line(path, snap=min(100, (radius + reach / 2) / pixel), zoom=1 / pixel)

    def _tolerances(self, reach: float) -> tuple[float, float]:
        """The radius of what a line ends on, and how far a tap may wander."""
        raise NotImplementedError

    def _on_tap(self, target: str | None = None, at: Point | None = None, reach: float = 0) -> None:
        raise NotImplementedError

    def _draw_line(self, path: Sequence[Point], snap: float, zoom: float) -> None:
        raise NotImplementedError

    @contextmanager
    def _showing_refusal(self, figure: SproutsFigure, stroke: Sequence[Point]) -> Iterator[None]:
        try:
            yield
        except IllegalMove as refusal:
            if refusal.kind != "points":
                self._refusal = with_refusal(figure, stroke, refusal.points)
            raise InputError(str(refusal)) from None
