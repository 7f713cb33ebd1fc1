"""`lessons report`, on files that the lessons' own widgets saved."""

import io
import json
import shutil
import zipfile

import networkx as nx
import openpyxl
import pytest

import lessons_lib as ll
from lessons_lib.classroom.catalogue import lessons_in
from lessons_lib.classroom.report import unpacking
from lessons_lib.classroom.report.assessing import Scope, assessed
from lessons_lib.classroom.report.collecting import Student
from lessons_lib.classroom.report.results import assess
from lessons_lib.cli import main
from lessons_lib.core.course import copy_course
from lessons_lib.core.graphs import drawing
from lessons_lib.coursework.exercises.activities import DrawingKind
from lessons_lib.coursework.exercises.kind import kind_of, raw_of
from lessons_lib.coursework.exercises.task import State
from lessons_lib.coursework.saved_work.files import from_bytes
from tools.release.student import download

LESSON = "01-handshakes"
COURSE = Scope([lesson.notebook for lesson in lessons_in(None)])


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "class").mkdir()
    return tmp_path / "class"


@pytest.fixture
def hand_in(folder, tmp_path, monkeypatch):
    """Answer exercises as a student does, and put the saved file in the class's folder."""

    def hand_in(file, name, answers, sketch=None):
        desk = tmp_path / "desk"
        shutil.rmtree(desk, ignore_errors=True)
        desk.mkdir()
        monkeypatch.chdir(desk)
        lesson = ll.lesson(LESSON)
        if name:
            lesson.card.act("name", value=name)
        for exercise, typed in answers.items():
            widget = lesson.exercise(exercise, on=sketch)
            for value in typed:
                widget.act("answer", value=value)
        monkeypatch.chdir(tmp_path)
        (folder / file).parent.mkdir(exist_ok=True)
        (folder / file).write_bytes(download(lesson.card)[1])
        return folder / file

    return hand_in


def report(folder, *options):
    assert main(["report", str(folder), *map(str, options)]) == 0
    book = openpyxl.load_workbook(folder / "report.xlsx")
    return {sheet.title: list(sheet.values) for sheet in book}


def status(sheets, student, title):
    header, *rows = sheets[LESSON]
    return next(row for row in rows if row[0] == student)[header.index(title)]


def version_1(entries, name="Ada"):
    return json.dumps({"version": 1, "student": name, "entries": entries}).encode()


def student_with(entries):
    return Student("Ada", "a.json", assessed(from_bytes("a.json", version_1(entries)), COURSE))


def edit(file, exercise, *events):
    work = json.loads(file.read_bytes())
    work["entries"][f"{LESSON}/exercise/{exercise}"] = [
        {"line": {f"pen-{turn}": 1}, "turn": turn, "value": event, "cleared": 0}
        for turn, event in enumerate(events)
    ]
    file.write_text(json.dumps(work))


def test_students_against_exercises_and_their_wrong_ideas(folder, hand_in, capsys):
    hand_in("a.json", "Ada", {"seven-edges": ["7", "14"], "ten-teams": ["30"]})
    hand_in("b.json", "Bo", {"ten-teams": ["30", "15"], "degree-with-a-loop": ["4", "99"]})
    hand_in("c.json", "北岸", {"seven-edges": ["14"]})
    sheets = report(folder)
    assert [row[:2] for row in sheets["Class"][1:]] == [("Ada", 1), ("Bo", 1), ("北岸", 1)]
    assert status(sheets, "Ada", "Without looking") == "(✓) solved with help\nwrong tries: 1"
    assert status(sheets, "Ada", "A tournament") == "✗ wrong\nwrong tries: 1"
    assert status(sheets, "北岸", "A tournament") is None
    assert status(sheets, "Students who solved it", "Without looking") == 2
    # Ada showed the first idea in two exercises and counts once. 99 shows no idea at all.
    assert [row[:4] for row in sheets["Wrong ideas"][1:]] == [
        ("Counts each edge once in the degree sum.", 2, "Ada", "Bo"),
        ("Counts a loop once in the degree.", 1, "Bo", None),
    ]
    assert "2 of 3 (01-handshakes): Counts each edge once" in capsys.readouterr().out


