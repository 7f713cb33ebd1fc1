import json
import math
import re
from itertools import pairwise

import pytest
from level_checks import HOUSE, drawn

import lessons_lib as ll
from lessons_lib import InputError, puzzles
from lessons_lib.core.course import shipped_course
from lessons_lib.core.geometry import resample
from lessons_lib.puzzles.answers import answer
from lessons_lib.puzzles.attempt import Attempt
from lessons_lib.puzzles.designer import require_valid
from lessons_lib.puzzles.tidiness import pixels
from lessons_lib.puzzles.ui.levels import level_figure
from lessons_lib.puzzles.ui.puzzle import Puzzle

LEVELS = {level.id: level for level in puzzles.levels(shipped_course() / "levels")}


def tap(game, names):
    for name in names:
        game.act("tap", at=pixels(game.level)[name], reach=22)


def drag(game, names, reach=22):
    """Straight from vertex to vertex, reporting on each landmark as the browser does."""
    places = pixels(game.level)
    path = [p for u, v in pairwise(names) for p in resample([places[u], places[v]], 40)]
    sent, landmark = 0, None
    for seen, point in enumerate(path, 1):
        near = min(places, key=lambda name: math.dist(places[name], point))
        near = near if math.dist(places[near], point) <= 16 + reach / 2 else None
        if (near and near != landmark) or seen == len(path):
            game.act("drag", path=path[sent:seen], reach=reach, began=not sent)
            sent = seen
        landmark = near


def message(game):
    return game.view["message"]


@pytest.mark.parametrize("level", LEVELS.values(), ids=list(LEVELS))
def test_every_level_can_be_won_by_dragging_on_a_small_screen(level):
    game, found = Puzzle(level), answer(level)
    for trail in found.trails if found.possible or level.round == "strokes" else ():
        drag(game, trail.vertices, reach=32)
    assert game.subject.finished == (found.possible or level.round == "strokes")
    if level.round != "trace":
        game.act("guess", value=found.strokes)
    even = not ll.verdict(level.graph()).odd
    assert (game.score.rating.stars, game.score.badge) == (5, even and found.possible)


def test_a_drag_that_brushes_a_vertex_does_not_turn_towards_it():
    points = {"A": (0, 0), "B": (156, 0), "C": (60, 7), "D": (60, 96)}
    game = Puzzle(require_valid(puzzles.Level("Narrow", points, list(pairwise("ABDCA")))))
    drag(game, "AB", reach=32)
    assert game.subject.trail.vertices == ["A", "B"]


def test_a_dead_end_is_explained_and_can_be_taken_back():
    game = Puzzle(HOUSE)
    tap(game, "ABDCB")
    assert "Stuck at B. Move 4, from C to B" in message(game)
    game.act("rewind")
    tap(game, "EDACB")
    assert str(game.score.rating) == "AWESOME"


def test_a_hint_says_when_an_attempt_that_can_still_move_became_hopeless():
    game = Puzzle(HOUSE)
    tap(game, "EC")
    assert game.view["tone"] == "plain"
    game.act("hint")
    game.act("hint")  # The same hint again costs nothing.
    assert "The trouble is the start" in message(game)
    game.act("rewind")
    assert game.subject.start is None
    tap(game, "ABDCADECB")
    assert str(game.score.rating) == "GREAT"


def test_a_route_that_is_shown_must_still_be_drawn():
    game = Puzzle(HOUSE)
    tap(game, "BA")
    game.act("route")
    route = message(game).split(": ")[1].split(".")[0].split(" → ")
    assert route[:2] == ["B", "A"]
    assert game.score is None
    tap(game, route[1:])
    assert str(game.score.rating) == "SOLVED"


@pytest.mark.parametrize("move", [tap, drag])
def test_an_arrow_is_refused_at_no_cost(move):
    game = Puzzle(drawn("A B / C D", "A>B-D-C-A, B-C"))
    move(game, "DBA")
    assert "one way only" in message(game)
    assert game.subject.trail.vertices == ["D", "B"]


def test_the_clock_runs_from_the_first_touch_and_can_be_turned_off():
    for timed, rating in (True, "GREAT"), (False, "EXCELLENT"):
        times = iter([1000, 1100])
        attempt = Attempt(LEVELS["triangle"], now=times.__next__)
        attempt.pen.restart("A")
        while not attempt.score:
            attempt.pen.go(next(iter(attempt.pen.options())))
            attempt.moved(timed=timed)
        assert (attempt.seconds, str(attempt.score.rating)) == (100, rating)


def test_a_yes_must_be_proved_and_a_wrong_guess_costs():
    game = Puzzle(LEVELS["pinwheel"])
    game.act("guess", value=2)
    assert game.view["tone"] == "wrong"
    game.act("guess", value=1)
    assert game.score is None
    tap(game, "EACEBDEFHEGIE")
    assert str(game.score.rating) == "GREAT"


def test_a_question_is_not_given_away_by_getting_stuck():
    game = Puzzle(LEVELS["return-character"])
    tap(game, "ABHGA")
    assert "Would another work?" in message(game)
    game.act("guess", value=2)
    assert "One stroke cannot draw it" in message(game)
    assert "each edge has the number of its stroke" in message(game)


def test_undo_goes_back_through_lifts_of_the_pen():
    game = Puzzle(LEVELS["mountain-character"])
    tap(game, "AEFCBD")
    assert [len(stroke.edges) for stroke in game.subject.strokes] == [3, 1]
    for _undo in range(3):
        game.act("undo")
    assert [stroke.vertices for stroke in game.subject.strokes] == [["A", "E", "F"]]


