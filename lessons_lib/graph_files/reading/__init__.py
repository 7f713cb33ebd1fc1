"""Graphs as people have them: typed, pasted, in Python values and in files.

Text passes from `files` to `formats`, or to `text`, which picks the reader for
its kind. Each reader fills a `Draft`, which becomes the graph and says how it was read.
"""

import os
import re
from typing import Any

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading.data import read_data
from lessons_lib.graph_files.reading.draft import MultiGraph
from lessons_lib.graph_files.reading.files import load, read_bytes, read_string
from lessons_lib.graph_files.reading.options import Options, UnclearInputError

__all__ = ["UnclearInputError", "graph", "read_graph", "read_upload"]

_FILE_NAME = re.compile(r"[^\n,>]{1,300}\.(?:csv|tsv|txt|xlsx|graphml|gml|dot|gv|json)", re.I)


def graph(
    source: Any = "",
    *,
    directed: bool | None = None,
    form: str | None = None,
    header: bool | None = None,
) -> MultiGraph:
    """Make a graph from text, pairs, a matrix, a dictionary of neighbours or another graph.

    The result is a new ``nx.MultiGraph``, or an ``nx.MultiDiGraph`` if its edges are one-way.
    ``G.graph["read_as"]`` says how the input was read. Text is never run as code, and its
    vertices are strings. A repeated edge is a parallel edge, ``A-A`` is a loop, and a name on
    its own is a vertex without edges.

    A matrix without labels numbers its vertices from 1. Each entry counts edges: 2 means two
    parallel edges, and 1 on the diagonal means one loop.

    The options are needed only when a message asks for one:

    - `directed`: whether the edges are one-way. Otherwise only ``->`` makes them so.
    - `form`: "edges", "matrix", "weights" (a matrix of weights), "neighbours" or "routes".
    - `header`: whether the first line is a header.

    Raises InputError if the input is wrong, could mean two things, or has more than 2,000,000
    edges or vertices.

    >>> G = graph("A-B, B-C, C-A, D")
    >>> list(G), G.number_of_edges()
    (['A', 'B', 'C', 'D'], 3)
    >>> graph([[0, 1, 1], [1, 0, 1], [1, 1, 0]]).graph["read_as"]
    'a 3 × 3 matrix, 3 edges'
    """
    options = Options(directed, form, header)
    if isinstance(source, nx.Graph):
        from lessons_lib.graph_files.reading.formats import multigraph_copy, with_direction

        return with_direction(multigraph_copy(source), _("a networkx graph"), options)
    if isinstance(source, os.PathLike) or (
        isinstance(source, str) and _FILE_NAME.fullmatch(source)
    ):
        message = _('"{name}" looks like the name of a file. Open it with ll.read_graph.')
        raise InputError(message.format(name=source))
    if isinstance(source, str):
        return read_string(source, options)
    return read_data(source, options).finish()


def read_graph(
    path: str | os.PathLike[str],
    *,
    directed: bool | None = None,
    form: str | None = None,
    header: bool | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> MultiGraph:
    """Read a graph from a CSV, TSV, text, xlsx, GraphML, GML, DOT or node-link JSON file.

    The file may hold anything that `graph` takes as text, and the result and the first three
    options are the same. `encoding` names the encoding of text; UTF-8, UTF-16, Windows-1252,
    Windows-1251, GBK and Big5 are recognised without it. `sheet` is a sheet's name, or its number
    counting from 1.

    Raises InputError if the file is missing, empty, wrong, unclear or too large.

    >>> import pathlib, tempfile
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     file = pathlib.Path(folder, "roads.csv")
    ...     size = file.write_text("From,To,Length\\nA,B,5\\nB,C,7\\n")
    ...     read_graph(file).size(weight="weight")
    12.0
    """
    options = Options(directed, form, header, encoding, sheet)
    return read_bytes(load(path), os.fspath(path), options)


def read_upload(content: bytes | memoryview | str, name: str = "", **choices: Any) -> MultiGraph:
    """Read an uploaded file's bytes, or pasted text, for someone who has buttons and no code.

    `choices` are the options of `read_graph`. Where one would settle the input, the error is an
    UnclearInputError, whose message names buttons. Its `choices` maps each button's text to the
    (option, value) to add when calling again.
    """
    options = Options(**choices, given_by="buttons")
    if isinstance(content, str):
        return read_string(content, options)
    return read_bytes(bytes(content), name, options)
