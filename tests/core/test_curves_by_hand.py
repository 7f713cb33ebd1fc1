"""An edge that is drawn as a curve stays one."""

import json
import math
import random

import networkx as nx
import pytest
from shapely import LineString, Point

import lessons_lib as ll
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.puzzles.ui.level_pad import LevelPad

A, B, C, D = (216, 56), (504, 56), (504, 344), (216, 344)
ROUND_THE_OUTSIDE = [A, (330, 15), (580, 20), (590, 200), (560, 320), C]


def square(make=ll.planar.sketch_faces, edges="A-B, B-C, C-D, D-A, B-D"):
    graph = ll.graph(edges)
    nx.set_node_attributes(graph, {"A": (0, 1), "B": (1, 1), "C": (1, 0), "D": (0, 0)}, "pos")
    return make(graph)


def drawn(path, pad=None):
    pad = pad or square()
    pad.act("drag", path=path, reach=22)
    return pad


def line(pad, name="A–C"):
    targets = (item.target for item in pad.shown.scene.items.values() if item.target)
    return [target.line for target in targets if target.name == name][-1]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("make", [ll.sketch, ll.planar.sketch_faces])
def test_a_curve_round_the_outside_is_no_crossing(make, order):
    pad = drawn(ROUND_THE_OUTSIDE[::order], square(make))
    assert LineString(line(pad)).hausdorff_distance(LineString(ROUND_THE_OUTSIDE)) < 12
    assert [face.sides for face in ll.planar.faces(pad.graph)] == [3] * 4
    assert (
        ll.step_through(ll.planar.euler_formula, pad).view["extra"]["steps"][-1]["tone"] == "right"
    )
    assert len(ll.planar.sphere(pad).shapes["faces"]) == 4


def test_it_is_saved_and_outlasts_a_new_name_a_move_and_another_sketch():
    pad, other = drawn(ROUND_THE_OUTSIDE), square()
    other.load(json.loads(json.dumps(pad.dump())))
    assert line(other) == line(pad)
    other.act("tool", value="rename")
    other.act("tap", target="v0")
    other.act("name", value="Z")
    assert line(other, "Z–C") == line(pad)
    other.act("tool", value="move")
    other.act("drag", path=[C, (470, 300)], reach=22)
    assert line(other, "Z–C")[-1] == (470, 300)
    assert other.view["facts"][2] == "faces F = 4"
    assert ll.planar.sketch_faces(other.graph).view["facts"][2] == "faces F = 4"


@pytest.mark.parametrize("ending", ["json", "graphml", "gml", "dot"])
def test_a_file_with_positions_keeps_it(tmp_path, ending):
    ll.write_graph(drawn(ROUND_THE_OUTSIDE).graph, tmp_path / f"k4.{ending}")
    assert len(ll.planar.faces(ll.read_graph(tmp_path / f"k4.{ending}"))) == 4


def test_a_table_keeps_its_edge(tmp_path):
    with pytest.warns(UserWarning, match="pos"):
        ll.write_graph(drawn(ROUND_THE_OUTSIDE).graph, tmp_path / "k4.csv")
    assert nx.is_isomorphic(ll.read_graph(tmp_path / "k4.csv"), nx.complete_graph(4, nx.MultiGraph))


def test_a_smaller_picture_has_room_for_it():
    figure = Figure(drawn(ROUND_THE_OUTSIDE).graph, (300, 200))
    curve = figure.lines["A", "C", 0]
    assert all(0 < x < 300 and 0 < y < 200 for x, y in curve)
    assert not LineString(curve).intersects(LineString(figure.lines["B", "D", 0]))


def test_an_unsteady_line_is_straight():
    assert line(drawn([(225, 50), (300, 150), (400, 230), (470, 318), (510, 350)])) == (A, C)


def test_a_stroke_on_top_of_other_edges_still_gives_an_edge_that_shows():
    assert line(drawn([A, B, C])) == (A, C)


def test_a_curve_goes_round_a_vertex_that_it_ran_over():
    pad = drawn([A, B, (600, 200), C], square(edges="A, B, C, D"))
    assert LineString(line(pad)).distance(Point(B)) > 22
    assert ll.planar.crossings(pad.graph) == []


def test_a_loop_can_go_round_a_vertex():
    pad = drawn([A, (400, 15), (600, 20), (590, 130), (400, 120), A], square(edges="A, B, C, D"))
    assert sorted(ll.planar.faces(pad.graph)[1].vertices) == ["A", "B"]


@pytest.mark.parametrize("seed", range(12))
def test_a_scribble_never_crosses_itself_or_breaks_the_count(seed):
    chance = random.Random(seed)
    path = [(chance.uniform(-30, 750), chance.uniform(-30, 430)) for _corner in range(4)]
    pad = drawn([A, *path, (A, C)[seed % 2]], square(edges="A, C"))
    curve = line(pad, ("A–A", "A–C")[seed % 2])
    assert all(0 < x < 720 and 0 < y < 400 for x, y in curve)
    assert LineString(curve).is_simple
    assert len(ll.planar.faces(pad.graph)) == 2 - seed % 2


@pytest.mark.parametrize(
    ("path", "faces"),
    [
        ([A, (500, 200), (600, 150), (500, 80), (300, 300), C], 1),
        ([A, (400, 200), (430, 180), (400, 160), (370, 230), C], 1),
        ([A, (400, 200), (600, 200), (500, 100), (404, 196), (420, 204), C], 1),
        ([A, (240, 130), (500, 20), (640, 100), (500, 200), (300, 40), A], 2),
    ],
    ids=["large", "small", "touching", "figure of eight"],
)
def test_a_stroke_with_a_curl_shows_as_many_faces_as_it_counts(path, faces):
    pad = drawn(path, square(edges="A, C"))
    ink = LineString(line(pad, "A–A" if path[-1] == A else "A–C")).buffer(4)
    holes = [hole for hole in ink.union(Point(A).buffer(22)).interiors if hole.length > 20]
    assert 1 + len(holes) == len(ll.planar.faces(pad.graph)) == faces
    assert faces == 1 or holes[0].length > 500, "the larger part of the loop is kept"


@pytest.mark.parametrize("text", ["sharp", "1,2 3", "0,0 nan,1 1,0", "0,0 5,5 9,9", 7])
def test_a_curve_that_does_not_join_its_vertices_is_ignored(text):
    graph = nx.Graph([("A", "B", {"curve": text})])
    nx.set_node_attributes(graph, {"A": (0, 0), "B": (1, 0)}, "pos")
    (only,) = Figure(graph).lines.values()
    assert len(only) == 2
    assert math.isfinite(math.dist(*only))


def test_edges_stay_straight_in_the_game_and_in_a_level():
    assert ll.planar.untangle(drawn(ROUND_THE_OUTSIDE).graph).view["facts"][-1] == "1 crossing"
    pad = drawn([(200, 200), (300, 180), (400, 200)], LevelPad())
    assert pad.graph.number_of_edges()
    assert not any("curve" in data for _u, _v, data in pad.graph.edges(data=True))
