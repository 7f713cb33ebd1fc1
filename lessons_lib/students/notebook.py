"""My notebook: a page to print, of a student's own rules, counterexamples, proofs and drawings."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, kind_of
from lessons_lib.exercises.marking import Mark, mark
from lessons_lib.exercises.record import Event, Record
from lessons_lib.exercises.sheet import Exercise, read_sheet
from lessons_lib.language import _, current_language
from lessons_lib.pictures import svg
from lessons_lib.pictures.scene import Scene
from lessons_lib.saved_work.merging import Work
from lessons_lib.widgets import prose

_STYLE = """
:root { color-scheme: only light }
body { max-width: 50em; margin: 1.5em auto; padding: 0 1em; font: 16px/1.45 system-ui, sans-serif }
h2 { border-bottom: 2px solid; margin-top: 1.6em } h2, h3, .asked { break-after: avoid }
h3 { margin: 1.2em 0 0 } p { margin: .3em 0; overflow-wrap: anywhere }
.asked, .reply { color: #444 }
article { display: flex; flex-wrap: wrap; gap: 1em; align-items: center; break-inside: avoid;
  margin: .5em 0; padding-left: .7em; border-left: 4px solid #999 }
article > div { flex: 1 1 16em } .own { white-space: pre-wrap; font-weight: 600 }
img { width: 15em; height: auto } summary { font-size: 1.3em; margin-top: .6em; cursor: pointer }
"""
_UNFIT = (InputError, LookupError, TypeError, ValueError, AttributeError)


def worth_keeping(exercise: Exercise, events: Iterable[Any]) -> list[Event]:
    """Every rule that was tried. Of other answers, the last right one, or failing that the last."""
    kind, record = kind_of(exercise), Record.of(events)
    if not isinstance(kind, Done) or not (kind.keepsake or exercise.breaks):
        return []
    tries = [event for event in record.attempts if not event.get("untouched")]
    return tries if kind.keepsake == "every" else (record.tries("right") or tries)[-1:]


def article(exercise: Exercise, raw: Any, marked: Mark, own: Any) -> str:
    """One answer: what the student wrote, the reply, and the picture that goes with it."""
    kind = kind_of(exercise)
    assert isinstance(kind, Done)
    if isinstance(raw, dict) and "option" in raw:
        return _article(exercise.options[raw["option"]], marked, None)
    scene = marked.picture() if marked.picture else None
    if kind.drawn:
        scene = kind.picture(kind.read(raw, exercise, own)[0], exercise)
    return _article(kind.in_words(raw, exercise), marked, scene)


def section(exercise: Exercise, articles: Sequence[str]) -> str:
    if not articles:
        return ""
    question = prose.to_html(kind_of(exercise).asked(exercise))
    return (
        f'<h3>{escape(exercise.heading)}</h3><div class="asked">{question}</div>{"".join(articles)}'
    )


def chapters(sections: Mapping[str, str]) -> str:
    """From the sections of each lesson, by its title."""
    filled = (f"<h2>{escape(title)}</h2>{html}" for title, html in sections.items() if html)
    empty = _("Rules, proofs and drawings appear here as they are made.")
    return "".join(filled) or f"<p>{escape(empty)}</p>"


def page(title: str, body: str) -> str:
    return (
        f'<!doctype html><html lang="{current_language()}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}</title><style>{_STYLE}</style><h1>{escape(title)}</h1>{body}</html>"
    )


def of_student(work: Work, course: Path) -> str:
    sections = {}
    for sheet in sorted(course.glob("exercises/*.toml")):
        if any(entry.startswith(f"{sheet.stem}/") for entry in work.entries):
            number = sheet.stem.partition("-")[0]
            title = _("Lesson {number}").format(number=int(number)) if number.isdecimal() else ""
            title = title if title and title not in sections else sheet.stem
            parts = [_section_of(work, sheet.stem, each) for each in read_sheet(sheet).values()]
            sections[title] = "".join(parts) + sketches(work, sheet.stem)
    title = _("{name}'s notebook").format(name=work.name) if work.name else _("My notebook")
    return page(title, chapters(sections)).encode(errors="replace").decode()


def _section_of(work: Work, lesson: str, exercise: Exercise) -> str:
    articles, items = [], work.shown(f"{lesson}/exercise/{exercise.id}")
    for event in worth_keeping(exercise, (item.value for item in items)):
        with suppress(*_UNFIT):  # The teacher may have changed the exercise since.
            own = topics.from_data(event["graph"]) if event.get("graph") else None
            marked = mark(exercise, event["answer"], own)
            articles.append(article(exercise, event["answer"], marked, own))
    return section(exercise, articles)


def sketches(work: Work, lesson: str) -> str:
    """The lesson's free drawings and games."""
    images = []
    for entry in work.entries:
        for item in work.shown(entry)[-1:] if entry.startswith(f"{lesson}/work/") else ():
            with suppress(*_UNFIT):
                images.append(svg.image_tag(topics.scene_of(topics.from_data(item.value))))
    heading = f"<h3>{escape(_('My drawings and games'))}</h3>"
    return f"{heading}<article>{''.join(images)}</article>" if images else ""


def _article(words: str, marked: Mark, scene: Scene | None) -> str:
    reply = f"{'✓' if marked.right else '✗'} {marked.reply}"
    return (
        f'<article><div><p class="own">{escape(words)}</p><p class="reply">{escape(reply)}</p>'
        f"</div>{svg.image_tag(scene) if scene else ''}</article>"
    )
