"""Write a lesson's page from its notebook."""

import json
import posixpath
import re
import shutil
from html import escape
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup
from nbconvert.filters import markdown2html, strip_ansi

from lessons_lib.classroom.catalogue import LessonFiles, lessons_in
from lessons_lib.classroom.site.notebooks import Cell, for_the_site, read_notebook
from lessons_lib.classroom.site.output import index_name
from lessons_lib.core.editions import edition
from lessons_lib.core.language import _, current_language
from lessons_lib.core.pictures.palette import variables
from lessons_lib.coursework.exercises.task import count_scored

FOLDER = "lessons"
_HERE = Path(__file__).parent
_SCRIPTS = ("page.js", "cells.js", "progress.js", "widgets.js", "worker.js", "page.css")
_NOTEBOOK_LINK = re.compile(r'(<a href="[^":#?]*)\.ipynb(?=["#])')
_HEADING_LINK = re.compile(r'<a class="anchor-link"[^>]*>[^<]*</a>')


def address_of(lesson: LessonFiles, course: Path) -> str:
    """Where the lesson's page is, from the top of the site."""
    return f"{FOLDER}/{lesson.notebook.relative_to(course).with_suffix('.html').as_posix()}"


def write_lessons(site: Path, course: Path, build: str) -> None:
    """The pages of the edition in the current language. `build` names their Python."""
    shutil.copytree(_HERE, site / "reader", ignore=_all_but_scripts, dirs_exist_ok=True)
    lessons = lessons_in(course)
    for lesson, following in zip(lessons, [*lessons[1:], None], strict=True):
        if lesson.course != edition(course):
            continue  # A teacher's own lesson has one page, in the edition that it was written in.
        file = site / address_of(lesson, course)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(lesson_page(lesson, following, course, build), encoding="utf-8")


def lesson_page(
    lesson: LessonFiles, following: LessonFiles | None, course: Path, build: str
) -> str:
    address = address_of(lesson, course)
    top = "../" * (len(PurePosixPath(address).parts) - 1)
    notebook = lesson.notebook.relative_to(course).as_posix()
    onward = address_of(following, course) if following else index_name(current_language())
    cells = for_the_site(read_notebook(lesson.notebook))["cells"]
    template = Environment(loader=FileSystemLoader(_HERE), autoescape=True).get_template("page.j2")
    return template.render(
        title=lesson.title,
        language=current_language(),
        top=top,
        address=address,
        build=build,
        index=top + quote(index_name(current_language())),
        onward=quote(posixpath.relpath(onward, posixpath.dirname(address))),
        notebook=f"{top}notebooks/index.html?path={quote(notebook)}",
        exercises=count_scored(lesson.exercises.values()),
        light=Markup(variables("", dark=False)),
        dark=Markup(variables("", dark=True)),
        cells=[_cell(cell, lesson) for cell in cells],
        words=_words(),
        notices=json.dumps(notices()),
    )


def notices() -> dict[str, str]:
    return {
        "starting": _("Starting the lesson. You can begin reading."),
        "running": _("Bringing the pictures to life…"),
        "slow": _("Still starting. If nothing happens, reload this page or try a newer browser."),
        "failed": _("The lesson could not start. Check the connection, then reload this page."),
        "unsaved": _(
            "This browser is not saving your work. Press “Download my work” before you go."
        ),
    }


def _words() -> dict[str, str]:
    return {
        "home": _("All lessons"),
        "next": _("Next"),
        "start": _("Start lesson"),
        "solved": _("Exercises solved"),
        "notebook": _("Open as a notebook"),
        "code": _("Code, for the curious"),
        "run": _("Run"),
        "stop": _("Stop"),
        "restore": _("Restore the code"),
        "stale": _("Press Run to see what your changes do."),
        "foreign": _("To use this control, press “Open as a notebook” at the end of the page."),
        "keep": _(
            "Your work is saved in this browser only. Safari erases it after seven days of use "
            "without a visit, so press “Download my work” to keep a copy."
        ),
        "insecure": _("If the browser calls that download insecure, choose Keep."),
        "old": _(
            "This browser is too old to run the lesson, but you can read it. It needs Safari or "
            "iPadOS 16.4, Chrome or Edge 112, or Firefox 121."
        ),
    }


def _all_but_scripts(_folder: str, names: list[str]) -> list[str]:
    return [name for name in names if name not in _SCRIPTS]


def _cell(cell: Cell, lesson: LessonFiles) -> dict[str, Any]:
    if cell["cell_type"] != "code":
        return {"prose": _prose(cell["source"] if cell["cell_type"] == "markdown" else "")}
    pauses = (name for name, exercise in lesson.exercises.items() if exercise.pause)
    return {
        "pause": any(f'.exercise("{name}"' in cell["source"] for name in pauses),
        "source": cell["source"],
        "shown": "plumbing" not in cell["metadata"].get("tags", ()),
        "stills": Markup("").join(map(_still, cell["outputs"])),
    }


def _prose(markdown: str) -> Markup:
    html = _HEADING_LINK.sub("", markdown2html(markdown))
    return Markup(_NOTEBOOK_LINK.sub(r"\1.html", html))


def _still(output: dict[str, Any]) -> Markup:
    data = output.get("data", {"text/plain": output.get("text", "")})
    if "text/html" in data:
        return Markup(f'<div class="still">{data["text/html"]}</div>')
    text = strip_ansi(data.get("text/plain", ""))  # type: ignore[no-untyped-call]
    return Markup(f'<pre tabindex="0">{escape(text)}</pre>' if text else "")
