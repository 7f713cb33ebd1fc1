"""A level on the designer's dotted paper, as a graph whose every `pos` is on a dot.

The graph carries the level's `name` and `round`, and the `pitch` of its dots, so that taking
back an edit takes these back too.
"""

import math
from itertools import pairwise

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point, gap_to_segment
from lessons_lib.core.graphs.edges import Graph, Vertex, edges_of
from lessons_lib.core.language import _
from lessons_lib.puzzles.level import GridPoint, Level

PITCH = 48  # However the figure is scaled for playing, neighbouring dots are then not crowded.
_CORNER, _SIZE = (48, 32), (624, 336)


def pitch_of(graph: Graph) -> float:
    return float(graph.graph.get("pitch", PITCH))


def dots(pitch: float) -> list[Point]:
    across, up = _extent(pitch)
    return [_place((x, y), pitch) for x in range(across + 1) for y in range(up + 1)]


def laid_out(level: Level) -> Graph:
    """The level in the middle of the paper, whose dots close up if it needs more of them."""
    width, height = (max((p[axis] for p in level.points.values()), default=0) for axis in (0, 1))
    pitch = min(PITCH, _SIZE[0] / (width or 1), _SIZE[1] / (height or 1))
    across, up = _extent(pitch)
    graph = level.graph()
    graph.graph.update(pitch=pitch, round=level.round)
    for name, (x, y) in level.points.items():
        dot = x + (across - width) // 2, y + (up - height) // 2
        graph.nodes[name]["pos"] = _place(dot, pitch)
    return graph


def snapped(graph: Graph) -> Graph:
    """A copy with each vertex on its nearest dot."""
    graph, pitch = graph.copy(), pitch_of(graph)
    for _vertex, data in graph.nodes(data=True):
        data["pos"] = _place(_dot(data["pos"], pitch), pitch)
    return graph


def vertex_at(graph: Graph, pos: Point) -> Vertex | None:
    """The vertex on the dot nearest to this place, if there is one."""
    pitch = pitch_of(graph)
    dot = _dot(pos, pitch)
    return next((v for v in graph if _dot(graph.nodes[v]["pos"], pitch) == dot), None)


def with_junctions(graph: Graph, before: Graph) -> Graph:
    """A copy in which an edge that runs through a vertex meets it, if either of them is new."""
    result, places, on_line = graph.copy(), dict(graph.nodes(data="pos")), pitch_of(graph) / 4
    for (u, v, key), data in edges_of(graph).items():
        old = key in before.get_edge_data(u, v, default=())
        first, last = (v, u) if data.get("tail") == v else (u, v)
        met = [
            vertex
            for vertex, pos in places.items()
            if vertex not in (u, v) and not (old and vertex in before)
            if gap_to_segment(pos, places[u], places[v]) < on_line
        ]
        if met:
            met.sort(key=lambda vertex: math.dist(places[vertex], places[first]))
            result.remove_edge(u, v, key)  # type: ignore[call-arg]  # Levels are multigraphs.
            for tail, head in pairwise([first, *met, last]):
                result.add_edge(tail, head, **({"tail": tail} if "tail" in data else {}))
    return result


def level_on(graph: Graph) -> Level:
    """Raises InputError past a level's limits."""
    graph, pitch = graph.copy(), pitch_of(graph)
    for _vertex, data in graph.nodes(data=True):
        data["pos"] = _dot(data["pos"], pitch)
    return Level.from_graph(graph, round=graph.graph.get("round", "trace"))


def require_free_dots(graph: Graph, before: Graph) -> None:
    """Raises InputError if a vertex that is new, or has moved, shares its dot."""
    places = dict(graph.nodes(data="pos"))
    for vertex, pos in places.items():
        if vertex not in before or before.nodes[vertex]["pos"] != pos:
            for other in (other for other in places if other != vertex and places[other] == pos):
                raise InputError(_("{name} is on that dot. Choose another.").format(name=other))


def _extent(pitch: float) -> GridPoint:
    return int(_SIZE[0] / pitch + 1e-6), int(_SIZE[1] / pitch + 1e-6)


def _place(dot: GridPoint, pitch: float) -> Point:
    return _CORNER[0] + dot[0] * pitch, _CORNER[1] + dot[1] * pitch


def _dot(pos: Point, pitch: float) -> GridPoint:
    x, y = (
        max(0, min(most, round((at - corner) / pitch)))
        for at, corner, most in zip(pos, _CORNER, _extent(pitch), strict=True)
    )
    return x, y
