"""Files that look like an edge list and are not, and text whose encoding cannot be told."""

import io
import random

import openpyxl
import pytest
from reading_checks import INPUTS, assert_edges

import lessons_lib as ll
from lessons_lib.graph_files.reading import UnclearInputError, read_upload

SCHOOL = INPUTS.parent / "school"
TOWNS, ROADS = "1 Mill\n2 Inn\n3 Quay\n4 Far\n", "1 2\n2 3\n3 1\n"
IN_SECTIONS = "seems to list the vertices"


@pytest.mark.parametrize(("name", "line"), [("town.tgf", 5), ("town.net", 2)])
def test_tgf_and_pajek_are_refused(name, line):
    with pytest.raises(ll.InputError, match=f"{IN_SECTIONS}, and then from line {line} "):
        ll.read_graph(SCHOOL / name)


@pytest.mark.parametrize(
    "text",
    [
        *(f"{TOWNS}{mark}{ROADS}" for mark in ("#\n", "\n#\n\n", "", "\n", "# roads\n", "---\n")),
        f"{TOWNS}#\n",
        f"1\n2\n3\n4\n#\n{ROADS}",
        f"1 1\n2 2\n3 3\n#\n{ROADS}",
        f"1 2\n2 3\n3 4\n#\n{ROADS}",
        "1 Mill\n#\n1 1",
        "1,Old Mill\n2,New Inn\n1,2",
        "a Old Mill\nb Inn\nc\n#\na b a road\nb c",
        "*vertices 4\n*arcs\n1 2 5\n2 3 5",
        f"% A town\n*Network town\n*Vertices 4\n{TOWNS}*Arcs\n*Edges\n{ROADS}",
        '*Vertices 3\n1 "A" 0.1 0.2\n2 "B" 0.3 0.4\n3 "C" 0.5 0.6\n*Edges\n1 2 1',
        f"*node data\nID name\n{TOWNS}*tie data\nfrom to\n{ROADS}",
        f"Towns 4\nRoads\n{ROADS}",
        f"Towns 4\nRoads 3\n{ROADS}",
        f"4 3\n{TOWNS}{ROADS}",
        f"[towns]\n{TOWNS}[roads]\n{ROADS}",
        f"顶点\n{TOWNS}边\n{ROADS}",
        "Towns\nA\nB\nC\nD\nRoads\nA B\nB C",
        "Towns\nA\nB\nC\nD\nRoads\nA-B\nB-C",
        "Towns\nMill\nInn\nFar\nRoads\n" + 5 * "Mill Inn\n",
        "Towns: A, B, C, D\nRoads: A-B, B-C",
        "1 0 0\n2 0 5\n3 5 5\n4 9 9\n\n1 2 7\n2 3 7",
        f"id label\n{TOWNS}\nsource target\n{ROADS}".replace(" ", ","),
    ],
)
def test_vertices_and_then_edges_never_give_another_graph(text):
    for ending in ("\n", "\r\n"):
        with pytest.raises(ll.InputError, match=IN_SECTIONS):
            read_upload(text.replace("\n", ending).encode(), "town.txt")


@pytest.mark.parametrize("layout", ["{}#\n1 2", "*Vertices 12000\n{}*Edges\n1 2"])
def test_however_many_vertices_come_first(layout):
    with pytest.raises(ll.InputError, match=IN_SECTIONS):
        ll.graph(layout.format("".join(f"{i + 1} v{i}\n" for i in range(12_000))))


def test_nor_do_they_on_a_spreadsheet():
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in f"{TOWNS}\n{ROADS}".splitlines():
        book.active.append(line.split())
    book.save(file)
    with pytest.raises(ll.InputError, match=IN_SECTIONS):
        read_upload(file.getvalue())


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("# ring\n1 2\n2 3\n3 1\n# chord\n1 3", "12 23 31 13"),
        ("#\n# A ring\n#\n1 2\n2 3\n3 1\n#", "12 23 31"),
        ("A x\nB y\nA B", "Ax By AB"),
        ("A-x\nB-y\n\nA-B", "Ax By AB"),
        ("A\nB\nC\n\nA-B", "AB"),
        ("A = North bank\nB = Island\n\nFrom,To\nA,B\nB,A", "AB AB"),
        ("A: B, C\nB: A", "AB AC"),
        ("North Bank\nIsland\n\nIsland - North Bank", [("Island", "North Bank")]),
    ],
)
def test_a_break_between_edges_is_no_section(text, edges):
    assert_edges(ll.graph(text), edges)


def test_an_edge_list_may_be_broken_anywhere():
    dice = random.Random(1)
    for _list in range(300):
        pairs = ["".join(dice.sample("ABCDEFG", 2)) for _edge in range(dice.randint(8, 14))]
        lines = [f"{u},{v}" + dice.choice(["", "", "\n", "\n# more"]) for u, v in pairs]
        assert_edges(ll.graph("\n".join(lines)), pairs)


def test_the_form_overrules_what_looks_like_sections():
    assert_edges(ll.graph("A x\nB y\n\nA B", form="edges"), "Ax By AB")


def test_a_first_column_of_people_is_not_taken_for_the_names_of_edges():
    with pytest.raises(ll.InputError, match='form="neighbours"'):
        ll.read_graph(SCHOOL / "knows.csv")
    assert_edges(ll.read_graph(SCHOOL / "knows.csv", form="neighbours"), "AB BC CD DE EA")


@pytest.mark.parametrize(
    ("text", "edges"),
    [
        ("Name,Friend,Other friend\nA,B,C\nB,A,Z\nC,A,", "AB AC BZ"),
        ("Friend,Other friend,Name\nB,C,A\nA,C,B\nA,B,C", "AB AC BC"),
        ("名字,朋友1,朋友2\n甲,乙,丙\n乙,甲,\n丙,甲,", "甲乙 甲丙"),
        ("ID,Likes,Also likes\n1,2,4\n2,1,3\n3,2,4\n4,3,1", "12 23 34 41"),
        ("No,Name,Likes,Also likes\n1,A,B,C\n2,B,A,\n3,C,A,", "AB AC"),
    ],
)
def test_whatever_its_columns_are_called(text, edges):
    with pytest.raises(ll.InputError, match='form="neighbours"'):
        ll.graph(text)
    assert_edges(ll.graph(text, form="neighbours"), edges)


@pytest.mark.parametrize("names", ["abc", "123"])
def test_edges_may_still_be_named_or_numbered(names):
    text = "Bridge,Bank,Other bank\n{},1,2\n{},1,2\n{},1,3".format(*names)
    assert_edges(ll.graph(text), "12 12 13")


def test_two_likely_encodings_get_a_question_that_shows_the_name_in_each():
    data = (SCHOOL / "towns-1252.csv").read_bytes()
    with pytest.raises(UnclearInputError, match=r'guess.*"C墂iz".*"Cádiz"') as caught:
        read_upload(data, "towns.csv")
    option, value = caught.value.choices["Encoding windows-1252"]
    assert list(read_upload(data, "towns.csv", **{option: value})) == ["Cádiz", "Park", "School"]


@pytest.mark.parametrize("name", ["Évry", "Århus", "Ávila", "O’Hare", "Málaga", "Liège", "Köln"])
def test_one_accent_is_read_rightly_or_asked_about(name):
    data = f"From,To\n{name},Park\nPark,School\nSchool,{name}\n".encode("cp1252")
    try:
        said = read_upload(data, "towns.csv").graph["read_as"]
    except UnclearInputError as question:
        said = str(question)
    assert "guess" in said and f'"{name}"' in said
