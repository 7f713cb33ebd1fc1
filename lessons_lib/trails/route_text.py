"""Trails as text that reads back as the same graph."""

import json
import re

from lessons_lib.core.errors import InputError
from lessons_lib.graph_files.reading.cleaning import clean
from lessons_lib.graph_files.reading.files import read_string
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.words import is_short
from lessons_lib.trails.euler import Trail

_ORDINARY_NAME = re.compile(r"\w+(?:[-' ]\w+)*")


def route_text(trails: list[Trail], encoding: str = "utf-8") -> str:
    """One trail a line. A name is quoted only if it would not read back, or not print, as it is."""
    names = {v: trail.labels.get(v, v) for trail in trails for v in trail.vertices}
    written = {vertex: _written(str(name), encoding) for vertex, name in names.items()}
    return "\n".join("-->".join(written[v] for v in trail.vertices) for trail in trails)


def _written(name: str, encoding: str) -> str:
    if name.isascii() and name.isalnum():
        return name
    printable = name.isprintable() and name.encode(encoding, "replace").decode(encoding) == name
    # In x-->a b-->y, the space would seem to part two edges.
    two_names = " " in name and all(map(is_short, re.split("[- ]", name)))
    unchanged = printable and clean(name) == name
    if unchanged and not two_names and (_ORDINARY_NAME.fullmatch(name) or _reads_back(name)):
        return name
    quoted = json.dumps(name, ensure_ascii=not unchanged)
    quoted = '"' + quoted[1:-1].replace('\\"', "\\u0022") + '"'
    # Escaped, these cannot make the line look like a table, a list or a neighbour list.
    return re.sub(r"[|:│\[{⎛-⎦]", lambda mark: f"\\u{ord(mark[0]):04x}", quoted)


def _reads_back(name: str) -> bool:
    if re.search(r'["“”()\[\]{}:=|│⎛-⎦]', name):  # harmless alone, but they pair up across names
        return False
    try:
        graph = read_string(f"{name}-->{name}-->{name}", Options(), suffix="")
    except InputError:
        return False
    return list(graph) == [name] and graph.number_of_edges() == 2 and not graph.is_directed()
