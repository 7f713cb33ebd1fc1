"""Ways to compare a graph that was read with the one that was meant."""

from collections import Counter
from pathlib import Path

INPUTS = Path(__file__).parents[1] / "data" / "inputs"


def tally(pairs, directed=False):
    return Counter(tuple(map(str, pair if directed else sorted(pair, key=str))) for pair in pairs)


def assert_edges(graph, expected, directed=False):
    """`expected` is a list of pairs, or text like "AB BC" for one-character names."""
    pairs = expected.split() if isinstance(expected, str) else expected
    assert graph.is_multigraph()
    assert graph.is_directed() == directed
    assert tally(graph.edges(), directed) == tally(pairs, directed)


def weights(graph):
    return sorted(weight for _u, _v, weight in graph.edges(data="weight"))
