"""The opponent, and the tables that it plays from."""

import random

import pytest

from lessons_lib import InputError
from lessons_lib.sprouts import Position, wins
from lessons_lib.sprouts.solver import build, opponent, proof, tables
from lessons_lib.sprouts.solver.simplify import start
from lessons_lib.sprouts.solver.tables import MisereTable, NormalTable, Reach

RULES = pytest.mark.parametrize("misere", [False, True], ids=["normal", "misere"])


@pytest.fixture
def no_search(monkeypatch):
    monkeypatch.setattr(opponent, "shared_search", lambda *_: pytest.fail("it searched"))


def first_player_wins(spots, misere, levels, rng):
    position, turn = Position.start(spots), 0
    while position.lives:
        if (level := levels[turn]) == "random":
            position = rng.choice(position.children())
        else:
            position = opponent.choose(position, misere=misere, level=level, rng=rng).position
        turn = 1 - turn
    return (turn == 0) == misere


@RULES
def test_the_shipped_entries_are_proved_without_search(misere):
    """The largest entries are left to `python -m lessons_lib.sprouts.solver.proof`."""
    table = MisereTable.load() if misere else NormalTable.load()
    assert proof.check_entries(table, most_lives=12) > 300
    for spots in range(1, tables.reach(misere).winning + 1):
        proof.check_settled(table, start(spots))
    for spots in range(1, 6):
        assert proof.check_losing_side(table, spots) > 0


@pytest.mark.parametrize("damage", ["wrong", "missing"])
def test_the_proof_notices_a_damaged_normal_table(damage):
    table = NormalTable.load()
    if damage == "wrong":
        table.nimbers["0.0"] = 1
    else:
        del table.nimbers["22"]
    with pytest.raises(proof.ProofError):
        proof.check_entries(table, most_lives=8)


@pytest.mark.parametrize("damage", ["lost", "form"])
def test_the_proof_notices_a_damaged_misere_table(damage):
    table = MisereTable.load()
    if damage == "lost":
        table.lost.add(start(5))
    else:
        table.reducer.forms["0.2"] = ()
    with pytest.raises(proof.ProofError):
        proof.check_entries(table, most_lives=15)


def test_the_command_builds_tables_that_pass_the_proof(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(tables, "reach", lambda _misere: Reach(winning=5, losing=3))
    build.main(["--folder", str(tmp_path)])
    proof.main(["--folder", str(tmp_path)])
    assert capsys.readouterr().out.count("proved") == 2
    assert NormalTable.load(tmp_path).nimbers["0.0"] == 0


@RULES
def test_it_wins_every_size_from_the_winning_side_without_searching(misere, no_search):
    rng = random.Random(1)
    for spots in 3 * [*range(1, tables.reach(misere).winning + 1)]:
        first = wins(Position.start(spots), misere)
        levels = ("perfect", "random") if first else ("random", "perfect")
        assert first_player_wins(spots, misere, levels, rng) == first


@RULES
def test_whichever_listed_move_it_picks_it_beats_every_defence(misere):
    table = tables.shipped(misere)
    to_do = [p for p in map(Position.start, range(1, 5)) if not wins(p, misere, tables=False)]
    to_do += [c for c in Position.start(5).children() if table.is_lost(c._lands)]
    seen = set(to_do)
    while to_do:
        for faced in to_do.pop().children():
            replies = {c for c in faced.children() if table.is_lost(c._lands)}
            assert replies or (misere and not faced.lives), faced
            to_do += replies - seen
            seen |= replies
    assert len(seen) > 100


@RULES
def test_from_the_losing_side_it_punishes_the_first_mistake(misere, no_search):
    rng, punished = random.Random(2), 0
    for spots in 3 * [*range(2, tables.reach(misere).losing + 1)]:
        position = Position.start(spots)
        if not wins(position, misere):
            position = opponent.choose(position, misere=misere, rng=rng).position
        for _right_move in range(rng.randrange(spots)):
            if position.lives > 6:
                position = opponent.choose(position, misere=misere, rng=rng).position
                position = opponent.choose(position, misere=misere, rng=rng).position
        for faced in position.children():
            if faced.lives and opponent.outcome(faced, misere=misere):
                reply = opponent.choose(faced, misere=misere, rng=rng)
                assert reply.sure
                assert not wins(reply.position, misere)
                punished += 1
    assert punished > 20


@RULES
def test_outside_the_tables_it_searches_for_the_winning_move(misere):
    searched = 0
    for seed in range(25):
        rng, position = random.Random(seed), Position.start(5)
        for _move in range(3):
            position = rng.choice(position.children())
        won = wins(position, misere, tables=False)
        searched += not any(tables.shipped(misere).is_lost(c._lands) for c in position.children())
        assert opponent.outcome(position, misere=misere, seconds=600) == won
        choice = opponent.choose(position, misere=misere, rng=rng, seconds=600)
        assert choice.sure
        assert choice.position in position.children()
        assert wins(choice.position, misere, tables=False) != won
    assert searched


@RULES
def test_out_of_time_it_says_that_it_is_guessing(misere):
    position = Position.start(19)
    choice = opponent.choose(position, misere=misere, rng=random.Random(0), seconds=0.01)
    assert not choice.sure
    assert choice.position in position.children()
    assert opponent.outcome(position, misere=misere, seconds=0.01) is None


@RULES
def test_a_beginner_can_beat_the_easy_level_and_the_levels_climb(misere):
    rng, starts = random.Random(3), not wins("0*3", misere)

    def games_won_against(level):
        """By random moves, against a computer that has the winning side."""
        levels = ("random", level) if starts else (level, "random")
        return sum(first_player_wins(3, misere, levels, rng) == starts for _game in range(100))

    easy, medium, perfect = map(games_won_against, opponent.LEVELS)
    assert easy >= 30
    assert easy > medium > perfect == 0


def test_bad_requests_are_refused():
    with pytest.raises(InputError, match="level"):
        opponent.choose(Position.start(2), misere=False, level="hard")
    with pytest.raises(InputError, match="over"):
        opponent.choose(Position.parse("!"), misere=False)
