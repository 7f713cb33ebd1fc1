"""Graphs from Python values: pairs, matrices, dictionaries, arrays and data frames."""

import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal
from itertools import islice
from numbers import Real
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Vertex
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.cleaning import clean
from lessons_lib.graph_files.reading.draft import Attributes, Draft, as_text, excerpt
from lessons_lib.graph_files.reading.edge_list import find_header
from lessons_lib.graph_files.reading.layout import is_matrix, read_table
from lessons_lib.graph_files.reading.meanings import take_lengths
from lessons_lib.graph_files.reading.neighbours import Entry, read_neighbours
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.table import Table
from lessons_lib.graph_files.reading.typed import link_strength, read_typed
from lessons_lib.graph_files.reading.words import number


def read_data(source: Any, options: Options, *, name_type: type = int) -> Draft:
    """`name_type` is the type of the numbers that name the vertices of a bare matrix."""
    if isinstance(source, Mapping):
        return _with_lengths(read_neighbours(_entries(source), options, options.directed))
    if hasattr(source, "columns") and hasattr(source, "to_numpy"):
        return _read_frame(source, options)
    if hasattr(source, "shape") and hasattr(source, "tolist"):
        limits.check_cells(math.prod(source.shape))
        source = source.tolist()
    if not isinstance(source, Iterable) or isinstance(source, bytes | bytearray):
        message = _('A graph cannot be made from a {kind}. Try ll.graph("A-B, B-C").')
        raise InputError(message.format(kind=type(source).__name__))
    rows = list(islice(source, limits.MAX_LINES + 1))
    limits.check_lines(len(rows))
    if rows and all(isinstance(row, str) for row in rows):
        if not any(map(link_strength, rows)) and options.form != "routes":
            raise _not_an_edge(1, rows[0])
        return read_typed([clean(row) for row in rows], replace(options, header=False))
    rows = [_row(row, line) for line, row in enumerate(rows, 1)]
    limits.check_cells(sum(map(len, rows)))
    if options.form == "neighbours":
        heads = [(row[0], row[1:]) for row in rows if row]
        return read_neighbours(_entries(heads), options, options.directed)
    if options.form in ("matrix", "weights") or _is_table(rows, options):
        if options.header is None and rows and all(isinstance(cell, Real) for cell in rows[0]):
            options = replace(options, header=False)
        return read_table(_table(rows), options, name_type=name_type)
    return _read_pairs(rows[1:] if options.header else rows, options)


def _row(row: Any, line: int) -> Any:
    if hasattr(row, "tolist"):
        row = row.tolist()
    if isinstance(row, set | frozenset):
        return tuple(sorted(row, key=as_text))
    if not isinstance(row, list | tuple):
        raise _not_an_edge(line, row)
    return row


def _table(rows: list[Any]) -> Table:
    cells = [["" if cell is None else as_text(cell).strip() for cell in row] for row in rows]
    return Table(cells, list(range(1, len(rows) + 1)), ",")


def _is_table(rows: list[Any], options: Options) -> bool:
    """Whether the rows are a matrix or have a header, and so are not simply edges."""
    if not rows or all(isinstance(row, tuple) and len(row) == 2 for row in rows):
        return False
    if options.header is not False and find_header(_table(rows[:200])) == 0:
        return True
    if options.form == "edges":
        return False
    if any(len(row) > 3 and not isinstance(row[-1], Mapping) for row in rows):
        return True
    if len(rows) > 30:
        return False
    table = _table(rows)
    return table.rows[0][:1] == [""] or is_matrix(table, options)


def _read_frame(frame: Any, options: Options) -> Draft:
    limits.check_cells(math.prod(frame.shape))
    columns, index = list(frame.columns), list(frame.index)
    rows = [
        [None if cell != cell else cell for cell in row] for row in frame.itertuples(index=False)
    ]
    if options.form != "edges" and set(columns) == set(index):
        rows = [[name, *row] for name, row in zip(index, rows, strict=True)]
        columns = [None, *columns]
    return read_table(_table([columns, *rows]), replace(options, header=True))


