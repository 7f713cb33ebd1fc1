"""Edge lists: a row for each edge, perhaps with a header, weights and further columns."""

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.accounting import (
    check_columns,
    check_edge_names,
    check_names,
    edge_or_name,
)
from lessons_lib.graph_files.reading.columns import read_columns, unguarded
from lessons_lib.graph_files.reading.contest import check_last_edge, without_counts
from lessons_lib.graph_files.reading.draft import Draft, alone, excerpt, skipped
from lessons_lib.graph_files.reading.options import EDGES, HEADER, NEIGHBOURS, NO_HEADER, Options
from lessons_lib.graph_files.reading.table import SAMPLE, Table, commonest, extent, filled
from lessons_lib.graph_files.reading.typed import link_strength
from lessons_lib.graph_files.reading.words import is_short, number, role

_SPREADSHEET_ERRORS = {"#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NUM!", "#NULL!"}


def find_header(table: Table) -> int | None:
    """The index of a row of usual column titles, such as From and To, near the top."""
    for index, row in enumerate(table.rows[:20]):
        roles = [role(cell) for cell in row[:SAMPLE]]
        if "neighbours" in roles[1:3] and row[0] and (table.separator != " " or len(row) == 2):
            return index
        if "from" not in roles or "to" not in roles:
            continue
        ends = [row[roles.index("from")], row[roles.index("to")]]
        others = table.rows[:index] + table.rows[index + 1 : SAMPLE]
        # u and v, or Start and End, may be vertices. Then they turn up in other rows too.
        certain = sorted(map(str.casefold, ends)) in (["from", "to"], ["source", "target"])
        if certain or not any(end in other for other in others if other != row for end in ends):
            below = table.rows[index + 1 : index + 2]
            if table.separator != " " or all(len(other) == len(row) for other in below):
                return index
    return None


def read_edge_list(table: Table, options: Options) -> Draft:
    draft = Draft(_("an edge list"), options.directed)
    titles: list[str] = []
    if counted := without_counts(table, options, draft):
        table = counted
    elif has_header(table, options):
        titles = table.rows[0]
        draft.notes.append(_("line {line} is the header").format(line=table.lines[0]))
        table = table[1:]
    else:
        check_last_edge(table, options)
    limits.check_edges(sum(filled(row) > 1 for row in table.rows) - 2)
    first, second = _end_columns(titles)
    table = _without_units_and_totals(table, titles, (first, second), draft)
    width = _checked_width(table, titles, options)
    rows = [row if len(row) >= width else row + [""] * (width - len(row)) for row in table.rows]
    table, roles = Table(rows, table.lines), [role(title) for title in titles] or [None] * width
    ends_are_titled = "from" in roles and "to" in roles
    others = [i for i, held in enumerate(roles) if i > second and not held and not ends_are_titled]
    if not ends_are_titled:
        naming = [i for i, held in enumerate(roles) if held in ("id", "label")]
        check_edge_names(table, [i for i in naming if i not in (first, second)], options)
    if not counted:
        check_columns(table, (first, second), others, options)
    attributes = read_columns(table, titles, (first, second), options, draft)

    lone = {}
    for line, row, data in zip(table.lines, rows, attributes, strict=True):
        u, v = _name(row[first], line), _name(row[second], line)
        if u and v:
            draft.add_edge(u, v, data)
        elif u and filled(row) == 1:
            draft.add_vertex(u)
            lone[u] = line
        else:
            raise _missing_end(line)
    if lone:
        for end in (end for edge in draft.edges for end in edge[:2]):
            if end in lone:
                raise _missing_end(lone[str(end)])
    if not draft.edges and not titles and lone:
        raise _missing_end(table.lines[0])
    if not ends_are_titled:
        for name, line in lone.items():
            if not options.form and link_strength(name) == 2:
                raise edge_or_name(line, name, options)
        names = dict.fromkeys(map(str, draft.vertices))
        lines = zip(table.lines, map(",".join, rows), strict=True)
        check_names(names, [row[first] for row in rows], lines, options, EDGES)
    draft.notes += alone(lone)
    return draft


def _name(cell: str, line: int) -> str:
    if cell in _SPREADSHEET_ERRORS:
        message = _("Line {line} has the spreadsheet error {cell} where a name should be.")
        raise InputError(message.format(line=line, cell=cell))
    return unguarded(cell)


def _missing_end(line: int) -> InputError:
    message = _("Line {line} needs two names, one for each end of its edge, as in A,B or A-B.")
    return InputError(message.format(line=line))


