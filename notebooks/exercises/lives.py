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


def longest_game(spots: int) -> list[str]:
    """A loop and a line round its outside at each spot, and then lines that join those pieces."""
    moves, live = list[str](), list[str]()
    for spot in range(spots):
        old, new = spot_name(spot), spot_name(spots + len(moves))
        moves += [f"{old}-{old}", f"{old}-{new}"]
        live.append(spot_name(spots + len(moves) - 1))
    newest = live[0]
    for other in live[1:]:
        moves.append(f"{newest}-{other}")
        newest = spot_name(spots + len(moves) - 1)
    return moves


def long_games(size: int) -> Iterator[Any]:
    """Six sizes are enough to tell apart any two formulas that are short enough to be typed."""
    if 1 <= size <= 6:
        moves = longest_game(size)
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
