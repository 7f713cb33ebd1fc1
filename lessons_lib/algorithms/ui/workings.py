"""A method at work: the graph, the matrix of unused edges, the code, the stack and the route."""

from collections.abc import Iterator, Sequence

from lessons_lib.algorithms.running import Moment, code_of, in_order, moments, title
from lessons_lib.errors import InputError, NoTrailError
from lessons_lib.geometry import Point
from lessons_lib.graphs.drawing import MOST_EDGES
from lessons_lib.graphs.edges import Edge, Graph, Vertex
from lessons_lib.language import _, ngettext
from lessons_lib.pictures.figure import Figure, Items, describe, require_drawable
from lessons_lib.pictures.layout import place
from lessons_lib.pictures.palette import Colour
from lessons_lib.pictures.scene import Item, Layer, Scene, Shape, Step, Text
from lessons_lib.trails.ui.matrix import Grid, box, entries, fitted

FRAME = (900, 390)
_PICTURE = (312, 290)
_MATRIX_X, _MATRIX_SIDE, _MOST_ROWS = 312, 206, 12
_CODE_X, _CODE_SIZE, _LEADING, _INDENT = 546, 16, 23.5, 4
_STRIP_X, _TILE = 84, 38


def workings(method: str, graph: Graph) -> Iterator[Step]:
    """A step for each edge that the method refuses, crosses or backs along."""
    require_drawable(graph, MOST_EDGES)
    figure, vertices = small_figure(graph, _PICTURE), in_order(graph)
    description = _("{method}: the graph, its matrix and the code. {graph}")
    description = description.format(method=title(method), graph=describe(graph))
    scene = Scene(*FRAME, description, figure.scene().items)
    unused = entries(graph, figure.edges)
    try:
        story = moments(method, graph)
    except (InputError, NoTrailError) as error:
        scene = scene.changed(figure.scene(degrees=True).items)
        yield Step(scene.changed(_matrix(vertices, unused) | _code(method)), str(error), "wrong")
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
        items = figure.vertex(here, "blue", "blue") | _code(method, moment.line)
        items |= _matrix(vertices, unused, moment) | _strips(method, moment)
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
    margin = 62 if any(u == v for u, v in graph.edges()) else 34
    (points, drawn), middle = place(graph, *frame, (margin, margin)), frame[1] / 2
    heights = [y for line in (points.values(), *drawn.values()) for _x, y in line]
    stretch = min(
        1.8, (middle - margin) / (max((abs(y - middle) for y in heights), default=0) or 1)
    )

    def taller(point: Point) -> Point:
        return point[0], middle + stretch * (point[1] - middle)

    drawn = {edge: tuple(map(taller, line)) for edge, line in drawn.items()}
    return Figure(graph, frame, points={v: taller(at) for v, at in points.items()}, drawn=drawn)


def _matrix(
    vertices: Sequence[Vertex],
    unused: dict[tuple[Vertex, Vertex], int],
    moment: Moment | None = None,
) -> Items:
    middle = _MATRIX_X + _MATRIX_SIDE / 2
    if len(vertices) > _MOST_ROWS:
        note = Text((middle, 145), _("The matrix is too large."), 16, "soft", bold=False)
        return {"caption": Item(Layer.LABELS, (note,))}
    side = min(42, _MATRIX_SIDE / (len(vertices) + 1))
    grid = Grid(vertices, (middle - side * (len(vertices) + 1) / 2, 48), side)
    items = grid.names(moment.here if moment else None)
    items["caption"] = Item(Layer.LABELS, (Text((middle, 30), _("unused edges"), 18, "soft"),))
    for cell in grid.ids:
        items |= grid.cell(cell, unused[cell])
    if moment and moment.edge and moment.deed != "back":
        cell = moment.edge[:2]
        items |= grid.cell(cell, unused[cell], "blue" if moment.deed == "cross" else "orange")
    return items


def _code(method: str, current: int | None = None) -> Items:
    items: Items = {}
    for i, line in enumerate(code_of(method)):
        y, now = 20 + i * _LEADING, i == current
        x = _CODE_X + _INDENT * (len(line) - len(line.lstrip()))
        text = Text((x, y), line.strip(), _CODE_SIZE, "ink" if now else "soft", "start", bold=False)
        items[f"code{i}"] = Item(Layer.LABELS, (text,))
        if now:
            width = FRAME[0] - _CODE_X + 14
            band = box((_CODE_X - 18 + width / 2, y), width, _LEADING, "purple-wash", "purple")
            pointer = Text((_CODE_X - 8, y), "▸", _CODE_SIZE, "purple")
            items["current"] = Item(Layer.GROUND, (band, pointer))
    return items


def _strips(method: str, moment: Moment) -> Items:
    if method != "hierholzer":
        return {"route": _strip(_("route"), moment.route, 345, "blue-wash", "blue")}
    route = moment.route[::-1] if moment.deed == "end" else moment.route
    return {
        "stack": _strip(_("stack"), moment.stack, 322, "blue-wash", "blue"),
        "route": _strip(_("route"), route, 364, "green-wash", "green"),
    }


def _strip(name: str, vertices: Sequence[Vertex], y: float, fill: Colour, ink: Colour) -> Item:
    room = (FRAME[0] - _STRIP_X) // _TILE
    shown = vertices if len(vertices) <= room else ["…", *vertices[1 - room :]]
    shapes: list[Shape] = [Text((_STRIP_X - 10, y), name, 20, ink, "end")]
    for i, vertex in enumerate(shown):
        centre = _STRIP_X + (i + 0.5) * _TILE, y
        shapes += [box(centre, _TILE - 5, 32, fill, ink), fitted(centre, vertex, 20, _TILE - 8)]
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
