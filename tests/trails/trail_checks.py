"""Random small graphs, and slow but obvious answers to compare with."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

import networkx as nx
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from lessons_lib.core.graphs.edges import edges_of

CLASSES = [nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph]
LABELS = [0, "", (1, "a"), "B", frozenset({2}), -1.5]
KEYS = [0, "", ("k",), -1, "x", 2.5, 7, "y", 9]
KNOWN = json.loads((Path(__file__).parents[1] / "data" / "known.json").read_text("utf-8"))

quick = settings(
    derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck)
)


def known_graph(entry):
    kind = nx.MultiDiGraph if entry.get("directed") else nx.MultiGraph
    return kind([tuple(edge.split("-")) for edge in entry["edges"].split()])


@st.composite
def graphs(draw, classes=CLASSES, one_way=False, most=8):
    """Frozen graphs with awkward labels. Most edges follow on, so that trails are common."""
    graph = draw(st.sampled_from(classes))()
    labels = draw(st.permutations(LABELS))[: draw(st.integers(1, 6))]
    graph.add_nodes_from(labels)
    vertex = st.sampled_from(labels)
    here = draw(vertex)
    for key in KEYS[: draw(st.integers(0, most))]:
        u, v = draw(vertex) if draw(st.integers(0, 4)) == 4 else here, draw(vertex)
        tail = draw(st.sampled_from([None, u, None, u, v])) if one_way else None
        data = {} if tail is None else {"tail": tail}
        graph.add_edge(u, v, *([key] if graph.is_multigraph() else []), **data)
        here = v
    return nx.freeze(graph)


def moves(graph, here, left):
    """Each (edge, far end) that may be walked from `here`."""
    for (u, v, key), data in edges_of(graph).items():
        if (u, v, key) in left and here in (u, v):
            tail = u if graph.is_directed() else data.get("tail", here)
            if tail == here:
                yield (u, v, key), v if here == u else u


def brute_count(graph, here, left=None):
    @cache
    def count(here, left):
        return sum(count(v, left - {e}) for e, v in moves(graph, here, left)) if left else 1

    return count(here, frozenset(edges_of(graph) if left is None else left))


def brute_strokes(graph):
    @cache
    def lifts(here, left):
        if not left:
            return 0
        return min(
            (u != here) + lifts(v, left - {e}) for u in graph for e, v in moves(graph, u, left)
        )

    return lifts(None, frozenset(edges_of(graph)))


def crossings(graph, trails):
    """Check that each trail is a legal walk, and count how often each edge is crossed."""
    edges, crossed = edges_of(graph), Counter()
    for trail in trails:
        assert trail.vertices[:-1] == [u for u, _, _ in trail.edges]
        assert trail.vertices[1:] == [v for _, v, _ in trail.edges]
        for u, v, key in trail.edges:
            edge = (u, v, key) if graph.is_directed() or (u, v, key) in edges else (v, u, key)
            data = edges[edge]
            assert graph.is_directed() or data.get("tail", u) == u
            crossed[edge] += 1
    return crossed


def covers(graph, trails):
    return crossings(graph, trails) == Counter(list(edges_of(graph)))
