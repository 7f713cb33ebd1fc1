"""`lessons present LESSON`: show a lesson as slides with live widgets."""

import argparse

from lessons_lib.commands import Subparsers, add_command, add_course, add_serving
from lessons_lib.core.language import _


def add_to(subparsers: Subparsers) -> None:
    summary = _("Show a lesson as slides, with live pictures. Nobody's saved work is touched.")
    parser = add_command(subparsers, "present", summary, run)
    add = parser.add_argument
    add("lesson", metavar="LESSON", help=_("a number such as 02, a name, or a notebook file"))
    add_course(parser)
    add("--dark", action="store_true", help=_("use light lettering on a dark ground"))
    add_serving(parser, 8866, _("the port to try first (default: 8866; 0 takes any free one)"))


def run(args: argparse.Namespace) -> int:
    from lessons_lib.classroom.catalogue import find_lesson

    lesson = find_lesson(args.lesson, args.course)
    print(_("Preparing the slides for {title}...").format(title=lesson.title), flush=True)
    from lessons_lib.classroom.site.presenting import present

    present(lesson, port=args.port, open_browser=not args.no_browser, dark=args.dark)
    return 0
