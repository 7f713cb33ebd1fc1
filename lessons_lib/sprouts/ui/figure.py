"""A Sprouts position as a scene. Each spot has a leaf for each of its lives."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from lessons_lib.core import geometry
from lessons_lib.core.geometry import Point, bearing, towards
from lessons_lib.core.language import listing, ngettext
from lessons_lib.core.pictures.palette import Colour, lettering_on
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
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.written import spot_name

Items = dict[str, Item]

PLAYER_COLOURS: tuple[Colour, Colour] = ("blue", "orange")
# Half of a leaf's outline: how far along its length, and how far to the side.
_LEAF = ((0, 0.03), (0.2, 0.2), (0.45, 0.28), (0.72, 0.2), (1, 0))
_LEAF_SPACING = 0.72  # radians


class SproutsFigure:
    """Paints one snapshot. The methods that return `Items` are for `Scene.changed`.

    `spot`, `edge` and `move` replace what `scene` painted; the rest add to it. For a picture
    that will be magnified `zoom` times, the ink is thinner, which opens up the gaps.
    """

    def __init__(self, picture: Snapshot, *, lives: bool = True, zoom: float = 1) -> None:
        self.picture, self._leaves = picture, lives
        crowded = max(9, 40 / math.sqrt(picture.start))
        self.radius = min(21, crowded * math.sqrt(zoom)) / zoom
        self.pen = self.radius / 3.4

    def scene(self) -> Scene:
        """The first player's lines are solid and blue, the second player's hollow and orange."""
        items: Items = {}
        for edge in range(len(self.picture.edges)):
            items |= self.edge(edge)
        for spot in range(len(self.picture.spots)):
            items |= self.spot(spot)
        return Scene(WIDTH, HEIGHT, describe(self.picture), items)

    def spot(
        self,
        spot: int,
        fill: Colour | None = None,
        outline: Colour | None = None,
        *,
        corners: int = 0,
        badge: str = "",
    ) -> Items:
        """A spot, round or with 3 or more `corners`. A dead one is small and grey by default."""
        centre, lives, name = self.picture.spots[spot], self.picture.lives[spot], spot_name(spot)
        radius = self.radius * (1 if lives or fill else 0.75)
        fill = fill or ("paper" if lives else "faint")
        outline = outline or ("ink" if lives else "soft")
        away = self._open_side(spot)
        shapes: list[Shape] = []
        for leaf in range(lives if self._leaves and not badge else 0):
            shapes.append(self._leaf(centre, away + _LEAF_SPACING * (leaf - (lives - 1) / 2)))
        if corners:
            reach = radius * (0.92 / math.cos(math.pi / corners)) ** 0.85
            angles = (math.pi / 2 + (2 * i + 1) * math.pi / corners for i in range(corners))
            ring = tuple(towards(centre, angle, reach) for angle in angles)
            shapes.append(Area((ring,), fill, outline, 0.5 * self.pen))
        else:
            shapes.append(Disc(centre, radius, fill, outline, (0.5 if lives else 0.25) * self.pen))
        size = radius * (1.25 if len(name) == 1 else 1)
        shapes.append(Text(centre, name, size, lettering_on(fill), bold=lives > 0))
        if badge:
            at = towards(centre, away, self.radius * (1.6 + 0.25 * len(badge)))
            shapes.append(Text(at, badge, 1.2 * self.radius, outline, halo=True))
        target = Target("spot", describe_spot(self.picture, spot), (centre,), radius)
        return {f"s{spot}": Item(Layer.VERTICES, tuple(shapes), target)}

    def edge(self, edge: int, colour: Colour | None = None, *, dashed: bool = False) -> Items:
        """Half of a move's line: in its player's style, or else plainly in `colour`."""
        points = self.picture.edges[edge]
        if colour is None:
            return {f"e{edge}": self.line(points, edge // 2 % 2)}
        return {f"e{edge}": Item(Layer.EDGES, (Line(points, colour, self.pen, dashed),))}

    def move(self, move: int, colour: Colour) -> Items:
        """Both edges of a move, counted from 0."""
        return self.edge(2 * move, colour) | self.edge(2 * move + 1, colour)

    def line(self, points: Sequence[Point], player: int) -> Item:
        """Any curve, in the style of player 0 or 1."""
        curve, colour = tuple(points), PLAYER_COLOURS[player]
        if player == 0:
            return Item(Layer.EDGES, (Line(curve, colour, self.pen),))
        core = Line(curve, "paper", 0.5 * self.pen)
        return Item(Layer.EDGES, (Line(curve, colour, 1.4 * self.pen), core))

    def ring(self, spot: int, colour: Colour = "gold") -> Items:
        """A halo behind a spot."""
        halo = Disc(self.picture.spots[spot], 1.9 * self.radius, colour, opacity=0.45)
        return {f"ring{spot}": Item(Layer.GLOW, (halo,))}

    def glow(self, edges: Iterable[int], colour: Colour = "gold") -> Items:
        """A highlighter's stripe under these edges. Move k has the edges 2k and 2k + 1."""
        stripes = {
            e: Line(self.picture.edges[e], colour, 3.6 * self.pen, opacity=0.45) for e in edges
        }
        return {f"glow{edge}": Item(Layer.GLOW, (stripe,)) for edge, stripe in stripes.items()}

    def region(self, index: int, fill: Colour | None = "green-wash", label: str = "") -> Items:
        """A wash over `picture.regions[index]`, with a label where there is room for one."""
        region = self.picture.regions[index]
        items = {f"r{index}": self.wash(region, fill)}
        if label:
            text = Text(self.roomy_point(region), label, 1.3 * self.radius, "ink", halo=True)
            items[f"r{index}-label"] = Item(Layer.LABELS, (text,))
        return items

    def wash(self, region: Region, fill: Colour | None) -> Item:
        return Item(Layer.GROUND, (Area((region.outline, *region.holes), fill),))

    def roomy_point(self, region: Region) -> Point:
        """A point of the region that is well clear of the ink."""
        if region.outer:
            return 40, 30
        rim, enough = region.outline, 60
        candidates = [
            towards(geometry.between(a, b, 0.5), bearing(a, b) + math.pi / 2, depth)
            for a, b in list(pairwise(rim))[:: max(1, len(rim) // 10)]
            for depth in (enough, 32, 16, 4)
        ]

        def room(point: Point) -> float:
            ink = self.picture.segments.near(point, point, enough)
            spots = (math.dist(point, spot) - 1.5 * self.radius for spot in self.picture.spots)
            return min(enough, *spots, *(math.dist(point, a) for a, _b in ink))

        def inside(point: Point) -> bool:
            return sum(geometry.encloses(ring, point) for ring in (rim, *region.holes)) == 1

        return next(filter(inside, sorted(candidates, key=room, reverse=True)), rim[0])

    def _open_side(self, spot: int) -> float:
        """The direction from a spot in which its lines leave most room."""
        picture, centre = self.picture, self.picture.spots[spot]
        angles = sorted(
            bearing(centre, geometry.along(edge[::step], 1.5 * self.radius))
            for edge, ends in zip(picture.edges, picture.ends, strict=True)
            for end, step in zip(ends, (1, -1), strict=True)
            if end == spot
        )
        if not angles:
            return -math.pi / 2
        gaps = pairwise([*angles, angles[0] + math.tau])
        # Of two nearly equal gaps the upper wins, so that a leaf does not flicker between them.
        widest = max(gaps, key=lambda gap: gap[1] - gap[0] - 0.4 * math.sin(sum(gap) / 2 + 0.3))
        return sum(widest) / 2

    def _leaf(self, centre: Point, angle: float) -> Area:
        stalk = towards(centre, angle, 0.95 * self.radius)
        outline = (*_LEAF, *((along, -aside) for along, aside in _LEAF[-2::-1]))
        points = (
            towards(
                towards(stalk, angle, along * self.radius), angle + math.pi / 2, aside * self.radius
            )
            for along, aside in outline
        )
        return Area((tuple(points),), "green")


def describe_spot(picture: Snapshot, spot: int) -> str:
    lives = picture.lives[spot]
    text = ngettext("{name} with {lives} life", "{name} with {lives} lives", lives)
    return text.format(name=spot_name(spot), lives=lives)


def describe(picture: Snapshot) -> str:
    """The picture in words, for someone who cannot see it."""
    live = [describe_spot(picture, spot) for spot, lives in enumerate(picture.lives) if lives]
    text = ngettext(
        "A game of Sprouts after {moves} move. Live spots: {spots}.",
        "A game of Sprouts after {moves} moves. Live spots: {spots}.",
        picture.moves_played,
    )
    return text.format(moves=picture.moves_played, spots=listing(live, most=30))


def on_paper(picture: Snapshot, printed: int | None = None) -> Scene:
    """Both players' lines alike. Those after the first `printed` edges are dashed, as an answer."""
    figure, items = SproutsFigure(picture, zoom=0.85), Items()
    for spot, lives in enumerate(picture.lives):
        items |= figure.spot(spot, "paper" if lives else "faint")
    for edge in range(len(picture.edges)):
        items |= figure.edge(edge, "ink", dashed=printed is not None and edge >= printed)
    return figure.scene().changed(items)
