"""A picture shows no crossing that it need not have, and hides nothing that it names."""

import math
import random
from itertools import combinations

import networkx as nx
import pytest
from shapely import LineString, Point, box, unary_union

import lessons_lib as ll
from lessons_lib.core.course import shipped_course
from lessons_lib.core.pictures import svg
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Line, Scene, Text, text_width
from lessons_lib.core.widgets.view import Painter
from lessons_lib.coursework.exercises.sheet import read_sheet, written_graph
from lessons_lib.coursework.exercises.widget import exercise_widget

PLANAR = [graph for graph in nx.graph_atlas_g()[1:] if nx.is_planar(graph)]
NAMES = [
    "Llanfairpwllgwyngyll railway station",
    "Saint Petersburg Central",
    "中华人民共和国北京市海淀区中关村大街",
    "North Bank",
    "Kneiphof island market hall",
]


def shapes(scene, kind):
    return [s for item in scene.items.values() for s in item.shapes if isinstance(s, kind)]


def assert_eulers_formula(graph):
    pieces = nx.number_connected_components(graph)
    assert len(ll.planar.faces(graph)) == 1 + pieces + graph.number_of_edges() - len(graph)


def test_bends_add_no_crossing_to_positions_that_have_none():
    bent = 0
    for graph in map(nx.Graph, PLANAR):
        places = nx.combinatorial_embedding_to_pos(nx.check_planarity(graph)[1])
        nx.set_node_attributes(graph, places, "pos")
        assert_eulers_formula(graph)
        bent += any(len(line) > 2 for line in Figure(graph).lines.values())
    assert bent > 50


def test_parallel_edges_and_loops_keep_out_of_a_narrow_gap():
    graph = ll.graph("A-B, A-B, A-C, A-C, B-B, C-C")
    nx.set_node_attributes(graph, {"A": (100, 200), "B": (600, 200), "C": (600, 260)}, "pos")
    assert_eulers_formula(graph)


@pytest.mark.parametrize(
    "graphs",
    [
        PLANAR,
        [nx.complete_graph(4), nx.octahedral_graph(), nx.cubical_graph(), nx.icosahedral_graph()],
        [nx.dodecahedral_graph(), nx.wheel_graph(30), nx.balanced_tree(3, 3)],
        [nx.MultiGraph([*nx.complete_graph(4).edges, (0, 1), (2, 2), (3, 3), (5, 6)])],
    ],
    ids=["small", "solids", "larger", "loops and pieces"],
)
def test_a_planar_graph_with_no_positions_has_no_crossings(graphs):
    for graph in graphs:
        assert_eulers_formula(graph)
        figure = Figure(graph)
        discs = unary_union([Point(at).buffer(figure.radius) for at in figure.points.values()])
        lines = [LineString(line).difference(discs) for line in figure.lines.values()]
        assert not any(a.intersects(b) for a, b in combinations(lines, 2))


def test_a_sketch_starts_without_crossings_but_the_game_does_not():
    assert ll.planar.sketch_faces(nx.complete_graph(4)).view["facts"][2] == "faces F = 4"
    assert ll.planar.untangle(nx.complete_graph(4)).solved == []


def test_the_workbench_keeps_the_numbers_of_k7_apart():
    bench = ll.workbench()
    bench.act("paste", value=", ".join(f"{u}-{v}" for u, v in combinations("ABCDEFG", 2)))
    numbers = [text for text in shapes(bench.shown.scene, Text) if text.text.isdigit()]
    assert len(numbers) == 21
    assert all(math.dist(a.at, b.at) > 1.6 * a.size for a, b in combinations(numbers, 2))


@pytest.mark.parametrize("make", [nx.path_graph, nx.cycle_graph, nx.star_graph, nx.complete_graph])
@pytest.mark.parametrize("frame", [None, (330, 270)])
def test_a_long_name_covers_no_vertex(make, frame):
    figure = Figure(make(NAMES), frame)
    texts = shapes(figure.scene(), Text)
    assert [text.text for text in texts] == NAMES
    for text in texts:
        (x, y), half = text.at, text_width(text.text, text.size) / 2
        cover = box(x - half, y - text.size / 2, x + half, y + text.size / 2)
        assert box(0, 0, figure.width, figure.height).contains(cover)
        assert all(cover.distance(Point(at)) >= figure.radius for at in figure.points.values())


def test_a_degree_keeps_off_a_long_name():
    def cover(text):
        (x, y), half = text.at, text_width(text.text, text.size) / 2
        return box(x - half, y - text.size / 2, x + half, y + text.size / 2)

    texts = shapes(Figure(nx.cycle_graph(NAMES)).scene(degrees=True), Text)
    assert not any(cover(a).intersects(cover(b)) for a, b in combinations(texts, 2))


def test_strokes_are_numbered_straight_through():
    graph = nx.complete_graph("ABCDEF")
    scene = ll.draw(graph, trails=ll.fewest_strokes(graph))._scene
    assert {text.text for text in shapes(scene, Text)} == {*"ABCDEF", *map(str, range(1, 16))}
    assert {line.colour for line in shapes(scene, Line)} == {"blue", "orange", "green"}


def test_an_exercise_colours_the_walk_that_it_speaks_of():
    exercise = read_sheet(shipped_course() / "exercises/04-finding-the-route.toml")["back-up"]
    items = exercise_widget(exercise).shown.scene.items.values()
    blue = {i.target.name for i in items if i.layer == Layer.EDGES and i.shapes[0].colour == "blue"}
    assert blue == {"1–2", "2–3", "3–4", "1–4"}
    with pytest.raises(ll.InputError, match="from B to A, but the graph has no such edge"):
        written_graph({"edges": "A-B", "walked": "A B A"})


def test_the_loops_on_the_doughnut_are_seen_to_meet_only_at_the_vertex():
    scene = ll.planar.doughnut()._scene
    (vertex,) = shapes(scene, Disc)
    top, *others = (LineString(line.points) for line in shapes(scene, Line) if not line.dashed)
    disc = Point(vertex.centre).buffer(vertex.radius)
    assert all(line.intersects(disc) for line in (top, *others))
    assert not any(top.difference(disc).intersects(line) for line in others)


def test_patches_add_up_to_each_scene_whichever_it_was_made_from():
    chance, painter, shown = random.Random(1), Painter(), {}
    made = [(Scene(9, 9, ""), {})]
    for _step in range(300):
        scene, items = chance.choice(made[-4:] if chance.random() < 0.8 else made)
        discs = [Item(Layer.MARKS, (Disc((0, 0), radius),)) for radius in (1, 2, 3)]
        changes = {name: chance.choice([*discs, None]) for name in chance.sample("abcdef", 2)}
        items = {name: item for name, item in (items | changes).items() if item}
        scene = scene.changed(changes) if chance.random() < 0.9 else Scene(9, 9, "", items)
        made.append((scene, items))
        if chance.random() < 0.7:
            patch = painter.patch(scene)
            assert all(shown.get(name) != item for name, item in patch.items())
            shown = {name: item for name, item in (shown | patch).items() if item}
            assert shown == {name: (4, svg.fragment(item)) for name, item in items.items()}
        if chance.random() < 0.3:
            assert scene.items == items
