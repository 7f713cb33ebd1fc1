import pytest
from board_checks import random_game

from lessons_lib import InputError
from lessons_lib.sprouts import Game
from lessons_lib.sprouts.written import played, read_move, spot_name, write_move


def test_every_spot_of_the_largest_game_has_its_own_name():
    assert len({spot_name(spot) for spot in range(80)}) == 80


@pytest.mark.parametrize("seed", range(3))
def test_every_move_can_be_written_and_read_back(seed):
    history = random_game(4, seed).history
    for count in range(1, len(history)):
        game = Game.from_history(history[:count])
        for move in game.moves():
            back = read_move(game, write_move(game, move))
            assert back.spots == move.spots
            assert game.position_after(back) == game.position_after(move)


def test_around_puts_just_those_spots_inside():
    assert played(4, ["A-A around B, D"]).regions[1].live_spots == (0, 1, 3, 4)
    assert played(4, [" A - A "]).regions[1].live_spots == (0, 4)


def test_games_made_from_the_same_text_are_separate():
    played(2, ["A-B"]).undo()
    assert played(2, ["A-B"]).lives == [2, 2, 1]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        (["A to B"], "not a move"),
        (["A-D"], "no spot D"),
        (["A-B way 2"], "as move 1"),
        (["A-B around C"], "as move 1"),
        (["A-A", "A-A"], "as move 2"),
        ("A-B", "as a list"),
    ],
)
def test_a_bad_move_is_named(moves, cause):
    with pytest.raises(InputError, match=cause):
        played(3, moves)
