"""Stereographic projection between a page and a sphere that can be turned.

The sphere has radius 1; x runs right, y down and z towards the viewer. The point at the very back
has no place on the page, so the face that holds it is the outside.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import TypeAlias

from lessons_lib.core.geometry import Point, between, box
from lessons_lib.planar.drawing import Drawing

Vector: TypeAlias = tuple[float, float, float]
Turn: TypeAlias = tuple[float, float, float, float]  # A unit quaternion, its real part first.

BACK: Vector = (0, 0, -1)
UNTURNED: Turn = (1, 0, 0, 0)
_SPREAD = 0.6  # Below 1, so that the whole drawing starts on the front of the sphere.


@dataclass(frozen=True)
class Wrapping:
    """`centre` goes to the front of the sphere, and points `unit` away from it to the rim."""

    centre: Point
    unit: float

    @classmethod
    def around(cls, drawing: Drawing) -> "Wrapping":
        points = [*drawing.points.values(), *(p for line in drawing.lines.values() for p in line)]
        left, top, right, bottom = box(points or [(0, 0)])
        centre = (left + right) / 2, (top + bottom) / 2
        return cls(centre, max([30, *(math.dist(centre, point) for point in points)]) / _SPREAD)

    def lifted(self, point: Point) -> Vector:
        x, y = (point[0] - self.centre[0]) / self.unit, (point[1] - self.centre[1]) / self.unit
        scale = 2 / (1 + x * x + y * y)
        return x * scale, y * scale, scale - 1

    def flattened(self, vector: Vector) -> Point:
        """The reverse of `lifted`. The very back goes to a point far beyond the drawing."""
        x, y, z = vector
        if z < -0.999999:
            x, y, z = 1000, 0, 0
        return self.centre[0] + self.unit * x / (1 + z), self.centre[1] + self.unit * y / (1 + z)

    def curve(self, line: Sequence[Point]) -> list[Vector]:
        """The line on the sphere, in steps short enough to look smooth however it is turned."""
        points = [line[0]]
        for a, b in pairwise(line):
            steps = math.ceil(60 * math.dist(a, b) / self.unit)
            points += [between(a, b, (step + 1) / steps) for step in range(steps)]
        return [self.lifted(point) for point in points]


def at_back(turn: Turn) -> Vector:
    """The point of the sphere that this turn carries to the very back."""
    w, x, y, z = turn
    return 2 * (w * y - x * z), -2 * (w * x + y * z), 2 * (x * x + y * y) - 1


def carrying_to_back(vector: Vector) -> Turn:
    """The shortest turn that carries this point to the very back."""
    x, y, z = vector
    size = math.hypot(1 - z, x, y)
    return ((1 - z) / size, -y / size, x / size, 0) if size > 1e-9 else (0, 0, 1, 0)


def turned_right(turn: Turn, angle: float) -> Turn:
    """This turn, and then one about the upright axis that moves the front to the right."""
    (w, x, y, z), c, s = turn, math.cos(angle / 2), math.sin(angle / 2)
    return c * w - s * y, c * x + s * z, c * y + s * w, c * z - s * x
