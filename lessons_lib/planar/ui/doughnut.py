"""A drawing on a ring doughnut, on which Euler's formula fails."""

import math
from itertools import groupby

from lessons_lib.core.geometry import Point
from lessons_lib.core.language import _
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.picture import Picture
from lessons_lib.core.pictures.scene import Area, Disc, Item, Layer, Line, Scene, Shape, Text

_FRAME, _CENTRE = (720, 330), (360, 165)
_RING, _TUBE = 160, 58  # The radii.
_SINE, _COSINE = math.sin(math.radians(38)), math.cos(math.radians(38))  # Of the eye's height.
_ANGLES = [math.tau * step / 96 for step in range(97)]
_FRONT, _TOP = math.radians(-62), math.radians(88)  # Where the vertex is.


def doughnut() -> Picture:
    """One vertex and two loops on a ring doughnut, which they leave as a single face."""
    outer, hole = (tuple(_outline(angle, side) for angle in _ANGLES) for side in (1, -1))
    shapes: list[Shape] = [Area((outer, hole), "orange-wash", "stone", 3)]
    shapes.append(Line(tuple(_seen(angle, _TOP) for angle in _ANGLES), "blue", 5))
    for shows, run in groupby((_TOP + angle for angle in _ANGLES), key=_faces_us):
        line = tuple(_seen(_FRONT, angle) for angle in run)
        shapes.append(Line(line, "green", 5 if shows else 3, dashed=not shows))
    shapes.append(Disc(_seen(_FRONT, _TOP), 11, "ink", "paper"))
    captions: tuple[tuple[Point, str, Colour], ...] = (
        ((110, 36), _("round the top"), "blue"),
        ((615, 284), _("through the hole"), "green"),
        ((615, 310), _("(far side dotted)"), "green"),
    )
    shapes += [Text(at, words, 21, colour, halo=True) for at, words, colour in captions]
    description = _(
        "A ring doughnut with one vertex and two loops. One loop goes round the top, and the "
        "other goes down through the hole and up the outside."
    )
    return Picture(Scene(*_FRAME, description, {"doughnut": Item(Layer.GROUND, tuple(shapes))}))


def _seen(round_ring: float, round_tube: float) -> Point:
    reach, height = _RING + _TUBE * math.cos(round_tube), _TUBE * math.sin(round_tube)
    x, depth = reach * math.cos(round_ring), reach * math.sin(round_ring)
    return _CENTRE[0] + x, _CENTRE[1] - depth * _SINE - height * _COSINE


def _faces_us(round_tube: float) -> bool:
    return math.sin(round_tube) * _SINE > math.cos(round_tube) * math.sin(_FRONT) * _COSINE


def _outline(round_ring: float, side: int) -> Point:
    """Where the surface turns away from the eye: on the outside for 1, in the hole for -1."""
    return _seen(round_ring, math.atan2(side * math.sin(round_ring) * _COSINE, side * _SINE))
