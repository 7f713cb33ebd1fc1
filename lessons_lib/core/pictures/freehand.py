"""Edges drawn by hand. The attribute `curve` holds one as text, "x,y x,y ...", in `pos` units."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import accumulate, dropwhile, groupby, pairwise, repeat, starmap, takewhile

from lessons_lib.core import geometry
from lessons_lib.core.geometry import Curve, Point, bearing, between, gap_to_segment, towards
from lessons_lib.core.graphs.edges import Edge, Graph, edges_of

_MOST_POINTS = 80
_TOUCH = 0.4  # Of a vertex's radius. Lines nearer than this seem to meet.


def as_text(curve: Iterable[Point]) -> str:
    return " ".join(f"{x:g},{y:g}" for x, y in curve)


def curves_in(graph: Graph) -> dict[Edge, Curve]:
    """Each from its edge's first end. One that does not join the two `pos` is left out."""
    curves = {}
    for edge, data in edges_of(graph).items():
        if isinstance(text := data.get("curve"), str):
            with suppress(LookupError, TypeError, ValueError, OverflowError):
                pairs = (pair.split(",") for pair in text.split())
                curve = tuple((float(x), float(y)) for x, y in pairs)
                a, b = (graph.nodes[vertex]["pos"] for vertex in edge[:2])
                for line in (curve[::-1], curve) if 2 < len(curve) <= 2 * _MOST_POINTS else ():
                    miss = math.dist(line[0], a) + math.dist(line[-1], b)
                    if miss < 1e-4 * geometry.length(line) < 1e100:
                        curves[edge] = line
    return curves


def meant_by(
    stroke: Sequence[Point], a: Point, b: Point, radius: float, others: Sequence[Curve]
) -> Curve | None:
    """The stroke as a smooth curve from a to b.

    None for what is only an unsteady line, and for what would not show: a loop with no inside,
    or a stroke along the `others`.
    """
    leaving, arriving = (
        max(radius, math.dist(*pair)) + 3 for pair in ((a, stroke[0]), (b, stroke[-1]))
    )
    rest = dropwhile(lambda point: math.dist(point, a) < leaving, _spaced(stroke, 3))
    if not (inner := list(takewhile(lambda point: math.dist(point, b) > arriving, rest))):
        return None
    span = geometry.length([a, *inner, b])
    line = _spaced([a, *inner, b], max(min(12, span / 24), span / _MOST_POINTS))
    middles = [between(p, q) for p, q in pairwise(line)]
    curve = _uncurled((a, *(between(p, q) for p, q in pairwise(middles)), b), radius)
    open_air = [p for p in curve[::2] if min(math.dist(p, a), math.dist(p, b)) > 2 * radius]
    hidden = sum(any(geometry.gap_to_line(p, other) < 4 for other in others) for p in open_air)
    if hidden > max(2, len(open_air) / 4):
        return None
    if a == b:
        return curve if abs(geometry.area(curve)) > 2 * radius**2 else None
    wobble = max(gap_to_segment(point, inner[0], inner[-1]) for point in inner)
    if wobble > min(24, max(12, 0.08 * span)):
        return curve
    bent, straight = (
        sum(geometry.meet(way, other, radius) for other in others) for way in (curve, (a, b))
    )
    return curve if bent < straight else None


def stretched(curve: Curve, a: Point, b: Point) -> Curve:
    """The curve with its ends carried to a and b. Each point follows the nearer end most."""
    (ax, ay), (bx, by) = curve[0], curve[-1]
    shifts = (a[0] - ax, a[1] - ay), (b[0] - bx, b[1] - by)
    moves = (between(*shifts, i / (len(curve) - 1)) for i in range(len(curve)))
    return tuple((x + dx, y + dy) for (x, y), (dx, dy) in zip(curve, moves, strict=True))


def kept_clear(curve: Curve, centres: Iterable[Point], radius: float) -> Curve:
    """The curve as it is shown. Under a vertex, it would look like two edges that end there."""
    near = 1.1 * radius + max(map(math.dist, curve, curve[1:]))
    for centre in centres:
        if min(map(math.dist, curve, repeat(centre))) < near:
            curve = _skirting(curve, centre, radius)
    return _uncurled(curve, radius)


def _skirting(curve: Curve, centre: Point, radius: float) -> Curve:
    """Each stretch that runs over this vertex goes round it instead, on the same side."""
    gaps = [gap_to_segment(centre, a, b) for a, b in pairwise(curve)]
    line, room = [curve[0]], 1.45 * radius
    for _close, group in groupby(range(len(gaps)), key=lambda i: gaps[i] < room):
        run = list(group)
        part = curve[run[0] : run[-1] + 2]
        if min(gaps[i] for i in run) < 1.1 * radius and centre not in (part[0], part[-1]):
            angles = [bearing(centre, point) for point in part]
            sweep = sum(
                math.remainder(second - first, math.tau) for first, second in pairwise(angles)
            )
            arc = (towards(centre, angles[0] + sweep * i / 10, room) for i in range(1, 10))
            part = (part[0], *arc, part[-1])
        line += part[1:]
    return tuple(line)


@lru_cache(maxsize=512)
def _uncurled(curve: Curve, radius: float) -> Curve:
    """Without any stretch that comes back to cross or touch it, which would look like a face."""
    a, b = curve[0], curve[-1]
    while curl := _smallest_curl(curve, radius):
        first, last = curl
        inside = curve[first + 1 : last + 1]
        if a == b and geometry.length(inside) > geometry.length(curve) / 2:
            # The curl is the loop that was meant, so join it to its vertex afresh.
            curve = (a, *inside[1:-1], b)
        else:
            curve = (*curve[: first + 1], *curve[last + 1 :])
    return curve


def _smallest_curl(curve: Curve, radius: float) -> tuple[int, int] | None:
    """The numbers of two segments that cross, or that all but touch with a detour between."""
    touch, segments = _TOUCH * radius, list(pairwise(curve))
    lengths = list(starmap(math.dist, segments))
    so_far = list(accumulate(lengths, initial=0))
    for apart in range(2, len(segments)):
        for first, (a, b) in enumerate(segments[:-apart]):
            last = first + apart
            c, d = segments[last]
            if math.dist(a, d) > lengths[first] + lengths[last] + touch:
                continue
            if geometry.segments_cross(a, b, c, d):
                return first, last
            if so_far[last] - so_far[first + 1] > 4 * touch and any(
                gap_to_segment(point, *segment) < touch
                and min(math.dist(point, curve[0]), math.dist(point, curve[-1])) > 1.5 * radius
                for point, segment in ((a, (c, d)), (b, (c, d)), (c, (a, b)), (d, (a, b)))
            ):
                return first, last
    return None


def _spaced(line: Sequence[Point], step: float) -> list[Point]:
    points = [line[0]]
    for point in line[1:]:
        while (gap := math.dist(points[-1], point)) > 1.2 * step:
            points.append(between(points[-1], point, step / gap))
    return [*points, line[-1]]
