"""Formats made for graphs: GML through networkx, GraphML, node-link JSON and DOT."""

import json
import math
import re
import warnings
from collections.abc import Iterable
from dataclasses import replace
from typing import Any, cast
from xml.parsers import expat

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph, edges_of
from lessons_lib.core.graphs.labels import labels_of
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.data import checked_weight
from lessons_lib.graph_files.reading.dot import read_dot
from lessons_lib.graph_files.reading.draft import Attributes, MultiGraph, describe, excerpt, join
from lessons_lib.graph_files.reading.graphml import read_graphml
from lessons_lib.graph_files.reading.meanings import (
    are_one_way,
    lost_edges,
    mark_dot,
    mark_yed,
    take_arrowheads,
    take_lengths,
)
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.recognising import GML_OPENING

FORMAT_VERSION = 1  # of the conventions that write_graph adds to these formats


def read_format(name: str, text: str, options: Options) -> MultiGraph:
    """`name` is from `recognising.format_of`."""
    reader = {"graphml": _graphml, "dot": _dot, "gml": _gml, "json": _node_link}[name]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # they concern ports and untyped attributes
            graph, kind = reader(text, options)
    except InputError:
        raise
    except json.JSONDecodeError as error:
        message = _("This JSON file has a mistake on line {line}, column {column}.")
        raise InputError(message.format(line=error.lineno, column=error.colno)) from None
    except expat.ExpatError as error:
        message = _("This GraphML file has a mistake on line {line}.")
        raise InputError(message.format(line=error.lineno)) from None
    except Exception as error:  # networkx meets malformed files with whatever error comes first
        message = _("This file does not describe a graph properly: {problem}")
        raise InputError(message.format(problem=str(error)[:200])) from error
    is_ours = "lessons_format" in graph.graph
    version = str(graph.graph.pop("lessons_format", FORMAT_VERSION)).removesuffix(".0")
    if not re.fullmatch("[1-9][0-9]{0,8}", version):
        raise InputError(_('The value of "lessons_format" in this file is not a version number.'))
    readable(int(version), FORMAT_VERSION)
    top = text[:100_000]
    from_yed = reader in (_graphml, _gml) and ("yworks" in top or "yFiles" in top)
    _tidy_places(graph, y_down=from_yed)
    edges = _edge_data(graph)
    if reader is _dot and not is_ours:
        mark_dot(graph, edges)
    elif reader is _gml and from_yed:
        mark_yed(edges)
    directed, notes = take_arrowheads(graph, edges, options)
    notes += take_lengths(edges)
    if labels_of(graph):
        notes.append(_("vertices are shown by their labels"))
    return with_direction(graph, kind, replace(options, directed=directed), notes)


def with_direction(
    graph: MultiGraph, kind: str, options: Options, notes: Iterable[str] = ()
) -> MultiGraph:
    """Describe a graph that knows its own direction, dropping that direction if asked to."""
    count = graph.number_of_edges()
    limits.check_edges(count)
    limits.check_vertices(len(graph))
    if options.directed and not graph.is_directed():
        raise InputError(_("This graph's edges have no direction, so they cannot be made one-way."))
    if options.directed is False and graph.is_directed():
        arcs, graph = graph, nx.MultiGraph()
        graph.graph.update(arcs.graph)
        graph.add_nodes_from(arcs.nodes(data=True))
        for u, v, data in arcs.edges(data=True):
            join(graph, u, v, data)
    return describe(graph, kind, count, notes)


def multigraph_copy(graph: Graph) -> MultiGraph:
    copy: MultiGraph = nx.MultiDiGraph() if graph.is_directed() else nx.MultiGraph()
    copy.graph.update(graph.graph)
    copy.add_nodes_from(graph.nodes(data=True))
    for (u, v, key), data in edges_of(graph).items():
        join(copy, u, v, data, key)
    return copy


def _dot(text: str, _options: Options) -> tuple[MultiGraph, str]:
    draft, settings = read_dot(text)
    graph = draft.finish()
    graph.graph.update(settings)
    return graph, draft.kind


def _graphml(text: str, options: Options) -> tuple[MultiGraph, str]:
    return read_graphml(text, options), _("a GraphML file")


