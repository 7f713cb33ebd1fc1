import random
from decimal import Decimal
from fractions import Fraction
from heapq import heappop, heappush
from itertools import combinations, count

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from trail_checks import crossings, graphs, moves, quick

from lessons_lib import InputError, NoTrailError, Trail, postman_route
from lessons_lib.core.graphs.edges import edges_of
from lessons_lib.trails.matching import cheapest_matching
from lessons_lib.trails.odd_pairs import shortest_pairing


def shortest_round(graph):
    """Dijkstra's search over (where I am, which edges I have yet to cross)."""
    edges, order, seen = edges_of(graph), count(), set()
    home = next(iter(edges))[0] if edges else None
    queue = [(0, next(order), home, frozenset(edges))]
    while queue:
        length, _, here, left = heappop(queue)
        if here == home and not left:
            return length
        if (here, left) not in seen:
            seen.add((here, left))
            for edge, v in moves(graph, here, edges):
                further = length + edges[edge].get("weight", 1)
                heappush(queue, (further, next(order), v, left - {edge}))
    return None


@quick
@given(graphs(), st.lists(st.sampled_from([0, 0.25, 1, 2.5, 7, 20]), min_size=4, max_size=8))
def test_agrees_with_brute_force(graph, weights):
    edges = edges_of(graph)
    for data, weight in zip(edges.values(), weights, strict=False):
        data["weight"] = weight
    best = shortest_round(graph)
    if best is None:
        with pytest.raises(NoTrailError):
            postman_route(graph)
        return
    route = postman_route(graph)
    crossed = crossings(graph, [route])
    assert route.vertices[0] == route.vertices[-1]
    assert crossed.keys() == edges.keys()
    assert sum(edges[edge].get("weight", 1) * n for edge, n in crossed.items()) == best


@pytest.mark.parametrize("long", [9, 9.5, Fraction(19, 2), Decimal(9), np.int64(9), np.float32(9)])
def test_a_light_detour_beats_a_heavy_edge(long):
    graph = nx.Graph([("A", "B", {"km": long}), "AC", "CB", "AD", "DB"])
    assert len(postman_route(graph).edges) == 6
    route = postman_route(graph, "D", weight="km")
    assert (len(route.edges), route.vertices[0]) == (7, "D")


@pytest.mark.parametrize("weight", [-1, -0.5, float("nan"), float("inf"), "3", None, 1j, [1]])
def test_bad_weights(weight):
    with pytest.raises(InputError, match="from A to B has the weight"):
        postman_route(nx.Graph([("A", "B", {"weight": weight})]))


def test_no_closed_walk():
    with pytest.raises(NoTrailError, match="no way back to B"):
        postman_route(nx.DiGraph(["AB", "BA", "BC"]))
    with pytest.raises(NoTrailError, match="2 separate pieces"):
        postman_route(nx.Graph(["AB", "CD"]))
    with pytest.raises(NoTrailError, match="No edge meets Z"):
        postman_route(nx.Graph({"A": ["B"], "Z": []}), "Z")


def test_the_empty_graph():
    assert postman_route(nx.Graph()) == Trail([], [])


def test_dead_ends_do_not_count_towards_the_limit():
    assert len(postman_route(nx.balanced_tree(2, 10)).edges) == 2 * 2046


def test_limits():
    with pytest.raises(InputError, match="400 odd vertices"):
        postman_route(nx.circular_ladder_graph(200))
    with pytest.raises(InputError, match="limit is 20000"):
        postman_route(nx.MultiDiGraph([(0, 1)] * 20_000 + [(1, 0)]))


def test_a_named_length_may_be_text_and_a_missing_one_is_pointed_out():
    graph = nx.Graph([("A", "B", {"len": "9.5"}), "AC", "CB", "AD", "DB"])
    assert len(postman_route(graph, weight="len").edges) == 7
    with pytest.warns(UserWarning, match='No edge has the attribute "Len"'):
        assert len(postman_route(graph, weight="Len").edges) == 6


@pytest.mark.parametrize("most", [2, 6, 100, 10**400], ids=["2", "6", "100", "huge"])
def test_the_matching_is_as_cheap_as_networkxs(most):
    choose = random.Random(1)
    for trial in range(40):
        # Points on a map make blossoms within blossoms, and costs at random make them open again.
        points = [
            (choose.randrange(most), choose.randrange(most)) for _ in range(2 + trial // 3 * 2)
        ]
        peer, costs = nx.Graph(), [[0] * len(points) for _point in points]
        for (u, (a, b)), (v, (c, d)) in combinations(enumerate(points), 2):
            cost = abs(a - c) + abs(b - d) if trial % 2 else choose.randrange(most)
            costs[u][v] = costs[v][u] = cost
            peer.add_edge(u, v, weight=cost)
        ours, theirs = cheapest_matching(costs), nx.min_weight_matching(peer)
        assert sorted(v for pair in ours for v in pair) == list(range(len(points)))
        assert sum(costs[u][v] for u, v in ours) == sum(costs[u][v] for u, v in theirs)


@pytest.mark.parametrize("seed", range(3))
def test_partners_beyond_the_nearest_few_are_found(seed):
    choose, town = random.Random(seed), nx.grid_2d_graph(12, 50)
    town = nx.convert_node_labels_to_integers(town)
    for _u, _v, data in town.edges(data=True):
        data["weight"] = choose.randrange(9)
    # Two far districts, each with an odd number of odd vertices.
    odd = {row * 50 + column for row in range(5) for column in (0, 1, 2, 47, 48, 49)}
    far = {u: nx.single_source_dijkstra_path_length(town, u) for u in odd}
    peer = nx.Graph((u, v, {"weight": far[u][v]}) for u, v in combinations(odd, 2))
    ours, theirs = shortest_pairing(town, odd), nx.min_weight_matching(peer)
    assert {v for pair in ours for v in pair} == odd
    assert sum(far[u][v] for u, v in ours) == sum(far[u][v] for u, v in theirs)
