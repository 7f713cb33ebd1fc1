"""A curve for every edge: parallel edges fan out, loops find room, and none hides a vertex.

No bend may make a crossing that straight edges would not have. Where none will do, vertices shrink.
"""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict, deque
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from itertools import combinations, islice, product

from lessons_lib.core import geometry
from lessons_lib.core.geometry import Curve, Point, along, bearing, between, bezier, meet, towards
from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.core.pictures.freehand import kept_clear, stretched

_CROWD = 300  # Among more vertices than this, an edge would only bend into others.
_MOST_MENDED, _MOST_CROSSINGS = 200, 8  # Beyond these, nobody would notice one crossing more.
_LOOP_SIZES = (3.7, 3.3, 2.9, 2.5, 2.1)
_BOW = [((1 - t) ** 2, 2 * t * (1 - t), t**2) for t in (i / 16 for i in range(17))]
_OTHER_LOOPS = ((3.3, 0.5), (2.5, 0.3))  # Size and spread.


def route(
    points: Mapping[Vertex, Point],
    radii: Sequence[float],
    frame: Point,
    edges: Collection[Edge],
    given: Mapping[Edge, Curve],
    drawn: Mapping[Edge, Curve],
) -> "Curves":
    """At the first of `radii` that spoils nothing. `given` lines stay, and `drawn` ones nearly."""
    tries = []
    for radius in radii:
        tries.append(curves := Curves(points, radius, frame))
        for edge, line in drawn.items():
            a, b = points[edge[0]], points[edge[1]]
            joined = (a, *stretched(line, a, b)[1:-1], b)
            curves.set(edge, kept_clear(joined, points.values(), radius))
        for edge, line in given.items():
            curves.set(edge, line)
        curves.add([edge for edge in edges if edge not in curves.lines])
        if len(edges) > _MOST_MENDED or curves.mend():
            return curves
    return tries[0]


