"""The board's behaviour, driven by the actions that the browser would send."""

import json
from random import Random

import pytest
from board_checks import controls, draw, items, pick, random_game

from lessons_lib import InputError, sprouts
from lessons_lib.core.language import listing
from lessons_lib.sprouts import Game, Position, saving
from lessons_lib.sprouts.solver.opponent import Choice
from lessons_lib.sprouts.ui.board import playing, widget
from lessons_lib.sprouts.ui.board.picking import Offer
from lessons_lib.sprouts.ui.board.way_words import describe
from lessons_lib.sprouts.written import played, spot_name


@pytest.mark.parametrize(("misere", "winner"), [(False, "Player 2"), (True, "Player 1")])
def test_two_people_play_to_the_end(misere, winner):
    board = sprouts.board(1, misere=misere)
    draw(board, "A-A")
    assert "Lives: 1 + 1 = 2" in board.view["facts"]
    assert board.view["message"] == "Player 2 to move."
    draw(board, "A-B")
    assert board.view["message"].startswith(f"{winner} wins!")
    pick(board, 2)
    assert "over" in board.view["message"]


def test_a_stroke_is_shown_before_any_relaxing_or_thinking(monkeypatch):
    board, events = sprouts.board(3, opponent="easy"), []
    relax, choose = Game.relax, playing.choose
    monkeypatch.setattr(Game, "relax", lambda game: (events.append("relax"), relax(game)))
    monkeypatch.setattr(
        playing, "choose", lambda *a, **k: events.append("think") or choose(*a, **k)
    )
    board.observe(lambda _change: events.append(len(items(board).keys() & {"s3", "s4"})), "view")
    draw(board, "A-B")
    assert events == [1, "relax", 1, "think", 2]
    assert not board.view["extra"]["waiting"]


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ([(150, 300), (750, 300)], "through a spot"),
        ([(150, 300), (300, 100)], "End your line"),
        ([(150, 300), (300, -40), (750, 300)], "on the board"),
        ([(150, 300), (400, 100), (400, 200), (200, 100), (450, 300)], "crosses itself"),
    ],
)
def test_a_refusal_shows_where_and_costs_nothing(path, reason):
    game = Game.from_spots([(150, 300), (450, 300), (750, 300)])
    board, changes = sprouts.board(game), []
    board.follow(lambda: changes.append(1))
    board.act("stroke", path=path)
    assert reason in board.view["message"]
    assert "<circle" in items(board)["refusal"][1]
    assert (len(game.history), changes) == (1, [])
    draw(board, "A-B")
    assert "refusal" not in items(board)


def test_a_slip_of_the_hand_on_a_spot_is_a_tap():
    board = sprouts.board(2)
    x, y = board.game.spots[0]
    board.act("stroke", path=[(x, y), (x + 12, y)], reach=22)
    assert "starts at A" in board.view["message"]


def test_picking_reaches_every_different_position():
    start, reached = played(3, ["A-B", "A-D"]), set()
    for a, b in {move.spots for move in start.moves()}:
        for index in range(len(start.ways(a, b))):
            board = sprouts.board(Game.from_history(start.history))
            pick(board, a, b)
            board.act("way", value=index)
            board.act("accept")
            assert len(board.game.history) == 4
            reached.add(board.game.position)
    assert reached == set(start.position.children())


def test_tapping_spots_chooses_what_a_loop_goes_round():
    board = sprouts.board(5)
    pick(board, 0, 0, 2, 3, 4, 3)
    assert "shaded part touches C and E" in board.view["message"]
    board.act("accept")
    assert board.game.regions[1].live_spots == (0, 2, 4, 5)


@pytest.mark.parametrize(
    ("spots", "reason"),
    [((1, 2), "would have to cross"), ((0, 0), "only one"), ((1, 3), "D has no lives")],
)
def test_a_pick_that_cannot_work_says_why(spots, reason):
    board = sprouts.board(3, opening=["A-A around B", "D-B"])
    pick(board, *spots)
    assert reason in board.view["message"]
    pick(board, 2)
    assert "starts at C" in board.view["message"]
    assert len(board.game.history) == 3


def test_a_way_keeps_its_number_when_a_spot_is_tapped():
    board = sprouts.board(3)
    pick(board, 0, 0)
    first = board.view["message"]
    pick(board, 1)
    assert not board.view["message"].startswith("Way 1 ")
    pick(board, 1)
    assert board.view["message"].startswith("Way 1 ")
    assert board.view["message"].partition(". ")[2] == first.partition(". ")[2]


