"""Points and polylines in the plane."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Curve: TypeAlias = tuple[Point, ...]
Box: TypeAlias = tuple[float, float, float, float]


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    """The point `share` of the way from a to b."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def towards(point: Point, angle: float, distance: float) -> Point:
    return point[0] + distance * math.cos(angle), point[1] + distance * math.sin(angle)


def bearing(a: Point, b: Point) -> float:
    """The angle of the direction from a to b."""
    return math.atan2(b[1] - a[1], b[0] - a[0])


def length(line: Sequence[Point]) -> float:
    return sum(map(math.dist, line, line[1:]))


def along(line: Sequence[Point], distance: float) -> Point:
    """The point reached by walking `distance` along the line, or its end."""
    for a, b in pairwise(line):
        step = math.dist(a, b)
        if step > 0 and distance <= step:
            return between(a, b, distance / step)
        distance -= step
    return line[-1]


def middle(line: Sequence[Point]) -> Point:
    return along(line, length(line) / 2)


def portion(line: Sequence[Point], start: float, stop: float) -> Curve:
    """The part of the line between two distances from its beginning."""
    inner, walked = [], 0.0
    for a, b in pairwise(line):
        walked += math.dist(a, b)
        if start < walked < stop:
            inner.append(b)
    return along(line, start), *inner, along(line, stop)


def resample(line: Sequence[Point], count: int) -> Curve:
    """`count` evenly spaced points of the line, both ends included."""
    step = length(line) / (count - 1)
    return tuple(along(line, i * step) for i in range(count))


def gap_to_segment(point: Point, a: Point, b: Point) -> float:
    dx, dy = b[0] - a[0], b[1] - a[1]
    share = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy or 1)
    return math.dist(point, between(a, b, min(1, max(0, share))))


def gap_to_line(point: Point, line: Sequence[Point]) -> float:
    """The distance from the point to the polyline, which may be a single point."""
    return min(
        (gap_to_segment(point, a, b) for a, b in pairwise(line)), default=math.dist(point, line[0])
    )


def turn(a: Point, b: Point, c: Point) -> float:
    """Twice the signed area of the triangle: positive if c lies left of a→b, with y upward."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def crossing(a: Point, b: Point, c: Point, d: Point) -> Point | None:
    """Where the segments ab and cd cross, if they do. Touching is not crossing."""
    side_a, side_b = turn(c, d, a), turn(c, d, b)
    if side_a * side_b < 0 and turn(a, b, c) * turn(a, b, d) < 0:
        return between(a, b, side_a / (side_a - side_b))
    return None


def segments_cross(a: Point, b: Point, c: Point, d: Point) -> bool:
    return crossing(a, b, c, d) is not None


def box(points: Iterable[Point]) -> Box:
    """Left, top, right and bottom."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def meet(line: Curve, other: Curve, apart: float) -> bool:
    """Whether the polylines cross or touch, more than `apart` from the ends of the first."""
    (left, top, right, bottom), others = _boxed(other)
    (x0, y0, x1, y1), segments = _boxed(line)
    if x1 < left or x0 > right or y1 < top or y0 > bottom:
        return False
    for (x0, y0, x1, y1), a, b in segments:
        if x1 < left or x0 > right or y1 < top or y0 > bottom:
            continue
        for (u0, v0, u1, v1), c, d in others:
            if x1 < u0 or x0 > u1 or y1 < v0 or y0 > v1:
                continue
            near, far = turn(c, d, a), turn(c, d, b)
            if near * far <= 0 and near != far and turn(a, b, c) * turn(a, b, d) <= 0:
                at = between(a, b, near / (near - far))
                if math.dist(at, line[0]) > apart < math.dist(at, line[-1]):
                    return True
    return False


@lru_cache(maxsize=512)
def _boxed(line: Curve) -> tuple[Box, list[tuple[Box, Point, Point]]]:
    segments = []
    for a, b in pairwise(line):
        x0, x1 = (a[0], b[0]) if a[0] < b[0] else (b[0], a[0])
        y0, y1 = (a[1], b[1]) if a[1] < b[1] else (b[1], a[1])
        segments.append(((x0, y0, x1, y1), a, b))
    return box(line), segments


def area(polygon: Sequence[Point]) -> float:
    """The signed area: positive for a polygon walked anticlockwise, with y upward."""
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise((*polygon, polygon[0]))) / 2


def encloses(ring: Sequence[Point], point: Point) -> bool:
    """Whether the point lies inside the closed polygon."""
    inside = False
    for a, b in pairwise([*ring, ring[0]]):
        if (a[1] > point[1]) != (b[1] > point[1]) and (turn(a, b, point) > 0) == (b[1] > a[1]):
            inside = not inside
    return inside


def bezier(controls: Sequence[Point], count: int = 20) -> Curve:
    """`count` + 1 points of the Bézier curve with these control points."""

    def point(share: float) -> Point:
        layer = list(controls)
        while len(layer) > 1:
            layer = [between(a, b, share) for a, b in pairwise(layer)]
        return layer[0]

    return tuple(point(i / count) for i in range(count + 1))


def rounded(line: Sequence[Point], rounds: int = 3, *, closed: bool = False) -> Curve:
    """The line with its corners cut, by Chaikin's method. An open line keeps its ends."""
    for _round in range(rounds):
        sides = pairwise([*line, line[0]] if closed else line)
        cut = [between(a, b, share) for a, b in sides for share in (0.25, 0.75)]
        line = cut if closed else [line[0], *cut[1:-1], line[-1]]
    return tuple(line)
