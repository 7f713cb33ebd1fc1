"""A graph's drawing as it is shown, with its faces shaded or its flaws marked."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Curve, Point, box
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _
from lessons_lib.core.pictures.figure import FRAME, RADIUS, Figure, Items, require_drawable
from lessons_lib.core.pictures.page import as_sketched
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import Area, Disc, Item, Layer, Line, Scene, Shape, Text
from lessons_lib.planar.boundaries import Face, clearings, faces_of
from lessons_lib.planar.drawing import Drawing, Flaw, as_seen, flaws

COUNT_LETTERS = frozenset("VEF")  # Beside the counts, a vertex with such a name would mislead.
_MOST = 200  # Of edges, and of vertices.
_MOST_MARKED, _CROWD = 300, 25
_WASHES: tuple[Colour, ...] = (
    "blue-wash", "orange-wash", "green-wash", "purple-wash", "land", "red-wash", "water", "stone",
)  # fmt: skip
_PAGE = ((0, 0), (FRAME[0], 0), FRAME, (0, FRAME[1]))


def figure_of(graph: Graph) -> Figure:
    """The graph's figure. One from a sketch keeps the very curves that it had there.

    With the graph attribute `straight`, no edge bends to avoid a vertex.
    """
    require_drawable(graph, _MOST)
    points = _places_on_page(graph)
    if not graph.graph.get("straight"):
        return Figure(graph, FRAME) if points is None else as_sketched(graph, points)
    points = points or dict(Figure(graph, FRAME).points)
    lines = {edge: (points[edge[0]], points[edge[1]]) for edge in edges_of(graph)}
    return Figure(graph, FRAME, points=points, lines=lines, radius=18 if len(graph) < 9 else 15)


class Survey:
    """What a drawing shows. A sketch and all its followers share one, so none may alter it."""

    def __init__(self, drawing: Drawing) -> None:
        self.drawing, self.flaws = drawing, flaws(drawing)

    @cached_property
    def faces(self) -> list[Face]:
        return [] if self.flaws else faces_of(self.drawing)

    @cached_property
    def places(self) -> list[tuple[float, Point]]:
        """For the number of each face."""
        return [label_place(face, self.drawing) for face in self.faces]

    def shading(self) -> Items:
        items: Items = {}
        for number, (face, place) in enumerate(zip(self.faces, self.places, strict=True), 1):
            items |= shaded(face, number, place)
        return items


def survey_of(figure: Figure) -> Survey:
    return _survey(tuple(figure.points.items()), tuple(figure.lines.items()), figure.radius)


@lru_cache(maxsize=4)
def _survey(
    points: tuple[tuple[Vertex, Point], ...], lines: tuple[tuple[Edge, Curve], ...], radius: float
) -> Survey:
    return Survey(as_seen(dict(points), dict(lines), radius))


def drawing_of(figure: Figure) -> Drawing:
    return as_seen(figure.points, figure.lines, figure.radius)


def crossings(graph: Graph) -> list[Flaw]:
    """Everything that keeps the graph's picture from being a drawing without crossings.

    Each has a `reason`, which is a sentence, and a `kind`: "crossing" for two edges, "on-edge"
    for a vertex on an edge that is not its own, or "overlap" for two vertices.

    >>> from lessons_lib import gallery
    >>> [flaw.reason for flaw in crossings(gallery.house())]
    ['The edges 1–3 and 2–4 cross.']

    Raises InputError for more than 200 edges or vertices.
    """
    return list(survey_of(figure_of(graph)).flaws)


def faces(graph: Graph) -> list[Face]:
    """The faces of the graph's picture, the outside first. Each has `sides` and `vertices`.

    Loops, parallel edges and pieces within pieces are all allowed. An empty page has one face.

    >>> from lessons_lib import gallery
    >>> [face.sides for face in faces(gallery.hui())]
    [4, 8, 4]

    Raises InputError if the picture has `crossings`, or more than 200 edges or vertices.
    """
    return list(flawless(figure_of(graph)).faces)


def flawless(figure: Figure) -> Survey:
    """Raises InputError, saying where, if the figure has a flaw."""
    survey = survey_of(figure)
    if survey.flaws:
        raise InputError(no_faces(survey.flaws[0]))
    return survey


def no_faces(flaw: Flaw) -> str:
    message = _("{reason} Only a drawing without crossings has faces, so move a vertex.")
    return message.format(reason=flaw.reason)


def wash(number: int) -> Colour:
    """The colour of face 1, 2, ..."""
    return _WASHES[0] if number == 1 else _WASHES[1 + (number - 2) % (len(_WASHES) - 1)]


def label_place(face: Face, drawing: Drawing) -> tuple[float, Point]:
    """The room round the best place for the face's number, and that place."""
    return clearings(face, drawing, (0, 0, *FRAME))[0]


def shaded(face: Face, number: int, place: tuple[float, Point]) -> Items:
    """The face in its colour, with its number."""
    room, at = place
    rings = (_PAGE, *face.rings) if face.outside else face.rings
    label = Text(at, str(number), max(13, min(30, 1.5 * room)), "blue", halo=True)
    return {
        f"face{number}": Item(Layer.GROUND, (Area(rings, wash(number)),)),
        f"face{number}-tag": Item(Layer.MARKS, (label,)),
    }


def marked(found: Sequence[Flaw], radius: float) -> Items:
    """A red cross on each crossing, unlike any vertex, and a red ring round a vertex in trouble.

    Unless it is crowded, a cross shared by several pairs of edges has their number beside it.
    """
    shapes: list[Shape] = []
    size = 7 if len(found) <= _CROWD else 4
    for flaw in found[:_MOST_MARKED]:
        x, y = flaw.at
        if flaw.kind == "crossing":
            arms = [((x - size, y - lean), (x + size, y + lean)) for lean in (size, -size)]
            shapes += [Line(arm, "paper", 1.3 * size) for arm in arms]
            shapes += [Line(arm, "red", 0.65 * size) for arm in arms]
        else:
            shapes.append(Disc(flaw.at, (1.5 if flaw.edges else 2.2) * radius, None, "red", 4.5))
    shared = Counter((round(f.at[0]), round(f.at[1])) for f in found if f.kind == "crossing")
    shapes += [
        Text((x + 12, y), str(count), 20, "red", "start", halo=True)
        for (x, y), count in shared.items()
        if count > 1 and len(found) <= _CROWD
    ]
    return {"flaws": Item(Layer.MARKS, tuple(shapes))}


def with_footer(scene: Scene, text: str = "") -> Scene:
    """The scene with a strip below it, for a running total that can hide nothing."""
    line = Text((scene.width / 2, scene.height + 23), text, 26)
    taller = replace(scene, height=scene.height + 46)
    return taller.changed({"footer": Item(Layer.LABELS, (line,))})


def _places_on_page(graph: Graph) -> dict[Vertex, Point] | None:
    """Where the vertices are, if every `pos` is in the units of a sketch's page."""
    try:
        places = {vertex: data["pos"] for vertex, data in graph.nodes(data=True)}
        points = {v: (float(pos[0]), round(FRAME[1] - pos[1], 1)) for v, pos in places.items()}
        left, top, right, bottom = box(points.values())
    except (LookupError, TypeError, ValueError, OverflowError):
        return None
    within = all(20 <= x <= FRAME[0] - 20 and 20 <= y <= FRAME[1] - 20 for x, y in points.values())
    spread = len(points) == 1 or math.hypot(right - left, bottom - top) >= RADIUS
    return points if within and (spread or graph.graph.get("straight")) else None
