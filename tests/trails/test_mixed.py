import random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from trail_checks import brute_count, brute_strokes, covers, crossings, graphs, quick

from lessons_lib import InputError, euler_trail
from lessons_lib.core.graphs.edges import edges_of
from lessons_lib.trails.mixed import finish, strokes


@quick
@given(graphs(one_way=True), st.integers(0, 2))
def test_finish_agrees_with_brute_force(graph, walked):
    used, left = list(edges_of(graph))[:walked], list(edges_of(graph))[walked:]
    starts = [v for v in graph if brute_count(graph, v, left)]
    assert (finish(graph, used=used) is not None) == bool(starts)
    for start in graph:
        trail = finish(graph, start, used)
        assert (trail is not None) == (start in starts)
        if trail:
            assert trail.vertices[0] == start
            assert crossings(graph, [trail]) == dict.fromkeys(left, 1)


@quick
@given(graphs([nx.MultiGraph], one_way=True))
def test_strokes_are_fewest(graph):
    found = strokes(graph)
    assert covers(graph, found)
    assert len(found) == brute_strokes(graph)


def test_strokes_on_larger_graphs_match_a_minimum_cost_flow():
    for seed in range(60):
        chance = random.Random(seed)
        graph = nx.MultiGraph(nx.connected_watts_strogatz_graph(14, 4, 0.5, seed=seed))
        # Each edge sends one unit to the vertex it leaves; units beyond half the degree cost.
        flow = nx.MultiDiGraph()
        flow.add_node("sink", demand=len(graph.edges))
        for edge, data in edges_of(graph).items():
            if chance.random() < 0.6:
                data["tail"] = chance.choice(edge[:2])
            flow.add_node(edge, demand=-1)
            flow.add_edges_from((edge, v) for v in edge[:2] if data.get("tail", v) == v)
        for v, degree in graph.degree:
            flow.add_edge(v, "sink", capacity=degree // 2)
            flow.add_edge(v, "sink", capacity=degree % 2, weight=1)
            flow.add_edge(v, "sink", weight=2)
        assert len(strokes(graph)) == max(1, nx.min_cost_flow_cost(flow))


def test_a_large_graph_with_many_arrows():
    graph = nx.MultiGraph(nx.grid_2d_graph(30, 30, periodic=True))
    for u, v, key in euler_trail(graph).edges[::3]:
        graph[u][v][key]["tail"] = u
    assert covers(graph, [finish(graph, (7, 7))])


def test_a_used_edge_may_be_named_from_either_end():
    assert str(finish(nx.path_graph(3), 1, [(1, 0, 0)])) == "1-->2"


def test_mistakes_are_named():
    with pytest.raises(InputError, match="no vertex called 9"):
        finish(nx.path_graph(2), 9)
    with pytest.raises(InputError, match="no edge"):
        finish(nx.path_graph(2, nx.DiGraph), used=[(1, 0, 0)])
    with pytest.raises(InputError, match="neither end"):
        finish(nx.Graph([(0, 1, {"tail": 2})]))
