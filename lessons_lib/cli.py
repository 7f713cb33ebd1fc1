"""The `lessons` command."""

import argparse
import io
import pkgutil
import sys
from collections.abc import Sequence
from importlib import import_module

from lessons_lib import commands
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, languages, listing, set_language


def main(argv: Sequence[str] | None = None) -> int:
    """Run one subcommand and return its exit code, which is 2 for input that cannot be used."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A Chinese name must not crash the command in a terminal that cannot show it.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        args = _parse(argv)
        if course := getattr(args, "course", None):
            commands.check_course(course)
        return int(args.run(args))
    except (InputError, OSError) as error:
        print(f"lessons: {_describe(error)}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    # The language comes first, so that the help and any complaint are in it.
    first = argparse.ArgumentParser(prog="lessons", add_help=False, allow_abbrev=False)
    first.add_argument("--lang", default="en")
    chosen, rest = first.parse_known_args(argv)
    set_language(chosen.lang)
    parser = argparse.ArgumentParser(
        prog="lessons", description=_("Bridges and Sprouts: graph theory with a pencil.")
    )
    subparsers = parser.add_subparsers(title=_("commands"), metavar="COMMAND", required=True)
    for command in pkgutil.iter_modules(commands.__path__):
        import_module(f"{commands.__name__}.{command.name}").add_to(subparsers)
    about = _("the language, out of {tags}").format(tags=listing(languages()))
    for each in subparsers.choices.values():
        each.add_argument("--lang", help=about)
    return parser.parse_args(rest)


def _describe(error: Exception) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename2 or error.filename}: {error.strerror}"
    return str(error)
