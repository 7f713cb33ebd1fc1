"""The results of a class, and the wrong ideas that the answers show."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any

from lessons_lib.classroom.catalogue import Lesson
from lessons_lib.classroom.notes import Note, read_notes
from lessons_lib.classroom.report.collecting import Student
from lessons_lib.classroom.report.remarking import Judged
from lessons_lib.exercises.answers import kind_of
from lessons_lib.exercises.record import Event, Record
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing
from lessons_lib.students.notebook import worth_keeping


class Help(IntEnum):
    NONE, HINT, SOLUTION = range(3)


@dataclass
class Result:
    """One student's work on one exercise, as it is marked now."""

    solved: bool = False
    help: Help = Help.NONE  # The least that came before any right answer.
    wrong: list[Judged] = field(default_factory=list)
    hints: int = 0
    saw_solution: bool = False
    stuck: bool = False
    self_checked: bool = False  # It is written, and counts as neither solved nor unsolved.
    kept: list[Judged] = field(default_factory=list)  # The answers for the student's notebook.
    doubtful: bool = False  # The file is unreadable here, or claims an answer that does not pass.

    @property
    def tried(self) -> bool:
        helped = self.hints or self.saw_solution or self.stuck
        return bool(self.solved or self.wrong or helped or self.self_checked or self.doubtful)


@dataclass
class Idea:
    """A wrong idea, which several exercises of a lesson may draw out."""

    lesson: Lesson
    text: str
    students: dict[str, bool] = field(default_factory=dict)  # Has each put it right since?
    titles: list[str] = field(default_factory=list)
    examples: Counter[tuple[str, str]] = field(default_factory=Counter)  # Answer and reply.


@dataclass
class Report:
    students: Sequence[Student]
    lessons: list[Lesson]  # Those that somebody has worked on.
    results: dict[tuple[str, str, str], Result]  # By student, lesson and exercise.
    ideas: list[Idea]  # The commonest first.
    remarks: list[str]

    def of(self, student: Student, lesson: Lesson) -> list[Result]:
        return [self.results[student.name, lesson.name, name] for name in lesson.exercises]


def scored(lesson: Lesson) -> int:
    """How many of its exercises can be solved."""
    return sum(not kind_of(each).self_checked for each in lesson.exercises.values())


def assess(students: Sequence[Student], lessons: Sequence[Lesson], remarks: list[str]) -> Report:
    report = Report(students, [], {}, [], list(remarks))
    for lesson in lessons:
        for student in students:
            for name, exercise in lesson.exercises.items():
                items = student.work.entries.get(f"{lesson.name}/exercise/{name}", ())
                report.results[student.name, lesson.name, name] = result_of(
                    exercise, [i.value for i in items]
                )
            _remark_on_doubts(report, student, lesson)
        if any(result.tried for student in students for result in report.of(student, lesson)):
            report.lessons.append(lesson)
            report.ideas += _ideas(report, lesson)
    report.ideas.sort(key=lambda idea: -len(idea.students))
    return report


def strangers(students: Sequence[Student], lessons: Sequence[Lesson]) -> list[str]:
    """A remark, if the files hold answers to exercises that these lessons do not have."""
    known = {f"{lesson.name}/exercise/{name}" for lesson in lessons for name in lesson.exercises}
    unknown = {name for student in students for name in student.work.entries} - known
    message = _(
        "Not marked: this course has no exercise {names}. "
        "If you added your own, give your copy of the course with --course."
    )
    names = sorted(name.replace("/exercise/", "/")[:80] for name in unknown)
    return [message.format(names=listing(names, most=4))] if names else []


def _remark_on_doubts(report: Report, student: Student, lesson: Lesson) -> None:
    pairs = zip(lesson.exercises.values(), report.of(student, lesson), strict=True)
    doubtful = [f'"{exercise.title}"' for exercise, result in pairs if result.doubtful]
    if doubtful:
        message = _(
            "Not confirmed: in {file}, the saved answer to {titles} ({lesson}) does not pass or "
            "cannot be read. The exercise or the file may have been changed."
        )
        report.remarks.append(
            message.format(file=student.file, titles=listing(doubtful), lesson=lesson.name)
        )


def result_of(exercise: Exercise, events: list[Any]) -> Result:
    """All of the student's events count, those that they cleared from their own screen too."""
    record = Record.of(events)
    attempts = [event for event in record.events if "answer" in event]
    marked = [attempt for attempt in attempts if attempt["answer"]]
    helps = [_help(attempt, record) for attempt in marked if attempt["answer"].mark.right]
    unreadable = len(record.events) < len(events) or len(marked) < len(attempts)
    return Result(
        solved=bool(helps) and not kind_of(exercise).self_checked,
        self_checked=bool(helps) and kind_of(exercise).self_checked,
        stuck=bool(record.tries("stuck")),
        kept=[each["answer"] for each in worth_keeping(exercise, marked)],
        help=min(helps, default=Help.NONE),
        wrong=[attempt["answer"] for attempt in marked if not attempt["answer"].mark.right],
        hints=record.hints,
        saw_solution=record.solution,
        doubtful=not helps and (unreadable or record.solved),
    )


def _help(attempt: Event, record: Record) -> Help:
    """Version 1 did not record the order, so there any help counts as having come first."""
    if attempt.get("solution", record.solution):
        return Help.SOLUTION
    return Help.HINT if attempt.get("hints", record.hints) else Help.NONE


def _ideas(report: Report, lesson: Lesson) -> list[Idea]:
    notes, ideas = read_notes(lesson), dict[str, Idea]()
    for name, exercise in lesson.exercises.items():
        for student in report.students:
            result = report.results[student.name, lesson.name, name]
            for marked, words, shows_an_idea, _article in result.wrong:
                text = idea_of(exercise, notes.get(name, Note()).ideas, marked.key)
                if not (text and shows_an_idea):
                    continue
                idea = ideas.setdefault(text, Idea(lesson, text))
                idea.students[student.name] = idea.students.get(student.name, True) & result.solved
                idea.titles = list(dict.fromkeys([*idea.titles, exercise.title]))
                idea.examples[words, marked.reply] += 1
    return list(ideas.values())


def idea_of(exercise: Exercise, ideas: Mapping[str, str] | None, key: str) -> str:
    """A reply that the notes leave out is a slip. With no notes, the reply speaks for itself."""
    if ideas is not None:
        return _without_fields(ideas.get(key, ""))
    if key == "other" or key not in exercise.replies:
        return ""
    reply = _without_fields(" ".join(exercise.replies[key].split()))
    return _('In "{title}", needed to be told: {reply}').format(title=exercise.title, reply=reply)


def _without_fields(text: str) -> str:
    """An idea is the same for every student, whatever their own numbers were."""
    return re.sub(r"\{\w+\}", "…", text)
