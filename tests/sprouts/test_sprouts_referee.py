"""The referee of freehand strokes."""

import random
from math import cos, dist, inf, nan, sin, tau

import pytest
import shapely_referee
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons_lib.sprouts import Game, IllegalMove, Position
from lessons_lib.sprouts.drawing.plane import subdivided
from lessons_lib.sprouts.drawing.snapshot import Snapshot

A, B, C = (200, 300), (450, 300), (700, 300)
ARCH = [A, (200, 150), (700, 150), C]


def three_in_a_row(*strokes):
    game = Game.from_spots([A, B, C])
    for stroke in strokes:
        game.draw(stroke)
    return game


@pytest.mark.parametrize(
    ("stroke", "kind", "place"),
    [
        ([A, C], "spot", B),
        ([B, (300, 150.5), (350, 150.5), (250, 250), A], "touching", (300, 150)),
        ([B, (300, 150)], "end", (300, 150)),
        ([B, (600, 100), (760, 100), (760, 300), C], "crossing", (562, 150)),
        ([B, (600, 500), (600, 400), (400, 500), A], "crossing", (560, 430)),
        ([(450, 500), B], "start", (450, 500)),
        ([A, (-30, 400), (300, 400), B], "frame", (0, 400)),
        ([B, (452, 303), B], "short", B),
        ([B], "short", B),
    ],
    ids=["through", "tangent", "on a line", "across", "knot", "start", "frame", "dot", "point"],
)
def test_a_refusal_shows_where_and_costs_nothing(stroke, kind, place):
    game = three_in_a_row(ARCH)
    before = game.history
    with pytest.raises(IllegalMove) as refusal:
        game.draw(stroke)
    assert refusal.value.kind == kind
    assert dist(refusal.value.points[0], place) < 15
    assert game.history == before


def test_a_notebook_shows_a_refusal_without_a_traceback():
    with pytest.raises(ValueError, match="on a spot") as refusal:
        three_in_a_row().draw([A, (300, 100)])
    assert refusal.value._render_traceback_() == ["End your line on a spot."]


def test_spots_without_enough_lives_are_refused():
    game = three_in_a_row([A, B], [A, (200, 200), (450, 200), B])
    with pytest.raises(IllegalMove, match="loop uses two lives"):
        game.draw([B, (500, 400), (400, 400), B])
    game.draw([B, C])
    with pytest.raises(IllegalMove, match="no lives left"):
        game.draw([B, (450, 400), (700, 400), C])


@pytest.mark.parametrize(
    "points",
    [None, 5, "AB", [], [A, (1, 2, 3)], [A, ("1", "2")], [A, (nan, 1)], [A, (inf, 1)], [A] * 10**5],
    ids=lambda points: str(points)[:20],
)
def test_what_is_not_a_stroke_is_refused(points):
    with pytest.raises(IllegalMove):
        three_in_a_row().draw(points)


@pytest.mark.parametrize("clockwise", [1, -1])
@pytest.mark.parametrize(("radius", "position"), [(60, "0*2.AB|AB"), (190, "0.AB|0.AB")])
def test_what_a_loop_encloses_is_read_in_either_direction(radius, position, clockwise):
    angles = (clockwise * tau * step / 40 for step in range(41))
    loop = [(200 + radius * (1 - cos(angle)), 300 + radius * sin(angle)) for angle in angles]
    assert three_in_a_row(loop).position == Position.parse(position)


def test_the_last_move_can_be_played_down_a_corridor_three_pixels_wide():
    # Two bulbs joined by a corridor, with a live spot at the far end of each.
    upper = ((300, 200), (380, 200), (380, 298.5), (520, 298.5), (520, 200), (600, 200))
    lower = tuple((x, 600 - y) for x, y in upper)
    spots = ((250, 300), (650, 300))
    edges = ((spots[0], *upper, spots[1]), (spots[1], *lower[::-1], spots[0]))
    game = Game.from_spots(spots[:1])
    game = Game.from_history([game.now, Snapshot(spots, edges, ((0, 1), (1, 0)))])
    assert not game.over
    assert len(game.moves()) == 2
    for move in game.moves():
        game.play(move)
        assert game.over
        assert shapely_referee.faults(game.now) == []
        game.undo()
    game.draw(spots)
    assert game.over


def test_a_shaky_hand_is_understood_and_never_misread():
    rng, accepted, tried = random.Random(0), 0, 0
    for _game in range(3):
        game = Game(3)
        while not game.over:
            move = rng.choice(game.moves())
            curve, meant = subdivided(game.preview(move).curve, 8), game.position_after(move)
            for _stroke in range(3):
                tried += 1
                try:
                    game.draw([(x + rng.uniform(-3, 3), y + rng.uniform(-3, 3)) for x, y in curve])
                except IllegalMove:
                    continue
                accepted += 1
                assert game.position == meant
                game.undo()
            game.play(move)
    assert accepted >= 0.9 * tried


# A coarse grid makes strokes touch, overlap and run through spots far more often than chance.
PLACES = st.tuples(st.integers(1, 17), st.integers(1, 11)).map(lambda p: (50 * p[0], 50 * p[1]))
STROKES = st.tuples(st.integers(0, 20), st.lists(PLACES, max_size=3), st.integers(0, 20))


@settings(derandomize=True, database=None, max_examples=80, deadline=None)
@given(st.lists(STROKES, min_size=3, max_size=8))
def test_any_stroke_is_refused_harmlessly_or_is_a_legal_move(strokes):
    game = three_in_a_row()
    for first, middle, last in strokes:
        before, spots = game.now, game.spots
        try:
            game.draw([spots[first % len(spots)], *middle, spots[last % len(spots)]])
        except IllegalMove:
            assert game.now is before
            continue
        assert game.position in before.position.children()
        assert shapely_referee.faults(game.now) == []
        regions = [region.boundaries for region in game.regions]
        assert shapely_referee.faces(game.now) == shapely_referee.spots_by_region(regions)
