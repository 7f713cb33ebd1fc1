"""Changing how many points the edges have, without ever sweeping an edge over other ink.

Both removing a point and cutting a corner give up a small triangle. That is safe exactly when no
other point lies in it.
"""

from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from itertools import accumulate
from math import dist

from lessons_lib.core.geometry import Curve, Point, between, length, turn
from lessons_lib.sprouts.drawing.plane import SpatialHash, gap, rounded, subdivided
from lessons_lib.sprouts.drawing.snapshot import Picture

FEWEST_SEGMENTS = 3
SMOOTH_STEP = 10


def respaced(picture: Picture, step: float, first_edge: int = 0) -> Picture:
    """The picture with segments about `step` long, or shorter where it is cramped."""
    edges = [list(edge) for edge in picture.edges]
    for edge in edges[first_edge:]:
        edge[:] = subdivided(edge, min(1.4 * step, length(edge) / 2.01))
    ink = _Ink(picture.spots, edges, step / 2)
    changed = True
    while changed:
        changed = False
        for edge in edges[first_edge:]:
            i = 1
            while i < len(edge) - 1 and len(edge) > FEWEST_SEGMENTS + 1:
                a, b, c = edge[i - 1 : i + 2]
                if dist(a, b) + dist(b, c) < 1.3 * step and ink.can_cut(a, b, c):
                    ink.gone.add(edge.pop(i))
                    changed = True
                i += 1
    return replace(picture, edges=tuple(map(tuple, edges)))


def thinned(picture: Picture, step: float) -> Picture:
    """A smooth picture with points dropped until they are about `step` apart, or else itself.

    This is much quicker than `respaced`, but the caller must check that nothing was swept over.
    """
    edges = tuple(_thinned(edge, step) for edge in picture.edges)
    return picture if edges == picture.edges else replace(picture, edges=edges)


def _thinned(edge: Curve, step: float) -> Curve:
    reached = [0.0, *accumulate(map(dist, edge, edge[1:]))]
    count = max(FEWEST_SEGMENTS, round(reached[-1] / step))
    if len(edge) - 1 < 2 * count:
        return edge
    half = reached[-1] / len(edge) / 2
    kept = {bisect_left(reached, reached[-1] * i / count - half) for i in range(1, count)}
    return tuple(edge[i] for i in sorted({0, *kept, len(edge) - 1}))


def smoothed(picture: Picture, first_edge: int = 0, *, careful: bool = True) -> Picture:
    """The picture with the corners of its edges cut off, again and again (Chaikin's method).

    Without care this is much quicker, but the caller must check that nothing was swept over.
    """
    edges = list(picture.edges)
    for _round in range(3):
        rough = [
            i
            for i in range(first_edge, len(edges))
            if length(edges[i]) > SMOOTH_STEP * (len(edges[i]) - 1) or len(edges[i]) < 9
        ]
        ink = _Ink(picture.spots, edges, 24) if careful and rough else None
        for i in rough:
            edges[i] = _corners_cut(edges[i], ink)
    return replace(picture, edges=tuple(edges))


def on_grain(picture: Picture) -> Picture:
    """The picture with its coordinates rounded, as they must be for storing and for routing."""
    edges = tuple(tuple(map(rounded, edge)) for edge in picture.edges)
    return replace(picture, spots=tuple(map(rounded, picture.spots)), edges=edges)


def _corners_cut(edge: Curve, ink: "_Ink | None") -> Curve:
    points = [edge[0]]
    for a, b, c in zip(edge, edge[1:], edge[2:], strict=False):
        before, after = between(b, a, 0.25), between(b, c, 0.25)
        points += (before, after) if ink is None or ink.can_cut(before, b, after) else (b,)
    return (*points, edge[-1])


class _Ink:
    """All the points of a picture, filed by place."""

    def __init__(self, spots: Curve, edges: Iterable[Curve | list[Point]], cell: float) -> None:
        self.gone: set[Point] = set()
        self._grid: SpatialHash[Point] = SpatialHash(cell)
        for point in (*spots, *(point for edge in edges for point in edge[1:-1])):
            self._grid.put(point, point)

    def can_cut(self, a: Point, b: Point, c: Point) -> bool:
        """Whether a-b-c can become a-c, with no point passed over or nearly touched."""
        depth = gap(b, a, c)
        for point in self._grid.near(a, c, 2 * depth):
            if point in self.gone or point in (a, b, c):
                continue
            away = gap(point, a, c)
            if away > depth:
                continue
            turns = turn(a, b, point), turn(b, c, point), turn(c, a, point)
            if min(turns) >= 0 or max(turns) <= 0:
                return False
            if away < min(gap(point, a, b), gap(point, b, c)) / 2:
                return False
        return True
