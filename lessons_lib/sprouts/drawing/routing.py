"""Finding a curve for any move.

The region is cut into triangles, and the curve passes from triangle to triangle without crossing
a wall. To make it part the right boundaries, those of each side are first tied together by
temporary walls. After that, every way from start to end is a right one.
"""

from collections.abc import Callable, Iterable
from heapq import heappop, heappush
from itertools import pairwise
from math import dist

from lessons_lib.core.geometry import Point, between, turn
from lessons_lib.core.tracing import NO_DART, Boundary, Corner, dart_curve
from lessons_lib.sprouts.drawing.mesh import Mesh, Side
from lessons_lib.sprouts.drawing.moves import Move, locate, name, near_stretch
from lessons_lib.sprouts.drawing.plane import FRAME, rounded, subdivided
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import Snapshot

COMFORTABLE_GAP = 40
# Groups of walls are named like boundaries, by a spot, except for these.
NEAR, FAR, THE_FRAME = -1, -2, -3


def route(picture: Snapshot, move: Move) -> list[Point]:
    """A polyline that makes the move. It is correct, but jagged."""
    region, first, last = locate(picture, move)
    maze = _Maze(picture, region)
    if first is last:
        starts, ends = maze.tie_sides(first, move)
    else:
        starts, ends = maze.triangles_at(move.start), maze.triangles_at(move.end)
    goals = {side for end in ends for side in maze.sides_of(end)}
    path = maze.search(starts, goals.__contains__)
    points = maze.mesh.points
    gates = [between(points[u], points[v]) for u, v in path[1:]]
    inner = [maze.centre(path[0]), *gates, maze.centre(path[-1])]
    a, b = move.spots
    return [picture.spots[a], *dict.fromkeys(map(rounded, inner)), picture.spots[b]]


