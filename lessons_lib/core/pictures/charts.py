"""Line charts as scenes, so that they follow a game as quickly as any other picture."""

import math
from collections.abc import Mapping, Sequence

from lessons_lib.core.geometry import Point
from lessons_lib.core.pictures.palette import series
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Line, Scene, Shape, Text, text_width

_TYPE = 18


def line_chart(
    lines: Mapping[str, Sequence[Point]],
    x_label: str,
    description: str,
    *,
    reach: Point = (1, 1),
    frame: Point = (720, 240),
) -> Scene:
    """Named lines on whole-number axes from 0, each labelled at its end.

    The axes go at least as far as `reach`, so that they keep still while the lines grow.
    """
    everywhere = [reach, *(point for line in lines.values() for point in line)]
    xs, ys = _ticks(max(x for x, _y in everywhere), 12), _ticks(max(y for _x, y in everywhere), 5)
    left, top, bottom = text_width(f"{ys[-1]:,}", _TYPE) + 24, 18, frame[1] - 56
    right = frame[0] - 24 - max((text_width(name, _TYPE) for name in lines), default=0)

    def at(x: float, y: float) -> Point:
        return left + (right - left) * x / xs[-1], bottom + (top - bottom) * y / ys[-1]

    axes: list[Shape] = [Text(((left + right) / 2, frame[1] - 14), x_label, _TYPE, "soft")]
    for y in ys:
        axes.append(Line((at(0, y), at(xs[-1], y)), "faint" if y else "soft", 1.5))
        axes.append(Text((left - 12, at(0, y)[1]), f"{y:,}", _TYPE, "soft", "end", bold=False))
    axes += [Text((at(x, 0)[0], bottom + 18), f"{x:,}", _TYPE, "soft", bold=False) for x in xs]
    items = {"axes": Item(Layer.GROUND, tuple(axes))}
    labels: list[Point] = []
    for index, (name, line) in enumerate(lines.items()):
        if not line:
            continue
        points, colour = tuple(at(x, y) for x, y in line), series(index)
        label = _clear_of(labels, (points[-1][0] + 12, points[-1][1]))
        labels.append(label)
        shapes: tuple[Shape, ...] = (
            Line(points, colour, 3.5, dashed=index % 2 == 1),
            *(Disc(point, 5, "paper" if index % 2 else colour, colour) for point in points),
            Text(label, name, _TYPE, colour, "start", halo=True),
        )
        items[f"line{index}"] = Item(Layer.EDGES, shapes)
    return Scene(*frame, description, items)


def _ticks(most: float, count: int) -> range:
    """Round whole numbers from 0 to `most` or just past it, in at most `count` steps."""
    unit = 10 ** max(0, math.floor(math.log10(most / count)))
    step = next(step for step in (unit, 2 * unit, 5 * unit, 10 * unit) if step * count >= most)
    return range(0, math.ceil(most) + step, step)


def _clear_of(labels: Sequence[Point], place: Point) -> Point:
    x, y = place
    for _x, other in sorted(labels, key=lambda label: label[1]):
        if abs(y - other) < _TYPE:
            y = other + _TYPE
    return x, y
