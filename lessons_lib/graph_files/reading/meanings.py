"""What other programs mean by their attributes: lengths, directions and labels."""

import re
from collections import Counter
from collections.abc import Sequence
from html import unescape

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, ngettext
from lessons_lib.graph_files.reading.columns import read_weights
from lessons_lib.graph_files.reading.draft import Attributes, MultiGraph, as_text, excerpt, unused
from lessons_lib.graph_files.reading.options import DIRECTED, UNDIRECTED, Options
from lessons_lib.graph_files.reading.words import role

# While a file is read, this holds whether an edge is drawn with a head at its start and its end.
ARROWHEADS = "\x00arrowheads"
_DOT_HEADS = {"none": (False, False), "back": (True, False), "both": (True, True)}
_SUREST = ("weight", "length", "len", "distance")


def lost_edges(listed: int, found: int) -> InputError:
    message = _(
        "This file lists {listed} edges, but only {found} could be told apart. "
        "It may repeat an edge's id or key, or hold more than one graph."
    )
    return InputError(message.format(listed=listed, found=found))


def take_lengths(edges: Sequence[Attributes]) -> list[str]:
    """Copy numbers called length, value or the like to `weight`, and return the notes on it."""
    every = dict.fromkeys(name for data in edges for name in data if isinstance(name, str))
    names = [name for name in every if any(_is_given(data.get(name)) for data in edges)]
    likely = [name for name in names if role(name) == "weight"]
    lengths = {
        name: found for name in likely if name != "weight" and (found := _numbers(edges, name))
    }
    usable = [name for name in likely if name in lengths or name == "weight"]
    if not usable:
        return _why_no_weights(edges, names)
    usable.sort(key=lambda name: (name != "weight", (*_SUREST, name.lower()).index(name.lower())))
    chosen, *others = usable
    if chosen != "weight":
        for data, length in zip(edges, lengths[chosen], strict=True):
            if length is not None:
                data["weight"] = length
    notes = [_('"{name}" gives weights').format(name=excerpt(chosen))]
    if missing := sum("weight" not in data for data in edges):
        note = ngettext("{count} edge has no weight", "{count} edges have no weight", missing)
        notes.append(note.format(count=f"{missing:,}"))
    return notes + unused(others)


def _why_no_weights(edges: Sequence[Attributes], names: list[str]) -> list[str]:
    """Notes on the attributes that someone might have taken for lengths."""
    note = _('"{name}" gives no weights, as it is not all plain numbers in one unit')
    notes = [note.format(name=excerpt(name)) for name in names if role(name) == "weight"]
    numeric = [
        name for name in names if role(name) not in ("id", "direction") and _numbers(edges, name)
    ]
    if "label" in numeric:
        numeric.remove("label")
        notes.append(_("the numbers on the edges are labels, not weights"))
    return notes + unused(numeric)


def _is_given(value: object) -> bool:
    return value is not None and not (isinstance(value, str) and not value.strip())


def _numbers(edges: Sequence[Attributes], name: str) -> list[float | None] | None:
    """Each edge's `name`, read like a column of weights. None if that cannot be done."""
    values = (data.get(name) for data in edges)
    cells = [as_text(value).strip() if _is_given(value) else "" for value in values]
    try:
        return read_weights(cells, [0] * len(cells))
    except InputError:
        return None


def are_one_way(edges: Sequence[Attributes], options: Options) -> bool:
    """Whether the edges call themselves `directed`. They must agree, unless an option decides."""
    ways = {data.get("directed") in (True, "true") for data in edges}
    if len(ways) > 1 and options.directed is None:
        message = _(
            "This file has both one-way and two-way edges, and a graph has only one kind. "
            "Say {directed} or {undirected} to make them all alike."
        )
        raise options.ask(message, directed=DIRECTED, undirected=UNDIRECTED)
    return True in ways


def mark_dot(graph: MultiGraph, edges: Sequence[Attributes]) -> None:
    """Note the arrowheads that Graphviz would draw, and reduce its labels to their text."""
    for data in edges:
        if "dir" in data or "arrowhead" in data:
            way = data.get("dir", "forward" if graph.is_directed() else "none")
            tail, head = _DOT_HEADS.get(way, (False, True))
            tail, head = (
                tail and data.get("arrowtail") != "none",
                head and data.get("arrowhead") != "none",
            )
            data[ARROWHEADS] = tail, head
    for vertex, data in graph.nodes(data=True):
        if (label := data.get("label")) is not None:
            if re.search("</|/>", label):
                label = unescape(re.sub("<[^<>]*>", " ", label))
            data["label"] = " ".join(re.sub(r"\\[nlr]", " ", label).replace(r"\N", vertex).split())
            if data["label"] == vertex:
                del data["label"]


def mark_yed(edges: Sequence[Attributes]) -> None:
    """Note the arrowheads of a GML file from yEd."""
    for data in edges:
        if isinstance(drawn := data.get("graphics"), dict):
            data[ARROWHEADS] = tuple(
                drawn.get(f"{end}Arrow", "none") != "none" or drawn.get("arrow") in (word, "both")
                for end, word in (("source", "first"), ("target", "last"))
            )


def take_arrowheads(
    graph: MultiGraph, edges: Sequence[Attributes], options: Options
) -> tuple[bool | None, list[str]]:
    """The direction to give the graph, and notes where its drawing and its data disagree."""
    usual = (False, graph.is_directed())
    drawn = Counter(data.pop(ARROWHEADS, usual) for data in edges)
    if options.directed is False or not (count := drawn.total() - drawn[usual]):
        return options.directed, []
    if drawn.keys() == {(False, False)}:
        if options.directed:
            return True, [_("the file draws no arrowheads")]
        note = _("the file draws no arrowheads, so the edges are two-way (if not, say {directed})")
        return False, [str(options.ask(note, directed=DIRECTED))]
    note = ngettext(
        "{count} edge is drawn with arrowheads that do not match its direction",
        "{count} edges are drawn with arrowheads that do not match their direction",
        count,
    )
    return options.directed, [note.format(count=f"{count:,}")]
