"""`lessons copy DIR`: give a student their own copy of the course, or update it."""

import argparse
from collections.abc import Collection, Iterator
from pathlib import Path

from lessons_lib.commands import Subparsers, add_command, command_line
from lessons_lib.core.language import _, listing
from lessons_lib.updating.update import UpdateReport, update_copy
from lessons_lib.updating.writing import LessonUpdate


def add_to(subparsers: Subparsers) -> None:
    summary = _("Put your own copy of the lessons in a folder, or update it. Your work is kept.")
    parser = add_command(subparsers, "copy", summary, run)
    parser.add_argument("folder", metavar="DIR", type=Path, help=_("the folder for your copy"))
    about = _("update this lesson, such as 02, even if not all your changes can come along")
    parser.add_argument("--newest", metavar="LESSON", action="append", default=[], help=about)


def run(args: argparse.Namespace) -> int:
    copy_and_report(args.folder, args.newest)
    return 0


def copy_and_report(folder: Path, newest: Collection[str] = ()) -> None:
    report = update_copy(folder, newest=newest)
    print(_("Your copy of the course is in {folder}").format(folder=folder.resolve()))
    for line in _account(report, folder):
        print(line)


def _account(report: UpdateReport, folder: Path) -> Iterator[str]:
    if report.is_new:
        yield _(
            "It is new. If you have work in an earlier download, stop this, and put that "
            "download's my-course folder in place of this one. Bring my-classes too."
        )
    updated = [outcome for outcome in report.outcomes if not outcome.stays]
    if updated:
        names = listing((outcome.lesson.name for outcome in updated), most=20)
        yield _("Brought up to date: {lessons}.").format(lessons=names)
    for outcome in updated:
        yield from _changes(outcome)
    if report.kept_in:
        message = _("The files that you had changed are kept, as they were, in {folder}")
        yield message.format(folder=report.kept_in.resolve())
    for outcome in report.outcomes:
        if outcome.stays:
            yield from _why_it_stays(outcome, folder)


def _changes(outcome: LessonUpdate) -> Iterator[str]:
    lesson = outcome.lesson.name
    if outcome.lesson.is_mixed:
        yield "  " + _("{lesson} was part old and part new. It is whole now.").format(lesson=lesson)
    if outcome.carried:
        message = _("{lesson} has your changes to {files}.")
        yield "  " + message.format(lesson=lesson, files=listing(outcome.carried, most=20))
    if outcome.left_out:
        message = _("{lesson} lacks your changes to {files}, which do not fit its new version.")
        yield "  " + message.format(lesson=lesson, files=listing(outcome.left_out, most=20))


def _why_it_stays(outcome: LessonUpdate, folder: Path) -> Iterator[str]:
    lesson = outcome.lesson.name
    yield _("{lesson} stays as you have it, in its older version.").format(lesson=lesson)
    if outcome.fault:
        message = _("Your changes would not work in the new one: {fault}")
        yield "  " + message.format(fault=outcome.fault)
    else:
        message = _("Both you and the new one have changed {files}.")
        yield "  " + message.format(files=listing(outcome.clashes))
    message = _("To take the new one, with your own files kept beside it, run: {command}")
    yield "  " + message.format(command=command_line("copy", folder, "--newest", lesson))
