"""The columns of an edge list beyond the two ends: weights, labels, direction and the rest."""

import re
from collections.abc import Sequence

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.graph_files.reading.draft import Attributes, Draft, excerpt, unused
from lessons_lib.graph_files.reading.options import DIRECTED, UNDIRECTED, Options
from lessons_lib.graph_files.reading.table import SAMPLE, Table, filled
from lessons_lib.graph_files.reading.words import MEASURE, bare, number, role

# Text that a spreadsheet would run. In CSV it is guarded by one more apostrophe in front.
FORMULA = re.compile(r"'*[=+@-]")

_THOUSANDS = re.compile(r"[-−+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+(?:\.[0-9]+)?")
_POINT_THOUSANDS = re.compile(r"[-−+]?[1-9][0-9]{0,2}(?:\.[0-9]{3})+(?:,[0-9]+)?")
_DIRECTIONS = {
    **dict.fromkeys(("directed", "oneway", "forward", ">", "→", "单向", "單向", "有向"), True),
    **dict.fromkeys(("<>", "↔"), False),  # Here an arrow has lost its dashes.
    **dict.fromkeys(
        ("undirected", "twoway", "both", "bothways", "双向", "雙向", "无向", "無向"), False
    ),
}
_TRUTHS = {
    **dict.fromkeys(("true", "yes", "y", "1", "x", "✓", "✔", "√", "是"), True),
    **dict.fromkeys(("false", "no", "n", "0", "", "否"), False),
}
_OPEN_TITLES = ("type", "direction", "方向")  # The other titles of this role ask yes or no.
_TWO_WAY_TITLES = ("twoway", "bidirectional", "双向", "雙向")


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
        if 2 * sum(MEASURE.fullmatch(cell) is not None for cell in sample) >= len(sample):
            weights = 2

    attributes: list[Attributes] = [{} for _row in table.rows]
    direction = _read_direction(
        table, titles, [i for i in others if roles[i] == "direction"], options, draft
    )
    taken, idle = {"weight"}, []
    for i in others:
        title = titles[i] if titles else ""
        cells = [row[i] for row in table.rows]
        values: Sequence[object]
        if i == weights:
            name, values = "weight", read_weights(cells, table.lines)
            draft.notes.append(
                _("column {name} gives weights").format(name=excerpt(title or i + 1))
            )
            pairs = zip(table.lines, table.rows, strict=True)
            if blank := [line for line, row in pairs if not row[i] and row[ends[1]]]:
                note = ngettext(
                    "no weight on line {lines}", "no weight on lines {lines}", len(blank)
                )
                draft.notes.append(note.format(lines=listing(blank)))
        elif i == direction:
            continue
        else:
            name = "label" if roles[i] == "label" or (i == 2 and not titles) else title
            if not name or name in taken:
                name = f"column {i + 1}"
            if name != "label":
                idle.append(name)
            values = [unguarded(cell) or None for cell in cells]
        taken.add(name)
        for data, value in zip(attributes, values, strict=True):
            if value is not None:
                data[name] = value
    draft.notes += unused(idle)
    return attributes


def unguarded(cell: str) -> str:
    return cell[1:] if cell[:1] == "'" and FORMULA.match(cell) else cell


def read_weights(cells: list[str], lines: list[int]) -> list[float | None]:
    """Numbers with a decimal point or comma, and at most one unit for the whole column."""
    commas = [match[2] for cell in cells if "," in cell and (match := MEASURE.fullmatch(cell))]
    decimal_comma = any(not _THOUSANDS.fullmatch(digits) for digits in commas)
    decimal_point = bool(commas) and not decimal_comma and any("." in cell for cell in cells)
    weights, units = [], set()
    for cell, line in zip(cells, lines, strict=True):
        value = None if decimal_comma else number(cell)
        if value is None and (match := MEASURE.fullmatch(cell)):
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
    table: Table, titles: list[str], columns: list[int], options: Options, draft: Draft
) -> int | None:
    """Follow a column like Gephi's Type, or else one like One-way. Return which it was."""
    for i in sorted(columns, key=lambda i: bare(titles[i]) not in _OPEN_TITLES):
        title, meanings = bare(titles[i]), _DIRECTIONS
        if title not in _OPEN_TITLES:
            meanings = meanings | {
                w: yes != (title in _TWO_WAY_TITLES) for w, yes in _TRUTHS.items()
            }
        firsts: dict[str, int] = {}
        for line, row in zip(table.lines, table.rows, strict=True):
            if row[i] or (title not in _OPEN_TITLES and filled(row) > 1):
                firsts.setdefault(row[i], line)
        ways = {cell: meanings.get(cell if cell == "-1" else bare(cell)) for cell in firsts}
        unknown = [cell for cell, way in ways.items() if way is None]
        if unknown and title in _OPEN_TITLES and len(unknown) == len(ways):
            continue  # a Type of road, or a Direction of the compass
        if options.directed is not None:
            return None if unknown else i
        if unknown:
            message = _(
                'On line {line}, "{cell}" does not say whether the edge is one-way. '
                "Say {directed} or {undirected} to make them all alike."
            )
            line, cell = firsts[unknown[0]], excerpt(unknown[0])
            raise options.ask(
                message, line=line, cell=cell, directed=DIRECTED, undirected=UNDIRECTED
            )
        first, *rest = ways.values()
        if (not first) in rest:
            raise mixed_directions(next(firsts[c] for c in ways if ways[c] != first), options)
        draft.directed = first
        draft.notes.append(_("column {name} gives the direction").format(name=excerpt(titles[i])))
        return i
    return None


def mixed_directions(line: int, options: Options) -> InputError:
    message = _(
        "By line {line} there are both one-way and two-way edges, and a graph has only one kind. "
        "Say {directed} or {undirected} to make them all alike."
    )
    return options.ask(message, line=line, directed=DIRECTED, undirected=UNDIRECTED)
