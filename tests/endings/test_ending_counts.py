"""Every count that the lesson claims, on games played without pictures and with them."""

import random
from collections import Counter
from functools import cache
from types import SimpleNamespace

import networkx as nx
import pytest
from ending_games import (
    LOOP_AND_PHARISEES,
    drawn_endings,
    graph_of,
)

import lessons_lib as ll
from lessons_lib.sprouts import Game
from lessons_lib.sprouts.drawing import moves
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.written import played


def undrawn_ending(game, seed):
    """A random finished game whose regions are worked out move by move, with no geometry."""
    picture, chance = game.now, random.Random(seed)
    while pairs := list(moves.corner_pairs(picture)):
        region, start, end, splits = chance.choice(pairs)
        others = (moves.name(walk) for walk in region.boundaries if splits and start not in walk)
        move = moves.Move(start, end, frozenset(s for s in others if chance.random() < 0.5))
        faces, new = moves.regions_after(picture, move), len(picture.spots)
        ends = (*picture.ends, (start.spot, new), (new, end.spot))
        picture = Snapshot(((0, 0),) * (new + 1), ((),) * len(ends), ends)
        vars(picture)["regions"] = tuple(_region(face, picture.lives) for face in faces)
    return picture


def _region(walks, lives):
    live = sorted({spot for walk in walks for spot, _dart in walk if lives[spot]})
    return Region(tuple(walks), False, (), (), tuple(live), sum(lives[spot] for spot in live))


def smoothed(graph):
    cubic = graph.copy()
    for spot in [spot for spot, degree in graph.degree if degree == 2]:
        cubic.add_edge(*(far for _spot, far in graph.edges(spot)))
        cubic.remove_node(spot)
    return cubic


@cache
def endings():
    pictures = [undrawn_ending(Game(n), seed) for n in range(1, 9) for seed in range(125)]
    found = []
    for picture in [*pictures, *(game.now for game in drawn_endings())]:
        graph = graph_of(picture.ends)
        found.append(
            SimpleNamespace(
                n=picture.start,
                m=picture.moves_played,
                graph=graph,
                faces=[set(region.spots) for region in picture.regions],
                pieces=nx.number_connected_components(graph),
                roles=ll.endings.ending(picture),
            )
        )
    return found


def test_survivors_have_degree_two_and_share_no_face():
    for game in endings():
        survivors = set(game.roles.survivors)
        assert all(degree == 3 - (spot in survivors) for spot, degree in game.graph.degree)
        assert len(survivors) == 3 * game.n - game.m <= len(game.faces)
        assert all(len(face & survivors) <= 1 for face in game.faces)


def test_each_survivor_has_two_dead_guards_of_its_own():
    sorts = Counter()
    for game in endings():
        roles, graph = game.roles, game.graph
        guards = [guard for pair in roles.guards.values() for guard in pair]
        assert sorted([*roles.survivors, *guards, *roles.pharisees]) == sorted(graph)
        for survivor, (first, second) in roles.guards.items():
            looped = set(graph[survivor]) == {first}
            assert set(graph[first if looped else survivor]) == {
                survivor if looped else first,
                second,
            }
            assert all(any({survivor, g} <= face for face in game.faces) for g in (first, second))
            sorts[looped] += 1
    assert min(sorts[True], sorts[False]) > 100


def test_the_length_is_two_n_and_a_quarter_of_the_pharisees():
    for game in endings():
        assert game.m == 2 * game.n + len(game.roles.pharisees) / 4
        assert 2 * game.n <= game.m <= 3 * game.n - 1
    assert {game.m for game in endings() if game.n == 3} == {6, 7, 8}


def test_smoothing_leaves_a_cubic_graph_whose_faces_euler_counts():
    for game in endings():
        cubic = smoothed(game.graph)
        assert {degree for _spot, degree in cubic.degree} == {3}
        assert len(cubic) == 2 * (game.m - game.n)
        assert cubic.number_of_edges() == 3 * (game.m - game.n)
        assert len(game.faces) == game.m - game.n + 1 + game.pieces
    assert {1, 2, 3} <= {game.pieces for game in endings()}


def test_a_connected_ending_with_no_cut_edge_is_long():
    sturdy = [game for game in endings() if game.pieces == 1 and not nx.has_bridges(game.graph)]
    assert len(sturdy) > 100
    for game in sturdy:
        assert 2 * len(game.roles.survivors) <= len(game.faces)
        assert 3 * game.m >= 7 * game.n - 2


def test_a_survivor_touches_one_face_exactly_when_it_is_on_a_cut_edge():
    for game in endings():
        on_cut_edge = {spot for edge in nx.bridges(game.graph) for spot in edge}
        for survivor in game.roles.survivors:
            touched = sum(survivor in face for face in game.faces)
            assert touched == (1 if survivor in on_cut_edge else 2)


@pytest.mark.parametrize("n", range(2, 8))
def test_nested_loops_end_connected_and_break_the_conjecture_from_seven_spots(n):
    by_hand = ["A-A around B", "B-B", "C-B", "A-E", "D-F"]
    game = played(2, by_hand) if n == 2 else ll.endings.nested_loops(n)
    assert game.over
    assert nx.is_connected(graph_of(game.now.ends))
    assert game.now.moves_played == 2 * n + 1
    assert (3 * game.now.moves_played < 7 * n - 3) == (n >= 7)


def test_four_nested_loops_that_end_connected_always_take_nine_moves():
    loops = played(4, ["A-A around B C D", "B-B around C D", "C-C around D", "D-D"])
    finished = (undrawn_ending(loops, seed) for seed in range(300))
    assert {end.moves_played for end in finished if nx.is_connected(graph_of(end.ends))} == {9}


def test_the_roles_in_a_game_with_a_loop():
    roles = ll.endings.ending(played(*LOOP_AND_PHARISEES))
    assert roles.guards == {4: (0, 3), 9: (7, 8)}
    assert roles.pharisees == (1, 2, 5, 6)


@pytest.mark.parametrize(("subject", "words"), [(Game(2), "not over"), ("AB", "game of Sprouts")])
def test_only_a_finished_game_has_an_ending(subject, words):
    with pytest.raises(ll.InputError, match=words):
        ll.endings.ending(subject)


@pytest.mark.parametrize("n", [2, 8, 3.0, True, "7"])
def test_other_numbers_of_loops_are_refused(n):
    with pytest.raises(ll.InputError, match="from 3 to 7"):
        ll.endings.nested_loops(n)
