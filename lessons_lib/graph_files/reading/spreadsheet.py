"""Excel workbooks, through openpyxl."""

import datetime
import io
import re
import warnings
import zipfile
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.cleaning import clean
from lessons_lib.graph_files.reading.dates import MONTHS
from lessons_lib.graph_files.reading.draft import Draft, excerpt
from lessons_lib.graph_files.reading.options import Options, Setting
from lessons_lib.graph_files.reading.table import Table, filled
from lessons_lib.graph_files.reading.text import read_sheet

_LAST_ROW = 1_048_576
_LAST_COLUMN = 16_384
# openpyxl spends microseconds on every XML element, so a small archive could take many minutes.
_MOST_TAGS = 40_000_000
_MOST_OTHER_BYTES = 20_000_000
_UNCALCULATED = re.compile(
    rb'<c r="([A-Z]+[0-9]+)"[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)?</c>'
)


def read_workbook(data: bytes, options: Options) -> Draft:
    """The graph on the chosen sheet, or on the only sheet that holds one."""
    tables = _tables(data, options)
    if len(tables) == 1:
        return read_sheet(next(iter(tables.values())), options)
    drafts, errors = {}, []
    notes = [name for name, table in tables.items() if _is_prose(table)]
    for name, table in tables.items():
        if name in notes and len(notes) < len(tables):
            continue
        try:
            draft = read_sheet(table, options)
        except InputError as error:
            errors.append((len(table.rows), name, error))
        else:
            if draft.edges:
                drafts[name] = draft
    if len(drafts) > 1:
        message = _("The sheets {names} could each be the graph. Say which: {first} or {second}.")
        first, second, *more = (Setting("sheet", name) for name in drafts)
        unclear = options.ask(message, names=listing(drafts), first=first, second=second)
        unclear.choices |= {options.spell(choice): choice for choice in more}
        raise unclear
    if errors:
        # A mistake on the main sheet must not let a few notes pass for the graph.
        size, name, problem = max(errors, key=lambda failure: failure[0])
        is_table = max(map(len, tables[name].tidied().rows), default=0) > 1
        if not drafts or (is_table and size > len(tables[next(iter(drafts))].rows)):
            problem.args = (_('Sheet "{name}": {problem}').format(name=name, problem=problem),)
            raise problem
    if not drafts:
        raise InputError(_("No sheet of this workbook has any edges on it."))
    ((name, draft),) = drafts.items()
    draft.notes.append(_('from the sheet "{name}"').format(name=name))
    return draft


def _is_prose(table: Table) -> bool:
    """Whether this is a sheet of notes, whose hyphens and dates are not edges."""
    sentences = sum(bool(re.search(r"\w \w+ \w", "".join(row))) for row in table.rows)
    return all(filled(row) < 2 for row in table.rows) and 2 * sentences >= len(table.rows)


def _tables(data: bytes, options: Options) -> dict[str, Table]:
    import openpyxl

    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they concern styles and extensions, never values
            book = openpyxl.load_workbook(
                io.BytesIO(data), read_only=True, data_only=True, keep_links=False
            )
            tables, cells = {}, 0
            for sheet in _chosen(book.worksheets, options):
                table, cells = _table(sheet, cells)
                if table.rows:
                    tables[sheet.title] = table
            return tables
    except InputError:
        raise
    except Exception as error:  # a damaged archive can fail in any layer: zip, zlib, XML, openpyxl
        message = _("This file is damaged, or is not an Excel workbook. Save it as .xlsx or CSV.")
        raise InputError(message) from error


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        limits.check_bytes(sum(member.file_size for member in archive.infolist()))
        tags = 0
        for member in archive.infolist():
            if not member.filename.endswith((".xml", ".rels")):
                continue
            content = archive.read(member)
            tags += content.count(b"<")
            holds_cells = "sheets/" in member.filename or "sharedStrings" in member.filename
            if tags > _MOST_TAGS or (not holds_cells and len(content) > _MOST_OTHER_BYTES):
                raise InputError(_("This workbook is past the limit of size. Save it as CSV."))
            if content.count(b"<row") > _LAST_ROW + 1:
                raise _too_far()
            for formula in _UNCALCULATED.finditer(content) if b"<f" in content else ():
                if b't="str"' not in formula[0]:  # that marks a result of empty text
                    message = _(
                        "Cell {cell} has a formula that was never worked out. "
                        "Open the workbook in a spreadsheet program and save it again."
                    )
                    raise InputError(message.format(cell=formula[1].decode()))


def _too_far() -> InputError:
    return InputError(_("This workbook has cells past the limit of a sheet. It may be damaged."))


def _chosen(sheets: list[Any], options: Options) -> list[Any]:
    if options.sheet is None:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    wanted = str(options.sheet).casefold()
    named = [sheet for sheet in sheets if sheet.title.casefold() == wanted]
    numbered = [sheet for i, sheet in enumerate(sheets, 1) if str(i) == wanted]
    if not named and not numbered:
        message = _('There is no sheet "{name}". This workbook has {names}.')
        names = listing(sheet.title for sheet in sheets)
        raise InputError(message.format(name=excerpt(options.sheet), names=names))
    return named or numbered


def _table(sheet: Any, cells: int) -> tuple[Table, int]:
    """The rows that hold anything, and the running count of cells in the workbook."""
    sheet.reset_dimensions()  # the recorded size is often wrong, and would pad or cut every row
    table, has_dates = Table([], []), False
    for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if line > _LAST_ROW or len(values) > _LAST_COLUMN:
            raise _too_far()
        cells += len(values) or 1
        if cells > limits.MAX_CELLS:
            limits.check_cells(cells)
        if values.count(None) < len(values):
            table.rows.append(["" if value is None else _text(value) for value in values])
            table.lines.append(line)
            has_dates = has_dates or datetime.datetime in map(type, values)
    return _with_short_dates(table, sheet) if has_dates else table, cells


def _with_short_dates(table: Table, sheet: Any) -> Table:
    """A date whose format shows no year, or no day, was typed as two numbers. Show it so."""
    rows = dict(zip(table.lines, table.rows, strict=True))
    for line, row in enumerate(sheet.iter_rows(), 1):
        for i, cell in enumerate(row):
            if isinstance(date := cell.value, datetime.datetime):
                shows = set(re.sub(r'\[.*?\]|".*?"', "", cell.number_format).lower()) & set("dmyh")
                if shows == {"d", "m"}:
                    rows[line][i] = f"{date.day}-{MONTHS[date.month - 1]}"
                elif shows == {"m", "y"}:
                    rows[line][i] = f"{MONTHS[date.month - 1]}-{date.year % 100:02}"
    return table


def _text(value: object) -> str:
    if isinstance(value, str):
        return clean(value).strip()
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return str(value)
