"""A vertex with a label goes by it in pictures and words alike, and keeps its own name."""

import json

import networkx as nx
import pytest
from reading_checks import INPUTS

import lessons_lib as ll
from lessons_lib.cli import main
from lessons_lib.core.graphs.labels import labels_of

YED = INPUTS.parent / "exports/D1-yed-labels.graphml"


@pytest.fixture
def path():
    graph = nx.path_graph(["n0", "n1", "n2"], nx.MultiGraph)
    nx.set_node_attributes(graph, {"n0": "Mill", "n1": "Pond", "n2": "Inn"}, "label")
    return graph


def test_routes_and_reasons(path):
    trail, ruling = ll.euler_trail(path, "n2"), ll.verdict(path)
    assert (str(trail), trail.vertices) == ("Inn-->Pond-->Mill", ["n2", "n1", "n0"])
    assert str(ll.postman_route(path)) == "Mill-->Pond-->Inn-->Pond-->Mill"
    assert ruling.odd == ["n0", "n2"]
    assert "only Mill and Inn are odd" in ruling.reason
    with pytest.raises(ll.NoTrailError, match="cannot start at Pond"):
        ll.euler_trail(path, "n1")
    with pytest.raises(ll.NoTrailError, match=r"called 'Mill'\. Try 'n0'"):
        ll.euler_trail(path, "Mill")
    with pytest.raises(ll.NoTrailError, match=r"called 1\. Write '1'"):
        ll.euler_trail(ll.graph("1-2"), 1)


@pytest.mark.parametrize(
    "show",
    [
        lambda graph: repr(ll.draw(graph, trails=[ll.euler_trail(graph)])),
        lambda graph: ll.animate(graph, "n2").view,
        lambda graph: ll.step_through(ll.proofs.count_ends, graph).view,
        lambda graph: ll.algorithms.watch(graph, "greedy").view,
        lambda graph: ll.trace(graph).view,
    ],
)
def test_pictures_and_their_words_show_no_ids(path, show):
    shown = json.dumps(show(path))
    assert "Pond" in shown
    assert "n1" not in shown


def test_a_traced_walk_gives_back_the_vertices(path):
    widget = ll.trace(path)
    widget.load({"pages": [{"start": 0, "edges": [0], "solved": False}], "open": 0})
    assert "You are at Pond" in widget.view["message"]
    assert (widget.trail.edges, str(widget.trail)) == ([("n0", "n1", 0)], "Mill-->Pond")


def test_the_workbench():
    bench = ll.workbench()
    bench.act("upload", name=YED.name, content=YED.read_bytes())
    assert bench.view["extra"]["route"] == "Mill-->Pond-->Inn-->Mill"
    assert "Pond" in json.dumps(bench.view["scene"])
    assert list(bench.graph) == ["n0", "n1", "n2"]


@pytest.mark.parametrize("start", ["Pond", "n1"])
def test_solve_starts_at_a_label_or_an_id(start, capsys):
    assert main(["solve", str(YED), "--start", start]) == 0
    assert capsys.readouterr().out == "Pond-->Inn-->Mill-->Pond\n"
    main(["solve", str(YED), "--start", start, "--json"])
    answer = json.loads(capsys.readouterr().out)
    assert (answer["route"][0], dict(answer["labels"])["n1"]) == ("n1", "Pond")


def test_where_a_label_is_another_id_the_route_begins_with_what_was_asked(tmp_path, capsys):
    (file := tmp_path / "g.dot").write_text("graph { 0 [label=1]; 1 [label=2]; 0 -- 1 }")
    main(["solve", str(file), "--start", "1"])
    assert capsys.readouterr().out == "1-->2\n"
    main(["solve", str(file), "--start", "1", "--json"])
    assert json.loads(capsys.readouterr().out)["route"] == ["1", "0"]


def test_labels_never_make_two_vertices_look_alike():
    graph = nx.path_graph(["a", "b", "c", "d", "b (a)"])
    nx.set_node_attributes(graph, {"a": "b", "c": " ", "d": "Old\nMill"}, "label")
    assert labels_of(graph) == {"a": "b (a) (a)", "d": "Old Mill"}


def test_graphvizs_marks_are_not_part_of_a_label():
    text = r'graph { node [label="\N"]; a; b [label="Old\nMill"]; c [label=<<b>Inn</b>>] }'
    assert labels_of(ll.graph(text)) == {"b": "Old Mill", "c": "Inn"}
