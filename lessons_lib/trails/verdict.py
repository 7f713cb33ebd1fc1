"""Euler's theorem as a test: can the graph be drawn in one stroke, and why?"""

from dataclasses import dataclass
from typing import Literal

from lessons_lib.core.graphs.edges import Graph, Vertex
from lessons_lib.core.language import _, listing
from lessons_lib.trails.numbered import Numbered

Kind = Literal["circuit", "trail", "none"]


@dataclass(frozen=True)
class Verdict:
    """What Euler's theorem says about a graph. It prints as its reason.

    Attributes:
        kind: "circuit" if a trail uses every edge and ends where it began, "trail" if one
            uses every edge but must end elsewhere, and "none" if no trail uses every edge.
        odd: The odd vertices, in the graph's order. In a directed graph, the vertices with
            unequal numbers of edges in and out.
        strokes: The fewest trails that between them use every edge exactly once.
        reason: The explanation, for a student. It calls a vertex by its `label`, if it has one.
    """

    kind: Kind
    odd: list[Vertex]
    strokes: int
    reason: str

    def __str__(self) -> str:
        return self.reason


def verdict(graph: Graph) -> Verdict:
    """Say whether one trail can use every edge of `graph` exactly once, and why.

    A loop adds 2 to the degree. Isolated vertices do not matter. A graph with no edges has
    a circuit of length 0, and needs 0 strokes. Raises InputError if `graph` is not a graph.

    >>> import networkx as nx
    >>> star = verdict(nx.star_graph(3))
    >>> star.kind, star.odd, star.strokes
    ('none', [0, 1, 2, 3], 2)
    """
    return judge(Numbered.of(graph))


def judge(graph: Numbered) -> Verdict:
    """The verdict on a graph that is already numbered."""
    surplus, pieces = graph.surplus(), graph.pieces()
    odd = [name for name, extra in zip(graph.names, surplus, strict=True) if extra]
    strokes = sum(max(1, sum(abs(surplus[v]) for v in piece) // 2) for piece in pieces)
    kind: Kind = "none" if strokes > 1 else "trail" if odd else "circuit"
    if not pieces:
        reason = _("There are no edges, so there is nothing to draw.")
    elif len(pieces) > 1:
        reason = _(
            "The edges lie in {count} separate pieces, and a trail cannot jump from one piece "
            "to another."
        ).format(count=len(pieces))
    elif graph.directed:
        reason = _directed_reason(
            kind, dict(zip(map(graph.shown, graph.names), surplus, strict=True))
        )
    else:
        reason = _undirected_reason(kind, list(map(graph.shown, odd)))
    return Verdict(kind, odd, strokes, reason)


def with_strokes(graph: Graph, ruling: Verdict) -> str:
    """The reason, and then the number of strokes if one is not enough."""
    if ruling.strokes < 2:
        return ruling.reason
    message = _("{reason} It takes {count} strokes.").format(reason=ruling, count=ruling.strokes)
    if 1 < len(Numbered.of(graph).pieces()) < ruling.strokes:
        return f"{message} {_('At least one piece needs more than one stroke.')}"
    return message


def _undirected_reason(kind: Kind, odd: list[Vertex]) -> str:
    if kind == "circuit":
        return _(
            "The edges are all in one piece and every vertex is even, so a trail can use "
            "every edge, and it ends where it began."
        )
    if kind == "trail":
        return _(
            "The edges are all in one piece and only {first} and {second} are odd, so a trail "
            "can use every edge, starting at one of these two and ending at the other."
        ).format(first=odd[0], second=odd[1])
    return _(
        "There are {count} odd vertices ({vertices}), but a trail through every edge must "
        "start or finish at each odd vertex, and it has only one start and one finish."
    ).format(count=len(odd), vertices=listing(odd))


def _directed_reason(kind: Kind, surplus: dict[Vertex, int]) -> str:
    if kind == "circuit":
        return _(
            "The edges are all in one piece and every vertex has as many edges out as in, so "
            "a trail can use every edge, and it ends where it began."
        )
    starts = [name for name, extra in surplus.items() if extra > 0]
    if kind == "trail":
        return _(
            "The edges are all in one piece, {start} has one extra edge out, {end} has one "
            "extra edge in, and no other vertex has any extra, so a trail can use every edge, "
            "starting at {start} and ending at {end}."
        ).format(start=starts[0], end=next(name for name in surplus if surplus[name] < 0))
    if len(starts) == 1:
        return _(
            "Vertex {vertex} has {count} more edges out than in, so {count} strokes must "
            "start there."
        ).format(vertex=starts[0], count=surplus[starts[0]])
    return _(
        "Vertices {vertices} each have more edges out than in, so a stroke must start at each "
        "of them, and a trail has only one start."
    ).format(vertices=listing(starts))
