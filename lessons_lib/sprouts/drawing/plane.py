"""The board's frame and grain, and the geometry that only the board needs.

"Left" and "anticlockwise" are meant as in mathematics, with y upwards. A screen shows the mirror
image, which changes nothing in Sprouts.
"""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, pairwise, product
from math import ceil, dist, hypot
from typing import Generic, TypeVar

from lessons_lib.core.geometry import Curve, Point, between

Item = TypeVar("Item")

WIDTH, HEIGHT = 900, 600
FRAME: Curve = ((0, 0), (WIDTH, 0), (WIDTH, HEIGHT), (0, HEIGHT))
# Stored coordinates are whole multiples of 1/GRAIN, so `turn` has no rounding error on them.
GRAIN = 256


def rounded(point: Point) -> Point:
    return round(point[0] * GRAIN) / GRAIN, round(point[1] * GRAIN) / GRAIN


def on_board(point: Point, margin: float = 0) -> bool:
    return margin < point[0] < WIDTH - margin and margin < point[1] < HEIGHT - margin


def gap(point: Point, a: Point, b: Point) -> float:
    """The distance to the segment ab. Unlike `gap_to_segment`, it is exactly 0 on the segment."""
    x, y, dx, dy = point[0] - a[0], point[1] - a[1], b[0] - a[0], b[1] - a[1]
    along, square = x * dx + y * dy, dx * dx + dy * dy
    if along <= 0:
        return hypot(x, y)
    if along >= square:
        return hypot(x - dx, y - dy)
    return abs(x * dy - y * dx) / hypot(dx, dy)


def subdivided(curve: Sequence[Point], step: float) -> list[Point]:
    """The same curve, with points added until no segment is longer than `step`."""
    points = [curve[0]]
    for a, b in pairwise(curve):
        parts = ceil(dist(a, b) / step)
        points += [between(a, b, part / parts) for part in range(1, parts)]
        points.append(b)
    return points


def points_along(curve: Sequence[Point], shares: Iterable[float]) -> list[tuple[int, Point]]:
    """For each share of the curve's length, the segment it falls in and the point reached."""
    reached = [0.0, *accumulate(map(dist, curve, curve[1:]))]
    found = []
    for share in shares:
        goal = share * reached[-1]
        i = min(bisect_right(reached, goal), len(curve) - 1) - 1
        part = (goal - reached[i]) / (reached[i + 1] - reached[i] or 1)
        found.append((i, between(curve[i], curve[i + 1], part)))
    return found


class SpatialHash(Generic[Item]):
    """Files items in square cells by place, so that a search only meets those nearby."""

    def __init__(self, cell: float) -> None:
        self._cell = cell
        self._cells: defaultdict[tuple[int, int], list[Item]] = defaultdict(list)

    def add(self, item: Item, a: Point, b: Point, margin: float = 0) -> None:
        """File an item under the box with opposite corners a and b, grown by `margin`."""
        for key in self._keys(a, b, margin):
            self._cells[key].append(item)

    def put(self, item: Item, point: Point) -> None:
        """File an item under one point."""
        self._cells[int(point[0] // self._cell), int(point[1] // self._cell)].append(item)

    def near(self, a: Point, b: Point, margin: float = 0) -> list[Item]:
        """Every item whose box meets this box, and perhaps a few more, each once."""
        cells, found = self._cells, []
        for key in self._keys(a, b, margin):
            if key in cells:
                found += cells[key]
        return list(dict.fromkeys(found))

    def _keys(self, a: Point, b: Point, margin: float) -> Iterator[tuple[int, int]]:
        left, right = (a[0], b[0]) if a[0] < b[0] else (b[0], a[0])
        low, high = (a[1], b[1]) if a[1] < b[1] else (b[1], a[1])
        cell = self._cell
        return product(
            range(int((left - margin) // cell), int((right + margin) // cell) + 1),
            range(int((low - margin) // cell), int((high + margin) // cell) + 1),
        )


class Neighbourhoods:
    """Finds the points near a segment. Points are complex numbers, and `among` are those to find.

    It is quickest when `cell` is just over the distance sought plus half the segment's length.
    """

    def __init__(self, points: Sequence[complex], among: Iterable[int], cell: float) -> None:
        self._cell = cell
        self._cells: defaultdict[complex, list[tuple[int, complex]]] = defaultdict(list)
        self._blocks: dict[tuple[complex, int], list[tuple[int, complex]]] = {}
        for p in among:
            self._cells[complex(points[p].real // cell, points[p].imag // cell)].append(
                (p, points[p])
            )

    def near(self, start: complex, end: complex, within: float) -> list[tuple[int, float]]:
        """The number of each point nearer to the segment than this, with its distance."""
        middle, along, cell = (start + end) / 2, end - start or 1e-9, self._cell
        radius = within + abs(along) / 2
        key = complex(middle.real // cell, middle.imag // cell), ceil(radius / cell)
        if key not in self._blocks:
            offsets, cells = range(-key[1], key[1] + 1), self._cells
            block = (cells.get(key[0] + complex(x, y), ()) for x in offsets for y in offsets)
            self._blocks[key] = list(chain.from_iterable(block))
        found = []
        for p, point in self._blocks[key]:
            if abs(point - middle) < radius:
                away = point - start
                share = (away / along).real
                if share > 0.0:
                    away -= along if share > 1.0 else along * share
                if (distance := abs(away)) < within:
                    found.append((p, distance))
        return found
