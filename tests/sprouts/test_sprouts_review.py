from functools import cache

import pytest
from board_checks import random_game

from lessons_lib.sprouts.review import Review, review


@cache
def mover_wins(position, misere):
    children = position.children()
    return any(not mover_wins(child, misere) for child in children) if children else misere


@pytest.mark.parametrize("misere", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_the_review_agrees_with_brute_force(seed, misere):
    game = random_game(3, seed, misere)
    found = review(game, seconds=600)
    wins = [mover_wins(picture.position, misere) for picture in game.history]
    mistakes = [move for move in range(1, len(wins)) if wins[move - 1] and wins[move]]
    assert [move for move in range(len(wins)) if found.is_mistake(move)] == mistakes
    assert found.turning_point == max(mistakes, default=None)
    assert found.leaders[-1] == game.winner


def test_nobody_is_blamed_for_a_position_that_was_not_solved():
    unsure = Review((None, 1, None, 0, 0))
    assert (unsure.turning_point, unsure.complete) == (None, False)
