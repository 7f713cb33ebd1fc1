"""Named graphs, each with a `pos` for every vertex. Every call returns a fresh MultiGraph."""

import math
from collections.abc import Mapping

import networkx as nx

from lessons_lib.core.geometry import Point
from lessons_lib.core.graphs.edges import Graph

__all__ = [
    "bow_tie",
    "cube",
    "fifteen_bridges",
    "five_rooms",
    "house",
    "hui",
    "k5",
    "k33",
    "kaliningrad",
    "konigsberg",
    "ri",
    "six_vertex_puzzle",
    "tian",
]


def konigsberg() -> Graph:
    """The seven bridges, with Euler's letters: A is the island Kneiphof, B and C the banks.

    >>> dict(konigsberg().degree)
    {'A': 5, 'B': 3, 'C': 3, 'D': 3}
    """
    places = {"A": (0, 0), "B": (1.3, -1.5), "C": (1.3, 1.5), "D": (3.6, 0)}
    # Listing d before c puts c on the left, as on the map.
    return _bridges("pregel", "AB AB AC AC AD BD CD", "abdcefg", places)


def kaliningrad() -> Graph:
    """The five of Königsberg's seven crossings that are still bridged. Newer ones are left out.

    One flyover has taken the place of a and c, and b and d were never rebuilt.
    """
    return _bridges("pregel", "AB AC AD BD CD", "acefg", dict(konigsberg().nodes(data="pos")))


def fifteen_bridges() -> Graph:
    """The town that Euler made up as a second example: two islands, four rivers, 15 bridges."""
    places = {"A": (0, 0), "B": (5, 0), "C": (-4, 3), "D": (-4, -3), "E": (7, -3), "F": (7, 3)}
    edges = "EF BF BF AF AF CF AC AC CD AD DE AE AE BE AB"
    return _bridges("four rivers", edges, "abcdefghiklmnop", places)


def house() -> Graph:
    """The House of Nikolaus: 1 and 2 are its bottom corners, and 5 is the top of its roof."""
    places = {"1": (0, 0), "2": (2.4, 0), "3": (2.4, 2), "4": (0, 2), "5": (1.2, 3.1)}
    return _figure("12 13 14 23 24 34 35 45", places)


def bow_tie() -> Graph:
    """Two triangles that share the vertex C."""
    places = {"A": (0, 2), "B": (0, 0), "C": (2, 1), "D": (4, 2), "E": (4, 0)}
    return _figure("AB BC CA CD DE EC", places)


def ri() -> Graph:
    """The Chinese character 日 (rì, "sun"): a box with a bar across it."""
    return _figure("AB BD DF FE EC CA CD", _grid("AB", "CD", "EF", step=1.4))


def tian() -> Graph:
    """The Chinese character 田 (tián, "field"): a box cut into four."""
    return _figure("AB BC DE EF GH HI AD DG BE EH CF FI", _grid("ABC", "DEF", "GHI"))


def hui() -> Graph:
    """The Chinese character 回 (huí, "return"): a box inside a box."""
    return _figure("AB BC CD DA EF FG GH HE", _grid("A..B", ".EF.", ".HG.", "D..C"))


def cube() -> Graph:
    """The corners and edges of a cube, seen through one face."""
    graph = hui()
    graph.add_edges_from(zip("ABCD", "EFGH", strict=True))
    return graph


def five_rooms() -> Graph:
    """The doors of the five-room puzzle: an edge for each. O is the outside."""
    places = {"A": (1, 2), "B": (5, 2), "C": (0, 0), "D": (3, 0.7), "E": (6, 0), "O": (3, -1.6)}
    return _figure("AO AO BO BO CO CO DO EO EO AB AC AD BD BE CD DE", places)


def six_vertex_puzzle() -> Graph:
    """A one-stroke puzzle with ten edges, whose odd vertices are 1 and 5."""
    places = {"1": (0, 2), "2": (3, 2), "3": (4.4, 1), "4": (3, 0), "5": (0, 0), "6": (1.5, 1)}
    return _figure("12 15 16 23 24 26 34 45 46 56", places)


def k5() -> Graph:
    """Five vertices, each joined to every other."""
    angles = {name: i * math.tau / 5 for i, name in enumerate("ABCDE")}
    places = {name: (round(math.sin(a), 3), round(math.cos(a), 3)) for name, a in angles.items()}
    return _figure("AB AC AD AE BC BD BE CD CE DE", places)


def k33() -> Graph:
    """Each of A, B and C joined to each of X, Y and Z."""
    return _figure("AX AY AZ BX BY BZ CX CY CZ", _grid("ABC", "XYZ", step=0.8))


def _figure(edges: str, places: Mapping[str, Point]) -> Graph:
    graph: Graph = nx.MultiGraph()
    graph.add_nodes_from((name, {"pos": places[name]}) for name in sorted(places))
    graph.add_edges_from((u, v) for u, v in map(tuple, edges.split()))
    return graph


def _bridges(town: str, edges: str, labels: str, places: Mapping[str, Point]) -> Graph:
    graph = _figure("", places)
    graph.graph["map"] = town
    for ends, label in zip(edges.split(), labels, strict=True):
        graph.add_edge(ends[0], ends[1], label=label)
    return graph


def _grid(*rows: str, step: float = 1) -> dict[str, Point]:
    return {
        name: (x * step, -y)
        for y, row in enumerate(rows)
        for x, name in enumerate(row)
        if name != "."
    }
