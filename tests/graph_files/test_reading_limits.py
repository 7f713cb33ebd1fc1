import io
import itertools
import zipfile

import openpyxl
import pytest

import lessons_lib as ll
from lessons_lib.graph_files.reading import limits, read_upload

MANY = " ".join(f"v{i}" for i in range(1500))


@pytest.mark.parametrize(
    "text",
    [
        "0 1000000000\n1000000000 0",
        "1000000000 2\n1 2\n2 3",
        f"graph {{ {{{MANY}}} -- {{{MANY}}} }}",
        "graph " + "{" * 5000,
        "[" * 5000,
    ],
    ids=["matrix", "contest", "product", "braces", "brackets"],
)
def test_short_text_for_a_huge_graph(text):
    with pytest.raises(ll.InputError, match="limit"):
        ll.graph(text)


def test_xml_entities_are_never_expanded():
    with pytest.raises(ll.InputError, match="entity"):
        ll.graph('<!DOCTYPE g [<!ENTITY a "aa">]><graphml><graph>&a;</graph></graphml>')


def with_sheet(xml):
    plain, changed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(changed, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, xml if name.endswith("sheet1.xml") else old.read(name))
    return changed.getvalue()


def sheet(rows):
    namespace = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    return f'<worksheet xmlns="{namespace}"><sheetData>{rows}</sheetData></worksheet>'


def test_a_sparse_sheet():
    rows = "".join(f'<row r="{i}"><c r="XFD{i}"><v>1</v></c></row>' for i in range(1, 3000))
    with pytest.raises(ll.InputError, match="limit"):
        read_upload(with_sheet(sheet(rows)))


def test_a_compressed_sheet(monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 100_000)
    data = with_sheet(sheet(" " * 200_000))
    assert len(data) < 10_000
    with pytest.raises(ll.InputError, match="100,000 bytes"):
        read_upload(data)


def test_entities_in_a_workbook():
    rows = '<row><c t="str"><v>&a;</v></c></row>'
    with pytest.raises(ll.InputError, match="damaged"):
        read_upload(with_sheet('<!DOCTYPE w [<!ENTITY a "A-B">]>' + sheet(rows)))


def test_an_endless_generator(monkeypatch):
    monkeypatch.setattr(limits, "MAX_LINES", 100)
    with pytest.raises(ll.InputError, match="limit"):
        ll.graph(itertools.repeat((1, 2)))


@pytest.mark.parametrize("edge", ["A-B,", "A,B\n", "A: B\n", "('A', 'B'),"])
def test_the_limit_itself_is_accepted(edge, monkeypatch):
    monkeypatch.setattr(limits, "MAX_EDGES", 10)
    assert ll.graph(edge * 10).number_of_edges() == 10
    with pytest.raises(ll.InputError, match="more than 10 edges"):
        ll.graph(edge * 11)