def test_a_way_says_what_its_new_spot_can_reach():
    ways = played(3, ["A-A"]).ways(0, 3)
    texts = " ".join(describe(ways, index) for index in range(len(ways)))
    assert texts.count("can reach no live spot") == 1
    assert texts.count("can reach B and C") == len(ways) - 1


@pytest.mark.parametrize(("spots", "seed"), [(1, 0), (2, 1), (3, 2), (4, 3)])
def test_no_two_ways_read_alike_and_each_tells_the_truth(spots, seed):
    history = random_game(spots, seed).history
    for moves in range(1, len(history)):
        game = Game.from_history(history[:moves])
        for a, b in sorted({move.spots for move in game.moves()})[:4]:
            ways = game.ways(a, b)
            texts = [describe(ways, index) for index in range(len(ways))]
            assert len(set(texts)) == len(ways)
            for way, text in zip(ways, texts, strict=True):
                new, after = len(game.spots), game.now.with_curve(a, b, way.curve)
                near = {s for r in after.regions if new in r.live_spots for s in r.live_spots}
                names = listing(map(spot_name, sorted(near - {new})), most=20)
                assert f"can reach {names or 'no live spot'}." in text


def test_a_replay_counts_the_moves_until_it_ends_or_is_stopped():
    board = sprouts.board(played(1, ["A-A", "A-B"]))
    board.act("replay")
    counts = []
    while move := board.view["extra"]["advance"]:
        counts.append(board.view["facts"][0])
        for _each_view_of_the_board in range(2):
            board.act("advance", value=move)
    assert counts == ["Moves: 0", "Moves: 1", "Moves: 2"]
    assert "wins!" in board.view["message"]
    board.act("replay")
    board.act("look", value=1)
    board.act("advance", value=2)
    assert (board.view["facts"][0], board.view["extra"]["advance"]) == ("Moves: 1", None)
    assert controls(board)["Next"]["primary"]


def test_the_given_game_follows_every_button_and_a_left_game_comes_back():
    game = Game(2)
    board = sprouts.board(game)
    draw(board, "A-B")
    history = game.history
    for action, details in [("new", {}), ("spots", {"value": "4"}), ("rules", {"value": "misere"})]:
        board.act(action, **details)
        assert not game.edges
        board.act("undo")
        assert (game.history, game.misere) == (history, False)
    board.act("undo")
    assert board.game is game
    assert not game.edges
    assert not controls(board)["Undo"]["enabled"]


def test_showing_a_board_again_catches_up_with_code():
    board = sprouts.board(2)
    board.game.draw(board.game.spots)
    board._repr_mimebundle_()
    assert "s2" in items(board)


def test_undo_takes_back_the_reply_too_but_never_the_opening():
    board = sprouts.board(3, opening=["A-B"], opponent="easy", computer_starts=True)
    assert len(board.game.history) == 3
    draw(board, board.game.moves()[0])
    assert len(board.game.history) == 5
    for _twice in range(2):
        board.act("undo")
        assert len(board.game.history) == 3


@pytest.mark.parametrize(("spots", "misere", "starts"), [(3, False, True), (2, True, False)])
def test_the_perfect_computer_wins_from_the_winning_side(spots, misere, starts):
    assert sprouts.wins(Position.start(spots), misere) == starts
    board = sprouts.board(spots, misere=misere, opponent="perfect", computer_starts=starts)
    rng = Random(1)
    for _game in range(3):
        while not board.game.over:
            draw(board, rng.choice(board.game.moves()))
        assert "The computer wins." in board.view["message"]
        board.act("new")


def test_following_the_hints_beats_the_perfect_computer():
    board = sprouts.board(4, opponent="perfect")
    board.act("switch", value="winning")
    while not board.game.over:
        assert "You can force a win." in board.view["facts"]
        board.act("hint")
        assert board.view["message"].startswith("This move wins")
        board.act("accept")
    assert "You win!" in board.view["message"]


def test_a_hint_in_a_lost_position_says_so():
    board = sprouts.board(2)
    board.act("hint")
    assert board.view["message"].startswith("No move wins")


def test_guesses_are_called_guesses(monkeypatch):
    monkeypatch.setattr(playing, "choose", lambda p, **_k: Choice(p.children()[0], sure=False))
    monkeypatch.setattr(widget, "_leader", lambda *_arguments: None)
    board = sprouts.board(3, opponent="perfect", computer_starts=True)
    board.act("switch", value="winning")
    assert "guessing" in board.view["message"]
    assert "too hard to tell" in board.view["facts"][-1]
    board.act("hint")
    assert "a guess" in board.view["message"]


