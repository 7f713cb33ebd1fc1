"""A graph while it is being read, and the sentence that says how it was read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeAlias

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Vertex
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.words import number

if TYPE_CHECKING:
    MultiGraph: TypeAlias = nx.MultiGraph[Any]
else:
    MultiGraph = nx.MultiGraph

Attributes: TypeAlias = dict[str, Any]
_MOST_COMPARED = 10_000


@dataclass
class Draft:
    """Plain lists, so that the limits are checked before networkx spends any memory."""

    kind: str
    directed: bool | None = None
    vertices: dict[Vertex, Attributes | None] = field(default_factory=dict)
    edges: list[tuple[Vertex, Vertex, Attributes | None]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def add_vertex(self, vertex: Vertex) -> None:
        self.vertices.setdefault(vertex)

    def add_edge(self, u: Vertex, v: Vertex, attributes: Attributes | None = None) -> None:
        self.vertices.setdefault(u)
        self.vertices.setdefault(v)
        self.edges.append((u, v, attributes))

    def finish(self) -> MultiGraph:
        limits.check_edges(len(self.edges))
        limits.check_vertices(len(self.vertices))
        graph: MultiGraph = nx.MultiDiGraph() if self.directed else nx.MultiGraph()
        graph.add_nodes_from((vertex, data or {}) for vertex, data in self.vertices.items())
        for u, v, attributes in self.edges:
            join(graph, u, v, attributes)
        return describe(graph, self.kind, len(self.edges), self.notes + _lookalikes(graph))


def join(
    graph: MultiGraph, u: Vertex, v: Vertex, attributes: Attributes | None, key: Any = None
) -> None:
    """Add an edge whose attributes may have any names, even "key"."""
    key = graph.add_edge(u, v, key)
    if attributes:
        graph.get_edge_data(u, v, key).update(attributes)


def describe(graph: MultiGraph, kind: str, count: int, notes: Iterable[str] = ()) -> MultiGraph:
    """Record how `graph`, which has `count` edges, was read."""
    if graph.is_directed():
        sentence = ngettext("{kind}, {count} one-way edge", "{kind}, {count} one-way edges", count)
    else:
        sentence = ngettext("{kind}, {count} edge", "{kind}, {count} edges", count)
    graph.graph["read_as"] = sentence.format(kind=kind, count=f"{count:,}")
    for note in notes:
        add_note(graph, note)
    return graph


def add_note(graph: MultiGraph, note: str) -> None:
    graph.graph["read_as"] = _("{reading}; {note}").format(
        reading=graph.graph["read_as"], note=note
    )


def skipped(lines: Iterable[int]) -> list[str]:
    """The note, if one is needed, for lines that were not read as part of the graph."""
    numbers = list(lines)
    if not numbers:
        return []
    note = ngettext("line {lines} skipped", "lines {lines} skipped", len(numbers))
    return [note.format(lines=listing(numbers))]


def skipped_columns(titles: Iterable[str]) -> list[str]:
    names = [excerpt(title) for title in titles]
    note = ngettext("column {names} skipped", "columns {names} skipped", len(names))
    return [note.format(names=listing(names))] if names else []


def unused(titles: Iterable[str]) -> list[str]:
    """The note, if one is needed, for columns or attributes that play no part in the graph."""
    names = [excerpt(title) for title in titles]
    return [_("kept but not used: {names}").format(names=listing(names))] if names else []


def alone(vertices: Iterable[Vertex]) -> list[str]:
    """The note, if one is needed, for names that stood alone."""
    names = [excerpt(vertex) for vertex in vertices]
    return [_("no edges at {names}").format(names=listing(names))] if names else []


def _lookalikes(vertices: Iterable[Vertex]) -> list[str]:
    """A note for names such as Mill and MILL, or 1 and 1.0, which are often the same vertex."""
    seen: dict[str, str] = {}
    for name in islice(vertices, _MOST_COMPARED):
        if isinstance(name, str):
            value = number(name)
            plain = "".join(name.casefold().split()).rstrip(".") if value is None else str(value)
            first = seen.setdefault(plain, name)
            if first != name:
                note = _('"{first}" and "{second}" are different vertices')
                return [note.format(first=excerpt(first), second=excerpt(name))]
    return []


def as_text(value: object) -> str:
    try:
        return str(value)
    except (ValueError, RecursionError):  # an integer of thousands of digits, or endless nesting
        raise InputError(_("A value here is too long to be part of a graph.")) from None


def excerpt(value: object) -> str:
    """Enough of a value for the user to find it, on one line."""
    text = "".join(c if c.isprintable() else " " for c in as_text(value)[:41])
    return text if len(text) <= 40 else text[:39] + "…"
