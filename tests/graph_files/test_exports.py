"""Files as other programs write them, and the rule that every piece of input is accounted for."""

import csv
import datetime
import io
import random
import re

import networkx as nx
import openpyxl
import pytest
from reading_checks import INPUTS, assert_edges, weights

import lessons_lib as ll
from lessons_lib.graph_files.reading import read_upload

EXPORTS = INPUTS.parent / "exports"
ROWS = (EXPORTS / "expected.tsv").read_text("utf-8").splitlines()
EXPECTED = {row["file"]: row for row in csv.DictReader(ROWS, delimiter="\t")}
NOT_A_FORMAT = "H1-mathematica.txt"


def export(code):
    return ll.read_graph(next(EXPORTS.glob(f"{code}-*")))


def graphml(inside, keys=""):
    return ll.graph(f'<graphml>{keys}<graph edgedefault="undirected">{inside}</graph></graphml>')


@pytest.mark.parametrize("name", [name for name in EXPECTED if name != NOT_A_FORMAT])
def test_exports(name):
    graph, row = ll.read_graph(EXPORTS / name), EXPECTED[name]
    found = len(graph), graph.size(), graph.is_directed(), ll.verdict(graph).kind
    assert [str(each).lower() for each in found] == list(row.values())[1:5]


def test_brackets_of_an_unknown_format_do_not_become_names():
    with pytest.raises(ll.InputError, match=r'"Graph\[\{1" would be the name of one vertex'):
        ll.read_graph(EXPORTS / NOT_A_FORMAT)


def test_a_bar_before_a_list_of_neighbours_is_no_border():
    text = "A | B, C\nB | A, C\nC | A, B"
    with pytest.raises(ll.InputError, match='form="neighbours"'):
        ll.graph(text, header=False)
    assert_edges(ll.graph(text, form="neighbours"), "AB AC BC")


def test_a_long_arrow_list_whose_first_comma_comes_late():
    choose = random.Random(1)
    lists = {u: choose.sample(range(900), 1 + (u > 500) * (u % 3)) for u in range(900)}
    text = "\n".join(f"{u} -> {','.join(map(str, row))}" for u, row in lists.items())
    assert_edges(ll.graph(text), [(u, v) for u in lists for v in lists[u]], directed=True)


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("3 -> 0,4", "30 34"),
        ("My graph\n1 → 2, 3\n2 → 3\n3 → 1", "12 13 23 31"),
        ("A -> B, C\nB -> C\nC ->", "AB AC BC"),
        ("A>B,C\nB>C", "AB AC BC"),
        ("A > B > C", "AB BC"),
        ("A->B,5\nB->C,7", "AB BC"),
        ("A->B, C", "AB"),
        ("0 -> 1 2\n1 -> 2 1\n2 -> 0 4", "01 12 20"),
        ("From,To,Two-way?\nA,B,N\nB,C,N", "AB BC"),
        ("From,To,Direction\nA,B,one-way\nB,C,One way", "AB BC"),
        ("From,To,oneway,Type\nA,B,False,Directed\nB,C,True,Directed", "AB BC"),
        ("起点,终点,单行道\nA,B,是\nC,,", "AB"),
        ('{"edges": [{"source": 1, "target": 2, "directed": true}]}', "12"),
        ("graph [ node [ id 1 ] node [ id 2 ] edge [ source 2 target 1 directed 1 ] ]", "21"),
        ("From,To,Direction\nA,B,->\nB,C,→", "AB BC"),
    ],
)
def test_one_way_edges(text, edges):
    assert_edges(ll.graph(text), edges, directed=True)


