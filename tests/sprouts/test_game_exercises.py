import pytest
from board_checks import controls, draw, pick

from lessons_lib import InputError, sprouts
from lessons_lib.coursework.exercises.kind import kind_of
from lessons_lib.coursework.exercises.marking import mark
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.coursework.exercises.widget import exercise_widget


def exercise(kind, check, answer, **show):
    replies = {"right": "Yes.", "no": "No."}
    return Exercise("id", kind, "Title", "?", [], "So.", answer, replies, check=check, show=show)


def leaves_a_loss(game, _start):
    return "no" if sprouts.wins(game.position) else "right"


def counts_lives(answer, game):
    return "right" if answer == sum(game.lives) else "no"


WIN_IT = exercise("game", leaves_a_loss, ["A-B"], spots=2, opening=["A-B"], moves=1)


def test_written_answers_follow_the_opening():
    raw = kind_of(WIN_IT).encode
    assert mark(WIN_IT, raw(["A-B"], WIN_IT)).right
    assert not mark(WIN_IT, raw(["A-A"], WIN_IT)).right
    with pytest.raises(InputError, match="Play on the board first"):
        mark(WIN_IT, raw([], WIN_IT))


def test_one_move_is_judged_at_once_and_can_be_tried_again():
    widget = exercise_widget(WIN_IT)
    board = widget.activity
    draw(board, "A-A")
    assert widget.view["message"] == "No."
    draw(board, "B-B")
    assert len(board.game.history) == 3
    assert controls(board)["Try again"]["primary"]
    board.act("new")
    assert widget.view["message"] == ""
    draw(board, "A-B")
    assert widget.solved
    widget.act("solution")
    assert "after 2 moves" in widget.view["extra"]["help"][0]


def test_a_board_for_one_move_has_no_players_and_names_its_button():
    board = exercise_widget(exercise("game", leaves_a_loss, ["A-B"], spots=3, moves=1)).activity
    draw(board, "A-A")
    draw(board, "B-C")
    assert board.view["extra"]["players"] == []
    assert list(controls(board)) == ["Try again"]
    assert "Press Try again" in board.view["message"]


def test_beating_the_computer_is_judged_at_the_end():
    def second_won(game, _start):
        return "right" if game.winner == 1 else "no"

    show = {"spots": 2, "opponent": "perfect", "computer-starts": True}
    widget = exercise_widget(exercise("game", second_won, [], **show))
    while not widget.activity.game.over:
        assert widget.view["message"] == ""
        draw(widget.activity, widget.activity.game.best_move())
    assert widget.solved


def test_a_question_about_a_fixed_position_shows_and_checks_it():
    widget = exercise_widget(exercise("number", counts_lives, 5, spots=2, opening=["A-B"]))
    assert "after 1 move" in widget.view["scene"]["text"]
    widget.act("answer", value="5")
    assert widget.solved


def test_a_question_on_a_board_follows_its_game():
    board = sprouts.board(3)
    widget = exercise_widget(exercise("number", counts_lives, 6, spots=2), on=board)
    draw(board, "A-B")
    widget.act("answer", value="9")
    assert not widget.solved
    widget.act("answer", value="8")
    assert widget.solved


def test_check_with_a_move_on_show_asks_for_draw_it():
    widget = exercise_widget(exercise("game", lambda *_games: "right", ["A-B"], spots=3, moves=1))
    pick(widget.activity, 0, 0)
    widget.act("check")
    assert "Press Draw it" in widget.view["message"]
    assert widget.dump()["events"] == []
    widget.activity.act("accept")
    assert widget.solved
