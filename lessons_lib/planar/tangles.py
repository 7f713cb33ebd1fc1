"""Tangled graphs that are sure to come untangled."""

import math
import random
from itertools import combinations
from string import ascii_uppercase
from typing import Any

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Curve, Point
from lessons_lib.core.graphs.drawing import from_data
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.language import _
from lessons_lib.planar.drawing import Drawing, flaws

_FEWEST, _MOST = 4, 20
_ROOM = 22  # A little more than a vertex takes up in the game.


def tangle(vertices: int, seed: int = 0) -> Graph:
    """A connected planar graph, with its vertices shuffled round an oval so that edges cross.

    It starts life as a roomy drawing with straight edges and no crossings, so it can be solved
    on the screen. Each vertex keeps its place there as the attribute `home`.

    >>> nx.is_planar(tangle(8))
    True

    Raises InputError unless there are from 4 to 20 vertices.
    """
    if not isinstance(vertices, int) or not _FEWEST <= vertices <= _MOST:
        message = _("A tangle needs a whole number of vertices from {fewest} to {most}.")
        raise InputError(message.format(fewest=_FEWEST, most=_MOST))
    chance = random.Random(seed)
    names: list[Vertex] = list(ascii_uppercase[:vertices])
    oval = [
        (round(360 + 270 * math.cos(angle), 1), round(200 + 150 * math.sin(angle), 1))
        for angle in (2.2 - math.tau * i / vertices for i in range(vertices))
    ]
    places = dict(zip(names, oval, strict=True))
    while True:
        homes = dict(zip(chance.sample(names, vertices), _scatter(vertices, chance), strict=True))
        edges = _short_edges(homes)
        graph: Graph = nx.MultiGraph()
        graph.add_nodes_from((name, {"pos": places[name], "home": homes[name]}) for name in names)
        graph.add_edges_from(edge[:2] for edge in edges)
        tangled = flaws(Drawing(places, {e: (places[e[0]], places[e[1]]) for e in edges}))
        if nx.is_biconnected(graph) and len(tangled) >= vertices - 3:
            return graph


def is_simple(graph: Graph) -> bool:
    """Whether it has neither loops nor parallel edges."""
    return len({frozenset((u, v)) for u, v in graph.edges() if u != v}) == graph.number_of_edges()


def placed_as(graph: Graph, saved: Any) -> Graph:
    """The graph, with its vertices where a saved drawing has them. No edge can go missing."""
    placed = graph.copy()
    if saved is not None:
        drawn = from_data(saved, graph)
        for vertex in graph:
            placed.nodes[vertex]["pos"] = drawn.nodes[vertex]["pos"]
    return placed


def _scatter(count: int, chance: random.Random) -> list[Point]:
    """Each point is the loneliest of a few tries."""
    points: list[Point] = []
    for _point in range(count):
        tries = [(chance.randint(40, 680), chance.randint(40, 360)) for _try in range(12)]
        points.append(max(tries, key=lambda a: min((math.dist(a, b) for b in points), default=0)))
    return points


def _short_edges(points: dict[Vertex, Point]) -> list[Edge]:
    """Join near pairs first, wherever there is room, until the vertices average degree 4."""
    lines: dict[Edge, Curve] = {}
    pairs = sorted(combinations(points, 2), key=lambda p: math.dist(points[p[0]], points[p[1]]))
    for u, v in pairs:
        more = {**lines, (u, v, 0): (points[u], points[v])}
        if not flaws(Drawing(points, more, _ROOM)):
            lines = more
        if len(lines) == 2 * len(points):
            break
    return list(lines)
