"""GraphML. networkx decodes the data; the tags are walked here, to follow what it passes over.

That is nested graphs, keys in any place, a direction on each edge, yEd's arrowheads, and what
Graph Online writes on the tags themselves.
"""

import re
from typing import Any
from xml.etree import ElementTree
from xml.parsers import expat

from networkx.readwrite.graphml import GraphMLReader

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.columns import mixed_directions
from lessons_lib.graph_files.reading.draft import Attributes, Draft, MultiGraph
from lessons_lib.graph_files.reading.meanings import ARROWHEADS, lost_edges
from lessons_lib.graph_files.reading.options import Options
from lessons_lib.graph_files.reading.words import number

_NAMESPACE = "http://graphml.graphdrawing.org/xmlns"
_GRAPH, _KEY, _NODE, _EDGE = (f"{{{_NAMESPACE}}}{tag}" for tag in ("graph", "key", "node", "edge"))
_ARROWS = "{http://www.yworks.com/xml/graphml}Arrows"


def read_graphml(text: str, options: Options) -> MultiGraph:
    text = text.lstrip()
    limits.check_edges(text.count("<edge "))
    limits.check_vertices(text.count("<node "))
    edges, directions = _survey(text)
    if len(directions) > 1 and options.directed is None:
        raise mixed_directions(max(directions.values()), options)
    if _NAMESPACE not in text:
        text = re.sub(
            r"<graphml\b(?: xmlns=\"[^\"]*\")?", f'<graphml xmlns="{_NAMESPACE}"', text, count=1
        )
    root = ElementTree.fromstring(text)
    if (top := root.find(_GRAPH)) is None:
        raise InputError(_("This file is XML, but not GraphML. Save the graph as GraphML or CSV."))
    reader: Any = GraphMLReader()
    all_keys = ElementTree.Element("keys")
    all_keys.extend(root.iter(_KEY))
    for key in all_keys:
        key.attrib.setdefault("attr.name", key.get("id", ""))
    keys, defaults = reader.find_graphml_keys(all_keys)
    node_default, edge_default = (
        {keys[k]["name"]: v for k, v in defaults.items() if keys[k]["for"] in (kind, "all", None)}
        for kind in ("node", "edge")
    )
    nodes = list(top.iter(_NODE))
    limits.check_cells(len(node_default) * len(nodes) + len(edge_default) * edges)

    draft = Draft("", True in directions if directions else top.get("edgedefault") == "directed")
    for node in nodes:
        data = reader.decode_data_elements(keys, node)
        earlier = draft.vertices.get(node.attrib["id"]) or node_default
        draft.vertices[node.attrib["id"]] = earlier | _on_node(node.attrib) | data
    for edge in top.iter(_EDGE):
        data = edge_default | _on_edge(edge) | reader.decode_data_elements(keys, edge)
        draft.add_edge(edge.attrib["source"], edge.attrib["target"], data)
    if len(draft.edges) != edges:
        raise lost_edges(edges, len(draft.edges))
    graph = draft.finish()
    graph.graph.update(reader.decode_data_elements(keys, top))
    return graph


def _on_node(tag: dict[str, str]) -> Attributes:
    data: Attributes = {}
    if label := tag.get("mainText", tag.get("label")):
        data["label"] = label
    x, y = number(tag.get("positionX", "")), number(tag.get("positionY", ""))
    return data if x is None or y is None else data | {"pos": (x, -y)}


def _on_edge(edge: ElementTree.Element) -> Attributes:
    data: Attributes = {}
    if edge.get("weight") and edge.get("useWeight") != "false":
        data["weight"] = edge.get("weight")
    if label := edge.get("upText") or edge.get("label"):
        data["label"] = label
    for arrows in edge.iter(_ARROWS):
        data[ARROWHEADS] = tuple(arrows.get(end, "none") != "none" for end in ("source", "target"))
    return data


def _survey(text: str) -> tuple[int, dict[bool, int]]:
    """The number of edges, and the first line with a one-way or a two-way edge.

    This also refuses what would be expanded or lost.
    """
    parser = expat.ParserCreate()
    edges, directions, defaults = 0, dict[bool, int](), ["undirected"]

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal edges
        tag, line = tag.rpartition(":")[2], parser.CurrentLineNumber
        for needed in {"edge": ("source", "target"), "node": ("id",)}.get(tag, ()):
            if needed not in attributes:
                message = _('On line {line} of this GraphML file, "{word}" is missing.')
                raise InputError(message.format(line=line, word=needed))
        if tag == "graph":
            defaults.append(attributes.get("edgedefault", defaults[-1]))
        elif tag == "edge":
            edges += 1
            own = attributes.get("directed", attributes.get("isDirect", defaults[-1]))
            directions.setdefault(own.lower() in ("true", "1", "directed"), line)
        elif tag == "hyperedge":
            message = _("Line {line} has a hyperedge, but an edge here joins just two vertices.")
            raise InputError(message.format(line=line))

    def end(tag: str) -> None:
        if tag.rpartition(":")[2] == "graph":
            defaults.pop()

    def refuse(*_declaration: object) -> None:
        message = _("Line {line} defines an XML entity or default, which could hide a huge file.")
        raise InputError(message.format(line=parser.CurrentLineNumber))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    parser.Parse(text, True)
    return edges, directions
