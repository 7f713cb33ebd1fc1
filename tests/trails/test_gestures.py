from itertools import pairwise

import pytest

import lessons_lib as ll
from lessons_lib.core.geometry import resample
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.trails.ui.gestures import edge_dragged
from lessons_lib.trails.walk import Walk

POINTS = {"A": (100, 200), "B": (300, 200), "C": (500, 200)}
ARCH = ((100, 200), (130, 40), (270, 40), (300, 200))


def dragged(graph, path, points=POINTS, lines=None):
    walk = Walk(graph)
    walk.restart("A")
    return edge_dragged(Figure(graph, points=points, lines=lines), walk, path, 22)


def test_a_bent_edge_is_taken_by_following_it_or_by_going_straight():
    graph, lines = ll.graph("A-B, B-C"), {("A", "B", 0): ARCH}
    assert dragged(graph, ARCH, lines=lines) == ("A", "B", 0)
    assert dragged(graph, [POINTS["A"], POINTS["B"]], lines=lines) == ("A", "B", 0)
    assert dragged(graph, [(x, 400 - y) for x, y in ARCH], lines=lines) is None


@pytest.mark.parametrize("count", range(2, 9))
def test_straight_drags_use_up_a_bundle_of_parallel_edges(count):
    graph = ll.graph(", ".join(["A-B"] * count + ["B-C-D-E-F-G-H"]))
    for place, vertex in enumerate(graph):
        graph.nodes[vertex]["pos"] = (place, 0)
    tracer, points = ll.trace(graph), Figure(graph).points
    for u, v in pairwise(("AB" * count)[: count + 1]):
        tracer.act("drag", path=resample([points[u], points[v]], 9), reach=22, began=True)
    assert len(tracer.trail.edges) == count


def test_brushing_a_vertex_on_the_way_to_another_takes_no_edge():
    graph, points = ll.graph("A-B, A-C"), POINTS | {"B": (300, 226)}
    lines = {("A", v, 0): (points["A"], points[v]) for v in "BC"}
    assert dragged(graph, [points["A"], (295, 200)], points, lines) is None
    assert dragged(graph, [points["A"], (275, 223)], points, lines) == ("A", "B", 0)
    assert dragged(graph, [points["A"], points["C"]], points, lines) == ("A", "C", 0)
