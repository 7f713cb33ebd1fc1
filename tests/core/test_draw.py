"""Pictures of graphs: what a student must be able to see in them."""

import math
import warnings
from itertools import combinations
from xml.etree import ElementTree

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib.figure import Figure as Plot
from PIL import Image, ImageChops
from pypdf import PdfReader

import lessons_lib as ll
from lessons_lib.core.geometry import gap_to_line, resample
from lessons_lib.core.pictures.figure import MOST_DRAWN, Figure
from lessons_lib.core.pictures.palette import PALETTE

NAMES = ["北岸", "<b>&", "$x$", "North Bank"]
small = st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=12)
classes = st.sampled_from([nx.Graph, nx.DiGraph, nx.MultiGraph, nx.MultiDiGraph])


def placed(edges, **places):
    graph = ll.graph(edges)
    nx.set_node_attributes(graph, places, "pos")
    return Figure(graph)


def furthest_apart(line, other):
    return max(gap_to_line(point, other) for point in resample(line, 20))


def texts(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@settings(derandomize=True, max_examples=80, deadline=None)
@given(small, classes)
def test_any_graph_fits_the_frame_with_every_edge_to_be_seen(edges, kind):
    figure = Figure(nx.freeze(kind(edges)))
    assert len(figure.lines) == figure.graph.number_of_edges()
    for (u, v, _key), line in figure.lines.items():
        assert math.dist(line[0], figure.points[u]) + math.dist(line[-1], figure.points[v]) < 0.1
        assert all(0 <= x <= figure.width and 0 <= y <= figure.height for x, y in line)
        others = [at for vertex, at in figure.points.items() if vertex not in (u, v)]
        assert all(gap_to_line(at, line) > figure.radius for at in others)
    for a, b in combinations(figure.points.values(), 2):
        assert math.dist(a, b) > 2 * figure.radius
    for a, b in combinations(figure.lines.values(), 2):
        assert max(furthest_apart(a, b), furthest_apart(b, a)) > 10


def test_each_of_the_seven_bridges_can_be_told_from_the_others():
    figure = Figure(ll.gallery.konigsberg())
    scene, names = figure.scene(), list(figure.edge_ids.values())
    assert [scene.nearest(figure.tag_places[edge], 10, names) for edge in figure.edges] == names
    assert len(names) == 7


def test_two_loops_lie_apart():
    figure = placed("A-A, A-A, A-B", A=(0, 0), B=(1, 0))
    assert furthest_apart(figure.lines["A", "A", 0], figure.lines["A", "A", 1]) > 20


def test_an_edge_bends_round_a_vertex_in_its_way():
    figure = placed("A-B, B-C, A-C", A=(0, 0), B=(1, 0), C=(2, 0))
    assert gap_to_line(figure.points["B"], figure.lines["A", "C", 0]) > figure.radius + 8


def test_pos_runs_upward():
    figure = placed("A-B", A=(0, 0), B=(1, 1))
    assert figure.points["B"][0] > figure.points["A"][0]
    assert figure.points["B"][1] < figure.points["A"][1]


def test_names_are_shown_as_typed_by_both_painters():
    picture = ll.draw(nx.path_graph(NAMES))
    assert texts(picture.svg) == NAMES
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "No installed font")
        axes = picture.plot(Plot().add_subplot())
    assert [(text.get_text(), text.get_parse_math()) for text in axes.texts] == [
        (name, False) for name in NAMES
    ]


def test_a_letter_that_no_font_has_is_named():
    with pytest.warns(UserWarning, match="No installed font can show 𓀀"):
        ll.draw(nx.path_graph("A𓀀")).plot(Plot().add_subplot())


def test_degrees_and_trails_are_written_in():
    assert texts(ll.draw(ll.graph("A-A, A-B"), degrees=True).svg) == ["A", "3", "B", "1"]
    path = ll.graph("A-B, B-C")
    assert sorted(texts(ll.draw(path, trails=[ll.euler_trail(path)]).svg)) == [*"12ABC"]


def test_a_picture_saves_in_three_formats(tmp_path):
    picture, figure = ll.draw(ll.gallery.konigsberg()), Figure(ll.gallery.konigsberg())
    for ending in ("png", "pdf", "svg"):
        picture.save(tmp_path / f"town.{ending}")
    assert (tmp_path / "town.svg").read_text("utf-8") == picture.svg
    assert set("ABCD") <= set(PdfReader(tmp_path / "town.pdf").pages[0].extract_text())
    with Image.open(tmp_path / "town.png") as image:
        scale = image.width / figure.width
        for line in figure.lines.values():
            x, y = resample(line, 4)[1]
            red, green, blue = image.getpixel((round(x * scale), round(y * scale)))[:3]
            assert f"#{red:02x}{green:02x}{blue:02x}" == PALETTE["soft"][0]


@pytest.mark.parametrize(("name", "cause"), [("a.bmp", "wrong ending"), ("no/a.png", "no folder")])
def test_a_bad_file_name_is_explained(tmp_path, name, cause):
    with pytest.raises(ll.InputError, match=cause):
        ll.draw(ll.gallery.house()).save(tmp_path / name)


def test_a_trail_saves_as_a_gif_with_a_frame_for_each_step(tmp_path):
    ll.animate(ll.gallery.bow_tie()).save(tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as film:
        assert film.n_frames == 2 + 6
        first = film.convert("RGB")
        film.seek(7)
        assert ImageChops.difference(first, film.convert("RGB")).getbbox()


@pytest.mark.parametrize("show", ["draw", "animate", "trace"])
def test_the_limit(show):
    assert getattr(ll, show)(nx.cycle_graph(1000)) is not None
    with pytest.raises(ll.InputError, match="2,000 edges"):
        getattr(ll, show)(nx.cycle_graph(MOST_DRAWN + 1))
    with pytest.raises(ll.InputError, match=r"ll\.graph"):
        getattr(ll, show)("A-B")


@pytest.mark.parametrize("theme", [0, 1], ids=["light", "dark"])
def test_every_colour_of_lettering_is_readable(theme):
    def luminance(name):
        parts = [part / 255 for part in bytes.fromhex(PALETTE[name][theme][1:])]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.05 + 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    for ink in ("ink", "soft", "blue", "orange", "green", "purple", "red"):
        for ground in ("paper", "panel"):
            dark, light = sorted(map(luminance, (ink, ground)))
            assert light / dark >= 4.5, (ink, ground)
