"""Checks for the lesson on who wins Sprouts."""

from string import ascii_uppercase
from typing import Any

import lessons_lib as ll
from lessons_lib import sprouts

Ruling = str | tuple[str, dict[str, str]]


def leaves_a_loss(game: sprouts.Game, start: object, tempting: str | None = None) -> Ruling:
    """A winning move is one after which the other player cannot force a win."""
    if not sprouts.wins(game.position, game.misere):
        return "right"
    if tempting and game.position == sprouts.Position.parse(tempting):
        return "tempting"
    a, b = sorted(ascii_uppercase[spot] for spot in game.best_move().spots)
    return "loses", {"a": a, "b": b}


def first_player_won(game: sprouts.Game, start: object) -> Ruling:
    if not game.over:
        return "unfinished"
    return "right" if game.winner == 0 else "lost"


# The claim to break


def has_odd_lives_and_a_move(game: sprouts.Game) -> bool:
    return sum(game.lives) % 2 == 1 and not game.over


def mover_wins(game: sprouts.Game) -> bool:
    return sprouts.wins(game.position)


# The proof


def copy_facts(game: sprouts.Game) -> dict[str, Any] | None:
    if len(game.history) < 2:
        return None
    steps = list(ll.proofs.copy_moves(game))
    scenes = {"start": steps[0], "move": steps[1], "reply": steps[2], "last": steps[-1]}
    numbers = {"moves": len(game.history) - 1, "lives": sum(game.history[0].lives)}
    return {name: step.scene for name, step in scenes.items()} | numbers


def second_player_wins(game: sprouts.Game) -> bool:
    return not sprouts.wins(game.position)


def starts_with_even_lives(game: sprouts.Game) -> bool:
    return sum(game.history[0].lives) % 2 == 0


def with_another_spot(game: sprouts.Game) -> sprouts.Game:
    return sprouts.Game(len(game.history[0].spots) + 1)
