"""The greedy rule, Fleury and Hierholzer: what they find, and what their steps show."""

import random
import sys
from collections import Counter
from itertools import combinations, pairwise

import networkx as nx
import pytest

import lessons_lib as ll
from lessons_lib.algorithms import listings
from lessons_lib.algorithms.running import METHODS, code_of, moments
from lessons_lib.algorithms.ui.race import race
from lessons_lib.algorithms.ui.workings import workings
from lessons_lib.core.pictures.scene import Text

run = ll.algorithms.run
TRAP = "1-4 1-5 2-3 2-5 3-5"


def graphs_with_a_trail(size):
    pairs = list(combinations(range(1, size + 1), 2))
    for mask in range(1 << len(pairs)):
        edges = [pair for i, pair in enumerate(pairs) if mask >> i & 1]
        degrees = Counter(vertex for edge in edges for vertex in edge)
        odd = sorted(vertex for vertex in degrees if degrees[vertex] % 2)
        if len(degrees) == size and len(odd) <= 2 and nx.is_connected(graph := nx.Graph(edges)):
            yield graph, odd[-1] if odd else 1


def random_walk(seed, kind=nx.MultiGraph):
    chance = random.Random(seed)
    return kind(list(pairwise(chance.choices("ABCDEF", k=chance.randint(2, 14)))))


def texts(step, name):
    return [shape.text for shape in step.scene.items[name].shapes if isinstance(shape, Text)]


def test_the_greedy_rule_solves_the_puzzle_and_falls_into_the_trap():
    solved, trapped = run("greedy", ll.gallery.six_vertex_puzzle()), run("greedy", ll.graph(TRAP))
    assert (str(solved.trail), solved.finished) == (
        "5-->1-->2-->3-->4-->2-->6-->4-->5-->6-->1",
        True,
    )
    assert (str(trapped.trail), trapped.finished) == ("5-->1", False)


@pytest.mark.parametrize(("size", "failures", "total"), [(4, 0, 33), (5, 13, 478), (6, 813, 12750)])
def test_how_often_the_greedy_rule_fails(size, failures, total):
    failed = [
        len(listings.greedy(graph, start)) <= graph.number_of_edges()
        for graph, start in graphs_with_a_trail(size)
    ]
    assert (sum(failed), len(failed)) == (failures, total)


def test_run_starts_where_the_rule_says_and_orders_numbers_by_value():
    for graph, start in graphs_with_a_trail(4):
        named = nx.relabel_nodes(graph, lambda vertex: str(vertex + 7))
        expected = [str(vertex + 7) for vertex in listings.greedy(graph, start)]
        assert run("greedy", named).trail.vertices == expected


@pytest.mark.parametrize(
    ("method", "kind"),
    [("fleury", nx.MultiGraph), ("hierholzer", nx.MultiGraph), ("hierholzer", nx.MultiDiGraph)],
)
def test_the_sound_methods_use_every_edge_once(method, kind):
    for seed in range(150):
        graph = random_walk(seed, kind)
        result, unused = run(method, graph), graph.copy()
        assert [edge[:2] for edge in result.trail.edges] == list(pairwise(result.trail.vertices))
        for edge in result.trail.edges:
            unused.remove_edge(*edge)
        assert result.finished
        assert not unused.edges
        assert method == "fleury" or result.steps == 2 * graph.number_of_edges()


def test_cut_edges_agree_with_networkx():
    for seed in range(100):
        graph = nx.convert_node_labels_to_integers(random_walk(seed))
        cut = {frozenset(edge) for edge in graph.edges() if listings.cut_edge(graph, *edge)}
        assert cut == set(map(frozenset, nx.bridges(graph)))


@pytest.mark.parametrize("method", METHODS)
def test_each_step_shows_the_unused_edges_the_line_and_the_lists(method):
    lines = {"refuse": "if not", "cross": "append(there)", "back": "pop()", "end": "return"}
    for seed in range(12):
        graph = random_walk(seed)
        unused, vertices = graph.copy(), sorted(graph)
        for moment, step in zip(moments(method, graph), workings(method, graph), strict=True):
            if moment.deed == "cross":
                unused.remove_edge(*moment.edge)
            for i, u in enumerate(vertices, 1):
                row = [texts(step, f"cell{i}-{j + 1}") for j in range(len(vertices))]
                assert row == [[str(unused.number_of_edges(u, v))] for v in vertices]
            (marked,) = texts(step, f"code{moment.line}")
            assert lines.get(moment.deed, "route") in marked
            heights = [
                step.scene.items[n].shapes[-1].at[1] for n in ("current", f"code{moment.line}")
            ]
            assert heights[0] == heights[1]
            if method == "hierholzer":
                assert texts(step, "stack")[1:] == moment.stack
        assert texts(step, "route")[1:] == run(method, graph).trail.vertices
        assert step.tone == ("wrong" if unused.edges else "right")


