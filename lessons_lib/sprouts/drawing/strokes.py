"""Making sense of the points that a hand drew, before any rule is applied to them."""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import dist, isfinite
from numbers import Real
from typing import Any

from lessons_lib.core.errors import PlainError
from lessons_lib.core.geometry import Point
from lessons_lib.core.language import _
from lessons_lib.sprouts.drawing.plane import rounded, subdivided

MOST_POINTS = 20_000


class IllegalMove(PlainError):
    """A stroke or move was refused, and the game is as it was.

    The message says why. `points` holds the places on the board where it went wrong (none, if
    the fault has no place), and `kind` names the fault for programs: "points", "start", "end",
    "full", "short", "long", "frame", "crossing", "touching", "spot", "over" or "move".
    """

    def __init__(self, message: str, kind: str = "move", points: Iterable[Point] = ()) -> None:
        super().__init__(message)
        self.kind = kind
        self.points = tuple(points)


def read_points(points: Any) -> list[Point]:
    """Anything that a caller passed, as a list of pairs of finite floats."""
    malformed = _("Give the points as a list of (x, y) pairs, like [(300, 300), (600, 300)].")
    try:
        pairs = [(x, y) for x, y in islice(points, MOST_POINTS + 1)]
        if not all(type(n) is float or isinstance(n, Real) for pair in pairs for n in pair):
            raise TypeError
        numbers = [(float(x), float(y)) for x, y in pairs]
    except (TypeError, ValueError, OverflowError):
        raise IllegalMove(malformed, "points") from None
    if len(numbers) > MOST_POINTS:
        message = _("That is too many points. Use at most {most}.")
        raise IllegalMove(message.format(most=MOST_POINTS), "points")
    for count, (x, y) in enumerate(numbers, 1):
        if not (isfinite(x) and isfinite(y)):
            message = _("Point number {count} is ({x}, {y}). Both must be ordinary numbers.")
            raise IllegalMove(message.format(count=count, x=x, y=y), "points")
    return numbers


def steadied(points: Sequence[Point], pixel: float) -> list[Point]:
    """The stroke in steps of a few pixels, without the tiny knots that a pausing hand makes."""
    spacing = 2 * pixel
    kept = [points[0]]
    for point in subdivided(points, 2 * spacing):
        if dist(point, kept[-1]) < spacing:
            continue
        for i in range(max(0, len(kept) - 8), len(kept) - 1):
            if dist(point, kept[i]) < spacing:
                del kept[i + 1 :]
                break
        else:
            kept.append(point)
    return [rounded(point) for point in kept]


def departures(
    stroke: Sequence[Point], spot: Point, radii: Iterable[float], reach: float
) -> list[int]:
    """Where the stroke may be said to leave a spot: an index into it for each radius.

    Whatever the hand did before that index is dropped, and a straight line from the centre of the
    spot takes its place. That forgives a wobble, a near miss and a run-up through the spot.
    """
    away = []
    for point in stroke:
        if dist(point, spot) > reach:
            break
        away.append(dist(point, spot))
    if not away:
        return [0]
    closest = away.index(min(away))
    indices = []
    for radius in radii:
        inside = [i for i, distance in enumerate(away) if distance < radius]
        indices.append(inside[-1] + 1 if inside else closest)
    return list(dict.fromkeys(indices))
