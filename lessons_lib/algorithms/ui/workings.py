"""A method at work: the graph, the matrix of unused edges, the code, the stack and the route."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lessons_lib.algorithms.running import Moment, code_of, in_order, moments, title
from lessons_lib.core.errors import InputError, NoTrailError
from lessons_lib.core.geometry import Point
from lessons_lib.core.graphs.drawing import MOST_EDGES
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.figure import Figure, Items, describe, require_drawable
from lessons_lib.core.pictures.layout import place
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import Item, Layer, Scene, Shape, Step, Text, text_width
from lessons_lib.trails.ui.matrix import MatrixGrid, box, entries, fitted

_INDENT = 4


class _Panels(NamedTuple):
    frame: Point
    picture: Point  # Its size, in the top left corner. The matrix is to its right.
    matrix_top: float
    matrix_side: float
    most_rows: int
    code: Point  # The start of the first line.
    code_size: float
    leading: float
    strips: tuple[float, float]  # The heights of the stack and the route.
    tile: float
    least: float  # The size of lettering below which the browser would enlarge it.


_WIDE = _Panels((900, 390), (312, 290), 48, 206, 12, (546, 20), 16, 23.5, (322, 364), 38, 0)
_PHONE = _Panels((400, 536), (226, 220), 36, 172, 9, (26, 231), 15, 18.5, (482, 517), 34, 13.4)


def workings(method: str, graph: Graph, narrow: bool = False) -> Iterator[Step]:
    """A step for each edge that the method refuses, crosses or backs along."""
    require_drawable(graph, MOST_EDGES)
    panels = _PHONE if narrow else _WIDE
    figure, vertices = small_figure(graph, panels.picture), in_order(graph)
    description = _("{method}: the graph, its matrix and the code. {graph}")
    description = description.format(method=title(method), graph=describe(graph))
    scene = Scene(*panels.frame, description, figure.scene().items)
    unused = entries(graph, figure.edges)
    try:
        story = moments(method, graph)
    except (InputError, NoTrailError) as error:
        scene = scene.changed(figure.scene(degrees=True).items)
        items = _matrix(panels, vertices, unused) | _code(panels, method)
        yield Step(scene.changed(items), str(error), "wrong")
        return
    left, crossed = dict.fromkeys(figure.edges), 0
    for before, moment in zip([story[0], *story], story, strict=False):
        edge, here = moment.edge, moment.here
        if edge and moment.deed == "cross":
            crossed, here = crossed + 1, edge[1]
            unused -= entries(graph, [edge])
            del left[figure.named(edge)]
            number = "" if method == "hierholzer" else crossed
            scene = scene.changed(figure.walked(edge, number))
        elif edge and moment.deed == "back":
            here, number = edge[0], len(figure.edges) + 1 - len(moment.route)
            scene = scene.changed(figure.walked(edge, number, "green", grows=False))
        items = figure.vertex(here, "blue", "blue") | _code(panels, method, moment.line)
        items |= _matrix(panels, vertices, unused, moment) | _strips(panels, method, moment)
        if edge and moment.deed == "refuse":
            items |= figure.edge(edge, "orange", dashed=True, bold=True, tag="✗")
        if moment.deed != "end":
            yield Step(scene.changed(items), _sentence(method, graph, before, moment))
            continue
        for missed in left:
            items |= figure.edge(missed, "orange", dashed=True, bold=True)
        yield Step(
            scene.changed(items), _ending(method, moment, len(left)), "wrong" if left else "right"
        )


def small_figure(graph: Graph, frame: Point) -> Figure:
    """With narrow margins, and a wide drawing stretched upwards, so that its edges stay long."""
    loops = any(u == v for u, v in graph.edges())
    long_names = any(text_width(str(vertex), 1) > 2.4 for vertex in graph)  # They stand outside.
    margin = (62 if loops or long_names else 34) * min(1, frame[1] / 270)
    (points, drawn), middle = place(graph, *frame, (margin, margin)), frame[1] / 2
    heights = [y for line in (points.values(), *drawn.values()) for _x, y in line]
    stretch = min(
        1.8, (middle - margin) / (max((abs(y - middle) for y in heights), default=0) or 1)
    )

    def taller(point: Point) -> Point:
        return point[0], middle + stretch * (point[1] - middle)

    drawn = {edge: tuple(map(taller, line)) for edge, line in drawn.items()}
    points = {vertex: taller(at) for vertex, at in points.items()}
    figure, largest = Figure(graph, frame, points=points, drawn=drawn), frame[1] / 13
    if figure.radius <= largest:
        return figure
    return Figure(graph, frame, points=points, drawn=drawn, radius=largest, least_radius=9)


def _matrix(
    panels: _Panels,
    vertices: Sequence[Vertex],
    unused: dict[tuple[Vertex, Vertex], int],
    moment: Moment | None = None,
) -> Items:
    middle = panels.picture[0] + panels.matrix_side / 2
    if len(vertices) > panels.most_rows:
        at, size = (middle, panels.picture[1] / 2), panels.least or 16
        note = Text(at, _("The matrix is too large."), size, "soft", bold=False)
        return {"caption": Item(Layer.LABELS, (note,))}
    side = min(42, panels.matrix_side / (len(vertices) + 1))
    grid = MatrixGrid(vertices, (middle - side * (len(vertices) + 1) / 2, panels.matrix_top), side)
    items = grid.names(moment.here if moment else None, panels.least)
    caption = Text((middle, panels.matrix_top - 18), _("unused edges"), 18, "soft")
    items["caption"] = Item(Layer.LABELS, (caption,))
    for cell in grid.ids:
        items |= grid.cell(cell, unused[cell])
    if moment and moment.edge and moment.deed != "back":
        cell = moment.edge[:2]
        items |= grid.cell(cell, unused[cell], "blue" if moment.deed == "cross" else "orange")
    return items


def _code(panels: _Panels, method: str, current: int | None = None) -> Items:
    items: Items = {}
    (left, top), size = panels.code, panels.code_size
    for i, line in enumerate(code_of(method)):
        y, now = top + i * panels.leading, i == current
        x = left + _INDENT * (len(line) - len(line.lstrip()))
        text = Text((x, y), line.strip(), size, "ink" if now else "soft", "start", bold=False)
        items[f"code{i}"] = Item(Layer.LABELS, (text,))
        if now:
            width = panels.frame[0] - left + 14
            band = box((left - 18 + width / 2, y), width, panels.leading, "purple-wash", "purple")
            items["current"] = Item(Layer.GROUND, (band, Text((left - 8, y), "▸", size, "purple")))
    return items


def _strips(panels: _Panels, method: str, moment: Moment) -> Items:
    upper, lower = panels.strips
    if method != "hierholzer":
        y = (upper + lower) / 2 + 2
        return {"route": _strip(panels, _("route"), moment.route, y, "blue-wash", "blue")}
    route = moment.route[::-1] if moment.deed == "end" else moment.route
    return {
        "stack": _strip(panels, _("stack"), moment.stack, upper, "blue-wash", "blue"),
        "route": _strip(panels, _("route"), route, lower, "green-wash", "green"),
    }


def _strip(
    panels: _Panels, name: str, vertices: Sequence[Vertex], y: float, fill: Colour, ink: Colour
) -> Item:
    tile = panels.tile
    left = 2 * tile + 8
    room = int((panels.frame[0] - left) // tile)
    shown = vertices if len(vertices) <= room else ["…", *vertices[1 - room :]]
    shapes: list[Shape] = [Text((left - 10, y), name, 20, ink, "end")]
    for i, vertex in enumerate(shown):
        centre = left + (i + 0.5) * tile, y
        shapes.append(box(centre, tile - 5, tile - 6, fill, ink))
        shapes.append(fitted(centre, vertex, 20, tile - 8, least=panels.least))
    return Item(Layer.LABELS, tuple(shapes))


def _sentence(method: str, graph: Graph, before: Moment, moment: Moment) -> str:
    edge: Edge = moment.edge or (None, None, None)
    if moment.deed == "start":
        message = _opening(graph, moment.here)
    elif moment.deed == "back":
        message = _("No unused edge leaves {here}. Move it from the stack to the route.")
        if moment.edge and before.deed == "cross":
            message = _("Stuck at {here}! Move it from the stack to the route, and back up to {u}.")
    elif method == "hierholzer":
        message = _("Cross from {u} to {v}, and put {v} on top of the stack.")
        if before.deed == "back":
            message = _("{u} still has an unused edge, so a detour begins. Cross to {v}.")
    elif moment.deed == "refuse":
        message = (
            _("Not to {v}: it has only one unused edge, so it is a dead end.")
            if method == "greedy"
            else _("{u}–{v} is a cut edge: no other unused edges lead back from {v} to {u}.")
        )
    elif method == "fleury" and edge[0] == edge[1]:
        message = _("A loop is never a cut edge. Go round it, back to {v}.")
    elif method == "fleury":
        message = (
            _("But it is the only edge left at {u}, so nothing is left behind. Cross to {v}.")
            if before.deed == "refuse" and before.edge == edge
            else _("{u}–{v} is not a cut edge: there is another way back. Cross to {v}.")
        )
    elif len(moment.route) > graph.number_of_edges():
        message = _("{u}–{v} is the last edge of all. Cross it.")
    elif _numbered(graph):
        message = _("Cross from {u} to {v}, the lowest-numbered neighbour that is not a dead end.")
    else:
        message = _("Cross from {u} to {v}, the first neighbour that is not a dead end.")
    return message.format(here=moment.here, u=edge[0], v=edge[1])


def _numbered(graph: Graph) -> bool:
    return all(str(vertex).isdecimal() for vertex in graph)


def _opening(graph: Graph, start: Vertex) -> str:
    if graph.degree[start] % 2 == 0:
        return _("No vertex is odd, so start at {here}.")
    if graph.is_directed():
        return _("Start at {here}, which has one extra arrow out.")
    if _numbered(graph):
        return _("Start at {here}, the highest-numbered odd vertex.")
    return _("Start at {here}, one of the two odd vertices.")


def _ending(method: str, moment: Moment, left: int) -> str:
    if left:
        return ngettext(
            "The rule allows no move from {here}, and {left} edge is still unused.",
            "The rule allows no move from {here}, and {left} edges are still unused.",
            left,
        ).format(here=moment.here, left=left)
    if method == "hierholzer":
        return _("The stack is empty. The route was written from its end, so turn it round. Done!")
    return _("Every edge is used, so the route is an Euler trail.")
