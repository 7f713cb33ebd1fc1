"""Tell typed edges (``A-B, B-C``) from a table whose names have hyphens (``Saint-Denis,Paris``)."""

import re
from collections import Counter

from lessons_lib.graph_files.reading.accounting import edge_or_name, more_neighbours
from lessons_lib.graph_files.reading.cleaning import narrow
from lessons_lib.graph_files.reading.edge_list import find_header
from lessons_lib.graph_files.reading.matrix import entry
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.table import Table, filled
from lessons_lib.graph_files.reading.typed import link_strength
from lessons_lib.graph_files.reading.words import number

ARROW_LINE = re.compile(r"([^,<>→]*?[^-=–—,<>→\s])( *)(?:[-=]?>|→)([^>→]*)")


def are_arrow_lists(lines: list[str], options: Options) -> bool:
    """Whether each line is a vertex, an arrow and its neighbours, as in ``3 -> 0,4``."""
    tails, rows, longer, tight, spaced = [], [], [], False, False
    for line, text in enumerate(map(narrow, lines), 1):
        if match := ARROW_LINE.fullmatch(text.strip()):
            tails.append(match[1])
            rows.append([name for cell in match[3].split(",") if (name := cell.strip())])
            if len(rows[-1]) > 1:
                longer.append(line)
                spaced = bool(match[2])
                tight = tight or (spaced and ", " not in text)  # the commas bind before the arrow
        elif text.strip() and (tails or link_strength(text)):
            return False
    further = {name for row in rows for name in row[1:]}
    if not further or any(link_strength(name) == 2 for name in further):
        return False
    numbers = [number(name) is not None for name in further]
    if any(numbers) and all(number(tail) is None for tail in tails):
        return False  # weights, among vertices that are not numbers
    are_vertices = not further.isdisjoint({*tails, *(row[0] for row in rows if row)})
    may_be_weights = all(numbers) and (
        any("." in name for name in further) or (len(rows) > 1 and {*map(len, rows)} == {2})
    )
    once_each = len(set(tails)) == len(tails)
    if tight or are_vertices:
        if once_each and not may_be_weights:
            return True
    elif not once_each or (len(rows) == 1 and not spaced) or ":" in "".join(rows[-1]):
        return False  # edges, and vertices on their own
    raise more_neighbours(longer[0], options)


def is_typed(table: Table, sample: list[str], options: Options, *, is_sheet: bool) -> bool:
    """Judge by the first rows, as cells and as lines. Raises InputError if both readings fit."""
    rows = [row for row in table.rows if filled(row) > 1]
    if find_header(table) is not None:
        return False
    if not rows:
        return True
    same_ends = [row[0] for row in table.rows[-2:]] == rows[0][-2:] != rows[0]
    if not rows[0][0] or (same_ends and link_strength(sample[0]) < 2):
        return False  # the labels of a matrix
    if table.separator == " ":
        answer = _judge_words(rows, sample)
    else:
        answer = 2 * len(rows) < len(table.rows) or _judge_cells(rows, is_sheet)
    if answer is not None:
        return answer
    cells = ((n, cell) for n, row in zip(table.lines, table.rows, strict=True) for cell in row)
    line, cell = next((c for c in cells if link_strength(c[1])), (table.lines[0], sample[0]))
    raise edge_or_name(line, cell, options)


def _judge_words(rows: list[list[str]], sample: list[str]) -> bool | None:
    """Lines with no separator but spaces: typed edges have a link on nearly every line."""
    words = [word for row in rows[-20:] for word in row]
    if not any(map(link_strength, words)):
        # Negative weights and dashes for the blanks of a matrix are not links.
        negative = any(word[:1] in "-−" and number(word) is not None for word in words)
        entries = all(entry(word) is not None for row in rows[1:] for word in row[1:])
        routes = all(len(row) % 2 and all(map(_is_dash, row[1::2])) for row in rows[1:])
        weighted = all(list(map(_is_dash, row)) == [False, True, False, False] for row in rows)
        if negative or (entries and not routes and not weighted):
            return False
    bare = [line for line in sample[1:] if " " in line and not link_strength(line)]
    if not bare:
        return True
    if 2 * len(bare) >= len(sample) - 1:
        return False
    return True if len({len(row) for row in rows}) > 1 else None


def _is_dash(word: str) -> bool:
    return word in ("-", "–", "—", "－")


def _judge_cells(rows: list[list[str]], is_sheet: bool) -> bool | None:
    ends = [link_strength(cell) for row in rows for cell in row[:2] if cell]
    numbers = sum(number(cell) is not None for row in rows for cell in row[1:])
    if not any(ends) or numbers > 1.5 * len(rows):
        return False
    if all(ends):
        if all(link_strength(cell) for row in rows for cell in row if cell):
            return True if 1 not in ends or not is_sheet else None
        # Two hyphenated names and a weight are a row of a table.
        return any(len(row) < 3 or link_strength(row[2]) for row in rows)
    body = rows[not link_strength(rows[0][0]) :]
    if body and all(
        filled(row) == 2 and link_strength(row[0]) and number(row[1]) is not None for row in body
    ):
        return True  # a column of edges and a column of weights
    plain = Counter(cell for row in rows for cell in row[:2] if cell and not link_strength(cell))
    # Nobody lists a vertex without edges twice.
    if max(plain.values()) > 1 or 3 * sum(map(bool, ends)) <= len(ends):
        return False
    if len({filled(row) for row in rows}) > 1 or (1 not in ends and not is_sheet):
        return True
    return None
