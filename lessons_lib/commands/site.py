"""`lessons site [OUT]`: the course as a web site that needs nothing installed."""

import argparse
from functools import partial
from pathlib import Path

from lessons_lib.commands import Subparsers, add_command, add_course, add_serving
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _


def add_to(subparsers: Subparsers) -> None:
    summary = _("Build the course as a web site that runs in any browser, and serve it if asked.")
    parser = add_command(subparsers, "site", summary, run)
    add = parser.add_argument
    add(
        "out",
        metavar="OUT",
        nargs="?",
        type=Path,
        default=Path("site"),
        help=_("the folder for the site; OUT.zip is written beside it (default: site)"),
    )
    add_course(parser)
    add("--runtime", metavar="PATH", type=Path, help=_("Pyodide's folder or archive, for no npm"))
    add("--serve", action="store_true", help=_("serve the site, building it first if need be"))
    add("--classroom", action="store_true", help=_("with --serve: let the whole network in"))
    add_serving(parser, 8800, _("the port to serve on (default: 8800)"))


def run(args: argparse.Namespace) -> int:
    from lessons_lib.classroom.site.output import own_files
    from lessons_lib.classroom.site.server import listen, serve

    if args.classroom and not args.serve:
        raise InputError(_("--classroom goes with --serve."))
    out = args.out.resolve()
    if not args.serve:
        _build(out, args)
        print(_("Upload either to any web host, or try it here by adding --serve."))
        return 0
    sockets = listen(args.port, args.classroom)  # First, so that a taken port costs no build.
    files = own_files(out)
    if (
        files
        and all((out / name).is_file() for name in files)
        and not (args.course or args.runtime)
    ):
        print(_("Serving {folder} as it is. To rebuild it, omit --serve.").format(folder=out))
    else:
        _build(out, args)
    serve(out, sockets, open_browser=not args.no_browser)
    return 0


def _build(out: Path, args: argparse.Namespace) -> None:
    from lessons_lib.classroom.site.build import build_site
    from lessons_lib.classroom.site.output import zip_of

    build_site(out, course=args.course, runtime=args.runtime, report=partial(print, flush=True))
    print(_("The site is in {folder}, and zipped in {zip}").format(folder=out, zip=zip_of(out)))
