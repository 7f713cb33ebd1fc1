"""Faces and crossings are read from the curves on show. Shapely is the second opinion."""

import random
from itertools import combinations

import networkx as nx
import pytest
from planar_checks import doodle, drawn
from shapely import LineString, Point, Polygon, unary_union
from shapely.ops import polygonize

import lessons_lib as ll
from lessons_lib.planar.drawing import Drawing, as_seen, flaws
from lessons_lib.planar.ui.faces import drawing_of, figure_of, label_place

BOX = {"A": (100, 50), "B": (600, 50), "C": (600, 350), "D": (100, 350)}


@pytest.mark.parametrize(
    ("graph", "sides"),
    [
        (nx.Graph(), [0]),
        (drawn("", A=(50, 50)), [0]),
        (drawn("AB BC", **BOX), [4]),
        (drawn("AA", A=(300, 200)), [1, 1]),
        (drawn("AA AA AB", A=(300, 200), B=(500, 200)), [4, 1, 1]),
        (drawn("AB AB AB", A=(300, 200), B=(500, 200)), [2, 2, 2]),
        (drawn("AB BC CD DA AE", **BOX, E=(300, 200)), [4, 6]),
        (drawn("AB BC CD DA EE", **BOX, E=(300, 200)), [4, 5, 1]),
        (ll.gallery.cube(), [4] * 6),
        (nx.DiGraph([(1, 2), (2, 3), (3, 1)]), [3, 3]),
    ],
)
def test_the_sides_of_known_faces(graph, sides):
    assert [face.sides for face in ll.planar.faces(graph)] == sides


def test_a_piece_belongs_to_the_innermost_face_round_it():
    inner = {"E": (200, 100), "F": (500, 100), "G": (350, 300), "H": (350, 170), "I": (40, 200)}
    faces = ll.planar.faces(drawn("AB BC CD DA EF FG GE", **BOX, **inner))
    assert ["".join(sorted(face.vertices)) for face in faces] == ["ABCDI", "ABCDEFG", "EFGH"]


@pytest.mark.parametrize("seed", range(20))
def test_faces_agree_with_shapely_and_with_euler(seed):
    graph = doodle(seed)
    drawing, faces = drawing_of(figure_of(graph)), ll.planar.faces(graph)
    theirs = polygonize(unary_union([LineString(line) for line in drawing.lines.values()]))
    ours = [
        Polygon(face.rings[0]).area - sum(Polygon(r).area for r in face.rings[1:] if len(r) > 2)
        for face in faces[1:]
    ]
    assert sorted(ours) == pytest.approx(sorted(polygon.area for polygon in theirs))
    edges = graph.number_of_edges()
    assert len(graph) - edges + len(faces) == 1 + nx.number_connected_components(graph)
    assert sum(face.sides for face in faces) == 2 * edges
    for face in faces:
        assert [each for each in faces if label_place(face, drawing)[1] in each] == [face]


def test_on_a_tiny_grid_a_drawing_passes_exactly_when_shapely_finds_nothing():
    chance, verdicts = random.Random(6), []
    for _trial in range(600):
        points = {v: (chance.randrange(4), chance.randrange(4)) for v in range(5)}
        pairs = chance.sample(list(combinations(points, 2)), 4)
        lines = {(u, v, 0): (points[u], points[v]) for u, v in pairs}
        clean = len(set(points.values())) == 5
        shapes = {edge: LineString(line) for edge, line in lines.items()} if clean else {}
        for edge, shape in shapes.items():
            clean &= not any(shape.intersects(Point(points[v])) for v in points.keys() - edge[:2])
        clean &= not any(a.crosses(b) for a, b in combinations(shapes.values(), 2))
        assert (not flaws(Drawing(points, lines))) == clean, (points, pairs)
        verdicts.append(clean)
    assert 50 < sum(verdicts) < 550


@pytest.mark.parametrize(
    "second",
    [((5, -5), (5, 0), (5, 5)), ((2, 5), (5, 0), (8, 5))],
    ids=["through a corner of both", "touching"],
)
def test_curves_that_meet_at_their_corners_cross_once(second):
    points = {"A": (0, 0), "B": (10, 0), "C": second[0], "D": second[-1]}
    lines = {("A", "B", 0): ((0, 0), (5, 0), (10, 0)), ("C", "D", 0): second}
    assert [(flaw.kind, flaw.at) for flaw in flaws(Drawing(points, lines))] == [
        ("crossing", (5, 0))
    ]


def test_parallel_edges_on_top_of_each_other_are_a_flaw():
    points, line = {"A": (0, 0), "B": (10, 0)}, ((0, 0), (10, 0))
    assert flaws(Drawing(points, {("A", "B", 0): line, ("A", "B", 1): line}))


def test_what_a_vertex_hides_is_not_a_crossing():
    points = {"A": (0, 0), "B": (200, 0), "C": (200, 100)}
    lines = {
        ("A", "B", 0): ((0, 0), (200, 0)),
        ("A", "C", 0): ((0, 0), (4, -2), (9, 3), (200, 100)),
    }
    assert flaws(Drawing(points, lines, 20))
    assert not flaws(as_seen(points, lines, 20))


@pytest.mark.parametrize("graph", [doodle(1), doodle(2), nx.grid_2d_graph(5, 5)])
def test_a_sketch_and_its_graph_have_the_same_curves(graph):
    pad = ll.sketch(graph, degrees=False)
    pad.act("tap", at=(31, 33))
    assert figure_of(pad.graph).scene().items == pad.shown.scene.items


def test_unfit_graphs_are_refused_with_the_reason():
    with pytest.raises(ll.InputError, match="1–3 and 2–4 cross"):
        ll.planar.faces(ll.gallery.house())
    with pytest.raises(ll.InputError, match="too large"):
        ll.planar.crossings(nx.path_graph(201))
    with pytest.raises(ll.InputError, match="needs a graph"):
        ll.planar.faces("A-B")
    with pytest.raises(ll.InputError, match="pos of A"):
        ll.planar.faces(drawn("AB", A=(50, "up"), B=(90, 90)))
