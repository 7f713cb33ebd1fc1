import json
import os
import subprocess
import sys

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reading_checks import INPUTS, assert_edges

import lessons_lib as ll
from lessons_lib.cli import main
from lessons_lib.trails.route_text import route_text

COMMAND = [sys.executable, "-m", "lessons_lib", "solve", "-"]
ROOT = INPUTS.parents[2]


@pytest.fixture
def solve(capsys):
    def run(name, *flags):
        code = main(["solve", str(INPUTS / name), *flags])
        return code, *capsys.readouterr()

    return run


@pytest.mark.parametrize("name", ["c-array.txt", "places.csv", "typed-fullwidth.txt"])
def test_the_route_reads_back_as_its_graph(solve, name):
    code, out, err = solve(name)
    assert code == 0
    assert err.startswith("Read as ")
    assert_edges(ll.graph(out), ll.read_graph(INPUTS / name).edges())


def test_start(solve):
    assert solve("c-array.txt", "--start", "5")[1].startswith("5-->")
    code, out, _err = solve("c-array.txt", "--start", "2")
    assert code == 1
    assert "cannot start at 2" in out
    code, _out, err = solve("c-array.txt", "--start", "9")
    assert code == 2
    assert 'no vertex "9"' in err


def test_no_solution(solve):
    code, out, _err = solve("matrix-upper.tsv")
    first, reason, fewest, *strokes = out.splitlines()
    assert (code, first) == (1, "No solution!")
    assert "4 odd vertices" in reason
    assert "2 strokes" in fewest
    assert_edges(ll.graph("\n".join(strokes)), "AB AB AC AC AD BD CD")


def test_json(solve):
    code, out, _err = solve("arrows.txt", "--json")
    answer = json.loads(out)
    assert (code, answer["kind"], answer["directed"]) == (0, "trail", True)
    assert answer["route"] == ["cat", "tiger", "rat", "tiger"]
    code, out, _err = solve("edges-gbk.csv", "--json")
    answer = json.loads(out)
    assert (code, answer["route"], answer["strokes"], len(answer["trails"])) == (1, None, 2, 2)


def test_messages_name_flags(solve):
    code, out, err = solve("matrix-lopsided.csv")
    assert (code, out) == (2, "")
    assert "say --directed if" in err
    assert solve("matrix-lopsided.csv", "--directed")[0] == 0


def test_picture(solve, tmp_path):
    assert solve("places.csv", "--picture", str(tmp_path / "route.svg"))[0] == 0
    assert "Saint-Denis" in (tmp_path / "route.svg").read_text("utf-8")


def test_a_console_that_cannot_show_the_names():
    environment = os.environ | {"PYTHONIOENCODING": "cp437"}
    done = subprocess.run(
        COMMAND, input="北岸-Köln".encode(), capture_output=True, env=environment, cwd=ROOT
    )
    assert done.returncode == 0
    assert list(ll.graph(done.stdout.decode("cp437"))) == ["北岸", "Köln"]


def test_a_closed_pipe():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(COMMAND, cwd=ROOT, **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"A-B")
        process.stdin.close()
        assert process.stderr.read().splitlines() == [b"Read as typed edges, 1 edge."]
        assert process.wait() == 0


names = st.text("aB1 -.,:;\"'\\|#>=([{)\n北Ａ–_", max_size=4) | st.text(max_size=3)


@settings(derandomize=True, deadline=None, max_examples=400, database=None)
@given(st.lists(names, min_size=2, max_size=5), st.sampled_from(["utf-8", "ascii"]))
def test_any_route_reads_back(vertices, encoding):
    graph = nx.MultiGraph()
    nx.add_path(graph, vertices)
    text = route_text([ll.euler_trail(graph)], encoding).encode(encoding).decode(encoding)
    assert_edges(ll.graph(text), graph.edges())
