import json

import pytest
from reading_checks import INPUTS, assert_edges, weights

import lessons_lib as ll

KNOWN = json.loads((INPUTS.parent / "known.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "text",
    [
        "A-B, B-C, C-A",
        "A-B B-C C-A",
        "A-B-C-A",
        "A - B\nB - C\nC - A",
        "A -- B; B -- C; C -- A;",
        "A–B, B—C, C−A.",
        "Ａ－Ｂ，Ｂ－Ｃ、Ｃ－Ａ。",
        "A-->B-->C-->A",
        "A-->B-->\nC-->A",
        "A-B B-C\rC-A",
        "A-B, B-C\nC-A",
        "Edges: A-B, B-C, C-A",
        "1. A-B\n2. B-C\n3. C-A",
        "- A-B\n- B-C\n- C-A",
        "My graph\nA-B\nB-C\nC-A",
        "# a comment, with-a dash\nA-B\nB-C\nC-A",
        "```\nA-B\nB-C\nC-A\n```",
        "{A-B, B-C, C-A}",
        "A B\nB C\nC A",
        "A，B\nB,C\nC，A",
        "sep=;\nA;B\nB;C\nC;A",
        "Source\tTarget\nA\tB\nB\tC\nC\tA",
        "Id,To,From\n1,A,B\n2,B,C\n3,C,A",
        "Bridge,Bank,Other bank\nx,A,B\ny,B,C\nz,C,A",
        "| From | To |\n|---|---|\n| A | B |\n| B | C |\n| C | A |",
        "(A,B), (B,C), (C,A)",
        "E = {{A,B},{B,C},{C,A}}",
        "V = {A, B, C}\nE = {{A,B},{B,C},{C,A}}",
        "V(G) = {A,B,C} and E(G) = {(A,B), (B,C), (C,A)}.",
        "edges = [('A', 'B'), ('B', 'C'),\n  ('C', 'A')]",
        "A: B, C\nB: A, C\nC: A, B",
        "A: B C\nB: C",
        "My graph:\nA：B、C\nB：C",
        'Vertex,Neighbours\nA,"B, C"\nB,"A, C"\nC,"A, B"',
        "{'A': ['B', 'C'], 'B': ['A', 'C'], 'C': ['A', 'B']}",
        "  A B C\nA 0 1 1\nB 1 0 1\nC 1 1 0",
        "  A B C\nA - 1 1\nB 1 - 1\nC 1 1 -",
        "  A B C\nA 0\nB 1 0\nC 1 1 0",
        "  | A B C\n--+------\nA | 0 1 1\nB | 1 0 1\nC | 1 1 0",
        ",a,b,c\nA,0,1,1\nB,1,0,1\nC,1,1,0\nCounted in May",
        "A B C\n0 1 1\n1 0 1\n1 1 0",
        "A 0 1 1\nB 1 0 1\nC 1 1 0",
        "A: 0 1 1\nB: 1 0 1\nC: 1 1 0",
        "from/to,C,B,A\nA,1,1,0\nB,1,0,1\nC,0,1,1",
        ",A,B,C,Total\nA,0,1,1,2\nB,1,0,1,2\nC,1,1,0,2\nTotal,2,2,2,6",
        "| |A|B|C|\n|-|-|-|-|\n|A|0|1|1|\n|B|1|0|1|\n|C|1|1|0|",
    ],
)
def test_a_lettered_triangle(text):
    graph = ll.graph(text)
    assert_edges(graph, "AB BC CA")
    assert sorted(graph) == ["A", "B", "C"]


@pytest.mark.parametrize(
    "text",
    [
        "1-2 2-3 3-1",
        "1 - 2 - 3\n3 - 1",
        "1 2\n2 3\n3 1",
        "3 3\n1 2\n2 3\n3 1",
        "a,b\n1,2\n2,3\n3,1",
        "1 2 {}\n2 3 {'weight': 3}\n3 1 {}",
        "[[0 1 1]\n [1 0 1]\n [1 1 0]]",
        ">>> print(A)\n[[0 1 1]\n [1 0 1]\n [1 1 0]]",
        "In [3]: A\nOut[3]: [[0, 1, 1], [1, 0, 1], [1, 1, 0]]",
        "array([[0., 1., 1.],\n       [1., 0., 1.],\n       [1., 1., 0.]], dtype=float32)",
        "A = np.array([[0, 1, 1], [1, 0, 1], [1, 1, 0]])",
        "[[False, True, True], [True, False, True], [True, True, False]]",
        "[0 1 1; 1 0 1; 1 1 0]",
        "[0, 1, 1]\n[1, 0, 1]\n[1, 1, 0]",
        "int g[3][3] = {\n {0,1,1}, // first\n {1,0,1},\n {1,1,0},\n};",
        "     [,1] [,2] [,3]\n[1,]    0    1    1\n[2,]    1    0    1\n[3,]    1    1    0",
        "     [,1] [,2]\n[1,] 0 1\n[2,] 1 0\n[3,] 1 1\n     [,3]\n[1,] 1\n[2,] 1\n[3,] 0",
        r"\begin{pmatrix} 0&1&1 \\ 1&0&1 \\ 1&1&0 \end{pmatrix}",
        "⎡0 1 1⎤\n⎢1 0 1⎥\n⎣1 1 0⎦",
        "011\n101\n110",
        "3\n0 1 1\n1 0 1\n1 1 0",
        "0\n1 0\n1 1 0",
        ",1,1\n,,1\n,,",
        "- 1 1\n1 - 1\n1 1 -",
        "0.0e+00 1.0e+00 1.0e+00\n1.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 0.0e+00",
        "The three bridges of home\n\n0 1 1\n1 0 1\n1 1 0",
        ",1,2,3\n1,0,1,1\n2,1,0,1\n3,1,1,0",
    ],
)
def test_a_numbered_triangle(text):
    graph = ll.graph(text)
    assert_edges(graph, "12 23 31")
    assert sorted(graph) == ["1", "2", "3"]


@pytest.mark.parametrize("known", KNOWN, ids=lambda known: known["edges"][:20])
def test_known_graphs(known):
    directed = known.get("directed")
    pairs = [edge.split("-") for edge in known["edges"].split()]
    assert_edges(ll.graph(known["edges"], directed=directed), pairs, bool(directed))


@pytest.mark.parametrize(
    ("text", "vertices"),
    [
        ("", []),
        ("A", ["A"]),
        ("C-A, B", ["C", "A", "B"]),
        ("00-01", ["00", "01"]),
        ("North Bank-Island, Island-South Bank", ["North Bank", "Island", "South Bank"]),
        ("cat-dog dog-rat", ["cat", "dog", "rat"]),
        ("Hall-Room 1, Hall-Room 2", ["Hall", "Room 1", "Room 2"]),
        ("Saint-Denis - Paris", ["Saint-Denis", "Paris"]),
        ('"a-b"-"c, d"', ["a-b", "c, d"]),
        ("北岸-中心岛 南岸-中心岛", ["北岸", "中心岛", "南岸"]),
        ("Saint-Denis,Paris\nParis,Aix-en-Provence", ["Saint-Denis", "Paris", "Aix-en-Provence"]),
        ("Isle,Saint-Denis,14", ["Isle", "Saint-Denis"]),
        (",Isle,Saint-Denis,NA\nIsle,,,\nSaint-Denis,,,\nNA,,,1", ["Isle", "Saint-Denis", "NA"]),
        ("from to\n1 2\n1 3\n2 3\n3 4", ["1", "2", "3", "4"]),
        ("1 2\n1 3\n2 3\n3 4", ["1", "2", "3", "4"]),
        ("u,v\nv,w", ["u", "v", "w"]),
        ("From,To\nx²,e\u0301\n北京（南）,é", ["x²", "é", "北京（南）"]),
        ("4 1\n1 2 7", ["1", "2", "3", "4"]),
        ("North Bank: Big Island\nBig Island: North Bank", ["North Bank", "Big Island"]),
    ],
)
def test_vertices_keep_their_names_and_order(text, vertices):
    assert list(ll.graph(text)) == vertices


def test_arrows():
    assert_edges(ll.graph("A->B, C <- B, C → A, A<->D"), "AB BC CA AD DA", directed=True)
    assert_edges(ll.graph("A->B, B->A", directed=False), "AB AB")
    assert_edges(ll.graph("A-->B-->C", directed=True), "AB BC", directed=True)
    assert_edges(ll.graph("Source,Target,Type\nA,B,Directed"), "AB", directed=True)


@pytest.mark.parametrize(
    "text",
    [
        "A-B 2.5, B-C 1200",
        "A-B: 2.5, B-C (1200)",
        "A-B,2.5\nB-C,1200",
        "A B 2.5\nB C 1.2e3",
        "A;B;2,5\nB;C;1.200",
        'A,B,2.5\nB,C,"1,200"',
        "From,To,Year,Length\nA,B,1736,2.5 m\nB,C,1875,1200 m",
        "A: B (2.5)\nB: A (2.5), C (1200)\nC: B (1200)",
    ],
)
def test_weights(text):
    graph = ll.graph(text)
    assert_edges(graph, "AB BC")
    assert weights(graph) == [2.5, 1200]


def test_negative_weights_are_not_dashes():
    assert weights(ll.graph("A B -5\nB C -3")) == [-5, -3]


def test_further_columns_become_attributes():
    graph = ll.graph("From,To,Name,Built\nA,B,Green Bridge,1322")
    assert graph.edges["A", "B", 0] == {"label": "Green Bridge", "Built": "1322"}


def test_entries_count_edges_and_loops():
    graph = ll.graph("1 2 0\n2 0 1\n0 1 0")
    assert_edges(graph, "11 12 12 23")
    assert graph.graph["read_as"] == (
        "a 3 × 3 matrix, 4 edges; entries above 1 count parallel edges; "
        "entries on the diagonal count loops"
    )


@pytest.mark.parametrize(
    ("text", "line", "option", "value", "edges"),
    [
        ("1 2\n2 3", "line 1", "form", "edges", "12 23"),
        ("1 2\n2 3", "line 1", "form", "matrix", "11 12 12 22 22 22"),
        ("0 1.5\n1.5 0", "line 1", "form", "weights", "12"),
        ("A B C\nB A\nC A", "line 1", "form", "neighbours", "AB AC"),
        ("0 1 1\n0 0 1\n0 0 0", "row 1, column 2", "directed", False, "12 13 23"),
        ("A: B\nB: A, C\nC:", "line 2", "directed", False, "AB BC"),
        ("A->B\nB-C", "line 2", "directed", False, "AB BC"),
        ("Pupil,Friend\nAl,Bob", "line 1", "header", True, [("Al", "Bob")]),
        ("Eve,Dan\nAl,Bob", "line 1", "header", False, [("Eve", "Dan"), ("Al", "Bob")]),
        ("3 4\n1 2\n2 3\n3 1", "line 1", "header", False, "34 12 23 31"),
        ("3,2\n1,2\n1,3", "line 1", "header", True, "12 13"),
        ("0,1,2,3\n1,0,1,1\n2,1,0,1\n3,1,1,0", "line 1", "header", True, "12 13 23"),
    ],
)
def test_unclear_input_names_the_option_that_settles_it(text, line, option, value, edges):
    with pytest.raises(ll.InputError) as caught:
        ll.graph(text)
    assert line in str(caught.value).lower()
    assert f"{option}={value!r}".replace("'", '"') in str(caught.value)
    assert_edges(ll.graph(text, **{option: value}), edges)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("A-B\nC-", 'line 2, "C-" needs a name'),
        ("Island-North Bank-Island", "one name or two"),
        ("AB, BC, CA", "no edges"),
        ("this is not a graph", "no edges"),
        ("__import__('os').getcwd()", "no edges"),
        ("bridges.csv", "read_graph"),
        ("From,To\nA,B\nB,", "Line 3 needs two names"),
        ("From,To\nA,B\nB,#REF!", "Line 3 has the spreadsheet error"),
        ("From,To,Length\nA,B,80,5", "Line 2 has 4 cells"),
        ("From,To,Length\nA,B,5\nB,C,n/a", 'line 3, the weight "n/a"'),
        ('From,To,Length\nA,B,"1,200"', "thousands or decimals"),
        ("From,To,Length\nA,B,5 km\nB,C,300 m", "another unit"),
        ('From,To\nA,"B\nB,C', "Line 2 has a quotation mark"),
        ("0 1 1\n1 0 x\n1 1 0", "line 2, entry 3"),
        ("0,1,1\n1,0,1", "square"),
        (",A,B\nA,0,1\nX,1,0", 'row "X" on line 3'),
        (",A,B\nA,0,1\nB,,0\nC,,", "rows go on at line 4"),
        (",A,A\nA,0,1\nA,1,0", "twice"),
        ("[[0 1 ... 1]\n [1 0 ... 1]]", "left out"),
        ("[[0, 1],\n [1, 0]", "line 1 has no partner"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(ll.InputError, match=message):
        ll.graph(text)


def test_a_textbooks_vertex_set_gives_the_isolated_vertices_and_catches_slips():
    assert list(ll.graph("V = {1,2,3}, E = {{3,1}}").degree) == [("1", 1), ("2", 0), ("3", 1)]
    with pytest.raises(ll.InputError, match='"4", which is not listed in V'):
        ll.graph("V = {1,2,3}, E = {{3,4}}")
    with pytest.raises(ll.InputError, match="dots"):
        ll.graph("V = {1,...,3}, E = {{3,1}}")


def test_a_matrix_of_crosses_is_not_guessed_at():
    with pytest.raises(ll.InputError, match=r'line 2, entry 2 .* "x".* Write 1 for an edge'):
        ll.graph(",A,B,C\nA,,x,x\nB,x,,x\nC,x,x,")


def test_a_table_of_distances_points_to_the_option_for_weights():
    assert 'say form="weights"' in ll.graph("0 12 7\n12 0 30\n7 30 0").graph["read_as"]


@pytest.mark.parametrize("slip", ["OLD MILL", "Old Mill.", "OldMill"])
def test_names_that_nearly_match_are_pointed_out(slip):
    graph = ll.graph(f"From,To\nOld Mill,Dock\nDock,{slip}")
    assert len(graph) == 3
    assert graph.graph["read_as"].endswith(f'"Old Mill" and "{slip}" are different vertices')


def test_a_version_that_another_program_wrote_as_a_decimal_is_still_known():
    assert ll.graph('{"graph": {"lessons_format": 1.0}, "edges": [[1, 2]]}').size() == 1
