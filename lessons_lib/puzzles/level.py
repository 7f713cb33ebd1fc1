"""A level: named points on a grid, joined by edges that may be doubled or one-way."""

import math
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias, get_args

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph, Vertex, require_graph
from lessons_lib.core.language import _
from lessons_lib.trails.mixed import unused

MOST_POINTS = 80
MOST_EDGES = 200
MOST_COORDINATE = 255
LONGEST_TITLE = 60
NAME = re.compile(r"\w{1,12}")

Round: TypeAlias = Literal["trace", "possible", "strokes"]
ROUNDS: tuple[Round, ...] = get_args(Round)
GridPoint: TypeAlias = tuple[int, int]


class Link(NamedTuple):
    """One edge of a level. If it is one-way, it runs from `tail` to `head`."""

    tail: str
    head: str
    one_way: bool = False


@dataclass(frozen=True)
class Level:
    """A figure to draw in one stroke. It need not be valid: `assess` says whether it is.

    Attributes:
        title: What the figure shows.
        points: Each vertex's name and grid point, x to the right and y upward. They are moved
            so that the lowest x and the lowest y are 0.
        edges: The edges, put in a standard order. A doubled edge is listed twice.
        round: What the player is asked: "trace" it, is it "possible", or how few "strokes"?
        id: The name under which progress is kept. If none is given it is made from the figure.

    Raises InputError for an edge to a missing point, and past 80 points or 200 edges.

    >>> level = Level("Slope", {"A": (0, 0), "B": (2, 1)}, [Link("B", "A", one_way=True)])
    >>> list(level.graph().edges(data=True))
    [('A', 'B', {'tail': 'B'})]
    """

    title: str
    points: dict[str, GridPoint] = field(hash=False)
    edges: Sequence[Link]
    round: Round = "trace"
    id: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        check_size(len(self.points), len(self.edges))
        check_title(self.title)
        check_round(self.round)
        points = checked_points(self.points)
        rank = {name: i for i, name in enumerate(points)}
        edges = []
        for tail, head, one_way in (Link(*edge) for edge in self.edges):
            for name in tail, head:
                if name not in points:
                    raise InputError(no_such_point(name))
            if not one_way and rank[head] < rank[tail]:
                tail, head = head, tail
            edges.append(Link(tail, head, bool(one_way)))
        edges.sort(key=lambda edge: (rank[edge.tail], rank[edge.head], edge.one_way))
        figure = zlib.crc32(ascii((points, [tuple(edge) for edge in edges], self.round)).encode())
        # A frozen dataclass can set its own fields only in this roundabout way.
        object.__setattr__(self, "points", points)
        object.__setattr__(self, "edges", tuple(edges))
        object.__setattr__(self, "id", self.id or f"own-{figure:08x}")

    def graph(self) -> Graph:
        """A new MultiGraph, with `pos` on each vertex and `tail` on each one-way edge."""
        graph: Graph = nx.MultiGraph(name=self.title)
        graph.add_nodes_from((name, {"pos": point}) for name, point in self.points.items())
        for tail, head, one_way in self.edges:
            graph.add_edge(tail, head, **({"tail": tail} if one_way else {}))
        return graph

    @classmethod
    def from_graph(cls, graph: Graph, title: str | None = None, round: Round = "trace") -> "Level":
        """The level drawn by a graph, whose own name is the default title.

        Positions that are not small whole numbers are scaled and rounded to a fine grid.
        Unless every label is a short word, the vertices are renamed A, B, C and so on.
        Raises InputError if a vertex has no `pos`.
        """
        require_graph(graph)
        check_size(len(graph), graph.number_of_edges())
        names = [str(vertex) for vertex in graph]
        if len(set(names)) < len(names) or not all(map(NAME.fullmatch, names)):
            names = letters(len(names))
        places = _on_grid([_position(v, graph.nodes[v].get("pos", ())) for v in graph])
        edges, two_way = unused(graph)
        links = [
            Link(names[u], names[v], e not in two_way)
            for e, (u, v) in enumerate(zip(edges.tails, edges.heads, strict=True))
        ]
        if title is None:
            title = " ".join(str(graph.name).split())[:LONGEST_TITLE] or _("My level")
        return cls(title, dict(zip(names, places, strict=True)), links, round)


