"""Marks for a finished game of Sprouts: its faces, its guards' wedges and its cubic graph."""

import math
from collections.abc import Iterable

from lessons_lib.core.geometry import along, bearing, towards, turn
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import Area, Item, Layer, Line, Scene, Text
from lessons_lib.core.tracing import dart_curve
from lessons_lib.planar.ui.faces import wash
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.ui.figure import Items, SproutsFigure
from lessons_lib.sprouts.written import spot_name

_WASHES: tuple[Colour, ...] = (
    "blue-wash", "orange-wash", "green-wash", "purple-wash", "teal-wash", "red-wash",
)  # fmt: skip


def wash_colour(index: int) -> Colour:
    return _WASHES[index % len(_WASHES)]


def plain_scene(figure: SproutsFigure) -> Scene:
    """The game in one ink, since it no longer matters who drew which line."""
    items: Items = {}
    for move in range(figure.picture.moves_played):
        items |= figure.move(move, "soft")
    return figure.scene().changed(items)


def numbered_faces(figure: SproutsFigure, faces: Iterable[int]) -> Items:
    """These faces coloured, and numbered from 1 in the order given."""
    items: Items = {}
    for index, face in enumerate(faces):
        items |= figure.region(face, wash(index + 1), str(index + 1))
    return items


def faces_at(picture: Snapshot, spot: int) -> list[int]:
    return [index for index, face in enumerate(picture.regions) if spot in face.spots]


def faces_beside(figure: SproutsFigure, spot: int, colour: Colour, *, named: bool = True) -> Items:
    """The faces that touch a spot, each labelled with its name if `named`."""
    items: Items = {}
    for face in faces_at(figure.picture, spot):
        items |= figure.region(face, colour, spot_name(spot) if named else "")
    return items


def wedges_beside(figure: SproutsFigure, spot: int, neighbour: int) -> Items:
    """The two wedges round a dead spot that lie beside its edge to a neighbour."""
    picture, centre, size = figure.picture, figure.picture.spots[spot], 2.3 * figure.radius
    darts = [d for d in range(2 * len(picture.ends)) if picture.ends[d // 2][d % 2] == spot]
    angles = {d: bearing(centre, along(dart_curve(picture.edges, d), size)) for d in darts}
    middle = angles.pop(next(d for d in darts if picture.ends[d // 2][1 - d % 2] == neighbour))
    left, right = sorted((angle - middle) % math.tau for angle in angles.values())
    wedges = (
        Area(
            ((centre, *(towards(centre, middle + sweep * i / 12, size) for i in range(13))),),
            "gold",
            opacity=0.8,
        )
        for sweep in (left, right - math.tau)
    )
    return {f"wedges{spot}": Item(Layer.GLOW, tuple(wedges))}


def smoothed_away(figure: SproutsFigure, survivor: int) -> dict[str, Item | None]:
    """A survivor rubbed out. Its two edges become one, thick and red, which keeps its name."""
    picture = figure.picture
    edges = [edge for edge, ends in enumerate(picture.ends) if survivor in ends]
    lines = tuple(Line(picture.edges[edge], "red", 1.9 * figure.pen) for edge in edges)
    at = picture.spots[survivor]
    a, b = (
        along(dart_curve(picture.edges, 2 * edge + (picture.ends[edge][1] == survivor)), 30)
        for edge in edges
    )
    # The name goes on the outside of the bend, where there is more room.
    side = math.copysign(math.pi / 2, turn(a, b, at) or 1)
    aside = towards(at, bearing(a, b) + side, 1.15 * figure.radius)
    name = Text(aside, spot_name(survivor), 1.1 * figure.radius, "red", halo=True)
    return {
        **dict.fromkeys((f"s{survivor}", *(f"e{edge}" for edge in edges))),
        f"red{survivor}": Item(Layer.EDGES, lines),
        f"red{survivor}-name": Item(Layer.LABELS, (name,)),
    }
