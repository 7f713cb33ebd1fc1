"""Endless levels: mirror-symmetric figures built from small tiles.

A tile is a closed shape, so laying one keeps every vertex even. Where two tiles share a side,
the two copies cancel, or stay as a doubled edge. Figures are made until one is valid and has
the difficulty asked for.
"""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias, TypeVar

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import segments_cross, turn
from lessons_lib.core.language import _
from lessons_lib.puzzles.difficulty import Chance, chance, good_starts, sampled
from lessons_lib.puzzles.level import GridPoint, Level, Link, letters
from lessons_lib.puzzles.tidiness import untidiness
from lessons_lib.trails.mixed import finish

T = TypeVar("T")
Side: TypeAlias = tuple[GridPoint, GridPoint]
Tile: TypeAlias = list[GridPoint]

# For each difficulty: fewest and most edges, share of sides that may double, share of arrows.
_RECIPES = {
    1: (7, 16, 0.0, 0.0),
    2: (12, 20, 0.0, 0.0),
    3: (16, 26, 0.2, 0.0),
    4: (20, 32, 0.25, 0.12),
    5: (26, 42, 0.25, 0.2),
}


class _Dice:
    """Choices made from `random()` alone, whose results Python promises never to change."""

    def __init__(self, seed: str) -> None:
        self.uniform = random.Random(seed).random

    def happens(self, probability: float) -> bool:
        return self.uniform() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.uniform() * len(options))]


def generate(seed: int, difficulty: int = 2) -> Level:
    """A valid level to trace, with a difficulty from 1 to 5 as `assess` measures it.

    The same seed and difficulty give the same level on every computer. Doubled edges appear
    from difficulty 3, and one-way edges from 4. Raises InputError for any other difficulty,
    or a seed that is not a whole number of at most 20 digits.

    >>> generate(7, difficulty=1).id
    'endless-1-7'
    """
    if type(difficulty) is not int or difficulty not in _RECIPES:
        raise InputError(_("The difficulty must be 1, 2, 3, 4 or 5."))
    if type(seed) is not int or abs(seed) >= 10**20:
        raise InputError(_("The seed must be a whole number, with at most 20 digits."))
    name = f"endless-{difficulty}-{seed}"
    dice = _Dice(name)
    while True:
        level = _attempt(dice, difficulty)
        if level and _has_difficulty(level, difficulty):
            return replace(level, title=_("Figure {seed}").format(seed=seed), id=name)


def _has_difficulty(level: Level, difficulty: int) -> bool:
    # A rough sample turns away most figures before the slower, proper measurement.
    starts = good_starts(level)
    rough = Chance(sampled(level, starts, 100, seed=1) * len(starts) / len(level.points))
    return rough.difficulty == difficulty == chance(level).difficulty


def _attempt(dice: _Dice, difficulty: int) -> Level | None:
    fewest, most, doubling, arrows = _RECIPES[difficulty]
    tiles = _tiles(dice, large=difficulty > 2)
    sides: Counter[Side] = Counter()
    target = dice.pick(range(fewest, most + 1))
    for _tile in range(40):
        corners = {point for side in sides for point in side}
        near = [tile for tile in tiles if not corners.isdisjoint(tile)]
        tile = dice.pick(near or [tile for tile in tiles if any(abs(x) <= 1 for x, _y in tile)])
        _lay(sides, [*tile, tile[0]], keep_doubles=dice.happens(doubling))
        if _straightened(sides).total() >= target:
            break
    if sides and dice.happens(0.5 if difficulty == 1 else 0.85):
        # A path that is its own mirror image makes its two ends odd.
        paths = [[a, b] for t in tiles for a, b in pairwise([*t, t[0]]) if _mirror(a) == b]
        paths += [[a, b, _mirror(a)] for a, b in sides if b[0] == 0 != a[0]]
        paths += [[a, b] for a, b in sides if a[0] == b[0] == 0]
        if paths:
            _lay(sides, dice.pick(paths), keep_doubles=False)
    sides = _straightened(sides)
    if not fewest <= sides.total() <= most:
        return None
    level = _level(sides)
    graph = level.graph()
    route = finish(graph)
    forks = sum(len(graph[name]) > 2 for name in graph)
    if route is None or forks < 2 or min(len(graph[name]) for name in graph) < 2:
        return None
    if next(untidiness(level), None):
        return None
    # Arrows that follow one route cannot make the level impossible.
    edges = []
    for u, v in pairwise(map(str, route.vertices)):
        a, b = level.points[u], level.points[v]
        # An arrow on a crossing, or on half of a doubled edge, is hard to read.
        clear = graph.number_of_edges(u, v) == 1 and not any(
            segments_cross(a, b, level.points[c], level.points[d]) for c, d, _way in level.edges
        )
        edges.append(Link(u, v, clear and dice.happens(arrows)))
    if arrows and not any(edge.one_way for edge in edges):
        return None
    return replace(level, edges=edges)


def _tiles(dice: _Dice, *, large: bool) -> list[Tile]:
    """Every tile of one pattern that lies on the board, whose middle is the line x = 0."""
    if dice.happens(0.5):
        across, up = (6, 4) if large else (5, 3)
        shapes = [[(-1, 0), (1, 0), (0, 1)], [(-1, 1), (1, 1), (0, 0)]]
        origins = [(x, y) for x in range(-across, across + 1) for y in range(up) if (x + y) % 2]
        tiles = [[(x + dx, y + dy) for dx, dy in shapes[0]] for x, y in origins]
        tiles += [[(x + 1 + dx, y + dy) for dx, dy in shapes[1]] for x, y in origins]
        # Stretched like this, the triangles are very nearly equilateral.
        return [
            [(3 * x, 5 * y) for x, y in t] for t in tiles if all(abs(x) <= across for x, _y in t)
        ]
    across, up = dice.pick([(5, 4), (6, 4)] if large else [(3, 3), (4, 3)])
    tiles = []
    for x in range(-across, across, 2):
        for y in range(0, 2 * up, 2):
            square = [(x, y), (x + 2, y), (x + 2, y + 2), (x, y + 2)]
            tiles += [square, square, *(square[:i] + square[i + 1 :] for i in range(4))]
    return tiles


def _mirror(point: GridPoint) -> GridPoint:
    return -point[0], point[1]


def _sides(path: Tile) -> list[Side]:
    return sorted((min(a, b), max(a, b)) for a, b in pairwise(path))


def _lay(sides: Counter[Side], path: Tile, *, keep_doubles: bool) -> None:
    """Add the path and its mirror image."""
    new, image = _sides(path), _sides([_mirror(point) for point in path])
    for side, count in Counter(new if new == image else new + image).items():
        total = sides.pop(side, 0) + count
        if total % 2 or keep_doubles:
            sides[side] = 2 - total % 2


def _straightened(sides: Counter[Side]) -> Counter[Side]:
    """Without the vertices at which a line merely carries straight on."""
    sides = sides.copy()
    for point in sorted({point for side in sides for point in side}):
        met = sorted(side for side in sides if point in side)
        if [sides[side] for side in met] == [1, 1]:
            before, after = (a if b == point else b for a, b in met)
            if turn(before, point, after) == 0:
                del sides[met[0]], sides[met[1]]
                sides[min(before, after), max(before, after)] += 1
    return sides


def _level(sides: Counter[Side]) -> Level:
    points = sorted({point for side in sides for point in side}, key=lambda p: (-p[1], p[0]))
    names = dict(zip(points, letters(len(points)), strict=True))
    edges = [Link(names[a], names[b]) for a, b in sides.elements()]
    return Level("", {name: point for point, name in names.items()}, edges)