def has_row_numbers(table: Table) -> bool:
    """Whether the rows count up below an empty corner, as pandas and R write them."""
    column = [row[0] for row in table.rows[:SAMPLE]]
    counts = ([str(i + start) for i in range(len(column) - 1)] for start in (0, 1))
    return len(column) > 1 and not column[0] and filled(table.rows[0]) > 1 and column[1:] in counts


def has_header(table: Table, options: Options) -> bool:
    if options.header is not None:
        return options.header
    if find_header(table) == 0 or has_row_numbers(table):
        return True
    first, rest = table.rows[0], table.rows[1:]
    if not rest or filled(first) < 2 or any(number(cell) is not None for cell in first):
        return False
    if any(cell in row[:2] for cell in filter(None, first[:2]) for row in rest):
        return False
    for column, title in enumerate(first[:SAMPLE]):
        cells = [row[column] for row in rest[:SAMPLE] if column < len(row) and row[column]]
        if title and cells and all(number(cell.replace(",", ".")) is not None for cell in cells):
            return True
    if all(map(is_short, first[:2])):
        return False
    if all(is_short(cell) for row in rest[:SAMPLE] for cell in row[:2]) and len(rest) > 1:
        return True
    message = _(
        'Line {line}, "{row}", could be a header (say {header}) or an edge (say {no_header}).'
    )
    row = excerpt(", ".join(first))
    raise options.ask(message, line=table.lines[0], row=row, header=HEADER, no_header=NO_HEADER)


def _end_columns(titles: list[str]) -> tuple[int, int]:
    roles = [role(title) for title in titles]
    if "from" in roles and "to" in roles:
        return roles.index("from"), roles.index("to")
    ends = [i for i, title in enumerate(titles) if title and roles[i] not in ("id", "weight")]
    if len(ends) > 2 and roles[ends[0]] == "label" and roles[ends[2]] is None:
        del ends[0]  # as in Bridge, Bank, Other bank
    if len(ends) > 1:
        return ends[0], ends[1]
    if "weight" in roles or "id" in roles or len(titles) == 1:
        message = _("An edge list needs a column for each end, but its header is only {titles}.")
        raise InputError(message.format(titles=excerpt(", ".join(titles))))
    return 0, 1


def _without_units_and_totals(
    table: Table, titles: list[str], ends: tuple[int, int], draft: Draft
) -> Table:
    def names(row: list[str]) -> list[str]:
        return [row[end] for end in ends if end < len(row) and row[end]]

    if not table.rows:
        return table
    top, last = table.rows[0], table.rows[-1]
    if len(names(last)) < 2 <= filled(last) and role(next(filter(None, last))) == "total":
        draft.notes += skipped(table.lines[-1:])
        table = table[:-1]
    if titles and not names(top) and all(number(cell) is None for cell in top):
        draft.notes += skipped(table.lines[:1])
        table = table[1:]
    return table


def _checked_width(table: Table, titles: list[str], options: Options) -> int:
    """The number of columns, after checking that no row has spilled over."""
    width = max(2, len(titles) or commonest(len(row) for row in table.rows if filled(row) > 1))
    limits.check_cells(width * len(table.rows))
    if titles or options.form == "edges":
        for line, row in zip(table.lines, table.rows, strict=True):
            if titles and extent(row) > width:
                message = _(
                    "Line {line} has {count} cells where {width} are expected. "
                    "Put quotation marks round a name or number that has a separator in it."
                )
                raise InputError(message.format(line=line, count=extent(row), width=width))
        return width if titles else max([width, *map(len, table.rows)])
    names = {cell for row in table.rows for cell in row[:2]} if width > 2 else set()
    for line, row in zip(table.lines, table.rows, strict=True):
        uneven = len(row) != width and filled(row) > 1 and (len(row) < width or extent(row) > width)
        third = row[2] if len(row) > 2 else ""
        loose = table.separator == " " or len(table.rows) == 1
        sentence = loose and len(row) > 3 and number(third) is None
        if uneven or sentence or (third and third in names and number(third) is None):
            message = _(
                'Line {line}, "{row}", is not simply an edge like the others. If each line is a '
                "vertex and its neighbours, say {neighbours}; if each begins with the two ends of "
                "an edge, say {edges}. Names with spaces need commas between them."
            )
            text = excerpt(" ".join(row))
            raise options.ask(message, line=line, row=text, neighbours=NEIGHBOURS, edges=EDGES)
    return width
