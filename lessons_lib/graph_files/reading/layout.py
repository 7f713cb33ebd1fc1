"""Decide whether a table is a matrix, an edge list or a neighbour list, and where it starts."""

import re
from itertools import takewhile

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.draft import Draft, excerpt, skipped, skipped_columns
from lessons_lib.graph_files.reading.edge_list import (
    find_header,
    has_header,
    has_row_numbers,
    read_edge_list,
)
from lessons_lib.graph_files.reading.matrix import Matrix, diagonal_mark, entry, read_matrix
from lessons_lib.graph_files.reading.neighbours import read_neighbour_table
from lessons_lib.graph_files.reading.options import EDGES, HEADER, MATRIX, NO_HEADER, Options
from lessons_lib.graph_files.reading.table import SAMPLE, Table, commonest, extent, filled
from lessons_lib.graph_files.reading.words import number, role

_MOST_TITLES = 20
_PAIRS = (["0", "1"], ["1", "2"])  # the only two numbers that label a 2 × 2 matrix


def read_table(whole: Table, options: Options, *, name_type: type = str) -> Draft:
    """The graph in a table of any layout."""
    table = whole.tidied()
    if not table.rows:
        raise InputError(_("There is no graph here: every line is empty."))
    may_be_matrix = options.form in (None, "matrix", "weights")
    if may_be_matrix and (labelled := find_labelled_matrix(table, options)):
        draft = read_matrix(labelled, options)
        used = set(labelled.body.lines)
        unused = [line for line in table.lines if line not in used]
        unused.remove(max(line for line in unused if line < labelled.body.lines[0]))
        draft.notes += skipped(unused) + skipped_columns(labelled.remarks)
        return draft

    header = find_header(table) if options.header is not False else None
    start = _after_titles(table, options) if header is None else header
    titles, table = table.lines[:start], table[start:]
    if options.form == "neighbours" or (header is not None and _names_neighbours(table.rows[0])):
        table = table.tidied()
        cells = {cell for row in table.rows[1:] for cell in row}
        cells |= {name.strip() for cell in cells for name in re.split("[,;]", cell)}
        is_new = cells.isdisjoint(filter(None, table.rows[0]))
        titled = (
            header is not None or bool(options.header) or (is_new and has_header(table, options))
        )
        draft = read_neighbour_table(table[titled:], table.rows[0] if titled else [], options)
    elif (
        may_be_matrix
        and (header is None or options.form)
        and not _is_numbered_list(table, options)
        and (matrix := _sparse_square(whole) or _find_matrix(table.tidied(), options))
    ):
        draft = read_matrix(matrix, options, name_type=name_type)
        titles = [line for line in titles if line < matrix.body.lines[0]]
        if matrix.names and matrix.body.lines[0] > table.lines[0]:
            draft.notes.append(_("line {line} is the header").format(line=table.lines[0]))
    else:
        draft = read_edge_list(table.tidied() if start else table, options)
    draft.notes += skipped(titles)
    return draft


def _names_neighbours(row: list[str]) -> bool:
    return any(role(cell) == "neighbours" for cell in row[1:3])


def _numeric(cells: list[str]) -> bool:
    return all(entry(cell) is not None for cell in cells[:SAMPLE])


def _mostly_numeric(rows: list[list[str]]) -> bool:
    """True despite a few mistyped cells, so that the message can point at those."""
    if diagonal_mark(rows):
        return True
    cells = [cell for row in rows[:30] for cell in row[:30]]
    return 5 * sum(entry(cell) is None for cell in cells) <= len(cells)


def _is_numbered_list(table: Table, options: Options) -> bool:
    """Whether the first column counts edges, and does not label the rows of a matrix."""
    if options.form or not has_row_numbers(table):
        return False
    titles, body = table.rows[0][1:], [row[1:] for row in table.rows[1:SAMPLE]]
    if find_header(table) == 0:
        return True
    diagonal = [entry(row[i]) for i, row in enumerate(body[: len(titles)]) if i < len(row)]
    entries = {entry(cell) for row in body for cell in row}
    is_square = len(body) == len(titles)
    return len(titles) < 4 and not is_square and any(diagonal) and not entries <= {0, 1}


