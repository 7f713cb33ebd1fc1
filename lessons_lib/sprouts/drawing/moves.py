"""The legal moves of a picture, and what each does to its regions."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations_with_replacement, product
from math import dist

from lessons_lib.core.geometry import between
from lessons_lib.core.language import _
from lessons_lib.core.tracing import NO_DART, Boundary, Corner
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import Snapshot, position_of
from lessons_lib.sprouts.drawing.strokes import IllegalMove
from lessons_lib.sprouts.position import Position


@dataclass(frozen=True)
class Move:
    """A line from one corner of a region to another, with no shape chosen yet.

    If both corners lie on one boundary, the line cuts the region in two. The part that keeps the
    stretch of that boundary from `start` to `end` is the move's near side.
    """

    start: Corner
    end: Corner
    near: frozenset[int] = frozenset()
    """The region's other boundaries that go to the near side, each named by its lowest spot."""
    near_inside: bool | None = field(default=None, compare=False)
    """In the outer region either side can be drawn as the inside. None takes the shorter line."""

    @property
    def spots(self) -> tuple[int, int]:
        """The numbers of the two spots joined; equal for a loop."""
        return self.start.spot, self.end.spot


def name(boundary: Boundary) -> int:
    return min(boundary).spot


def locate(picture: Snapshot, move: Move) -> tuple[Region, Boundary, Boundary]:
    """The region of a move and the boundaries of its ends. Raises IllegalMove if it has none."""
    for region in picture.regions if isinstance(move, Move) else ():
        walk_of = {corner: walk for walk in region.boundaries for corner in walk}
        if move.start in walk_of and move.end in walk_of:
            first, last = walk_of[move.start], walk_of[move.end]
            others = {name(walk) for walk in region.boundaries if first is last is not walk}
            if move.near <= others and _has_lives(picture, move.start, move.end):
                return region, first, last
    raise IllegalMove(_("That is not a move in this position. Choose one from game.moves()."))


def near_stretch(walk: Boundary, move: Move) -> Boundary:
    """The corners from the move's start up to, but not including, its end."""
    walk = _starting_at(walk, move.start)
    return walk[: walk.index(move.end)]


def regions_after(picture: Snapshot, move: Move) -> list[Sequence[Boundary]]:
    """The boundaries of every region once the move is made, worked out without any geometry."""
    region, first, last = locate(picture, move)
    new, dart = len(picture.spots), 2 * len(picture.edges)
    there = Corner(move.start.spot, dart), Corner(new, dart + 2)
    back = Corner(move.end.spot, dart + 3), Corner(new, dart + 1)
    others = [walk for walk in region.boundaries if walk is not first and walk is not last]
    regions: list[Sequence[Boundary]] = [r.boundaries for r in picture.regions if r is not region]

    def lap(walk: Boundary, corner: Corner) -> Boundary:
        return () if corner.dart == NO_DART else _starting_at(walk, corner)

    if first is not last:
        return [*regions, [lap(first, move.start) + there + lap(last, move.end) + back, *others]]
    stretch = near_stretch(first, move)
    rest = lap(first, move.start)[len(stretch) :]
    near = [stretch + back, *(walk for walk in others if name(walk) in move.near)]
    far = [rest + there, *(walk for walk in others if name(walk) not in move.near)]
    return [*regions, near, far]


def position_after(picture: Snapshot, move: Move) -> Position:
    lives = [*picture.lives, 1]
    for spot in move.spots:
        lives[spot] -= 1
    return position_of(regions_after(picture, move), lives)


def corner_pairs(picture: Snapshot) -> Iterator[tuple[Region, Corner, Corner, bool]]:
    """Each pair of corners that can be joined, and whether they share a boundary."""
    for region in picture.regions:
        corners = [(c, walk) for walk in region.boundaries for c in walk if picture.lives[c.spot]]
        for (start, first), (end, last) in combinations_with_replacement(corners, 2):
            if _has_lives(picture, start, end):
                yield region, start, end, first is last


def legal_moves(picture: Snapshot) -> Iterator[Move]:
    """Every move, but of those that differ only in which equal boundaries go where, just one."""
    for region, start, end, splits in corner_pairs(picture):
        yield from splitting_moves(picture, region, start, end) if splits else [Move(start, end)]


def splitting_moves(
    picture: Snapshot, region: Region, start: Corner, end: Corner
) -> Iterator[Move]:
    """The moves between two corners of one boundary: one for each way to share out the rest."""
    middle = between(picture.spots[start.spot], picture.spots[end.spot])
    others = [walk for walk in region.boundaries if start not in walk]
    alike: defaultdict[Hashable, list[int]] = defaultdict(list)
    # The nearest of several equal boundaries are taken first, which keeps the line short.
    for walk in sorted(others, key=lambda walk: dist(picture.spots[name(walk)], middle)):
        alike[_kind(picture, walk)].append(name(walk))
    groups = list(alike.values())
    for counts in product(*(range(len(group) + 1) for group in groups)):
        left_over = tuple(len(group) - n for group, n in zip(groups, counts, strict=True))
        # Round an untouched spot, the near side and the far side are only two names.
        if start.dart == NO_DART and (sum(left_over), left_over) < (sum(counts), counts):
            continue
        near = (spot for group, n in zip(groups, counts, strict=True) for spot in group[:n])
        yield Move(start, end, frozenset(near))


def move_to(picture: Snapshot, child: Position) -> Move | None:
    """A move that leads to the position, between spots as close together as can be."""
    tried = set()
    pairs = sorted(corner_pairs(picture), key=lambda pair: _span(picture, pair[1], pair[2]))
    for region, start, end, splits in pairs:
        # Untouched spots of one region are all alike, so one of them speaks for the rest.
        ends = frozenset(None if corner.dart == NO_DART else corner for corner in (start, end))
        if (key := (region.boundaries[0], ends, splits)) in tried:
            continue
        tried.add(key)
        for move in splitting_moves(picture, region, start, end) if splits else [Move(start, end)]:
            if position_after(picture, move) == child:
                return move
    return None


def _span(picture: Snapshot, start: Corner, end: Corner) -> float:
    return dist(picture.spots[start.spot], picture.spots[end.spot])


def _has_lives(picture: Snapshot, start: Corner, end: Corner) -> bool:
    needed = 2 if start.spot == end.spot else 1
    return min(picture.lives[start.spot], picture.lives[end.spot]) >= needed


def _starting_at(walk: Boundary, corner: Corner) -> Boundary:
    i = walk.index(corner)
    return walk[i:] + walk[:i]


def _kind(picture: Snapshot, walk: Boundary) -> Hashable:
    """A key that two boundaries of a region share only if swapping them changes nothing."""
    live = [spot for spot, _dart in walk if picture.lives[spot]]
    if any(picture.lives[spot] == 1 and live.count(spot) == 1 for spot in live):
        return walk  # That spot also touches another region, where anything may be going on.
    turns = [live[i:] + live[:i] for i in range(len(live))]
    return min((tuple((picture.lives[s], t.index(s)) for s in t) for t in turns), default=())
