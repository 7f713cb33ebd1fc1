"""The lesson on who wins: what its text claims, and its three widgets."""

import json
from dataclasses import replace
from functools import cache
from itertools import count, product

import pytest

from lessons_lib import InputError, sprouts
from lessons_lib.core.course import shipped_course
from lessons_lib.coursework.exercises.sheet import read_sheet
from lessons_lib.sprouts import Position, nimber, wins
from lessons_lib.sprouts.nim_moves import best_take
from lessons_lib.sprouts.proofs.copying import copy_moves
from lessons_lib.sprouts.solver import answers
from lessons_lib.sprouts.tree import tree
from lessons_lib.sprouts.ui import winners
from lessons_lib.sprouts.written import opening_of, played, spot_name

SHEET = read_sheet(shipped_course() / "exercises" / "09-who-wins.toml")
PUZZLES = {name: exercise for name, exercise in SHEET.items() if exercise.show.get("moves") == 1}
# For each puzzle, as its text says: the nimbers of its parts, and the spots of its winning moves.
CLAIMS = {
    "last-move": ([2], "BE"),
    "two-left": ([3], "AD"),
    "answer-the-line": ([2], "AB"),
    "answer-the-loop": ([2], "AC"),
    "shrink": ([2], "AD"),
    "two-parts": ([1, 2], "AD AG DG"),
    "three-and-two": ([2, 3], "CC CD CI"),
    "three-and-one": ([1, 3], "DJ"),
    "two-rings": ([3], "BC BG CF FG"),
    "ignore-a-part": ([0, 2], "AD"),
    "no-numbers": ([1, 2], "BD BG DG"),
    "four-spots": ([1], "AA BB CC DD"),
    "misere": ([2], "AA BB"),
}


@cache
def plainly_wins(position, misere):
    children = position.children()
    return any(not plainly_wins(child, misere) for child in children) if children else misere


def lengths(position):
    return {1 + n for child in position.children() for n in lengths(child)} or {0}


def test_there_are_at_least_twelve_different_puzzles():
    games = [opening_of(puzzle.show) for puzzle in PUZZLES.values()]
    assert len({(game.position, game.misere) for game in games}) == len(CLAIMS) >= 12


@pytest.mark.parametrize("name", PUZZLES)
def test_a_puzzle_is_as_its_text_says(name):
    game, (nimbers, pairs) = opening_of(PUZZLES[name].show), CLAIMS[name]
    assert sorted(map(nimber, str(game.position).split("+"))) == nimbers
    after = {move: game.position_after(move) for move in game.moves()}
    winning = [move for move in after if not plainly_wins(after[move], game.misere)]
    assert winning == [move for move in after if not wins(after[move], game.misere)]
    assert {"".join(sorted(map(spot_name, move.spots))) for move in winning} == set(pairs.split())
    assert len(winning) < len(after)
    if "only" in PUZZLES[name].question.lower():
        assert len(winning) == 1
    if name == "four-spots":
        assert all(move in winning for move in after if len(set(move.spots)) == 1)


def test_the_reasons_in_the_solutions():
    assert lengths(Position.parse("222")) == lengths(Position.start(1)) == {2}
    assert all(1 in lengths(child) for child in Position.parse("ABCD|ABCD").children())
    one_move = Position.parse("22")
    assert all(one_move in child.children() for child in Position.parse("1a2a").children())
    first_moves = {str(child): not wins(child) for child in Position.start(3).children()}
    assert first_moves == {"0.AB|0.AB": True, "0.1a1a": True, "0*2.AB|AB": False}
    assert len(Position.start(4).children()) == 3


def test_two_parts_are_losing_exactly_when_their_nimbers_are_equal():
    parts = {node.picture.position for node in tree(2) if 0 < node.picture.position.lives < 5}
    for a, b in product(parts, repeat=2):
        assert plainly_wins(Position.parse(f"{a}+{b}"), False) == (nimber(a) != nimber(b))


def test_the_misere_marks_are_not_just_swapped():
    positions = [node.picture.position for node in tree(2)]
    assert {wins(p) == wins(p, misere=True) for p in positions} == {True, False}


