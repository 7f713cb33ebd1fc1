"""Drawings that the tests of faces share."""

import functools
import random

import networkx as nx

import lessons_lib as ll
from lessons_lib.core.graphs import drawing


def drawn(edges, straight=False, **places):
    """A graph in the units of a sketch's page. Each edge is two letters."""
    graph = nx.MultiGraph(straight=straight)
    graph.add_nodes_from((name, {"pos": pos}) for name, pos in places.items())
    graph.add_edges_from(tuple(edge) for edge in edges.split())
    return graph


@functools.cache
def doodle(seed):
    """A random flawless drawing, with loops, parallel edges and pieces."""
    chance, graph = random.Random(seed), nx.MultiGraph()
    for turn in range(34):
        if turn < 5 or turn > 30:
            pos = chance.randint(30, 690), chance.randint(30, 370)
            more = drawing.with_vertex(graph, pos)[0]
        else:
            more = drawing.with_edge(graph, *chance.choices(list(graph), k=2))
        if not ll.planar.crossings(more):
            graph = more
    return nx.freeze(graph)


def drag(widget, vertex, pos):
    """Drag a vertex to this `pos`, as the browser reports it."""
    x, y = widget.graph.nodes[vertex]["pos"]
    widget.act("drag", path=[(x, 400 - y), (pos[0], 400 - pos[1])], reach=0)