def test_the_review_opens_at_the_mistake_and_offers_a_better_move():
    game = played(2, ["A-B", "A-A"])
    while not game.over:
        game.play(game.best_move())
    board = sprouts.board(game)
    board.act("review")
    assert "Player 2 drew a loop at A, making D. This move threw" in board.view["message"]
    board.act("better")
    assert "way" in items(board)
    assert not sprouts.wins(played(2, ["A-B"]).position_after(board._mode.better.move))
    assert game.over
    board.act("resume")
    assert len(game.history) == 2


def test_overlays_wait_for_the_end_and_zoom_thins_the_ink():
    board = sprouts.board(random_game(3, 1))
    board.act("overlay", value="guards")
    assert board.view["facts"][-2:] == ["● Survivor", "■ Guard"]
    board.act("undo")
    assert "when the game is over" in board.view["facts"][-1]
    width = board.shown.scene.items["e0"].shapes[0].width
    for _step in range(5):
        board.act("zoom", value=1)
    assert board.shown.scene.items["e0"].shapes[0].width == pytest.approx(width / 4)


def test_a_board_offers_only_the_parts_asked_for():
    bare = sprouts.board(2, show=["undo", "new"])
    assert list(controls(bare)) == ["Undo", "New game"]
    assert (bare.view["facts"], bare.view["extra"]["chart"]) == ([], None)
    charted = sprouts.board(3, opening=["A-B"], show=["ledger", "chart"])
    assert charted.view["facts"] == ["Moves: 1", "Spots: 4", "Lives: 2 + 2 + 3 + 1 = 8"]
    assert "from 9 to 8, and spots from 3 to 4" in charted.view["extra"]["chart"]["text"]


def test_kept_work_returns_but_stays_out_of_the_still_picture():
    first, second = (sprouts.board(3, show=["undo", "opponent"]) for _each in range(2))
    first.act("opponent", value="easy")
    draw(first, "A-B")
    still = second.still_html()
    second.load(json.loads(json.dumps(first.dump())))
    assert second.game.history == first.game.history
    assert controls(second)["Against"]["chosen"] == "easy"
    assert second.still_html() == still
    assert not second.first_subject.edges
    second.load(None)
    assert not second.game.edges


@pytest.mark.parametrize(
    "other", [{"game_or_n": 4}, {"misere": True}, {"opening": ["A-B"]}], ids=str
)
def test_work_from_another_kind_of_board_does_not_fit(other):
    with pytest.raises(InputError, match="does not fit"):
        sprouts.board(3, show=["undo"]).load(sprouts.board(**other).dump())


def test_opening_a_damaged_file_leaves_the_game_alone():
    board = sprouts.board(2)
    draw(board, "A-B")
    damaged = saving.to_text(board.dump() | {"opening": 7}).encode()
    for content in (b"hello", damaged):
        board.act("open", name="mine.json", content=content)
        assert (board.view["tone"], board.view["message"][:10]) == ("wrong", "mine.json:")
        assert len(board.game.history) == 2


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"game_or_n": 21}, "from 1 to 20"),
        ({"game_or_n": "3"}, "whole number"),
        ({"opponent": "hard"}, '"perfect"'),
        ({"show": ["legder"]}, "legder"),
        ({"game_or_n": Game(2), "misere": True}, "its own rules"),
    ],
)
def test_bad_options_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        sprouts.board(**options)


@pytest.mark.parametrize(
    ("before", "after"), [(None, "perfect"), ("easy", "perfect"), ("easy", "")]
)
def test_changing_the_opponent_starts_a_game_and_leaves_the_old_one_its_players(before, after):
    board = sprouts.board(1, opponent=before)
    while not board.game.over:
        draw(board, board.game.moves()[0])
    result, saved = board.view["message"], board.dump()
    board.act("opponent", value=after)
    assert (board.game.edges, controls(board)["Against"]["chosen"]) == ([], after)
    board.act("undo")
    assert (board.view["message"], board.dump()) == (result, saved)


@pytest.mark.parametrize(
    ("spots", "opening", "ends"),
    [
        (3, ["A-A around B"], (0, 3)),
        (4, ["A-A around B C"], (0, 4)),
        (4, ["A-A around B C"], (1, 1)),
        (3, ["A-B"], (0, 1)),
    ],
)
def test_tapping_a_spot_always_moves_the_line_round_it_or_off_it(spots, opening, ends):
    game = played(spots, opening)
    ways = game.ways(*ends)
    for index, way in enumerate(ways):
        for spot, *_rest in game.enclosable(*ends):
            offer = Offer(ways, index)
            for inside in (spot not in way.encloses, spot in way.encloses):
                shown = offer.way.move
                offer.go_round(game, spot)
                assert offer.way.move != shown
                assert (spot in offer.way.encloses) == inside
