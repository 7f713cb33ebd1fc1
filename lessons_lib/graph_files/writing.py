"""Saving graphs. Every file is read back before it is kept, so nothing changes unnoticed."""

import math
import os
import warnings
from collections import Counter
from collections.abc import Iterator, Mapping
from numbers import Integral, Real
from pathlib import Path
from typing import Any

import networkx as nx

from lessons_lib.core.course import write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph, edges_of, require_graph
from lessons_lib.core.language import _, listing
from lessons_lib.graph_files.file_formats import WRITERS
from lessons_lib.graph_files.reading.draft import Attributes, MultiGraph, excerpt, join
from lessons_lib.graph_files.reading.files import read_bytes
from lessons_lib.graph_files.reading.formats import FORMAT_VERSION
from lessons_lib.graph_files.reading.options import Options


def write_graph(graph: Graph, path: str | os.PathLike[str]) -> None:
    """Save `graph` in the format that the ending of `path` names, for `read_graph` to read.

    .json, .graphml, .gml and .dot (or .gv) keep positions, weights, labels, isolated vertices,
    loops, parallel edges and direction. .csv, .tsv and .xlsx keep all but positions and other
    attributes of vertices. Vertices come back as strings, except from .json. A warning names
    any attribute that the format could not keep.

    Raises InputError, leaving any older file as it was, if the file cannot be written or would
    read back with other vertices or edges.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "path.csv")
    ...     write_graph(nx.path_graph("ABC"), file)
    ...     file.read_text("utf-8-sig").split()
    ['From,To', 'A,B', 'B,C']
    """
    file = Path(path) if isinstance(path, str | os.PathLike) else Path()
    data, lost = file_content(graph, file)
    _replace(file, data)
    if lost:
        warnings.warn(lost, stacklevel=2)


def file_content(graph: Graph, file: Path) -> tuple[bytes, str]:
    """The bytes for a file of this name, and a sentence about any attributes that they lack."""
    require_graph(graph)
    suffix = file.suffix.lower()
    if suffix not in WRITERS:
        message = _("End the file's name with one of {endings}.")
        raise InputError(message.format(endings=listing(WRITERS, len(WRITERS))))
    plain = _plain_copy(graph, keep_types=suffix == ".json")
    try:
        data = WRITERS[suffix](plain)
        back = read_bytes(data, file.name, Options())
    except (ValueError, nx.NetworkXError) as error:
        message = _("This graph cannot be kept in a {ending} file. Try .json. ({problem})")
        raise InputError(message.format(ending=suffix, problem=error)) from error
    _require_same_shape(plain, back, suffix)
    lost = _lost_attributes(graph, plain, back)
    message = _("The graph is saved, but {file} could not keep these attributes: {names}.")
    return data, message.format(file=file.name, names=listing(lost)) if lost else ""


def _plain_copy(graph: Graph, *, keep_types: bool) -> MultiGraph:
    """The graph with only those names and values that a file can hold."""
    names = {}
    for vertex in graph:
        value = _plain(vertex) if keep_types else None
        names[vertex] = str(vertex) if value is None else value
    if len(set(names.values())) < len(names):
        message = _('Two vertices are both written "{name}". Rename one, or save as .json.')
        raise InputError(message.format(name=excerpt(Counter(names.values()).most_common(1)[0][0])))

    def kept(data: Mapping[Any, Any]) -> Attributes:
        values = ((key, _plain(value)) for key, value in data.items() if isinstance(key, str))
        return {
            key: value
            for key, value in values
            if value is not None and (keep_types or key == "pos" or not isinstance(value, tuple))
        }

    plain: MultiGraph = nx.MultiDiGraph() if graph.is_directed() else nx.MultiGraph()
    plain.graph.update(kept(graph.graph), lessons_format=FORMAT_VERSION)
    plain.graph.pop("read_as", None)
    plain.add_nodes_from((names[vertex], kept(data)) for vertex, data in graph.nodes(data=True))
    for (u, v, key), data in edges_of(graph).items():
        join(plain, names[u], names[v], kept(data), _plain(key) if keep_types else None)
    return plain


def _plain(value: Any) -> Any:
    """The value as text, a finite number or a tuple of these; None if it is none of them."""
    if isinstance(value, str | bool):
        return str(value) if isinstance(value, str) else value
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(value) if math.isfinite(value) else None
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, list | tuple):
        parts = tuple(map(_plain, value))
        return None if None in parts else parts
    return None


def _require_same_shape(plain: MultiGraph, back: MultiGraph, suffix: str) -> None:
    for vertex in plain:
        if vertex not in back:
            message = _("The name {name} would change in a {ending} file. Save as .json instead.")
            raise InputError(message.format(name=excerpt(repr(vertex)), ending=suffix))
    if (plain.is_directed(), len(plain)) != (back.is_directed(), len(back)) or any(
        {v: len(keys) for v, keys in plain.adj[u].items()}
        != {v: len(keys) for v, keys in back.adj[u].items()}
        for u in plain
    ):
        message = _("This graph would not read back the same from {ending}. Save as .json instead.")
        raise InputError(message.format(ending=suffix))


def _lost_attributes(graph: Graph, plain: MultiGraph, back: MultiGraph) -> list[str]:
    def pairs() -> Iterator[tuple[Mapping[str, Any], Mapping[str, Any]]]:
        names = dict(zip(graph, plain, strict=True))
        for vertex, data in graph.nodes(data=True):
            yield data, back.nodes[names[vertex]]
        seen: Counter[object] = Counter()
        copies: dict[object, list[Attributes]] = {}
        for (u, v, _key), data in edges_of(graph).items():
            if data and (u, v) not in copies:
                copies[u, v] = list(back.get_edge_data(names[u], names[v]).values())
            if data:
                yield data, copies[u, v][seen[u, v]]
            seen[u, v] += 1

    lost: dict[str, None] = {}
    for before, after in pairs():
        for key, value in before.items():
            # Some formats hold only text, which still shows the same label.
            now, was = _plain(after.get(key)), _plain(value)
            if value is not None and (was is None or (now != was and (now or "") != str(was))):
                lost[str(key)] = None
    return list(lost)


def _replace(file: Path, data: bytes) -> None:
    """A failure leaves the old file whole. A missing folder is a mistake, and is not made."""
    try:
        target = file.expanduser().resolve()
        write_whole(target, data, target.parent.resolve(strict=True))
    except (OSError, ValueError, RuntimeError) as error:
        message = _('The file "{path}" could not be written: {reason}.')
        reason = getattr(error, "strerror", None) or error
        raise InputError(message.format(path=file, reason=reason)) from None
