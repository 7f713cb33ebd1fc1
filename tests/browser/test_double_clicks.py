"""A double click is one press, except on a button that takes one step of many."""

import pytest
from hands import Hands

CELLS = [
    "from lessons_lib import puzzles, sprouts\nlevels = puzzles.levels()",
    "table = sprouts.board(3)\ntable",
    "game = puzzles.play(levels[:4])\ngame",
    'quiz = puzzles.play([level for level in levels if level.round == "strokes"])\nquiz',
]
TABLE, GAME, QUIZ = 1, 2, 3
MOVES = "table.game.now.moves_played"


def double_click(hands, label, slowly):
    """A slow one lets Python answer between its clicks, and a quick one does not."""
    button = hands.root.get_by_role("button", name=label, exact=True)
    if slowly:
        button.click()
        hands.settle()
        hands.page.mouse.down(click_count=2)
        hands.page.mouse.up(click_count=2)
    else:
        button.dblclick()
    hands.settle()


def tap_spots(lesson, table, *spots):
    table.tap(*(lesson.evaluate("table.game.spots")[spot] for spot in spots))


@pytest.mark.parametrize("slowly", [False, True], ids=["quickly", "slowly"])
def test_a_double_click_does_one_thing(lab, slowly):
    lesson = lab.scratch(CELLS, reduced_motion=True)
    table, game, quiz = (Hands.on(lesson, cell) for cell in (TABLE, GAME, QUIZ))

    tap_spots(lesson, table, 0, 0)
    double_click(table, "Draw it", slowly)
    assert lesson.evaluate(MOVES) == 1
    tap_spots(lesson, table, 1, 1)
    double_click(table, "Cancel", slowly)
    assert lesson.evaluate(MOVES) == 1
    tap_spots(lesson, table, 1, 2)
    assert lesson.evaluate(MOVES) == 2
    double_click(table, "Undo", slowly)
    assert lesson.evaluate(MOVES) == 0

    game.drag(*"ABCA")
    double_click(game, "Next level", slowly)
    assert lesson.evaluate("game.level.title") == "Star"

    double_click(quiz, "6", slowly)
    assert lesson.evaluate("quiz._attempt.hints") == 1
    quiz.press("6")
    assert lesson.evaluate("quiz._attempt.hints") == 2

    quiz.press("Levels")
    quiz.press("A friend's code")
    lesson.execute("opened = []; quiz._on_code = lambda value: opened.append(value)")
    quiz.root.get_by_role("textbox").fill("L1-")
    double_click(quiz, quiz.root.locator(".ll-field button").text_content(), slowly)
    assert lesson.evaluate("opened") == ["L1-"]
