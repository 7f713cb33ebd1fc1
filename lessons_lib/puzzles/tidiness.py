"""Whether a figure can be seen clearly and traced with a finger."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from lessons_lib.core.geometry import Point, between, gap_to_segment, turn
from lessons_lib.core.language import _
from lessons_lib.puzzles.level import Level

# All in pixels, for a figure that fills a 720 × 480 picture but for its margin.
WIDTH, HEIGHT, MARGIN = 720, 480, 48
VERTEX_GAP = 48
EDGE_GAP = 22


@dataclass(frozen=True)
class LevelProblem:
    """One thing wrong with a level: its kind, a sentence, and the vertices to highlight."""

    kind: Literal["empty", "impossible", "lonely", "crowded", "loop", "bundle", "overlap", "graze"]
    message: str
    vertices: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.message


def pixels(level: Level) -> dict[str, Point]:
    """Where the points lie in the picture when the level is played, with y downward."""
    width = max((x for x, _y in level.points.values()), default=0) or 1e-9
    height = max((y for _x, y in level.points.values()), default=0) or 1e-9
    scale = min((WIDTH - 2 * MARGIN) / width, (HEIGHT - 2 * MARGIN) / height)
    left, bottom = (WIDTH - width * scale) / 2, (HEIGHT + height * scale) / 2
    return {name: (left + x * scale, bottom - y * scale) for name, (x, y) in level.points.items()}


def bundles(level: Level) -> Counter[tuple[str, str]]:
    """How many edges join each pair of vertices, the pair being in the level's order."""
    order = list(level.points).index
    return Counter((min(e[:2], key=order), max(e[:2], key=order)) for e in level.edges)


def bow(span: float) -> float:
    """How far each half of a doubled edge of this length bows out, at its middle."""
    return min(max(9, 0.13 * span), 32)


def grazed(places: dict[str, Point], u: str, v: str, *, doubled: bool) -> list[str]:
    """The other vertices that an edge from u to v would pass too near."""
    a, b = places[u], places[v]
    span = math.dist(a, b) or 1
    bulge = bow(span) if doubled else 0

    def needed(point: Point) -> float:
        from_middle = math.dist(point, between(a, b, 0.5)) ** 2 - (turn(a, b, point) / span) ** 2
        return EDGE_GAP + bulge * max(0, 1 - 4 * from_middle / span**2)

    return [
        name
        for name, point in places.items()
        if name not in (u, v) and gap_to_segment(point, a, b) < needed(point) - 1e-6
    ]


def untidiness(level: Level) -> Iterator[LevelProblem]:
    """Everything that spoils the drawing, whether or not it can be traced."""
    places, edges = pixels(level), bundles(level)
    met = {name for pair in edges for name in pair}
    for name in places:
        if name not in met:
            message = _("No edge meets {vertex}. Join it to the figure, or remove it.")
            yield LevelProblem("lonely", message.format(vertex=name), (name,))
    for u, v in combinations(places, 2):
        if math.dist(places[u], places[v]) < VERTEX_GAP - 1e-6:
            message = _("{u} and {v} are too close together for a finger. Move them apart.")
            yield LevelProblem("crowded", message.format(u=u, v=v), (u, v))
    for (u, v), count in edges.items():
        if u == v:
            message = _("There is a loop at {vertex}. In a level, each edge joins two vertices.")
            yield LevelProblem("loop", message.format(vertex=u), (u,))
            continue
        if count > 2:
            message = _("{count} edges join {u} and {v}. In a level, two is the most.")
            yield LevelProblem("bundle", message.format(count=count, u=u, v=v), (u, v))
        for name in grazed(places, u, v, doubled=count > 1):
            along = (pair for pair in edges if name in pair and _overlap(level, (u, v), pair))
            if other := next(along, None):
                message = _("The edges {u}–{v} and {a}–{b} overlap, so one hides the other.")
                text = message.format(u=u, v=v, a=other[0], b=other[1])
                yield LevelProblem("overlap", text, tuple(dict.fromkeys((u, v, *other))))
            else:
                message = _("The edge {u}–{v} passes so near {vertex} that it seems to meet it.")
                yield LevelProblem("graze", message.format(u=u, v=v, vertex=name), (u, v, name))


def _overlap(level: Level, first: tuple[str, str], second: tuple[str, str]) -> bool:
    """Whether two edges lie on one line and share more than a point of it."""
    a, b = sorted(level.points[name] for name in first)
    c, d = sorted(level.points[name] for name in second)
    return turn(a, b, c) == turn(a, b, d) == 0 and max(a, c) < min(b, d)
