"""Neighbour lists: each vertex, then the vertices that it is joined to."""

import re
from collections.abc import Iterable

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Vertex
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.accounting import check_names, not_one_name
from lessons_lib.graph_files.reading.cleaning import narrow
from lessons_lib.graph_files.reading.draft import (
    Attributes,
    Draft,
    excerpt,
    skipped,
    skipped_columns,
)
from lessons_lib.graph_files.reading.matrix import Matrix, read_matrix
from lessons_lib.graph_files.reading.options import DIRECTED, NEIGHBOURS, UNDIRECTED, Options
from lessons_lib.graph_files.reading.table import Table
from lessons_lib.graph_files.reading.typed import link_strength
from lessons_lib.graph_files.reading.words import is_short, number, role

Entry = tuple[int, Vertex, list[tuple[Vertex, Attributes | None]]]  # line, vertex, neighbours

_HEAD_MARK = re.compile(r":|[-=–]{0,2}>|→")
_DASH = re.compile(r" ?[-–—]+ ?")
_DECIMAL_COMMA = re.compile(r"\( *([0-9]+),([0-9]{1,2}) *\)")
_WEIGHT = re.compile(r"\( *([-+0-9.eE]{1,40}) *\)$")
_NOBODY = {"", "-", "–", "—", "∅", "none", "(none)", "无", "無"}


def read_neighbour_lines(lines: list[str], options: Options) -> Draft:
    """Lines like ``A: B, C``."""
    parts, titles, arrows = [], [], False
    dashes = not any(map(_HEAD_MARK.search, map(narrow, lines)))
    for line, text in enumerate(map(narrow, lines), 1):
        several = text.count(":") > 1 and ";" in text
        for piece in filter(str.strip, text.split(";") if several else [text]):
            mark = _HEAD_MARK.search(piece) or (_DASH.search(piece) if dashes else None)
            if mark and piece[: mark.start()].strip():
                arrows = arrows or mark[0] in ("->", "=>", ">", "→")
                parts.append(
                    (line, piece[: mark.start()].strip(" \t\"'"), piece[mark.end() :].strip())
                )
            elif parts or options.header is False:
                message = _("Line {line} should be a vertex, a colon and its neighbours: A: B, C.")
                raise InputError(message.format(line=line))
            else:
                titles.append(line)
    if parts and options.header is not False and (options.header or _is_title(parts)):
        titles.append(parts.pop(0)[0])
    heads = {head for _line, head, _rest in parts}
    spaced_names = any(" " in head or "," in rest for _line, head, rest in parts)
    rows = [_split(rest, heads, spaced_names) for _line, _head, rest in parts]
    numbers = [line for line, _head, _rest in parts]
    names = [head for _line, head, _rest in parts]
    if options.form in ("matrix", "weights") or (not options.form and _is_matrix(rows, heads)):
        draft = read_matrix(Matrix(Table(rows, numbers), names), options)
    else:
        directed = True if arrows and options.directed is None else options.directed
        entries = zip(numbers, names, ([_weighted(c) for c in row] for row in rows), strict=True)
        draft = read_neighbours(entries, options, directed)
        listed = {name for row in rows for name in row}
        for line, name in zip(numbers, names, strict=True):
            if name not in listed and not options.form and link_strength(name) == 2:
                raise not_one_name(line, name, options, NEIGHBOURS)  # as in A-B: 5 km
        if not options.form and _are_named_edges(rows, heads):
            raise not_one_name(numbers[0], rows[0][0], options, NEIGHBOURS)
        found = dict.fromkeys(map(str, draft.vertices))
        check_names(found, names, enumerate(map(narrow, lines), 1), options, NEIGHBOURS)
    draft.notes += skipped(titles)
    return draft


def _are_named_edges(rows: list[list[str]], heads: set[str]) -> bool:
    """Whether the lines are like "e1: A-B"."""
    return bool(rows) and all(
        row and row[0] not in heads and link_strength(row[0]) == 2 for row in rows
    )


def _is_title(parts: list[tuple[int, str, str]]) -> bool:
    """Whether the first line is one like "Vertex: Neighbours" or "My graph:"."""
    _line, head, rest = parts[0]
    if role(rest) == "neighbours":
        return True
    unlike_a_name = " " in head or len(head) > 3 + max(len(p[1]) for p in parts[1:] or parts)
    return not rest and unlike_a_name and not any(" " in p[1] or head in p[2] for p in parts[1:])


def _is_matrix(rows: list[list[str]], heads: set[str]) -> bool:
    return (
        len(rows) > 1
        and all(
            len(row) == len(rows) and all(c.isdigit() for c in row) and not heads.issuperset(row)
            for row in rows
        )
        and any("0" in row for row in rows)
    )


