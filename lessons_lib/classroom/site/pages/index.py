"""The index of lessons."""

import json
import re
from pathlib import Path
from urllib.parse import quote

from htpy import (
    Node,
    a,
    button,
    details,
    div,
    footer,
    h1,
    h2,
    img,
    li,
    main,
    nav,
    p,
    progress,
    section,
    span,
    summary,
    ul,
)
from markupsafe import Markup

from lessons_lib.classroom.catalogue import LessonFiles, lessons_in
from lessons_lib.classroom.site.notebooks import read_notebook
from lessons_lib.classroom.site.output import index_name
from lessons_lib.classroom.site.pages import frame
from lessons_lib.core.editions import editions
from lessons_lib.core.language import _, current_language
from lessons_lib.core.widgets.prose import to_html
from lessons_lib.coursework.exercises.task import count_scored


def index_page(course: Path, build: str) -> str:
    """That of the edition in the current language."""
    lessons, title = lessons_in(course), _("Bridges and Sprouts")
    saving = _(
        "Your work is saved in this browser, on this device. To hand it in or take it with you, "
        "press “Download my work” at the top of any lesson."
    )
    slides = (
        a(href=quote(frame.slides_address(lesson, course)), target="_blank")[lesson.title]
        for lesson in lessons
    )
    content = [
        nav[
            (
                a(href=quote(index_name(tag)), lang=tag)[name]
                for tag, name in editions(course).items()
                if tag != current_language()
            )
        ],
        main[
            h1[title],
            p[_("Graph theory with a pencil. Choose a lesson.")],
            p("#student"),
            ul[(_entry(lesson, course) for lesson in lessons)],
        ],
        footer[
            p[saving],
            details("#slides")[summary[_("Slides, for teachers")], slides],
            section("#earlier", hidden=True)[
                p[_("This device has code from before the site was updated. Download any of it:")],
                p(".files"),
                button(".forget")[_("Delete the earlier code")],
            ],
        ],
    ]
    words = {"forget": _("Delete the earlier code? Your answers and drawings are kept.")}
    return frame.page(
        "index",
        title,
        "index.html",
        build,
        frame.system_colours(),
        content,
        words=json.dumps(words),
    )


def _entry(lesson: LessonFiles, course: Path) -> Node:
    """A link that shows the lesson's title and its opening paragraph."""
    first_cell = "".join(lesson.sources("markdown")[:1])
    opening = re.match(r"\s*# .*\n\s*((?:[^\s#>!<|].*\n?)+)", first_cell)
    blurb = to_html(re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", opening[1])) if opening else ""
    count = count_scored(lesson.exercises.values())
    bar = progress(
        max=count, value="0", aria_label=_("Exercises solved"), data_name=f"{lesson.name}.html"
    )
    return li[
        a(href=quote(frame.address_of(lesson, course)))[
            _picture(lesson),
            div[
                h2[lesson.title],
                Markup(blurb),
                bool(count) and p(".progress", hidden=True)[bar, " ", span],
            ],
        ]
    ]


def _picture(lesson: LessonFiles) -> Node:
    """The lesson's first still picture."""
    cells = read_notebook(lesson.notebook)["cells"]
    stills = (
        out.get("data", {}).get("text/html", "") for c in cells for out in c.get("outputs", ())
    )
    found = re.search(r'<img [^>]*?src="(data:image/[^"]*)"', "".join(stills))
    return img(alt="", src=found[1]) if found else None