def _gml(text: str, options: Options) -> tuple[MultiGraph, str]:
    limits.check_edges(len(re.findall(r"\bedge\s*\[", text)))
    limits.check_vertices(len(re.findall(r"\bnode\s*\[", text)))
    # Only networkx writes this flag, and without it networkx refuses parallel edges.
    if (opening := GML_OPENING.match(text)) and not re.search(
        r"(?m)^\s*+multigraph 1|\[ multigraph 1", text[:1000]
    ):
        text = f"{opening[0]} multigraph 1 {text[opening.end() :]}"
    graph = nx.parse_gml(text.split("\n"), label="id")
    edges = [data for _u, _v, data in graph.edges(data=True)]
    may_turn = not graph.is_directed() and "lessons_format" not in graph.graph
    if opening and may_turn and are_one_way(edges, options):  # The order of the ends was lost.
        text = f"{opening[0]} directed 1 {text[opening.end() :]}"
        graph = nx.parse_gml(text.split("\n"), label="id")
    names = {vertex: str(data.get("label", vertex)) for vertex, data in graph.nodes(data=True)}
    if len(set(names.values())) < len(names):  # labels that repeat cannot be the names
        names = {vertex: str(vertex) for vertex in graph}
    else:
        for _vertex, data in graph.nodes(data=True):
            data.pop("label", None)
    for _vertex, data in graph.nodes(data=True):
        if "shown_as" in data:
            data["label"] = data.pop("shown_as")
    return cast("MultiGraph", nx.relabel_nodes(graph, names)), _("a GML file")


def _node_link(text: str, options: Options) -> tuple[MultiGraph, str]:
    limits.check_edges(text.count('"source":'))
    data = json.loads(text)
    if not data.keys() & {"nodes", "links", "edges"}:
        raise InputError(_('This JSON file has no list of "nodes" or "edges" at its top level.'))
    links, nodes = data.get("edges", data.get("links", [])), data.get("nodes", [])
    nodes = [node if isinstance(node, dict) else {"id": node} for node in nodes]
    links = [link if isinstance(link, dict) else _link(*link) for link in links]
    # D3 may leave out the ids, and point to vertices by their place in the list.
    ids = [node.get("id", node.get("name", place)) for place, node in enumerate(nodes)]
    known = set(map(_hashable, ids))
    if len(known) < len(ids):
        raise InputError(_("Two vertices in this JSON file have the same id."))
    by_place = bool(ids) and not any(isinstance(name, int) for name in ids)
    for place, link in enumerate(links, 1):
        for end, other_word in ("source", "from"), ("target", "to"):
            name = link[end] if end in link else link.pop(other_word, None)
            if by_place and isinstance(name, int) and 0 <= name < len(ids):
                name = ids[name]
            if name is None or (ids and _hashable(name) not in known):
                message = _(
                    'In this JSON file, the "{end}" of edge {number} is not a vertex: {name}.'
                )
                raise InputError(message.format(end=end, number=place, name=excerpt(name)))
            link[end] = name
    # A file that states its own direction, as networkx's do, may have any attribute on an edge.
    directed = data["directed"] is True if "directed" in data else are_one_way(links, options)
    graph: MultiGraph = nx.MultiDiGraph() if directed else nx.MultiGraph()
    graph.graph.update(data.get("graph") or {})
    for name, node in zip(ids, nodes, strict=True):
        node.pop("id", None)
        graph.add_nodes_from([(_hashable(name), node)])
    for link in links:
        u, v, key = (_hashable(link.pop(field, None)) for field in ("source", "target", "key"))
        join(graph, u, v, link, key)
    if graph.number_of_edges() != len(links):
        raise lost_edges(len(links), graph.number_of_edges())
    return graph, _("a node-link JSON file")


def _link(source: object, target: object, weight: object = None) -> Attributes:
    return {"source": source, "target": target} | ({} if weight is None else {"weight": weight})


def _hashable(value: Any) -> Any:
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def _tidy_places(graph: MultiGraph, *, y_down: bool) -> None:
    """Turn each format's way of giving a position into `pos`."""
    for _vertex, data in graph.nodes(data=True):
        drawn = data.get("graphics")
        holder = drawn if isinstance(drawn, dict) and "x" in drawn else data
        given: Any = data.pop("pos", None) or (holder.get("x"), holder.get("y"))
        try:
            x, y = map(
                float, (given.rstrip("!").split(",") if isinstance(given, str) else given)[:2]
            )
        except (TypeError, ValueError, KeyError, OverflowError):
            continue
        if math.isfinite(x) and math.isfinite(y):
            data["pos"] = (x, -y if y_down else y)
            holder.pop("x", None)
            holder.pop("y", None)
            if drawn == {}:
                del data["graphics"]


def _edge_data(graph: MultiGraph) -> list[Attributes]:
    """The attributes of every edge, with weights turned into numbers."""
    edges = []
    for u, v, data in graph.edges(data=True):
        if "weight" in data and type(data["weight"]) is not int:
            data["weight"] = checked_weight(data["weight"], u, v)
        edges.append(data)
    return edges