class _Maze:
    """The triangles of one region, and the groups of walls that the curve must keep apart."""

    def __init__(self, picture: Snapshot, region: Region) -> None:
        self.picture, self.region, self.mesh = picture, region, Mesh()
        vertex = self.mesh.vertex
        corners = [corner for walk in region.boundaries for corner in walk]
        frame = list(map(rounded, subdivided([*FRAME, FRAME[0]], 100))) if region.outer else []
        self.mesh.add_points([*(p for c in corners for p in self._points_from(c)), *frame])
        # The vertices passed on leaving each corner; for an untouched spot, just its own.
        self.trail = {corner: list(map(vertex, self._points_from(corner))) for corner in corners}
        self.frame = list(map(vertex, frame))
        for trail in (*self.trail.values(), self.frame):
            for u, v in pairwise(trail):
                self.mesh.add_wall(u, v)
        # A wall has two faces, which may belong to different groups. So a group is recorded for
        # each directed side (u, v): it is that of the vertex u, as seen from that triangle.
        self.group: dict[Side, int] = {}
        self.merged: dict[int, int] = {}
        self.side: dict[int, int] = {NEAR: NEAR, FAR: FAR}

    def triangles_at(self, corner: Corner) -> list[Side]:
        u, *onwards = self.trail[corner]
        return self.mesh.fan(u, onwards[0] if onwards else next(iter(self.mesh.third[u])))

    def sides_of(self, triangle: Side) -> tuple[Side, Side, Side]:
        u, v = triangle
        w = self.mesh.third[u][v]
        return (u, v), (v, w), (w, u)

    def centre(self, triangle: Side) -> Point:
        a, b, c = (self.mesh.points[u] for u, _v in self.sides_of(triangle))
        return between(between(a, b), c, 1 / 3)

    def search(self, starts: Iterable[Side], done: Callable[[Side], bool]) -> list[Side]:
        """Dijkstra's cheapest way through triangles, each named by the side it is entered by.

        Narrow gaps cost more. No triangle is entered twice, so the way cannot cross itself.
        """
        points, walls = self.mesh.points, self.mesh.walls
        heap: list[tuple[float, Side, Side | None, Point]] = []
        for side in starts:
            centre = self.centre(side)
            heappush(heap, (dist(points[side[0]], centre), side, None, centre))
        came_from: dict[Side, Side | None] = {}
        entered: set[Side] = set()
        while True:
            cost, side, before, place = heappop(heap)
            if side in entered:
                continue
            came_from[side] = before
            if done(side):
                break
            for u, v in self.sides_of(side):
                entered.add((u, v))
                if (u, v) not in walls and (v, u) not in entered:
                    gate = between(points[u], points[v])
                    toll = 1 + (COMFORTABLE_GAP / dist(points[u], points[v])) ** 2
                    heappush(heap, (cost + dist(place, gate) * toll, (v, u), side, gate))
        path = [side]
        while (before := came_from[path[-1]]) is not None:
            path.append(before)
        return path[::-1]

    def tie_sides(self, walk: Boundary, move: Move) -> tuple[list[Side], list[Side]]:
        """Tie each side into one group. Returns the triangles in which to start and to end."""
        self._mark_groups(walk, move)
        if move.start != move.end:
            self._tie_groups()
            return self.triangles_at(move.start), self.triangles_at(move.end)
        # A loop has no stretch of boundary on its near side, so a wall is grown to stand for one.
        # It cuts the corner in two: the curve leaves by one half, and returns by the other.
        spot, *onwards = self.trail[move.start]
        near = self._grow_stub(self.triangles_at(move.start), NEAR)
        far = onwards[0] if onwards else self._grow_stub(self.mesh.fan(spot, near), FAR)
        self._tie_groups()
        return self.mesh.fan(spot, near), self.mesh.fan(spot, far)

    def _points_from(self, corner: Corner) -> tuple[Point, ...]:
        if corner.dart == NO_DART:
            return (self.picture.spots[corner.spot],)
        return dart_curve(self.picture.edges, corner.dart)

    def _mark_groups(self, walk: Boundary, move: Move) -> None:
        stretch = near_stretch(walk, move)
        for boundary in self.region.boundaries:
            if boundary is not walk:
                self.side[name(boundary)] = NEAR if name(boundary) in move.near else FAR
            for corner in boundary:
                own = NEAR if corner in stretch else FAR
                group = own if boundary is walk else name(boundary)
                self._mark_trail(self.trail[corner][1:], group)
                if corner not in (move.start, move.end):
                    self.group.update(dict.fromkeys(self.triangles_at(corner), group))
        if self.frame and move.near_inside is not None:
            self.side[THE_FRAME] = FAR if move.near_inside else NEAR
            self._mark_trail(self.frame, THE_FRAME)

    def _mark_trail(self, trail: list[int], group: int) -> None:
        for u, v in pairwise(trail):
            self.group.update(dict.fromkeys(self.mesh.fan(u, v), group))

    def _root(self, group: int) -> int:
        while group in self.merged:
            group = self.merged[group]
        return group

    def _merge(self, a: int, b: int) -> None:
        low, high = sorted((self._root(a), self._root(b)), key=lambda g: g not in (NEAR, FAR))
        self.merged[high] = low

    def _tie_groups(self) -> None:
        """Kruskal's method: short sides first, and only between groups that are still apart.

        Joining separate groups never cuts the region in two, so a way always remains.
        """
        points, walls, group = self.mesh.points, self.mesh.walls, self.group
        ties = [
            (dist(points[u], points[v]), u, v)
            for (u, v), own in group.items()
            if u < v and (u, v) not in walls and (other := group.get((v, u), own)) != own
            if self.side[own] == self.side[other]
        ]
        for _length, u, v in sorted(ties):
            if self._root(group[u, v]) != self._root(group[v, u]):
                self._merge(group[u, v], group[v, u])
                walls.update(((u, v), (v, u)))
        for loose in self.side:
            while (root := self._root(loose)) not in (NEAR, FAR):
                starts = [side for side, own in group.items() if self._root(own) == root]
                self._tie_by_path(starts, root)

    def _tie_by_path(self, starts: list[Side], root: int) -> int:
        """Build a wall to the nearest other group of the same side. Returns its second vertex."""
        mesh = self.mesh

        def target(triangle: Side) -> Side | None:
            for side in self.sides_of(triangle):
                other = self.group.get(side)
                if other is None or self.side[other] != self.side[root]:
                    continue
                if self._root(other) != root:
                    return side
            return None

        path = self.search(starts, lambda triangle: target(triangle) is not None)
        goal = target(path[-1])
        assert goal is not None
        self._merge(root, self.group[goal])
        first = path[0][0]
        # The wall runs through the middles of the sides crossed, or else of the only triangle.
        middles = [self._split_side(u, v, root) for u, v in path[1:]]
        middles = middles or [self._split_triangle(path[0], root)]
        for u, v in pairwise([first, *middles, goal[0]]):
            mesh.walls.update(((u, v), (v, u)))
        return middles[0]

    def _grow_stub(self, triangles: list[Side], side: int) -> int:
        """Grow a wall from a corner, as far as a boundary of that side if there is one."""
        if any(own == side and group != side for group, own in self.side.items()):
            return self._tie_by_path(triangles, side)
        points = self.mesh.points
        u, v = max(triangles, key=lambda t: turn(*(points[u] for u, _v in self.sides_of(t))))
        tip = self._split_triangle((u, v), side)
        self.mesh.walls.update(((u, tip), (tip, u)))
        return tip

    def _split_triangle(self, triangle: Side, group: int) -> int:
        return self._adopt(self.mesh.split_triangle(*triangle, self.centre(triangle)), group)

    def _split_side(self, u: int, v: int, group: int) -> int:
        points = self.mesh.points
        self.group.pop((u, v), None)
        self.group.pop((v, u), None)
        return self._adopt(self.mesh.split_side(u, v, between(points[u], points[v])), group)

    def _adopt(self, new: int, group: int) -> int:
        """Record the groups of the sides to and from a new vertex."""
        for u, v in self.mesh.third[new].items():
            self.group[new, u] = group
            if (u, v) in self.group:
                self.group[u, new] = self.group[u, v]
        return new
