"""An exercise on screen: the question, a way to answer, replies, hints and the solution."""

from contextlib import suppress
from html import escape
from typing import Any

import anywidget
import networkx as nx

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, Said, check_button, kind_of, model_answer
from lessons_lib.exercises.marking import Mark, mark
from lessons_lib.exercises.record import Record
from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.geometry import Point
from lessons_lib.language import _
from lessons_lib.pictures import svg
from lessons_lib.pictures.figure import Figure
from lessons_lib.pictures.scene import Scene
from lessons_lib.saved_work.files import as_saved
from lessons_lib.widgets import assets, prose
from lessons_lib.widgets.base import Source, Widget
from lessons_lib.widgets.view import Button, Row, Tone, View

_FRAME = (720, 320)
_THUMBNAIL = (330, 270)


class ExerciseWidget(Widget):
    """An exercise with its own activity, or about the work in the widget that it is `on`."""

    _esm = assets.script("exercises/exercise.js")
    _css = assets.styles("exercises/exercise.css")
    activity = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, exercise: Exercise, on: Source | None = None) -> None:
        self._kind = kind = kind_of(exercise)
        super().__init__()
        self._by_doing = isinstance(kind, Done)
        self._taps = isinstance(kind, Said) and kind.taps_vertices
        if isinstance(kind, Done):
            self.activity = kind.widget(exercise) if on is None else kind.widget_about(exercise, on)
            on = None if self.activity else on
        self.exercise, self._on = exercise, on
        self._source: Source | None = on or self.activity
        self._options = {
            name: svg.image_tag(Figure(written_graph(graph), _THUMBNAIL, names=False).scene())
            for name, graph in exercise.pictures.items()
        }
        self._load(None)
        self._look_at(on.first_subject if on else exercise.subject())
        still = self._view()
        if self._source:
            self._track(self._source, self._source_changed)
        if on:
            self._look_at(on.subject)
        self._open(still)

    @property
    def solved(self) -> bool:
        return self._record.solved

    def dump(self) -> Any:
        return {"events": list(self._record.events), "draft": self._raw}

    def _load(self, work: Any) -> None:
        """The reply comes back too, if the answer on show is one that was checked."""
        self._record = record = Record.of(work["events"] if work else ())
        tries = record.tries("right") or record.tries("wrong")
        last = tries[-1]["answer"] if tries and not self._by_doing else None
        self._raw: Any = (work or {}).get("draft", last)
        self._mark: Mark | None = None
        if not isinstance(self._raw, str | list):
            self._raw = None
        if tries:
            raw, drawn = self._answer(), self._subject if self._on else None
            with suppress(InputError, LookupError, TypeError):
                marked = mark(self.exercise, raw, drawn)
                checked = record.has_tried(as_saved(raw), _as_data(drawn))
                self._mark = marked if checked or (marked.right and self._by_doing) else None

    def _answer(self) -> Any:
        return self._source.dump() if self._by_doing and self._source else self._raw or []

    def _look_at(self, subject: Any) -> None:
        """Choose the picture: the graph asked about, unless the activity shows it already."""
        is_graph = isinstance(subject, nx.Graph)
        self._figure = Figure(subject, _FRAME) if is_graph and self.activity is None else None
        about = not self._by_doing and (is_graph or topics.topic_of(subject))
        self._subject: Any = subject if about else None

    def _source_changed(self) -> None:
        assert self._source is not None
        self._mark = None
        if self._on:
            self._look_at(self._on.subject)
        if self._taps:
            self._raw = None
            self._changed()
        if self._by_doing:
            # A right answer is noticed at once. A wrong one may be unfinished, so it waits.
            with suppress(InputError):
                if self._source.finished or mark(self.exercise, self._source.dump()).right:
                    self._on_check()

    def _submit(self, raw: Any) -> None:
        self._raw, self._mark = None if self._by_doing else raw, None
        self._changed()
        drawn = self._subject if self._on else None
        self._mark = marked = mark(self.exercise, raw, drawn)
        did = "right" if marked.right else "wrong"
        attempt = {"did": did, "answer": as_saved(raw), "reply": marked.key}
        attempt |= {"graph": _as_data(drawn)} if drawn is not None else {}
        if self._by_doing and self._source and self._source.untouched:
            attempt["untouched"] = True
        self._record.note(attempt)

    def _on_answer(self, value: str) -> None:
        self._submit(value[:200])

    def _on_typing(self, value: str) -> None:
        self._raw = value[:200]
        self._changed()

    def _on_check(self) -> None:
        self._submit(self._answer())

    def _on_toggle(self, value: str) -> None:
        self._raw, self._mark = sorted(set(self._raw or ()) ^ {value}), None
        self._changed()

    def _on_tap(self, target: str | None = None, at: Point | None = None, reach: float = 0) -> None:
        ids = self._figure.vertex_ids if self._figure else {}
        if (vertex := self._chosen_from(ids, target, at, reach)) is not None:
            self._on_toggle(str(vertex))

    def _on_hint(self) -> None:
        if self._record.hints < len(self.exercise.hints):
            self._record.events.append({"did": "hint", "count": self._record.hints + 1})
            self._changed()

    def _on_solution(self) -> None:
        if not self._record.solution:
            self._record.events.append({"did": "solution"})
            self._changed()

    def _view(self) -> View:
        exercise, record = self.exercise, self._record
        left = len(exercise.hints) - record.hints
        hint = _("Another hint") if record.hints else _("Hint")
        helps = [
            Button("hint", hint, enabled=left > 0, quiet=True),
            Button("solution", _("Show a solution"), enabled=not record.solution, quiet=True),
        ]
        tappable = self._taps and self._figure
        message, tone = _reply(self._mark)
        badge = _("Solved earlier") if tone == "wrong" else _("Solved")
        return View(
            self._scene(),
            message,
            tone,
            below=self._rows(helps),
            targets=list(tappable.vertex_ids.values()) if tappable else [],
            extra={
                "title": exercise.title,
                "solved": badge if self.solved else "",
                "question": prose.to_html(exercise.question),
                "help": self._help(),
                "tappable": bool(tappable),
                "keys": _("Arrow keys choose a vertex, and Enter marks it."),
            },
        )

    def _rows(self, helps: list[Button]) -> list[Row]:
        if isinstance(self._kind, Done):
            return [[check_button(), *helps]]
        return self._kind.rows(self.exercise, self._raw, self._options, helps)

    def _scene(self) -> Scene | None:
        if topic := topics.topic_of(self._subject):
            return topic.scene(self._subject)
        if self._figure is None:
            return None
        scene = self._figure.scene(degrees=self.exercise.show.get("degrees", self._by_doing))
        if isinstance(self._kind, Said):
            return scene.changed(self._kind.marks(self._figure, self._raw))
        return scene

    def _help(self) -> list[str]:
        """HTML for each hint given so far, and for the solution."""
        exercise, record = self.exercise, self._record
        parts = [
            f"<b>{escape(_('Hint {number}').format(number=number))}</b>{prose.to_html(hint)}"
            for number, hint in enumerate(exercise.hints[: record.hints], 1)
        ]
        if record.solution:
            picture = ""
            if isinstance(self._kind, Done):
                picture = svg.image_tag(self._kind.picture(model_answer(exercise), exercise))
            heading = f"<b>{escape(_('A solution'))}</b>"
            parts.append(heading + prose.to_html(exercise.solution) + picture)
        return parts

    def still_html(self) -> str:
        exercise = self.exercise
        options = "".join(
            f"<li>{escape(label)} {self._options.get(name, '')}</li>"
            for name, label in exercise.options.items()
        )
        scene = (self.activity or self).still.scene
        return (
            f"<p><b>✎ {escape(exercise.title)}</b></p>{prose.to_html(exercise.question)}"
            f"{svg.image_tag(scene) if scene else ''}{f'<ul>{options}</ul>' if options else ''}"
        )

    def __repr__(self) -> str:
        return f"<Exercise: {self.exercise.title}>"


def _as_data(subject: Any) -> Any:
    return None if subject is None else as_saved(topics.to_data(subject))


def _reply(marked: Mark | None) -> tuple[str, Tone]:
    if marked is None:
        return "", "plain"
    return marked.reply, "right" if marked.right else "wrong"
