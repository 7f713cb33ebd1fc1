"""A drawing is points and curves. Its flaws are the places where they meet and should not."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Literal

from lessons_lib.core.geometry import (
    Curve,
    Point,
    between,
    box,
    crossing,
    gap_to_line,
    gap_to_segment,
)
from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.core.language import _

_TOUCH = 1e-6


@dataclass(frozen=True)
class Drawing:
    """Each line runs from the point of `edge[0]` to that of `edge[1]`, and never meets itself."""

    points: Mapping[Vertex, Point]
    lines: Mapping[Edge, Curve]
    radius: float = 0  # Of the discs that stand for the vertices.

    def part(self, vertices: Collection[Vertex], edges: Collection[Edge]) -> "Drawing":
        points = {vertex: self.points[vertex] for vertex in vertices}
        return Drawing(points, {edge: self.lines[edge] for edge in edges}, self.radius)


@dataclass(frozen=True)
class Flaw:
    """Two edges that meet, a vertex that lies on an edge, or two vertices that overlap."""

    kind: Literal["crossing", "on-edge", "overlap"]
    at: Point
    vertices: tuple[Vertex, ...] = ()
    edges: tuple[Edge, ...] = ()

    @property
    def reason(self) -> str:
        sentence = {
            "crossing": _("The edges {first} and {second} cross."),
            "on-edge": _("The vertex {first} lies on the edge {second}."),
            "overlap": _("The vertices {first} and {second} overlap."),
        }[self.kind]
        first, second = [*map(str, self.vertices)] + [f"{u}–{v}" for u, v, _key in self.edges]
        return sentence.format(first=first, second=second)


def as_seen(points: Mapping[Vertex, Point], lines: Mapping[Edge, Curve], radius: float) -> Drawing:
    """The drawing that the eye reads: under a vertex's disc, edges run straight to its centre."""

    def from_rim(line: Curve) -> Curve:
        for index, (a, b) in enumerate(pairwise(line[:-1]), 1):
            near, far = math.dist(line[0], a), math.dist(line[0], b)
            if far > radius:
                rim = [between(a, b, (radius - near) / (far - near))] if index > 1 else []
                return line[0], *rim, *line[index:]
        return line[0], line[-1]

    seen = {edge: from_rim(from_rim(line)[::-1])[::-1] for edge, line in lines.items()}
    return Drawing(points, seen, radius)


def flaws(drawing: Drawing) -> list[Flaw]:
    """Every flaw, those at vertices first. Edges that touch or run together count as crossing."""
    points, reach = drawing.points, max(drawing.radius, _TOUCH)
    found = [
        Flaw("overlap", between(points[u], points[v], 0.5), (u, v))
        for u, v in combinations(points, 2)
        if math.dist(points[u], points[v]) < 2 * reach
    ]
    for edge, line in drawing.lines.items():
        left, top, right, bottom = box(line)
        found += [
            Flaw("on-edge", at, (vertex,), (edge,))
            for vertex, at in points.items()
            if left - reach < at[0] < right + reach
            and top - reach < at[1] < bottom + reach
            and vertex not in edge[:2]
            and gap_to_line(at, line) < reach
        ]
    return found + list(_crossings(drawing))


def _crossings(drawing: Drawing) -> Iterator[Flaw]:
    """Sweep from left to right, comparing only segments whose boxes meet."""
    edges, centres = list(drawing.lines), set(drawing.points.values())
    segments = sorted(
        (box(segment), number, segment)
        for number, line in enumerate(drawing.lines.values())
        for segment in pairwise(line)
    )
    meetings: dict[tuple[int, int], list[Point]] = {}
    for index, ((_left, top, right, bottom), one, first) in enumerate(segments):
        for later in range(index + 1, len(segments)):
            bounds, other, second = segments[later]
            if bounds[0] > right + _TOUCH:
                break
            if one == other or bounds[1] > bottom + _TOUCH or bounds[3] < top - _TOUCH:
                continue
            for at in _meetings(first, second):
                known = meetings.setdefault((min(one, other), max(one, other)), [])
                # A meeting at a vertex is either an end in common or a flaw of that vertex.
                if at not in centres and all(math.dist(at, each) > 0.5 for each in known):
                    known.append(at)
    for (one, other), places in sorted(meetings.items()):
        yield from (Flaw("crossing", at, (), (edges[one], edges[other])) for at in places)


def _meetings(first: Sequence[Point], second: Sequence[Point]) -> list[Point]:
    (a, b), (c, d) = first, second
    if {a, b} == {c, d}:
        return [between(a, b, 0.5)]
    if place := crossing(a, b, c, d):
        return [place]
    return [
        *(end for end in first if gap_to_segment(end, c, d) < _TOUCH),
        *(end for end in second if gap_to_segment(end, a, b) < _TOUCH),
    ]
