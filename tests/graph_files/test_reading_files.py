import datetime
import io
import json

import networkx as nx
import openpyxl
import pydot
import pytest
from reading_checks import INPUTS, assert_edges, weights

import lessons_lib as ll
from lessons_lib.graph_files.reading import UnclearInputError, read_upload

EXPECTED = json.loads((INPUTS / "expected.json").read_text("utf-8"))
EDGES = [["From", "To"], ["A", "B"], ["B", "C"]]


@pytest.mark.parametrize("name", EXPECTED)
def test_samples(name):
    expected = EXPECTED[name]
    if "error_names" in expected:
        with pytest.raises(ll.InputError, match=expected["error_names"]):
            ll.read_graph(INPUTS / name)
    else:
        graph = ll.read_graph(INPUTS / name)
        assert_edges(graph, expected["edges"], expected.get("directed", False))
        assert list(nx.isolates(graph)) == expected.get("isolated", [])


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        *((code, ["北岸", "Köln"]) for code in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32")),
        ("cp1252", ["Köln", "Zürich"]),
        ("cp1252", ["Ärzte", "Évry"]),
        ("cp1251", ["Москва", "Тверь"]),
        ("gbk", ["中心岛", "东区"]),
        ("gbk", ["臺灣", "香港島"]),
        ("big5", ["台北", "高雄"]),
        ("big5", ["中心島", "東區"]),
    ],
)
def test_encodings(encoding, names):
    data = f"From,To\r\n{','.join(names)}\r\n".encode(encoding)
    assert list(read_upload(data, "edges.csv")) == names


def test_a_guessed_encoding_is_named_and_can_be_overruled():
    data = "From,To\nとうきょう,おおさか".encode("shift-jis")
    assert "the encoding is a guess: " in read_upload(data, "edges.csv").graph["read_as"]
    assert list(read_upload(data, "edges.csv", encoding="shift-jis")) == ["とうきょう", "おおさか"]


def test_an_upload_is_settled_by_the_buttons_that_its_message_names():
    data = (INPUTS / "matrix-lopsided.csv").read_bytes()
    with pytest.raises(UnclearInputError, match="“One-way edges”") as caught:
        read_upload(memoryview(data), "matrix.csv")
    option, value = caught.value.choices["One-way edges"]
    assert_edges(read_upload(data, "matrix.csv", **{option: value}), "12 13 21 23 32", True)


def test_files_that_cannot_be_read(tmp_path):
    for name, data in {"empty": b"", "zip": b"PK\3\4x", "png": b"\x89PNG\r\n\x1a\n\1\2"}.items():
        (tmp_path / name).write_bytes(data)
    problems = {"empty": "empty", "zip": "damaged", "png": "not text", "x": "no file", "": "folder"}
    for name, message in problems.items():
        with pytest.raises(ll.InputError, match=message):
            ll.read_graph(tmp_path / name)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    "rows",
    [
        EDGES,
        [["A-B"], ["B-C"]],
        [["Bridges"], [], [None, "A", "B", "C"], ["A", None, 1], ["B", None, None, 1], ["C"]],
    ],
)
def test_sheets_beside_notes(rows):
    graph = read_upload(workbook(Notes=[["Made on 2025-01-02"]], Map=rows))
    assert_edges(graph, "AB BC")
    assert 'sheet "Map"' in graph.graph["read_as"]


def test_two_graphs_in_a_workbook():
    data = workbook(One=EDGES, Two=EDGES[:2])
    with pytest.raises(UnclearInputError, match="One and Two"):
        read_upload(data)
    assert_edges(read_upload(data, sheet="two"), "AB")
    assert_edges(read_upload(data, sheet=1), "AB BC")


@pytest.mark.parametrize(
    ("rows", "message"),
    [([[0, "=1+1"], [2, 0]], "Cell B1"), ([[datetime.date(2025, 1, 2)]], "into a date")],
)
def test_cells_that_would_be_misread(rows, message):
    with pytest.raises(ll.InputError, match=message):
        read_upload(workbook(Map=rows))


@pytest.mark.parametrize(
    "text",
    [
        "graph { a -- b -- c; a -- b; d }",
        'digraph "G" { rankdir=LR; node [shape=box]\n a -> {b c} -> "d e" [weight=2] }',
        "/* c */ graph { // c\n subgraph s { a -- b } \n# c\n b -- 1.5; a [label=<<b>x</b>>] }",
    ],
)
@pytest.mark.filterwarnings("ignore:::pydot")
def test_dot_agrees_with_pydot(text):
    def edges(part):
        for edge in part.get_edges():
            tails, heads = (
                [end] if isinstance(end, str) else end["nodes"]
                for end in (edge.get_source(), edge.get_destination())
            )
            yield from ((u.strip('"'), v.strip('"')) for u in tails for v in heads)
        for subgraph in part.get_subgraphs():
            yield from edges(subgraph)

    (peer,) = pydot.graph_from_dot_data(text)
    assert_edges(ll.graph(text), list(edges(peer)), peer.get_type() == "digraph")


def test_dot_defaults_ports_and_strictness():
    graph = ll.graph('strict graph { edge [weight=2]; a:n -- b; b -- a; c [pos="1,2!"] }')
    assert weights(graph) == [2]
    assert dict(graph.nodes(data="pos")) == {"a": None, "b": None, "c": (1, 2)}


@pytest.mark.parametrize(
    "text",
    [
        "graph [node [id 1] node [id 2] edge [ source 1 target 2 ] edge [ source 2 target 1 ]]",
        '{"nodes": [{"name": "1"}, {"name": "2"}], "links": [{"source": 0, "target": 1}, [1, 0]]}',
        '<graphml><graph><edge id="e" source="1" target="2"/><edge id="e" source="1" target="2"/>'
        "</graph></graphml>",
    ],
)
def test_parallel_edges_from_other_programs(text):
    assert_edges(ll.graph(text), "12 12")


def test_from_and_to_are_the_ends_of_a_json_edge_only_if_it_has_no_others():
    links = [{"from": 1, "to": 2}, {"source": 2, "target": 3, "from": 1736, "to": 1945}]
    graph = ll.graph(json.dumps({"edges": links}))
    assert list(graph.edges(data=True)) == [(1, 2, {}), (2, 3, {"from": 1736, "to": 1945})]


def test_yed_counts_y_downwards():
    graph = ll.graph('Creator "yFiles"\ngraph [ node [ id 0 label "A" graphics [ x 1 y 2 ] ] ]')
    assert graph.nodes["A"]["pos"] == (1, -2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("graph {\n a -> b }", 'line 2 of this DOT file, "->"'),
        ("graph { a -- b } graph { c -- d }", "out of place"),
        ("graph { graph [lessons_format=2]; a -- b }", "newer version"),
        ('{"nodes": [\n}', "line 2"),
        ('{"nodes": ["a"], "edges": [{"source": "a", "target": "b"}]}', '"target" of edge 1'),
        ('{"nodes": [], "graph": {"lessons_format": 2}}', "newer version"),
        ('<graphml><graph>\n<edge source="a"/></graph></graphml>', 'line 2.*"target"'),
        ('<graphml><graph/><graph><edge source="a" target="b"/></graph></graphml>', "one graph"),
    ],
)
def test_mistakes_in_graph_formats(text, message):
    with pytest.raises(ll.InputError, match=message):
        ll.graph(text)