@pytest.mark.parametrize(
    ("text", "edges", "said"),
    [
        ("3 2\n1 2 5\n2 3 7\n0 0 0", "12 23", "line 4 marks the end"),
        ("3\n2\n1 2\n2 3\n-1", "12 23", "lines 1 to 2 give the size"),
        ("4\n1 2\n3 4\n0 0", "12 34", "line 4 marks the end"),
        ("3 - 4 3\n1 - 1 1\n1 - 2 2", "34 11 12", "weights"),
        ("3\n2\nA,B\nB,C\n0", "AB BC", "line 5 marks the end"),
        ("3 3\n1 2\n1 3\n2 3\nEND", "12 13 23", "line 5 marks the end"),
        ("graph { a -- b [length=5]; b -- c [length=far] }", "ab bc", '"length" gives no weights'),
        ("graph { a -- b [lanes=2, color=red] }", "ab", "kept but not used: lanes"),
        ("From,To,One-way", "", "line 1 is the header"),
        ("My roads\n\n,0,1\n0,1,2\n1,2,3\n2,3,1", "12 23 31", "line 1 skipped"),
        ("Neighbour 1,Neighbour 2,Town\nB,C,A\nA,,B\nA,,C", "AB AC", "a neighbour list"),
        ("From,To\n1,2\n2,1.0", ["12", ("2", "1.0")], '"1" and "1.0" are different vertices'),
        ("3 3\n0 1\n1 2\n0 0", "01 12 00", "line 1 gives the size"),
        ("From,To,One-way\nA,B,no\nB,C,", "AB BC", "column One-way gives the direction"),
        ("From,To,Direction\nA,B,north", "AB", "kept but not used: Direction"),
        ("1 2 5 1736\n2 3 7 1875", "12 23", "kept but not used: column 4"),
        ('"","V1","V2"\n"1",1,2\n"2",2,3\n"3",3,1', "12 23 31", "line 1 is the header"),
        (",from,to\n0,1,2\n1,2,3", "12 23", "line 1 is the header"),
        ("x 1 0\n1 x 1\n0 1 x", "12 23", '"x" on the diagonal is no loop'),
        ("Roads\nMay\n\nA,B,C\n*,1,0\n1,*,1\n0,1,*", "AB BC", "lines 1 and 2 skipped"),
        ("My roads,\n,\nA-B,B-C\nC-A,", "AB BC CA", "line 1 skipped"),
        ("Town,C,A,B\nA,0,X,1\nB,1,1,X\nC,X,0,1", "AB BC", '"X" on the diagonal'),
        (",A,B,C,Remarks\nA,0,1,0,old\nB,1,0,1,\nC,0,1,0,3", "AB BC", "column Remarks skipped"),
        (",Place,B,C,A\nA,Mill,1,0,0\nB,Inn,0,1,1\nC,Dock,1,0,0", "AB BC", "column Place skipped"),
        (",A,B,C,\nA,0,1,0,\nB,1,0,1,shut\nC,0,1,0,", "AB BC", "column 5 skipped"),
        ("C,A,B\nA,0,0,1\nB,1,1,0\nC,0,0,1", "AB BC", "3 × 3"),
        (",3,1,2\n1,0,0,1\n2,1,1,0\n3,0,0,1", "12 23", "3 × 3"),
        (",A,B\nA,0,1\nB,1,0\n\nKey\nA,Mill\nB,Inn", "AB", "lines 5, 6 and 7 skipped"),
        ('Vertex,Degree,Neighbours\nA,2,"B, C"\nB,1,A\nC,1,A', "AB AC", "column Degree skipped"),
        ("A-B, B-C, and C-A", "AB BC CA", "typed edges"),
        ("2-Jan\n03-Feb\n3-4", "12 23 34", "dates such as 2-Jan are taken for edges such as 1-2"),
        ("Edge,Length\n1月2日,5\n2月3日,7", "12 23", "weights"),
    ],
)
def test_the_reading_says_what_became_of_each_piece(text, edges, said):
    graph = ll.graph(text)
    assert_edges(graph, edges)
    assert said in graph.graph["read_as"]


