from decimal import Decimal

import networkx as nx
import numpy as np
import pytest
from reading_checks import assert_edges, weights

import lessons_lib as ll

TRIANGLE = [[0, 1, 1], [1, 0, 1], [1, 1, 0]]


@pytest.mark.parametrize(
    "source",
    [
        TRIANGLE,
        tuple(map(tuple, TRIANGLE)),
        np.array(TRIANGLE, dtype=bool),
        list(np.array(TRIANGLE, dtype=float)),
        [(1, 2), (2, 3), (3, 1)],
        [[1, 2], [2, 3], [3, 1]],
        [{1, 2}, {2, 3}, {3, 1}],
        np.array([[1, 2], [2, 3], [3, 1]]),
        {1: [2, 3], 2: [1, 3], 3: [1, 2]},
        nx.to_dict_of_dicts(nx.MultiGraph(nx.cycle_graph([1, 2, 3]))),
        nx.cycle_graph([1, 2, 3]).edges(data=True),
    ],
)
def test_a_triangle(source):
    graph = ll.graph(source)
    assert_edges(graph, "12 23 31")
    assert list(graph) == [1, 2, 3]


def test_tuples_of_two_are_always_pairs():
    assert_edges(ll.graph([(0, 1), (1, 0)]), "01 01")
    assert_edges(ll.graph([[0, 1], [1, 0]]), "12")


def test_any_hashable_names_a_vertex():
    assert list(ll.graph([((0, 0), (0, 1))])) == [(0, 0), (0, 1)]
    assert list(ll.graph({(0, 0): [(0, 1)]})) == [(0, 0), (0, 1)]


def test_weights():
    assert weights(ll.graph([("A", "B", Decimal("2.5"))])) == [2.5]
    assert weights(ll.graph([(1, 2, 5), (2, 3, 7), (3, 1, 2)])) == [2, 5, 7]
    assert weights(ll.graph({"A": [("B", 5)], "B": [("A", 5)]})) == [5]
    assert weights(ll.graph([[0, 2.5], [2.5, 0]], form="weights")) == [2.5]


def test_lists_of_typed_edges_and_of_rows():
    assert_edges(ll.graph(["A-B", "B-C"]), "AB BC")
    assert_edges(ll.graph([["From", "To"], ["A", "B"]]), "AB")
    assert_edges(ll.graph([["", "A", "B"], ["A", 0, 2], ["B", 2, 0]]), "AB AB")


@pytest.mark.parametrize("kind", [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])
def test_a_networkx_graph_is_copied(kind):
    original = kind([(1, 2, {"weight": 3})])
    original.add_node(9, pos=(1, 2))
    copy = ll.graph(original)
    assert_edges(copy, "12", original.is_directed())
    assert copy.nodes[9] == {"pos": (1, 2)}
    copy.edges[1, 2, 0]["weight"] = 4
    assert original.size("weight") == 3
    assert original.graph == {}


def test_dropping_direction_keeps_opposite_edges_apart():
    assert_edges(ll.graph(nx.DiGraph([(1, 2), (2, 1)]), directed=False), "12 12")


@pytest.mark.parametrize(
    "source",
    [None, 5, b"A-B", [1, 2], [("A",)], ["AB"], [(None, 1)], [([], 1)], [(1, 2, float("nan"))]],
)
def test_other_values_are_refused(source):
    with pytest.raises(ll.InputError):
        ll.graph(source)


@pytest.mark.parametrize("options", [{"form": "table"}, {"directed": "no"}, {"header": 2}])
def test_wrong_options_are_refused(options):
    with pytest.raises(ll.InputError):
        ll.graph("A-B", **options)
