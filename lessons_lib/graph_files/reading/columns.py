"""The columns of an edge list beyond the two ends: weights, labels, direction and the rest."""

import re
from collections.abc import Sequence

from lessons_lib.errors import InputError
from lessons_lib.graph_files.reading.draft import Attributes, Draft, excerpt
from lessons_lib.graph_files.reading.options import DIRECTED, UNDIRECTED, Options
from lessons_lib.graph_files.reading.table import SAMPLE, Table
from lessons_lib.graph_files.reading.words import number, role
from lessons_lib.language import _, listing, ngettext

# Text that a spreadsheet would run. In CSV it is guarded by one more apostrophe in front.
FORMULA = re.compile(r"'*[=+@-]")

_MEASURE = re.compile(
    r"([$€£¥]?) ?([-−+]?[0-9][0-9.,]*(?:[eE][+-]?[0-9]+)?|\.[0-9]+) ?([^\W\d_]{0,12}|[$€£%])"
)
_THOUSANDS = re.compile(r"[-−+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_POINT_THOUSANDS = re.compile(r"[-−+]?[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]+)?")
_DIRECTIONS = {"directed": True, "undirected": False}
_TRUTHS = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}


def read_columns(
    table: Table, titles: list[str], ends: tuple[int, int], options: Options, draft: Draft
) -> Sequence[Attributes | None]:
    """The attributes of each row's edge. The direction and notes go to `draft`."""
    width = len(titles) or min(map(len, table.rows), default=0)
    others = [i for i in range(width) if i not in ends and any(row[i] for row in table.rows)]
    if not others:
        return [None] * len(table.rows)
    roles = {i: role(titles[i]) if titles else None for i in others}
    weights = next((i for i in others if roles[i] == "weight"), None)
    if weights is None and roles.get(2, "") is None:
        sample = [row[2] for row in table.rows[:SAMPLE] if row[2]]
        if 2 * sum(_MEASURE.fullmatch(cell) is not None for cell in sample) >= len(sample):
            weights = 2

    attributes: list[Attributes] = [{} for _row in table.rows]
    taken = {"weight"}
    for i in others:
        title = titles[i] if titles else ""
        cells = [row[i] for row in table.rows]
        values: Sequence[object]
        if i == weights:
            name, values = "weight", _weights(cells, table.lines)
            draft.notes.append(
                _("column {name} gives weights").format(name=excerpt(title or i + 1))
            )
            pairs = zip(table.lines, table.rows, strict=True)
            if blank := [line for line, row in pairs if not row[i] and row[ends[1]]]:
                note = ngettext(
                    "no weight on line {lines}", "no weight on lines {lines}", len(blank)
                )
                draft.notes.append(note.format(lines=listing(blank)))
        elif roles[i] == "direction" and _read_direction(title, cells, table.lines, options, draft):
            continue
        else:
            name = "label" if roles[i] == "label" or (i == 2 and not titles) else title
            if not name or name in taken:
                name = f"column {i + 1}"
            values = [unguarded(cell) or None for cell in cells]
        taken.add(name)
        for data, value in zip(attributes, values, strict=True):
            if value is not None:
                data[name] = value
    return attributes


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell


def _weights(cells: list[str], lines: list[int]) -> list[float | None]:
    """Numbers with a decimal point or comma, and at most one unit for the whole column."""
    commas = [match[2] for cell in cells if "," in cell and (match := _MEASURE.fullmatch(cell))]
    decimal_comma = any(not _THOUSANDS.fullmatch(digits) for digits in commas)
    decimal_point = bool(commas) and not decimal_comma and any("." in cell for cell in cells)
    weights, units = [], set()
    for cell, line in zip(cells, lines, strict=True):
        value = None if decimal_comma else number(cell)
        if value is None and (match := _MEASURE.fullmatch(cell)):
            digits = match[2]
            units |= {match[1] + match[3]} - {""}
            if decimal_comma and _POINT_THOUSANDS.fullmatch(digits):
                digits = digits.replace(".", "")
            if "," in digits and not (decimal_comma or decimal_point or digits.count(",") > 1):
                message = _(
                    'On line {line}, the comma in "{cell}" could mark thousands or decimals. '
                    "Write the weight with no comma, or with a decimal point."
                )
                raise InputError(message.format(line=line, cell=excerpt(cell)))
            value = number(digits.replace(",", "." if decimal_comma else ""))
        if len(units) > 1:
            message = _('On line {line}, the weight "{cell}" is in another unit than those above.')
            raise InputError(message.format(line=line, cell=excerpt(cell)))
        if cell and value is None:
            message = _('On line {line}, the weight "{cell}" is not a number.')
            raise InputError(message.format(line=line, cell=excerpt(cell)))
        weights.append(value)
    return weights


def _read_direction(
    title: str, cells: list[str], lines: list[int], options: Options, draft: Draft
) -> bool:
    """Follow a column like Gephi's Type. False if the column turns out to hold something else."""
    meanings = _DIRECTIONS | _TRUTHS if title.casefold() == "directed" else _DIRECTIONS
    first_lines: dict[bool | None, int] = {}
    for cell, line in zip(cells, lines, strict=True):
        if cell:
            first_lines.setdefault(meanings.get(cell.casefold()), line)
    if None in first_lines:
        return False
    if options.directed is None:
        if len(first_lines) > 1:
            raise mixed_directions(max(first_lines.values()), options)
        draft.directed = True in first_lines
    return True


def mixed_directions(line: int, options: Options) -> InputError:
    message = _(
        "By line {line} there are both one-way and two-way edges, and a graph has only one kind. "
        "Say {directed} or {undirected} to make them all alike."
    )
    return options.ask(message, line=line, directed=DIRECTED, undirected=UNDIRECTED)
