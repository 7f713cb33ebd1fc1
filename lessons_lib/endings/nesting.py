"""A short game of Sprouts that ends in one piece: loops inside loops."""

from math import cos, exp, pi, sin
from numbers import Integral
from typing import NamedTuple

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point, between
from lessons_lib.core.language import _
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH
from lessons_lib.sprouts.game import Game

MOST_LOOPS = 7
_MARGIN = 24
_SEGMENTS = 40  # in half a loop


class _Loop(NamedTuple):
    """An ellipse across the middle of the board."""

    first: float  # The x of the spot from which it is drawn.
    opposite: float  # The x of the spot that it makes.
    height: float

    def half(self, side: int) -> list[Point]:
        """From the first spot to the opposite one, over the top (-1) or underneath (1)."""
        angles = (pi * i / _SEGMENTS for i in range(_SEGMENTS + 1))
        ends = (self.first, HEIGHT / 2), (self.opposite, HEIGHT / 2)
        return [
            (between(*ends, (1 - cos(angle)) / 2)[0], HEIGHT / 2 + side * self.height * sin(angle))
            for angle in angles
        ]


def nested_loops(n: int) -> Game:
    """A finished game with `n` spots, from 3 to 7, that is connected after only 2n + 1 moves.

    Each spot draws a loop round the later spots, each loop is joined to the next, and then two
    moves are left. Every line passes the referee. Raises InputError for any other `n`.

    >>> nested_loops(7)
    <Game of 7 spots, moves played: 15>
    """
    if isinstance(n, bool) or not isinstance(n, Integral) or not 3 <= n <= MOST_LOOPS:
        message = _("The number of loops must be a whole number from 3 to {most}.")
        raise InputError(message.format(most=MOST_LOOPS))
    loops = _loops(n)
    game = Game.from_spots((loop.first, HEIGHT / 2) for loop in loops)
    for loop in loops:
        game.draw(loop.half(-1) + loop.half(1)[::-1], snap=4)
    for outer in range(n - 1):
        game.draw([game.spots[n + outer], game.spots[outer + 1]], snap=4)
    # The outermost and the innermost loop have a life left, which goes to the nearest link.
    closing = (
        (0, 2 * n, loops[0].half(-1), loops[1].half(-1)[::-1]),
        (2 * n - 1, 3 * n - 2, loops[-1].half(1)[::-1], loops[-2].half(1)),
    )
    for spot, link, own, beside in closing:
        # The line peels away from its own loop, and then keeps midway between the two.
        shares = (0.5 * (1 - exp(-i / 4)) for i in range(_SEGMENTS + 1))
        way = list(map(between, own, beside, shares))
        game.draw([game.spots[spot], *way[2:-1], game.spots[link]], snap=4)
    return game


def _loops(n: int) -> list[_Loop]:
    """Each loop starts on the side where the last made its spot, and leaves a wide gap there."""
    # The first and the last ring must also hold one of the closing moves.
    rings = [1.8 if ring in (0, n - 2) else 1 for ring in range(n - 1)]
    across = (WIDTH - 2 * _MARGIN) / (3.6 * (n - 1) + sum(rings) + 3)
    down = (HEIGHT / 2 - _MARGIN) / (sum(rings) + 1.2)
    loops = [_Loop(_MARGIN, WIDTH - _MARGIN, HEIGHT / 2 - _MARGIN)]
    for ring in rings:
        first, opposite, height = loops[-1]
        step = across if first < opposite else -across
        loops.append(_Loop(opposite - 3.6 * step, first + ring * step, height - ring * down))
    return loops
