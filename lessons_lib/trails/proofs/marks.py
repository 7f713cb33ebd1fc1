"""What the proofs about trails paint over a graph: pieces, beads on edge ends and numbers."""

import math
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import combinations

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point, along, length
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.language import _
from lessons_lib.core.pictures.figure import Figure, Items, require_drawable
from lessons_lib.core.pictures.palette import Colour, series
from lessons_lib.core.pictures.proving import MOST_IN_A_PROOF, Question, asking
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Scene, Step


def figure_for(graph: Graph) -> Figure:
    require_drawable(graph, MOST_IN_A_PROOF)
    if graph.is_directed():
        raise InputError(_("This proof is about graphs without arrows."))
    return Figure(graph)


def odd_ones(graph: Graph) -> list[Vertex]:
    return [vertex for vertex, degree in graph.degree if degree % 2]


def pieces_with_edges(graph: Graph) -> list[set[Vertex]]:
    pieces = nx.connected_components(graph)
    return [piece for piece in pieces if any(graph.degree[vertex] for vertex in piece)]


def in_pieces(figure: Figure, scene: Scene) -> Scene:
    """Each piece in its own colour, with its number on every edge."""
    items: Items = {}
    for index, piece in enumerate(pieces_with_edges(figure.graph)):
        for edge in figure.edges:
            if edge[0] in piece:
                items |= figure.edge(edge, series(index), bold=True, tag=str(index + 1))
    return scene.changed(items)


def end_place(figure: Figure, edge: Edge, side: int) -> Point:
    """Where to mark the end of the edge at `edge[side]`: further out where ends are crowded."""
    return _from_end(figure, edge, side, _end_distance(figure, edge[side]))


@lru_cache(maxsize=64)
def _end_distance(figure: Figure, vertex: Vertex) -> float:
    ends = [(edge, side) for edge in figure.edges for side in (0, 1) if edge[side] == vertex]
    for distance in (figure.radius * quarters / 4 for quarters in range(7, 17)):
        marks = [_from_end(figure, *end, distance) for end in ends]
        if all(math.dist(p, q) > 5 * figure.pen for p, q in combinations(marks, 2)):
            break
    return distance


def _from_end(figure: Figure, edge: Edge, side: int, distance: float) -> Point:
    line = figure.line(edge)[::-1] if side else figure.line(edge)
    return along(line, min(distance, 0.38 * length(line)))


def end_mark(figure: Figure, edge: Edge, side: int, colour: Colour) -> Items:
    """A bead on one end of an edge."""
    bead = Disc(end_place(figure, edge, side), 1.7 * figure.pen, colour, "paper", 2)
    return {f"{figure.edge_ids[edge]}-end{side}": Item(Layer.MARKS, (bead,))}


def numbered(figure: Figure, moves: Sequence[Edge], colour: Colour) -> Items:
    items: Items = {}
    for number, move in enumerate(moves, 1):
        items |= figure.walked(move, number, colour, grows=False)
    return items


def asking_vertex(
    step: Step, prompt: str, figure: Figure, right: Collection[Vertex], wrong: str = ""
) -> Question:
    items = {str(vertex): name for vertex, name in figure.vertex_ids.items()}
    return asking(
        step, prompt, {str(vertex): vertex for vertex in figure.graph}, right, wrong, items
    )
