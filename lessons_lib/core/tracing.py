"""The faces of a picture without crossings, found by walking with one hand on the wall.

Edge number e can be walked in two directions, called darts: 2e forwards and 2e + 1 backwards.
Walking with the face on the left, and always leaving a spot by the next edge clockwise, traces
one boundary of that face. Saved work names faces by number, so their order must never change.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lessons_lib.core.geometry import Curve, Point, area, bearing, encloses

NO_DART = -1


class Corner(NamedTuple):
    """One visit of a boundary to a spot, named by the dart that leaves it (if it has an edge)."""

    spot: int
    dart: int


Boundary = tuple[Corner, ...]
Ends = Sequence[tuple[int, int]]


def dart_curve(edges: Sequence[Curve], dart: int) -> Curve:
    return edges[dart // 2][::-1] if dart % 2 else edges[dart // 2]


def polygon(edges: Sequence[Curve], boundary: Boundary) -> Curve:
    """The points passed in walking once round a boundary that has edges."""
    return tuple(point for corner in boundary for point in dart_curve(edges, corner.dart)[:-1])


def pieces(spot_count: int, ends: Ends) -> list[int]:
    """For each spot, the lowest-numbered spot of its piece."""
    piece = list(range(spot_count))
    for a, b in ends:
        low, high = sorted((piece[a], piece[b]))
        if low != high:
            piece = [low if name == high else name for name in piece]
    return piece


def corners(spot_count: int, ends: Ends) -> list[Corner]:
    """One for each dart, in order, and then one for each spot with no edge."""
    found = [Corner(ends[dart // 2][dart % 2], dart) for dart in range(2 * len(ends))]
    lone = set(range(spot_count)) - {corner.spot for corner in found}
    return found + [Corner(spot, NO_DART) for spot in sorted(lone)]


def boundaries(edges: Sequence[Curve], starts: Iterable[Corner]) -> list[Boundary]:
    """Every closed walk. `starts` is all the corners, in the order in which to begin at them."""

    def heading(corner: Corner) -> float:
        curve = dart_curve(edges, corner.dart)
        return bearing(curve[0], next((point for point in curve if point != curve[0]), curve[0]))

    starts = list(starts)
    leaving: dict[int, list[Corner]] = {}
    for corner in sorted((each for each in starts if each.dart != NO_DART), key=heading):
        leaving.setdefault(corner.spot, []).append(corner)
    following = {
        corner.dart ^ 1: around[index - 1]
        for around in leaving.values()
        for index, corner in enumerate(around)
    }
    walks: list[Boundary] = []
    for corner in starts:
        walk = [corner] if corner.dart == NO_DART else []
        while corner.dart in following:
            walk.append(corner)
            corner = following.pop(corner.dart)
        if walk:
            walks.append(tuple(walk))
    return walks


def faces(
    spots: Sequence[Point], edges: Sequence[Curve], piece: Sequence[int], walks: Sequence[Boundary]
) -> dict[Boundary | None, list[Boundary]]:
    """Each face's rim, with the walk round each piece within it. The outside, None, is first."""
    shape = {walk: polygon(edges, walk) for walk in walks if walk[0].dart != NO_DART}
    size = {walk: area(shape[walk]) if walk in shape else 0 for walk in walks}
    # Of the walks round one piece, that of least signed area is its shore. The rest are rims.
    shores: dict[int, Boundary] = {}
    for walk in walks:
        own = piece[walk[0].spot]
        shores[own] = min(shores.get(own, walk), walk, key=size.__getitem__)
    rims = [walk for walk in walks if walk is not shores[piece[walk[0].spot]]]
    contents: dict[Boundary | None, list[Boundary]] = {rim: [] for rim in (None, *rims)}
    rims.sort(key=size.__getitem__)
    for own, shore in shores.items():
        others = (rim for rim in rims if piece[rim[0].spot] != own)
        home = next((rim for rim in others if encloses(shape[rim], spots[shore[0].spot])), None)
        contents[home].append(shore)
    return contents
