"""Adjacency matrices: entry (i, j) counts the edges from i to j, or gives one edge's weight."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Vertex
from lessons_lib.core.language import _, ngettext
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.draft import Draft, excerpt
from lessons_lib.graph_files.reading.options import DIRECTED, UNDIRECTED, WEIGHTS, Options
from lessons_lib.graph_files.reading.table import Table, extent
from lessons_lib.graph_files.reading.words import number

_BLANKS = {"", "-", "–", "—", "－", ".", "·", "/", "\\"}
_WORDS = {"true": 1, "false": 0, "✓": 1, "✔": 1, "√": 1}
_USUAL_PARALLELS = 3
_INFINITE = {"inf", "infinity", "∞"}
_DECIMAL_COMMA = re.compile(r"-?[0-9]+,(?:[0-9]{1,2}|[0-9]{4,})")

Entries = dict[tuple[int, int], float]


@dataclass
class Matrix:
    """The entries without their labels. `columns` names the columns if it differs from `names`."""

    body: Table
    names: Sequence[Vertex] | None = None
    columns: Sequence[Vertex] | None = None
    remarks: Sequence[str] = ()  # the titles of columns that were set aside


def entry(cell: str) -> float | None:
    """The value of a cell, with 0 for a blank, or None if it cannot be an entry."""
    if cell in _BLANKS or cell.casefold() in _INFINITE:
        return 0
    value = number(cell.replace(",", ".") if _DECIMAL_COMMA.fullmatch(cell) else cell)
    return _WORDS.get(cell.casefold()) if value is None else value


def diagonal_mark(rows: list[list[str]]) -> str | None:
    """The sign, such as * or x, that stands once in each row, where all else is an entry."""
    marks = [cell for cell in rows[0] if entry(cell) is None] if len(rows) > 1 else []
    if len(marks) != 1 or (len(rows) < 3 and marks[0].isalnum()):
        return None
    if any(row.count(marks[0]) != 1 for row in rows):
        return None
    others = {cell for row in rows[:30] for cell in row[:30]} - {marks[0]}
    places = {row.index(marks[0]) for row in rows}
    fits = len(places) == len(rows) > max(places) and None not in map(entry, others)
    return marks[0] if fits else None


def read_matrix(matrix: Matrix, options: Options, *, name_type: type = str) -> Draft:
    """The graph of a matrix. Without labels, its vertices are numbered from 1."""
    rows = _squared(matrix)
    size = len(rows)
    names = matrix.names or [name_type(i + 1) for i in range(size)]
    for labels in (names, matrix.columns or names):
        if len(set(labels)) < size:
            message = _('The matrix has the label "{name}" twice. Give each vertex its own name.')
            raise InputError(message.format(name=excerpt(Counter(labels).most_common(1)[0][0])))
    if matrix.columns and matrix.columns != names:
        place = {name: i for i, name in enumerate(matrix.columns)}
        rows = [[row[place[name]] for name in names] for row in rows]
    mark = diagonal_mark(rows)
    if marked := mark is not None and all(row[i] == mark for i, row in enumerate(rows)):
        rows = [[*row[:i], "", *row[i + 1 :]] for i, row in enumerate(rows)]

    weighted = options.form == "weights"
    entries = _entries(rows, matrix.body.lines, options)
    kind = _("a {size} × {size} matrix of weights") if weighted else _("a {size} × {size} matrix")
    draft = Draft(kind.format(size=size), options.directed, dict.fromkeys(names))
    if marked:
        draft.notes.append(_('"{mark}" on the diagonal is no loop').format(mark=excerpt(mark)))
    if not options.directed:
        entries = _one_triangle(entries, rows, options, draft.notes)
    limits.check_edges(len(entries) if weighted else sum(entries.values()))
    for (i, j), value in entries.items():
        if weighted:
            draft.edges.append((names[i], names[j], {"weight": value}))
        else:
            draft.edges += [(names[i], names[j], None)] * int(value)
    largest = 0 if weighted else max(entries.values(), default=0)
    if largest > _USUAL_PARALLELS and options.form is None:
        note = _("entries above 1 count parallel edges (if they are lengths, say {weights})")
        draft.notes.append(str(options.ask(note, weights=WEIGHTS)))
    elif largest > 1:
        draft.notes.append(_("entries above 1 count parallel edges"))
    if not weighted and any(i == j for i, j in entries):
        draft.notes.append(_("entries on the diagonal count loops"))
    return draft


def _squared(matrix: Matrix) -> list[list[str]]:
    """The rows at full length. Only a triangle may have rows that stop short."""
    rows, size = matrix.body.rows, len(matrix.body.rows)
    limits.check_cells(sum(map(len, rows)))
    lengths = [len(row) for row in rows]
    rising, falling = list(range(1, size + 1)), list(range(size, 0, -1))
    # Without labels, a triangle shows that it includes the diagonal only by the zeros there.
    if matrix.names:
        lower = lengths in (rising, list(range(size)))
        upper = lengths in (falling, list(range(size - 1, -1, -1)))
    else:
        lower = lengths == rising and all(entry(row[-1]) == 0 for row in rows)
        upper = lengths == falling and all(entry(row[0]) == 0 for row in rows)
    if lower:
        return [row + [""] * (size - len(row)) for row in rows]
    if upper:
        return [[""] * (size - len(row)) + row for row in rows]
    if len(set(lengths)) == 1 and lengths[0] != size and max(map(extent, rows)) != size:
        message = _("A matrix must be square, but from line {line} this one is {rows} × {columns}.")
        raise InputError(message.format(line=matrix.body.lines[0], rows=size, columns=lengths[0]))
    for line, row in zip(matrix.body.lines, rows, strict=True):
        if len(row) < size or extent(row) > size:
            message = ngettext(
                "In this matrix, line {line} has {count} entry where {size} are expected.",
                "In this matrix, line {line} has {count} entries where {size} are expected.",
                len(row),
            )
            raise InputError(message.format(line=line, count=len(row), size=size))
    return rows


def _entries(rows: list[list[str]], lines: list[int], options: Options) -> Entries:
    """The entries that are not zero, by row and column."""
    entries: Entries = {}
    values: dict[str, float] = {}
    for i, row in enumerate(rows):
        for j, cell in enumerate(row):
            if cell not in values:
                values[cell] = _checked(cell, lines[i], j + 1, options)
            if values[cell]:
                entries[i, j] = values[cell]
        limits.check_edges(len(entries) / 2)
    return entries


def _checked(cell: str, line: int, column: int, options: Options) -> float:
    value = entry(cell)
    if value is None:
        message = _(
            'On line {line}, entry {column} of the matrix is "{cell}", not a number. '
            "Write 1 for an edge and 0 for none."
        )
        raise InputError(message.format(line=line, column=column, cell=excerpt(cell)))
    if options.form != "weights" and (value < 0 or value % 1 or cell.casefold() in _INFINITE):
        message = _(
            'On line {line}, entry {column} of the matrix is "{cell}", which cannot count edges. '
            "If the entries are lengths or costs, say {weights}."
        )
        raise options.ask(message, line=line, column=column, cell=excerpt(cell), weights=WEIGHTS)
    return value


def _one_triangle(
    entries: Entries, rows: list[list[str]], options: Options, notes: list[str]
) -> Entries:
    """Each undirected edge once, after checking that the two triangles agree."""
    unequal = [(i, j) for (i, j), value in entries.items() if entries.get((j, i)) != value]
    if not unequal:
        return {(i, j): value for (i, j), value in entries.items() if i <= j}
    above, below = any(i < j for i, j in entries), any(i > j for i, j in entries)
    if above != below:
        other_half = (row[:i] if above else row[i + 1 :] for i, row in enumerate(rows))
        if options.directed is False or all(_BLANKS.issuperset(part) for part in other_half):
            notes.append(_("one triangle is filled in"))
            return entries
    i, j = min(sorted(place) for place in unequal)
    if above != below:
        message = _(
            "In this matrix, row {i}, column {j} differs from row {j}, column {i}; say {directed} "
            "if that is meant, or {undirected} if only one triangle was filled in."
        )
        raise options.ask(message, i=i + 1, j=j + 1, directed=DIRECTED, undirected=UNDIRECTED)
    message = _(
        "In this matrix, row {i}, column {j} differs from row {j}, column {i}; say {directed} "
        "if that is meant."
    )
    raise options.ask(message, i=i + 1, j=j + 1, directed=DIRECTED)