def _read_pairs(rows: list[Any], options: Options) -> Draft:
    limits.check_edges(len(rows))
    draft = Draft(_("a list of pairs"), options.directed)
    for line, row in enumerate(rows, 1):
        if len(row) < 2 or (len(row) > 3 and not isinstance(row[-1], Mapping)):
            raise _not_an_edge(line, row)
        data = edge_attributes(row[-1], row[0], row[1]) if len(row) > 2 else None
        draft.add_edge(_vertex(row[0], line), _vertex(row[1], line), data)
    if any(data and "weight" in data for _u, _v, data in draft.edges):
        draft.notes.append(_("the numbers after the edges are weights"))
    return _with_lengths(draft)


def _with_lengths(draft: Draft) -> Draft:
    """Where no edge has a weight, attributes such as `length` may give them."""
    edges = [data or {} for _u, _v, data in draft.edges]
    if not any("weight" in data for data in edges):
        draft.notes += take_lengths(edges)
    return draft


def _entries(source: Any) -> Iterable[Entry]:
    for line, (u, others) in enumerate(
        source.items() if isinstance(source, Mapping) else source, 1
    ):
        pairs: Iterable[tuple[Any, Attributes | None]]
        if isinstance(others, Mapping):
            pairs = [
                (v, edge_attributes(data, u, v))
                for v, value in others.items()
                for data in (value.values() if _is_keyed(value) else [value])
            ]
        elif isinstance(others, Iterable) and not isinstance(others, str):
            listed = sorted(others, key=as_text) if isinstance(others, set | frozenset) else others
            pairs = [_neighbour(u, v, source) for v in islice(listed, 2 * limits.MAX_EDGES + 1)]
        else:
            pairs = [] if others is None else [(others, None)]
        yield line, _vertex(u, line), [(_vertex(v, line), data) for v, data in pairs]


def _is_keyed(value: object) -> bool:
    """Whether this holds parallel edges by key, as a networkx multigraph does."""
    return (
        isinstance(value, Mapping)
        and bool(value)
        and all(isinstance(v, Mapping) for v in value.values())
    )


def _neighbour(u: Any, value: Any, source: Any) -> tuple[Any, Attributes | None]:
    """("B", 5) is B at distance 5 if B is a vertex; (0, 1) in a grid is a vertex itself."""
    is_pair = isinstance(value, list | tuple) and len(value) == 2 and isinstance(source, Mapping)
    if is_pair and not isinstance(next(iter(source)), tuple):
        return value[0], edge_attributes(value[1], u, value[0])
    return value, None


def edge_attributes(value: Any, u: Any, v: Any) -> Attributes:
    data = dict(value) if isinstance(value, Mapping) else {"weight": value}
    if isinstance(value, str) and number(value) is None:
        return {"label": value}
    if "weight" in data:
        data["weight"] = checked_weight(data["weight"], u, v)
    return data


def checked_weight(value: Any, u: Any, v: Any) -> Any:
    weight = number(str(value).strip()) if isinstance(value, str | Decimal) else value
    if not isinstance(weight, Real) or weight != weight or weight in (math.inf, -math.inf):
        message = _('The weight "{value}" of the edge {u}-{v} is not a number.')
        raise InputError(message.format(value=excerpt(value), u=excerpt(u), v=excerpt(v)))
    return weight


def _vertex(value: Vertex, line: int) -> Vertex:
    with suppress(TypeError):
        hash(value)
        if value is not None and value == value:
            return value
    message = _("In item {number}, {value} cannot name a vertex. Use text or a number.")
    raise InputError(message.format(number=line, value=excerpt(value)))


def _not_an_edge(line: int, row: object) -> InputError:
    message = _('Item {number}, {value}, is not an edge. Write a pair such as ("A", "B").')
    return InputError(message.format(number=line, value=excerpt(row)))
