"""A route over a weighted graph. Each move's number sits on its edge, with the weight beside it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import cos, dist, hypot, pi, sin
from typing import NamedTuple

from lessons_lib.core.geometry import Point, bearing, gap_to_line, towards
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.scene import Item, Layer, Scene, Text, text_width
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.ui.routes import with_trails

_TURNS = (0, 0.4, -0.4, 0.8, -0.8)  # Away from square to the edge, in radians.
_WORSE_THAN_A_LINE = 10  # Text can be read over a line, but not over other text.


class _Pill(NamedTuple):
    """All that lies within `radius` of a level line, which reaches `stretch` either way."""

    at: Point
    stretch: float
    radius: float

    def overlap(self, other: "_Pill") -> float:
        across = max(0, abs(self.at[0] - other.at[0]) - self.stretch - other.stretch)
        return max(0, self.radius + other.radius - hypot(across, self.at[1] - other.at[1]))


def weighted_route(figure: Figure, trails: Sequence[Trail]) -> Scene:
    """The trails, numbered. An edge's weight or label steps aside to where it hides least."""
    plain, items = figure.scene(), Items()
    scene = with_trails(figure, plain, trails)
    texts = [s for item in scene.items.values() for s in item.shapes if isinstance(s, Text)]
    taken = [_round(text, 0.8) for text in texts]
    taken += [_Pill(at, 0, 1.2 * figure.radius) for at in figure.points.values()]
    for edge, name in figure.edge_ids.items():
        for tag in plain.items[f"{name}-tag"].shapes:
            number = scene.items[f"{name}-tag"].shapes[-1]
            assert isinstance(tag, Text)
            assert isinstance(number, Text)
            across = _outwards(figure, figure.lines[edge], tag.at)
            places = list(_places(_round(tag, 0.45), _round(number, 0.8), across))
            taken.append(_clearest(places, tag.at, taken, figure))
            items[f"{name}-aside"] = Item(Layer.MARKS, (replace(tag, at=taken[-1].at),))
    return scene.changed(items)


def _round(text: Text, ems: float) -> _Pill:
    stretch = max(0, text_width(text.text, text.size) / 2 - 0.4 * text.size)
    return _Pill(text.at, stretch, ems * text.size)


def _outwards(figure: Figure, line: Sequence[Point], at: Point) -> float:
    """The direction square to the line that leads away from the middle, where it is crowded."""
    along = bearing(*min(pairwise(line), key=lambda part: gap_to_line(at, part)))
    middle, sides = (figure.width / 2, figure.height / 2), (along + pi / 2, along - pi / 2)
    return max(sides, key=lambda angle: round(dist(towards(at, angle, 1), middle), 3))


def _places(tag: _Pill, number: _Pill, across: float) -> Iterator[_Pill]:
    """Just clear of the number on either side, those most nearly square to the edge first."""
    for turn in _TURNS:
        for angle in (across + turn, across + pi + turn):
            x, y = towards(number.at, angle, number.radius + tag.radius + 2)
            lean = max(-1, min(1, 4 * cos(angle) / (abs(sin(angle)) + 1)))
            yield tag._replace(at=(x + lean * (number.stretch + tag.stretch), y))


def _clearest(places: list[_Pill], centre: Point, taken: list[_Pill], figure: Figure) -> _Pill:
    reach = max(abs(p.at[0] - centre[0]) + p.stretch + 4 * p.radius for p in places)
    around = _Pill(centre, 0, reach)
    near = [other for other in taken if around.overlap(other)]
    lines = [line for line in figure.lines.values() if gap_to_line(centre, line) < reach]

    def hidden(place: _Pill) -> float:
        (x, y), stretch, radius = place
        inside = min(x - stretch, figure.width - x - stretch, y, figure.height - y)
        covered = max(0, radius - inside) + sum(map(place.overlap, near))
        gaps = (gap_to_line((x + dx, y), line) for line in lines for dx in {-stretch, stretch})
        crossed = sum(max(0, radius + figure.pen - gap) for gap in gaps)
        return round(_WORSE_THAN_A_LINE * covered + crossed, 3)

    return min(places, key=hidden)
