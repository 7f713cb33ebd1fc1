"""Moves as a player sees them: a curve on the board, and the spots that it goes round."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property

from lessons_lib.core.geometry import Point, area
from lessons_lib.core.tracing import NO_DART, Corner, pieces
from lessons_lib.sprouts.drawing.moves import (
    Move,
    corner_pairs,
    name,
    regions_after,
    splitting_moves,
)
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.relaxation import eased, same_game, simplified
from lessons_lib.sprouts.drawing.reshaping import smoothed
from lessons_lib.sprouts.drawing.routing import route
from lessons_lib.sprouts.drawing.snapshot import Snapshot, layout_of


def sketched(picture: Snapshot, move: Move) -> Snapshot | None:
    """A simplified picture with the move drawn in; None if it cannot be read back as that move."""
    expected = layout_of(regions_after(picture, move))
    for base in (simplified(picture), picture):
        if base.is_plane() and base.layout == picture.layout:
            rough = base.with_curve(*move.spots, route(base, move))
            if rough.is_plane() and rough.layout == expected:
                return eased(rough)
    return None


@dataclass(frozen=True)
class Way:
    """A move and how it would look. The curve is only worked out when it is first asked for."""

    move: Move
    picture: Snapshot = field(repr=False)

    @cached_property
    def _after(self) -> Snapshot:
        picture, move = self.picture, self.move
        first = len(picture.edges)
        if sketch := sketched(picture, move):
            fitted = replace(sketch, edges=picture.edges + sketch.edges[first:])
            if same_game(fitted := smoothed(fitted, first, careful=False), sketch):
                return fitted
        # In a tight place, only a line that was found among the real edges fits between them.
        return smoothed(picture.with_curve(*move.spots, route(picture, move)), first)

    @property
    def curve(self) -> list[Point]:
        """A smooth line from spot to spot that fits the picture as it stands."""
        first, second = self._after.edges[-2:]
        return [*first, *second[1:]]

    @property
    def new_spot(self) -> Point:
        return self._after.spots[-1]

    @property
    def inside(self) -> Region | None:
        """The region that the line closes off, or None if it joins two separate pieces.

        A line from rim to rim closes off two regions. This is the one that the move calls its
        inside, or else the smaller.
        """
        after = self._after
        darts = (2 * len(after.edges) - 1, 2 * len(after.edges) - 2)
        closed = [
            region
            for region in after.regions
            if not region.outer and any(corner.dart in darts for corner in region.boundaries[0])
        ]
        if len(after.regions) == len(self.picture.regions):
            return None
        if len(closed) == 2 and self.move.near_inside is not None:
            near, far = sorted(
                closed, key=lambda r: all(c.dart != darts[0] for c in r.boundaries[0])
            )
            return near if self.move.near_inside else far
        return min(closed, key=lambda region: area(region.outline))

    @property
    def encloses(self) -> tuple[int, ...]:
        """The spots of the separate pieces that lie in the region closed off."""
        inside = self.inside
        walks = inside.boundaries[1:] if inside else ()
        return tuple(sorted({corner.spot for walk in walks for corner in walk}))


def enclosable(picture: Snapshot, a: int, b: int) -> list[tuple[int, ...]]:
    """The spots of each separate piece that some line from a to b could go round."""
    return sorted(
        {
            tuple(sorted({corner.spot for corner in walk}))
            for region, start, _end, splits in _corners(picture, a, b)
            for walk in region.boundaries[0 if region.outer else 1 :]
            if splits and start not in walk
        }
    )


def ways(picture: Snapshot, a: int, b: int, around: Collection[int] | None) -> list[Way]:
    """The ways to join two spots: all that differ, or those round just the pieces of `around`."""
    moves: list[Move] = []
    for region, start, end, splits in _corners(picture, a, b):
        if not splits:
            moves += [] if around else [Move(start, end)]
        elif around is None:
            moves += splitting_moves(picture, region, start, end)
        else:
            moves += _moves_around(picture, region, start, end, around)
    return [Way(move, picture) for move in sorted(moves, key=lambda move: len(move.near))]


def _corners(picture: Snapshot, a: int, b: int) -> Iterator[tuple[Region, Corner, Corner, bool]]:
    for region, start, end, splits in corner_pairs(picture):
        if (start.spot, end.spot) == (a, b):
            yield region, start, end, splits
        elif (end.spot, start.spot) == (a, b):
            yield region, end, start, splits


def _moves_around(
    picture: Snapshot, region: Region, start: Corner, end: Corner, around: Collection[int]
) -> list[Move]:
    piece = pieces(len(picture.spots), picture.ends)
    wanted = {piece[spot] for spot in around}
    others = [walk for walk in region.boundaries if start not in walk]
    inside = frozenset(name(walk) for walk in others if piece[name(walk)] in wanted)
    outside = frozenset(map(name, others)) - inside
    if len(inside) < len(wanted) or (not region.outer and name(region.boundaries[0]) in inside):
        return []
    moves = [Move(start, end, inside, near_inside=True), Move(start, end, outside, False)]
    return list(dict.fromkeys(moves[:1] if start.dart == NO_DART else moves))
