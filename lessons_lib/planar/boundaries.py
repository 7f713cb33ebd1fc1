"""The faces of a flawless drawing, found by walking round each with one hand on the wall.

Euler's formula is used nowhere here, so a count of these faces is a real test of it.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import networkx as nx

from lessons_lib.core import tracing
from lessons_lib.core.geometry import Curve, Point, box, encloses, gap_to_line
from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.planar.drawing import Drawing

Side: TypeAlias = tuple[Edge, int]  # The edge, walked from its end 0 or from its end 1.


class Boundary(NamedTuple):
    """One closed walk round a face. An isolated vertex makes a walk with no sides."""

    sides: tuple[Side, ...]
    vertices: tuple[Vertex, ...]
    ring: Curve


@dataclass(frozen=True, repr=False)
class Face:
    """A bounded face's first boundary goes round it. Every other goes round a piece within it."""

    boundaries: tuple[Boundary, ...]
    outside: bool = False

    @property
    def sides(self) -> int:
        """How many sides of edges it has. An edge with this face on both sides counts twice."""
        return sum(len(boundary.sides) for boundary in self.boundaries)

    @property
    def vertices(self) -> list[Vertex]:
        """Those that it touches, each once."""
        return list(dict.fromkeys(v for boundary in self.boundaries for v in boundary.vertices))

    @cached_property
    def rings(self) -> tuple[Curve, ...]:
        return tuple(boundary.ring for boundary in self.boundaries)

    def __contains__(self, point: Point) -> bool:
        return sum(encloses(ring, point) for ring in self.rings) % 2 != self.outside

    def __repr__(self) -> str:
        return f"<Face, sides: {self.sides}{', outside' if self.outside else ''}>"


def faces_of(drawing: Drawing) -> list[Face]:
    """The faces, the outside first. The drawing must have no flaws."""
    vertices, edges, curves = (
        list(drawing.points),
        list(drawing.lines),
        list(drawing.lines.values()),
    )
    number = {vertex: i for i, vertex in enumerate(vertices)}
    ends = [(number[edge[0]], number[edge[1]]) for edge in edges]
    piece = tracing.pieces(len(vertices), ends)
    walks = tracing.boundaries(curves, tracing.corners(len(vertices), ends))
    met = {own: i for i, own in enumerate(dict.fromkeys(piece[walk[0].spot] for walk in walks))}
    walks.sort(key=lambda walk: met[piece[walk[0].spot]])

    def named(walk: tracing.Boundary) -> Boundary:
        passed = tuple(vertices[corner.spot] for corner in walk)
        if walk[0].dart == tracing.NO_DART:
            return Boundary((), passed, (drawing.points[passed[0]],))
        sides = tuple((edges[dart // 2], dart % 2) for _spot, dart in walk)
        return Boundary(sides, passed, tracing.polygon(curves, walk))

    found = tracing.faces(list(drawing.points.values()), curves, piece, walks)
    return [
        Face(tuple(map(named, [rim, *within] if rim else within)), outside=rim is None)
        for rim, within in found.items()
    ]


def pieces_of(drawing: Drawing) -> list[set[Vertex]]:
    graph: nx.Graph[Vertex] = nx.Graph()
    graph.add_nodes_from(drawing.points)
    graph.add_edges_from(edge[:2] for edge in drawing.lines)
    return list(nx.connected_components(graph))


def clearings(
    face: Face, drawing: Drawing, frame: Sequence[float] | None = None
) -> list[tuple[float, Point]]:
    """Points of the face, each after the room round it, the roomiest first.

    The outside is searched within `frame`: left, top, right and bottom.
    """
    walls = [(*ring, ring[0]) for ring in face.rings]
    if face.outside:
        assert frame is not None
        x0, y0, x1, y1 = frame
        walls.insert(0, ((x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)))
    _left, top, _right, bottom = box(walls[0])
    corners = [drawing.points[vertex] for vertex in face.vertices]

    def room(point: Point) -> float:
        gaps = [gap_to_line(point, wall) for wall in walls]
        return round(min(gaps + [math.dist(point, at) - drawing.radius for at in corners]), 3)

    rows = (top + (bottom - top) * share for share in (0.501, 0.35, 0.65, 0.2, 0.8, 0.08, 0.92))
    places = [place for y in rows for place in _across(walls, y)]
    return sorted(((room(place), place) for place in places), key=lambda pair: -pair[0])


def _across(walls: Sequence[Curve], y: float) -> Iterator[Point]:
    """A few points of each stretch of this row that lies within the walls."""
    xs = sorted(
        a[0] + (b[0] - a[0]) * (y - a[1]) / (b[1] - a[1])
        for wall in walls
        for a, b in pairwise(wall)
        if (a[1] > y) != (b[1] > y)
    )
    for left, right in zip(xs[::2], xs[1::2], strict=True):
        for share in (0.5, 0.25, 0.75) if right - left > 90 else (0.5,):
            yield left + (right - left) * share, y
