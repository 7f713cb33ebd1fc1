"""The rules behind the tracer, driven as the browser drives it."""

import pytest

import lessons_lib as ll
from lessons_lib.core.geometry import middle
from lessons_lib.core.pictures.figure import Figure


def walk(tracer, graph, route):
    points = Figure(graph).points
    for vertex in route:
        tracer.act("tap", at=points[vertex], reach=20)
    return tracer.view["message"]


@pytest.mark.parametrize(
    ("name", "route", "lesson"),
    [
        ("house", "123142", "Move 5, from 4 to 2, used up the last way back"),
        ("house", "5312432", "one of those two must be the start, not 5"),
        ("bow_tie", "ABCA", "Move 3, from C to A"),
        ("hui", "ABCDA", "No start can work here."),
        ("house", "125", "No unused edge leads from 2 to 5."),
    ],
)
def test_a_dead_end_is_traced_to_its_cause(name, route, lesson):
    graph = getattr(ll.gallery, name)()
    assert lesson in walk(ll.trace(graph), graph, route)


def test_a_triangle_and_a_stray_dot_take_one_stroke():
    graph = ll.graph("A-B, B-C, C-A")
    graph.add_node("D")
    assert walk(ll.trace(graph), graph, "ABCA").startswith("You did it")


def test_a_tracer_follows_a_sketch_that_is_cleared():
    pad = ll.sketch(ll.gallery.house())
    tracer = ll.trace(pad)
    pad.act("clear")
    assert tracer.view["message"] == "There are no edges to walk yet."


def test_a_tap_beside_a_bridge_takes_that_bridge_and_not_its_twin():
    graph = ll.gallery.konigsberg()
    for key in (0, 1):
        tracer = ll.trace(graph)
        walk(tracer, graph, "A")
        x, y = middle(Figure(graph).lines["A", "B", key])
        tracer.act("tap", at=(x + 10, y), reach=22)
        assert tracer.trail.edges == [("A", "B", key)]


def test_a_drag_takes_the_loop_or_parallel_edge_that_it_follows():
    graph = ll.graph("A-B, A-B, B-B, B-B")
    figure, tracer = Figure(graph), ll.trace(graph)
    route = [("A", "B", 1), ("B", "B", 1), ("B", "B", 0), ("B", "A", 0)]
    for index, edge in enumerate(route):
        tracer.act("drag", path=figure.line(edge), reach=22, began=index == 0)
    assert tracer.trail.edges == route


def test_a_solved_figure_stays_solved():
    figures = {"Tie": ll.gallery.bow_tie(), "House": ll.gallery.house()}
    tracer, later = ll.trace(figures), ll.trace(figures)
    walk(tracer, figures["Tie"], "ABCDECA")
    tracer.act("restart")
    tracer.act("page", value=1)
    later.load(tracer.dump())
    assert [tab["label"] for tab in later.view["above"][0]] == ["Tie ✓", "House"]


@pytest.mark.parametrize(
    ("explain", "told", "offered"),
    [(True, True, False), (False, False, True), (None, False, False)],
)
def test_a_dead_end_is_explained_at_once_on_request_or_never(explain, told, offered):
    widget = ll.trace(ll.graph("A-B, B-C"), explain=explain)
    widget.load({"pages": [{"start": 1, "edges": [0]}], "open": 0})
    assert "stuck" in widget.view["message"]
    assert ("The trouble is the start" in widget.view["message"]) == told
    assert ("Why am I stuck?" in str(widget.view["above"])) == offered
