"""What can be laid over a Sprouts picture, and lines that grow. Marks go to `Scene.changed`."""

import math
from collections.abc import Iterable, Iterator, Sequence

from lessons_lib.core.geometry import Point, length, portion, towards
from lessons_lib.core.language import _
from lessons_lib.core.pictures.charts import line_chart
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Line, Scene, Shape
from lessons_lib.sprouts.drawing.snapshot import LIVES, Snapshot
from lessons_lib.sprouts.drawing.ways import Way
from lessons_lib.sprouts.ending import ending
from lessons_lib.sprouts.ui.figure import Items, SproutsFigure

GROWTH_FRAMES = 8


def with_regions(figure: SproutsFigure) -> Items:
    """Every region numbered. One in which a move is left is green, and has a star."""
    items: Items = {}
    for index, region in enumerate(figure.picture.regions):
        label = f"{index + 1}{'★' * region.playable}"
        items |= figure.region(index, "green-wash" if region.playable else None, label)
    return items


def with_roles(figure: SproutsFigure, *, guards: bool = True, pharisees: bool = True) -> Items:
    """A finished game's survivors as green discs, guards as squares and Pharisees as triangles."""
    picture, roles = figure.picture, ending(figure.picture)
    items: Items = {}
    for survivor, pair in roles.guards.items():
        items |= figure.spot(survivor, "green", "green")
        if not guards:
            continue
        first, second = pair
        link = survivor if {survivor, second} in map(set, picture.ends) else first
        ties = ({survivor, first}, {link, second})
        items |= figure.glow(
            (e for e, ends in enumerate(picture.ends) if set(ends) in ties), "green"
        )
        for guard in pair:
            items |= figure.spot(guard, "purple-wash", "purple", corners=4)
    for spot in roles.pharisees if pharisees else ():
        items |= figure.spot(spot, "red-wash", "red", corners=3)
    return items


def with_way(figure: SproutsFigure, way: Way) -> Items:
    """A move that has not been made yet: a dotted line, with what it would close off shaded."""
    line = Line(tuple(way.curve), "purple", 1.2 * figure.pen, dashed=True)
    spot = Disc(way.new_spot, 0.6 * figure.radius, "paper", "purple", 0.6 * figure.pen)
    items = {"way": Item(Layer.MARKS, (line, spot))}
    if inside := way.inside:
        items["way-inside"] = figure.wash(inside, "purple-wash")
    return items


def with_refusal(figure: SproutsFigure, stroke: Sequence[Point], places: Iterable[Point]) -> Items:
    """A refused stroke, with each place where it went wrong ringed and crossed."""
    shapes: list[Shape] = [Line(tuple(stroke), "red", 0.6 * figure.pen, dashed=True)]
    size = 1.3 * figure.radius
    for place in places:
        shapes.append(Disc(place, size, None, "red", 0.7 * figure.pen))
        for arm in range(4):
            ends = (towards(place, (arm + 0.5) * math.pi / 2, size * out) for out in (1, 1.5))
            shapes.append(Line(tuple(ends), "red", 0.7 * figure.pen))
    return {"refusal": Item(Layer.LABELS, tuple(shapes))}


def growing(picture: Snapshot, move: int, zoom: float = 1) -> Iterator[Scene]:
    """One move being drawn and then budding, with the lines of earlier moves in their places."""
    first, second = picture.edges[2 * move : 2 * move + 2]
    curve = (*first, *second[1:])
    figure = SproutsFigure(as_far_as(picture, move), zoom=zoom)
    before = figure.scene()
    for frame in range(1, GROWTH_FRAMES + 1):
        shoot = portion(curve, 0, length(curve) * frame / GROWTH_FRAMES)
        yield before.changed({"shoot": figure.line(shoot, move % 2)})
    yield SproutsFigure(as_far_as(picture, move + 1), zoom=zoom).scene()


def lives_chart(history: Sequence[Snapshot]) -> Scene:
    """The total of lives, and the number of spots, after each move."""
    lives = [(moves, sum(picture.lives)) for moves, picture in enumerate(history)]
    spots = [(moves, len(picture.spots)) for moves, picture in enumerate(history)]
    text = _("A chart of the game so far. Lives went from {a} to {b}, and spots from {c} to {d}.")
    start = history[0].start
    return line_chart(
        {_("lives"): lives, _("spots"): spots},
        _("moves played"),
        text.format(a=lives[0][1], b=lives[-1][1], c=start, d=spots[-1][1]),
        reach=(LIVES * start, (LIVES + 1) * start),
        frame=(400, 400),
    )


def as_far_as(picture: Snapshot, moves: int) -> Snapshot:
    """The picture with every later move rubbed out."""
    edges = 2 * moves
    return Snapshot(
        picture.spots[: picture.start + moves], picture.edges[:edges], picture.ends[:edges]
    )
