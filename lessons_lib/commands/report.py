"""`lessons report FOLDER`: mark the files that a class handed in."""

import argparse
import sys
from pathlib import Path

from lessons_lib.commands import Subparsers, add_command, add_lessons
from lessons_lib.core.course import write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.picture import file_to_write
from lessons_lib.core.pictures.scene import printable

_IDEAS_SHOWN, _FILES_A_LINE = 8, 10


def add_to(subparsers: Subparsers) -> None:
    summary = _("Make a spreadsheet of a class's work, and list its commonest wrong ideas.")
    parser = add_command(subparsers, "report", summary, run)
    add = parser.add_argument
    add(
        "folder",
        metavar="FOLDER",
        type=Path,
        help=_("the folder or zip file of the work handed in"),
    )
    add("--out", metavar="FILE", help=_("the .xlsx file to write (default: FOLDER/report.xlsx)"))
    add_lessons(parser)


def _show_progress(done: int, total: int) -> None:
    if done % max(_FILES_A_LINE, total // 20) == 0 and done < total:
        message = _("Marking: {done} of {total} files.")
        print(message.format(done=done, total=total), file=sys.stderr, flush=True)


def run(args: argparse.Namespace) -> int:
    from lessons_lib.classroom.catalogue import find_lessons, lessons_in
    from lessons_lib.classroom.report.assessing import Scope
    from lessons_lib.classroom.report.collecting import collect
    from lessons_lib.classroom.report.gallery import gallery
    from lessons_lib.classroom.report.results import assess
    from lessons_lib.classroom.report.workbook import workbook
    from lessons_lib.coursework.exercises.task import count_scored

    scope = Scope(
        [lesson.notebook for lesson in lessons_in(args.course)],
        [lesson.notebook for lesson in find_lessons(args.lesson, args.course)],
    )
    students, remarks = collect(args.folder, scope, _show_progress)
    beside = args.folder if args.folder.is_dir() else args.folder.parent
    out = file_to_write(args.out or beside / "report.xlsx", [".xlsx"])
    report = assess(students, scope.lessons, remarks)
    for remark in report.remarks:
        print(printable(remark))
    if not students:
        message = _(
            "{folder} holds no saved work. Each student presses Download my work, "
            "at the top of any lesson, and hands in that file."
        )
        raise InputError(message.format(folder=args.folder))
    try:
        write_whole(out, workbook(report), out.parent)
        write_whole(page := out.with_suffix(".html"), gallery(report), out.parent)
    except PermissionError:
        message = _(
            "{file} cannot be written. Close it if it is open, or choose another with --out."
        )
        raise InputError(message.format(file=out)) from None

    count = len(students)
    print(
        ngettext("Marked {count} student.", "Marked {count} students.", count).format(count=count)
    )
    for lesson in report.lessons:
        solved = sum(report.progress(student, lesson).solved for student in students)
        total = count_scored(lesson.exercises.values())
        message = _("{lesson}: on average {solved:.1f} of {total} exercises solved.")
        print(" ", message.format(lesson=lesson.title, solved=solved / count, total=total))
    if report.ideas:
        print(_("The wrong ideas shown most often:"))
    for idea in report.ideas[:_IDEAS_SHOWN]:
        message = _("{shown} of {count} ({lesson}): {idea}")
        facts = {"shown": len(idea.students), "lesson": idea.lesson.name, "idea": idea.text}
        print(" ", message.format(count=count, **facts))
    print(_("The spreadsheet is {file}").format(file=out.resolve()))
    print(_("Their drawings and explanations are in {file}").format(file=page.resolve()))
    return 0