def test_the_tree_holds_every_move_in_real_drawings():
    nodes = tree(2)
    for node in nodes:
        assert node.picture.is_plane()
        below = {nodes[child].picture.position for child in node.children}
        assert below == set(node.picture.position.children())
        assert all(nodes[child].depth == node.depth + 1 for child in node.children)


@pytest.mark.parametrize(("misere", "winner"), [(False, "first"), (True, "second")])
def test_marking_the_one_spot_tree_and_keeping_the_marks(misere, winner):
    widget, marks = sprouts.game_tree(1, misere=not misere), ["winning", "losing"]
    for step in range(3):
        widget.act("mark", value=marks[(step + misere + 1) % 2])
        assert widget.view["tone"] == "wrong"
        widget.act("mark", value=marks[(step + misere) % 2])
        assert widget.view["tone"] == "right"
    assert f"the {winner} player can force" in widget.view["message"]
    again = sprouts.game_tree(1, misere=not misere)
    again.load(json.loads(json.dumps(widget.dump())))
    assert again.view["message"] == widget.view["message"]
    with pytest.raises(InputError):
        again.load({"version": 1, "marked": [99]})


def test_a_nimber_is_explained_for_no_move_one_nimber_and_several():
    widget = sprouts.game_tree(2, nimbers=True)
    assert widget.view["message"].startswith("Every move leads to nimber 2.")
    widget.act("tap", target="n1")
    assert "nimbers 0, 1 and 3. The smallest one missing is 2" in widget.view["message"]
    widget.act("tap", target="n16")
    assert widget.view["message"] == "No move is left, so the nimber is 0."


def test_a_misere_table_keeps_saying_so():
    widget = sprouts.winners(2, misere=True)
    widget.act("further", value=3)
    assert widget.view["facts"] == ["Misère: the last move loses"]


def test_a_lucky_guess_is_not_a_proof():
    widget = sprouts.game_tree(2)
    widget.act("tap", target="n0")
    widget.act("mark", value="losing")
    assert "cannot know yet" in widget.view["message"]
    assert widget.dump()["marked"] == []


def test_the_computer_plays_nim_perfectly():
    @cache
    def won(heaps):
        return any(not won(left(heaps, i, n)) for i in range(3) for n in range(heaps[i]))

    def left(heaps, heap, size):
        assert 0 <= size < heaps[heap]
        return (*heaps[:heap], size, *heaps[heap + 1 :])

    for heaps in filter(any, product(range(6), repeat=3)):
        assert won(left(heaps, *best_take(heaps))) != won(heaps)
    widget = sprouts.nim([3, 5])
    widget.act("reply")
    widget.act("reply")
    assert widget.heaps == [3, 3]


def test_the_table_goes_further_in_slices_and_without_the_shipped_tables(monkeypatch):
    answers.shared_search.cache_clear()
    monkeypatch.setattr(answers, "shipped", lambda _misere: pytest.fail("a table was opened"))
    monkeypatch.setattr(winners, "_SECONDS", -1)
    widget = sprouts.winners(5)
    for presses in count(1):
        widget.act("further", value=6)
        if "Press again" not in widget.view["message"] or presses == 50:
            break
    assert presses > 1
    widget.act("further", value=6)  # A second click on the same button.
    assert widget.first_wins == [False, False, True, True, True, False]


@pytest.mark.parametrize(
    "call",
    [
        lambda: sprouts.game_tree(3),
        lambda: sprouts.game_tree(2, misere=True, nimbers=True),
        lambda: sprouts.nim(),
        lambda: sprouts.nim(3, 5),
        lambda: sprouts.nim([100]),
        lambda: sprouts.winners(40),
        lambda: sprouts.winners("7"),
    ],
)
def test_bad_arguments_are_refused(call):
    with pytest.raises(InputError):
        call()


def test_the_second_copy_is_the_first_moved_across_with_its_spots_still_spots():
    """A browser enlarges a small spot's leaves only if it knows the spot's centre."""
    *_steps, last = copy_moves(played(2, ["A-B"]))
    for spot in range(3):
        one, twin = (last.scene.items[name] for name in (f"s{spot}", f"twin-s{spot}"))
        ((x, y),) = one.target.line
        assert twin.target == replace(one.target, line=((x + last.scene.width / 2, y),))
        assert len(twin.shapes) == len(one.shapes) > 2
