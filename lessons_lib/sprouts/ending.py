"""What is left when a game of Sprouts is over: survivors, their guards, and Pharisees."""

from collections.abc import Mapping
from dataclasses import dataclass

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.game import Game


@dataclass(frozen=True)
class Ending:
    """Every spot of a finished game, by its number from 0, in exactly one of three roles."""

    survivors: tuple[int, ...]
    """The spots that still have a life."""
    guards: Mapping[int, tuple[int, int]]
    """For each survivor, its two neighbours; or its only neighbour, and then the spot beyond."""
    pharisees: tuple[int, ...]
    """The dead spots that guard nobody."""


def ending(finished: Game | Snapshot) -> Ending:
    """The survivors, guards and Pharisees of a game. Raises InputError unless it is over.

    >>> game = Game(1)
    >>> while not game.over:
    ...     game.play(game.moves()[0])
    >>> ending(game)
    Ending(survivors=(2,), guards={2: (0, 1)}, pharisees=())
    """
    picture = finished_picture(finished)
    around = neighbours(picture)
    guards = {}
    for survivor in (spot for spot, lives in enumerate(picture.lives) if lives):
        first, second = around[survivor]
        if first == second:
            (second,) = (spot for spot in around[first] if spot != survivor)
        guards[survivor] = first, second
    busy = {*guards, *(guard for pair in guards.values() for guard in pair)}
    pharisees = (spot for spot in range(len(picture.spots)) if spot not in busy)
    return Ending(tuple(guards), guards, tuple(pharisees))


def finished_picture(finished: Game | Snapshot) -> Snapshot:
    """The last picture of a game. Raises InputError unless it is over."""
    picture = finished.now if isinstance(finished, Game) else finished
    if not isinstance(picture, Snapshot):
        raise InputError(_("This needs a game of Sprouts."))
    if not picture.over:
        raise InputError(_("This game is not over yet. Play on until no move is left."))
    return picture


def neighbours(picture: Snapshot) -> list[list[int]]:
    """For each spot, the spot at the far end of each of its edges, lowest first."""
    around: list[list[int]] = [[] for _spot in picture.spots]
    for a, b in picture.ends:
        around[a].append(b)
        around[b].append(a)
    return [sorted(spots) for spots in around]
