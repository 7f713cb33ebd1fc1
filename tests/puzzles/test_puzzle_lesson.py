"""The statements that the lesson on one-stroke puzzles makes."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import prod

import pytest
from hypothesis import given
from level_checks import attempts, drawn, quick, small_levels, solvable

import lessons_lib as ll
from lessons_lib import puzzles
from lessons_lib.core.course import shipped_course
from lessons_lib.coursework.exercises.marking import mark
from lessons_lib.coursework.exercises.sheet import read_sheet
from lessons_lib.puzzles import Level, Link
from lessons_lib.puzzles.answers import fence

LEVELS = puzzles.levels(shipped_course() / "levels")
BY_ID = {level.id: level for level in LEVELS}


def ends_of_routes(edges, here):
    if not edges:
        yield here
    for i, (u, v, one_way) in enumerate(edges):
        if here == u or (here == v and not one_way):
            yield from ends_of_routes(edges[:i] + edges[i + 1 :], v if here == u else u)


def with_arrows(level, count):
    for places in combinations(range(len(level.edges)), count):
        for ways in product((1, -1), repeat=count):
            edges = list(level.edges)
            for place, way in zip(places, ways, strict=True):
                edges[place] = Link(*edges[place][:2][::way], True)
            yield edges


def test_the_levels_that_it_names_by_number():
    named = {2: "star", 3: "bow-tie", 4: "flag", 6: "envelope"}
    assert {number: LEVELS[number - 1].id for number in named} == named
    doubled = [len(set(level.edges)) < len(level.edges) for level in LEVELS]
    arrows = [any(edge.one_way for edge in level.edges) for level in LEVELS]
    assert (doubled.index(True) + 1, arrows.index(True) + 1) == (33, 38)
    assert [ll.verdict(BY_ID[name].graph()).kind for name in named.values()] == [
        *["circuit"] * 2,
        *["trail"] * 2,
    ]
    assert puzzles.assess(BY_ID["house"]).solutions == 88


@quick
@given(small_levels(most=6))
def test_the_badge_depends_on_the_level_alone(level):
    even = not ll.verdict(level.graph()).odd
    for start in level.points:
        assert {end == start for end in ends_of_routes(level.edges, start)} <= {even}


@quick
@given(small_levels(most=6))
def test_one_arrow_never_spoils_a_level(level):
    level = replace(level, edges=[edge[:2] for edge in level.edges])
    possible = solvable(level.edges, level.points)
    assert all(solvable(edges, level.points) == possible for edges in with_arrows(level, 1))


def test_a_fence_explains_every_way_to_spoil_the_bow_tie_with_two_arrows():
    bow_tie = BY_ID["bow-tie"]
    spoilt = [edges for edges in with_arrows(bow_tie, 2) if not solvable(edges, bow_tie.points)]
    assert len(spoilt) == 12
    for edges in spoilt:
        group = fence(replace(bow_tie, edges=edges))
        first, second = (e for e in edges if (e.tail in group) != (e.head in group))
        assert first.one_way
        assert second.one_way
        assert (first.tail in group) == (second.tail in group)


def test_one_arrow_defeats_fleurys_rule():
    triangle = [Link("A", "B"), Link("B", "C", True), Link("C", "A")]
    assert list(ends_of_routes(triangle, "A")) == ["A"]
    assert not list(ends_of_routes(triangle[:2], "C"))


@pytest.mark.parametrize(("triangles", "percent"), [(3, "51"), (4, "35")])
def test_the_chance_on_a_chain_of_triangles(triangles, percent):
    points = {str(i): (i, i % 2) for i in range(2 * triangles + 1)}
    edges = [*pairwise(points), *pairwise(list(points)[::2])]
    assert puzzles.chance(Level("Chain", points, edges)).percent == percent


def test_the_robots_chances():
    assert puzzles.chance(BY_ID["flag"], "C").value == Fraction(2, 3)
    six = Level.from_graph(ll.gallery.six_vertex_puzzle())
    assert Counter(won for _p, won in attempts(six.edges, "1")) == {True: 120, False: 38}
    assert puzzles.chance(six, "1").value == Fraction(20, 27)
    clover = drawn("B . D / A C E / . F .", "A-B-C-A, C-D-E-C-F")
    assert Counter(attempts(clover.edges, "C")) == {
        (Fraction(1, 5), False): 1,
        (Fraction(1, 15), False): 4,
        (Fraction(1, 15), True): 8,
    }


def test_the_zigzag_fools_only_the_robot():
    points = {str(i): (i, i % 2) for i in range(13)}
    report = puzzles.assess(Level("Zigzag", points, list(pairwise(points))))
    assert (report.valid, report.chance.value, report.difficulty) == (True, Fraction(2, 13), 3)


@pytest.mark.parametrize(
    ("name", "right", "wrong"),
    [
        ("robot-clover", "8/15 16/30 0.53 0.533 0.53333", "7/13 9/17 0.54 0.535 0.5"),
        ("robot-flag", "2/3 0.66 0.67 0.666 0.667", "0.6 0.7 0.661 35/52"),
    ],
)
def test_a_chance_may_be_rounded_but_a_nearby_fraction_is_wrong(name, right, wrong):
    exercise = read_sheet(shipped_course() / "exercises/05-one-stroke-puzzles.toml")[name]
    passed = [text for text in f"{right} {wrong}".split() if mark(exercise, text).right]
    assert passed == right.split()


@pytest.mark.parametrize("leaves", range(1, 5))
def test_the_plans_formula_for_a_clover_with_more_leaves(leaves):
    edges = [Link("C", "stalk")]
    for leaf in range(leaves):
        edges += [Link(u, v) for u, v in pairwise(["C", f"a{leaf}", f"b{leaf}", "C"])]
    chance = sum(p for p, won in attempts(edges, "C") if won)
    assert chance == prod(Fraction(2 * n, 2 * n + 1) for n in range(1, leaves + 1))
