"""The degree sum is twice the number of edges, so the odd vertices come in pairs."""

from collections import Counter
from collections.abc import Generator, Iterator
from typing import Any

from lessons_lib.core.graphs.edges import Graph, Vertex
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.figure import Items
from lessons_lib.core.pictures.proving import Routine, asking_number, room_for_tally, tally
from lessons_lib.core.pictures.scene import Step
from lessons_lib.trails.proofs.marks import (
    asking_vertex,
    end_mark,
    figure_for,
    odd_ones,
)


def count_ends(graph: Graph) -> Generator[Step, Any, None]:
    """Count the edge ends twice: edge by edge, and then vertex by vertex."""
    figure = figure_for(graph)
    scene = figure.scene()
    if not figure.edges:
        yield Step(scene, _("With no edges, the degree sum is 0 = 2 × 0: draw some to see more."))
        return
    yield Step(scene, _("We will count the edge ends in two ways, first edge by edge."))
    ends_at, corner = Counter[Vertex](), room_for_tally(figure)
    for count, edge in enumerate(figure.edges, 1):
        u, v, _key = edge
        ends_at.update((u, v))
        by_edges = _("by edges: {ends}").format(ends=2 * count)
        marks = end_mark(figure, edge, 0, "blue") | end_mark(figure, edge, 1, "blue")
        scene = scene.changed(marks | tally(by_edges, at=corner))
        sentence = (
            _("This loop has two ends, both at {u}, which makes {ends} so far.")
            if u == v
            else _("This edge has two ends, one at {u} and one at {v}, which makes {ends} so far.")
        )
        lit = scene.changed(figure.edge(edge, "blue", bold=True))
        step = Step(lit, sentence.format(u=u, v=v, ends=2 * count))
        if count == 1 < len(figure.edges):
            prompt = _("This graph has {edges} edges. How many ends will that make in all?")
            edges, wrong = len(figure.edges), _("Every edge brings the same number of ends.")
            others = edges, len(graph), 2 * len(graph), edges + 2
            yield asking_number(step, prompt.format(edges=edges), 2 * edges, others, wrong)
        else:
            yield Routine(*step)
    edges = len(figure.edges)
    sentence = _("Every edge gave two ends, so there are 2 × {edges} = {ends} ends in all.")
    step = Step(scene, sentence.format(edges=edges, ends=2 * edges))
    prompt = _("Now count the same ends by vertices. Tap the vertex to begin with.")
    first = yield asking_vertex(step, prompt, figure, list(graph))
    total = 0
    for place, vertex in enumerate(sorted(graph, key=lambda vertex: vertex != first)):
        total += ends_at[vertex]
        counted: Items = figure.vertex(vertex, "green-wash", "green", badge=str(ends_at[vertex]))
        for edge in figure.edges:
            for side in (0, 1):
                if edge[side] == vertex:
                    counted |= end_mark(figure, edge, side, "green")
        scene = scene.changed(
            counted | tally(by_edges, _("by vertices: {ends}").format(ends=total), at=corner)
        )
        sentence = _(
            "Counting by vertices, the number of ends at {vertex} is its degree, {degree}, "
            "which makes {total} so far."
        )
        yield (Routine if place else Step)(
            scene, sentence.format(vertex=vertex, degree=ends_at[vertex], total=total)
        )
    sentence = _(
        "Both ways counted every end exactly once, so the degree sum is twice the number of "
        "edges: {total} = 2 × {edges}."
    )
    yield Step(scene, sentence.format(total=total, edges=edges), "right")


def odd_vertices(graph: Graph) -> Iterator[Step]:
    """Split the even degree sum between the even and the odd vertices."""
    figure = figure_for(graph)
    scene, odd = figure.scene(degrees=True), odd_ones(graph)
    total, odd_total = 2 * len(figure.edges), sum(graph.degree[vertex] for vertex in odd)
    sentence = _("The degree sum is twice the number of edges, so it is even: here it is {total}.")
    yield Step(scene, sentence.format(total=total))
    for vertex in graph:
        if vertex not in odd:
            scene = scene.changed(figure.vertex(vertex, "paper", "faint"))
    sentence = _("Set aside the even vertices, whose degrees add up to an even number, {even}.")
    yield Step(scene, sentence.format(even=total - odd_total))
    sentence = _(
        "Even minus even is even, so the odd degrees have an even sum too: "
        "{total} − {even} = {odd}."
    )
    yield Step(scene, sentence.format(total=total, even=total - odd_total, odd=odd_total))
    running = 0
    for vertex in odd:
        running += graph.degree[vertex]
        sentence = (
            _("Adding the odd degree of {vertex} flips the running total to odd: {running}.")
            if running % 2
            else _("Adding the odd degree of {vertex} flips it back to even: {running}.")
        )
        scene = scene.changed({f"{figure.vertex_ids[vertex]}-ring": figure.ring(vertex, "orange")})
        yield Step(scene, sentence.format(vertex=vertex, running=running))
    sentence = (
        _(
            "The total has to end up even, so the number of flips is even: the {count} odd "
            "vertices are {odd}."
        )
        if odd
        else _("There are 0 odd vertices here, and 0 is an even number too.")
    )
    yield Step(scene, sentence.format(count=len(odd), odd=listing(odd)), "right")
