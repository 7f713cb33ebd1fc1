"""Two separate copies of a game: the second player answers each move with its twin."""

from collections.abc import Iterator
from dataclasses import replace

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point
from lessons_lib.core.language import _
from lessons_lib.core.pictures.scene import Area, Disc, Item, Layer, Line, Scene, Shape, Step
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.game import Game
from lessons_lib.sprouts.ui.figure import SproutsFigure


def copy_moves(game: Game) -> Iterator[Step]:
    """Play the game's moves on one copy of its start, and copy each on the other."""
    if not isinstance(game, Game):
        raise InputError(_("This proof is about a game of Sprouts. Give it a game or a board."))
    first, *later = game.history
    yield Step(_pair(first, first), _("Here are two copies of the game, with a wall between them."))
    for before, after in zip(game.history, later, strict=False):
        yield Step(_pair(after, before), _("The first player moves in one copy."))
        yield Step(_pair(after, after), _("The second player makes the same move in the other."))


def _pair(left: Snapshot, right: Snapshot) -> Scene:
    one, other = (_glowing(picture, picture is left) for picture in (left, right))
    wall = Item(Layer.MARKS, (Line(((one.width, 0), (one.width, one.height)), "ink", 12),))
    twins = {f"twin-{name}": _twin(item, one.width) for name, item in other.items.items()}
    items = {**one.items, **twins, "wall": wall}
    return Scene(2 * one.width, one.height, f"{one.description} {other.description}", items)


def _glowing(picture: Snapshot, newest: bool) -> Scene:
    figure = SproutsFigure(picture)
    return figure.scene().changed(figure.glow(range(len(picture.edges))[-2:] if newest else ()))


def _twin(item: Item, by: float) -> Item:
    """With its target, by which a small screen knows to enlarge a spot's leaves along with it."""
    target = item.target and replace(
        item.target, line=tuple((x + by, y) for x, y in item.target.line)
    )
    return Item(item.layer, tuple(_shifted(shape, by) for shape in item.shapes), target)


def _shifted(shape: Shape, by: float) -> Shape:
    def moved(*points: Point) -> tuple[Point, ...]:
        return tuple((x + by, y) for x, y in points)

    if isinstance(shape, Line):
        return replace(shape, points=moved(*shape.points))
    if isinstance(shape, Area):
        return replace(shape, rings=tuple(moved(*ring) for ring in shape.rings))
    if isinstance(shape, Disc):
        return replace(shape, centre=moved(shape.centre)[0])
    return replace(shape, at=moved(shape.at)[0])
