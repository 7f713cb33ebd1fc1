"""The site's own pages: the index of lessons, and what it adds to JupyterLite's notebook page."""

import json
import re
import shutil
from html import escape
from pathlib import Path
from urllib.parse import quote

from lessons_lib.classroom.catalogue import LessonFiles, lessons_in
from lessons_lib.classroom.site.kernel import ASSETS
from lessons_lib.classroom.site.notebooks import read_notebook
from lessons_lib.classroom.site.output import index_name
from lessons_lib.classroom.site.reader.writing import address_of, notices, write_lessons
from lessons_lib.core.editions import editions
from lessons_lib.core.language import _, current_language, speaking
from lessons_lib.core.pictures.palette import variables
from lessons_lib.core.widgets.assets import script
from lessons_lib.core.widgets.prose import to_html
from lessons_lib.coursework.exercises.task import count_scored
from lessons_lib.jupyter.page import head
from lessons_lib.jupyter.settings import beginner_settings

# JupyterLite reads its settings from every index.html between a page and the top of the site.
_LITE_SETTINGS = '<script id="jupyter-config-data" type="application/json">{}</script>'
# On a host that isolates its pages, JupyterLite would move the kernel into a drive of its own.
_LESSON_HEAD = """
<script>Object.defineProperty(window, "crossOriginIsolated", {value: false})</script>
<link rel="icon" href="favicon.ico">
<link rel="stylesheet" href="../lesson.css">
"""


def write_pages(site: Path, course: Path, database: str, build: str = "") -> None:
    """Each edition's lessons and index; the one in the current language is the front page too.

    `database` names the place where a browser keeps its changes to the notebooks.
    """
    for name in ("index.js", "lesson.css"):
        shutil.copyfile(ASSETS / name, site / name)
    (site / "lesson.js").write_text(script("classroom/site/assets/lesson.js"), encoding="utf-8")
    texts = {}
    for language in editions(course):
        with speaking(language):
            (site / index_name(language)).write_text(
                index_page(course, database, build), encoding="utf-8"
            )
            write_lessons(site, course, build)
            texts[language] = _lesson_texts()
    shutil.copyfile(site / index_name(current_language()), site / "index.html")
    page = site / "notebooks" / "index.html"
    body = f"""<a id="lessons-home" href="../index.html"></a>
<p id="lessons-notice" role="status" {_data(texts=json.dumps(texts))}></p>
<script type="module" src="../lesson.js"></script>
"""
    text = page.read_text(encoding="utf-8").replace("</head>", f"{_LESSON_HEAD}{head()}</head>")
    page.write_text(text.replace("</body>", f"{body}</body>"), encoding="utf-8")


def index_page(course: Path, database: str, build: str = "") -> str:
    """The index of the edition in the current language."""
    others = "".join(
        f'<a href="{quote(index_name(tag))}" lang="{escape(tag)}">{escape(name)}</a>'
        for tag, name in editions(course).items()
        if tag != current_language()
    )
    light, dark = variables("", dark=False), variables("", dark=True)
    title = escape(_("Bridges and Sprouts"))
    saving = _(
        "Your work is saved in this browser, on this device. To hand it in or take it with you, "
        "press “Download my work” at the top of any lesson."
    )
    restore = _data(
        database=database,
        question=_("Undo every change to the lessons' code? Your answers and drawings are kept."),
        done=_("The lessons are as good as new."),
        blocked=_("Close the other tabs that show a lesson."),
    )
    return f"""<!DOCTYPE html>
<html lang="{current_language()}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="icon" href="notebooks/favicon.ico">
{_LITE_SETTINGS}
<style>
:root {{ color-scheme: light dark; {light} }}
@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}
{(ASSETS / "index.css").read_text(encoding="utf-8")}</style>
<script type="module" src="index.js?build={build}"></script>
</head>
<body>
<nav>{others}</nav>
<main>
<h1>{title}</h1>
<p>{escape(_("Graph theory with a pencil. Choose a lesson."))}</p>
<p id="student"></p>
<ul>
{"".join(_entry(lesson, course) for lesson in lessons_in(course))}</ul>
</main>
<footer>
<p>{escape(saving)}</p>
<button {restore}>{escape(_("Undo changes to the code"))}</button>
<p role="status"></p>
</footer>
</body>
</html>
"""


def _entry(lesson: LessonFiles, course: Path) -> str:
    """A link that shows the lesson's title and its opening paragraph."""
    first_cell = "".join(lesson.sources("markdown")[:1])
    opening = re.match(r"\s*# .*\n\s*((?:[^\s#>!<|].*\n?)+)", first_cell)
    blurb = to_html(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", opening[1])) if opening else ""
    count = count_scored(lesson.exercises.values())
    label = escape(_("Exercises solved"))
    bar = f'<progress max="{count}" value="0" aria-label="{label}"></progress>'
    progress = f'<p class="progress" hidden>{bar} <span></span></p>' * bool(count)
    return (
        f'<li><a href="{quote(address_of(lesson, course))}">{_picture(lesson)}'
        f"<div><h2>{escape(lesson.title)}</h2>{blurb}{progress}</div></a></li>\n"
    )


def _picture(lesson: LessonFiles) -> str:
    """The lesson's first still picture."""
    cells = read_notebook(lesson.notebook)["cells"]
    stills = (
        out.get("data", {}).get("text/html", "") for c in cells for out in c.get("outputs", ())
    )
    found = re.search(r'<img [^>]*?(src="data:image/[^"]*")', "".join(stills))
    return f'<img alt="" {found[1]}>' if found else ""


def _lesson_texts() -> dict[str, str]:
    """What lesson.js shows. One page serves every edition, so it carries all their texts."""
    toolbar = beginner_settings()["@jupyterlab/notebook-extension:panel"]["toolbar"]
    return {
        "index": index_name(current_language()),
        "home": _("← All lessons"),
        "start": next(item["label"] for item in toolbar if item["name"] == "start-lesson"),
        **notices(),
    }


def _data(**values: str) -> str:
    return " ".join(f'data-{name}="{escape(value)}"' for name, value in values.items())
