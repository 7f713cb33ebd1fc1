"""`Game`: its state, its moves, and the drawings that it makes of them."""

import random
from dataclasses import replace
from math import dist

import pytest
import shapely_referee

from lessons_lib import InputError
from lessons_lib.sprouts import Game, IllegalMove, Position, wins
from lessons_lib.sprouts.drawing.moves import regions_after
from lessons_lib.sprouts.drawing.snapshot import layout_of


def play_and_check(game, move):
    expected, position = regions_after(game.now, move), game.position_after(move)
    game.play(move)
    picture = replace(game.now)  # A copy, so that its regions are read afresh.
    assert (picture.layout, picture.position) == (layout_of(expected), position)
    assert shapely_referee.faults(picture) == []
    assert shapely_referee.faces(picture) == shapely_referee.spots_by_region(expected)


@pytest.mark.parametrize(
    ("n", "seed"), [(1, 0), (2, 0), (3, 0), (3, 1), (4, 0), (6, 7), (8, 2), (11, 2)]
)
def test_a_random_game_is_drawn_rightly_and_stays_roomy(n, seed):
    """A sample of `benchmarks/sprouts_board.py`."""
    rng, game = random.Random(seed), Game(n)
    while not game.over:
        moves = game.moves()
        if n < 6:
            assert set(map(game.position_after, moves)) == set(game.position.children())
        assert game.winner is None
        play_and_check(game, rng.choice(moves))
        assert shapely_referee.clearance(game.now) >= (30 if n <= 6 else 25 if n <= 8 else 17)
    played = len(game.spots) - n
    assert 2 * n <= played <= 3 * n - 1
    assert (len(game.edges), sum(game.lives)) == (2 * played, 3 * n - played)
    assert (game.winner, game.moves(), str(game.position)) == ((played - 1) % 2, [], "!")


def test_a_lone_spot_in_a_narrow_region_comes_to_rest_in_the_middle():
    rng, game = random.Random(19), Game(6)
    for _move in range(4):
        game.play(rng.choice(game.moves()))
    assert shapely_referee.clearance(game.now) > 40


def test_every_move_of_a_position_with_several_pieces_can_be_drawn():
    game = Game(4)
    game.play(game.ways(0, 0, around=[1])[0].move)
    assert len(game.moves()) > 15
    for move in game.moves():
        play_and_check(game, move)
        game.undo()


@pytest.mark.parametrize("around", [(), (1,), (2, 4), (1, 2, 3, 4)])
def test_a_loop_goes_round_exactly_the_chosen_spots(around):
    game = Game(5)
    (way,) = game.ways(0, 0, around)
    assert way.encloses == around
    game.draw(way.curve)
    assert game.regions[1].spots == (0, *around, 5)


@pytest.mark.parametrize(("n", "seed"), [(3, 2), (5, 1)])
def test_no_frame_of_the_animation_has_a_crossing(n, seed):
    rng, game = random.Random(seed), Game(n)
    while not game.over:
        game.play(rng.choice(game.moves()))
        frames = game.frames()
        assert len(frames) > 5
        assert frames[-1].spots == game.now.spots
        for frame in frames:
            assert shapely_referee.faults(frame) == []
            assert frame.layout == game.now.layout


def test_a_drawn_stroke_stays_put_until_it_is_relaxed():
    game = Game.from_spots([(400, 300), (440, 300)])
    game.draw([(400, 300), (440, 300)])
    assert game.spots[:2] == [(400, 300), (440, 300)]
    position = game.position
    game.relax()
    assert game.position == position
    assert dist(*game.spots[:2]) > 80


@pytest.mark.parametrize(("n", "misere"), [(2, False), (3, False), (1, True), (3, True)])
def test_best_moves_give_the_game_to_the_player_who_should_win(n, misere):
    game = Game(n, misere)
    while not game.over:
        game.play(game.best_move())
    assert game.winner == (0 if wins(Position.start(n), misere) else 1)
    for attempt in (game.best_move, lambda: game.draw([(1, 1), (5, 5)])):
        with pytest.raises(IllegalMove, match="over"):
            attempt()


def test_undo_restores_the_picture_and_a_stale_move_is_refused():
    game = Game(2)
    before, loop = game.now, game.ways(0, 0, ())[0].move
    game.play(loop)
    for bad in (loop, "A-B", None):
        with pytest.raises(IllegalMove, match="not a move"):
            game.play(bad)
    game.undo()
    assert game.now == before
    with pytest.raises(IllegalMove, match="no move to undo"):
        game.undo()


def test_the_lists_handed_out_are_copies():
    game = Game(2)
    game.draw(game.spots)
    game.spots.clear()
    game.edges[0].clear()
    assert (len(game.spots), bool(game.edges[0])) == (3, True)


def test_a_saved_game_comes_back_and_a_damaged_one_is_refused(tmp_path):
    game, path = Game(3, misere=True), tmp_path / "game.json"
    game.play(game.best_move())
    game.save(path)
    loaded = Game.load(path)
    assert (loaded.history, loaded.misere) == (game.history, True)
    path.write_bytes(path.read_bytes()[:-20])
    with pytest.raises(InputError):
        Game.load(path)


@pytest.mark.parametrize("n", [0, -1, 21, 2.5, "3", None, True])
def test_a_bad_number_of_spots_is_refused(n):
    with pytest.raises(InputError, match="whole number"):
        Game(n)