def test_saved_verdicts_are_not_trusted(folder, hand_in, capsys):
    file = hand_in("a.json", "Ada", {"seven-edges": ["14"]})
    edit(file, "seven-edges", {"did": "right", "answer": "7", "reply": "right"})
    edit(file, "ten-teams", {"did": "wrong", "answer": "15", "reply": "other"})
    edit(file, "four-odd", {"did": "right", "answer": {"vertices": 5}, "reply": "right"})
    edit(file, "which-lists", "nonsense")
    sheets = report(folder)
    for title, state in {
        "Without looking": "✗ wrong",
        "Four odd vertices": "… working",
        "Which graphs exist?": "… working",
    }.items():
        assert status(sheets, "Ada", title).split("\n")[:2] == [state, "not confirmed"]
    assert status(sheets, "Ada", "A tournament") == "✓ solved at once"
    assert 'in a.json, the saved answer to "Without looking"' in capsys.readouterr().out


def test_an_answer_about_a_drawing_is_marked_against_that_drawing(folder, hand_in):
    hand_in("a.json", "Ada", {"your-own-sum": ["8"]}, ll.sketch(ll.graph("A-B")))
    assert status(report(folder), "Ada", "Your own graph") == "✓ solved at once"


def test_a_file_cannot_swap_an_exercises_figure_for_an_easier_one():
    (lesson,) = (lesson for lesson in lessons_in(None) if lesson.name == "02-konigsberg")
    easy = drawing.to_data(nx.MultiGraph(["AB"]))
    attempt = {"answer": {"pages": [{"start": 0, "edges": [0]}]}, "reply": "right", "graph": easy}
    student = student_with({f"{lesson.name}/exercise/fifteen-bridges": {"right": attempt}})
    result = student.assessment.results[lesson.name, "fifteen-bridges"]
    assert (result.state.is_solved, result.doubtful) == (False, True)


@pytest.mark.parametrize("lesson", lessons_in(None), ids=lambda lesson: lesson.name)
def test_every_kind_of_answer_can_be_marked_again(lesson):
    one_of_each = {exercise.kind: exercise for exercise in lesson.exercises.values()}
    entries = {
        f"{lesson.name}/exercise/{each.id}": {"right": {"answer": raw_of(each, each.answer)}}
        for each in one_of_each.values()
    }
    student = student_with(entries)
    results = assess([student], [lesson], []).of(student, lesson)
    assert sum(each.state in (State.AT_ONCE, State.WRITTEN) for each in results) == len(one_of_each)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "is damaged"),
        (b'{"version": 1, "student": "Cy", "entr', "is damaged"),
        (b"[" * 100_000, "is damaged"),
        (b'{"cells": []}', "is not a file of saved work"),
        (b'{"version": 3}', "newer version"),
    ],
    ids=["empty", "cut short", "deep", "notebook", "newer"],
)
def test_a_damaged_file_is_named_and_the_rest_go_on(folder, hand_in, capsys, content, reason):
    hand_in("ada/work.json", "Ada", {"seven-edges": ["14"]})
    (folder / "cy").mkdir()
    (folder / "cy/work.json").write_bytes(content)
    sheets = report(folder)
    assert [row[0] for row in sheets["Class"][1:]] == ["Ada"]
    ((remark,),) = sheets["Remarks"][1:]
    assert "cy/work.json" in remark
    assert reason in remark
    assert remark in capsys.readouterr().out


