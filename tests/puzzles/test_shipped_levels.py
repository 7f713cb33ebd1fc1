from pathlib import Path

import pytest
from level_checks import draws

from lessons_lib import InputError, draw
from lessons_lib.core.course import shipped_course
from lessons_lib.puzzles import assess, chance, generate, levels, to_code
from lessons_lib.puzzles.answers import answer
from lessons_lib.puzzles.designer import problems

LEVELS = levels(shipped_course() / "levels")


def has_arrows(level):
    return any(edge.one_way for edge in level.edges)


def has_doubles(level):
    return len(set(level.edges)) < len(level.edges)


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.id)
def test_every_level_is_solved(level):
    found, report = answer(level), assess(level)
    assert draws(level, found.trails)
    assert report.valid
    assert found.possible or level.round != "trace"
    assert (report.solutions > 0) == found.possible
    assert len(report.to_add) == found.strokes - 1
    assert "<svg" in draw(level.graph()).svg


def test_the_collection_rises_and_varies():
    assert len(LEVELS) >= 48
    ratings = [chance(level).difficulty for level in LEVELS if level.round == "trace"]
    assert ratings == sorted(ratings)
    assert set(ratings) == {1, 2, 3, 4, 5}
    assert {answer(level).possible for level in LEVELS if level.round == "possible"} == {
        True,
        False,
    }
    assert {answer(level).strokes for level in LEVELS if level.round == "strokes"} >= {1, 2, 3, 4}
    for feature in has_arrows, has_doubles:
        assert not any(map(feature, LEVELS[:24]))
        assert sum(map(feature, LEVELS)) >= 6


@pytest.mark.parametrize("difficulty", [1, 2, 3, 4, 5])
def test_generated_levels_are_tidy_symmetric_and_as_hard_as_asked(difficulty):
    for seed in range(3):
        level = generate(seed, difficulty)
        assert problems(level) == []
        assert chance(level).difficulty == difficulty
        assert has_arrows(level) == (difficulty >= 4)
        width = max(x for x, _ in level.points.values())
        assert {(width - x, y) for x, y in level.points.values()} == set(level.points.values())


def test_a_seed_keeps_its_level_for_ever():
    """Players share seeds, so a change to these checksums needs a new kind of id."""
    assert [to_code(generate(1, difficulty))[-6:] for difficulty in (1, 3, 5)] == [
        "FSHJWK",
        "SSYZ5Q",
        "OZPCF6",
    ]


@pytest.mark.parametrize("arguments", [(1, 0), (1, 6), ("x", 1), (1.5, 1), (10**30, 1)])
def test_bad_seeds_and_difficulties(arguments):
    with pytest.raises(InputError):
        generate(*arguments)


def test_the_example_in_the_manual_is_a_valid_level(tmp_path):
    manual = Path(__file__).parents[2] / "docs" / "levels.md"
    example = manual.read_text(encoding="utf-8").split("```toml")[1].split("```")[0]
    (tmp_path / "mine.TOML").write_text(example, encoding="utf-8")
    assert [level.id for level in levels(tmp_path)] == ["balloon"]
