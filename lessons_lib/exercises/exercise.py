"""An exercise on screen: the question, a way to answer, replies, hints and the solution."""

import base64
import mimetypes
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

import anywidget
import networkx as nx

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, Said, check_button, kind_of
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


class Reader(NamedTuple):
    """What an exercise needs to know of whoever is reading."""

    seed: str = ""  # For the order of the options.
    further_on: bool = False  # They have work later in the lesson, which must not be hidden.
    presenting: bool = False  # A teacher needs no try to see a solution.
    pace: str = ""  # In a class, the teacher may "hold" everyone here, or "open" the pause.


class ExerciseWidget(Widget):
    """An exercise with its own activity, or about the work in the widget that it is `on`."""

    _esm = assets.script("exercises/exercise.js")
    _css = assets.styles("exercises/exercise.css")
    activity = anywidget.WidgetTrait().tag(sync=True)

    def __init__(
        self, exercise: Exercise, on: Source | None = None, reader: Callable[[], Reader] = Reader
    ) -> None:
        self._kind = kind = kind_of(exercise)
        super().__init__()
        self._done = kind if isinstance(kind, Done) else None
        self._taps = isinstance(kind, Said) and kind.taps_vertices
        self._about = None if self._done else on  # Whose subject replaces the exercise's.
        if done := self._done:
            self.activity = done.widget(exercise) if on is None else done.widget_about(exercise, on)
            self._about = on if self.activity and done.about_own else None
            on = None if self.activity else on
        self.exercise, self._on = exercise, on
        self._reader: Callable[[], Reader] = Reader  # The still picture is the same for everyone.
        self._source: Source | None = on or self.activity
        self._options = {
            name: svg.image_tag(Figure(written_graph(graph), _THUMBNAIL, names=False).scene())
            for name, graph in exercise.pictures.items()
        }
        self._look_at(on.first_subject if on else exercise.subject())
        self._load(None)
        still = self._view()
        self._reader = reader
        self._load(None)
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
        self._seed, tries = self._reader().seed, record.tries("right") or record.tries("wrong")
        last = tries[-1]["answer"] if tries and not self._done else None
        self._raw: Any = (work or {}).get("draft", last)
        if not isinstance(self._raw, str | list):
            self._raw = None
        if self.activity is not None:
            self.activity.shuffle(self._seed)
        self._show_mark(None)
        with suppress(InputError, LookupError, TypeError):
            if tries and self._done and not self._done.noticed:
                latest = record.attempts[-1]
                own = topics.from_data(latest["graph"]) if "graph" in latest else None
                self._show_mark(mark(self.exercise, latest["answer"], own))
            elif tries and (self._done or self._raw):
                marked = mark(self.exercise, raw := self._answer(), self._own)
                if record.has_tried(as_saved(raw), _as_data(self._own)) or (
                    marked.right and self._done
                ):
                    self._show_mark(marked)

    @property
    def _own(self) -> Any:
        subject = self._about.subject if self._about else None
        return subject if isinstance(subject, nx.Graph) or topics.topic_of(subject) else None

    def _answer(self) -> Any:
        if self._done and self._source:
            return {"option": self._raw} if self._raw else self._done.answer_in(self._source)
        return self._raw or []

    def _show_mark(self, marked: Mark | None) -> None:
        self._mark = marked
        self._evidence = marked.picture() if marked and marked.picture else None

    def _look_at(self, subject: Any) -> None:
        """Choose the picture: the graph asked about, unless the activity shows it already."""
        is_graph = isinstance(subject, nx.Graph)
        self._figure = Figure(subject, _FRAME) if is_graph and self.activity is None else None
        self._subject: Any = None if self._done else subject

    def _source_changed(self) -> None:
        assert self._source is not None
        if self._done is None or self._done.noticed:
            self._show_mark(None)
        if self._on:
            self._look_at(self._on.subject)
        if self._taps or (self._done and self._raw):
            self._raw = None
            self._changed()
        if done := self._done:
            # A right answer is noticed at once. A wrong one may be unfinished, so it waits.
            with suppress(InputError):
                if self._source.finished or (
                    done.noticed and mark(self.exercise, self._answer(), self._own).right
                ):
                    self._on_check()

    def _submit(self, raw: Any) -> None:
        self._show_mark(None)
        self._changed()
        self._show_mark(marked := mark(self.exercise, raw, self._own))
        did = "right" if marked.right else "wrong"
        attempt = {"did": did, "answer": as_saved(raw), "reply": marked.key}
        attempt |= {"graph": _as_data(self._own)} if self._own is not None else {}
        if self._done and self._source and self._source.untouched and not self._raw:
            attempt["untouched"] = True
        self._record.note(attempt, revised=self._kind.self_checked)

    def _on_answer(self, value: str) -> None:
        self._raw = value[:200]
        self._submit(self._answer() if self._done else self._raw)

    def _on_typing(self, value: str) -> None:
        self._raw = value[:200]
        self._changed()

    def _on_check(self) -> None:
        self._raw = None if self._done else self._raw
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
        if self._may_see_solution:
            self._record.events.append({"did": "solution"})
            self._changed()

    def _on_stuck(self) -> None:
        if self._pauses:
            self._record.events.append({"did": "stuck"})
            self._say(_("That is fine. Read on, or take a hint. You can come back to this."))
            self._changed()

    @property
    def _may_see_solution(self) -> bool:
        return not self._record.solution and (self._record.committed or self._reader().presenting)

    @property
    def _pauses(self) -> bool:
        """Whether the rest of the lesson is waiting for a try at this exercise."""
        record, reader = self._record, self._reader()
        passed = record.committed or record.tries("stuck") or reader.further_on or reader.presenting
        return self.exercise.pause and not passed and reader.pace != "open"

    def _view(self) -> View:
        exercise, record = self.exercise, self._record
        left = len(exercise.hints) - record.hints
        hint = _("Another hint") if record.hints else _("Hint")
        helps = [Button("hint", hint, enabled=left > 0, quiet=True)] * bool(exercise.hints)
        if (self._may_see_solution or record.solution) and not self._kind.self_checked:
            helps.append(
                Button("solution", _("Show a solution"), enabled=not record.solution, quiet=True)
            )
        holds = ""
        if self._pauses:
            helps.append(Button("stuck", _("I'm stuck"), quiet=True))
            holds = _("The lesson goes on when you have had a try.")
        if self._reader().pace == "hold":
            holds = _("The lesson goes on when your teacher opens it.")
        tappable = self._taps and self._figure
        message, tone = _reply(self._mark)
        badge = _("Solved earlier") if tone == "wrong" else _("Solved")
        if self._kind.self_checked:  # Nothing has judged it, so it gets no tick.
            badge, tone = _("Self-checked"), "plain"
        return View(
            self._scene(),
            message,
            tone,
            below=self._rows(helps),
            targets=list(tappable.vertex_ids.values()) if tappable else [],
            extra={
                "title": exercise.heading,
                "holds": holds,
                "solved": badge if self.solved else "",
                "question": prose.to_html(exercise.question) + self._image(),
                "evidence": svg.image_tag(self._evidence) if self._mark and self._evidence else "",
                "help": self._help(),
                "tappable": bool(tappable),
                "keys": _("Arrow keys choose a vertex, and Enter marks it."),
            },
        )

    def _rows(self, helps: list[Button]) -> list[Row]:
        exercise = replace(self.exercise, options=self.exercise.shuffled(self._seed))
        if isinstance(kind := self._kind, Said):
            return kind.rows(exercise, self._raw, self._options, helps)
        reasons = [
            Button("answer", label, name, pressed=name == self._raw)
            for name, label in (exercise.options.items() if kind.drawn else ())
        ]
        return [[*[check_button()] * (not kind.has_button), *helps], reasons]

    def _image(self) -> str:
        if not (file := self.exercise.image):
            return ""
        data = self.exercise.once(
            "image", lambda: base64.b64encode(Path(file).read_bytes()).decode()
        )
        words = escape(self.exercise.caption or self.exercise.title)
        return (
            f'<p><img alt="{words}" src="data:{mimetypes.guess_type(file)[0]};base64,{data}"></p>'
        )

    def _scene(self) -> Scene | None:
        if topic := topics.topic_of(self._subject):
            return topic.scene(self._subject)
        if self._figure is None:
            return None
        scene = self._figure.scene(degrees=self.exercise.show.get("degrees", bool(self._done)))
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
            scene = self._done and self._source and self._done.solution(exercise, self._source)
            picture = svg.image_tag(scene) if scene else ""
            heading = f"<b>{escape(_('A solution'))}</b>"
            parts.append(heading + prose.to_html(self._kind.solution_words(exercise)) + picture)
        return parts

    def still_html(self) -> str:
        exercise = self.exercise
        options = "".join(
            f"<li>{escape(label)} {self._options.get(name, '')}</li>"
            for name, label in self._kind.choices(
                replace(exercise, options=exercise.shuffled())
            ).items()
        )
        scene = (self.activity or self).still.scene
        return (
            f"<p><b>✎ {escape(exercise.heading)}</b></p>"
            f"{prose.to_html(self._kind.asked(exercise))}{self._image()}"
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
