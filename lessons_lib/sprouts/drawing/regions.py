"""The regions of a Sprouts picture: its faces, with the lives that are left in each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from lessons_lib.core import tracing
from lessons_lib.core.geometry import Curve, Point, area
from lessons_lib.core.tracing import NO_DART, Boundary, polygon
from lessons_lib.sprouts.drawing.plane import FRAME


@dataclass(frozen=True)
class Region:
    """A face of the picture: a part of the board within which a pencil can roam."""

    boundaries: tuple[Boundary, ...]
    """One for each piece that touches the region. A region's own rim comes first."""
    outer: bool
    """Whether this is the outside, which has no rim but the frame of the board."""
    outline: Curve = field(repr=False)
    """The polygon round the region."""
    holes: tuple[Curve, ...] = field(repr=False)
    """The polygon round each piece with an edge inside it. Fill by the even-odd rule."""
    live_spots: tuple[int, ...]
    """The spots with a life left that touch the region."""
    lives: int
    """The lives of those spots, added up."""

    @property
    def playable(self) -> bool:
        """Whether a move can still be made here."""
        return self.lives >= 2

    @property
    def spots(self) -> tuple[int, ...]:
        """Every spot that touches the region, alive or dead."""
        return tuple(sorted({corner.spot for walk in self.boundaries for corner in walk}))

    @property
    def area(self) -> float:
        return area(self.outline) + sum(map(area, self.holes))


def read_regions(
    spots: Sequence[Point],
    edges: Sequence[Curve],
    ends: Sequence[tuple[int, int]],
    lives: Sequence[int],
) -> tuple[Region, ...]:
    """The regions of a picture without crossings, the outer one first."""
    walks = tracing.boundaries(edges, sorted(tracing.corners(len(spots), ends)))
    contents = tracing.faces(spots, edges, tracing.pieces(len(spots), ends), walks)
    shape = {walk: polygon(edges, walk) for walk in walks if walk[0].dart != NO_DART}
    regions = []
    for rim, inside in contents.items():
        boundaries = (rim, *inside) if rim else tuple(inside)
        live = sorted({spot for walk in boundaries for spot, _dart in walk if lives[spot]})
        regions.append(
            Region(
                boundaries,
                outer=rim is None,
                outline=shape[rim] if rim else FRAME,
                holes=tuple(shape[walk] for walk in inside if walk in shape),
                live_spots=tuple(live),
                lives=sum(lives[spot] for spot in live),
            )
        )
    return tuple(regions)
