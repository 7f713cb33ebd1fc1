import copy
import json
from random import Random

import pytest
from board_checks import random_game

from lessons_lib import InputError
from lessons_lib.sprouts import Game, saving
from lessons_lib.sprouts.game import game_from_data
from lessons_lib.sprouts.written import played


@pytest.fixture
def data():
    return saving.to_data(played(3, ["A-B", "A-B around C", "C-C"]))


@pytest.mark.parametrize(("spots", "misere"), [(1, False), (3, True), (5, False)])
def test_a_game_comes_back_exactly(tmp_path, spots, misere):
    game = random_game(spots, 1, misere)
    saving.save(game, tmp_path / "game.json")
    back = Game.load(tmp_path / "game.json")
    assert (back.history, back.misere, back.winner) == (game.history, misere, game.winner)


def test_freehand_ink_comes_back_exactly():
    game = Game.from_spots([(100.3, 100.7), (500.1, 400.9)])
    game.draw([game.spots[0], (333.333, 111.111), game.spots[1]])
    assert game_from_data(saving.to_data(game)).history == game.history


def test_a_file_of_version_1_stays_readable():
    text = """{"format": "sprouts-game", "version": 1, "misere": true, "joins": [[0, 1]],
        "pictures": [{"spots": [25600, 25600, 102400, 0], "edges": []},
        {"spots": [25600, 25600, 102400, 0, -51200, 0], "edges": [[51200, 25600], [102400, 25600]]}
    ]}"""
    game = game_from_data(saving.parse(text))
    assert (game.spots, game.misere) == ([(100, 100), (500, 100), (300, 100)], True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_is_read(tmp_path, data, encoding):
    (tmp_path / "game").write_text(json.dumps(data, indent=2), encoding, newline="\r\n")
    assert saving.to_data(Game.load(tmp_path / "game")) == data


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "cut short"),
        (b'{"format": "sprouts-game", "vers', "cut short"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a saved game"),
        (b"[" * 100_000, "not a saved game"),
        (b'{"version": 1}', "not a saved game"),
        (b'{"format": "sprouts-game", "version": 2}', "newer version"),
        (b'{"format": "sprouts-game", "version": 1}', '"misere" is missing'),
        (b" " * (saving.MOST_BYTES + 1), "too large"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, contents, cause):
    (tmp_path / "game").write_bytes(contents)
    with pytest.raises(InputError, match=cause):
        Game.load(tmp_path / "game")


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(InputError, match=r"nowhere\.json"):
        Game.load(tmp_path / "nowhere.json")
    with pytest.raises(InputError, match="could not be saved"):
        saving.save(Game(1), tmp_path)


def test_a_crossing_is_refused(data):
    data["pictures"][3]["edges"][4] = saving.packed([(5, 5), (895, 595), (5, 595)])
    with pytest.raises(InputError, match="after move 3"):
        game_from_data(data)


def test_a_spot_cannot_jump_out_of_a_region_between_moves():
    data = saving.to_data(played(4, ["A-B", "A-B around C", "C-C"]))
    outside = saving.to_data(played(4, ["A-B", "A-B", "C-C"]))
    assert outside["joins"] == data["joins"]
    data["pictures"][3] = outside["pictures"][3]
    with pytest.raises(InputError, match="after move 3"):
        game_from_data(data)


def test_a_fourth_line_at_a_spot_is_refused():
    game = Game.from_spots([(450, 300)])
    once = game.now.with_curve(0, 0, [(450, 300), (600, 200), (600, 400), (450, 300)])
    twice = once.with_curve(0, 0, [(450, 300), (300, 200), (300, 400), (450, 300)])
    assert twice.is_plane()
    with pytest.raises(InputError, match="after move 2"):
        game_from_data(saving.to_data(Game.from_history([game.now, once, twice])))


def test_any_damage_is_refused_or_leaves_a_true_game(data):
    rng, refused = Random(0), 0
    for _trial in range(300):
        damaged = holder = copy.deepcopy(data)
        while True:
            key = rng.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not holder[key] or not isinstance(holder[key], dict | list) or rng.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = rng.choice([None, "x", [], {}, -1, 0, 2, 1.5, 10**400, True, [[1]], [1, 2]])
        try:
            game = game_from_data(damaged)
        except InputError:
            refused += 1
        else:
            for before, after in zip(game.history, game.history[1:], strict=False):
                assert after.position in before.position.children()
    assert refused > 250