@pytest.mark.parametrize(
    ("text", "line", "option", "edges"),
    [
        ("1->2,3\n2->3,1\n3->1,2", 1, {"form": "neighbours"}, "12 13 23 21 31 32"),
        ("1->2,3\n2->3,1\n3->1,2", 1, {"form": "routes"}, "12 23 31"),
        ("A->B\nB->C, D", 2, {"form": "neighbours"}, "AB BC BD"),
        ("A -> B C\nB -> C", 1, {"form": "neighbours"}, "AB AC BC"),
        ("A-B, C\nB-C", 1, {"form": "neighbours"}, "AB AC BC"),
        ("1-2,3\n2-3", 1, {"form": "neighbours"}, "12 13 23"),
        ("1->2;3\n2->3", 1, {"form": "neighbours"}, "12 13 23"),
        ("3 3 1\n1 2 5\n1 3 2\n2 3 7", 1, {"header": True}, "12 13 23"),
        ("3 3 1\n1 2 5\n1 3 2\n2 3 7", 1, {"header": False}, "33 12 13 23"),
        ("From,To,Direction\nA,B,→\nB,C,↔", 3, {"directed": False}, "AB BC"),
        ("A, B, C\nA-B", 2, {"form": "routes"}, "AB"),
        ("A-B\nB-C\nC-A\nTotal,6", 4, {"form": "routes"}, "AB BC CA"),
        ("A-B, 5, B-C, 7", 1, {"form": "routes"}, "AB BC"),
        ("1 2\n2 3\n3 1\n0 0", 4, {"form": "edges"}, "12 23 31 00"),
        (
            "3 2\n1 2\n2 3\n2 1\n1 2\n0 0",
            4,
            {"header": False, "form": "edges"},
            "32 12 23 21 12 00",
        ),
        ("Town,Road 1,Road 2\nA,B,C\nB,A,\nC,A,", 2, {"form": "neighbours"}, "AB AC"),
        ('From,To\nA,"B, C"\nB,A\nC,A', 2, {"form": "neighbours"}, "AB AC"),
        ("1 2 4\n2 1 3\n3 2 4\n4 1 3", 1, {"form": "neighbours"}, "12 23 34 41"),
        ("From,To,One-way\nA,B,yes\nB,C,", 3, {"directed": False}, "AB BC"),
        ("From,To,One-way\nA,B,0\nB,C,-1", 3, {"directed": False}, "AB BC"),
        (
            '<graphml><graph>\n<edge source="a" target="b"/>\n'
            '<edge source="b" target="c" isDirect="true"/></graph></graphml>',
            3,
            {"directed": False},
            "ab bc",
        ),
    ],
)
def test_two_readings_get_a_question_that_an_option_settles(text, line, option, edges):
    name, value = next(iter(option.items()))
    with pytest.raises(ll.InputError, match=f"[Ll]ine {line}") as caught:
        ll.graph(text)
    assert f"{name}={value!r}".replace("'", '"') in str(caught.value)
    graph = ll.graph(text, **option)
    assert_edges(graph, edges, "->" in text)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("A-B: 5 km\nB-C: 3 km", "A-B"),
        ("A-B [5]\nB-C [3]", "B [5]"),
        ("Old Mill-Inn 5\nInn-Old Mill 7", "Inn 5"),
        ("A-B: 1\nB-C: 2\nTotal, 3", "A-B:"),
        ("A>B-C=A", "B-C=A"),
        ("A-B | B-C", "B | B"),
        ("A-B*2, B-C", "B*2"),
        ("A-B和B-C", "B和B"),
        ("A-B 5km\nB-C 3km\nC-A 2km", "B 5km"),
        ("A[Mill] --> B[Inn]\nB --> C", "B[Inn]"),
        ("e1: A-B\ne2: B-C", "A-B"),
        ("cat-dog, dog-rat and rat-cat", "rat and rat"),
        ("A-B(x, A-C", "B(x"),
        ("A,B\nB,C\nD,-", "-"),
        ("edge(a,b)\nedge(b,c)", "edge(a"),
        ("A: (B, 5), (C, 2)\nB: (C, 1)", "5)"),
    ],
)
def test_a_name_does_not_swallow_a_separator_or_a_bracket(text, name):
    with pytest.raises(
        ll.InputError, match=r"would be the name of one vertex\. If it is, say form"
    ):
        ll.graph(text, header=False)
    with pytest.raises(ll.InputError) as caught:
        ll.graph(text, header=False)
    form = re.search('form="(.*?)"', str(caught.value))[1]
    assert name in ll.graph(text, header=False, form=form)


