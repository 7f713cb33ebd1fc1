"""One unchanging picture of a game of Brussels Sprouts."""

from cmath import phase, rect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import tau
from typing import Self

from lessons_lib.core.geometry import Point, crossing
from lessons_lib.core.tracing import Corner
from lessons_lib.sprouts.drawing.forces import Scale
from lessons_lib.sprouts.drawing.plane import gap, on_board, rounded
from lessons_lib.sprouts.drawing.snapshot import Snapshot

ARMS = 4


@dataclass(frozen=True, repr=False)
class Crosses(Snapshot):
    """Crosses, lines and free arms.

    A move uses two free arms and makes two, so the new pair takes over the numbers of the old.
    Spot i, for i below `arms`, is the tip of a free arm, and edge i runs straight to it from its
    cross. The later spots are the crosses, and the later edges the lines, two for each move.
    """

    arms: int = 0
    joined: tuple[int, ...] = ()
    """The two arms that the latest move joined."""

    @classmethod
    def opening(cls, centres: Sequence[Point]) -> Self:
        arms, reach = ARMS * len(centres), arm_length(len(centres))
        hubs = [centre for centre in centres for _arm in range(ARMS)]
        tips = [_moved(hub, reach * 1j ** (i - 1)) for i, hub in enumerate(hubs)]
        ends = tuple((arms + i // ARMS, i) for i in range(arms))
        return cls((*tips, *centres), tuple(zip(hubs, tips, strict=True)), ends, arms)

    @property
    def start(self) -> int:
        """The number of crosses with which the game began."""
        return self.arms // ARMS

    @property
    def moves_played(self) -> int:
        return (len(self.edges) - self.arms) // 2

    @cached_property
    def lives(self) -> tuple[int, ...]:
        return (1,) * self.arms + (0,) * (len(self.spots) - self.arms)

    def corner(self, arm: int) -> Corner:
        return Corner(arm, 2 * arm + 1)

    def partners(self, arm: int) -> list[int]:
        """The other free arms in the same face."""
        face = next(region for region in self.regions if arm in region.live_spots)
        return [other for other in face.live_spots if other != arm]

    def with_curve(self, first: int, last: int, curve: Sequence[Point]) -> Self:
        """The picture with two arms joined, and a bar drawn across the new line."""
        plain = super().with_curve(first, last, curve)
        centre = plain.spots[-1]
        before, after = plain.edges[-2:]
        spots, edges = list(plain.spots), list(self.edges)
        edges += (self.edges[first][0], *before), (*after, self.edges[last][0])
        back, onwards = (complex(*point) - complex(*centre) for point in (before[-2], after[1]))
        across = rect(1, phase(onwards) + phase(back / onwards) % tau / 2)
        for arm, direction in ((first, across), (last, -across)):
            spots[arm] = _tip(plain, centre, direction * arm_length(self.start))
            edges[arm] = centre, spots[arm]
        ends = self.ends_after(first, last)
        return type(self)(tuple(spots), tuple(edges), ends, self.arms, (first, last))

    def ends_after(self, first: int, last: int) -> tuple[tuple[int, int], ...]:
        new = len(self.spots)
        ends = [*self.ends, (self.ends[first][0], new), (new, self.ends[last][0])]
        ends[first], ends[last] = (new, first), (new, last)
        return tuple(ends)

    def shaped_like(self, other: Snapshot) -> Self:
        """The same crosses, arms and lines, lying where they do in `other`."""
        return replace(self, spots=other.spots, edges=other.edges)


def scale_for(crosses: int) -> Scale:
    """A game of n crosses needs about as much room as Sprouts with 2n + 1 spots."""
    return Scale.for_game(2 * crosses + 1)


def arm_length(crosses: int) -> float:
    return round(0.36 * scale_for(crosses).reach)


def _tip(picture: Snapshot, centre: Point, arm: complex) -> Point:
    """The end of a new arm, shortened to reach at most half way to other ink or the frame."""
    near = picture.segments.near(centre, centre, 2 * abs(arm))
    ink = [ends for ends in near if centre not in ends]

    def blocked(far: Point) -> bool:
        grazes = (gap(point, centre, far) < abs(arm) / 50 for ends in ink for point in ends)
        return not on_board(far) or any(grazes) or any(crossing(centre, far, *s) for s in ink)

    while blocked(_moved(centre, 2 * arm)):
        arm *= 0.7
    return _moved(centre, arm)


def _moved(point: Point, by: complex) -> Point:
    return rounded((point[0] + by.real, point[1] + by.imag))
