"""The rules of Brussels Sprouts, its drawings, and its saved games."""

import copy
import json
import random
from functools import cache
from math import dist

import networkx as nx
import pytest
import shapely
from ending_games import graph_of, random_brussels

import lessons_lib as ll
from lessons_lib.endings.brussels_sprouts import saving
from lessons_lib.endings.brussels_sprouts.game import Brussels
from lessons_lib.sprouts import IllegalMove
from lessons_lib.sprouts.drawing.routing import route

game_of = cache(random_brussels)


def tips_by_face(picture):
    """The free arms in each face, by shapely's reading of the lines alone."""
    assert shapely.MultiLineString(picture.edges).is_simple
    lines = [shapely.box(0, 0, 900, 600).exterior]
    lines += map(shapely.LineString, picture.edges[picture.arms :])
    tips = shapely.points(picture.spots[: picture.arms])
    faces = shapely.polygonize(lines).geoms
    return sorted(tuple(shapely.contains(face, tips).nonzero()[0].tolist()) for face in faces)


@pytest.mark.parametrize(("n", "seed"), [(1, 0), (1, 1), (2, 0), (2, 1), (2, 2), (3, 0), (4, 0)])
def test_every_game_lasts_five_n_less_two_moves(n, seed):
    game = game_of(n, seed)
    for picture in [*game.outlines, game.now]:
        assert tips_by_face(picture) == sorted(face.live_spots for face in picture.regions)
        assert all(tips_by_face(picture))
        assert min(dist(*arm) for arm in picture.edges[: picture.arms]) > 10
    assert tips_by_face(game.now) == [(arm,) for arm in range(4 * n)]
    assert nx.is_connected(graph_of(game.now.ends))
    assert game.now.moves_played == 5 * n - 2
    assert game.winner == (0 if n % 2 else 1)
    assert all(frame.is_plane() for frame in game.frames())


def test_a_whole_game_can_be_drawn_with_a_shaky_hand():
    game, chance = Brussels(2), random.Random(3)
    while not game.over:
        a, b = chance.choice(game.pairs())
        path = route(game.now, game.ways(a, b)[0])
        game.draw([(x + chance.uniform(-2, 2), y + chance.uniform(-2, 2)) for x, y in path])
        assert game.now.joined == (a, b)
    assert game.now.moves_played == 8


def test_a_bar_beside_the_frame_stays_on_the_board():
    game = Brussels(1)
    game.draw([(450, 253), (450, 100), (895, 100), (895, 500), (450, 500), (450, 347)])
    assert game.now.moves_played == 1
    assert all(frame.is_plane() for frame in game.frames())


def test_a_line_can_go_round_another_cross_or_not():
    faces = set()
    for way in range(len(Brussels(2).ways(0, 1))):
        game = Brussels(2)
        game.join(0, 1, way)
        faces.add(tuple(sorted(map(len, tips_by_face(game.now)))))
    assert faces == {(1, 7), (3, 5)}


@pytest.mark.parametrize(
    ("stroke", "words"),
    [
        ([(100, 100), (450, 253)], "Start your line at the tip"),
        ([(450, 253), (100, 100)], "End your line at the tip"),
        ([(450, 300), (600, 200), (497, 300)], "two different free arms"),
        ([(450, 253), (400, 150), (500, 150), (450, 253)], "two different free arms"),
        ([(450, 253), (475, 270), (475, 330), (450, 347)], "crosses another line"),
        ([(450, 253), (450, -20), (497, 300)], "on the board"),
        ("line", "pairs"),
    ],
)
def test_a_bad_stroke_is_refused_and_costs_nothing(stroke, words):
    game = Brussels(1)
    with pytest.raises(IllegalMove, match=words):
        game.draw(stroke)
    assert game.now == Brussels(1).now


def test_arms_in_different_faces_cannot_be_joined():
    game = Brussels(1)
    game.join(0, 2)
    for a, b in [(1, 3), (1, 1), (0, 4), (-1, 0), ("0", 1)]:
        with pytest.raises(IllegalMove, match="arms"):
            game.join(a, b)
    game.undo()
    assert game.now == Brussels(1).now
    with pytest.raises(IllegalMove, match="no move to undo"):
        game.undo()
    with pytest.raises(IllegalMove, match="over"):
        game_of(1, 0).join(0, 1)


@pytest.mark.parametrize("n", [0, 5, 2.0, True, None])
def test_other_numbers_of_crosses_are_refused(n):
    with pytest.raises(ll.InputError, match="from 1 to 4"):
        ll.endings.brussels(n)


def test_a_saved_game_comes_back_with_its_history():
    game = game_of(2, 0)
    again = saving.from_data(json.loads(json.dumps(saving.to_data(game))))
    assert (again.now, again.outlines) == (game.now, game.outlines)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data.update(version=0),
        lambda data: data.update(crosses=3),
        lambda data: data.pop("moves"),
        lambda data: data["moves"].pop(0),
        lambda data: data["moves"].append(data["moves"][-1]),
        lambda data: data["moves"][2].update(arms=[0, 0]),
        lambda data: data["moves"][2]["lines"].reverse(),
        lambda data: data["moves"][2]["spots"].__setitem__(0, 10**9),
        lambda data: data["moves"][2].update(spots="spots"),
    ],
)
def test_a_damaged_game_is_refused(damage):
    data = copy.deepcopy(saving.to_data(game_of(2, 0)))
    damage(data)
    with pytest.raises(ll.InputError, match="damaged"):
        saving.from_data(data)


def test_a_newer_game_is_not_called_damaged():
    with pytest.raises(ll.InputError, match="newer version"):
        saving.from_data(saving.to_data(Brussels(1)) | {"version": 2})


def test_a_stroke_needs_a_zoom_above_zero():
    with pytest.raises(ll.InputError, match="zoom"):
        Brussels(1).draw([(450, 253), (497, 300)], zoom=0)


def test_the_board_picks_redraws_undoes_and_keeps_the_last_game():
    board = ll.endings.brussels(2)
    board.act("tap", target="a0")
    board.act("cancel")
    for arm in ("a0", "a1"):
        board.act("tap", target=arm)
    assert sorted(map(len, tips_by_face(board.game.now))) == [1, 7]
    (alone,) = next(face for face in tips_by_face(board.game.now) if len(face) == 1)
    assert f"a{alone}" not in board.view["targets"]
    board.act("tap", at=board.game.now.spots[alone], reach=20)
    assert "alone" in board.view["message"]
    board.act("way")
    assert sorted(map(len, tips_by_face(board.game.now))) == [3, 5]

    before = board.game.now
    board.act("crosses", value="3")
    assert board.view["facts"] == ["Moves: 0", "Free arms: 12"]
    board.act("undo")
    assert board.game.now == before
    other = ll.endings.brussels(1)
    other.load(board.dump())
    assert other.game.now == before
    board.act("undo")
    assert board.game.now.moves_played == 0
