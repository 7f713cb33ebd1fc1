"""`lessons solve FILE`: print a route that uses every edge once, or say why there is none."""

import argparse
import errno
import json
import os
import sys
from typing import TextIO

from lessons_lib.commands import Subparsers, add_command
from lessons_lib.core.errors import InputError, NoTrailError
from lessons_lib.core.graphs.edges import Graph, Vertex
from lessons_lib.core.graphs.labels import labels_of
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.graph_files.reading.cleaning import clean
from lessons_lib.graph_files.reading.files import load, read_bytes
from lessons_lib.graph_files.reading.limits import MAX_BYTES
from lessons_lib.graph_files.reading.options import FORMS, Options
from lessons_lib.trails.euler import euler_trail, fewest_strokes
from lessons_lib.trails.route_text import route_text
from lessons_lib.trails.ui.routes import draw
from lessons_lib.trails.verdict import verdict

JSON_VERSION = 1


def add_to(subparsers: Subparsers) -> None:
    summary = _("Find a route that uses every edge of a graph exactly once.")
    parser = add_command(subparsers, "solve", summary, run)
    parser.epilog = _("The exit code is 0 for a route, 1 for no solution and 2 for bad input.")
    add = parser.add_argument
    add("file", metavar="FILE", help=_("a matrix, edge list or graph file; - for standard input"))
    add("--start", metavar="VERTEX", help=_("the vertex to start at"))
    add("--json", action="store_true", help=_("print the answer as JSON"))
    add("--picture", metavar="FILE", help=_("save a picture as .png, .svg or .pdf"))
    add = parser.add_argument_group(_("for a file that could be read in two ways")).add_argument
    either = argparse.BooleanOptionalAction
    add("--directed", action=either, help=_("whether the edges are one-way"))
    add("--form", choices=FORMS, help=_("how the graph is laid out"))
    add("--header", action=either, help=_("whether the first line is a header"))
    add("--encoding", help=_("the encoding of the text, such as gbk"))
    add("--sheet", help=_("the name or number of a workbook's sheet"))


def run(args: argparse.Namespace) -> int:
    options = Options(args.directed, args.form, args.header, args.encoding, args.sheet, "command")
    data = sys.stdin.buffer.read(MAX_BYTES + 1) if args.file == "-" else load(args.file)
    graph = read_bytes(data, args.file, options)
    start = (
        None if args.start is None else _vertex_called(args.start, graph, by_label=not args.json)
    )
    judged = verdict(graph)
    try:
        trails, solved, reason = [euler_trail(graph, start)], True, judged.reason
    except NoTrailError as error:
        trails, solved, reason = fewest_strokes(graph), False, str(error)
    if args.picture:
        draw(graph, trails=trails).save(args.picture)

    if args.json:
        answer = {
            "version": JSON_VERSION,
            "read_as": graph.graph["read_as"],
            "directed": graph.is_directed(),
            "solved": solved,
            "kind": judged.kind,
            "reason": reason,
            "odd": judged.odd,
            "route": trails[0].vertices if solved else None,
            "strokes": judged.strokes,
            "trails": [trail.vertices for trail in trails if trail.edges],
            "labels": [[vertex, label] for vertex, label in labels_of(graph).items()],
        }
        _say(json.dumps(answer), sys.stdout)
        return 0 if solved else 1

    _say(_("Read as {reading}.").format(reading=graph.graph["read_as"]), sys.stderr)
    routes = route_text(trails, getattr(sys.stdout, "encoding", None) or "utf-8")
    if solved:
        if not trails[0].edges:
            _say(reason, sys.stderr)
        _say(routes, sys.stdout)
        return 0
    fewest = ngettext(
        "From the right start it takes {count} stroke:",
        "It takes at least {count} strokes:",
        len(trails),
    ).format(count=len(trails))
    _say("\n".join([_("No solution!"), reason, fewest, routes]).rstrip(), sys.stdout)
    return 1


def _vertex_called(name: str, graph: Graph, *, by_label: bool) -> Vertex:
    """Where one vertex's label is another's name, the kind that the answer prints is meant."""
    labels = labels_of(graph)
    named = {str(vertex): vertex for vertex in graph} | {v: v for v in graph if isinstance(v, str)}
    labelled = {label: vertex for vertex, label in labels.items()}
    called = named | labelled if by_label else labelled | named
    for spelling in (name, clean(name).strip()):
        if spelling in called:
            return called[spelling]
    message = _('There is no vertex "{name}" to start at. The vertices are {vertices}.')
    raise InputError(message.format(name=name, vertices=listing(labels.get(v, v) for v in graph)))


def _say(text: str, stream: TextIO | None) -> None:
    if stream is None:  # as under pythonw
        return
    encoding = stream.encoding or "utf-8"
    try:
        print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
    except OSError as error:
        # The reader has gone, as head does; Windows reports that as an invalid argument.
        if not isinstance(error, BrokenPipeError) and error.errno != errno.EINVAL:
            raise
        # Python flushes once more on leaving, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
