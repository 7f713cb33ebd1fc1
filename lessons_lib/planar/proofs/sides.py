"""Faces share out the sides of the edges, so a graph with too many edges cannot be planar."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import networkx as nx

from lessons_lib.core.geometry import bearing, between, length, portion, towards
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.figure import FRAME, Figure, Items, require_drawable
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.proving import MOST_IN_A_PROOF
from lessons_lib.core.pictures.scene import Area, Item, Layer, Line, Shape, Step, Text
from lessons_lib.planar.boundaries import Side
from lessons_lib.planar.tangles import is_simple
from lessons_lib.planar.ui.faces import (
    COUNT_LETTERS,
    figure_of,
    flawless,
    with_footer,
)

_PAINTS: tuple[Colour, Colour] = ("orange", "green")  # For this face, and for those before it.
_LEFT = (380, FRAME[1])  # The graph's share of the picture. The faces that it needs get the rest.


def count_sides(graph: Graph) -> Iterator[Step]:
    """Count the sides of the edges face by face, and get twice the number of edges."""
    figure = figure_of(graph)
    survey = flawless(figure)
    scene = figure.scene().changed(survey.shading())
    sentence = _("An edge has two sides, like a fence. We will paint them all, face by face.")
    yield Step(with_footer(scene), sentence)
    total = 0
    for number, face in enumerate(survey.faces, 1):
        sides = [side for boundary in face.boundaries for side in boundary.sides]
        total += len(sides)
        footer = _("sides painted: {total}").format(total=total)
        sentence = ngettext(
            "Walk round face {number}: it has {count} side.",
            "Walk round face {number}: it has {count} sides.",
            len(sides),
        )
        if len({edge for edge, _end in sides}) < len(sides):
            sentence = ngettext(
                "Face {number} has {count} side. An edge with it on both sides counts twice.",
                "Face {number} has {count} sides. An edge with it on both sides counts twice.",
                len(sides),
            )
        fresh, dry = (
            {f"sides{number}": Item(Layer.GLOW, tuple(_paint(figure, s, colour) for s in sides))}
            for colour in _PAINTS
        )
        lit = with_footer(scene.changed(fresh), footer)
        yield Step(lit, sentence.format(number=number, count=len(sides)))
        scene = scene.changed(dry)
    sentence = _(
        "Each side of each edge was painted once, so the sides of all the faces add up to twice "
        "the number of edges: {total} = 2 × {edges}."
    )
    sentence = sentence.format(total=total, edges=len(figure.edges))
    yield Step(with_footer(scene, footer), sentence, "right")


def edge_bound(graph: Graph) -> Iterator[Step]:
    """Suppose that the graph is planar, and see whether its edges have sides enough for its faces.

    The graph must be connected, with at least 3 vertices and no loops or parallel edges; if not,
    the proof says where it stops. It can show that a graph is not planar, but never that it is.
    """
    require_drawable(graph, MOST_IN_A_PROOF)
    figure = Figure(graph, _LEFT, names=COUNT_LETTERS.isdisjoint(graph))
    scene = replace(figure.scene(), width=FRAME[0])
    v, e, plain = len(graph), graph.number_of_edges(), graph.to_undirected()
    sentence = _(
        "Suppose that this graph could be drawn without crossings, with any curves at all."
    )
    yield Step(with_footer(scene, f"V = {v}, E = {e}"), sentence)
    if obstacle := _obstacle(graph):
        yield Step(with_footer(scene), obstacle, "wrong")
        return
    f = 2 - v + e
    least = 3 if any(set(plain[a]) & set(plain[b]) for a, b in plain.edges()) else 4
    sentence = _("It is connected, so that drawing would have V − E + F = 2. That makes F = {f}.")
    shown = scene.changed(_wanted(f, least, None))
    yield Step(with_footer(shown, f"{v} − {e} + {f} = 2"), sentence.format(f=f))
    sentence = _(
        "In a connected drawing with 3 or more vertices, only a loop or parallel edges can make a "
        "face of under 3 sides. There are none, so every face would have at least 3."
    )
    yield Step(with_footer(scene.changed(_wanted(f, 3, 0))), sentence)
    shown = scene.changed(_wanted(f, least, 0))
    if least == 4:
        sentence = _(
            "A face with 3 sides would be a triangle, and this graph has none. "
            "So every face would have at least 4 sides."
        )
        yield Step(with_footer(shown), sentence)
    needed = _("sides needed: {f} × {least} = {count}").format(f=f, least=least, count=f * least)
    sentence = _("Between them, the faces would need at least {count} sides.")
    yield Step(with_footer(shown, needed), sentence.format(count=f * least))
    for edge in figure.edges:
        scene = scene.changed(figure.edge(edge, "blue"))
    both = _("sides needed: {needed}; sides to give: {count}").format(needed=f * least, count=2 * e)
    shown = with_footer(scene.changed(_wanted(f, least, 2 * e)), both)
    sentence = _("Each edge has two sides, so there are exactly 2 × {edges} = {count} to give out.")
    yield Step(shown, sentence.format(edges=e, count=2 * e))
    if f * least > 2 * e:
        sentence = _(
            "{count} sides cannot do the work of {needed}. So there is no such drawing: "
            "this graph is not planar."
        )
        yield Step(shown, sentence.format(count=2 * e, needed=f * least), "right")
    else:
        sentence = _(
            "There are sides enough, so this argument finds nothing wrong. "
            "That does not prove that the graph is planar."
        )
        yield Step(shown, sentence)


def _obstacle(graph: Graph) -> str:
    if len(graph) < 3:
        return _("The proof stops here: with under 3 vertices, a face can have under 3 sides.")
    if not nx.is_connected(graph.to_undirected()):
        return _("The proof stops here: V − E + F = 2 needs a connected graph. Try each piece.")
    if not is_simple(graph):
        return _("The proof stops here: a loop or parallel edges can make a face of under 3 sides.")
    return ""


def _paint(figure: Figure, side: Side, colour: Colour) -> Line:
    """A stripe beside the middle of an edge, in the face that this side looks on to."""
    edge, end = side
    line = figure.lines[edge][::-1] if end else figure.lines[edge]
    line = portion(line, 0.3 * length(line), 0.7 * length(line))
    stripe = (
        towards(point, bearing(a, b) + math.pi / 2, 8)
        for a, b in pairwise(line)
        if math.dist(a, b) > 0.01
        for point in (a, b)
    )
    return Line(tuple(stripe), colour, 6)


def _wanted(faces: int, least: int, given: int | None) -> Items:
    """The faces as numbered blanks; or as polygons, with the first `given` sides filled in."""
    columns = math.ceil(math.sqrt(faces))
    cell = min(120, (FRAME[0] - _LEFT[0] - 10) / columns)
    top = (FRAME[1] - cell * math.ceil(faces / columns)) / 2
    shapes: list[Shape] = []
    for index in range(faces):
        row, column = divmod(index, columns)
        centre = _LEFT[0] + cell * (column + 0.5), top + cell * (row + 0.5)
        count = 24 if given is None else least
        angles = (math.pi / 2 + math.tau * (i + 0.5) / count for i in range(count))
        corners = [towards(centre, a, (0.36 if given is None else 0.5) * cell) for a in angles]
        shapes.append(Area((tuple(corners),), "orange-wash"))
        shapes.append(Text(centre, str(index + 1), 0.26 * cell))
        for side, (a, b) in enumerate(
            pairwise([*corners, corners[0]]) if given is not None else ()
        ):
            stick = between(a, b, 0.08), between(a, b, 0.92)
            if given and index * least + side < given:
                shapes.append(Line(stick, "blue", cell / 16))
            else:
                shapes.append(Line(stick, "red" if given else "soft", cell / 32, dashed=True))
                if given:
                    shapes.append(Text(between(a, b, 0.5), "?", 0.28 * cell, "red", halo=True))
    return {"wanted": Item(Layer.GROUND, tuple(shapes))}
