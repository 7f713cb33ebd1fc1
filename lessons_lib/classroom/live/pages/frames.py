"""The three pages as they are first sent, with their scripts and styles."""

import json
from functools import cache
from pathlib import Path

from htpy import (
    Node,
    a,
    body,
    button,
    div,
    form,
    h1,
    head,
    html,
    input,
    label,
    link,
    main,
    meta,
    p,
    script,
    section,
    strong,
    title,
)

from lessons_lib.classroom.site.output import index_name
from lessons_lib.classroom.site.pages.frame import SCRIPT, system_colours
from lessons_lib.core.language import _, current_language
from lessons_lib.core.widgets import assets

POLICY = (
    "default-src 'self'; script-src 'self' blob:; style-src 'self' 'unsafe-inline'; "
    "img-src data:; connect-src 'self' ws:; frame-ancestors 'none'"
)
# The lesson takes the place of this page, and may show whatever its author has put in it.
JOINING_POLICY = "script-src 'self' blob:; frame-ancestors 'none'"


@cache
def asset(name: str) -> str:
    if name.endswith(".js"):
        return assets.script(f"classroom/live/pages/{name}")
    return system_colours() + (Path(__file__).parent / name).read_text(encoding="utf-8")


def teachers(is_projector: bool) -> str:
    parts = _parts("title", "screen", "proofs")
    if not is_projector:
        watched = div(".beside")[_parts("main"), div[_parts("ideas", "games")]]
        parts = [_parts("top", "tools", "state"), watched, _parts("task", "gallery")]
    lost = _("Not connected. If the command was started again, open the address that it printed.")
    said = p("#said", role="status", data_lost=lost)
    content = main[parts], said
    return _page("projector" if is_projector else "teacher", "teacher.js", content)


def _parts(*names: str) -> Node:
    return [div(id=name) for name in names]


def joining() -> str:
    words = {
        "back": _("Hello again, {name}. Type your word. If you have none, ask your teacher."),
        "welcome": _("Welcome, {name}!"),
        "offline": _("The teacher's computer does not answer. Check the Wi-Fi, and try again."),
        "unsaved": _("This browser cannot keep anything. Leave private browsing, and try again."),
    }
    typed = {"autocomplete": "off", "autocorrect": "off", "spellcheck": "false"}
    content = main(data_words=json.dumps(words))[
        h1[_("Bridges and Sprouts")],
        form("#code")[
            label[_("Class code"), input(typed, name="code", inputmode="numeric", required=True)],
            button[_("Next")],
        ],
        form("#name", hidden=True)[
            p("#names"),
            label[
                _("Not listed? Type your name"),
                input(typed, name="name", autocapitalize="words", maxlength=60, required=True),
            ],
            button[_("Join")],
        ],
        form("#word", hidden=True)[
            p("#back"),
            label[_("Your word"), input(typed, name="word", autocapitalize="off", required=True)],
            button[_("Join")],
            p[button("#other", type="button")[_("That is someone else. I will add my surname.")]],
        ],
        section("#ready", hidden=True)[
            p("#welcome"),
            p[_("Write down your word. It brings your work to any other tablet.")],
            p[strong("#secret")],
            a("#start.button.primary", href="/")[_("Start")],
        ],
        p("#said", role="alert"),
        p[a(href=f"/{index_name(current_language())}")[_("Work alone, with no class")]],
    ]
    # The site's script starts Python while the student types, and keeps it for the lesson.
    return _page("joining", "join.js", [content, script(type="module", src=f"/{SCRIPT}")])


def _page(name: str, module: str, content: Node) -> str:
    top = head[
        meta(charset="utf-8"),
        meta(name="viewport", content="width=device-width, initial-scale=1"),
        title[_("Bridges and Sprouts")],
        link(rel="icon", href="data:,"),
        link(rel="stylesheet", href="/live/pages.css"),
        script(type="module", src=f"/live/{module}"),
    ]
    return str(html(lang=current_language())[top, body(f".{name}", data_page=name)[content]])
