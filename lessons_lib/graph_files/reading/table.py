"""Rows of cells, and how lines of text are cut into them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits

SAMPLE = 200  # Lines that are looked at to recognise a layout. All lines are then checked.
_QUOTED = re.compile(r'"[^"]*"')
_WORD = re.compile(r'"([^"]*)"|(\S+)')
_WEIGHTED_EDGE = re.compile(r"([^\s,]+) +([^\s,]+) +[0-9]+,[0-9]+")
_WIDE_SEPARATORS = str.maketrans("，、；", ",,;")


@dataclass
class Table:
    """Trimmed cells, with the line on which each row began."""

    rows: list[list[str]]
    lines: list[int]
    separator: str | None = None  # None for a spreadsheet, whose rows have no length of their own

    def __getitem__(self, part: slice) -> "Table":
        return Table(self.rows[part], self.lines[part], self.separator)

    def tidied(self) -> "Table":
        """The table without empty rows, and without the empty columns to its left and right."""
        kept = [i for i, row in enumerate(self.rows) if any(row)]
        rows = [self.rows[i] for i in kept]
        if rows and not (any(row[0] for row in rows) and all(row[-1] for row in rows)):
            left = min(next(i for i, cell in enumerate(row) if cell) for row in rows)
            right = max(map(extent, rows))
            rows = [row[left:right] for row in rows]
        if rows and self.separator is None:
            width = max(map(len, rows))
            limits.check_cells(len(rows) * width)
            rows = [row + [""] * (width - len(row)) for row in rows]
        return Table(rows, [self.lines[i] for i in kept], self.separator)


def extent(row: list[str]) -> int:
    """The length of a row without its trailing empty cells."""
    length = len(row)
    while length and not row[length - 1]:
        length -= 1
    return length


def filled(row: list[str]) -> int:
    return len(row) - row.count("")


def commonest(values: Iterable[int]) -> int:
    """The commonest value; of equally common ones, the largest."""
    counts = Counter(values)
    return max(counts, key=lambda value: (counts[value], value), default=0)


def find_separator(lines: list[str]) -> str:
    """The mark that cuts most lines into the same number of cells, or a space if none does."""
    sample = [_QUOTED.sub("q", line) for line in islice(filter(str.strip, lines), SAMPLE)]
    sample = [line for line in sample if not line.strip().isdigit()]  # a contest's counts
    best, best_score = " ", 0.0
    # A comma comes late: beside another separator, it is a decimal comma or part of a name.
    for separator in ("\t", ";", "|", ",", "，"):
        if separator == "，":
            counts = [len(re.findall("[,，、;；]", line)) for line in sample]
        else:
            counts = [line.count(separator) for line in sample]
        cutting = [count for count in counts if count]
        if 2 * len(cutting) >= len(sample) and cutting:
            score = len(cutting) + cutting.count(commonest(cutting)) / 2
            if score > best_score:
                best, best_score = separator, score
    return " " if best == "," and _has_decimal_commas(sample) else best


def _has_decimal_commas(sample: list[str]) -> bool:
    """Whether the lines are like A B 2,5, in which a vertex is met at either end."""
    rows = [_WEIGHTED_EDGE.fullmatch(line.strip()) for line in sample if "," in line]
    return all(rows) and bool({row[1] for row in rows if row} & {row[2] for row in rows if row})


def split(lines: list[str], separator: str) -> Table:
    """Cut lines into cells. Quotes protect separators, as in CSV."""
    if separator == " ":
        limits.check_cells(sum(line.count(" ") for line in lines) // 4)  # columns may be padded
        rows = [_words(line) if '"' in line else line.split() for line in lines]
        return Table(rows, list(range(1, len(rows) + 1)), separator)
    if separator == "，":
        lines = [line.translate(_WIDE_SEPARATORS).replace(";", ",") for line in lines]
        separator = ","
    limits.check_cells(sum(line.count(separator) for line in lines))
    # The closing line is a row of its own unless an open quote has swallowed it.
    source = (line + "\n" for part in (lines, ["\x01"]) for line in part)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True)
    table, line = Table([], [], separator), 1
    try:
        for row in reader:
            table.rows.append([cell.strip() for cell in row])
            table.lines.append(line)
            line = reader.line_num + 1
    except csv.Error:
        message = _("Line {line} has a very long cell, or a quotation mark that is never closed.")
        raise InputError(message.format(line=line)) from None
    if table.lines[-1] <= len(lines):
        message = _("Line {line} has a quotation mark that is never closed.")
        raise InputError(message.format(line=table.lines[-1]))
    return table[:-1]


def _words(line: str) -> list[str]:
    return [quoted or bare for quoted, bare in _WORD.findall(line)]
