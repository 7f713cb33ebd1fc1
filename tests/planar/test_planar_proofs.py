"""The proofs of lesson 6, and the statements that its text makes."""

import re

import networkx as nx
import pytest
from planar_checks import doodle, drag, drawn

import lessons_lib as ll
from lessons_lib.core.course import shipped_course
from lessons_lib.core.pictures.scene import Line, Text
from lessons_lib.coursework.exercises.sheet import read_sheet

SHEET = read_sheet(shipped_course() / "exercises/06-faces.toml")


def tally(step):
    return [int(n) for n in re.findall(r"\d+", step.scene.items["footer"].shapes[0].text)]


@pytest.mark.parametrize("seed", range(12))
def test_each_sentence_of_eulers_proof_matches_the_faces_read_from_the_picture(seed):
    graph = doodle(seed)
    _opening, *steps = ll.planar.euler_formula(graph)
    before = [0, 0, 1]
    for step in steps:
        *now, _total = tally(step)
        changes = {"V and E": [1, 1, 0], "E and F": [0, 1, 1], "Start": [1, 0, 0]}
        claimed = next((c for words, c in changes.items() if words in step.sentence), [0, 0, 0])
        assert [a - b for a, b in zip(now, before, strict=True)] == claimed, step.sentence
        before = now
    pieces = nx.number_connected_components(graph)
    assert before == [len(graph), graph.number_of_edges(), len(ll.planar.faces(graph))]
    assert tally(steps[-1])[-1] == 1 + pieces
    assert sum("not connected" in step.sentence for step in steps) == (pieces > 1)
    assert (steps[-1].tone == "right") == (pieces == 1)


def test_eulers_proof_ends_well_on_a_connected_drawing():
    *_steps, last = ll.planar.euler_formula(ll.gallery.konigsberg())
    assert (last.tone, tally(last)) == ("right", [4, 7, 5, 2])


@pytest.mark.parametrize(
    ("graph", "reason"),
    [
        (ll.gallery.house(), "1–3 and 2–4 cross"),
        (ll.gallery.k33(), "cross"),
        (drawn("AB CD", A=(0, 0), B=(2, 2), C=(0, 2), D=(2, 0)), "A–B and C–D cross"),
        (drawn("AB", A=(50, 50), B=(300, 50), C=(310, 50)), "B and C overlap"),
    ],
)
def test_eulers_proof_stops_at_a_flaw(graph, reason):
    *_steps, last = ll.planar.euler_formula(graph)
    assert last.tone == "wrong"
    assert reason in last.sentence


def test_sides_are_painted_within_their_own_face():
    graph = ll.gallery.cube()
    *_steps, last = ll.planar.count_sides(graph)
    assert "24 = 2 × 12" in last.sentence
    for number, face in enumerate(ll.planar.faces(graph), 1):
        stripes = last.scene.items[f"sides{number}"].shapes
        assert len(stripes) == face.sides
        assert all(point in face for stripe in stripes for point in stripe.points)


@pytest.mark.parametrize(("graph", "short"), [(ll.gallery.k5(), 1), (ll.gallery.k33(), 2)])
def test_the_stubborn_graphs_run_out_of_sides(graph, short):
    *_steps, last = ll.planar.edge_bound(graph)
    assert "is not planar" in last.sentence
    sticks = [shape for shape in last.scene.items["wanted"].shapes if isinstance(shape, Line)]
    assert sum(stick.colour == "red" for stick in sticks) == short


def test_no_vertex_is_labelled_e_beside_the_count_of_edges():
    def labels(graph):
        items = next(ll.planar.edge_bound(graph)).scene.items.values()
        return {shape.text for item in items for shape in item.shapes if isinstance(shape, Text)}

    assert labels(ll.gallery.k5()) == {"V = 5, E = 10"}
    assert labels(ll.gallery.k33()) >= set("ABCXYZ")


def test_the_edge_bound_never_condemns_a_planar_graph():
    condemned = 0
    for graph in nx.graph_atlas_g()[:209]:  # Every graph with at most 6 vertices.
        nx.set_node_attributes(graph, {v: (v, v * v) for v in graph}, "pos")
        *_steps, last = ll.planar.edge_bound(graph)
        assert (last.tone == "wrong") == (len(graph) < 3 or not nx.is_connected(graph))
        if last.tone == "right":
            assert not nx.is_planar(graph)
            condemned += 1
    assert condemned == 6


def test_the_edge_bound_stops_at_parallel_edges():
    *_steps, last = ll.planar.edge_bound(ll.gallery.konigsberg())
    assert (last.tone, "parallel" in last.sentence) == ("wrong", True)


def test_both_edge_limits_hold_and_are_reached_up_to_seven_vertices():
    most = {}
    for graph in nx.graph_atlas_g():
        if len(graph) >= 3 and nx.is_connected(graph) and nx.is_planar(graph):
            kind = len(graph), any(nx.triangles(graph).values())
            most[kind] = max(most.get(kind, 0), graph.number_of_edges())
    assert most == {(v, t): 3 * v - 6 if t else 2 * v - 4 for v in range(3, 8) for t in (0, 1)}


@pytest.mark.parametrize(
    ("name", "edge", "places"),
    [
        ("k5", "CD", "A 200 200, B 680 40, E 680 360, C 500 200, D 40 200"),
        ("k33", "BY", "A 300 360, C 300 40, Z 680 200, B 400 200, X 200 200, Y 40 200"),
    ],
)
def test_each_stubborn_graph_has_a_neighbour_that_can_be_untangled(name, edge, places):
    graph = getattr(ll.gallery, name)()
    assert not nx.is_planar(graph)
    graph.remove_edge(*edge)
    game = ll.planar.untangle(graph)
    for vertex, x, y in map(str.split, places.split(", ")):
        drag(game, vertex, (int(x), int(y)))
    assert game.solved


def test_the_house_loses_its_crossing_as_the_solution_says():
    house = ll.gallery.house()
    house.nodes["1"]["pos"] = 1.7, 1.4
    assert not ll.planar.crossings(house)


def test_the_numbers_in_the_exercises():
    assert len(ll.planar.faces(SHEET["count-faces"].figure())) == SHEET["count-faces"].answer
    petersen = nx.Graph(SHEET["petersen"].figure())
    assert nx.is_isomorphic(petersen, nx.petersen_graph())
    assert not nx.is_planar(petersen)
    assert nx.girth(petersen) * (2 - 10 + 15) == SHEET["petersen"].answer
    # A football is an icosahedron with its corners cut off.
    solid = nx.check_planarity(nx.icosahedral_graph())[1]
    ball = nx.Graph(((u, v), (v, u)) for u, v in solid.edges)
    ball.add_edges_from(((u, v), (u, solid[u][v]["cw"])) for u, v in solid.edges)
    assert [degree for _vertex, degree in ball.degree] == [3] * 60
    seams, seen = nx.check_planarity(ball)[1], set()
    patches = [len(seams.traverse_face(*side, seen)) for side in seams.edges if side not in seen]
    assert sorted(patches) == [5] * 12 + [6] * 20
    assert len(patches) == SHEET["football"].answer
