"""How well a level was played."""

from bisect import bisect_left
from dataclasses import dataclass

from lessons_lib.core.language import _
from lessons_lib.puzzles.level import Level
from lessons_lib.trails.euler import Trail


@dataclass(frozen=True, order=True)
class Rating:
    """From 1 star to 5. Ratings compare, so `max` keeps the better one."""

    stars: int

    def __str__(self) -> str:
        names = _("SOLVED"), _("GOOD"), _("GREAT"), _("AWESOME"), _("EXCELLENT")
        return names[self.stars - 1]


def par_seconds(level: Level) -> float:
    """The time within which the clock costs nothing: a look, then a steady finger."""
    return 10 + 1.5 * len(level.edges)


def rate(level: Level, seconds: float | None = None, undos: int = 0, hints: int = 0) -> Rating:
    """Rate a finished level. `seconds` is None when the clock is off, and time is then free.

    EXCELLENT means within par, with no undo and no hint. One small slip gives AWESOME.

    >>> from lessons_lib.puzzles import levels
    >>> print(rate(levels()[0], seconds=5), rate(levels()[0], undos=1))
    EXCELLENT AWESOME
    """
    slowness = bisect_left((1, 2), (seconds or 0) / par_seconds(level))
    slips = slowness + bisect_left((0, 2, 6), undos) + 2 * hints
    return Rating(5 - bisect_left((0, 1, 3, 5), slips))


def earns_badge(level: Level, route: Trail) -> bool:
    """Whether a player's route is complete and ends where it began."""
    return 0 < len(route.edges) == len(level.edges) and route.vertices[0] == route.vertices[-1]
