"""`lessons worksheets OUT`: print the exercises, with answer keys."""

import argparse
from pathlib import Path
from string import ascii_uppercase

from lessons_lib.commands import Subparsers, add_command, add_lessons
from lessons_lib.core.course import write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing


def add_to(subparsers: Subparsers) -> None:
    summary = _("Write a worksheet and a separate answer key for each lesson, as PDFs.")
    parser = add_command(subparsers, "worksheets", summary, run)
    add = parser.add_argument
    add("out", metavar="OUT", type=Path, help=_("the folder to write them in"))
    add("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help=_("default: a4"))
    add(
        "--versions",
        metavar="N",
        type=_versions,
        default=1,
        help=_("make versions A, B, ... with different figures and answers (at most 26)"),
    )
    add("--seed", type=int, help=_("any whole number: each gives its own new figures"))
    add_lessons(parser)


def run(args: argparse.Namespace) -> int:
    from lessons_lib.classroom.catalogue import find_lessons, lessons_in
    from lessons_lib.classroom.worksheets.pages import Edition, answer_key, worksheet
    from lessons_lib.classroom.worksheets.problems import notes_that_fit, papers

    if args.out.exists() and not args.out.is_dir():
        message = _("{folder} is a file, not a folder. Choose another name, such as worksheets.")
        raise InputError(message.format(folder=args.out))
    lessons = find_lessons(args.lesson, args.course)
    lessons = lessons or [lesson for lesson in lessons_in(args.course) if lesson.exercises]
    seed = 1 if args.seed is None and args.versions > 1 else args.seed
    for lesson in lessons:
        if not lesson.exercises:
            raise InputError(_("{lesson} has no exercises to print.").format(lesson=lesson.name))
        lesson.vet()
        letters = ascii_uppercase[: args.versions]
        for letter, problems in zip(letters, papers(lesson, seed), strict=False):
            name, version = lesson.name, ""
            if seed is not None:
                # The seed is in the name, so that a new set never replaces an old set's key.
                name = f"{lesson.name}-{letter}{seed}"
                version = _("Version {letter}{seed}").format(letter=letter, seed=seed)
            edition = Edition(lesson.title, version, problems, args.paper)
            files = {f"{name}.pdf": worksheet(edition), f"{name}-key.pdf": answer_key(edition)}
            for file, content in files.items():
                write_whole(args.out / file, content, args.out)
            print(listing(files), flush=True)
        for name, fingerprint in notes_that_fit(lesson)[1].items():
            message = _(
                '"{name}" is new or changed, so it was printed as on screen, which may be all that '
                "you need. To word it for paper, "
                'give it a table in worksheets/{lesson}.toml, and set matches = "{fingerprint}".'
            )
            print(" ", message.format(lesson=lesson.name, name=name, fingerprint=fingerprint))
    print(_("The worksheets are in {folder}").format(folder=args.out.resolve()))
    return 0


def _versions(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and 1 <= int(text) <= len(ascii_uppercase)):
        raise argparse.ArgumentTypeError(_("Ask for a number of versions from 1 to 26."))
    return int(text)
