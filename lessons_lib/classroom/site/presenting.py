"""Serve one lesson's slides, to this computer alone."""

import asyncio
import shutil
import tempfile
from pathlib import Path
from urllib.parse import quote

from tornado.httpserver import HTTPServer

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.classroom.site.build import build_slides
from lessons_lib.classroom.site.server import application, listen, until_stopped
from lessons_lib.core.course import copy_course, course_files
from lessons_lib.core.editions import whole_course
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _


def present(lesson: LessonFiles, *, port: int, open_browser: bool, dark: bool) -> None:
    """Serve until Ctrl+C or SIGTERM."""
    with tempfile.TemporaryDirectory(prefix="lessons-slides-") as scratch:
        lesson, site = _in_a_course(lesson, Path(scratch).resolve()), Path(scratch, "site")
        page = build_slides(site, lesson, whole_course(lesson.course))
        try:
            sockets = listen(port, classroom=False)
        except InputError:  # Slides keep no work, so any port will do.
            sockets = listen(0, classroom=False)
        host, port = sockets[0].getsockname()
        address = f"http://{host}:{port}/{quote(page)}{'?dark' if dark else ''}"

        async def serve() -> None:
            HTTPServer(application(site, course_files(site))).add_sockets(sockets)
            print(_("The slides are ready. If no browser opens, copy this address into one:"))
            print(f"\n    {address}\n")
            await until_stopped(address if open_browser else None)

        asyncio.run(serve())
    print(_("The slides have stopped."))


def _in_a_course(lesson: LessonFiles, scratch: Path) -> LessonFiles:
    """A loose notebook joins a copy of the course, with the files beside it that it names."""
    notebook = lesson.notebook.resolve()
    if (notebook.parent / "exercises").is_dir():
        return LessonFiles(notebook)
    copy_course(course := scratch / "course")
    text = "\n".join([notebook.name, *lesson.sources("code"), *lesson.sources("markdown")])
    for file in notebook.parent.iterdir():
        if file.is_file() and file.name in text:
            shutil.copyfile(file, course / file.name)
    return LessonFiles(course / notebook.name)
