"""Pairing up the odd vertices so that the paths between partners are as short as possible.

Partners are nearly always close, so each vertex at first looks only as far as its nearest few.
A pair that neither end has seen is given the least distance that it could have. If the cheapest
matching uses no such pair, the true distances could not improve on it. Otherwise all look further.
"""

from collections.abc import Collection
from heapq import heappop, heappush

from lessons_lib.core.graphs.edges import Graph
from lessons_lib.trails.matching import cheapest_matching

_NEAREST = 12
_WIDENING = 5
_FEW_STREETS = 1000  # Up to here, seeing every pair costs less than matching a second time.

Streets = dict[int, list[tuple[int, int]]]  # For each vertex, its neighbours and their distances.


def shortest_pairing(graph: Graph, odd: Collection[int]) -> list[tuple[int, int]]:
    """The pairs. The vertices of `odd` lie in one piece, and every `weight` is a whole number."""
    streets = {u: [(v, data["weight"]) for v, data in row.items()] for u, row in graph.adjacency()}
    ends = sorted(odd)
    count = _NEAREST if graph.number_of_edges() > _FEW_STREETS else len(odd)
    while True:
        seen = {u: _nearest(streets, u, odd, count) for u in ends}
        # One more than the furthest, since all that tie with it were seen too.
        beyond = {u: max(seen[u].values()) + 1 for u in ends}
        costs = [
            [seen[u].get(v, seen[v].get(u, max(beyond[u], beyond[v]))) for v in ends] for u in ends
        ]
        pairs = [(ends[i], ends[j]) for i, j in cheapest_matching(costs)]
        if all(v in seen[u] or u in seen[v] for u, v in pairs):
            return pairs
        count *= _WIDENING


def _nearest(streets: Streets, start: int, odd: Collection[int], count: int) -> dict[int, int]:
    """The distances to the `count` nearest others, and any that tie, by Dijkstra's method."""
    found: dict[int, int] = {}
    best, queue = {start: 0}, [(0, start)]
    count, furthest = min(count, len(odd) - 1), 0
    while queue:
        distance, u = heappop(queue)
        if distance > furthest and len(found) >= count:
            break
        if distance == best[u]:
            if u in odd and u != start:
                found[u] = furthest = distance
            for v, length in streets[u]:
                if v not in best or distance + length < best[v]:
                    best[v] = distance + length
                    heappush(queue, (distance + length, v))
    return found
