"""What other programs mean by their attributes: lengths, arrowheads and labels."""

import re
from collections import Counter
from collections.abc import Sequence
from html import unescape

from lessons_lib.errors import InputError
from lessons_lib.graph_files.reading.draft import Attributes, MultiGraph, as_text, excerpt
from lessons_lib.graph_files.reading.options import DIRECTED, Options
from lessons_lib.graph_files.reading.words import number, role
from lessons_lib.language import _, listing, ngettext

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
    names = dict.fromkeys(name for data in edges for name in data if isinstance(name, str))

    def holds_numbers(name: str) -> bool:
        return all(_as_number(data[name]) is not None for data in edges if data.get(name, "") != "")

    found = [
        name
        for name in names
        if role(name) == "weight"
        and any(data.get(name, "") != "" for data in edges)
        and (name == "weight" or holds_numbers(name))
    ]
    if not found:
        numbered = any(data.get("label") for data in edges) and holds_numbers("label")
        return [_("the numbers on the edges are labels, not weights")] * numbered
    found.sort(key=lambda name: (name != "weight", (*_SUREST, name.lower()).index(name.lower())))
    chosen, *others = found
    if chosen != "weight":
        for data in edges:
            if data.get(chosen, "") != "":
                data["weight"] = _as_number(data[chosen])
    notes = [_('"{name}" gives weights').format(name=excerpt(chosen))]
    if missing := sum("weight" not in data for data in edges):
        note = ngettext("{count} edge has no weight", "{count} edges have no weight", missing)
        notes.append(note.format(count=f"{missing:,}"))
    return notes + unused(others)


def unused(names: Sequence[object]) -> list[str]:
    """The note, if one is needed, for columns or attributes that play no part in the graph."""
    return [_("kept but not used: {names}").format(names=listing(map(excerpt, names)))] * bool(
        names
    )


def _as_number(value: object) -> float | None:
    return number(as_text(value).strip())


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