@pytest.mark.parametrize("method", METHODS)
def test_the_code_on_show_runs_and_gives_the_same_route(method):
    names = {"dead_end": listings.dead_end, "cut_edge": listings.cut_edge}
    exec("\n".join(code_of(method)), names)
    graph = ll.graph(TRAP)
    assert names[method](graph, "5") == run(method, graph).trail.vertices


def test_the_race_ends_with_each_result():
    *_earlier, last = race(ll.graph(TRAP))
    assert last.sentence == (
        "Hierholzer wins! Greedy got stuck, Fleury took 23 steps and Hierholzer took 10 steps."
    )
    assert [texts(last, f"lane{i}-result") for i in range(3)] == [
        ["✗ stuck"],
        *[["✓ finished"]] * 2,
    ]


@pytest.mark.parametrize(
    ("graph", "words"), [("1-2 2-3 3-1", "Greedy wins!"), ("1-2", "Greedy and Fleury tie.")]
)
def test_the_fewest_steps_win(graph, words):
    *_earlier, last = race(ll.graph(graph))
    assert last.sentence.startswith(words)


def test_a_bar_is_full_just_when_its_method_has_finished():
    def share(step, lane):
        track, bar, _count = step.scene.items[f"lane{lane}-gauge"].shapes
        whole, part = ([x for x, _y in shape.rings[0]] for shape in (track, bar))
        return round((max(part) - min(part)) / (max(whole) - min(whole)), 3)

    steps = list(race(ll.graph(TRAP)))
    assert [share(steps[-1], lane) for lane in range(3)] == [0.2, 1, 1]
    for step in steps:
        for lane in 1, 2:
            assert (share(step, lane) == 1) == (f"lane{lane}-result" in step.scene.items)


@pytest.mark.parametrize("method", METHODS)
def test_the_code_on_show_has_no_comment_to_translate(method):
    assert "#" not in "".join(code_of(method))


@pytest.mark.parametrize(
    ("graph", "words"),
    [("", "no edges"), ("A-B, A-C, A-D", "4 odd vertices"), ("A-B, C-D", "2 separate pieces")],
)
def test_a_drawing_that_will_not_do_is_explained_on_every_tab(graph, words):
    widget = ll.algorithms.watch(ll.sketch(ll.graph(graph)))
    for method in ("race", *METHODS):
        widget.act("method", value=method)
        assert words in widget.view["message"]


def test_the_widget_follows_a_sketch_but_its_still_picture_does_not():
    pad = ll.sketch(ll.gallery.house())
    widget = ll.algorithms.watch(pad, "greedy")
    still = widget.still_html()
    pad.load(ll.sketch(ll.graph(TRAP)).dump())
    assert "no move from 1" in widget.view["extra"]["steps"][-1]["sentence"]
    assert ll.algorithms.watch(pad, "greedy").still_html() == still


def test_a_full_sketch_can_be_watched():
    widget = ll.algorithms.watch(nx.cycle_graph(60), "hierholzer")
    assert len(widget.view["extra"]["steps"]) == 123


@pytest.mark.parametrize(
    ("method", "graph", "words"),
    [
        ("flurry", nx.path_graph(2), "greedy, fleury and hierholzer"),
        ("fleury", nx.path_graph(2, nx.DiGraph), "arrows"),
        ("fleury", nx.path_graph(602), "at most 600"),
        ("fleury", "A-B", "needs a graph"),
    ],
)
def test_what_cannot_be_run_is_refused(method, graph, words):
    with pytest.raises(ll.InputError, match=words):
        run(method, graph)


def test_a_debugger_gets_its_tracer_back():
    def debugger(*_details):
        return None

    before = sys.gettrace()
    sys.settrace(debugger)
    try:
        run("fleury", nx.path_graph(3))
        assert sys.gettrace() is debugger
    finally:
        sys.settrace(before)
