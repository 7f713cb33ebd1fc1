"""The workbench, driven as the browser drives it."""

import io
import json
import re
from itertools import combinations
from pathlib import Path

import networkx as nx
import openpyxl
import pytest

import lessons_lib as ll
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.pictures.scene import Text, text_width
from lessons_lib.graph_files.reading import read_upload
from lessons_lib.trails.ui.weighted_route import weighted_route

INPUTS = Path(__file__).parents[1] / "data/inputs"
LOPSIDED = "0 1 1\n0 0 1\n1 0 0"


@pytest.fixture
def bench():
    return ll.workbench()


def offers(bench):
    return {c["label"]: c["pressed"] for c in bench.view["below"][0] if c["action"] == "choose"}


def download(bench, ending):
    sent = []
    bench.send = lambda message, buffers: sent.append((message["download"], buffers[0]))
    bench.act("ending", value=ending)
    bench.act("download")
    return sent[0] if sent else None


def test_it_says_how_a_file_was_read_and_gives_the_route(bench):
    bench.act("upload", name="c.txt", content=(INPUTS / "c-array.txt").read_bytes())
    assert bench.view["extra"]["reading"].startswith("c.txt was read as a 6 × 6 matrix, 10 edges")
    assert nx.utils.edges_equal(ll.graph(bench.view["extra"]["route"]).edges(), bench.graph.edges())
    assert bench.view["scene"]


def test_without_a_trail_it_gives_the_fewest_strokes(bench):
    bench.act("upload", name="k.csv", content=(INPUTS / "edges-gbk.csv").read_bytes())
    assert bench.view["message"].endswith("It takes 2 strokes.")
    assert len(bench.view["extra"]["route"].splitlines()) == 2
    bench.act("encoding", value="UTF-8")
    assert "k.csv: Line 1 is not UTF-8" in bench.view["message"]


def test_it_explains_more_strokes_than_pieces_and_the_numbers_on_them(bench):
    bench.act("paste", value="A-B, A-C, A-D, E-F")
    assert bench.view["message"].endswith("At least one piece needs more than one stroke.")
    assert "each stroke starts at a ring, in a new colour" in bench.view["facts"]
    bench.act("paste", value="A-B, E-F")
    assert bench.view["message"].endswith("It takes 2 strokes.")


def test_a_choice_settles_unclear_input_and_is_not_carried_over(bench):
    bench.act("paste", value=LOPSIDED)
    assert (offers(bench), bench.view["scene"], len(bench.graph)) == (
        {"One-way edges": False},
        None,
        0,
    )
    bench.act("choose", value="One-way edges")
    assert offers(bench) == {"One-way edges": True}
    assert bench.graph.is_directed()
    bench.act("paste", value="A-B")
    assert not bench.graph.is_directed()
    bench.act("directed", value="True")
    assert bench.graph.is_directed()


def test_either_sheet_can_be_chosen_in_turn(bench):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    for sheet, names in (book.active, "ABC"), (book.create_sheet("Other"), "XYZ"):
        for row in [("From", "To"), names[:2], names[1:]]:
            sheet.append(list(row))
    book.save(stream)
    bench.act("upload", name="two.xlsx", content=stream.getvalue())
    for button, names in zip(offers(bench), ("ABC", "XYZ"), strict=True):
        bench.act("choose", value=button)
        assert list(bench.graph) == list(names)


def test_work_comes_back_with_its_choices_and_stays_out_of_the_still_picture(bench):
    still = bench.still_html()
    bench.act("paste", value=LOPSIDED)
    bench.act("choose", value="One-way edges")
    again = ll.workbench()
    again.load(json.loads(json.dumps(bench.dump())))
    assert again.view["extra"] == bench.view["extra"]
    assert again.view["above"][0][0]["text"] == LOPSIDED
    assert again.still_html() == still


@pytest.mark.parametrize("damage", [{"version": 2}, {"content": "AAAA"}, {"choices": {"x": 1}}])
def test_unfit_saved_work_is_refused(bench, damage):
    with pytest.raises(ll.InputError, match="does not fit"):
        bench.load(bench.dump() | damage)


def test_a_large_graph_is_text_only_and_is_not_kept(bench):
    walk = ll.animate(bench)
    content = "".join(f"vertex{i},vertex{i + 1}\n" for i in range(25_000)).encode()
    bench.act("upload", name="long.csv", content=content)
    assert bench.view["scene"] is None
    assert "too large to draw" in bench.view["extra"]["reading"]
    assert "too large to draw" in walk.view["message"]
    assert len(json.dumps([bench.view, bench.dump()])) < 20_000
    assert download(bench, ".txt")[1].count(b"-->") == 25_000
    assert download(bench, ".svg") is None
    bench.load(bench.dump())
    assert "too large to keep" in bench.view["message"]


@pytest.mark.parametrize("ending", [".csv", ".xlsx", ".graphml", ".gml", ".dot", ".json"])
def test_downloads_read_back_the_same(bench, ending):
    bench.act("paste", value="北岸-B: 2, B-北岸: 3, B-B: 1, C")
    name, content = download(bench, ending)
    back = read_upload(content, name)
    assert (name, set(back)) == (f"graph{ending}", {"北岸", "B", "C"})
    assert sorted(weight for *_ends, weight in back.edges(data="weight")) == [1, 2, 3]


def test_a_weighted_graph_shows_its_route_and_its_weights(bench):
    bench.act("paste", value="A-B: 70, B-C: 80, C-A: 90")
    picture = download(bench, ".svg")[1].decode()
    assert {"1", "2", "3", "70", "80", "90"} <= set(re.findall(r">(\d+)</text>", picture))
    assert "drawn in walking order" in bench.view["facts"]


@pytest.mark.parametrize(
    "text",
    [
        "A-B: 5, B-C: 12.5, C-A: 7, C-D: 3, D-A: 140, A-B: 2, D-D: 4",
        "A-B: 3, A-C: 40, A-D: 500, B-C: 6, B-D: 70, C-D: 800",
        ", ".join(f"{u}-{v}: {10 + u * v}" for u, v in nx.petersen_graph().edges),
    ],
)
def test_no_weight_covers_a_number_or_a_name(text):
    graph = ll.graph(text)
    scene = weighted_route(Figure(graph), ll.fewest_strokes(graph))
    texts = [s for item in scene.items.values() for s in item.shapes if isinstance(s, Text)]
    assert len(texts) == len(graph) + 2 * graph.size()
    for a, b in combinations(texts, 2):
        width = (text_width(a.text, a.size) + text_width(b.text, b.size)) / 2
        assert abs(a.at[0] - b.at[0]) > width or abs(a.at[1] - b.at[1]) > 0.4 * (a.size + b.size)
