"""The input of a programming contest: counts, then the edges, and perhaps a closing 0."""

import re
from itertools import product

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.draft import Draft, excerpt
from lessons_lib.graph_files.reading.options import EDGES, HEADER, NO_HEADER, Options
from lessons_lib.graph_files.reading.table import Table, extent, filled

_COUNT = re.compile("[0-9]{1,30}")


def without_counts(table: Table, options: Options, draft: Draft) -> Table | None:
    """The rows that are edges, if the others are a contest's. Notes and vertices go to `draft`."""
    if options.header is False or len(table.rows) < 2:
        return None
    top = [_counts(row) for row in table.rows[:3]]
    if not top[0]:
        return _with_more_numbers(table, options, draft)
    closed = _is_end_mark(table.rows[-1])
    _refuse_several(table[: len(table.rows) - closed], closed, options)
    # The counts must agree with the rows below them, and that tells which rows they are.
    for height in (3, 2, 1):
        numbers = [count for row in top[:height] for count in row]
        if len(numbers) == 3 and top[0] == [1]:  # the number of cases
            del numbers[0]
        if len(top) < height or not all(top[:height]) or len(numbers) > 2:
            continue
        orders = [numbers, numbers[::-1]] if len(top[height - 1]) == 1 else [numbers]
        for (*size, count), end in product(orders, range(1 + closed)):
            edges = table[height : len(table.rows) - end]
            if count == len(edges.rows) > 0 and (not size or _fits(edges, size[0])):
                if not size:  # one number may as well count the vertices
                    check_last_edge(edges, options)
                elif height == 1 and not end:
                    _check_is_no_edge(table, options)
                return _accepted(table, edges, size[0] if size else None, options, draft)
    return _with_other_count(table, top[0], closed, options, draft)


def _counts(row: list[str]) -> list[int]:
    cells = row[: extent(row)]
    return list(map(int, cells)) if len(cells) < 3 and all(map(_COUNT.fullmatch, cells)) else []


def _is_end_mark(row: list[str]) -> bool:
    return set(row) - {""} in ({"0"}, {"-1"}) or (filled(row) == 1 and row[0].lower() == "end")


def _names(edges: Table) -> set[str]:
    return {cell for row in edges.rows for cell in row[:2] if cell}


def _are_numbers(names: set[str]) -> bool:
    return all(_COUNT.fullmatch(name) and str(int(name)) == name for name in names)


def _fits(edges: Table, size: int) -> bool:
    names = _names(edges)
    if _are_numbers(names):
        return max(map(int, names), default=0) < size + ("0" not in names)
    return len(names) <= size and not any(map(_COUNT.fullmatch, names))


def _with_other_count(
    table: Table, first: list[int], closed: bool, options: Options, draft: Draft
) -> Table | None:
    """A first line that counts only the vertices, or that miscounts the edges."""
    edges = table[1:]
    if closed and table.rows[-1][0] not in _names(edges[:-1]) and not _fits(edges, first[0]):
        edges = edges[:-1]
    found = len(edges.rows)
    if not found or (len(first) == 2 and first[1] < found // 2) or not _fits(edges, first[0]):
        return None
    if len(first) == 2:
        if str(first[1]) in _names(edges) and extent(edges.rows[0]) == 2:
            return None
        if not options.header:
            message = _(
                "Line {line} seems to announce {count} edges, but {found} follow. Correct it, say "
                "{header} to go on all the same, or say {no_header} if it is an edge itself."
            )
            line, count = table.lines[0], first[1]
            raise options.ask(
                message, line=line, count=count, found=found, header=HEADER, no_header=NO_HEADER
            )
    check_last_edge(edges, options)
    return _accepted(table, edges, first[0], options, draft)


def _with_more_numbers(table: Table, options: Options, draft: Draft) -> Table | None:
    """The two counts and then more, such as a vertex to start from, look like a weighted edge."""
    first = table.rows[0]
    if not 2 < filled(first) == len(first) or not all(map(_COUNT.fullmatch, first)):
        return None
    size, count, edges = int(first[0]), int(first[1]), table[1:]
    if not 2 < size <= count == len(edges.rows) or not _fits(edges, size):
        return None
    if not options.header:
        raise _counts_or_edge(table, options)
    draft.notes.append(_("the rest of line {line} is skipped").format(line=table.lines[0]))
    return _accepted(table, edges, size, options, draft)


def _check_is_no_edge(table: Table, options: Options) -> None:
    if table.separator != " " and not options.header and extent(table.rows[1]) == 2:
        raise _counts_or_edge(table, options)


def _counts_or_edge(table: Table, options: Options) -> InputError:
    message = _(
        "Line {line} could count the vertices and edges (say {header}) "
        "or be an edge itself (say {no_header})."
    )
    return options.ask(message, line=table.lines[0], header=HEADER, no_header=NO_HEADER)


def check_last_edge(edges: Table, options: Options) -> None:
    """With no count to go by, a last 0 0 that meets no other edge may only mark the end."""
    last = edges.rows[-1]
    if options.form or len(edges.rows) < 2 or filled(last) < 2 or not _is_end_mark(last):
        return
    if last[0] not in _names(edges[:-1]):
        message = _(
            'Line {line}, "{row}", may only mark the end. '
            "Delete it, or say {edges} if it is a loop."
        )
        raise options.ask(message, line=edges.lines[-1], row=excerpt(" ".join(last)), edges=EDGES)


def _accepted(
    table: Table, edges: Table, size: int | None, options: Options, draft: Draft
) -> Table:
    names = _names(edges)
    if size is not None and _are_numbers(names):
        limits.check_vertices(size)
        draft.vertices = dict.fromkeys(str(i + ("0" not in names)) for i in range(size))
    first, last = table.lines[0], table.lines[table.lines.index(edges.lines[0]) - 1]
    if first == last:
        note = _("line {line} gives the size of the graph (if it does not, say {no_header})")
        draft.notes.append(note.format(line=first, no_header=options.spell(NO_HEADER)))
    else:
        note = _("lines {first} to {last} give the size of the graph")
        draft.notes.append(note.format(first=first, last=last))
    if edges.lines[-1] != table.lines[-1]:
        draft.notes.append(_("line {line} marks the end").format(line=table.lines[-1]))
    return edges


def _refuse_several(table: Table, closed: bool, options: Options) -> None:
    """Several cases, one after another, would otherwise run together into one graph."""
    announced = _counts(table.rows[0])
    place, starts, fewest = int(len(announced) == 1), [], len(table.rows)
    while place < len(table.rows):
        match _counts(table.rows[place]):
            case [size, count] if place + count < len(table.rows) and size:
                if not _fits(table[place + 1 : place + 1 + count], size):
                    return
                starts.append(table.lines[place])
                place, fewest = place + 1 + count, min(fewest, count)
            case _:
                return
    is_sure = announced == [len(starts)] or (len(announced) == 2 and (closed or fewest > 2))
    if len(starts) > 1 and is_sure and not options.form:
        message = _(
            "This seems to be {count} graphs of a contest, of which the second begins on line "
            "{line}. Give one at a time, or say {no_header} if every line is an edge."
        )
        raise options.ask(message, count=len(starts), line=starts[1], no_header=NO_HEADER)
