"""A game of Brussels Sprouts as a scene. Each free arm is green, and ends in a knob."""

from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.palette import Colour
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Line, Scene, Shape, Target, Text
from lessons_lib.endings.brussels_sprouts.crosses import Crosses
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH
from lessons_lib.sprouts.ui.figure import Items, SproutsFigure


class BrusselsFigure(SproutsFigure):
    """Paints one picture of crosses. With `one_ink`, both players' lines look the same."""

    picture: Crosses

    def __init__(self, picture: Crosses, *, one_ink: bool = False) -> None:
        super().__init__(picture, lives=False)
        self._one_ink = one_ink
        self.radius = 22 - 1.5 * picture.start
        self.pen = self.radius / 3.4

    def scene(self) -> Scene:
        picture = self.picture
        items: Items = {}
        for edge in range(picture.arms, len(picture.edges)):
            items |= self.edge(edge, "soft" if self._one_ink else None)
        for arm in range(picture.arms):
            items |= self.arm(arm)
        for cross in range(picture.arms, len(picture.spots)):
            items |= self.cross(cross)
        text = ngettext(
            "A game of Brussels Sprouts after {moves} move, with {arms} free arms in {faces}.",
            "A game of Brussels Sprouts after {moves} moves, with {arms} free arms in {faces}.",
            picture.moves_played,
        )
        count = len(picture.regions)
        faces = ngettext("{count} face", "{count} faces", count).format(count=count)
        description = text.format(moves=picture.moves_played, arms=picture.arms, faces=faces)
        return Scene(WIDTH, HEIGHT, description, items)

    def arm(self, arm: int, colour: Colour = "green", label: str = "") -> Items:
        picture, tip = self.picture, self.picture.spots[arm]
        size = self.radius * (0.9 if label else 0.5)
        shapes: list[Shape] = [Line(picture.edges[arm], colour, self.pen), Disc(tip, size, colour)]
        if label:
            shapes.append(Text(tip, label, 1.25 * size, "paper"))
        face = next(i for i, face in enumerate(picture.regions, 1) if arm in face.live_spots)
        name = _("Arm {arm}, in face {face}").format(arm=arm + 1, face=face)
        return {f"a{arm}": Item(Layer.MARKS, tuple(shapes), Target("arm", name, (tip,), size))}

    def cross(self, cross: int, *, bold: bool = False) -> Items:
        """The middle of a cross."""
        dot = Disc(self.picture.spots[cross], self.radius * (0.62 if bold else 0.3), "ink")
        return {f"c{cross}": Item(Layer.VERTICES, (dot,))}
