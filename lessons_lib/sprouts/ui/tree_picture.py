"""A game tree of little drawings, beside a close-up of one position and its moves."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from lessons_lib.core.geometry import Point
from lessons_lib.core.language import _
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import (
    Area,
    Disc,
    Item,
    Layer,
    Line,
    Scene,
    Shape,
    Target,
    Text,
)
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.tree import Node, continued
from lessons_lib.sprouts.ui.figure import SproutsFigure, describe

_WIDTH, _HEIGHT, _DIVIDE = 1200, 700, 690
_PHONE_TREE, _PHONE_HEIGHT = 600, 1040  # There the close-up goes below the tree.


class Badge(NamedTuple):
    """What is known of a node: a sign for its card, and words for a screen reader."""

    sign: str
    words: str
    losing: bool


class _Card(NamedTuple):
    centre: Point
    width: float
    height: float

    def corner(self, right: float, down: float) -> Point:
        return self.centre[0] + right * self.width / 2, self.centre[1] + down * self.height / 2

    def outline(self) -> tuple[Point, ...]:
        return tuple(self.corner(*way) for way in ((-1, -1), (1, -1), (1, 1), (-1, 1)))


def tree_scene(
    nodes: Sequence[Node], chosen: int, badges: Mapping[int, Badge], narrow: bool = False
) -> Scene:
    """The items "n0", "n1", ... are the nodes, and "c5" is node 5 as a child in the close-up."""
    cards, items = _layout(nodes, _PHONE_TREE if narrow else _HEIGHT), {}
    for node in nodes:
        card, here = cards[node.number], node.number == chosen
        for child in node.children:
            ends = card.corner(0, 1), cards[child].corner(0, -1)
            wins = node.number in badges and child in badges and badges[child].losing
            colour: Colour = "purple" if here else "green" if wins else "soft"
            line = Line(ends, colour, 4.5 if wins else 3 if here else 1.5)
            items[f"e{node.number}-{child}"] = Item(Layer.EDGES, (line,))
        drawing = _sketch(node.picture, card, radius=4.5)
        items[f"n{node.number}"] = _item(node, card, drawing, badges.get(node.number), here)
    description = _("A game tree of {count} positions. Chosen: {picture}").format(
        count=len(nodes), picture=describe(nodes[chosen].picture)
    )
    frame = (_DIVIDE, _PHONE_HEIGHT) if narrow else (_WIDTH, _HEIGHT)
    return Scene(*frame, description, items | _close_up(nodes, nodes[chosen], badges, narrow))


def _layout(nodes: Sequence[Node], height: float) -> dict[int, _Card]:
    rows = nodes[-1].depth + 1
    cards = {}
    for depth in range(rows):
        row = [node.number for node in nodes if node.depth == depth]
        for place, number in enumerate(row):
            x = _DIVIDE / 2 + (place - (len(row) - 1) / 2) * min(190, (_DIVIDE - 20) / len(row))
            cards[number] = _Card((x - 4, 50 + depth * (height - 92) / (rows - 1)), 92, 68)
    return cards


def _close_up(
    nodes: Sequence[Node], node: Node, badges: Mapping[int, Badge], narrow: bool
) -> dict[str, Item]:
    if narrow:
        middle, room, (words, row, tall) = _DIVIDE / 2, _DIVIDE, (893, 975, 110)
        card = _Card((middle, 745), 440, 240)
        divide = (16, _PHONE_TREE), (_DIVIDE - 16, _PHONE_TREE)
    else:
        middle, room, (words, row, tall) = (_DIVIDE + _WIDTH) / 2, _WIDTH - _DIVIDE, (440, 585, 180)
        card = _Card((middle, 206), 440, 370)
        divide = (_DIVIDE, 16), (_DIVIDE, _HEIGHT - 16)
    big = _item(node, card, _sketch(node.picture, card, 17), badges.get(node.number), True)
    caption = _("Where one move can lead") if node.children else _("No move is left.")
    items = {
        "divide": Item(Layer.GROUND, (Line(divide, "faint", 2),)),
        "close-up": replace(big, target=None),
        "caption": Item(Layer.LABELS, (Text((middle, words), caption, 28, "soft"),)),
    }
    pitch = min(220, (room - 24) / max(1, len(node.children)))
    for place, child in enumerate(nodes[number] for number in node.children):
        x = middle + (place - (len(node.children) - 1) / 2) * pitch
        card = _Card((x - 4, row), pitch - 16, tall)
        # The child's own drawing may come from another parent, so this one is drawn afresh.
        picture = continued(node.history, child.picture.position)[-1]
        drawing = _sketch(picture, card, radius=pitch / 22, newest=True)
        items[f"c{child.number}"] = _item(child, card, drawing, badges.get(child.number), False)
    return items


def _item(node: Node, card: _Card, ink: Iterable[Shape], badge: Badge | None, here: bool) -> Item:
    colour: Colour = "soft" if badge is None else "red" if badge.losing else "green"
    frame = Area((card.outline(),), "paper", "purple" if here else colour, 6 if here else 2)
    shapes: list[Shape] = [frame, *ink]
    if badge:
        small = card.height < 100  # Its badge sits further out, or it would hide a spot.
        size = 14 if small else 19
        place = card.corner(1.03, -1.04) if small else card.corner(1 - size / card.width, -1)
        stamp = _Card(place, 1.8 * size, 1.8 * size)
        shapes += [
            Area((stamp.outline(),), colour) if badge.losing else Disc(stamp.centre, size, colour),
            Text(stamp.centre, badge.sign, 1.35 * size, "paper"),
        ]
    name = _("Position {number}: {mark}").format(
        number=node.number + 1, mark=badge.words if badge else _("not marked")
    )
    target = Target("position", name, (card.centre,), min(card.width, card.height) / 2)
    return Item(Layer.VERTICES, tuple(shapes), target)


def _sketch(picture: Snapshot, card: _Card, radius: float, newest: bool = False) -> list[Shape]:
    """The drawing, fitted to a card. Spots of this `radius` are named if there is room."""
    points = (*picture.spots, *(point for edge in picture.edges for point in edge))
    xs, ys = zip(*points, strict=True)
    scale = min(
        (card.width - 5 * radius) / max(max(xs) - min(xs), 150),
        (card.height - 5 * radius) / max(max(ys) - min(ys), 150),
    )
    left = card.centre[0] - scale * (min(xs) + max(xs)) / 2
    top = card.centre[1] - scale * (min(ys) + max(ys)) / 2

    def fitted(curve: Sequence[Point]) -> tuple[Point, ...]:
        return tuple((left + scale * x, top + scale * y) for x, y in curve)

    small = radius < 12
    edges = ((*edge[:-1:2], edge[-1]) if small else edge for edge in picture.edges)
    shrunk = Snapshot(fitted(picture.spots), tuple(map(fitted, edges)), picture.ends)
    figure = SproutsFigure(shrunk, zoom=SproutsFigure(picture).radius / radius)
    figure.pen = max(figure.pen, 2)
    scene = figure.scene()
    for spot, lives in enumerate(picture.lives):
        if small and lives:  # A leaf alone is too small to see.
            scene = scene.changed(figure.spot(spot, "green", "green"))
    if newest:
        scene = scene.changed(figure.glow(range(len(picture.edges))[-2:]))
    shapes = (shape for item in scene.in_painting_order() for shape in item.shapes)
    return [shape for shape in shapes if not (small and isinstance(shape, Text))]
