"""A constrained Delaunay triangulation: well-shaped triangles whose sides include every wall."""

from collections import deque
from collections.abc import Iterator, Sequence

from lessons_lib.core.geometry import Point, crossing, turn
from lessons_lib.sprouts.drawing.plane import GRAIN, HEIGHT, WIDTH

Side = tuple[int, int]


class Mesh:
    """Triangles covering the board. Add every point first, and then the walls.

    `third[u][v]` is the third vertex of the triangle on the left of the side from u to v, so a
    directed side also names a triangle. Points must be `rounded`: every test is then exact.
    """

    def __init__(self) -> None:
        far = 2 * WIDTH
        self.points: list[Point] = [(-far, -HEIGHT), (far + WIDTH, -HEIGHT), (WIDTH / 2, 2 * far)]
        self.third: list[dict[int, int]] = [{}, {}, {}]
        self.walls: set[Side] = set()
        self._vertex: dict[Point, int] = {}
        self._whole = [(int(x * GRAIN), int(y * GRAIN)) for x, y in self.points]
        self._fill(0, 1, 2)

    def add_points(self, points: Sequence[Point]) -> None:
        # Coarse to fine: taking the points of a curve strictly in order needs many more flips.
        for stride in (27, 9, 3, 1):
            for point in points[::stride]:
                self.vertex(point)

    def vertex(self, point: Point) -> int:
        """The number of the vertex at this point, which is added if it is new."""
        if point not in self._vertex:
            u, v, w = self._triangle_at(point)
            self._whole.append((int(point[0] * GRAIN), int(point[1] * GRAIN)))
            for a, b in ((u, v), (v, w), (w, u)):
                if turn(self.points[a], self.points[b], point) == 0:
                    new = self.split_side(a, b, point)
                    break
            else:
                new = self.split_triangle(u, v, point)
            self._vertex[point] = new
            self._improve(list(self.third[new].items()))
        return self._vertex[point]

    def add_wall(self, a: int, b: int) -> None:
        """Make ab a side that is never flipped or crossed, flipping away the sides in its way."""
        points = self.points
        self.walls.update(((a, b), (b, a)))
        if b in self.third[a]:
            return
        waiting, made = deque(self._sides_across(a, b)), []
        while waiting:
            u, v = waiting.popleft()
            w, x = self.third[u][v], self.third[v][u]
            if not crossing(points[u], points[v], points[w], points[x]):
                waiting.append((u, v))  # Its two triangles are not convex together, as yet.
                continue
            self._flip(u, v)
            if crossing(points[a], points[b], points[w], points[x]):
                waiting.append((w, x))
            else:
                made.append((w, x))
        self._improve(made)

    def split_triangle(self, u: int, v: int, point: Point) -> int:
        w, new = self.third[u][v], self._add(point)
        for a, b in ((u, v), (v, w), (w, u)):
            self._fill(a, b, new)
        return new

    def split_side(self, u: int, v: int, point: Point) -> int:
        w, x, new = self.third[u].pop(v), self.third[v].pop(u), self._add(point)
        for a, b in ((v, w), (w, u), (u, x), (x, v)):
            self._fill(a, b, new)
        return new

    def fan(self, u: int, v: int) -> list[Side]:
        """The triangles round u, anticlockwise from the side uv, up to the next wall."""
        sides = [(u, v)]
        while (side := (u, self.third[u][sides[-1][1]])) not in self.walls and side != (u, v):
            sides.append(side)
        return sides

    def _add(self, point: Point) -> int:
        self.points.append(point)
        self.third.append({})
        return len(self.points) - 1

    def _fill(self, u: int, v: int, w: int) -> None:
        self.third[u][v], self.third[v][w], self.third[w][u] = w, u, v

    def _flip(self, u: int, v: int) -> None:
        w, x = self.third[u].pop(v), self.third[v].pop(u)
        self._fill(u, x, w)
        self._fill(v, w, x)

    def _triangle_at(self, point: Point) -> tuple[int, int, int]:
        """Walk towards the point from the newest vertex, which is usually its neighbour."""
        points, u = self.points, len(self.points) - 1
        v = next(iter(self.third[u]))
        while True:
            w = self.third[u][v]
            for a, b in ((u, v), (v, w), (w, u)):
                if turn(points[a], points[b], point) < 0:
                    u, v = b, a
                    break
            else:
                return u, v, w

    def _improve(self, sides: list[Side]) -> None:
        """Flip sides until no triangle's circle holds a vertex that it can see."""
        third = self.third
        while sides:
            u, v = sides.pop()
            if v in third[u] and u in third[v] and (u, v) not in self.walls:
                w, x = third[u][v], third[v][u]
                if self._in_circle(u, v, w, x):
                    self._flip(u, v)
                    sides += (u, x), (x, v), (v, w), (w, u)

    def _in_circle(self, u: int, v: int, w: int, tested: int) -> bool:
        whole = self._whole
        (ax, ay), (bx, by), (cx, cy), (x, y) = whole[u], whole[v], whole[w], whole[tested]
        ax, ay, bx, by, cx, cy = ax - x, ay - y, bx - x, by - y, cx - x, cy - y
        return (
            (ax * ax + ay * ay) * (bx * cy - cx * by)
            + (bx * bx + by * by) * (cx * ay - ax * cy)
            + (cx * cx + cy * cy) * (ax * by - bx * ay)
        ) > 0

    def _sides_across(self, a: int, b: int) -> Iterator[Side]:
        points = self.points
        right, left = next(
            (u, v)
            for u, v in self.third[a].items()
            if turn(points[a], points[b], points[u]) < 0 < turn(points[a], points[b], points[v])
        )
        while True:
            yield right, left
            ahead = self.third[left][right]
            if ahead == b:
                return
            if turn(points[a], points[b], points[ahead]) > 0:
                left = ahead
            else:
                right = ahead
