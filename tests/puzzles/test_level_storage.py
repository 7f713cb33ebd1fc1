from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from level_checks import HOUSE, SIX, quick, small_levels

from lessons_lib import InputError
from lessons_lib.puzzles import Level, Link, from_code, levels, load, save, to_code
from lessons_lib.puzzles.files import from_toml, to_toml

TEXT = '''version = 1
[[level]]
id = "roof"
title = "屋顶"
grid = """
. B .
A . C
"""
edges = """
A-B
B=C>A
"""
'''
ROOF = Level(
    "屋顶",
    {"A": (0, 0), "B": (1, 1), "C": (2, 0)},
    [Link("A", "B"), Link("B", "C"), Link("B", "C"), Link("C", "A", True)],
)
WIDE = Level('"<b>\\ 😀', {"甲": (0, 0), "10": (255, 9)}, [Link("甲", "10")], "strokes")


@quick
@given(small_levels() | st.sampled_from([SIX, WIDE, Level("", {}, [])]))
def test_round_trips(level):
    assert from_toml(to_toml(level)) == [level] == [from_code(to_code(level))]


def test_a_code_survives_a_chat_program():
    code = to_code(HOUSE)
    assert len(code) < 70
    assert from_code(f" “{code[:20].lower().replace('-', '–')}\n{code[20:]}”. ") == HOUSE


@pytest.mark.parametrize(
    "message",
    [
        "Try my level: {0}{1} and tell me in 9 minutes!",
        "L2 was easy. Here is {0}\n{1}. Or L1-AAAA",
        "这是我的关卡{0}{1}快来玩",
        "[10:41] Al: _{0}{1}_",
    ],
)
def test_a_code_is_found_inside_a_message(message):
    code = to_code(HOUSE)
    assert from_code(message.format(code[:30], code[30:])) == HOUSE
    with pytest.raises(InputError):
        from_code(message.format(code[:30], code[31:]))


def test_every_damaged_code_is_noticed():
    code = to_code(HOUSE)
    for i, letter in enumerate(code):
        for damaged in code[:i], code[:i] + "AB"[letter == "A"] + code[i + 1 :]:
            with pytest.raises(InputError):
                from_code(damaged)
    with pytest.raises(InputError, match="newer version"):
        from_code("L2" + code[2:])


@pytest.mark.parametrize(
    "content",
    [
        TEXT,
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.replace("A-B\nB=C>A", "A – B，B＝C -> A"),
    ],
)
def test_files_as_people_save_them(content):
    assert from_toml(content) == [ROOF]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("version = 1", "version = 2", "line 1: .*newer"),
        ("version = 1", "", "line 1: .*must begin"),
        ("[[level]]", "[level]", "line 2: .*must begin"),
        ('"roof"', "roof", "line 3: .*not valid TOML"),
        ("title", "titel", 'line 4: .*no setting "titel"'),
        ('"屋顶"', "7", "line 4: .*must be text"),
        ("A . C", "A C", "line 7: .*length of 2"),
        ("A . C", "A . B", "line 7: Two points"),
        ("C>A", "C>Z", 'line 11: .*"Z"'),
        ("C>A", "C>", "line 11: .*not a route"),
        ("B=C>A", "A>C<B, B>C", "line 9: Draw a fence"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_line(tmp_path, old, new, words):
    (tmp_path / "mine.toml").write_text(TEXT.replace(old, new), "utf-8")
    with pytest.raises(InputError, match=f"mine.toml, {words}"):
        levels(tmp_path)


@quick
@given(st.integers(0, len(TEXT)), st.integers(0, 9), st.text('[]"=.-\n A1{}', max_size=4))
def test_damage_raises_only_input_errors(place, cut, new):
    with suppress(InputError):
        assert all(level.points for level in from_toml(TEXT[:place] + new + TEXT[place + cut :]))


def test_saving_and_loading(tmp_path, monkeypatch):
    (tmp_path / "levels").mkdir()
    monkeypatch.chdir(tmp_path)
    save([HOUSE, ROOF], "levels/a.toml")
    assert load("levels/a.toml") == levels() == [HOUSE, ROOF]
    save(replace(SIX, id=HOUSE.id), "levels/b.toml")
    with pytest.raises(InputError, match=r"b\.toml, line 4: Two levels have the id"):
        levels()
    with pytest.raises(InputError, match="could not be saved"):
        save(HOUSE, "nowhere/a.toml")
    for thing in HOUSE.graph(), 5:
        with pytest.raises(InputError, match="not a level"):
            save(thing, "levels/a.toml")
    with pytest.raises(InputError, match="could not be read"):
        load("nothing.toml")
    with pytest.raises(InputError, match="too large"):
        from_toml(TEXT * 10_000)
