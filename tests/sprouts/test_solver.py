"""`wins` and `nimber` against other solvers, and their manners in a long search."""

import random
from pathlib import Path

import plain_sprouts
import pytest

from lessons_lib import InputError
from lessons_lib.sprouts import Position, nimber, wins
from lessons_lib.sprouts.position import from_regions
from lessons_lib.sprouts.solver import answers
from lessons_lib.sprouts.solver.misere import MisereSearch
from lessons_lib.sprouts.solver.normal import NormalSearch
from lessons_lib.sprouts.solver.simplify import start
from lessons_lib.sprouts.solver.watch import Stopwatch

LINES = (Path(__file__).parents[1] / "data" / "sprouts-values.tsv").read_text("utf-8").splitlines()
VALUES = [line.split("\t") for line in LINES[2:]]
# Applegate, Jacobson and Sleator (1991); Lemoine and Viennot (2007); OEIS A164950 for misère.
FIRST_WINS = {False: {3, 4, 5, 9, 10, 11}, True: {1, 5, 6, 10, 11, 12}}


@pytest.fixture
def fresh_search():
    answers.shared_search.cache_clear()


def test_the_values_from_another_solver():
    """`benchmarks/sprouts_solver.py --values` checks the larger ones too."""
    sample = [row for row in VALUES if int(row[1]) <= 14]
    assert len(sample) > 150
    for text, lives, value, *misere in sample:
        position = Position.parse(text)
        assert position.lives <= int(lives)
        assert nimber(position) == int(value), text
        for tables in (True, False):
            assert wins(position, tables=tables) == (value != "0"), text
            if misere in (["W"], ["L"]):
                assert wins(position, True, tables) == (misere == ["W"]), text


@pytest.mark.parametrize(
    ("misere", "tables", "most"),
    [(False, True, 12), (True, True, 9), (False, False, 7), (True, False, 6)],
)
def test_the_published_winners(misere, tables, most):
    found = {n for n in range(1, most + 1) if wins(Position.start(n), misere, tables)}
    assert found == {n for n in FIRST_WINS[misere] if n <= most}


def test_a_plain_brute_force_agrees():
    games = (plain_sprouts.random_game(2 + seed % 3, random.Random(seed)) for seed in range(45))
    states = {state for game in games for state in game if sum(state[1]) <= 7}
    assert len(states) > 150
    for state in states:
        position = from_regions(*state)
        assert nimber(position) == plain_sprouts.nimber(state), state
        for tables in (True, False):
            assert wins(position, True, tables) == plain_sprouts.wins_misere(state), state


def test_the_finished_game():
    assert (wins("!"), wins("!", misere=True), nimber("!")) == (False, True, 0)


def test_without_tables_no_table_is_opened(monkeypatch, fresh_search):
    monkeypatch.setattr(answers, "shipped", lambda _misere: pytest.fail("a table was opened"))
    assert wins("0*4", tables=False)
    assert not wins("0*4", misere=True, tables=False)


@pytest.mark.parametrize("ask", [wins, nimber])
@pytest.mark.parametrize("thing", [3, None, "three", ["0"]])
def test_only_positions_are_solved(ask, thing):
    with pytest.raises(InputError):
        ask(thing)


def test_an_interrupted_search_carries_on_where_it_stopped(fresh_search):
    def interrupt(positions):
        raise KeyboardInterrupt(positions)

    # Each try is cut short after the same work, so it could never finish if it began afresh.
    for tries in range(50):
        try:
            assert not wins("0*6", tables=False, progress=interrupt)
        except KeyboardInterrupt:
            continue
        assert tries > 0
        return
    pytest.fail("the search never finished")


def test_a_long_search_prints_progress_and_a_short_one_does_not(capsys, monkeypatch, fresh_search):
    wins("0*5", tables=False)
    assert capsys.readouterr() == ("", "")
    monkeypatch.setattr(answers, "_QUIET_POSITIONS", 2000)
    wins("0*6", tables=False)
    printed = capsys.readouterr()
    assert "2,000 positions so far" in printed.out + printed.err


@pytest.mark.parametrize(
    ("kind", "spots", "won"), [(NormalSearch, 6, False), (MisereSearch, 6, True)]
)
def test_a_small_memory_is_respected_and_the_answer_is_still_right(kind, spots, won):
    def most_remembered(search):
        sizes = []
        watch = Stopwatch()
        watch.check = lambda: sizes.append(len(search.guesses) + len(search.proved))
        assert search.wins(search.goal(start(spots)), watch) == won
        return max(sizes)

    assert most_remembered(kind(capacity=300)) < 550 < most_remembered(kind())
