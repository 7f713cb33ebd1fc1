"""A curve for every edge: parallel edges fan out, loops find room, and none hides a vertex."""

import math
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from lessons_lib.geometry import Point, along, bearing, between, bezier, towards
from lessons_lib.graphs.edges import Edge, Vertex

_CROWD = 300  # Among more vertices than this, an edge would only bend into others.


class Curves:
    """Routes edges between fixed points, and remembers which directions at a vertex are taken."""

    def __init__(self, points: Mapping[Vertex, Point], radius: float, frame: Point) -> None:
        self.lines: dict[Edge, tuple[Point, ...]] = {}
        self._points, self._radius, self._frame = points, radius, frame
        self._by_x = sorted(points.values())
        self._bulges: dict[tuple[Point, Point], list[float]] = defaultdict(list)
        self._taken = {vertex: list(self._walls(point)) for vertex, point in points.items()}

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

    def set(self, edge: Edge, line: tuple[Point, ...]) -> None:
        """Give the edge this very line, which runs from its first vertex to its second."""
        self.lines[edge] = line
        for vertex, outward in ((edge[0], line), (edge[1], line[::-1])):
            self._taken[vertex].append(bearing(outward[0], along(outward, 2 * self._radius)))

    def claim(self, vertex: Vertex) -> float:
        """The direction from the vertex with most room, which then counts as taken."""
        start, width = self._gaps(vertex)[0]
        self._taken[vertex].append(start + width / 2)
        return start + width / 2

    def _gaps(self, vertex: Vertex) -> list[tuple[float, float]]:
        """(first angle, width) of each free sector, widest and then highest first."""
        angles = sorted(angle % math.tau for angle in self._taken[vertex])
        if not angles:
            return [(math.pi / 2, math.tau)]
        ends = [*angles[1:], angles[0] + math.tau]
        gaps = [(start, end - start) for start, end in zip(angles, ends, strict=True)]
        return sorted(gaps, key=lambda g: (-round(g[1], 3), round(math.sin(g[0] + g[1] / 2), 3)))

    def _walls(self, point: Point) -> Iterator[float]:
        """Directions in which the frame is too near for a loop or a label."""
        room = (self._frame[0] - point[0], self._frame[1] - point[1], point[0], point[1])
        for quarter, gap in enumerate(room):
            if gap < 2.7 * self._radius:
                yield from (quarter * math.pi / 2 + lean for lean in (-0.5, 0, 0.5))

    def _add_bundle(self, bundle: Sequence[Edge]) -> None:
        a, b = sorted((self._points[bundle[0][0]], self._points[bundle[0][1]]))
        span = math.dist(a, b)
        spacing = min(max(1.5 * self._radius, min(0.26 * span, 42)), 0.7 * span / len(bundle))
        spacing = min(spacing, 0.6 * self._frame[1] / len(bundle))
        obstacles = self._obstacles(a, b, spacing * len(bundle) / 2 + 6 * self._radius)
        for index, edge in enumerate(bundle):
            wish = (index - (len(bundle) - 1) / 2) * spacing
            bulge = self._choose_bulge(a, b, wish, spacing, obstacles)
            self._bulges[a, b].append(bulge)
            line = bezier((a, _beside(a, b, 2 * bulge), b), 16) if bulge else (a, b)
            self.set(edge, line if self._points[edge[0]] == a else line[::-1])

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
        span, needed = math.dist(a, b) or 1, 1.45 * self._radius

        def clearance(bulge: float) -> float:
            if any(abs(bulge - other) < 0.95 * spacing for other in self._bulges[a, b]):
                return -2
            if bulge and not self._inside(_beside(a, b, bulge)):
                return -1
            gaps = (
                abs(aside - 4 * bulge * t * (1 - t)) / math.hypot(1, 4 * bulge * (1 - 2 * t) / span)
                for t, aside in obstacles
            )
            return round(min(gaps, default=needed), 6)

        if clearance(wish) >= needed:
            return wish
        # Longer edges swing wider, so that several along one row of vertices stay apart.
        unit = max(0.75 * self._radius, 0.06 * span)
        steps = (3, 2, 4, 1, 5, 6, 8, 10) if len(self._points) < 200 else (2, 1)
        tries = [wish + side * step * unit for step in steps for side in (1, -1)]
        return max([wish, *tries], key=lambda bulge: min(clearance(bulge), needed))

    def _inside(self, point: Point) -> bool:
        return 6 < point[0] < self._frame[0] - 6 and 6 < point[1] < self._frame[1] - 6

    def _add_loops(self, loops: Sequence[Edge]) -> None:
        vertex = loops[0][0]
        centre, gaps = self._points[vertex], self._gaps(vertex)
        shares = [0] * len(gaps)
        for _loop in loops:
            shares[max(range(len(gaps)), key=lambda g: round(gaps[g][1] / (shares[g] + 1), 3))] += 1
        petals = [
            (start + width * (i + 0.5) / count, min(0.62, 0.42 * width / count))
            for (start, width), count in zip(gaps, shares, strict=True)
            for i in range(count)
        ]
        for edge, (angle, spread) in zip(loops, petals, strict=True):
            for size in (3.7, 3.3, 2.9, 2.5, 2.1):
                arm = size * self._radius / (0.75 * math.cos(spread))
                out, back = (towards(centre, angle + lean, arm) for lean in (-spread, spread))
                line = bezier((centre, out, back, centre), 24)
                if all(map(self._inside, line)):
                    break
            self.set(edge, line)
            self._taken[vertex].append(angle)


def _beside(a: Point, b: Point, distance: float) -> Point:
    return towards(between(a, b, 0.5), bearing(a, b) - math.pi / 2, distance)
