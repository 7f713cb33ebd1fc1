"""Spreadsheets turn a typed 1-2 into a date: 2-Jan in some countries, and 1-Feb in others.

Either way the day and the month are the two ends of the edge. Only their order is lost.
"""

import re

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.draft import Draft, excerpt
from lessons_lib.graph_files.reading.options import ROUTES, Options
from lessons_lib.graph_files.reading.table import SAMPLE, Table
from lessons_lib.graph_files.reading.typed import link_strength, read_typed
from lessons_lib.graph_files.reading.words import number

MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_MONTH = f"(?P<month>{'|'.join(MONTHS)})"
_SHORT_DATES = (
    re.compile(f"(?P<other>[0-9]{{1,2}})-{_MONTH}"),
    re.compile(f"{_MONTH}-(?P<other>[0-9]{{2}})"),
    re.compile("(?P<month>[0-9]{1,2})月(?P<other>[0-9]{1,2})日"),
)
_YEAR, _DAY = "(?:19|20)[0-9]{2}", "[0-9]{1,2}"
_FULL_DATE = re.compile(f"{_YEAR}[-/]{_DAY}[-/]{_DAY}|{_DAY}[./]{_DAY}[./]{_YEAR}")
ANY_DATE = re.compile(f"{_MONTH}|[0-9]月|{_FULL_DATE.pattern}")


def read_dates(table: Table, options: Options) -> Draft | None:
    """The graph, if the table holds typed edges, and perhaps weights, of which some are dates."""
    if options.form or not any(ANY_DATE.search(c) for row in table.rows[:SAMPLE] for c in row):
        return None
    rows = [[cell for cell in row if cell] for row in table.rows]
    titled = not any(_is_edge(cell) or number(cell) is not None for cell in rows[0])
    rows, lines = rows[titled:], table.lines[titled:]
    cells = [(line, cell) for line, row in zip(lines, rows, strict=True) for cell in row]
    if not all(_is_edge(row[0]) for row in rows) or not all(
        _is_edge(cell) or number(cell.replace(",", ".")) is not None for _line, cell in cells
    ):
        return None
    dates = [(line, cell) for line, cell in cells if _undated(cell) != cell]
    full = [(line, cell) for line, cell in cells if _FULL_DATE.fullmatch(cell)]
    if any(sum(map(_is_edge, row)) > 1 for row in rows) and (full or titled):
        return None  # two columns of dates are the ends of edges
    if full or (dates and options.directed):
        line, date = (full or dates)[0]
        message = _(
            "Line {line} holds the date {date}. Spreadsheets turn 1-2 into a date: "
            "put the two ends of each edge in two columns."
        )
        raise InputError(message.format(line=line, date=date))
    if not dates:
        return None
    text = [""] * lines[-1]
    for line, row in zip(table.lines, table.rows, strict=True):
        text[line - 1] = "\t".join(map(_undated, filter(None, row)))
    if titled:
        text[table.lines[0] - 1] += ":"
    draft = read_typed(text, options)
    note = _("dates such as {date} are taken for edges such as {edge} (if not, say {routes})")
    date = dates[0][1]
    draft.notes.append(
        str(options.ask(note, date=excerpt(date), edge=_undated(date), routes=ROUTES))
    )
    return draft


def _is_edge(cell: str) -> bool:
    return bool(_FULL_DATE.fullmatch(cell)) or link_strength(_undated(cell)) == 2


def _undated(cell: str) -> str:
    for pattern in _SHORT_DATES:
        if date := pattern.fullmatch(cell):
            month = MONTHS.index(date["month"]) + 1 if date["month"] in MONTHS else date["month"]
            return f"{int(month)}-{int(date['other'])}"
    return cell
