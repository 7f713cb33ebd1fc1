"""Counting Euler trails exactly, without listing them.

A directed graph has a formula, the BEST theorem (de Bruijn, van Aardenne-Ehrenfest, Smith and
Tutte). For other graphs no method is known that is always fast; see `pairings`.
"""

from collections import Counter, defaultdict
from heapq import heappop, heappush
from math import factorial, gcd, perm

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph, Vertex
from lessons_lib.trails.euler import no_such_vertex
from lessons_lib.trails.mixed import finish, unused
from lessons_lib.trails.numbered import Numbered
from lessons_lib.trails.pairings import Budget, circuits
from lessons_lib.trails.verdict import judge

MOST_STEPS = 5_000_000


def count_trails(graph: Graph, start: Vertex) -> int:
    """The number of trails from `start` that use every edge of `graph` exactly once.

    Trails differ when they take the edges in a different order, so parallel edges are told
    apart and a loop has one direction. The count is 0 if no trail starts at `start`, and 1
    (the trail of length 0) if there are no edges.

    Raises InputError if `start` is not a vertex, or if the count is out of reach: K9 takes
    a moment, but K11 is refused.

    >>> import networkx as nx
    >>> count_trails(nx.complete_graph(5), 0)
    528
    """
    numbered = Numbered.of(graph)
    if start not in graph:
        raise InputError(no_such_vertex(start, graph))
    first, kind = numbered.names.index(start), judge(numbered).kind
    if kind == "none" or (kind == "trail" and numbered.surplus()[first] != 1):
        return 0
    return _count(numbered, [numbered.directed] * len(numbered.tails), first, Budget(MOST_STEPS))


def count_routes(graph: Graph, start: Vertex, steps: int = MOST_STEPS) -> int:
    """Like `count_trails`, but obeying the ``tail`` attributes of a mixed graph."""
    if finish(graph, start) is None:
        return 0
    numbered, two_way = unused(graph)
    one_way = [True] * len(numbered.tails)
    for e in two_way:
        one_way[e] = False
    return _count(numbered, one_way, numbered.names.index(start), Budget(steps))


def _count(graph: Numbered, one_way: list[bool], first: int, budget: Budget) -> int:
    """Count the trails from `first`, which has either a trail or no edges."""
    edges = list(zip(graph.tails, graph.heads, one_way, strict=True))
    degree = Counter(graph.tails + graph.heads)
    if first not in degree:
        return 0 if edges else 1
    if degree[first] % 2:
        # With one more edge, from the end to the start, each trail becomes one circuit. With
        # no arrows about, a two-way edge is quicker, but finds each circuit in both directions.
        last = next(v for v, ends in degree.items() if ends % 2 and v != first)
        edges.append((last, first, any(one_way)))
        degree.update((last, first))
        trails_per_circuit, repeats = 1, 1 if any(one_way) else 2
    else:
        # A circuit can be cut open at each of its visits to the start.
        trails_per_circuit, repeats = degree[first] // 2, 1
    visits = {v: ends // 2 for v, ends in degree.items()}
    # Very long numbers are slow to multiply. This is roughly the length of the answer.
    budget.spend(4 * sum((n - 1) * n.bit_length() for n in visits.values()))
    if len(visits) == 1:
        return factorial(visits[first])
    loops = Counter(u for u, v, _one_way in edges if u == v)
    edges = [edge for edge in edges if edge[0] != edge[1]]
    if all(one_way):
        count, orders = _trees(edges, budget), [factorial(n - 1) for n in visits.values()]
    else:
        # Each loop in turn is fitted into one of the visits to its vertex, and adds a visit.
        count = circuits(edges, budget)
        orders = [perm(visits[v] - 1, number) for v, number in loops.items()]
    for factor, times in Counter(orders).items():
        count *= factor**times
    return count * trails_per_circuit // repeats


def _trees(edges: list[tuple[int, int, bool]], budget: Budget) -> int:
    """The spanning trees that lead to one root: a determinant, by the matrix-tree theorem.

    This is Gaussian elimination, cheapest vertex first so that a sparse graph stays sparse.
    Row u stands for the fractions ``rows[u][v] / scale[u]``.
    """
    rows: dict[int, Counter[int]] = defaultdict(Counter)
    for u, v, _one_way in edges:
        rows[u][v] += 1
    root = max(rows, key=lambda v: len(rows[v]))
    del rows[root]
    into: dict[int, set[int]] = defaultdict(set)
    for u, row in rows.items():
        for v in row:
            into[v].add(u)
    scale, count = dict.fromkeys(rows, 1), 1
    queue = sorted((len(rows[v]) * len(into[v]), v) for v in rows)
    while queue:
        cost, v = heappop(queue)
        if v not in rows or cost != len(rows[v]) * len(into[v]):
            continue
        onward = rows.pop(v)
        total = onward.total()
        count = count * total // scale[v]
        budget.spend(count.bit_length() // 1000)
        for u in into[v]:
            row = rows[u]
            through = row.pop(v)
            if total > 1:
                budget.spend((len(row) + len(onward)) * (1 + total.bit_length() // 100) ** 2)
                scale[u] *= total
                for w in row:
                    row[w] *= total
            for w, weight in onward.items():
                if w != u:
                    row[w] += through * weight
                    into[w].add(u)
            if total > 1 and (common := gcd(scale[u], *row.values())) > 1:
                scale[u] //= common
                for w in row:
                    row[w] //= common
        for w in onward:
            into[w].discard(v)
        for w in rows.keys() & (into[v] | onward.keys()):
            heappush(queue, (len(rows[w]) * len(into[w]), w))
    return count
