"""The page that goes with the spreadsheet: every student's notebook."""

from htpy import details, summary
from markupsafe import Markup

from lessons_lib.classroom.report.collecting import Student
from lessons_lib.classroom.report.results import ClassReport
from lessons_lib.core.language import _
from lessons_lib.coursework.students import notebook


def gallery(report: ClassReport) -> bytes:
    students = (
        str(details[summary[student.name], chapters(report, student)])
        for student in report.students
    )
    return notebook.page(_("The class's notebooks"), "".join(students)).encode(errors="replace")


def chapters(report: ClassReport, student: Student) -> Markup:
    return Markup(notebook.chapters(student.assessment.sections, report.titles))