class Curves:
    """Routes edges between fixed points, and remembers which directions at a vertex are taken."""

    def __init__(self, points: Mapping[Vertex, Point], radius: float, frame: Point) -> None:
        self.lines: dict[Edge, Curve] = {}
        self._points, self.radius, self._frame = points, radius, frame
        self._by_x = sorted(points.values())
        self._bulges: dict[tuple[Point, Point], dict[Edge, float]] = defaultdict(dict)
        self._bent: list[Edge] = []  # With those that found no way to bend.
        self._last_crossed: deque[Edge] = deque(maxlen=2)  # The likeliest to stop the next try.
        self._taken: dict[Vertex, dict[Hashable, float]] = {
            vertex: dict(enumerate(self._walls(point))) for vertex, point in points.items()
        }

    def add(self, edges: Iterable[Edge]) -> None:
        """Route these edges, leaving those already routed where they are."""
        bundles: dict[frozenset[Vertex], list[Edge]] = defaultdict(list)
        for edge in edges:
            bundles[frozenset(edge[:2])].append(edge)
        for ends, bundle in bundles.items():
            if len(ends) == 2:
                self._add_bundle(bundle)
        for ends, bundle in bundles.items():
            if len(ends) == 1:
                self._add_loops(bundle)

    def set(self, edge: Edge, line: Curve) -> None:
        """Give the edge this very line, which runs from its first vertex to its second."""
        self.lines[edge] = line
        for side, outward in enumerate((line, line[::-1])):
            self._taken[edge[side]][edge, side] = bearing(
                outward[0], along(outward, 2 * self.radius)
            )

    def claim(self, vertex: Vertex) -> float:
        """The direction from the vertex with most room, which then counts as taken."""
        start, width = self._gaps(vertex)[0]
        self._taken[vertex][len(self._taken[vertex])] = start + width / 2
        return start + width / 2

    def mend(self) -> bool:
        """Bend afresh whatever spoils the picture. False if it is still spoilt, but need not be."""
        if not self._bent:
            return True
        plain = self.lines | {e: (self.lines[e][0], self.lines[e][-1]) for e in self._bent}
        pairs = (pair for pair in combinations(plain, 2) if meet(plain[pair[0]], plain[pair[1]], 1))
        crossing = set(islice(pairs, _MOST_CROSSINGS + 1))

        if len(crossing) > _MOST_CROSSINGS:
            return True
        crossed = {edge for pair in crossing for edge in pair}
        spoilt = [edge for edge in self._bent if edge not in crossed]
        for _pass in range(1 if crossing else 2):
            spoilt = [edge for edge in spoilt if self._spoils(edge, self.lines[edge])]
            if not [edge for edge in spoilt if self._bend_afresh(edge)]:
                break
        return bool(crossing) or not any(self._spoils(edge, self.lines[edge]) for edge in spoilt)

    def _bend_afresh(self, edge: Edge) -> bool:
        if self._spoils(edge, self.lines[edge]):  # Another may have made way for it by now.
            for bulge, line in (self._other_loops if edge[0] == edge[1] else self._other_bends)(
                edge
            ):
                if not self._spoils(edge, line):
                    self._bulges[self._ends(edge)][edge] = bulge
                    self.set(edge, line)
                    return True
        return False

    def _spoils(self, edge: Edge, line: Curve) -> bool:
        """Whether this line for the edge would cross another, or run under a vertex."""
        left, top, right, bottom = geometry.box(line)
        room = self.radius + 0.5
        for other in (*self._last_crossed, *self.lines):
            if other != edge and meet(line, self.lines[other], self.radius):
                self._last_crossed.appendleft(other)
                return True
        return any(
            geometry.gap_to_line((x, y), line) < room
            for x, y in self._by_x
            if left - room < x < right + room
            and top - room < y < bottom + room
            and (x, y) not in (line[0], line[-1])
        )

    def _other_bends(self, edge: Edge) -> Iterator[tuple[float, Curve]]:
        """(bulge, line), the clearest first."""
        a, b = self._ends(edge)
        siblings = [bulge for other, bulge in self._bulges[a, b].items() if other != edge]
        obstacles = self._obstacles(a, b, 9 * self.radius)

        def merit(bulge: float) -> tuple[float, float, float]:
            apart = min([28, *(abs(bulge - other) for other in siblings)])
            return -self._clearance(a, b, bulge, obstacles), -apart, abs(bulge)

        steps = (0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 17)
        for bulge in sorted({s * self.radius / side for s in steps for side in (3, -3)}, key=merit):
            apart = all(abs(bulge - other) > min(12, self.radius) for other in siblings)
            if apart and self._inside(_beside(a, b, bulge)):
                yield bulge, self._bend(edge, bulge)

    def _other_loops(self, edge: Edge) -> Iterator[tuple[float, Curve]]:
        for (size, spread), turn in product(_OTHER_LOOPS, range(16)):
            line = self._loop(edge[0], turn * math.tau / 16, spread, size)
            if all(map(self._inside, line)):
                yield 0, line

    def _ends(self, edge: Edge) -> tuple[Point, Point]:
        a, b = sorted((self._points[edge[0]], self._points[edge[1]]))
        return a, b

    def _bend(self, edge: Edge, bulge: float) -> Curve:
        a, b = self._ends(edge)
        line: Curve = (a, b)
        if bulge:
            x, y = _beside(a, b, 2 * bulge)
            line = tuple(
                (r * a[0] + s * x + t * b[0], r * a[1] + s * y + t * b[1]) for r, s, t in _BOW
            )
        return line if self._points[edge[0]] == a else line[::-1]

    def _loop(self, vertex: Vertex, angle: float, spread: float, size: float) -> Curve:
        centre, arm = self._points[vertex], size * self.radius / (0.75 * math.cos(spread))
        out, back = (towards(centre, angle + lean, arm) for lean in (-spread, spread))
        return bezier((centre, out, back, centre), 24)

    def _gaps(self, vertex: Vertex) -> list[tuple[float, float]]:
        """(first angle, width) of each free sector, widest and then highest first."""
        angles = sorted(angle % math.tau for angle in self._taken[vertex].values())
        if not angles:
            return [(math.pi / 2, math.tau)]
        ends = [*angles[1:], angles[0] + math.tau]
        gaps = [(start, end - start) for start, end in zip(angles, ends, strict=True)]
        return sorted(gaps, key=lambda g: (-round(g[1], 3), round(math.sin(g[0] + g[1] / 2), 3)))

    def _walls(self, point: Point) -> Iterator[float]:
        """Directions in which the frame is too near for a loop or a label."""
        room = (self._frame[0] - point[0], self._frame[1] - point[1], point[0], point[1])
        for quarter, gap in enumerate(room):
            if gap < 2.7 * self.radius:
                yield from (quarter * math.pi / 2 + lean for lean in (-0.5, 0, 0.5))

    def _add_bundle(self, bundle: Sequence[Edge]) -> None:
        a, b = self._ends(bundle[0])
        span = math.dist(a, b)
        spacing = min(max(1.5 * self.radius, min(0.26 * span, 42)), 0.7 * span / len(bundle))
        spacing = min(spacing, 0.6 * self._frame[1] / len(bundle))
        obstacles = self._obstacles(a, b, spacing * len(bundle) / 2 + 6 * self.radius)
        for index, edge in enumerate(bundle):
            wish = (index - (len(bundle) - 1) / 2) * spacing
            bulge = self._choose_bulge(a, b, wish, spacing, obstacles)
            self._bulges[a, b][edge] = bulge
            self.set(edge, self._bend(edge, bulge))
            if bulge or self._clearance(a, b, 0, obstacles) < self.radius:
                self._bent.append(edge)

    def _obstacles(self, a: Point, b: Point, reach: float) -> list[Point]:
        """Vertices beside the segment, as (share of the way along, signed distance from it)."""
        dx, dy, span = b[0] - a[0], b[1] - a[1], math.dist(a, b) or 1
        first = bisect_left(self._by_x, (a[0] - reach, -math.inf))
        last = bisect_right(self._by_x, (b[0] + reach, math.inf))
        if last - first > _CROWD:
            return []
        return [
            (share, aside)
            for x, y in self._by_x[first:last]
            if abs(aside := ((x - a[0]) * dy - (y - a[1]) * dx) / span) < reach
            and 1e-6 < (share := ((x - a[0]) * dx + (y - a[1]) * dy) / span**2) < 1 - 1e-6
        ]

    def _choose_bulge(
        self, a: Point, b: Point, wish: float, spacing: float, obstacles: Collection[Point]
    ) -> float:
        """How far the middle of the edge stands off the straight line."""
        span, needed = math.dist(a, b) or 1, 1.45 * self.radius

        def clearance(bulge: float) -> float:
            if any(abs(bulge - other) < 0.95 * spacing for other in self._bulges[a, b].values()):
                return -2
            if bulge and not self._inside(_beside(a, b, bulge)):
                return -1
            return self._clearance(a, b, bulge, obstacles)

        if clearance(wish) >= needed:
            return wish
        # Longer edges swing wider, so that several along one row of vertices stay apart.
        unit = max(0.75 * self.radius, 0.06 * span)
        steps = (3, 2, 4, 1, 5, 6, 8, 10) if len(self._points) < 200 else (2, 1)
        tries = [wish + side * step * unit for step in steps for side in (1, -1)]
        return max([wish, *tries], key=clearance)

    def _clearance(self, a: Point, b: Point, bulge: float, obstacles: Iterable[Point]) -> float:
        """How near the edge would come to a vertex, up to as much room as it needs."""
        span = math.dist(a, b) or 1
        gaps = [
            abs(aside - 4 * bulge * t * (1 - t)) / math.hypot(1, 4 * bulge * (1 - 2 * t) / span)
            for t, aside in obstacles
        ]
        return min(round(min(gaps, default=math.inf), 6), 1.45 * self.radius)

    def _inside(self, point: Point) -> bool:
        return 6 < point[0] < self._frame[0] - 6 and 6 < point[1] < self._frame[1] - 6

    def _add_loops(self, loops: Sequence[Edge]) -> None:
        vertex = loops[0][0]
        gaps = self._gaps(vertex)
        shares = [0] * len(gaps)
        for _loop in loops:
            shares[max(range(len(gaps)), key=lambda g: round(gaps[g][1] / (shares[g] + 1), 3))] += 1
        petals = [
            (start + width * (i + 0.5) / count, min(0.62, 0.42 * width / count))
            for (start, width), count in zip(gaps, shares, strict=True)
            for i in range(count)
        ]
        for edge, (angle, spread) in zip(loops, petals, strict=True):
            for size in _LOOP_SIZES:
                line = self._loop(vertex, angle, spread, size)
                if all(map(self._inside, line)):
                    break
            self.set(edge, line)
            self._taken[vertex][edge] = angle
            self._bent.append(edge)


def _beside(a: Point, b: Point, distance: float) -> Point:
    return towards(between(a, b, 0.5), bearing(a, b) - math.pi / 2, distance)
