"""The proofs end with the truth on any drawing, and say where they stop."""

import math
import re
from itertools import combinations

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lessons_lib as ll
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.pictures.scene import Line, Text
from lessons_lib.trails.proofs.marks import end_place

PROOFS = [
    getattr(ll.proofs, name)
    for name in ll.proofs.__all__
    if name not in ("count_lives", "copy_moves")
]
vertex = st.sampled_from("ABCDEF")
drawings = st.lists(st.tuples(vertex, vertex), min_size=1, max_size=9).map(nx.MultiGraph)
quick = settings(derandomize=True, max_examples=120, deadline=None)


def last_step(proof, graph):
    graph.add_node("stray")
    steps = list(proof(nx.freeze(graph)))
    assert len({(step.scene.width, step.scene.height) for step in steps}) == 1
    assert not any(re.search(r"\{\w+\}", step.sentence) for step in steps)
    return steps[-1]


def odd(graph):
    return [vertex for vertex, degree in graph.degree if degree % 2]


def strokes_shown(scene, graph):
    """Read numbered trails back from the picture, and check that each runs on unbroken."""
    lines = {}
    for name in Figure(graph).edge_ids.values():
        (line,) = (shape for shape in scene.items[name].shapes if isinstance(shape, Line))
        (tag,) = (shape for shape in scene.items[f"{name}-tag"].shapes if isinstance(shape, Text))
        lines[int(tag.text)] = line
    assert sorted(lines) == list(range(1, graph.number_of_edges() + 1))
    strokes = 1
    for number in range(1, len(lines)):
        if lines[number].colour == lines[number + 1].colour:
            assert lines[number].points[-1] == pytest.approx(lines[number + 1].points[0])
        else:
            strokes += 1
    return strokes


@quick
@given(drawings)
def test_both_counts_of_the_ends_agree(graph):
    edges = graph.number_of_edges()
    assert last_step(ll.proofs.count_ends, graph.copy()).sentence.endswith(
        f"{2 * edges} = 2 × {edges}."
    )
    assert f" {len(odd(graph))} odd vertices" in last_step(ll.proofs.odd_vertices, graph).sentence


@quick
@given(drawings)
def test_both_halves_of_eulers_theorem_agree_with_networkx(graph):
    possible = nx.has_eulerian_path(graph)
    assert (last_step(ll.proofs.pair_ends, graph.copy()).tone == "right") == possible
    end = last_step(ll.proofs.splice_trails, graph)
    if possible:
        assert strokes_shown(end.scene, graph) == 1
    else:
        assert end.sentence.startswith("The proof stops here")


@quick
@given(drawings)
def test_half_as_many_strokes_as_odd_vertices_if_connected(graph):
    connected = nx.is_connected(graph)
    end = last_step(ll.proofs.cut_strokes, graph)
    if connected:
        assert strokes_shown(end.scene, graph) == max(1, len(odd(graph)) // 2)
    else:
        assert "it needs a connected graph" in end.sentence


@pytest.mark.parametrize("proof", PROOFS)
def test_a_proof_follows_a_sketch_from_an_empty_page(proof):
    pad = ll.sketch()
    stepper = ll.step_through(proof, pad)
    empty, still = stepper.view["extra"]["steps"], stepper.still_html()
    pad.act("drag", path=[(100, 100), (300, 100)], reach=20)
    assert len(stepper.view["extra"]["steps"]) > len(empty)
    assert stepper.still_html() == still
    pad.act("clear")
    assert stepper.view["extra"]["steps"] == empty


@pytest.mark.parametrize("proof", PROOFS)
def test_a_graph_that_does_not_suit_is_refused(proof):
    with pytest.raises(ll.InputError, match="without arrows"):
        ll.step_through(proof, nx.DiGraph(["AB"]))
    with pytest.raises(ll.InputError, match="200 edges"):
        ll.step_through(proof, nx.cycle_graph(201))


def test_animate_says_why_there_is_no_trail_and_lifts_the_pen():
    steps = ll.animate(ll.gallery.konigsberg()).view["extra"]["steps"]
    assert steps[0]["sentence"].endswith("It takes 2 strokes.")
    assert sum(step["sentence"].startswith("Lift the pen") for step in steps) == 1
    assert sum(step["sentence"].startswith("Go from") for step in steps) == 7
    with pytest.raises(ll.NoTrailError):
        ll.animate(ll.gallery.house(), start="5")


def test_the_marks_on_crowded_edge_ends_do_not_overlap():
    figure = Figure(ll.gallery.konigsberg())
    marks = [end_place(figure, edge, side) for edge in figure.edges for side in (0, 1)]
    assert min(math.dist(*pair) for pair in combinations(marks, 2)) > 4 * figure.pen


def test_the_running_totals_keep_off_a_vertex_in_the_corner():
    graph = ll.graph("A-B, B-C, C-A, C-D")
    nx.set_node_attributes(graph, {"A": (0, 2), "B": (0, 0), "C": (2, 1), "D": (4, 1)}, "pos")
    *_earlier, last = ll.proofs.count_ends(graph)
    assert [line.at[0] > 360 for line in last.scene.items["tally"].shapes] == [True, True]
