"""The bytes of each file format, for a graph that holds only text, numbers and positions."""

import csv
import io
import json
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.columns import FORMULA, unguarded
from lessons_lib.graph_files.reading.draft import Attributes, MultiGraph, join
from lessons_lib.graph_files.reading.formats import FORMAT_VERSION
from lessons_lib.graph_files.reading.words import number, role

_SHEET_ROWS = 1_048_575
_MARKS = re.compile(r"[#%/|;:,\t\[({`~]")  # unquoted, these could pass for comments or separators


def _json(graph: MultiGraph) -> bytes:
    data = nx.node_link_data(graph, edges="edges")
    return json.dumps(data, ensure_ascii=False).encode("utf-8", "backslashreplace")


def _is_place(pos: object) -> bool:
    return isinstance(pos, tuple) and len(pos) == 2 and all(isinstance(x, int | float) for x in pos)


def _with_coordinates(
    graph: MultiGraph, place: Callable[[Attributes, float, float], None]
) -> MultiGraph:
    copy = graph.copy()
    for _vertex, data in copy.nodes(data=True):
        if _is_place(pos := data.pop("pos", None)):
            place(data, float(pos[0]), float(pos[1]))
    return copy


def _graphml(graph: MultiGraph) -> bytes:
    copy = _with_coordinates(graph, lambda data, x, y: data.update(x=x, y=y))
    # GraphML wants the ids of edges to differ across the whole file.
    unique = copy.__class__(**copy.graph)
    unique.add_nodes_from(copy.nodes(data=True))
    for i, (u, v, data) in enumerate(copy.edges(data=True)):
        join(unique, u, v, data, i)
    stream = io.BytesIO()
    nx.write_graphml_xml(unique, stream, infer_numeric_types=True)
    return stream.getvalue()


def _gml(graph: MultiGraph) -> bytes:
    copy = _with_coordinates(graph, lambda data, x, y: data.update(graphics={"x": x, "y": y}))
    for _vertex, data in copy.nodes(data=True):
        if "label" in data:  # in GML, the label is the vertex's name
            data["shown_as"] = data.pop("label")
    edges = (data for _u, _v, data in copy.edges(data=True))
    for data in (copy.graph, *copy.nodes.values(), *edges):
        for key in [key for key in data if not re.fullmatch("[A-Za-z][0-9A-Za-z_]*", key)]:
            del data[key]
    return "".join(f"{line}\n" for line in nx.generate_gml(copy)).encode()


def _dot(graph: MultiGraph) -> bytes:
    def quoted(value: object) -> str:
        return '"' + str(value).replace("\\", "\\\\").replace('"', '\\"') + '"'

    def listed(data: Attributes) -> str:
        settings = ", ".join(f"{quoted(key)}={quoted(value)}" for key, value in data.items())
        return f" [{settings}]" if data else ""

    copy = _with_coordinates(graph, lambda data, x, y: data.update(pos=f"{x},{y}!"))
    keyword, link = ("digraph", "->") if graph.is_directed() else ("graph", "--")
    lines = [f"{keyword} {{", f"  lessons_format={FORMAT_VERSION};"]
    if places := [data["pos"] for data in graph.nodes.values() if _is_place(data.get("pos"))]:
        # Graphviz reads positions as inches, unless it is told how many units make one.
        span = max(max(axis) - min(axis) for axis in zip(*places, strict=True))
        scale = span / max(4, 1.5 * math.sqrt(len(places))) or 1
        lines += ["  layout=neato;", f'  inputscale="{scale:.6g}";']
    lines += [f"  {quoted(vertex)}{listed(data)};" for vertex, data in copy.nodes(data=True)]
    lines += [f"  {quoted(u)} {link} {quoted(v)}{listed(d)};" for u, v, d in copy.edges(data=True)]
    return "\n".join([*lines, "}\n"]).encode()


def _rows(graph: MultiGraph) -> Iterator[list[Any]]:
    """An edge list, in which an isolated vertex is a row with one name."""
    keys = list(dict.fromkeys(key for _u, _v, data in graph.edges(data=True) for key in data))
    keys.sort(key=lambda key: key != "weight")
    # A Type column overrules an attribute such as "oneway", which would else give the direction.
    is_needed = graph.is_directed() or "direction" in map(role, keys)
    direction = ["Directed" if graph.is_directed() else "Undirected"] * is_needed
    yield ["From", "To", *["Type"] * len(direction), *keys]
    for u, v, data in graph.edges(data=True):
        yield [u, v, *direction, *(data.get(key) for key in keys)]
    for vertex in nx.isolates(graph):
        yield [vertex, None]


def _separated(graph: MultiGraph, separator: str) -> bytes:
    def guarded(cell: object) -> object:
        is_formula = isinstance(cell, str) and FORMULA.match(cell) and number(cell) is None
        return f"'{cell}" if is_formula else cell

    rows = [[guarded(cell) for cell in row] for row in _rows(graph)]
    has_marks = any(isinstance(c, str) and _MARKS.search(c) for row in rows for c in row)
    stream = io.StringIO()
    quoting: Any = csv.QUOTE_NONNUMERIC if has_marks else csv.QUOTE_MINIMAL
    csv.writer(stream, delimiter=separator, quoting=quoting).writerows(rows)
    return stream.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Chinese


def _workbook(graph: MultiGraph) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    rows = list(_rows(graph))
    if len(rows) > _SHEET_ROWS + 1:
        raise InputError(_("A sheet holds at most {limit} edges.").format(limit=f"{_SHEET_ROWS:,}"))
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Edges")
    for row in rows:
        for i, value in enumerate(row):
            if isinstance(value, str):
                text = ILLEGAL_CHARACTERS_RE.sub("", value)
                # The reader takes one apostrophe off the front of such text.
                row[i] = WriteOnlyCell(sheet, text if unguarded(text) == text else f"'{text}")
                row[i].data_type = "s"  # or =1+1 would be a formula
        sheet.append(row)
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


WRITERS: dict[str, Callable[[MultiGraph], bytes]] = {
    ".json": _json,
    ".graphml": _graphml,
    ".gml": _gml,
    ".dot": _dot,
    ".gv": _dot,
    ".csv": lambda graph: _separated(graph, ","),
    ".tsv": lambda graph: _separated(graph, "\t"),
    ".xlsx": _workbook,
}
