"""Copying and updating a small course of two lessons, which share a file of checks."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lessons_lib import InputError, puzzles
from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.core.course import course_files
from lessons_lib.updating import parts
from lessons_lib.updating.merging import merge
from lessons_lib.updating.survey import lessons_behind
from lessons_lib.updating.update import update_copy

HEAD = 'version = 1\nchecks = "shared.py"\n'
CHECKS = '''"""Checks."""


def is_two(answer, graph):
    return "right" if answer == 2 else "other"
'''
NEW_CHECKS = CHECKS.replace("is_two", "equals_two")
MY_CHECK = '\n\ndef is_even(answer, graph):\n    return "other" if answer % 2 else "right"\n'
SET_UP = "import lessons_lib as ll\nlesson = ll.lesson('01')"


def table(name, question="What is 1 + 1?", check="is_two"):
    return (
        f'\n[{name}]\nkind = "number"\ntitle = "{name}"\nquestion = "{question}"\n'
        f'check = "{check}"\nanswer = 2\nsolution = "2"\n'
    )


def level(name, edges="A-B"):
    points = "{ A = [0, 0], B = [4, 0], C = [2, 3] }"
    return f'\n[[level]]\nid = "{name}"\ntitle = "T"\npoints = {points}\nedges = "{edges}-C"\n'


def notebook(outputs=(), **sources):
    cells = [
        {"cell_type": "code", "id": name, "source": source, "outputs": outputs}
        for name, source in sources.items()
    ]
    return json.dumps({"cells": cells})


def cells(file):
    return {cell["id"]: cell["source"] for cell in json.loads(file.read_bytes())["cells"]}


def put(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode() if isinstance(text, str) else text)


def everything(folder):
    return {name: (folder / name).read_bytes() for name in course_files(folder)}


def outcomes(mine, course, **options):
    return {each.lesson.name: each for each in update_copy(mine, course, **options).outcomes}


def working(folder, name):
    """The questions of a lesson, once each has accepted its own answer."""
    lesson = LessonFiles(folder / f"{name}.ipynb")
    lesson.vet()
    return {name: exercise.question for name, exercise in lesson.exercises.items()}


def kept(mine):
    return {file.read_bytes() for file in mine.glob("before-update/**/*") if file.is_file()}


FIRST = {
    "01.ipynb": notebook(top=SET_UP, pad="pad = ll.sketch()", a="lesson.exercise('a')"),
    "02.ipynb": notebook(top=SET_UP, c="lesson.exercise('c')"),
    "exercises/01.toml": HEAD + table("a"),
    "exercises/02.toml": HEAD + table("c"),
    "exercises/shared.py": CHECKS,
    "levels/easy.toml": "version = 1\n" + level("one"),
    "plans/01.md": "First plan",
}
SECOND = {
    "01.ipynb": notebook(top=SET_UP, a="lesson.exercise('a')", b="lesson.exercise('b')"),
    "exercises/01.toml": HEAD + table("a", "New a", "equals_two") + table("b", "b", "equals_two"),
    "exercises/02.toml": HEAD + table("c", "New c", "equals_two"),
    "exercises/shared.py": NEW_CHECKS,
    "plans/01.md": "Second plan",
}
MINE = table("mine", check="is_even")
CLASH = {"exercises/01.toml": HEAD + table("a", "My a")}


@pytest.fixture
def course(tmp_path):
    put(tmp_path / "course", FIRST)
    return tmp_path / "course"


@pytest.fixture
def mine(tmp_path, course):
    update_copy(tmp_path / "my 课程", course)
    return tmp_path / "my 课程"


def test_a_copy_holds_the_lessons_and_nothing_private(course, tmp_path):
    private = ["my-work/a.json", "exercises/__pycache__/a.pyc", ".ipynb_checkpoints/01.ipynb"]
    put(course, dict.fromkeys([*private, "before-update/1/01.ipynb"], "private"))
    report = update_copy(tmp_path / "a/b", course)
    assert (report.is_new, report.outcomes) == (True, [])
    assert course_files(tmp_path / "a/b") == sorted(FIRST)
    assert not any((tmp_path / "a/b" / name).exists() for name in private)


def test_copying_again_restores_missing_files_and_keeps_changed_ones(course, mine):
    put(mine, changed := {"01.ipynb": notebook(a="my idea"), "exercises/shared.py": "a slip ("})
    (mine / "levels/easy.toml").unlink()
    report = update_copy(mine, course)
    assert (report.is_new, report.outcomes, report.kept_in) == (False, [], None)
    assert everything(mine) == {name: text.encode() for name, text in (FIRST | changed).items()}


def test_an_untouched_copy_becomes_the_newest_course(course, mine):
    put(mine, {"01.ipynb": notebook(["42"], **cells(mine / "01.ipynb"))})  # It was only run.
    update_copy(mine, course)
    assert "42" in (mine / "01.ipynb").read_text()
    put(course, SECOND | {"03.ipynb": notebook(a="1")})
    (course / "levels/easy.toml").rename(course / "levels/first.toml")
    assert lessons_behind(mine, course) == ["01", "02", "03", "levels"]
    assert update_copy(mine, course).kept_in is None
    assert everything(mine) == everything(course)
    assert lessons_behind(mine, course) == []


def test_added_exercises_checks_cells_and_levels_come_along_through_two_updates(course, mine):
    own = {
        "exercises/01.toml": FIRST["exercises/01.toml"] + "\n# For 9B." + MINE,
        "exercises/shared.py": CHECKS + MY_CHECK,
        "01.ipynb": notebook(
            top=SET_UP,
            x="lesson.exercise('mine')",
            pad="pad = ll.sketch()",
            a="lesson.exercise('a')",
        ),
        "levels/easy.toml": FIRST["levels/easy.toml"] + level("ours", "B-A"),
    }
    put(mine, own)
    put(course, SECOND | {"levels/easy.toml": FIRST["levels/easy.toml"] + level("two")})
    assert not any(each.stays or each.left_out for each in outcomes(mine, course).values())
    assert kept(mine) == {text.encode() for text in own.values()}
    put(course, {"exercises/01.toml": SECOND["exercises/01.toml"].replace("New", "Newer")})
    assert not outcomes(mine, course)["01"].stays
    assert working(mine, "01") == {"a": "Newer a", "b": "b", "mine": "What is 1 + 1?"}
    assert working(mine, "02") == {"c": "New c"}
    assert list(cells(mine / "01.ipynb")) == ["top", "x", "a", "b"]
    assert "# For 9B.\n[mine]" in (mine / "exercises/01.toml").read_text()
    assert [each.id for each in puzzles.levels(mine / "levels")] == ["one", "two", "ours"]
    assert course_files(mine) == course_files(course)
    assert outcomes(mine, course) == {}


def test_a_change_to_what_the_course_left_alone_comes_along(course, mine):
    put(mine, CLASH | {"01.ipynb": notebook(top=SET_UP + "  # Mine", a="lesson.exercise('a')")})
    put(course, {"exercises/01.toml": FIRST["exercises/01.toml"] + table("b", "b")})
    put(course, {"01.ipynb": notebook(**cells(course / "01.ipynb"), b="lesson.exercise('b')")})
    assert outcomes(mine, course)["01"].carried == ["01.ipynb", "exercises/01.toml"]
    assert working(mine, "01") == {"a": "My a", "b": "b"}
    assert list(cells(mine / "01.ipynb")) == ["top", "a", "b"]
    assert cells(mine / "01.ipynb")["top"].endswith("# Mine")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("gbk"),
        lambda text: text.replace(" = ", "=").replace("\n[", "\n\n  [").rstrip().encode(),
    ],
    ids=["notepad", "utf-16", "gbk", "respaced"],
)
def test_how_a_file_was_saved_makes_no_difference(course, mine, saved):
    question = "我们的小镇有两座桥，请问一共有几座桥？"
    put(mine, {"exercises/01.toml": saved(HEAD + table("a") + table("mine", question))})
    put(course, {"exercises/01.toml": HEAD + table("a", "New a")})
    assert not outcomes(mine, course)["01"].stays
    assert working(mine, "01") == {"a": "New a", "mine": question}


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (CLASH, "exercises/01.toml (a)"),
        ({"exercises/01.toml": HEAD + table("a") + table("b", "Mine")}, "exercises/01.toml (b)"),
        ({"exercises/01.toml": HEAD + table("a") + table("mine")}, 'no check called "is_two"'),
        (
            {
                "01.ipynb": FIRST["01.ipynb"]
                .replace("lesson =", "mine =")
                .replace("lesson.", "mine.")
            },
            "would lack lesson",
        ),
        ({"01.ipynb": FIRST["01.ipynb"].replace("('a')", "('a', on=pad)")}, "would lack pad"),
        ({"01.ipynb": notebook(a="lesson.exercise('a')", top=SET_UP)}, "the order"),
        ({"01.ipynb": "{damaged"}, "01.ipynb"),
        ({"01.ipynb": "[1]"}, "01.ipynb"),
        ({"plans/01.md": "My plan"}, "plans/01.md"),
    ],
)
def test_a_lesson_that_cannot_take_the_changes_stays_whole_and_works(course, mine, edits, reason):
    put(mine, edits)
    before = everything(mine)
    put(course, SECOND)
    for _twice in range(2):
        outcome = outcomes(mine, course)["01"]
        assert outcome.stays
        assert reason in outcome.fault + " ".join(outcome.clashes)
        assert all((mine / name).read_bytes() == before[name] for name in before if "01" in name)
    if edits.get("01.ipynb", "")[:2] not in ("{d", "[1"):
        assert working(mine, "01")["a"] != "New a"
    assert working(mine, "02") == {"c": "New c"}
    assert lessons_behind(mine, course) == ["01"]

    assert not outcomes(mine, course, newest=["01"])["01"].stays
    assert working(mine, "01") == {"a": "New a", "b": "b"}
    assert kept(mine) == {text.encode() for text in edits.values()}
    assert course_files(mine) == course_files(course)


def test_taking_the_newest_brings_what_can_come_and_names_the_rest(course, mine):
    put(mine, {"exercises/01.toml": CLASH["exercises/01.toml"] + MINE})
    put(mine, {"exercises/shared.py": CHECKS + MY_CHECK})
    put(course, SECOND)
    assert outcomes(mine, course)["01"].stays
    assert outcomes(mine, course, newest=["01"])["01"].left_out == ["exercises/01.toml (a)"]
    assert list(working(mine, "01")) == ["a", "b", "mine"]
    assert course_files(mine) == course_files(course)


def test_a_changed_check_holds_back_each_lesson_that_uses_it_until_that_one_is_asked_for(
    course, mine
):
    put(mine, {"exercises/shared.py": (changed := CHECKS.replace("== 2", "in (2, -2)"))})
    put(course, SECOND)
    assert [each.stays for each in outcomes(mine, course).values()] == [True, True]
    assert [each.stays for each in outcomes(mine, course, newest=["02"]).values()] == [True, False]
    assert outcomes(mine, course)["01"].stays
    assert LessonFiles(mine / "01.ipynb").exercises["a"].check(-2, None) == "right"
    assert working(mine, "02") == {"c": "New c"}
    assert kept(mine) == {changed.encode()}


def test_a_teachers_own_lesson_keeps_the_checks_that_it_was_written_for(course, mine):
    put(mine, {"club.ipynb": notebook(top=SET_UP), "exercises/club.toml": HEAD + table("ours")})
    for checks in (NEW_CHECKS, NEW_CHECKS + "\nMORE = 1\n"):
        put(course, SECOND | {"exercises/shared.py": checks})
        update_copy(mine, course)
        assert list(working(mine, "club")) == ["ours"]
        assert (mine / "exercises/shared.py").read_text() == checks


def test_a_teachers_file_is_not_replaced_by_a_new_one_of_the_same_name(course, mine):
    put(mine, {"03.ipynb": notebook(mine="1")})
    put(course, {"03.ipynb": notebook(theirs="2"), "plans/03.md": "A plan"})
    assert outcomes(mine, course)["03"].stays
    assert cells(mine / "03.ipynb") == {"mine": "1"}
    assert not (mine / "plans/03.md").exists()


def test_deleting_the_changed_file_gives_the_whole_new_lesson(course, mine):
    put(mine, CLASH)
    put(course, SECOND)
    update_copy(mine, course)
    (mine / "exercises/01.toml").unlink()
    update_copy(mine, course)
    assert everything(mine) == everything(course)


@pytest.mark.parametrize("manifest", ["", "[]", '{"version": 2}', '{"version": 1, "files": 3}'])
def test_without_a_readable_manifest_nothing_of_the_owners_is_lost(course, mine, manifest):
    put(mine, CLASH | {".lessons/manifest.json": manifest})
    put(course, SECOND)
    assert outcomes(mine, course)["01"].stays
    assert working(mine, "01") == {"a": "My a"}


def test_a_copy_from_a_later_release_is_left_alone(course, mine):
    put(mine, {".lessons/manifest.json": '{"version": 3}'})
    put(course, SECOND)
    with pytest.raises(InputError, match="newer version"):
        update_copy(mine, course)
    assert (mine / ".lessons/manifest.json").read_text() == '{"version": 3}'


def interrupted(writes, *arguments):
    """Whether the update was stopped, by Ctrl+C after so many files."""
    replace, allowed = Path.replace, iter(range(writes))

    def interrupt(partial, target):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        replace(partial, target)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "replace", interrupt)
        try:
            update_copy(*arguments)
        except KeyboardInterrupt:
            return True
    return False


@pytest.mark.parametrize("writes", range(len(FIRST) + 1))
def test_an_interrupted_copy_is_finished_and_can_be_updated(course, tmp_path, writes):
    assert interrupted(writes, tmp_path / "mine", course)
    update_copy(tmp_path / "mine", course)
    put(course, SECOND)
    update_copy(tmp_path / "mine", course)
    assert everything(tmp_path / "mine") == everything(course)


@pytest.mark.parametrize("writes", range(9))
def test_an_interrupted_update_is_finished_by_the_next(course, mine, writes):
    put(mine, {"exercises/01.toml": FIRST["exercises/01.toml"] + MINE})
    put(mine, {"exercises/02.toml": HEAD + table("c", "My c")})
    put(mine, {"exercises/shared.py": CHECKS + MY_CHECK})
    put(course, SECOND)
    assert interrupted(writes, mine, course) == (writes < 8)
    assert working(mine, "02") == {"c": "My c"}
    update_copy(mine, course)
    assert working(mine, "01") == {"a": "New a", "b": "b", "mine": "What is 1 + 1?"}
    assert working(mine, "02") == {"c": "My c"}
    assert lessons_behind(mine, course) == ["02"]


@pytest.mark.parametrize(
    ("place", "cause"), [(".", "original"), ("inner", "original"), ("01.ipynb", "is a file")]
)
def test_a_copy_cannot_go_inside_the_course_or_onto_a_file(course, place, cause):
    with pytest.raises(InputError, match=cause):
        update_copy(course / place, course)


def test_a_lesson_that_is_asked_for_must_exist(course, mine):
    with pytest.raises(InputError, match=r'no lesson "7".*01, 02 and levels'):
        update_copy(mine, course, ["7"])


def test_brackets_in_a_text_or_list_do_not_cut_a_table():
    text = 'version = 1\n\n# A\n[a]\nq = """\n[b]\n"""\nl = [\n[1],\n]\n[a.more]\nx = 1\n[c]\n'
    found = parts.split("a.toml", text.encode())
    assert list(found) == ["", "a", "c"]
    assert parts.join("a.toml", found, b"") == text.encode()


_VERSIONS = st.dictionaries(st.sampled_from("abcdef"), st.sampled_from("123"))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(_VERSIONS, _VERSIONS, _VERSIONS, st.booleans())
def test_a_merge_keeps_each_change_of_either_side_or_names_it(original, mine, newest, mine_wins):
    def as_parts(version):
        return {key: parts.Part(text, text, key) for key, text in version.items()}

    merged = merge(original, as_parts(mine), as_parts(newest), mine_wins)
    result = {key: part.content for key, part in merged.parts.items()}
    for key in "abcdef":
        was, ours, theirs = original.get(key), mine.get(key), newest.get(key)
        clashes = len({was, ours, theirs}) == 3
        assert (key in merged.clashes, key in merged.lost) == (clashes, clashes and not mine_wins)
        takes_ours = mine_wins if clashes else ours != was
        assert result.get(key) == (ours if takes_ours else theirs)
