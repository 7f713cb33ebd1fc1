"""A game of Brussels Sprouts, drawn on a board."""

from collections.abc import Iterable, Sequence
from numbers import Integral

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import length
from lessons_lib.core.language import _
from lessons_lib.endings.brussels_sprouts.crosses import Crosses
from lessons_lib.endings.brussels_sprouts.spreading import polished, spreading
from lessons_lib.sprouts.drawing.moves import Move, splitting_moves
from lessons_lib.sprouts.drawing.referee import SNAP
from lessons_lib.sprouts.drawing.relaxation import key_stages
from lessons_lib.sprouts.drawing.routing import route
from lessons_lib.sprouts.drawing.strokes import IllegalMove
from lessons_lib.sprouts.game import DrawnGame, Game

MOST_CROSSES = 4


class Brussels(DrawnGame):
    """A game that begins with `n` crosses, from 1 to 4. Raises InputError for any other `n`.

    A move joins two free arms by a line that crosses nothing, and puts a bar across that line,
    which makes two new free arms. Whoever moves last wins.

    >>> game = Brussels(1)
    >>> while not game.over:
    ...     game.join(*game.pairs()[0])
    >>> game.now.moves_played, game.winner
    (3, 0)
    """

    def __init__(self, n: int) -> None:
        if isinstance(n, bool) or not isinstance(n, Integral) or not 1 <= n <= MOST_CROSSES:
            message = _("The number of crosses must be a whole number from 1 to {most}.")
            raise InputError(message.format(most=MOST_CROSSES))
        self._now: Crosses = Crosses.opening(Game(n).spots)
        self.outlines: list[Crosses] = [self.now]
        """The picture at the start and after each move, before its lines were smoothed."""
        self._stages: list[Crosses] = []

    def __repr__(self) -> str:
        return f"<Brussels Sprouts with {self.now.start} crosses, moves: {self.now.moves_played}>"

    @property
    def now(self) -> Crosses:
        return self._now

    def pairs(self) -> list[tuple[int, int]]:
        """Each pair of free arms that can be joined. The arms are numbered from 0."""
        return [(a, b) for a in range(self.now.arms) for b in self.now.partners(a) if a < b]

    def ways(self, a: int, b: int) -> list[Move]:
        """The ways to join two arms, which differ in the pieces that they go round."""
        picture = self.now
        self._check_not_over()
        if not all(isinstance(arm, Integral) and 0 <= arm < picture.arms for arm in (a, b)):
            message = _("The free arms are numbered from 0 to {last}.")
            raise IllegalMove(message.format(last=picture.arms - 1))
        if b not in picture.partners(a):
            message = _("Choose two different arms that point into the same face.")
            raise IllegalMove(message, "move", (picture.spots[a], picture.spots[b]))
        start, end = picture.corner(a), picture.corner(b)
        face = next(region for region in picture.regions if a in region.live_spots)
        if not any(start in walk and end in walk for walk in face.boundaries):
            return [Move(start, end)]
        ways = list(splitting_moves(picture, face, start, end))
        # The first and the last keep all the other pieces together, so one is the direct way.
        if len(ways) > 1 and length(route(picture, ways[-1])) < length(route(picture, ways[0])):
            ways.reverse()
        return ways

    def join(self, a: int, b: int, way: int = 0) -> None:
        """Draw one of the `ways` to join two arms. Raises IllegalMove if there is none."""
        ways = self.ways(a, b)
        # Between the many points of smooth lines, a route can be too thin to survive rounding.
        for picture in (self.now, self.outlines[-1]):
            drawn = picture.with_curve(a, b, route(picture, ways[way % len(ways)]))
            if drawn.is_plane():
                self._record(drawn)
                return
        raise IllegalMove(_("There is no room to draw that move. Try another."))

    def draw(
        self, points: Iterable[Sequence[float]], *, snap: float = SNAP, zoom: float = 1
    ) -> None:
        """Referee a stroke from tip to tip, as `Game.draw` does, and then spread the picture out.

        Raises IllegalMove, which says where the stroke went wrong, and then changes nothing.
        """
        try:
            drawn = self._refereed(points, snap, zoom)
        except IllegalMove as fault:
            raise IllegalMove(_reworded(fault), fault.kind, fault.points) from None
        assert isinstance(drawn, Crosses)
        self._record(drawn)

    def undo(self) -> None:
        """Go back to the picture before the last move. Raises IllegalMove if there was none."""
        if len(self.outlines) == 1:
            raise IllegalMove(_("There is no move to undo."))
        self.resume(self.outlines[:-1])

    def resume(self, outlines: Sequence[Crosses]) -> None:
        """Go on from the last of these `outlines`."""
        self.outlines, self._stages = list(outlines), []
        self._now = polished(self.outlines[-1])

    def frames(self) -> list[Crosses]:
        """The latest move as an animation, from the new line to the present picture."""
        return [*map(polished, key_stages(self._stages)), self.now]

    def _record(self, drawn: Crosses) -> None:
        stages = spreading(drawn)
        self.resume([*self.outlines, stages[-1]])
        self._stages = stages


def _reworded(fault: IllegalMove) -> str:
    """The referee's reason, in the words of this game."""
    return {
        "start": _("Start your line at the tip of a free arm."),
        "end": _("End your line at the tip of a free arm."),
        "full": _("A line must join the tips of two different free arms."),
        "short": _("Draw on to the tip of another free arm."),
        "spot": _("Your line runs into a cross. Go round it, or stop at a free tip."),
    }.get(fault.kind, str(fault))
