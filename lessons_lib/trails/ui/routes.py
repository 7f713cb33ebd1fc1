"""Pictures of a graph: still, or with trails being walked over it."""

import itertools
from collections.abc import Iterable, Iterator, Sequence

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Edge, Graph
from lessons_lib.core.graphs.labels import as_shown, labels_of
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.palette import series
from lessons_lib.core.pictures.picture import Picture
from lessons_lib.core.pictures.scene import Scene, Step
from lessons_lib.trails.euler import Trail, no_such_vertex, renamed


def draw(graph: Graph, *, degrees: bool = False, trails: Iterable[Trail] = ()) -> Picture:
    """A picture of any graph, with its loops and parallel edges drawn apart.

    A vertex goes at its attribute `pos` (y upward) if it has one, and an edge shows its `label`
    or `weight`. With `degrees`, each degree is written in and odd vertices are square. The
    edges of `trails` are numbered in walking order, and each trail has its own colour.

    Raises InputError for more than 2,000 edges or vertices.

    >>> from lessons_lib import gallery
    >>> draw(gallery.bow_tie())
    <Picture: A graph with 5 vertices and 6 edges: A–B, A–C, B–C, C–D, C–E and D–E.>
    """
    figure, labels = Figure(as_shown(graph)), labels_of(graph)
    listed = list(trails) if isinstance(trails, Iterable) else None
    if listed is None or not all(isinstance(trail, Trail) for trail in listed):
        raise InputError(
            _(
                "trails= needs a list of trails. Put a single one in square brackets: "
                "trails=[ll.euler_trail(graph)]."
            )
        )
    shown = [renamed(trail, labels) for trail in listed]
    return Picture(with_trails(figure, figure.scene(degrees=degrees), shown))


def with_trails(figure: Figure, scene: Scene, trails: Sequence[Trail]) -> Scene:
    items: Items = {}
    for stroke, _edge, walked in _moves(figure, trails, grows=False):
        items |= walked | _start(figure, trails, stroke)
    return scene.changed(items)


def trail_steps(figure: Figure, trails: Sequence[Trail], opening: str) -> Iterator[Step]:
    """Walk the trails one edge at a time."""
    scene, pen_down = figure.scene(), -1
    yield Step(scene, opening)
    total = sum(len(trail.edges) for trail in trails)
    for done, (stroke, edge, walked) in enumerate(_moves(figure, trails, grows=True), 1):
        if stroke != pen_down:
            pen_down, scene = stroke, scene.changed(_start(figure, trails, stroke))
            sentence = (
                _("Lift the pen, and start stroke {number} at {vertex}.")
                if stroke
                else _("Start at {vertex}.")
            )
            yield Step(scene, sentence.format(number=stroke + 1, vertex=edge[0]))
        scene = scene.changed(walked)
        left = total - done
        sentence = (
            ngettext(
                "Go from {u} to {v}, with {left} edge still to go.",
                "Go from {u} to {v}, with {left} edges still to go.",
                left,
            )
            if left
            else _("Go from {u} to {v}, and that is the end.")
        )
        here = figure.vertex(edge[1], series(stroke), series(stroke))
        sentence = sentence.format(u=edge[0], v=edge[1], left=left)
        yield Step(scene.changed(here), sentence, "plain" if left else "right")


def _moves(
    figure: Figure, trails: Sequence[Trail], *, grows: bool
) -> Iterator[tuple[int, Edge, Items]]:
    """(stroke, edge, its painting) for each move. An edge walked twice shows both numbers."""
    numbers: dict[Edge, str] = {}
    count = itertools.count(1)  # On through every stroke: 2.10 would read as a decimal.
    for stroke, trail in enumerate(trails):
        for edge in trail.edges:
            name = figure.named(edge)
            if name not in figure.lines:
                if strangers := [v for v in edge[:2] if v not in figure.graph]:
                    raise InputError(no_such_vertex(strangers[0], figure.graph))
                message = _("The trail goes from {u} to {v}, but the graph has no such edge.")
                raise InputError(message.format(u=edge[0], v=edge[1]))
            number = str(next(count))
            numbers[name] = f"{numbers[name]}, {number}" if name in numbers else number
            yield stroke, edge, figure.walked(edge, numbers[name], series(stroke), grows=grows)


def _start(figure: Figure, trails: Sequence[Trail], stroke: int) -> Items:
    return {f"start{stroke}": figure.ring(trails[stroke].vertices[0], series(stroke))}
