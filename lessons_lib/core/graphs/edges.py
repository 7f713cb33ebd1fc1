"""One way to name an edge in all four networkx classes: ``(u, v, key)``."""

from collections.abc import Hashable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

Vertex: TypeAlias = Hashable
Edge: TypeAlias = tuple[Vertex, Vertex, Hashable]
if TYPE_CHECKING:
    Graph: TypeAlias = nx.Graph[Any]
else:
    Graph = nx.Graph


def require_graph(graph: object) -> None:
    """Raise InputError unless `graph` is a networkx graph."""
    if not isinstance(graph, nx.Graph):
        message = _('This needs a graph, not a {kind}. Make one with ll.graph("A-B, B-C").')
        if isinstance(getattr(type(graph), "graph", None), property):
            message = _("This needs a graph, not a {kind}. Add .graph after its name.")
        raise InputError(message.format(kind=type(graph).__name__))


def edges_of(graph: Graph) -> dict[Edge, dict[str, Any]]:
    """Each edge once, with its attributes. The key is 0 in a simple graph."""
    if isinstance(graph, nx.MultiGraph):
        return {(u, v, key): data for u, v, key, data in graph.edges(keys=True, data=True)}
    return {(u, v, 0): data for u, v, data in graph.edges(data=True)}


def moves_through(graph: Graph, stops: Sequence[Vertex]) -> list[Edge]:
    """A different edge for each step of the way, as (from, to, key)."""
    unused, moves = list(edges_of(graph)), []
    for u, v in pairwise(stops):
        ways = [(u, v)] if graph.is_directed() else [(u, v), (v, u)]
        if (edge := next((each for each in unused if each[:2] in ways), None)) is None:
            message = _("The trail goes from {u} to {v}, but the graph has no such edge.")
            raise InputError(message.format(u=u, v=v))
        unused.remove(edge)
        moves.append((u, v, edge[2]))
    return moves