def _after_titles(table: Table, options: Options) -> int:
    """The index of the first row that belongs to the table itself."""
    rows = table.rows
    if options.header is False:
        return 0
    last = rows[-SAMPLE:][len(rows[-SAMPLE:]) // 2 :]
    width, numbers = commonest(map(extent, last)), _mostly_numeric(last)
    names = {cell for row in rows[1:SAMPLE] for cell in row[:2]}
    start = 0
    for i, row in enumerate(rows[: min(_MOST_TITLES, len(rows) - 1)]):
        if _numeric(row) or (i == 0 and row[0] and row[0] in names):
            break
        before_gap = table.lines[i + 1] > table.lines[i] + 1
        words_above_numbers = numbers and table.separator == " " and len(row) != width
        one_cell = filled(row) == 1 < width and (len(max(row)) > 2 or before_gap)
        set_apart = words_above_numbers or (before_gap and extent(row) != width)
        labelled_row = _numeric(row[1:]) and _numeric(rows[i + 1][1:]) and not _numeric(rows[i + 1])
        if one_cell or (set_apart and not labelled_row):
            start = i + 1
        elif extent(row) == width:
            break
    return start


def find_labelled_matrix(table: Table, options: Options) -> Matrix | None:
    """A matrix with the same labels along its top and down its side, below any titles."""
    if options.header is False:
        return None
    if diagonal_mark(table.rows):
        return None  # the first column is entries
    for top, row in enumerate(table.rows[: min(_MOST_TITLES, len(table.rows) - 1)]):
        if top and filled(table.rows[top - 1]) > 1 and _numeric(table.rows[top - 1]):
            return None  # the data have begun
        if diagonal_mark(table.rows[top + 1 :]) or _is_numbered_list(
            table[top : top + SAMPLE], options
        ):
            return None
        below = table.rows[top + 1 : top + len(row) + 3]
        left = next(i for i, cell in enumerate(below[0]) if cell)
        heads = row[left : extent(row)]
        side = ["".join(cells[left : left + 1]) for cells in below]
        is_edge = len(heads) == 2 and (
            len(below[-1]) < 3 or (_numeric(heads) and heads not in _PAIRS)
        )
        is_edge = is_edge or all(len(cells) == len(heads) for cells in below)
        if len(heads) > 1 + (table.separator != " ") and not is_edge and _same_labels(heads, side):
            heads = ["", *heads]  # spaces cannot show an empty corner, and R leaves it out
        aside = _columns_aside(heads, [cells[left:] for cells in below])
        corner, labels = (
            "".join(heads[:1]),
            [h for i, h in enumerate(heads) if i and i not in aside],
        )
        size = len(labels)
        body = [_entries(cells[left:], aside, size) for cells in below[:size]]
        surely = size > 2 and not corner and _same_labels(labels, side)  # even if full of crosses
        if not labels or "" in labels or not (surely or _mostly_numeric(body)):
            continue
        rest = table[top + 1 + size :]
        is_whole = all(_is_footnote(cells, labels) for cells in rest.rows[:SAMPLE])
        if not is_whole and _same_labels(labels, side):
            is_whole = _has_key(table[top + size :], labels)
        if _same_labels(labels, side):
            if entry(corner) is not None and corner and entry(labels[0]) is not None:
                if not (
                    is_whole and _numbers_are_labels(corner, labels, table.lines[top], options)
                ):
                    continue
            elif size == 1 and (corner or rest.rows):
                continue
            if not is_whole or len(rest.rows) > SAMPLE:
                message = _(
                    "The matrix has {size} columns, but its rows go on at line {line}. "
                    "If each line is an edge, say {edges}."
                )
                raise options.ask(message, size=size, line=rest.lines[0], edges=EDGES)
            lines = table.lines[top + 1 : top + 1 + size]
            columns = _spelled_like(side[:size], labels)
            remarks = ["".join(heads[i : i + 1]) or str(left + i + 1) for i in aside]
            return Matrix(Table(body, lines, table.separator), side[:size], columns, remarks)
        if (
            not corner
            and size > 1
            and all(side)
            and len(set(labels)) == size
            and not _numeric(side[:size] + labels)
        ):
            raise _unmatched(labels, side, table[top:])
    return None


def _columns_aside(heads: list[str], rows: list[list[str]]) -> list[int]:
    """The columns of totals and remarks. No row is named after them."""
    places = {head.casefold() for head in heads[1:]}
    named = list(takewhile(lambda row: row and row[0].casefold() in places, rows))
    names, aside = {row[0].casefold() for row in named if role(row[0]) != "total"}, []
    for i in range(1, max(len(heads), *map(extent, named), 0)):
        title = "".join(heads[i : i + 1])
        if title.casefold() not in names:
            cells = [row[i] for row in named if i < len(row) and row[i]]
            words = len(names) > 1 and cells and all(entry(cell) is None for cell in cells)
            if words or (len(heads) > 2 and role(title) in ("total", "remarks")):
                aside.append(i)
    return aside


def _entries(row: list[str], aside: list[int], size: int) -> list[str]:
    cells = [cell for i, cell in enumerate(row) if i not in aside][1:] if aside else row[1:]
    return cells[:size] if extent(cells) <= size else cells


def _has_key(table: Table, labels: list[str]) -> bool:
    """Whether what follows the matrix's last row, after a gap, only explains it."""
    rest = table[1:]
    gap = next((i for i, line in enumerate(rest.lines) if line > table.lines[i] + 1), None)
    if gap is None or not all(_is_footnote(row, labels) for row in rest.rows[:gap]):
        return False
    key = rest[gap:]
    first = list(filter(None, key.rows[0]))
    more_entries = len(first) > 2 and _numeric(first[1:]) and first[1:] != labels
    # Two rows that are mostly numbers belong to another matrix, or to a list of edges.
    numeric = sum(
        2 * sum(number(cell) is not None for cell in row) > filled(row) > 2
        for row in key.rows[:SAMPLE]
    )
    return not more_entries and numeric < 2 and find_header(key) is None


def _same_labels(labels: list[str], side: list[str]) -> bool:
    return sorted(map(str.casefold, labels)) == sorted(map(str.casefold, side[: len(labels)]))


def _spelled_like(side: list[str], labels: list[str]) -> list[str]:
    """The labels along the top, in the capitals or small letters that they have down the side."""
    if set(labels) == set(side):
        return labels
    spellings = {name.casefold(): name for name in side}
    return [spellings[label.casefold()] for label in labels]


def _is_footnote(row: list[str], labels: list[str]) -> bool:
    """Whether a row below the matrix is a remark or a total, and not one more vertex."""
    first = next(filter(None, row))
    return role(first) == "total" or (filled(row) == 1 and len(first) > 5 + max(map(len, labels)))


def _numbers_are_labels(corner: str, labels: list[str], line: int, options: Options) -> bool:
    """With a number in the corner, the first row of any symmetric matrix matches its side."""
    if options.header:
        return True
    if number(corner) is None:  # a dash, a slash or False
        return len(set(labels)) == len(labels) > 2
    if len(labels) < 3 or labels != [str(i + 1) for i in range(len(labels))]:
        return False
    message = _("Line {line} could be the labels (say {header}) or entries (say {no_header}).")
    raise options.ask(message, line=line, header=HEADER, no_header=NO_HEADER)


def _unmatched(labels: list[str], side: list[str], table: Table) -> InputError:
    known = set(labels)
    for name, line in zip(side, table.lines[1:], strict=False):
        if name not in known:
            message = _('The matrix has a row "{name}" on line {line}, but no such column.')
            return InputError(message.format(name=excerpt(name), line=line))
    missing = min(known - set(side[: len(labels)]))
    message = _('The matrix has a column "{name}" on line {line}, but no such row.')
    return InputError(message.format(name=excerpt(missing), line=table.lines[0]))


def _sparse_square(whole: Table) -> Matrix | None:
    """A matrix with blanks for zeros, in which an empty first column or last row still counts."""
    kept = [i for i, row in enumerate(whole.rows[: SAMPLE * 30]) if len(row) > 1]
    rows = [whole.rows[i] for i in kept]
    if whole.separator is None or len(rows) < 3 or any(len(row) != len(rows) for row in rows):
        return None
    if all(row[i] == "" for i, row in enumerate(rows)) and all(map(_numeric, rows)):
        return Matrix(Table(rows, [whole.lines[i] for i in kept], whole.separator))
    return None


def _find_matrix(table: Table, options: Options) -> Matrix | None:
    """A matrix with labels on one side or none, if the table is not better read as edges."""
    first = table.rows[0]
    if filled(first) == 1 and first[0] == str(len(table.rows) - 1) != "0":
        counted = _find_matrix(table[1:], options) if filled(table.rows[1]) > 1 else None
        if counted:
            return counted
    rows = table.rows
    if all(len(row) == 1 and row[0] for row in rows) and are_digit_rows([row[0] for row in rows]):
        return Matrix(Table([list(row[0]) for row in rows], table.lines))

    labels = first[: extent(first)]
    counting = [[str(i + start) for i in range(len(labels))] for start in (0, 1)]
    numbered = labels in counting and len(labels) == len(rows) - 1 > 2
    names_on_side = not any(_numeric(row[:1]) for row in rows[:SAMPLE])
    names_on_top = options.header or not any(_numeric([cell]) for cell in labels)
    if names_on_side and len(rows) > 1 and not options.header:
        matrix = Matrix(Table([row[1:] for row in rows], table.lines), [row[0] for row in rows])
    elif (names_on_top or numbered) and options.header is not False and len(rows) > 1:
        matrix = Matrix(table[1:], labels)
    else:
        matrix = Matrix(table)
    if not options.form and not is_matrix(matrix.body, options):
        return None
    if matrix.names and len(matrix.names) != len(matrix.body.rows):
        message = _("Line {line} has {count} labels, but the matrix below it has {rows} rows.")
        raise InputError(message.format(line=table.lines[0], count=len(labels), rows=len(rows) - 1))
    return matrix


def are_digit_rows(lines: list[str]) -> bool:
    """Whether these are the rows of a matrix with nothing between its entries."""
    if len(lines) < 2 or not all(re.fullmatch("[0-9]{2,}", line) for line in lines):
        return False
    if set("".join(lines)) <= {"0", "1"}:
        return True
    return all(len(line) == len(lines) for line in lines) and (
        all(line[i] == "0" for i, line in enumerate(lines))
        or (len(lines) > 2 and lines == list(map("".join, zip(*lines, strict=True))))
    )


def is_matrix(body: Table, options: Options) -> bool:
    """Tell a matrix, even a mistyped one, from an edge list whose vertices are numbers."""
    rows, size = body.rows, len(body.rows)
    width = max(map(len, rows))
    if (mark := diagonal_mark(rows)) and all(row.index(mark) == i for i, row in enumerate(rows)):
        return True
    if not _mostly_numeric(rows) or (width < 2 and size > 1):
        return False
    values = [[entry(cell) for cell in row[:30]] for row in rows[:30]]
    seen = {value for row in values for value in row if value is not None}
    zero_diagonal = all(row[i] == 0 for i, row in enumerate(values) if i < len(row))
    if any(len(row) != size for row in rows):
        triangle = all(row[-1:] == [0] for row in values) or all(row[:1] == [0] for row in values)
        if triangle and width == size > 2 and len({len(row) for row in rows}) == size:
            return True
        if width == 3:
            return size > 1 and (seen <= {0, 1} or (zero_diagonal and size == 3))
        return width > 3 and size > 1 and (zero_diagonal or seen <= {0, 1, 2})
    if zero_diagonal or seen <= {0, 1} or size == 1:
        return True
    symmetric = all(
        value == values[j][i] for i, row in enumerate(values) for j, value in enumerate(row)
    )
    if size > 4 or (size > 2 and (symmetric or (0 in seen and seen <= {0, 1, 2} and size > 3))):
        return True
    if not symmetric and not any(number(cell) == 0 for row in rows for cell in row):
        return False
    message = _(
        "From line {line}, this could be a {size} × {size} matrix (say {matrix}) "
        "or a list of {size} edges (say {edges})."
    )
    raise options.ask(message, line=body.lines[0], size=size, matrix=MATRIX, edges=EDGES)
