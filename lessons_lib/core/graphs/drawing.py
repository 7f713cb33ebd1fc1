"""Editing a drawn graph, and keeping it as JSON data. No function changes the graph it is given."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import count
from string import ascii_uppercase
from typing import Any

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _

MOST_VERTICES, MOST_EDGES, LONGEST_NAME = 60, 150, 24


def editable(graph: Graph) -> Graph:
    """A copy that can take loops and parallel edges."""
    _require_room(len(graph), graph.number_of_edges())
    return nx.MultiDiGraph(graph) if graph.is_directed() else nx.MultiGraph(graph)


def with_vertex(graph: Graph, pos: Point, reserved: Iterable[str] = ()) -> tuple[Graph, Vertex]:
    """The graph with one more vertex, and the name that it was given, which is not `reserved`."""
    _require_room(len(graph) + 1, 0)
    taken = {*map(str, graph), *reserved}
    name = next(name for name in _names(graph) if name not in taken)
    graph = graph.copy()
    graph.add_node(name, pos=pos)
    return graph, name


def with_edge(graph: Graph, u: Vertex, v: Vertex, **attributes: str) -> Graph:
    _require_room(0, graph.number_of_edges() + 1)
    graph = graph.copy()
    graph.add_edge(u, v, **attributes)
    return graph


def without_vertex(graph: Graph, vertex: Vertex) -> Graph:
    graph = graph.copy()
    graph.remove_node(vertex)
    return graph


def without_edge(graph: Graph, edge: Edge) -> Graph:
    graph = graph.copy()
    assert isinstance(graph, nx.MultiGraph)
    graph.remove_edge(*edge)
    return graph


def renamed(graph: Graph, vertex: Vertex, name: str) -> Graph:
    name = name.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise InputError(_("A name needs from 1 to {most} letters.").format(most=LONGEST_NAME))
    if any(str(other) == name and other != vertex for other in graph):
        raise InputError(_("There is already a vertex called {name}.").format(name=name))
    result: Graph = nx.relabel_nodes(graph, {vertex: name})
    for data in edges_of(result).values():
        if data.get("tail") == vertex:
            data["tail"] = name
    return result


def to_data(graph: Graph) -> dict[str, Any]:
    """Names become text. Of the attributes, `pos` and plain numbers and texts are kept."""
    number = {vertex: i for i, vertex in enumerate(graph)}
    return {
        "directed": graph.is_directed(),
        "vertices": [[str(v), _plain(data)] for v, data in graph.nodes(data=True)],
        "edges": [[number[u], number[v], _plain(d)] for (u, v, _k), d in edges_of(graph).items()],
    }


def from_data(data: Mapping[str, Any], like: Graph | None = None) -> Graph:
    """The reverse of `to_data`. A vertex that `like` has gets back its label from there."""
    _require_room(len(data["vertices"]), len(data["edges"]))
    labels = {str(vertex): vertex for vertex in like or ()}
    graph: Graph = nx.MultiDiGraph() if data["directed"] else nx.MultiGraph()
    for name, attributes in data["vertices"]:
        graph.add_nodes_from([(labels.get(name, name), attributes)])
        if "pos" in attributes:
            x, y = map(float, attributes["pos"])
            if not math.isfinite(x + y):
                raise ValueError("a position is not finite")
            graph.nodes[labels.get(name, name)]["pos"] = x, y
    vertices = list(graph)
    graph.add_edges_from((vertices[i], vertices[j], dict(more)) for i, j, more in data["edges"])
    return graph


def _plain(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: list(value) if key == "pos" else value
        for key, value in attributes.items()
        if key == "pos" or (isinstance(key, str) and isinstance(value, str | int | float))
    }


def _names(graph: Graph) -> Iterator[str]:
    """Numbers for a graph whose vertices are numbered, and otherwise A to Z, A2 to Z2, ..."""
    if graph and all(str(vertex).isdigit() for vertex in graph):
        yield from map(str, count(1))
    for lap in count(1):
        yield from (letter + (str(lap) if lap > 1 else "") for letter in ascii_uppercase)


def has_room(vertices: int, edges: int) -> bool:
    return vertices <= MOST_VERTICES and edges <= MOST_EDGES


def _require_room(vertices: int, edges: int) -> None:
    if not has_room(vertices, edges):
        message = _("A sketch holds at most {vertices} vertices and {edges} edges.")
        raise InputError(message.format(vertices=MOST_VERTICES, edges=MOST_EDGES))
