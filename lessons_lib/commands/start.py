"""`lessons start [DIR]`: open a student's own copy of the course in JupyterLab."""

import argparse
from pathlib import Path

from lessons_lib.commands import Subparsers, add_command, add_serving
from lessons_lib.commands.copy import copy_and_report
from lessons_lib.core.language import _


def add_to(subparsers: Subparsers) -> None:
    summary = _("Open your own copy of the lessons in JupyterLab, making the copy if need be.")
    parser = add_command(subparsers, "start", summary, run)
    parser.add_argument(
        "folder",
        metavar="DIR",
        nargs="?",
        type=Path,
        default=Path("my-course"),
        help=_("the folder for your copy (default: my-course)"),
    )
    add_serving(parser, None, _("the port to try first (default: 8888; 0 takes any free one)"))


def run(args: argparse.Namespace) -> int:
    copy_and_report(args.folder)
    print(_("Starting JupyterLab..."), flush=True)
    # Importing JupyterLab takes a second, which the other commands should not pay.
    from lessons_lib.jupyter.server import serve

    serve(args.folder.resolve(), port=args.port, open_browser=not args.no_browser)
    return 0
