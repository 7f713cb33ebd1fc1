"""Finding trails that use every edge, in linear time, by Hierholzer's method."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from lessons_lib.core.errors import NoTrailError
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.graphs.labels import labels_of
from lessons_lib.core.language import _
from lessons_lib.trails.numbered import Numbered
from lessons_lib.trails.verdict import judge


@dataclass(frozen=True)
class Trail:
    """A route through a graph. It prints as ``5-->1-->2``.

    Attributes:
        vertices: The vertices in walking order, one more than there are edges.
        edges: Each edge as ``(from, to, key)``, in walking order. The key tells parallel
            edges apart, and is 0 in a simple graph.
        labels: What is printed for the vertices that have a `label`.
    """

    vertices: list[Vertex]
    edges: list[Edge]
    labels: dict[Vertex, str] = field(default_factory=dict, compare=False, repr=False)

    def __str__(self) -> str:
        return "-->".join(str(self.labels.get(vertex, vertex)) for vertex in self.vertices)


def renamed(trail: Trail, names: Mapping[Any, Vertex]) -> Trail:
    """The same trail, with another name for each vertex that is in `names`."""
    edges = [(names.get(u, u), names.get(v, v), key) for u, v, key in trail.edges]
    return Trail([names.get(vertex, vertex) for vertex in trail.vertices], edges)


def euler_trail(graph: Graph, start: Vertex | None = None) -> Trail:
    """A trail that uses every edge of `graph` exactly once, beginning at `start` if given.

    Without `start` it begins at the first vertex that works. Loops, parallel edges and
    isolated vertices are all allowed. If there are no edges the trail is a single vertex,
    or is empty when there are no vertices either.

    Raises NoTrailError, with the reason, if there is no such trail or none from `start`.

    >>> import networkx as nx
    >>> print(euler_trail(nx.Graph([(1, 2), (2, 3), (3, 1), (3, 4)]), start=4))
    4-->3-->1-->2-->3
    """
    numbered = Numbered.of(graph)
    if start is not None and start not in graph:
        raise NoTrailError(no_such_vertex(start, graph))
    if not numbered.tails:
        return Trail(numbered.names[:1] if start is None else [start], [], numbered.labels)
    surplus = numbered.surplus()
    strokes = sum(map(abs, surplus)) // 2
    if start is not None:
        first = numbered.names.index(start)
    else:
        first = surplus.index(1) if strokes == 1 else numbered.tails[0]
    if strokes == 0 or (strokes == 1 and surplus[first] == 1):
        # The degrees are right. If the edges lie in several pieces, the trail comes up short.
        steps = next(numbered.hierholzer([first]))
        if len(steps) == len(numbered.tails):
            return trail_of(numbered, steps)
    raise NoTrailError(_why_not(numbered, start))


def fewest_strokes(graph: Graph) -> list[Trail]:
    """As few trails as possible that between them use every edge exactly once.

    A piece with 2k > 0 odd vertices takes k strokes, and a piece with none takes one. In a
    directed graph a stroke starts for each edge that a vertex has out beyond those it has
    in. Isolated vertices take no stroke, so a graph with no edges gives an empty list.

    >>> import networkx as nx
    >>> [str(stroke) for stroke in fewest_strokes(nx.star_graph(3))]
    ['0-->1', '2-->0-->3']
    """
    numbered = Numbered.of(graph)
    return [trail_of(numbered, steps) for steps in numbered.strokes()]


def trail_of(graph: Numbered, steps: list[int]) -> Trail:
    """Put the names back on a list of one or more steps from `Numbered.hierholzer`."""
    names, tails, heads, keys = graph.names, graph.tails, graph.heads, graph.keys
    start = names[tails[steps[0]] if steps[0] >= 0 else heads[~steps[0]]]
    arrivals = [names[heads[step] if step >= 0 else tails[~step]] for step in steps]
    crossed = [keys[step if step >= 0 else ~step] for step in steps]
    vertices = [start, *arrivals]
    return Trail(vertices, list(zip(vertices, arrivals, crossed, strict=False)), graph.labels)


def no_such_vertex(vertex: object, graph: Graph | None = None) -> str:
    """The message for a start that is not in the graph. Its quotes tell "1" from 1."""
    labels = labels_of(graph) if graph else {}
    meant = next((v for v in graph or () if str(vertex) in (str(v), labels.get(v))), None)
    if meant is None:
        message = _("The graph has no vertex called {vertex}.")
    elif str(meant) != str(vertex):
        message = _("The graph has no vertex called {vertex}. Try {meant}, which has that label.")
    elif isinstance(meant, str):
        message = _("The graph has no vertex called {vertex}. Write {meant}, with the quotes.")
    else:
        message = _("The graph has no vertex called {vertex}. Write {meant}, with no quotes.")
    return message.format(vertex=repr(vertex), meant=repr(meant))


def _why_not(graph: Numbered, start: Vertex) -> str:
    verdict = judge(graph)
    if verdict.kind == "none":
        return verdict.reason
    if verdict.kind == "circuit":
        message = _("No edge meets {start}, so the trail cannot start there.")
    else:
        message = _("A trail through every edge cannot start at {start}. {reason}")
    return message.format(start=graph.shown(start), reason=verdict.reason)