@pytest.mark.parametrize(
    ("text", "vertices"),
    [
        ("Cuba-Trinidad and Tobago-Peru", ["Cuba", "Trinidad and Tobago", "Peru"]),
        ("Paris-Paris (Nord), Lille-St. Omer", ["Paris", "Paris (Nord)", "Lille", "St. Omer"]),
        ('"a)"-B, B-"B: 5"', ["a)", "B", "B: 5"]),
        ('From,To\n1,"1,2"\n2,"1,2"\n"1,2",:-)', ["1", "1,2", "2", ":-)"]),
        ("A-A*, 1-1/2, 1/2-2, 和平-共和国", ["A", "A*", "1", "1/2", "2", "和平", "共和国"]),
        ("1-2, 2-3, 5", ["1", "2", "3", "5"]),
        ("1 2 1\n2 3 1\n3 4 1\n4 1 1", ["1", "2", "3", "4"]),
        ("From,To\n2-Jan,3-Jan", ["2-Jan", "3-Jan"]),
    ],
)
def test_odd_names_that_can_be_nothing_else_need_no_question(text, vertices):
    assert list(ll.graph(text)) == vertices


@pytest.mark.parametrize(
    "text",
    [
        "A-B: 2,5\nB-C: 3\nC-A: 1,25",
        "A-B: 2,5, B-C: 3, C-A (1,25)",
        "A-B 2,5\nB-C 3\nC-A 1,25",
        "A B 2,5\nB C 3\nC A 1,25",
        "A-B;2,5\nB-C;3\nC-A;1,25",
        "A: B (2,5), C (1,25)\nB: C (3)",
        "A B {'length': 2.5, 'name': 'x'}\nB C {'length': 3}\nC A {'length': 1.25}",
        "From,To,Len\nA,B,2.5\nB,C,3\nC,A,1.25",
        'graph { A -- B [len="2,5 km"]; B -- C [len="3 km"]; C -- A [len="1,25 km"] }',
        "{'A': {'B': {'length': 2.5}}, 'B': {'C': {'length': 3}}, 'C': {'A': {'length': 1.25}}}",
    ],
)
def test_decimal_commas_and_other_weights(text):
    graph = ll.graph(text)
    assert_edges(graph, "AB BC CA")
    assert weights(graph) == [1.25, 2.5, 3]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A-B: 1,200\nB-C: 2,300", "thousands or decimals"),
        ("2\n2 1\n1 2\n3 2\n1 2\n2 3", "2 graphs of a contest"),
        ("2025-01-02,5\n2025-02-03,7", "into a date"),
        (",A,B\nA,0,1\nB,1,0\n\n,A,B\nA,0,2\nB,2,0", "rows go on at line 5"),
        ("Vertex,Neighbours,Length\nA,B,5\nB,A,5", "no place for the column Length"),
    ],
)
def test_what_would_be_dropped_is_named(text, message):
    with pytest.raises(ll.InputError, match=message):
        ll.graph(text)


def test_dates_that_excel_made_out_of_edges():
    book, stream = openpyxl.Workbook(), io.BytesIO()
    typed = [((2025, 1, 2), "d-mmm"), ((2025, 3, 2), 'm"月"d"日"'), ((2045, 3, 1), "mmm-yy")]
    for row, (date, shown) in enumerate(typed, 1):
        book.active.append([datetime.datetime(*date), row])
        book.active.cell(row, 1).number_format = shown
    book.save(stream)
    graph = read_upload(stream.getvalue())
    assert list(graph.edges(data="weight")) == [("1", "2", 1), ("2", "3", 2), ("3", "45", 3)]
    with pytest.raises(ll.InputError, match="into a date"):  # 2-Jan does not say which came first
        read_upload(stream.getvalue(), directed=True)


