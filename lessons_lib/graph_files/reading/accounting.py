"""One rule for every reader: each piece of the input is accounted for.

A reader takes whatever it does not understand for a name, a lone vertex or an idle column. So
that is where a misreading shows, and these checks look there. Each asks only while `form` is not
given, and names the form that would settle it.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.draft import Draft, excerpt
from lessons_lib.graph_files.reading.options import EDGES, NEIGHBOURS, ROUTES, Options, Setting
from lessons_lib.graph_files.reading.table import SAMPLE, Table
from lessons_lib.graph_files.reading.words import MEASURE, is_short, number

_AND = re.compile(r" (?:and|&) |^and |(?<=[A-Za-z0-9])和(?=[A-Za-z0-9])")
_MARK = re.compile(rf"[,;|:=()\[\]{{}}]|[.+/] |[*/](?=[0-9])|{_AND.pattern}")
_LISTED = re.compile(r"[,;| ]+")
_LINKS = {"-", "--", "–", "—", "->", "-->", "<->", "→"}
_BRACKETS = ("()", "[]", "{}")


def check_names(
    names: Collection[str],
    firsts: Collection[str],
    lines: Iterable[tuple[int, str]],
    options: Options,
    form: Setting,
) -> None:
    """No name holds half a pair of brackets, or falls apart into other names and numbers.

    `firsts` are the names that open a row. If those have marks too, that is their style.
    """
    if not options.form and (name := _doubtful(names, firsts)):
        line = next((line for line, text in lines if name in text), 1)
        raise not_one_name(line, name, options, form)


def _doubtful(names: Collection[str], firsts: Collection[str]) -> str | None:
    unusual = [name for name in names if not name.isalnum() or "和" in name]
    if links := _LINKS.intersection(unusual):
        return min(links)
    marked = [name for name in unusual if _MARK.search(name)]
    styled = bool(marked) and not set(marked).isdisjoint(firsts)
    for name in marked:
        unpaired = any(name.count(pair[0]) != name.count(pair[1]) for pair in _BRACKETS)
        if (
            unpaired
            or name[-1] in ",;:"
            or (name[-1] == "]" and name.partition("[")[0] in names)
            or (_falls_apart(name, names) and (not styled or _AND.search(name)))
        ):
            return name
    # There may well be a Hall and a Hall 2. Where that happens again, the numbers are weights.
    twins = {
        stem: name
        for name in unusual
        if (stem := name.rpartition(" ")[0]) in names and MEASURE.fullmatch(name[len(stem) + 1 :])
    }
    numbered = list(twins.values())
    return numbered[0] if len(numbered) > 1 and set(numbered).isdisjoint(firsts) else None


def not_one_name(line: int, name: str, options: Options, form: Setting) -> InputError:
    message = _(
        'On line {line}, "{name}" would be the name of one vertex. If it is, say {form}. '
        "If not, write the edges as in A-B, B-C, or with weights as in A-B: 5."
    )
    return options.ask(message, line=line, name=excerpt(name), form=form)


def edge_or_name(line: int, cell: str, options: Options) -> InputError:
    message = _('On line {line}, "{cell}" could be an edge (say {routes}) or a name (say {edges}).')
    return options.ask(message, line=line, cell=excerpt(cell), routes=ROUTES, edges=EDGES)


def _falls_apart(name: str, names: Collection[str]) -> bool:
    parts = [part for piece in _MARK.split(name) if (part := piece.strip())]
    known = any(part in names for part in parts)
    if _AND.search(name):
        return known or len(set(parts)) < len(parts)
    plain = all(
        part in names or all(map(is_short, part.split("-"))) or MEASURE.fullmatch(part)
        for part in parts
    )
    return plain and (known or (" " in name and not name.endswith(")")))


def check_lone_names(lone: Iterable[tuple[int, str, bool]], draft: Draft, options: Options) -> None:
    """A name typed on its own is a vertex without edges, and no stray weight or neighbour.

    Each comes with its line, and whether that line could be a vertex and its neighbours.
    """
    if options.form or not draft.edges:
        return
    joined = {end for u, v, _data in draft.edges for end in (u, v)}
    numbered = any(number(str(end)) is not None for end in joined)
    for line, name, may_be_neighbour in lone:
        if may_be_neighbour and name in joined:
            raise more_neighbours(line, options)
        if not numbered and number(name) is not None:
            message = _(
                'On line {line}, "{name}" would be a vertex without edges. If it is, say {routes}. '
                "Write a weight as in A-B: 2.5."
            )
            raise options.ask(message, line=line, name=excerpt(name), routes=ROUTES)


def more_neighbours(line: int, options: Options) -> InputError:
    message = _(
        "On line {line}, what follows the first edge could be more neighbours (say {neighbours}), "
        "or a weight or vertices on their own (say {routes})."
    )
    return options.ask(message, line=line, neighbours=NEIGHBOURS, routes=ROUTES)


def check_columns(table: Table, ends: tuple[int, int], others: list[int], options: Options) -> None:
    """The second end, and the `others` columns beside it, hold no further neighbours."""
    if options.form:
        return
    first, second = ends
    heads = {row[first] for row in table.rows}
    if len(heads) < len(table.rows):  # a table of neighbours has one row for each vertex
        return
    names = heads | {row[second] for row in table.rows}
    columns = [i for i in others if all(row[i] in names for row in table.rows if row[i])]
    plain_heads = not any(map(_LISTED.search, heads))
    doubtful, arcs = [], Counter[tuple[str, str]]()
    for line, row in zip(table.lines[: 30 * SAMPLE], table.rows, strict=False):
        parts = _LISTED.split(row[second])
        listed = plain_heads and len(parts) > 1 and names.issuperset(parts)
        further = [row[i] for i in columns if row[i]]
        arcs.update((row[first], name) for name in [row[second], *further] if name)
        if listed or further:
            doubtful.append((line, listed or any(number(name) is None for name in further)))
    # Weights may happen to be the numbers of vertices, but hardly so that each lists the other.
    mutual = all(arcs[v, u] == count for (u, v), count in arcs.items())
    for line, certain in doubtful:
        if certain or mutual:
            raise _neighbours_or_edge(line, options)


def check_edge_names(table: Table, columns: list[int], options: Options) -> None:
    """The `columns` that were taken for the edges' names or numbers hold no vertices."""
    if options.form:
        return
    rows = table.rows[: 30 * SAMPLE]
    for column in columns:
        arcs = Counter(
            (row[column], cell)
            for row in rows
            for i, cell in enumerate(row)
            if cell and i not in columns
        )
        names = {name for _head, name in arcs}
        # Edges and vertices may both be numbered, but hardly so that each lists the other.
        mutual = all(u != v and arcs[v, u] == count for (u, v), count in arcs.items())
        for line, row in zip(table.lines, rows, strict=False):
            if row[column] in names and (mutual or number(row[column]) is None):
                raise _neighbours_or_edge(line, options)


def _neighbours_or_edge(line: int, options: Options) -> InputError:
    message = _(
        "Line {line} could be a vertex and its neighbours (say {neighbours}), "
        "or one edge (say {edges})."
    )
    return options.ask(message, line=line, neighbours=NEIGHBOURS, edges=EDGES)