def require_level(level: object) -> Level:
    if not isinstance(level, Level):
        raise InputError(_("That is not a level. To make one from a graph, use Level.from_graph."))
    return level


def letters(count: int) -> list[str]:
    """The usual names for `count` points: A to Z, then A1 to Z1, and so on."""
    return [chr(ord("A") + i % 26) + str(i // 26 or "") for i in range(count)]


def name_order(name: str) -> tuple[int, str, str]:
    """Puts 9 before 10, and the names from `letters` in their own order."""
    return len(name), name.lstrip("ABCDEFGHIJKLMNOPQRSTUVWXYZ"), name


def no_such_point(name: object) -> str:
    return _('An edge goes to "{name}", but there is no point with that name.').format(name=name)


def check_size(points: int, edges: int) -> None:
    if points > MOST_POINTS or edges > MOST_EDGES:
        message = _("That is too large: a level has at most {points} points and {edges} edges.")
        raise InputError(message.format(points=MOST_POINTS, edges=MOST_EDGES))


def check_title(title: object) -> None:
    if not isinstance(title, str) or len(title) > LONGEST_TITLE or _UNWRITABLE.search(title):
        message = _("A title must be one line of text, with at most {most} characters.")
        raise InputError(message.format(most=LONGEST_TITLE))


_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def check_round(round: object) -> None:
    if round not in ROUNDS:
        raise InputError(_('The round must be "trace", "possible" or "strokes".'))


def checked_points(points: dict[str, GridPoint]) -> dict[str, GridPoint]:
    """The points in order of name, moved into the corner of the grid."""
    for name, point in points.items():
        if not isinstance(name, str) or not NAME.fullmatch(name):
            message = _("{name} cannot name a point. Use up to 12 letters or digits.")
            raise InputError(message.format(name=repr(name)[:40]))
        if not isinstance(point, tuple | list) or [type(n) for n in point] != [int, int]:
            message = _("The place of {name} must be two whole numbers, like [3, 0].")
            raise InputError(message.format(name=name))
    left = min((x for x, _y in points.values()), default=0)
    bottom = min((y for _x, y in points.values()), default=0)
    moved = {name: (x - left, y - bottom) for name, (x, y) in points.items()}
    if any(max(point) > MOST_COORDINATE for point in moved.values()):
        message = _("The points must fit on a grid of {most} by {most} squares.")
        raise InputError(message.format(most=MOST_COORDINATE))
    return {name: moved[name] for name in sorted(moved, key=name_order)}


def _position(vertex: Vertex, pos: Sequence[float]) -> tuple[float, float]:
    try:
        x, y = map(float, pos)
    except (TypeError, ValueError, OverflowError):
        x = y = math.nan
    if isinstance(pos, str) or not (abs(x) < 1e150 and abs(y) < 1e150):
        message = _("A level needs a place for each vertex. Give {vertex} a pos, like (0, 1).")
        raise InputError(message.format(vertex=vertex))
    return x, y


def _on_grid(places: list[tuple[float, float]]) -> list[GridPoint]:
    if not places:
        return []
    xs, ys = zip(*places, strict=True)
    moved = [(x - min(xs), y - min(ys)) for x, y in places]
    extent = max(map(max, moved))
    fits = extent <= MOST_COORDINATE and all(n.is_integer() for place in moved for n in place)
    # 240 has many divisors, so halves, thirds and fifths land exactly on the grid.
    return [
        (int(x), int(y)) if fits else (round(x / extent * 240), round(y / extent * 240))
        for x, y in moved
    ]