def test_the_best_score_is_kept_and_shared_between_open_notebooks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def opened(name):
        return ll.lesson(name).keep("puzzles", puzzles.play(LEVELS.values()), shared=True)

    first, second = opened("05-one-stroke-puzzles"), opened("play")
    tap(first, "ABCA")
    first.act("restart")
    first.act("hint")
    tap(first, "ABCA")
    second.act("level", value="flag")
    tap(second, "DCABC")
    later = opened("play")
    assert later.dump()["scores"] == {"triangle": [5, True], "flag": [5, False]}
    assert later.level.id == "flag"
    assert later.still.scene == second.still.scene == puzzles.play(LEVELS.values()).still.scene


def test_endless_levels_go_on_and_come_back():
    game, later = puzzles.play(HOUSE), puzzles.play(HOUSE)
    game.act("difficulty", value="1")
    game.act("seed", value=" ７ ")
    game.act("next")
    later.load(json.loads(json.dumps(game.dump())))
    assert (later.level, later.level.id) == (puzzles.generate(8, 1), "endless-1-8")


@pytest.mark.parametrize(
    ("action", "value", "words"),
    [
        ("seed", "abc", "not a number"),
        ("seed", "1.5", "whole number"),
        ("code", "hello", "not a level code"),
        ("code", puzzles.to_code(HOUSE)[:-3], "damaged"),
        ("code", puzzles.to_code(drawn("A B C / . D .", "A-B-C, B-D")), "4 odd vertices"),
    ],
)
def test_bad_seeds_and_codes_change_nothing(action, value, words):
    game = puzzles.play(HOUSE)
    game.act(action, value=value)
    assert words in message(game)
    assert game.level == HOUSE


@pytest.mark.parametrize("change", [{"version": 2}, {"scores": {"a": [9, True]}}, {"scores": []}])
def test_unfit_saved_work_is_refused(change):
    game = puzzles.play(HOUSE)
    with pytest.raises(InputError):
        game.load(game.dump() | change)
    assert game.with_gains(game.dump(), [change])["scores"] == {}


@pytest.mark.parametrize("levels", [[], 5, ll.gallery.house(), "no-such-folder"])
def test_play_needs_levels(levels):
    with pytest.raises(InputError):
        puzzles.play(levels)


@pytest.mark.parametrize(("help_taken", "stars"), [("hint", 3), ("route", 1)])
def test_hints_count_until_the_level_is_solved_even_if_it_is_left(help_taken, stars):
    levels = list(LEVELS.values())[:2]
    game, later = puzzles.play(levels), puzzles.play(levels)
    game.act(help_taken)
    game.act("next")
    tap(game, answer(levels[1]).trails[0].vertices)
    assert game.score.rating.stars == 5
    later.load(json.loads(json.dumps(game.dump())))
    for each in game, later:
        each.act("level", value=levels[0].id)
        for expected in stars, 5:
            tap(each, answer(levels[0]).trails[0].vertices)
            assert each.score.rating.stars == expected
            each.act("restart")


def test_a_wrong_guess_is_not_forgotten_on_leaving():
    level = next(level for level in LEVELS.values() if level.round == "strokes")
    game = puzzles.play(level)
    game.act("guess", value=answer(level).strokes + 1)
    game.act("level", value=level.id)
    game.act("guess", value=answer(level).strokes)
    assert game.score.rating.stars == 3


@pytest.mark.parametrize(
    ("edges", "blamed"), [("A-B-C, B-D", "Every odd vertex"), ("A>B<C-D-A", "any arrows")]
)
def test_too_few_strokes_is_blamed_on_odd_vertices_only_if_they_are_the_cause(edges, blamed):
    game = Puzzle(drawn("A B C / . D .", edges, "strokes"))
    game.act("guess", value=1)
    assert blamed in message(game)


@pytest.mark.parametrize("follow", [lambda game, names: tap(game, names[-1]), drag])
@pytest.mark.parametrize("edges", ["A-B, A>B", "A-B, B>A", "C-A-B, A>B", "A-B-C, B>A, B>C"])
def test_going_where_the_hint_says_wins_on_a_half_arrowed_double(edges, follow):
    level = drawn("A . B / . C ." if "C" in edges else "A . B", edges)
    for start in level.points:
        game = Puzzle(level)
        tap(game, start)
        if game.subject.blunder():
            continue
        for _edge in level.edges:
            game.act("hint")
            follow(game, game.subject.here + re.search(r"go to (\w)", message(game))[1])
        assert game.score


def test_the_hint_names_the_arrowed_half_and_the_other_can_still_be_taken():
    game = Puzzle(drawn("A . B", "A-B, A>B"))
    tap(game, "A")
    game.act("hint")
    assert message(game) == "From A, go to B. Take the edge with the arrow."
    game.act("drag", path=level_figure(game.level).lines["A", "B", 0], reach=22)
    assert game.subject.stuck


@pytest.mark.parametrize(
    ("off_after", "again", "rating"), [(100, False, 3), (2, False, 5), (100, True, 4)]
)
def test_time_spent_before_the_clock_is_turned_off_still_counts(off_after, again, rating):
    game, later = (puzzles.play(LEVELS["triangle"]) for _each in range(2))
    now = 0
    game._attempt._now = lambda: now
    tap(game, "ABC")
    now = off_after
    game.act("clock")
    assert "still counts" in message(game)
    now = 500
    later.load(json.loads(json.dumps(game.dump())))
    for each in (game, later):
        if again:
            each.act("restart")
            tap(each, "ABC")
        tap(each, "A")
    assert game.score.rating.stars == rating
    assert later.score.rating.stars == rating
