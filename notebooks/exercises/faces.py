"""The checks for lesson 6."""

import math
from collections.abc import Iterator
from functools import partial
from itertools import combinations
from typing import Any

import networkx as nx

import lessons_lib as ll

Ruling = tuple[str, dict[str, Any]]


def one_crossing(drawing: "nx.MultiGraph[Any]", graph: Any) -> Ruling:
    found = ll.planar.crossings(drawing)
    if hidden := [flaw for flaw in found if flaw.kind != "crossing"]:
        return "hidden", {"reason": hidden[0].reason}
    return "right" if len(found) == 1 else "more", {"count": len(found)}


def outside_has(drawing: "nx.MultiGraph[Any]", graph: Any, sides: int) -> Ruling:
    if found := ll.planar.crossings(drawing):
        return "crossing", {"reason": found[0].reason}
    outside = ll.planar.faces(drawing)[0]
    facts = {"sides": outside.sides, "corners": sorted(map(str, outside.vertices))}
    return "right" if outside.sides == sides else "other-face", facts


def has_total(drawing: "nx.MultiGraph[Any]", graph: Any, total: int) -> Ruling:
    if found := ll.planar.crossings(drawing):
        return "crossing", {"reason": found[0].reason}
    reached = len(drawing) - drawing.number_of_edges() + len(ll.planar.faces(drawing))
    facts = {"total": reached, "pieces": nx.number_connected_components(drawing)}
    if reached == total:
        return "right", facts
    return "connected" if facts["pieces"] == 1 else "other-total", facts


def beats_the_limit(drawing: "nx.MultiGraph[Any]", graph: Any, vertices: int) -> Ruling:
    edges = drawing.number_of_edges()
    if len(drawing) != vertices:
        return "vertices", {"count": len(drawing)}
    if found := ll.planar.crossings(drawing):
        return "crossing", {"reason": found[0].reason}
    if edges <= 3 * vertices - 6:
        all_joined = all(drawing.has_edge(u, v) for u, v in combinations(drawing, 2))
        return "too-few" if all_joined else "keep-going", {"count": edges}
    return "right", {"count": edges}


def all_degrees_six(drawing: "nx.MultiGraph[Any]", graph: Any) -> Ruling:
    if nx.number_of_selfloops(drawing) or nx.Graph(drawing).size() < drawing.size():
        return "not-simple", {}
    if (least := min((degree for _vertex, degree in drawing.degree), default=0)) < 6:
        return "low", {"least": least}
    found = ll.planar.crossings(drawing)
    return ("crossing", {"reason": found[0].reason}) if found else ("right", {})


# The conjecture


def counts(drawing: Any) -> dict[str, int] | None:
    """Only of a connected drawing without crossings."""
    if not drawing or not nx.is_connected(drawing) or ll.planar.crossings(drawing):
        return None
    faces = len(ll.planar.faces(drawing))
    return {"vertices": len(drawing), "edges": drawing.number_of_edges(), "faces": faces}


def drawings(size: int) -> Iterator[Any]:
    """Fans and flowers, as their numbers and a way to draw them. Each chord or loop adds a face."""
    for vertices in range(2, 7) if size == 0 else [size + 6]:
        for chords in range(vertices - 1):
            numbers = {"vertices": vertices, "edges": vertices - 1 + chords, "faces": 1 + chords}
            yield numbers, partial(fan, vertices, chords)
    yield {"vertices": 1, "edges": size, "faces": size + 1}, partial(flower, size)
    yield {"vertices": 2, "edges": size + 1, "faces": size + 1}, partial(flower, size, stalk=True)


def fan(vertices: int, chords: int) -> Any:
    graph: Any = nx.path_graph(range(1, vertices + 1), nx.MultiGraph)
    graph.add_edges_from((1, far) for far in range(3, 3 + chords))
    for vertex in graph:
        angle, radius = math.tau * vertex / vertices, vertex > 1
        graph.nodes[vertex]["pos"] = radius * math.cos(angle), radius * math.sin(angle)
    return graph


def flower(loops: int, stalk: bool = False) -> Any:
    graph: Any = nx.MultiGraph([(1, 1)] * loops + [(1, 2)] * stalk)
    graph.add_node(1)
    return graph


# The proof


def formula_facts(drawing: Any) -> dict[str, Any] | None:
    if not (numbers := counts(drawing)) or not numbers["edges"]:
        return None
    steps = list(ll.planar.euler_formula(drawing))
    tree = list(nx.minimum_spanning_edges(drawing, data=False))
    return numbers | {
        "start": steps[1].scene,
        "half": steps[(len(steps) + 1) // 2].scene,
        "whole": steps[-1].scene,
        "reaching": tree,
        "closing": [edge for edge in drawing.edges(keys=True) if edge not in tree],
        "reach": len(tree),
        "close": numbers["edges"] - len(tree),
        "total": numbers["vertices"] - numbers["edges"] + numbers["faces"],
    }


def every_edge_makes_a_face(drawing: Any) -> bool:
    return bool(len(ll.planar.faces(drawing)) == drawing.number_of_edges() + 1)


def has_no_small_face(drawing: Any) -> bool:
    return not ll.planar.crossings(drawing) and all(f.sides >= 3 for f in ll.planar.faces(drawing))


def with_a_loop(drawing: Any) -> Any:
    changed: Any = nx.MultiGraph()
    vertex = next(iter(drawing))
    changed.add_nodes_from(drawing.nodes(data=True))
    changed.add_edges_from([*drawing.edges(data=True), (vertex, vertex)])
    return changed
