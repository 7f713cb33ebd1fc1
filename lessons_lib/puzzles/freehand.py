"""Finding the corners of a figure that a hand drew in one drag."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from lessons_lib.core.geometry import Point, bearing, between, gap_to_segment

# Lengths are in pixels of the designer's paper.
_STEP = 3
_ARM = 8  # A turn is measured over this many steps on either side, which hides a shaky hand.
_SHARP, _BLUNT = math.radians(34), math.radians(22)
_WOBBLE = 14


def corners(path: Sequence[Point], vertices: Iterable[Point] = ()) -> list[Point]:
    """The ends of the drag, and between them each place where it turns or bends through a vertex.

    A smooth bow has no corner if it is the whole drag, or joins the same two places as another
    part of it. That is how people draw a doubled edge.

    >>> corners([(0, 0), (90, 0), (90, 60)])
    [(0, 0), (90.0, 0.0), (90, 60)]
    """
    points = _evenly(path)
    stops = {0, len(points) - 1, *_turns(points, _SHARP)}
    for vertex in vertices:
        gaps = [math.dist(vertex, point) for point in points]
        stops.update(i for i in _peaks([-gap for gap in gaps]) if gaps[i] < _WOBBLE)
    pieces = list(pairwise(sorted(stops)))
    for piece in pieces:
        twinned = any(_same_ends(points, piece, other) for other in pieces if other != piece)
        if not ((twinned or len(pieces) == 1) and _is_bow(points, *piece)):
            turns = [i for i in _turns(points, _BLUNT) if piece[0] < i < piece[1]]
            for part in pairwise([piece[0], *turns, piece[1]]):
                stops.update(part, _bends(points, *part))
    found = [points[i] for i in sorted(stops)]
    while len(found) > 2:
        strays = [_stray(*found[i - 1 : i + 2]) for i in range(1, len(found) - 1)]
        if min(strays) >= _WOBBLE:
            break
        del found[1 + strays.index(min(strays))]
    return found


def _evenly(path: Sequence[Point]) -> list[Point]:
    points = [path[0]]
    for point in path[1:]:
        while (gap := math.dist(points[-1], point)) >= _STEP:
            points.append(between(points[-1], point, _STEP / gap))
    return [*points[: max(1, len(points) - 1)], path[-1]]


def _turns(points: Sequence[Point], least: float) -> list[int]:
    turns = [0.0] * len(points)
    for i in range(_ARM, len(points) - _ARM):
        turn = bearing(points[i], points[i + _ARM]) - bearing(points[i - _ARM], points[i])
        turns[i] = abs(math.remainder(turn, math.tau))
    return [i for i in _peaks(turns) if turns[i] > least]


def _peaks(values: Sequence[float]) -> list[int]:
    return [i for i, v in enumerate(values) if v == max(values[max(0, i - _ARM) : i + _ARM + 1])]


def _same_ends(points: Sequence[Point], piece: tuple[int, int], other: tuple[int, int]) -> bool:
    return all(any(math.dist(points[i], points[j]) < 2 * _WOBBLE for j in other) for i in piece)


def _is_bow(points: Sequence[Point], first: int, last: int) -> bool:
    """Whether a piece is less than a half circle, and more like an arc than two straight lines."""
    stray, at = _furthest(points, first, last)
    curved = any(_furthest(points, *half)[0] > stray / 7 for half in ((first, at), (at, last)))
    return stray < 1.5 * _WOBBLE or (
        curved and stray < 0.6 * math.dist(points[first], points[last])
    )


def _bends(points: Sequence[Point], first: int, last: int) -> list[int]:
    """Where to break a piece so that each part is nearly straight (Douglas and Peucker)."""
    stray, at = _furthest(points, first, last)
    return [] if stray < _WOBBLE else [*_bends(points, first, at), at, *_bends(points, at, last)]


def _furthest(points: Sequence[Point], first: int, last: int) -> tuple[float, int]:
    return max((_stray(points[first], points[i], points[last]), i) for i in range(first, last + 1))


def _stray(before: Point, point: Point, after: Point) -> float:
    return gap_to_segment(point, before, after)