def test_copies_count_once_but_namesakes_and_the_nameless_keep_their_rows(folder, hand_in):
    hand_in("sam1.json", "Sam", {"seven-edges": ["14"]})
    hand_in("sam2.json", "Sam", {"seven-edges": ["14"], "ten-teams": ["15"]})
    hand_in("__late/x.json", "", {"seven-edges": ["14"]})
    hand_in("y.json", "", {"seven-edges": ["14"], "ten-teams": ["15"]})
    lesson = ll.lesson(LESSON)
    exercise, teams = lesson.exercise("seven-edges"), lesson.exercise("ten-teams")
    for number, step in enumerate(
        [
            lambda: exercise.act("answer", value="14"),
            lambda: lesson.card.act("name", value="Adda"),
            lambda: lesson.card.act("rename", value="Ada"),
            lambda: lesson.card.act("clear", value="lesson"),
            lambda: teams.act("answer", value="15"),
        ]
    ):
        step()
        (folder / f"ada ({number}).json").write_bytes(download(lesson.card)[1])
    assert [row[:2] for row in report(folder)["Class"][1:]] == [
        ("Ada", 2),
        ("Sam (sam1.json)", 1),
        ("Sam (sam2.json)", 2),
        ("No name (__late/x.json)", 1),
        ("No name (y.json)", 2),
    ]


def test_files_of_version_1_are_one_student_only_if_their_answers_are_the_same(folder):
    one = {f"{LESSON}/exercise/seven-edges": {"right": {"answer": "14"}}}
    two = one | {f"{LESSON}/exercise/ten-teams": {"right": {"answer": "15"}}}
    for file, entries in {"a": one, "b": two, "c": two}.items():
        (folder / f"{file}.json").write_bytes(version_1(entries, "Sam"))
    assert [row[1] for row in report(folder)["Class"][1:]] == [1, 2]


def test_the_class_sheet_tells_thinking_from_copying(folder, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = ll.lesson(LESSON)
    answer = {"seven-edges": "14", "ten-teams": "15", "degree-with-a-loop": "5"}
    first, second, third = map(lesson.exercise, answer)
    second.act("hint")
    third.act("answer", value="1")
    for step in ("stuck", "hint", "hint", "solution"):
        third.act(step)
    lesson.card.act("clear", value="all")
    for widget in (first, second, third):
        widget.act("answer", value=answer[widget.exercise.id])
    first.act("solution")
    lesson.card.act("name", value="Ada")
    shutil.copytree("my-work", folder / "tablet-1")
    sheets = report(folder)
    assert [row[2:7] for row in sheets["Class"]] == [
        (
            "Solved in all",
            "Of those, at once",
            "Of those, after a wrong try",
            "Of those, after a hint",
            "Of those, after the solution",
        ),
        (3, 1, 0, 1, 1),
    ]
    assert status(sheets, "Ada", "Without looking") == "✓ solved at once\nsaw solution afterwards"


@pytest.mark.parametrize("lesson", lessons_in(None), ids=lambda lesson: lesson.name)
def test_doing_nothing_or_everything_or_one_step_shows_no_idea(lesson):
    entries = {}
    for exercise in lesson.exercises.values():
        kind, answers = kind_of(exercise), []
        if exercise.kind in ("several", "vertices"):
            answers = [sorted(map(str, exercise.options or exercise.figure()))]
        elif exercise.kind in ("trace", "chain"):
            answers = [kind.encode(f"{u} {v}", exercise) for u, v in exercise.figure().edges()]
        elif exercise.kind == "marks":
            start = kind.activity(exercise).subject
            answers = [start._replace(numbers=tuple(start.choices)).to_data()]
        elif isinstance(kind, DrawingKind):
            answers = [kind.activity(exercise).dump()]
        wrong = [{"answer": answer} for answer in answers]
        entries[f"{lesson.name}/exercise/{exercise.id}"] = {"wrong": wrong}
    assert assess([student_with(entries)], [lesson], []).ideas == []


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def test_a_learning_platforms_zip_is_read_as_it_is(folder, hand_in, tmp_path, capsys):
    ada, bo = (hand_in("x", name, {"seven-edges": ["14"]}).read_bytes() for name in ("Ada", "Bo"))
    members = {
        "Ada_17_assignsubmission_file_/work.json": ada,
        "bo_late_42.zip": zipped({"../../work-Bo.json": bo}),
        "__MACOSX/._work.json": b"\0",
        "cut.zip": zipped({"a": b"a"})[:-9],
        "deep.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d.json": ada})})}),
        "huge.json": b" " * 20_000_001,
    }
    (tmp_path / "all.zip").write_bytes(zipped(members))
    assert main(["report", str(tmp_path / "all.zip")]) == 0
    book = openpyxl.load_workbook(tmp_path / "report.xlsx")
    assert [row[:2] for row in book["Class"].values][1:] == [("Ada", 1), ("Bo", 1)]
    causes = ("cut.zip could not be opened", "too many zip files", "huge.json is too large")
    remarks = list(book["Remarks"].values)[1:]
    assert all(cause in remark for cause, (remark,) in zip(causes, remarks, strict=True))


