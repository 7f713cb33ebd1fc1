"""The stepped proofs and the marking exercises, on all sorts of finished games."""

import re
from dataclasses import replace

import networkx as nx
import pytest
from ending_games import (
    LOOP_AND_PHARISEES,
    ONE_SPOT,
    RED_CUT_EDGE,
    THREE_PIECES,
    TWO_SPOTS,
    drawn_endings,
    graph_of,
    random_brussels,
)

import lessons_lib as ll
from lessons_lib.core.course import shipped_course
from lessons_lib.core.pictures.scene import Text
from lessons_lib.coursework.exercises.marking import mark
from lessons_lib.coursework.exercises.sheet import read_sheet
from lessons_lib.coursework.exercises.widget import exercise_widget
from lessons_lib.endings.brussels_sprouts.game import Brussels
from lessons_lib.endings.marked import Marked
from lessons_lib.endings.ui.marker import marked_scene
from lessons_lib.sprouts import Game, saving
from lessons_lib.sprouts.ui.figure import SproutsFigure
from lessons_lib.sprouts.written import played

SHEET = read_sheet(shipped_course() / "exercises/08-sprouts-endings.toml")
SPROUTS_PROOFS = [ll.endings.count_guards, ll.endings.smooth_survivors, ll.endings.count_sides]
SUM = r"\d+(?:(?: [+−×] |/)\d+)*"


def claims(steps):
    """Each relation between plain numbers that follows the word "here", as Python."""
    for step in steps:
        for claim in re.findall(rf"here ({SUM} [=≤≥] {SUM})", step.sentence):
            yield claim.translate(
                str.maketrans({"−": "-", "×": "*", "=": "==", "≤": "<=", "≥": ">="})
            )


@pytest.mark.parametrize("proof", SPROUTS_PROOFS)
def test_the_arithmetic_of_every_step_is_true(proof):
    found = []
    for game in drawn_endings():
        steps = list(proof(game))
        assert len({(step.scene.width, step.scene.height) for step in steps}) == 1
        assert not any("{" in step.sentence for step in steps)
        found += claims(steps)
    assert len(found) >= 10
    assert [claim for claim in found if not eval(claim)] == []


def test_the_face_formula_stops_exactly_when_the_ending_is_in_pieces():
    for game in drawn_endings():
        steps = list(ll.endings.smooth_survivors(game))
        stopped = any(step.tone == "wrong" for step in steps)
        assert stopped != nx.is_connected(graph_of(game.now.ends))
        shown = steps[-1].scene.items
        assert sum(bool(re.fullmatch(r"s\d+", name)) for name in shown) == game.lives.count(0)
        assert sum(bool(re.fullmatch(r"red\d+", name)) for name in shown) == game.lives.count(1)


@pytest.mark.parametrize(
    ("proof", "game", "words"),
    [
        (ll.endings.count_guards, LOOP_AND_PHARISEES, "its guards are A and the spot beyond, D"),
        (ll.endings.count_guards, ONE_SPOT, "This game has none"),
        (ll.endings.smooth_survivors, LOOP_AND_PHARISEES, "merge into a thick red loop"),
        (ll.endings.smooth_survivors, ONE_SPOT, "parallel edges"),
        (ll.endings.count_sides, RED_CUT_EDGE, "Here 2r = 6, and there are 5 faces"),
        (ll.endings.count_sides, THREE_PIECES, "this one has 3 pieces"),
        (ll.endings.count_sides, LOOP_AND_PHARISEES, "does not matter if a grey one is"),
        (ll.endings.count_sides, TWO_SPOTS, "here 4 ≥ 12/3"),
    ],
)
def test_awkward_cases_are_put_into_words(proof, game, words):
    assert any(words in step.sentence for step in proof(played(*game)))


@pytest.mark.parametrize("n", [1, 2])
def test_the_arms_are_counted_on_a_game_of_brussels_sprouts(n):
    steps = list(ll.endings.count_arms(random_brussels(n, 5)))
    assert list(claims(steps)) == [f"5 * {n} - 2 == {5 * n - 2}"]


