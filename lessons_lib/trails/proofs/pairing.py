"""A trail through every edge pairs up the ends at each vertex, but for its start and finish."""

import math
from collections.abc import Generator
from itertools import pairwise
from typing import Any, TypeAlias

from lessons_lib.core.geometry import Point, bearing, towards
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.palette import series
from lessons_lib.core.pictures.proving import Routine
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Line, Scene, Step, Text
from lessons_lib.trails.euler import euler_trail
from lessons_lib.trails.proofs.marks import (
    asking_vertex,
    end_mark,
    end_place,
    figure_for,
    in_pieces,
    pieces_with_edges,
)
from lessons_lib.trails.verdict import verdict

_End: TypeAlias = tuple[Edge, int]


def pair_ends(graph: Graph) -> Generator[Step, Any, None]:
    """Why a trail through every edge allows at most two odd vertices."""
    figure = figure_for(graph)
    scene = figure.scene()
    if not figure.edges:
        yield Step(scene, _("There are no edges yet: draw some, and the proof will run on them."))
        return
    yield Step(scene, _("Suppose that some trail uses every edge exactly once."))
    step = Step(
        scene,
        _(
            "Each time it passes through a vertex, it pairs the end it arrives by with the end it "
            "leaves by."
        ),
    )
    paired = _ends_in_pairs(figure)
    if spare := [vertex for vertex, ends in paired.items() if len(ends) % 2]:
        prompt = _("Tap a vertex where one end must be left with no partner.")
        wrong = _("Count the ends there: they can all be paired.")
    else:
        prompt, wrong = _("Tap a vertex with edges, to pair its ends."), ""
    first = yield asking_vertex(step, prompt, figure, spare or list(paired), wrong)
    for place, (vertex, ends) in enumerate(sorted(paired.items(), key=lambda p: p[0] != first)):
        scene = scene.changed(_paired(figure, vertex, ends))
        if len(ends) % 2:
            sentence = ngettext(
                "{vertex} has {count} end, with none to pair it with, so the trail must start or "
                "finish there.",
                "Pair up the {count} ends at {vertex} in any way, and one is left over (marked ?). "
                "So the trail must start or finish there.",
                len(ends),
            )
        else:
            sentence = _("The {count} ends at {vertex} can all be paired, with none left over.")
        yield (Routine if place else Step)(scene, sentence.format(vertex=vertex, count=len(ends)))
    yield _conclusion(figure, scene, spare)


def _conclusion(figure: Figure, scene: Scene, odd: list[Vertex]) -> Step:
    if len(odd) > 2:
        sentence = _(
            "A trail has one start and one finish, too few for {odd}, so no trail uses every edge."
        )
        return Step(scene, sentence.format(odd=listing(odd)), "wrong")
    if len(pieces_with_edges(figure.graph)) > 1:
        sentence = _(
            "Pairing finds nothing wrong, yet no trail uses every edge, because the edges lie "
            "in separate pieces."
        )
        return Step(in_pieces(figure, scene), sentence, "wrong")
    if odd:
        sentence = _(
            "So a trail through every edge must start at one of {odd} and finish at the other."
        )
        return Step(scene, sentence.format(odd=listing(odd)), "right")
    sentence = _(
        "No vertex is odd, so the trail's very first end can only be paired with its very last: "
        "it must finish where it starts."
    )
    return Step(scene, sentence, "right")


def _ends_in_pairs(figure: Figure) -> dict[Vertex, list[_End]]:
    """At each vertex its ends, partners side by side: as a real trail pairs them, if one exists."""
    ends: dict[Vertex, list[_End]] = {v: [] for v, degree in figure.graph.degree if degree}
    if verdict(figure.graph).kind == "none":
        for edge in figure.edges:
            for side in (0, 1):
                ends[edge[side]].append((edge, side))

        def angle(end: _End) -> float:
            return round(bearing(figure.points[end[0][end[1]]], end_place(figure, *end)), 6)

        return {vertex: sorted(around, key=angle) for vertex, around in ends.items()}
    in_order: list[_End] = []
    for move in euler_trail(figure.graph).edges:
        edge = figure.named(move)
        in_order += [(edge, 0), (edge, 1)] if edge == move else [(edge, 1), (edge, 0)]
    for edge, side in [*in_order[1:], in_order[0]]:
        ends[edge[side]].append((edge, side))
    return ends


def _paired(figure: Figure, vertex: Vertex, ends: list[_End]) -> Items:
    """Partners get one colour and a link; an end left over gets a question mark."""
    centre, name = figure.points[vertex], figure.vertex_ids[vertex]
    items = figure.with_degree(vertex)
    for index, pair in enumerate(list(pairwise(ends))[::2]):
        colour = series((0, 2, 3, 4)[index % 4])
        first, second = (end_place(figure, *end) for end in pair)
        link = _round_the_vertex(centre, first, second)
        items[f"{name}-pair{index}"] = Item(Layer.MARKS, (Line(link, colour, 3.5, grows=True),))
        items |= end_mark(figure, *pair[0], colour) | end_mark(figure, *pair[1], colour)
    if len(ends) % 2:
        at = end_place(figure, *ends[-1])
        spare = Disc(at, 12, "orange", "paper", 2), Text(at, "?", 17, "paper")
        items[f"{name}-spare"] = Item(Layer.LABELS, spare)
    return items


def _round_the_vertex(centre: Point, first: Point, second: Point) -> tuple[Point, ...]:
    """The shorter arc from one bead to the other, bowed outward so that arcs seldom overlap."""
    start = bearing(centre, first)
    sweep = (bearing(centre, second) - start + math.pi + 1e-6) % math.tau - math.pi
    near, far = math.dist(centre, first), math.dist(centre, second)
    shares = [i / 14 for i in range(15)]
    return tuple(
        towards(centre, start + sweep * t, near + (far - near) * t + 11 * abs(sweep) * t * (1 - t))
        for t in shares
    )