def test_a_zip_past_the_limit_is_refused_unread(folder, monkeypatch, capsys):
    monkeypatch.setattr(unpacking, "MOST_BYTES_IN_ALL", 10_000)
    (folder / "all.zip").write_bytes(zipped({"a": b" " * 6000, "b": b" " * 6000}))
    assert main(["report", str(folder)]) == 2
    assert "holds over" in capsys.readouterr().err


def test_a_large_class_is_shared_out_and_shows_progress(folder, capsys):
    for number in range(40):
        record = {"wrong": [{"answer": str(20 + n)} for n in range(30)]}
        record["right"] = {"answer": str(14 + number % 2)}
        entries = {f"{LESSON}/exercise/seven-edges": record}
        (folder / f"{number}.json").write_bytes(
            version_1(entries, f"Student {number:02}") + b" " * 80_000
        )
    assert [row[1] for row in report(folder)["Class"][1:]] == [1, 0] * 20
    assert "Marking: 20 of 40 files" in capsys.readouterr().err


def test_names_stay_text(folder, hand_in):
    names = ["+1", "-1", "007", "=1+1", "@SUM(A1)", "#N/A"]
    for number, name in enumerate([*names, "bell\a"]):
        hand_in(f"={number}.json", name, {"seven-edges": ["7"]})
    assert {row[0] for row in report(folder)["Class"][1:]} == {*names, "bell\ufffd"}
    book = openpyxl.load_workbook(folder / "report.xlsx")
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}


def test_a_second_report_ignores_the_first_and_the_computers_litter(folder, hand_in):
    hand_in("a.json", "Ada", {"seven-edges": ["14"]})
    first = report(folder)
    for name in (".DS_Store", "current.json", "work-1.before-clearing-1", "Thumbs.db"):
        (folder / name).write_text("x")
    assert report(folder) == first


def test_a_teachers_own_exercise_needs_their_course(folder, hand_in, tmp_path, capsys):
    copy_course(tmp_path / "course")
    with (tmp_path / f"course/exercises/{LESSON}.toml").open("a") as sheet:
        sheet.write(
            '[mine]\nkind = "number"\ntitle = "Mine"\nquestion = "?"\nanswer = 1\nhints = []\n'
            'solution = "1"\nreplies = { right = "Yes.", 2 = "Halve {answer}." }\n'
        )
    edit(hand_in("a.json", "Ada", {"seven-edges": ["14"]}), "mine", {"did": "wrong", "answer": "2"})
    report(folder)
    assert "no exercise 01-handshakes/mine" in capsys.readouterr().out
    sheets = report(folder, "--course", tmp_path / "course")
    assert sheets["Wrong ideas"][1][0] == 'In "Mine", needed to be told: Halve ….'


def test_nothing_to_report_is_an_error(folder, capsys):
    (folder / "all.zip").write_bytes(b"PK")
    assert main(["report", str(folder)]) == main(["report", str(folder / "all.zip")]) == 2
    printed = capsys.readouterr()
    assert "all.zip could not be opened" in printed.out
    assert "holds no saved work" in printed.err
    assert not (folder / "report.xlsx").exists()
