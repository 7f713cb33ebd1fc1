"""Trails in mixed graphs, where one-way and two-way edges stand side by side.

A one-way edge of an undirected graph has the attribute ``tail``: the vertex it must be
entered from. Counting odd vertices no longer settles the question. Instead we give each
two-way edge a direction, and turn chains of them round until as many edges leave each vertex
as arrive. This is a flow problem, and each chain is an augmenting path.
"""

from collections import deque
from collections.abc import Iterable

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of, require_graph
from lessons_lib.core.language import _
from lessons_lib.trails.euler import Trail, no_such_vertex, trail_of
from lessons_lib.trails.numbered import Numbered


def finish(graph: Graph, start: Vertex | None = None, used: Iterable[Edge] = ()) -> Trail | None:
    """A trail over all the edges not in `used`, from `start` or from anywhere; else None.

    It obeys the directions of a directed graph and the ``tail`` attributes of an undirected
    one, where `used` may name an edge from either end. With no edges left, the trail is a
    single vertex. Raises InputError for a start, a used edge or a tail that does not exist.

    >>> import networkx as nx
    >>> triangle = nx.Graph([(1, 2, {"tail": 2}), (2, 3), (3, 1)])
    >>> print(finish(triangle, 1))
    1-->3-->2-->1
    >>> print(finish(triangle, 3, used=[(2, 3, 0)]))
    None
    """
    left, two_way = unused(graph, used)
    if start is not None and start not in graph:
        raise InputError(no_such_vertex(start, graph))
    if not left.tails:
        return Trail(left.names[:1] if start is None else [start], [])
    odd = [v for v, extra in enumerate(left.surplus()) if extra % 2]
    starts = (odd or left.tails[:1]) if start is None else [left.names.index(start)]
    if len(odd) > 2 or (odd and starts[0] not in odd):
        return None
    _nearly_balance(left, two_way)
    for first in starts:
        wanted = [0] * len(left.names)
        for v in odd:
            wanted[v] = 1 if v == first else -1
        if _turn_edges(left, two_way, wanted):
            steps = next(left.hierholzer([first]))
            return trail_of(left, steps) if len(steps) == len(left.tails) else None
    return None


def strokes(graph: Graph) -> list[Trail]:
    """As few trails as possible that use every edge once, obeying one-way edges."""
    edges, two_way = unused(graph)
    _nearly_balance(edges, two_way)
    # A stroke starts for each extra edge out. Once no chain can be turned to even things
    # out, the total of these is as small as it can be, since it is convex in the flow.
    _turn_edges(edges, two_way, [0] * len(edges.names))
    return [trail_of(edges, steps) for steps in edges.strokes()]


def bottleneck(graph: Graph) -> list[Vertex]:
    """Why the arrows defeat a graph that would have a trail without them.

    The result is a group of vertices whose one-way edges out outnumber, by 2 or more, all the
    edges that could lead back in. It is empty if a trail exists.
    """
    edges, two_way = unused(graph)
    _turn_edges(edges, two_way, [0] * len(edges.names))
    surplus = edges.surplus()
    if sum(map(abs, surplus)) <= 2:
        return []
    chains: Graph = nx.DiGraph((edges.tails[e], edges.heads[e]) for e in two_way)
    chains.add_nodes_from(range(len(surplus)))
    least = min(2, max(surplus))
    sources = [v for v, extra in enumerate(surplus) if extra >= least]
    group = {v for layer in nx.bfs_layers(chains, sources) for v in layer}
    return [edges.names[v] for v in sorted(group)]


def unused(graph: Graph, used: Iterable[Edge] = ()) -> tuple[Numbered, list[int]]:
    """The unused edges, each given a direction, and the numbers of the two-way ones."""
    require_graph(graph)
    directed, edges = graph.is_directed(), edges_of(graph)
    gone = set()
    for u, v, key in used:
        edge = (u, v, key) if directed or (u, v, key) in edges else (v, u, key)
        if edge not in edges:
            raise InputError(_("The graph has no edge {edge}.").format(edge=(u, v, key)))
        gone.add(edge)
    left, two_way = Numbered(list(graph), directed=True), []
    number = {name: i for i, name in enumerate(left.names)}
    for (u, v, key), data in edges.items():
        if (u, v, key) in gone:
            continue
        tail = u if directed else data.get("tail")
        if tail is None:
            two_way.append(len(left.tails))
        elif tail == v:
            u, v = v, u
        elif tail != u:
            message = _("The edge from {u} to {v} has the tail {tail}, which is neither end.")
            raise InputError(message.format(u=u, v=v, tail=repr(tail)))
        left.add(number[u], number[v], key)
    return left, two_way


def _turn(graph: Numbered, edge: int) -> None:
    graph.tails[edge], graph.heads[edge] = graph.heads[edge], graph.tails[edge]


def _nearly_balance(graph: Numbered, two_way: list[int]) -> None:
    """Point the two-way edges along strokes, which leaves few chains, or none, to turn."""
    free = Numbered(graph.names, directed=False)
    for e in two_way:
        free.add(graph.tails[e], graph.heads[e])
    for stroke in free.strokes():
        for step in stroke:
            if step < 0:
                _turn(graph, two_way[~step])


def _turn_edges(graph: Numbered, two_way: list[int], wanted: list[int]) -> bool:
    """Turn two-way edges to bring each vertex's surplus as near to `wanted` as can be.

    Turning a chain takes 2 from the surplus of its first vertex and gives 2 to its last.
    Returns whether every surplus is now the one wanted.
    """
    error = [have - want for have, want in zip(graph.surplus(), wanted, strict=True)]
    meeting: list[list[int]] = [[] for _name in graph.names]
    for e in two_way:
        meeting[graph.tails[e]].append(e)
        meeting[graph.heads[e]].append(e)

    def turn_a_chain(source: int, at_most: int) -> bool:
        """Turn a shortest chain from `source` to a vertex whose error is `at_most` or less."""
        came_by, queue = {source: -1}, deque([source])
        while queue:
            here = queue.popleft()
            if error[here] <= at_most:
                error[source] -= 2
                error[here] += 2
                while here != source:
                    _turn(graph, came_by[here])
                    here = graph.heads[came_by[here]]
                return True
            for e in meeting[here]:
                if graph.heads[e] not in came_by:
                    came_by[graph.heads[e]] = e
                    queue.append(graph.heads[e])
        return False

    # Best bargains first: the three kinds of turn lower the total error by 4, 2 and 2.
    for at_least, at_most in (2, -2), (2, -1), (1, -2):
        for source in range(len(error)):
            while error[source] >= at_least and turn_a_chain(source, at_most):
                pass
    return not any(error)