@pytest.mark.parametrize(
    ("code", "name"), [("E1", "value"), ("E2", "len"), ("E3", "length"), ("E4", "weight")]
)
def test_the_postman_uses_the_lengths_in_a_file(code, name):
    graph = export(code)
    assert f'"{name}" gives weights' in graph.graph["read_as"]
    for walk in ll.postman_route(graph), ll.postman_route(graph, weight=name):
        assert sum(graph.edges[edge]["weight"] for edge in walk.edges) == 17


def test_of_several_lengths_the_reading_names_the_one_in_use():
    graph = ll.graph("graph { a -- b [time=9, length=2, value=high]; b -- c }")
    assert graph.graph["read_as"].endswith(
        '"length" gives weights; 1 edge has no weight; kept but not used: time'
    )
    assert "labels, not weights" in ll.graph("graph { a -- b [label=5] }").graph["read_as"]


@pytest.mark.parametrize("code", ["C3", "C4"])
def test_a_directed_file_with_no_arrowheads_says_so_and_can_be_overruled(code, tmp_path):
    assert "no arrowheads" in export(code).graph["read_as"]
    graph = ll.read_graph(next(EXPORTS.glob(f"{code}-*")), directed=True)
    assert graph.is_directed()
    ll.write_graph(graph, tmp_path / "again.dot")
    assert ll.read_graph(tmp_path / "again.dot").is_directed()


def test_arrowheads_that_differ_from_the_direction_are_counted():
    graph = ll.graph("digraph { a -> b; b -> c [dir=back]; c -> a [arrowhead=none] }")
    assert_edges(graph, "ab bc ca", directed=True)
    assert "2 edges are drawn with arrowheads that do not match" in graph.graph["read_as"]
    nodes, edge = "node [ id 0 ] node [ id 1 ]", "edge [ source 0 target 1 graphics [ %s ] ]"
    for drawn, directed in ('targetArrow "standard"', True), ('fill "#000000"', False):
        graph = ll.graph(f'Creator "yFiles"\ngraph [ directed 1 {nodes} {edge % drawn} ]')
        assert graph.is_directed() == directed


@pytest.mark.parametrize("scope", ['for="all"', ""])
def test_graphml_defaults_for_everything(scope):
    key = f'<key id="k" {scope} attr.name="weight" attr.type="int"><default>7</default></key>'
    graph = graphml('<node id="a"/><edge source="a" target="a"/>', key)
    assert (graph.nodes["a"], weights(graph)) == ({"weight": 7}, [7])


def test_graph_onlines_places_and_unused_weights():
    graph = graphml(
        '<node id="0" positionX="10" positionY="20" mainText="A"/>'
        '<edge source="0" target="0" weight="1" useWeight="false"/>'
    )
    assert graph.nodes["0"] == {"label": "A", "pos": (10, -20)}
    assert graph.edges["0", "0", 0] == {}


@pytest.mark.parametrize("unit", [0.01, 1, 300])
def test_dot_tells_graphviz_how_many_units_make_an_inch(unit, tmp_path):
    graph = ll.graph("A-B")
    nx.set_node_attributes(graph, {"A": (unit, 0), "B": (3 * unit, unit)}, "pos")
    ll.write_graph(graph, tmp_path / "g.dot")
    back = ll.read_graph(tmp_path / "g.dot")
    assert back.nodes["B"]["pos"] == (3 * unit, unit)
    assert 2 * unit / float(back.graph["inputscale"]) == pytest.approx(4)


@pytest.mark.parametrize("kind", [nx.MultiGraph, nx.MultiDiGraph])
def test_a_saved_attribute_called_oneway_does_not_turn_the_edges(kind, tmp_path):
    graph = kind([("A", "B", {"oneway": "yes"}), ("B", "C", {"oneway": "no"})])
    ll.write_graph(graph, tmp_path / "g.csv")
    assert ll.read_graph(tmp_path / "g.csv").adj == graph.adj
