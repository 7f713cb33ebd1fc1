"""Marking every saved answer again, and gathering the wrong ideas that the answers show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lessons_lib.classroom.catalogue import Lesson
from lessons_lib.classroom.notes import Note, read_notes
from lessons_lib.classroom.report.collecting import Student
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, Said, kind_of
from lessons_lib.exercises.marking import Mark, mark
from lessons_lib.exercises.record import Record
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing

_MOST_ATTEMPTS = 20  # More than a lesson ever saves for one exercise.


@dataclass
class Result:
    """One student's work on one exercise, as it is marked now."""

    solved: bool = False
    wrong: list[tuple[Any, Mark]] = field(default_factory=list)
    hints: int = 0
    saw_solution: bool = False
    doubtful: bool = False  # The file is unreadable here, or claims an answer that does not pass.

    @property
    def tried(self) -> bool:
        return bool(self.solved or self.wrong or self.hints or self.saw_solution or self.doubtful)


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


def assess(students: Sequence[Student], lessons: Sequence[Lesson], remarks: list[str]) -> Report:
    report = Report(students, [], {}, [], list(remarks))
    for lesson in lessons:
        for student in students:
            _mark_lesson(report, student, lesson)
        if any(result.tried for student in students for result in report.of(student, lesson)):
            report.lessons.append(lesson)
            report.ideas += _ideas(report, lesson)
    report.ideas.sort(key=lambda idea: -len(idea.students))
    return report


def strangers(students: Sequence[Student], lessons: Sequence[Lesson]) -> list[str]:
    """A remark, if the files hold answers to exercises that these lessons do not have."""
    known = {f"{lesson.name}/exercise/{name}" for lesson in lessons for name in lesson.exercises}
    unknown = {name for student in students for name in student.records()} - known
    message = _(
        "Not marked: this course has no exercise {names}. "
        "If you added your own, give your copy of the course with --course."
    )
    names = sorted(name.replace("/exercise/", "/")[:80] for name in unknown)
    return [message.format(names=listing(names, most=4))] if names else []


def _mark_lesson(report: Report, student: Student, lesson: Lesson) -> None:
    doubtful = []
    for name, exercise in lesson.exercises.items():
        saved = student.entries.get(f"{lesson.name}/exercise/{name}")
        result = _result(exercise, saved, lesson.is_on_own_work(exercise))
        report.results[student.name, lesson.name, name] = result
        doubtful += [f'"{exercise.title}"'] * result.doubtful
    if doubtful:
        message = _(
            "Not confirmed: in {file}, the saved answer to {titles} ({lesson}) does not pass or "
            "cannot be read. The exercise or the file may have been changed."
        )
        report.remarks.append(
            message.format(file=student.file, titles=listing(doubtful), lesson=lesson.name)
        )


def _result(exercise: Exercise, saved: Any, on_own_work: bool) -> Result:
    try:
        record = Record.from_data(saved)
    except (ValueError, TypeError):
        return Result(doubtful=True)
    result = Result(hints=max(0, record.hints), saw_solution=bool(record.solution))
    attempts = [*record.wrong[:_MOST_ATTEMPTS], *([record.right] if record.right else [])]
    for attempt in attempts:
        try:
            own = on_own_work and isinstance(kind_of(exercise), Said) and attempt.get("graph")
            marked = mark(exercise, attempt["answer"], topics.from_data(own) if own else None)
        except Exception:  # A teacher's check may fail in any way on an answer that was edited.
            result.doubtful = True
            continue
        if marked.right:
            result.solved = True
        else:
            result.wrong.append((attempt["answer"], marked))
    result.doubtful = not result.solved and (result.doubtful or bool(record.right))
    return result


def _ideas(report: Report, lesson: Lesson) -> list[Idea]:
    notes, ideas = read_notes(lesson), dict[str, Idea]()
    for name, exercise in lesson.exercises.items():
        for student in report.students:
            result = report.results[student.name, lesson.name, name]
            for raw, marked in result.wrong:
                if not (text := _idea(exercise, notes.get(name, Note()).ideas, marked.key)):
                    continue
                idea = ideas.setdefault(text, Idea(lesson, text))
                idea.students[student.name] = idea.students.get(student.name, True) & result.solved
                idea.titles = list(dict.fromkeys([*idea.titles, exercise.title]))
                idea.examples[_in_words(exercise, raw), marked.reply] += 1
    return list(ideas.values())


def _idea(exercise: Exercise, ideas: Mapping[str, str] | None, key: str) -> str:
    """A reply that the notes leave out is a slip. With no notes, the reply speaks for itself."""
    if ideas is not None:
        return ideas.get(key, "")
    if key == "other" or key not in exercise.replies:
        return ""
    reply = " ".join(exercise.replies[key].split())
    return _('In "{title}", needed to be told: {reply}').format(title=exercise.title, reply=reply)


def _in_words(exercise: Exercise, raw: Any) -> str:
    if isinstance(kind_of(exercise), Done):
        return ""
    chosen = raw if isinstance(raw, list) else [raw]
    return "; ".join(exercise.options.get(str(each), str(each)) for each in chosen)[:200]
