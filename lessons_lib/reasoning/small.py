"""The smallest graphs, on which a claim is tried first. Teachers' copies of the checks use it."""

from collections.abc import Iterator
from typing import Any

import networkx as nx


def small_graphs() -> Iterator[Any]:
    """Simple graphs of 2 to 5 lettered vertices, smallest first.

    There is one for each list of degrees and number of pieces.
    """
    for vertices in range(2, 6):
        level: list[Any] = [nx.empty_graph("ABCDE"[:vertices])]
        while level:
            yield from level
            larger: dict[object, Any] = {}
            for graph in level:
                for edge in sorted(map(sorted, nx.non_edges(graph))):
                    (grown := graph.copy()).add_edge(*edge)
                    degrees = sorted(degree for _vertex, degree in grown.degree)
                    larger.setdefault((nx.number_connected_components(grown), *degrees), grown)
            level = list(larger.values())