@pytest.mark.parametrize("proof", [*SPROUTS_PROOFS, ll.endings.count_arms])
def test_an_unfinished_game_gets_a_friendly_line_and_an_example(proof):
    unfinished = Brussels(2) if proof is ll.endings.count_arms else Game(2)
    first, *example = proof(unfinished)
    assert ("not over yet" in first.sentence, first.tone) == (True, "plain")
    assert example[-1].tone == "right"
    with pytest.raises(ll.InputError, match="This proof is about"):
        ll.step_through(proof, ll.gallery.house())


def test_the_checks_agree_with_the_library_on_any_game():
    for game in drawn_endings():
        roles = ll.endings.ending(game)
        right = {
            "survivors": roles.survivors,
            "guards": [guard for pair in roles.guards.values() for guard in pair],
            "faces": range(len(game.regions)),
        }
        for name, numbers in right.items():
            marked = Marked(game.now, "faces" if name == "faces" else "spots", tuple(numbers))
            assert mark(SHEET[name], marked.to_data()).right
            for number in marked.choices[:: 3 if name != "faces" else 2]:
                if wrong := tuple({number} ^ set(numbers)):
                    assert not mark(SHEET[name], marked._replace(numbers=wrong).to_data()).right


def test_nothing_but_their_lines_gives_the_survivors_away():
    marker = exercise_widget(SHEET["survivors"]).activity
    spots = marker.shown.targets

    def looks():
        scene = marked_scene(marker.subject, leaves=False)
        drawn = (scene.items[spot].shapes for spot in spots)
        return {(replace(rim, centre=0), replace(name, at=0, text="")) for rim, name in drawn}

    assert len(looks()) == 1
    for spot in spots:
        marker.act("tap", target=spot)
    assert len(looks()) == 1


def test_a_screen_reader_hears_the_lines_but_not_the_hidden_leaves():
    marked = Marked(played(*LOOP_AND_PHARISEES).now, "spots", (0,))
    scene = marked_scene(marked, leaves=False)
    names = [item.target.name for item in scene.items.values() if item.target]
    assert {"A, joined to D, E and E, marked", "E, joined to A and A"} <= set(names)
    assert not re.search("life|live", " ".join([scene.description, *names]), re.IGNORECASE)
    shown = marked_scene(marked, leaves=True)
    assert shown.items["s4"].target.name == "E with 1 life, joined to A and A"


@pytest.mark.parametrize("proof", SPROUTS_PROOFS)
def test_v_e_and_f_are_only_ever_spots(proof):
    for game in drawn_endings():
        for step in proof(game):
            shapes = (shape for item in step.scene.items.values() for shape in item.shapes)
            words = [step.sentence, *(shape.text for shape in shapes if isinstance(shape, Text))]
            assert not re.search(r"\b[VEF] [=−+]|[=≤] [VEF]\b|\d[VEF]", " | ".join(words))


def test_marking_follows_the_last_game_finished_on_the_board():
    board, own = ll.sprouts.board(3), played(*THREE_PIECES)
    exercise = exercise_widget(SHEET["faces"], board)
    marker, still = exercise.activity, exercise.still_html()
    marker.act("tap", target="f1")
    assert "Our game" in marker.view["facts"][0]

    board.load(saving.to_data(own))
    assert marker.view["facts"] == ["Your own game", "Marked: 0"]
    assert exercise_widget(SHEET["faces"], board).still_html() == still
    for face in own.regions[::-1]:
        assert not exercise.solved
        marker.act("tap", at=SproutsFigure(own.now).roomy_point(face))
    assert exercise.solved
    assert "7 faces, with n = 3 and m = 6" in exercise.view["message"]

    board.act("new")
    again = exercise_widget(SHEET["faces"], board).activity
    again.load(marker.dump())
    assert marker.view["facts"] == again.view["facts"] == ["Your own game", "Marked: 7"]


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"numbers": [99]}, {"numbers": ["A"]}, {"tapped": "faces"}, {"joins": []}],
)
def test_damaged_marks_are_refused(damage):
    marker = exercise_widget(SHEET["guards"]).activity
    with pytest.raises(ll.InputError, match="does not fit"):
        marker.load(marker.dump() | damage)
