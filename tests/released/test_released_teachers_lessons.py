"""A teacher's lesson of guesses, proofs and pools, written by a release's manual, still works."""

import zipfile
from pathlib import Path

import pytest

import lessons_lib as ll
from tools.release import names, student

RELEASES = sorted(file.parent for file in Path(__file__).parent.glob("*/edited.zip"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
SCORED = ("guess", "vote", "our-proof", "break-it", "impossible", "distance")


@pytest.fixture
def course(release, tmp_path, monkeypatch):
    for name in ("shipped.zip", "edited.zip"):
        with zipfile.ZipFile(release / name) as archive:
            archive.extractall(tmp_path)
    monkeypatch.chdir(tmp_path)


@each_release
@pytest.mark.usefixtures("course")
def test_it_opens_with_the_work_that_was_done_in_it():
    _card, *widgets = student.run(Path("teams.ipynb"))
    assert not any(widget.view.keys() & {"error", "warning"} for widget in widgets)
    lesson = ll.lesson("teams")
    assert [name for name in SCORED if not lesson.exercise(name).solved] == []


@each_release
@pytest.mark.usefixtures("course")
def test_it_can_be_solved_afresh(monkeypatch):
    monkeypatch.setenv("LESSONS_PROGRESS", "off")
    lesson = ll.lesson("teams")
    for name in SCORED:
        exercise = lesson.exercise(name)
        assert not exercise.solved
        student.work_in(exercise)
        assert exercise.solved, name


def test_a_name_that_the_docs_do_not_show_cannot_be_recorded(monkeypatch):
    assert "ll.sprouts.Game(2).best_move" in names.documented()
    monkeypatch.setitem(names._MEMBERS, "ll.sprouts.Game(2)", "enclosable")
    with pytest.raises(LookupError, match="enclosable"):
        names.documented()
