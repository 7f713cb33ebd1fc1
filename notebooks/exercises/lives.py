"""Checks for the lesson on Sprouts and lives."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import lessons_lib as ll
from lessons_lib.sprouts import Game
from lessons_lib.sprouts.written import played, spot_name

Ruling = str | tuple[str, dict[str, Any]]


def lasts(game: Game, start: Game, moves: int) -> Ruling:
    """The game is over, after exactly so many moves."""
    made = len(game.history) - 1
    facts = {"played": made, "lives": sum(game.lives)}
    if not game.over:
        return "unfinished", facts
    return "right" if made == moves else "short" if made < moves else "long", facts


def keeps_apart(game: Game, start: Game) -> Ruling:
    """No region touches both B and C, the second and third spots."""
    if any({1, 2} <= set(region.spots) for region in game.regions):
        return "together" if len(game.regions) > 1 else "one-region"
    return "right"


# The conjecture


def counts(game: Game) -> dict[str, int] | None:
    """Only of a game that is over."""
    moves = len(game.history) - 1
    return {"spots": len(game.spots) - moves, "moves": moves} if game.over else None


LONGEST = (
    "A-A, A-B",
    "A-A, A-C, D-B, B-B, E-F",
    "A-A, A-D, E-C, C-C, F-G, H-B, B-B, I-J",
    "A-D, E-D way 2, F-D way 2, A-A, G-H, I-C, C-C, J-K, L-B, B-B, M-N",
    "B-C, A-F, G-B way 2, H-B way 2, A-A, I-J way 2, C-C, K-L, M-D, D-D, N-O, P-E, E-E, Q-R",
    "A-F, C-D, G-H, D-I, D-J way 2, A-A, K-L, F-F, N-M way 2, C-C, O-P, Q-E, E-E, R-S, T-B, "
    "B-B, U-V",
)


def long_games(size: int) -> Iterator[Any]:
    """Six sizes are enough to tell apart any two formulas that are short enough to be typed."""
    if 1 <= size <= len(LONGEST):
        moves = LONGEST[size - 1].split(", ")
        yield {"spots": size, "moves": len(moves)}, partial(played, size, moves)


# The proof


def lives_facts(game: Game) -> dict[str, Any] | None:
    if not (moves := len(game.history) - 1):
        return None
    steps, spots = list(ll.proofs.count_lives(game)), len(game.spots) - moves
    return {
        "start": steps[0].scene,
        "move": steps[1].scene,
        "now": steps[-1].scene,
        "newest": [spot_name(len(game.spots) - 1)],
        "n": spots,
        "m": moves,
        "lives": sum(game.history[0].lives),
        "after": sum(game.history[1].lives),
        "left": sum(game.lives),
    }


def ends_with_no_life(game: Game) -> bool:
    return sum(game.lives) == 0


def ends_with_one_life(game: Game) -> bool:
    return sum(game.lives) == 1


def starts_with_nine(game: Game) -> bool:
    return sum(game.history[0].lives) == 9


def with_another_spot(game: Game) -> Game:
    return Game(len(game.history[0].spots) + 1)
