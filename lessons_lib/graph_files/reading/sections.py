"""Input that lists its vertices and then its edges, as TGF and Pajek do.

No reader is made for that. One would take a vertex and its label for an edge, a heading for a
vertex, or the whole list for titles. So the sections are found here, by their shape and not by
their words, and a reading that does not agree with them is refused.
"""

import re
from collections.abc import Callable, Set
from typing import NamedTuple

from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.draft import Draft
from lessons_lib.graph_files.reading.options import EDGES, Options
from lessons_lib.graph_files.reading.table import SAMPLE
from lessons_lib.graph_files.reading.typed import link_strength
from lessons_lib.graph_files.reading.words import is_short

MOST_LINES = 10_000  # that are searched for the first edge, with no sign of TGF or Pajek
_WORD = re.compile(r"\w+")
_STARRED = re.compile(r"\*[A-Za-z]+(?:\s|$)")


class _Row(NamedTuple):
    line: int
    text: str
    words: list[str]


class _Sections(NamedTuple):
    """Each name is known by its first word. With no `vertices`, no reading would be right."""

    first_edge: int
    vertices: Set[str] = frozenset()
    others: Set[str] = frozenset()  # Labels and headings, which must not become vertices.


def checked_for_sections(lines: list[str], options: Options, read: Callable[[], Draft]) -> Draft:
    """What `read` makes of the `lines`, which still have their comments."""
    is_marked = "#" in lines[MOST_LINES - 1 :] or any(map(_STARRED.match, lines[:SAMPLE]))
    searched = lines if is_marked else lines[:MOST_LINES]
    found = None if options.form else _find([text[:200].strip() for text in searched])
    if found is None:
        return read()
    if found.vertices:
        draft = read()
        names = {word for vertex in draft.vertices for word in _WORD.findall(str(vertex))[:1]}
        if found.vertices <= names and names.isdisjoint(found.others):
            return draft
    message = _(
        "This seems to list the vertices, and then from line {line} the edges, which is a layout "
        "that cannot be read. Keep only the edges, or save the graph as GraphML. "
        "If every line is an edge, say {edges}."
    )
    raise options.ask(message, line=found.first_edge, edges=EDGES)


def _find(lines: list[str]) -> _Sections | None:
    rows = [
        _Row(line, text, words)
        for line, text in enumerate(lines, 1)
        if not text.startswith(("#", "%", "//")) and (words := _WORD.findall(text))
    ]
    if len(rows) < 2:
        return None
    return (
        _starred(rows)
        or _on_two_lines(rows)
        or _counted(rows[:SAMPLE], len(rows) - 2)
        or _listed(rows, lines)
        or _listed(rows[1:], lines)  # The first may be counts, which look like a vertex.
    )


def _starred(rows: list[_Row]) -> _Sections | None:
    """Pajek's, in which each section has a heading such as *Arcs."""
    if not _STARRED.match(rows[0].text):
        return None
    headings = [row.line for row in rows if _STARRED.match(row.text)]
    return _Sections(headings[-1]) if len(headings) > 1 else None


def _on_two_lines(rows: list[_Row]) -> _Sections | None:
    """As in "Towns: A, B, C" above "Roads: A-B, B-C"."""
    if len(rows) != 2 or not all(re.match(r"\w+ ?[:：]", row.text) for row in rows):
        return None
    vertices, edges = rows
    is_linked = link_strength(edges.text) and not link_strength(vertices.text)
    return _Sections(edges.line) if is_linked and {*edges.words[1:]} <= {*vertices.words} else None


def _counted(rows: list[_Row], edges: int) -> _Sections | None:
    """As in "Towns 3" and "Roads", above edges between numbers."""
    ends = {name for row in rows[2:] for name in row.words[:2]}
    match rows[0].words, rows[1].words:
        case [title, size], [other, *count] if count in ([], [str(edges)]):
            is_worded = not (is_short(title) or is_short(other) or title == other)
            if is_worded and ends and all(map(str.isdecimal, [size, *ends])):
                return _Sections(rows[1].line, ends if "0" in ends else {size}, {title, other})
    return None


def _listed(rows: list[_Row], lines: list[str]) -> _Sections | None:
    """A line for each vertex, perhaps with a label. The first edge repeats one of their names."""
    names: set[str] = set()
    for row in rows:
        if row.words[0] in names:
            break
        names.add(row.words[0])
    listed, edges = rows[: len(names)], rows[len(names) :][:SAMPLE]
    ends = {name for edge in edges for name in edge.words[:2]}
    if not ends <= names or any(len(edge.words) < 2 for edge in edges):
        return None
    between = lines[listed[-1].line : edges[0].line - 1 if edges else None]
    labels = {row.words[1] for row in listed if len(row.words) > 1}
    if list(filter(None, between)) == ["#"] and (edges or labels.isdisjoint(names)):  # TGF's mark
        return _Sections(listed[-1].line + between.index("#") + 2)
    if not edges or any(link_strength(row.text) == 2 for row in listed[:SAMPLE]):
        return None

    top = next(place for place, row in enumerate(listed) if row.words[0] in ends)
    listed, headings = listed[top:], set[str]()
    if _is_heading(listed[-1], listed[0], ends):
        heading = listed.pop().words[0]
        headings = {heading} if top else set()  # With none above, it may be a lone vertex.
    vertices = {row.words[0] for row in listed}
    labels = {row.words[1] for row in listed if len(row.words) > 1}
    is_set_apart = listed[-1].line + 1 < edges[0].line
    are_numbered = all(map(str.isdecimal, vertices)) and not any(map(str.isdecimal, labels))
    if len(vertices) > 1 and labels.isdisjoint(vertices) and (is_set_apart or are_numbered):
        return _Sections(edges[0].line, vertices, labels | headings)
    if not labels and len(vertices) > 1:  # Names alone, of which the last may be a heading.
        return _Sections(edges[0].line, vertices - {listed[-1].words[0]})
    return None


def _is_heading(row: _Row, vertex: _Row, ends: Set[str]) -> bool:
    """Whether the last row above the edges is unlike the row of a vertex."""
    shapes = {
        (len(each.words) > 1, each.words[0].isdecimal(), is_short(each.words[0]))
        for each in (row, vertex)
    }
    return row.words[0] not in ends and len(shapes) > 1