def _split(text: str, heads: set[str], spaced_names: bool) -> list[str]:
    if text[:1] + text[-1:] in ("[]", "{}", "()"):
        text = text[1:-1].strip()
    if text in heads:
        return [text]
    if text.casefold() in _NOBODY:
        return []
    text = _DECIMAL_COMMA.sub(r"(\1.\2)", text)
    cells = re.split(r"[,;\t]|->|→", text)
    if len(cells) == 1:
        words = text.replace(" (", "(").split()
        # "B C" is two neighbours, but "North Bank" may be one that has no line of its own.
        if not spaced_names or all(word in heads or is_short(word) for word in words):
            cells = words
    return [name for cell in cells if (name := cell.strip(" \"'"))]


def _weighted(cell: str) -> tuple[Vertex, Attributes | None]:
    match = _WEIGHT.search(cell)
    if match and match.start() and (weight := number(match[1])) is not None:
        return cell[: match.start()].strip(), {"weight": weight}
    return cell, None


def read_neighbour_table(table: Table, titles: list[str], options: Options) -> Draft:
    """Rows whose first cell is a vertex, and whose other cells hold its neighbours."""
    roles = [role(title) for title in titles]
    if head := _column_of_vertices(table, roles):
        titles, *rows = ([*(row[head:] or [""]), *row[:head]] for row in [titles, *table.rows])
        return read_neighbour_table(Table(rows, table.lines), titles, options)
    # Where some columns are titled as neighbours, one with another title holds something else.
    idle = ("total", "remarks", "id") if "neighbours" not in roles else set(roles) - {"neighbours"}
    aside = [i for i, title in enumerate(titles) if i and title and roles[i] in idle]
    for i in aside:
        if roles[i] in ("weight", "direction") and not options.form:
            message = _(
                "A table of neighbours has no place for the column {name}. Give each edge a row "
                "under From and To, or say {neighbours} to leave the column out."
            )
            raise options.ask(message, name=excerpt(titles[i]), neighbours=NEIGHBOURS)
    table = Table(
        [[c for i, c in enumerate(row) if i not in aside] for row in table.rows], table.lines
    )
    heads = {row[0] for row in table.rows}
    spaced_names = any(" " in head for head in heads)
    entries: list[Entry] = []
    for line, row in zip(table.lines, table.rows, strict=True):
        if not row[0]:
            raise InputError(_("Line {line} does not begin with a vertex.").format(line=line))
        names = [name for cell in row[1:] for name in _split(narrow(cell), heads, spaced_names)]
        entries.append((line, row[0], [_weighted(name) for name in names]))
    draft = read_neighbours(entries, options, options.directed)
    draft.notes += skipped_columns(titles[i] for i in aside)
    return draft


def _column_of_vertices(table: Table, roles: list[str | None]) -> int:
    """A column such as Name, if the others repeat its names. Otherwise the first that could be."""
    if roles.count("label") == 1:
        column = roles.index("label")
        names = {"".join(row[column : column + 1]) for row in table.rows}
        others = {cell for row in table.rows for cell in row[:column] + row[column + 1 :]}
        if "" not in names and len(names) == len(table.rows) and names & others:
            return column
    return roles.index(None) if roles[:1] == ["neighbours"] and None in roles else 0


def read_neighbours(entries: Iterable[Entry], options: Options, directed: bool | None) -> Draft:
    """An undirected edge may be listed from both ends, or every edge from just one."""
    draft = Draft(_("a neighbour list"), directed)
    line_of: dict[Vertex, int] = {}
    # Edges listed from one end so far, counted by their weight.
    waiting: dict[tuple[Vertex, Vertex], dict[float | None, int]] = {}
    matched = False
    for line, u, neighbours in entries:
        line_of.setdefault(u, line)
        draft.add_vertex(u)
        for v, data in neighbours:
            weight = data.get("weight") if data else None
            if directed or u == v:
                draft.edges.append((u, v, data))
            elif not (counts := waiting.get((v, u))):
                draft.edges.append((u, v, data))
                counts = waiting.setdefault((u, v), {})
                counts[weight] = counts.get(weight, 0) + 1
            elif weight in counts:
                matched = True
                counts[weight] -= 1
                if not counts[weight]:
                    del counts[weight]
            else:
                message = _(
                    "Line {line} gives the edge between {u} and {v} another weight than before. "
                    "If the edges are one-way, say {directed}."
                )
                raise options.ask(message, line=line, u=excerpt(u), v=excerpt(v), directed=DIRECTED)
        limits.check_edges(len(draft.edges))
    for _u, v, _data in draft.edges:
        draft.add_vertex(v)
    if matched and directed is None:
        for (u, v), unanswered in waiting.items():
            if unanswered and v in line_of:
                message = _(
                    "Line {line} joins {u} to {v}, but line {other} does not join {v} back to {u}. "
                    "Say {directed} if the edges are one-way, or {undirected} if they are not."
                )
                raise options.ask(
                    message,
                    line=line_of[u],
                    other=line_of[v],
                    u=excerpt(u),
                    v=excerpt(v),
                    directed=DIRECTED,
                    undirected=UNDIRECTED,
                )
    if matched:
        draft.notes.append(_("an edge listed from both ends counts once"))
    return draft
