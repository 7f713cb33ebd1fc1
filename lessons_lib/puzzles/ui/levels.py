"""Pictures of puzzle levels: the glowing line, and thumbnails for choosing."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from lessons_lib.core.geometry import Curve, Point, bearing, between, bezier, towards
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.figure import Figure, Items, describe
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import Area, Disc, Item, Layer, Line, Scene, Shape, Text
from lessons_lib.puzzles.level import Level
from lessons_lib.puzzles.scores import Score
from lessons_lib.puzzles.tidiness import HEIGHT, WIDTH, bow, pixels
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.walk import Walk

_STROKES: tuple[Colour, ...] = ("teal", "purple", "green", "red", "blue", "gold")
_THUMBNAIL = (120, 104)


def level_figure(level: Level) -> Figure:
    return straight_figure(level.graph(), (WIDTH, HEIGHT), dict(pixels(level).items()))


def straight_figure(graph: Graph, frame: Point, points: Mapping[Vertex, Point]) -> Figure:
    """Edges lie where tidiness is measured: straight, or for a doubled edge in two slight bows."""
    lines: dict[Edge, Curve] = {}
    for u, v, key in edges_of(graph):
        a, b, keys = points[u], points[v], list[object](graph[u][v])
        if u != v and len(keys) == 1:
            lines[u, v, key] = a, b
        elif u != v and len(keys) == 2:
            aside = bearing(a, b) + (math.pi / 2 if keys.index(key) else -math.pi / 2)
            pull = towards(between(a, b, 0.5), aside, 2 * bow(math.dist(a, b)))
            lines[u, v, key] = bezier((a, pull, b), 16)
    return Figure(graph, frame, points=points, lines=lines, radius=16)


def level_scene(figure: Figure, *, degrees: bool = False) -> Scene:
    """The undrawn figure. One-way edges stand out, and the description lists them."""
    items: Items = {}
    arrows = []
    for edge, data in figure.edges.items():
        if "tail" in data:
            items |= figure.edge(edge, "orange")
            arrows.append(f"{data['tail']}→{edge[1] if data['tail'] == edge[0] else edge[0]}")
    description = describe(figure.graph)
    if arrows:
        message = _("{graph} One-way edges: {arrows}.")
        description = message.format(graph=description, arrows=listing(arrows, most=24))
    return figure.scene(description, degrees=degrees).changed(items)


def glowing(
    figure: Figure, move: Edge, colour: Colour, number: int | str = "", *, grows: bool = False
) -> Items:
    """The edge drawn in light: a haze, the line, and a bright core."""
    name, line = figure.edge_ids[figure.named(move)], figure.line(move)
    items = figure.walked(move, number, colour, grows=False)
    core = Line(line, "ink", 2.5, grows=grows)
    items[name] = Item(Layer.EDGES, (items[name].shapes[0], core), items[name].target)
    haze = (Line(line, colour, width, opacity=0.13) for width in (32, 23, 15))
    return items | {f"{name}-glow": Item(Layer.GLOW, tuple(haze))}


def with_strokes(
    scene: Scene, figure: Figure, strokes: Sequence[Trail], *, numbered: bool, won: bool = False
) -> Scene:
    """Each stroke glowing from its ringed start. Several strokes are told apart by number."""
    items: Items = {}
    for index, stroke in enumerate(strokes):
        colour = "gold" if won and len(strokes) == 1 else _STROKES[index % len(_STROKES)]
        items[f"start{index}"] = figure.ring(stroke.vertices[0], colour)
        for count, move in enumerate(stroke.edges, 1):
            number = index + 1 if len(strokes) > 1 else count if numbered else ""
            newest = stroke is strokes[-1] and count == len(stroke.edges)
            items |= glowing(figure, move, colour, number, grows=newest)
    return scene.changed(items)


def with_pen(scene: Scene, figure: Figure, walk: Walk) -> Scene:
    """The vertex where the pen stands, lit up."""
    if walk.start is None:
        return scene
    halo = (Disc(figure.points[walk.here], size, "teal", opacity=0.16) for size in (36, 29, 23))
    lit = figure.vertex(walk.here, "teal", "ink")
    return scene.changed(lit | {"pen": Item(Layer.GLOW, tuple(halo))})


def with_fence(scene: Scene, figure: Figure, group: Sequence[Vertex]) -> Scene:
    """An outline round these vertices and the edges between them, if there are any."""
    if not group:
        return scene
    inside = [line for (u, v, _key), line in figure.lines.items() if u in group and v in group]
    shapes: list[Shape] = []
    coats: tuple[tuple[Colour, int], ...] = ("red", 3), ("red-wash", 0)
    for colour, rim in coats:
        shapes += [Disc(figure.points[vertex], 27 + rim, colour) for vertex in group]
        shapes += [Line(line, colour, 2 * (13 + rim)) for line in inside]
    description = _("{graph} A fence goes round {vertices}.")
    description = description.format(graph=scene.description, vertices=listing(group, most=24))
    fenced = scene.changed({"fence": Item(Layer.GLOW, tuple(shapes))})
    return replace(fenced, description=description)


def thumbnail(level: Level, score: Score | None) -> Scene:
    """The figure in small, above its stars. It has no description: it sits beside its title."""
    figure, (width, height) = level_figure(level), _THUMBNAIL
    colour: Colour = "teal" if score else "soft"

    def shrunk(point: Point) -> Point:
        return width / 2 + (point[0] - WIDTH / 2) / 5.5, 42 + (point[1] - HEIGHT / 2) / 5.5

    shapes: list[Shape] = [
        Line(tuple(map(shrunk, line)), "orange" if "tail" in figure.edges[edge] else colour, 2)
        for edge, line in figure.lines.items()
    ]
    if level.round != "trace":
        shapes.append(Text((width - 11, 14), "?", 22, "purple", halo=True))
    for place in range(5):
        earned = score is not None and place < score.rating.stars
        star = _star((width / 2 + 18 * (place - 2), height - 12))
        shapes.append(Area((star,), "gold" if earned else None, "gold" if earned else "faint", 1))
    return Scene(width, height, "", {"level": Item(Layer.EDGES, tuple(shapes))})


def _star(centre: Point) -> tuple[Point, ...]:
    return tuple(towards(centre, (i / 5 - 0.5) * math.pi, 3.4 if i % 2 else 8) for i in range(10))
