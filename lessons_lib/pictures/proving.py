"""What a proof paints over a graph: pieces, beads on edge ends, numbers and totals."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

import networkx as nx

from lessons_lib.errors import InputError
from lessons_lib.graphs.edges import Edge, Graph, Vertex
from lessons_lib.language import _
from lessons_lib.pictures.figure import Figure, Items, require_drawable
from lessons_lib.pictures.palette import Colour, series
from lessons_lib.pictures.scene import Disc, Item, Layer, Scene, Step, Text

MOST_IN_A_PROOF = 200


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


def end_mark(figure: Figure, edge: Edge, side: int, colour: Colour) -> Items:
    """A bead on one end of an edge."""
    bead = Disc(figure.end(edge, side), 1.7 * figure.pen, colour, "paper", 2)
    return {f"{figure.edge_ids[edge]}-end{side}": Item(Layer.MARKS, (bead,))}


def numbered(figure: Figure, moves: Sequence[Edge], colour: Colour) -> Items:
    items: Items = {}
    for number, move in enumerate(moves, 1):
        items |= figure.walked(move, number, colour, grows=False)
    return items


def tally(*lines: str) -> Items:
    """Running totals, in the top left corner."""
    shapes = (
        Text((12, 20 + 26 * i), line, 20, anchor="start", halo=True) for i, line in enumerate(lines)
    )
    return {"tally": Item(Layer.LABELS, tuple(shapes))}


class Routine(Step):
    """A step like the one before it. A stepper that asks passes over it."""


class Question(Step):
    """A step at which a stepper may stop and ask. The `yield` then gives what was chosen.

    It gives None if nobody was asked, and the proof chooses for itself.
    """

    prompt: str
    choices: Mapping[str, Any]  # By the words on their buttons.
    right: Collection[Any]
    wrong: str  # The reply to any other choice.
    items: Mapping[str, str]  # For a choice that can be tapped, the id of its item.


def asking(
    step: Step,
    prompt: str,
    choices: Mapping[str, Any],
    right: Collection[Any],
    wrong: str = "",
    items: Mapping[str, str] | None = None,
) -> Question:
    question = Question(*step)
    question.prompt, question.choices, question.right = prompt, choices, right
    question.wrong, question.items = wrong, items or {}
    return question


def asking_vertex(
    step: Step, prompt: str, figure: Figure, right: Collection[Vertex], wrong: str = ""
) -> Question:
    items = {str(vertex): name for vertex, name in figure.vertex_ids.items()}
    return asking(
        step, prompt, {str(vertex): vertex for vertex in figure.graph}, right, wrong, items
    )


def asking_number(
    step: Step, prompt: str, right: int, others: Iterable[int], wrong: str
) -> Question:
    return asking(
        step, prompt, {str(n): n for n in sorted({right, *others}) if n >= 0}, [right], wrong
    )
