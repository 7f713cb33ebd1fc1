"""A copy that a release made is updated, and its lessons are then run.

Nothing here depends on which of today's files differ from a release's.
"""

import json
import re
import shutil
import zipfile
from pathlib import Path

import pytest

import lessons_lib as ll
from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.cli import main
from lessons_lib.core.course import course_files, shipped_course
from lessons_lib.updating import manifest
from lessons_lib.updating.parts import fingerprint
from lessons_lib.updating.survey import lessons_behind
from lessons_lib.updating.update import update_copy
from tools.release import originals, student

RELEASED = Path(__file__).parents[1] / "released"
MANUAL = (Path(__file__).parents[2] / "docs" / "writing-a-lesson.md").read_text("utf-8")
OUR_TOWN = "\n" + re.search(r"```toml\n(\[our-town\].*?)```", MANUAL, re.DOTALL)[1]
EDITIONS = ("", "zh-Hans", "zh-Hant")
each_release = pytest.mark.parametrize("release", ["61b1a8a", "6a026d6"])


@pytest.fixture
def mine(tmp_path, monkeypatch):
    (folder := tmp_path / "my-course").mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("LESSONS_PROGRESS", "off")
    return folder


def handed_out(release):
    with zipfile.ZipFile(RELEASED / release / "shipped.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def start_with(release, folder):
    """What both releases did: each file by itself was replaced, unless it had been edited."""
    file = folder / ".lessons/manifest.json"
    known = json.loads(file.read_bytes())["files"] if file.exists() else {}
    for name, content in handed_out(release).items():
        path = folder / name
        if not path.exists() or fingerprint(name, path.read_bytes()) == known[name]:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
            known[name] = fingerprint(name, content)
    file.parent.mkdir(exist_ok=True)
    file.write_text(json.dumps({"version": 1, "files": known}))


def add(file, text):
    file.write_bytes(file.read_bytes() + text.encode())


def add_cell(file, code):
    notebook = json.loads(file.read_bytes())
    cell = {"cell_type": "code", "id": "mine", "metadata": {}, "source": code, "outputs": []}
    notebook["cells"].insert(4, cell | {"execution_count": None})
    file.write_text(json.dumps(notebook))


def run(notebook):
    """The ids of its exercises, once every cell has run."""
    widgets = student.run(notebook)
    assert widgets
    assert not [widget.view["error"] for widget in widgets if "error" in widget.view]
    return set(LessonFiles(notebook).exercises)


def differing(folder, course):
    def read(top, name):
        return fingerprint(name, (top / name).read_bytes()) if (top / name).exists() else None

    return {name for name in course_files(course) if read(folder, name) != read(course, name)}


def test_the_table_of_originals_is_that_of_the_releases():
    assert manifest.RELEASES.read_text("utf-8") == originals.table()
    with zipfile.ZipFile(RELEASED / "6a026d6/edited.zip") as archive:
        written = json.loads(archive.read(".lessons/manifest.json"))["files"]
    assert {name: each.fingerprint for name, each in manifest.releases()[0].items()} == written


@each_release
@pytest.mark.parametrize("has_manifest", [True, False], ids=["moved", "without hidden files"])
def test_an_untouched_copy_becomes_todays_course(release, mine, has_manifest):
    start_with(release, mine)
    if not has_manifest:
        shutil.rmtree(mine / ".lessons")
    report = update_copy(mine)
    assert not (report.kept_in or any(each.stays for each in report.outcomes))
    assert differing(mine, shipped_course()) == set()


@pytest.mark.parametrize(
    ("release", "with_a_cell", "then"),
    [
        ("61b1a8a", True, None),
        ("6a026d6", False, None),
        ("61b1a8a", False, "6a026d6"),
        ("61b1a8a", True, "6a026d6"),
    ],
)
def test_an_added_exercise_comes_along_into_every_edition(release, with_a_cell, then, mine):
    start_with(release, mine)
    add(mine / "exercises/02-konigsberg.toml", OUR_TOWN)
    edited = {"exercises/02-konigsberg.toml"}
    if with_a_cell:
        add_cell(mine / "02-konigsberg.ipynb", 'lesson.exercise("our-town")')
        edited.add("02-konigsberg.ipynb")
    if then:  # It leaves the lesson half new.
        start_with(then, mine)
    assert not any(each.stays or each.left_out for each in update_copy(mine).outcomes)
    assert differing(mine, shipped_course()) == edited
    shipped = set(LessonFiles(shipped_course() / "02-konigsberg.ipynb").exercises)
    for edition in EDITIONS[:2]:
        assert run(mine / edition / "02-konigsberg.ipynb") == {*shipped, "our-town"}
    assert lessons_behind(mine, shipped_course()) == []


def test_a_half_new_lesson_with_a_changed_question_is_made_whole(mine, capsys):
    start_with("61b1a8a", mine)
    sheet = mine / "exercises/01-handshakes.toml"
    sheet.write_bytes(changed := sheet.read_bytes().replace(b"**7 edges**", b"**seven edges**"))
    start_with("6a026d6", mine)
    with pytest.raises(ll.InputError, match="has no exercise"):
        run(mine / "01-handshakes.ipynb")
    assert main(["copy", str(mine)]) == 0
    assert "01-handshakes was part old and part new" in capsys.readouterr().out
    run(mine / "01-handshakes.ipynb")
    assert (
        "seven edges" in LessonFiles(mine / "01-handshakes.ipynb").exercises["seven-edges"].question
    )
    assert [file.read_bytes() for file in mine.glob("before-update/*/*/*")] == [changed]


def test_an_old_file_that_is_put_into_a_new_copy_is_made_to_fit(mine):
    update_copy(mine)
    name = "exercises/02-konigsberg.toml"
    (mine / name).write_bytes(handed_out("61b1a8a")[name] + OUR_TOWN.encode())
    update_copy(mine)
    assert "our-town" in run(mine / "02-konigsberg.ipynb")


@pytest.fixture(scope="module")
def later_course(tmp_path_factory):
    """Today's course, with a change to every plan and to every file of code."""
    course = shutil.copytree(shipped_course(), tmp_path_factory.mktemp("later") / "notebooks")
    for file in [*course.glob("plans/*.md"), *course.glob("*/*.py")]:
        add(file, "\n# Later.\n")
    return course


@each_release
@pytest.mark.parametrize("numbers", ["13579", "2468"])
def test_lessons_that_stay_run_and_print_beside_those_that_are_updated(
    release, numbers, mine, later_course
):
    start_with(release, mine)
    staying = [file.stem for file in sorted(mine.glob(f"0[{numbers}]-*.ipynb"))]
    for lesson in staying:
        add(mine / "plans" / f"{lesson}.md", "\nMy own note.\n")
    before = {name: (mine / name).read_bytes() for name in course_files(mine)}
    report = update_copy(mine, later_course)
    assert [each.lesson.name for each in report.outcomes if each.stays] == staying
    for name in course_files(later_course):
        if Path(name).stem in staying and name in before:
            assert (mine / name).read_bytes() == before[name]
    for lesson in staying:
        run(mine / f"{lesson}.ipynb")
        LessonFiles(mine / "zh-Hans" / f"{lesson}.ipynb").vet()
    assert main(["worksheets", "sheets", "--course", ".", *(f"--lesson={n}" for n in numbers)]) == 0

    update_copy(mine, later_course, staying)
    assert differing(mine, later_course) == set()
    assert not list(mine.glob("*/0*.py"))


def test_the_frozen_teachers_course_loses_nothing(mine):
    for name in ("shipped.zip", "edited.zip"):
        with zipfile.ZipFile(RELEASED / "6a026d6" / name) as archive:
            archive.extractall(mine)
    work = {file: file.read_bytes() for file in mine.glob("my-work/**/*.json")}
    assert not any(each.left_out for each in update_copy(mine).outcomes)
    assert {file: file.read_bytes() for file in work} == work
    run(mine / "01-handshakes.ipynb")
    assert LessonFiles(mine / "01-handshakes.ipynb").exercises["seven-edges"].answer == 28
    for edition in ("", "zh-Hant"):
        assert "our-town" in run(mine / edition / "02-konigsberg.ipynb")
        assert "our-park" in run(mine / edition / "03-eulers-theorem.ipynb")
        assert "our-sides" in run(mine / edition / "06-faces.ipynb")
        levels = {level.id for level in ll.puzzles.levels(mine / edition / "levels")}
        assert {"our-balloon", "club-flag"} <= levels
    run(mine / "club.ipynb")


@pytest.mark.parametrize("command", ["class", "present 02", "report in", "site", "worksheets out"])
def test_every_command_says_if_the_copy_is_behind(command, mine, monkeypatch, capsys):
    monkeypatch.setattr(f"lessons_lib.commands.{command.split()[0]}.run", lambda _arguments: 0)
    monkeypatch.setenv("LESSONS_COMMAND", "python3 start.py")
    monkeypatch.chdir(mine.parent)
    start_with("61b1a8a", mine)
    arguments = [*command.split(), "--course", "my-course"]
    assert main(arguments) == 0
    (said,) = capsys.readouterr().err.splitlines()
    assert said.startswith("my-course is behind")
    assert said.endswith("run: python3 start.py copy my-course")
    assert main(["copy", "my-course"]) == main(arguments) == 0
    assert capsys.readouterr().err == ""


def test_a_folder_of_a_teachers_own_lessons_is_not_behind():
    assert lessons_behind(RELEASED / "6a026d6/course", shipped_course()) == []


def test_someone_with_a_fresh_download_is_told_how_to_bring_their_work(mine, capsys):
    assert main(["report", "in", "--course", "my-course"]) == 2
    assert "earlier download" in capsys.readouterr().err
    for is_first_start in (True, False):
        assert main(["copy", "my-course"]) == 0
        assert ("earlier download" in capsys.readouterr().out) == is_first_start
