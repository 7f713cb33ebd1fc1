"""The page that goes with the spreadsheet: every student's drawings, rules and explanations."""

from html import escape

from lessons_lib.classroom.report.collecting import Student
from lessons_lib.classroom.report.results import Report
from lessons_lib.language import _
from lessons_lib.students import notebook


def gallery(report: Report) -> bytes:
    students = []
    for student in report.students:
        summary = f"<summary>{escape(student.name)}</summary>"
        chapters = notebook.chapters(sections_of(report, student))
        students.append(f"<details>{summary}{chapters}</details>")
    return notebook.page(_("The class's notebooks"), "".join(students)).encode(errors="replace")


def sections_of(report: Report, student: Student) -> dict[str, str]:
    """By the title of each lesson."""
    return {
        lesson.title: "".join(
            notebook.section(exercise, [kept.article for kept in result.kept])
            for exercise, result in zip(
                lesson.exercises.values(), report.of(student, lesson), strict=True
            )
        )
        for lesson in report.lessons
    }
