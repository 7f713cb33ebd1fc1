"""A lesson's link to its exercises and to saved work. Shown, it is the student's name card."""

import operator
import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import anywidget
from IPython.display import display

from lessons_lib.course import shipped_course
from lessons_lib.editions import edition, whole_course
from lessons_lib.errors import InputError
from lessons_lib.exercises.kind import ClaimKind, Reader, kind_of
from lessons_lib.exercises.marking import vet
from lessons_lib.exercises.sheet import Exercise, Sheet
from lessons_lib.exercises.task import Progress, State, Task
from lessons_lib.exercises.widget import ExerciseWidget, exercise_widget
from lessons_lib.language import _, listing, ngettext, set_language
from lessons_lib.saved_work.desk import FOLDER, Desk, saving_is_on
from lessons_lib.saved_work.merging import Items, Work
from lessons_lib.saved_work.names import file_name
from lessons_lib.students import notebook
from lessons_lib.students.alt_text import describe_charts
from lessons_lib.students.card import Card
from lessons_lib.students.cases import Cases
from lessons_lib.students.keeping import Kept, KeptExercise
from lessons_lib.students.membership import Membership
from lessons_lib.students.pool_chart import PoolChart
from lessons_lib.students.pooling import Tally, tally, vet_pool
from lessons_lib.widgets.base import Source, Widget
from lessons_lib.widgets.view import Button, Row, View, rows_to_json

_Kept = TypeVar("_Kept", bound=Widget)


class Lesson(Card):
    # What a teacher can hand out in a live class, by the names of the modules in `together`.
    duel = anywidget.WidgetTrait().tag(sync=True)
    level = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, name: str) -> None:
        here = Path.cwd()
        sheet = Path("exercises", f"{name}.toml")
        course = next((top for top in (here, *here.parents) if (top / sheet).is_file()), None)
        self.course = edition(course or shipped_course())
        self._file = self.course / sheet
        self._sheet = Sheet(self._file) if self._file.is_file() else None
        self._exercises = self._sheet.exercises() if self._sheet else {}
        self._vetted = is_as_shipped(self._file)  # By the tests. Vetting takes time.
        root = whole_course(course or here) / FOLDER if saving_is_on() else None
        super().__init__(name, Desk(root))
        self._kept: dict[str, Widget] = {}
        self._class = Membership(self._desk, self.send)
        self._paced: list[tuple[ExerciseWidget, str]] = []
        self._charts: list[PoolChart] = []
        self._cases = Cases(name, self._exercises.values())
        self._cases_shown = 0
        self._states: dict[str, tuple[list[Items | None], State]] = {}
        self._whole_course: list[Exercise] = []
        self._others: list[str] = []
        self._guards: list[_Guard] = [_Guard(self, self, None, asks=False)]
        self._question: list[Row] = []
        self._ask()
        self._open(View())

    def exercise(self, name: str, on: Source | None = None) -> ExerciseWidget:
        """The exercise with this id. Given a sketch, it is about that drawing and follows it."""
        if on is not None and not isinstance(on, Source):
            message = _("on= needs a widget, not a {kind}. For a graph, write on=ll.sketch(graph).")
            raise InputError(message.format(kind=type(on).__name__))
        with self._sheet_with(name).blaming_exercise(name):
            exercise = self._exercises[name]
            if not self._vetted:
                vet(exercise)
            widget = exercise_widget(exercise, on, lambda: self._reader(name))
        if widget.activity is not None:
            self._keep(Kept(exercise.entries("activity"), widget.activity), asks=False)
        self._keep(KeptExercise(widget))
        self._show_cases([widget])
        self._paced.append((widget, self._class.pace(self._name, name)))
        return widget

    def pool(self, name: str) -> PoolChart:
        """A chart of the one number that this exercise pools: the class's, or else one's own."""
        with self._sheet_with(name).blaming_exercise(name):
            vet_pool(exercise := self._exercises[name])
            if len(exercise.pool.get("of", ())) != 1:
                raise InputError(_("A chart needs exactly one name in pool.of."))
        self._charts.append(chart := PoolChart(exercise, lambda: self._own_tally(exercise)))
        chart.show(self._class.pooled(self._name, name))
        return chart

    def _own_tally(self, exercise: Exercise) -> Tally:
        cases = self._cases.of(exercise, self._keeper.work)
        return tally(exercise, [[case["values"] for case in cases]])

    def _made(self, subject: Any, entry: str) -> None:
        if more := self._cases.adding(self._keeper.work, subject, entry):
            self._desk.keep(more)
            self._show_cases(widget for widget, _pace in self._paced)

    def _show_cases(self, widgets: Iterable[ExerciseWidget]) -> None:
        for widget in widgets:
            if isinstance(kind_of(widget.exercise), ClaimKind):
                widget.show_cases(self._cases.of(widget.exercise, self._keeper.work))

    def _sheet_with(self, name: str) -> Sheet:
        if self._sheet is None or name not in self._exercises:
            message = _('The lesson "{lesson}" has no exercise "{name}". It has: {names}.')
            names = listing(self._exercises, most=40) or _("none")
            raise InputError(message.format(lesson=self._name, name=name, names=names))
        return self._sheet

    def others(self) -> None:
        """Show every exercise in the lesson's file that no cell has shown yet."""
        self._others = self._others or [  # The same ones, if the cell is run again.
            name for name in self._exercises if f"{self._name}/exercise/{name}" not in self._kept
        ]
        for name in self._others:
            display(self.exercise(name))  # type: ignore[no-untyped-call]

    def _reader(self, exercise: str) -> Reader:
        work, names = self._keeper.work, list(self._exercises)
        later = (f"{self._name}/exercise/{name}" for name in names[names.index(exercise) + 1 :])
        return Reader(
            seed=min(work.ids, default="") if self._desk.root else "",
            further_on=self._exercises[exercise].pause and any(map(work.shown, later)),
            presenting=os.environ.get("LESSONS_PRESENTING") == "1",
            pace=self._class.pace(self._name, exercise),
        )

    def _on_notebook(self) -> None:
        student = self._present()
        name = file_name(student.name).replace("work-", "notebook-", 1).removesuffix(".json")
        page = notebook.of_student(student.work, self.course, self._every_exercise())
        self._download(f"{name}.html", page.encode())

    def _every_exercise(self) -> list[Exercise]:
        self._whole_course = self._whole_course or notebook.exercises_in(self.course)
        return self._whole_course

    def keep(self, name: str, widget: _Kept, *, shared: bool = False) -> _Kept:
        """Save the work in `widget` under `name` as it changes, and bring back what was saved.

        `shared` work belongs to no one lesson: every lesson that uses that name finds it.
        """
        if not isinstance(widget, Widget):
            message = _(
                "keep needs a name and then a widget, not a {kind}. "
                'For a graph, write lesson.keep("mine", ll.sketch(graph)).'
            )
            raise InputError(message.format(kind=type(widget).__name__))
        self._keep(Kept([f"{notebook.SHARED if shared else self._name}/work/{name}"], widget))
        return widget

    def _keep(self, kept: Kept, asks: bool = True) -> None:
        self._kept[kept.entries[0]] = kept.widget
        self._keeper.add(kept)
        guards = [_Guard(self, kept.widget, kept, asks)]
        guards += [_Guard(self, part, None, asks=False) for part in kept.widget.parts()]
        self._guards += guards
        for guard in guards:
            guard.show()

    def _ask(self) -> None:
        self._question = [] if self._desk.student else self._who_rows()

    def _on_sync(self) -> None:
        """Another lesson has saved something. Catching up comes before every action anyway."""
        if self._desk.student is None:
            self._kept_changed(False)

    def _on_class_seat(self, student: str, name: str) -> None:
        """This student has just joined a class in this tab, or is still working in one."""
        if shelf := self._class.shelf_of(student):
            if shelf is not self._desk.student:
                self._desk.seat(shelf)
                self._settle()
        else:
            self._arrive(Work(frozenset([student]), name, 1))
        self._kept_changed(False)

    def _on_class_message(self, student: str, text: str | None) -> None:
        if has_changed := self._class.hear(student, text):
            self._keeper.catch_up()
        self._kept_changed(has_changed)

    def _on_rename(self, value: str) -> None:
        if self._class.present:
            raise InputError(_("In a class, ask your teacher to correct your name."))
        super()._on_rename(value)

    def _view(self) -> View:
        view = super()._view()
        words = {
            "title": _("My notebook"),
            "print": _("Print"),
            "download": _("Download"),
            "close": _("Close"),
            "waiting": _("Gathering your work…"),
        }
        extra = {
            "class": self._class.for_script(self._name),
            "notebook": {"words": words},
            "solved": self._progress().solved,
        }
        return replace(view, extra={**view.extra, **extra})

    def _follow_class(self) -> None:
        self._class.push()
        self.duel, self.level = map(self._class.guests.get, ("duel", "level"))
        for place, (widget, before) in enumerate(self._paced):
            if (pace := self._class.pace(self._name, widget.exercise.id)) != before:
                self._paced[place] = widget, pace
                widget._refresh()
        for chart in self._charts:
            chart.show(self._class.pooled(self._name, chart.exercise.id))

    def _kept_changed(self, saved: bool) -> None:
        if saved:
            self.send({"saved": self.identity})
        if self._cases_shown != (shown := self._keeper.loads):
            self._cases_shown = shown
            self._show_cases(widget for widget, _pace in self._paced)
        self._follow_class()
        self._ask()
        if self._view() != self.shown:
            self._refresh()
        for guard in self._guards:
            guard.show()

    def _facts(self) -> list[str]:
        done, facts = self._progress(), []
        if done.to_solve:
            text = _("{solved} of {total} exercises solved")
            facts.append(text.format(solved=done.solved, total=done.to_solve))
        if done.written:
            text = ngettext(
                "{count} explanation written", "{count} explanations written", done.written
            )
            facts.append(text.format(count=done.written))
        return facts

    def _progress(self) -> Progress:
        states = []
        for exercise in self._exercises.values():
            with suppress(InputError):  # A mistake in one exercise is reported in its own cell.
                states.append((exercise, self._state(exercise)))
        return Progress.of(states)

    def _state(self, exercise: Exercise) -> State:
        """Read again only when its saved work has changed."""
        work = self._keeper.work
        saved = [work.entries.get(entry) for entry in exercise.every_entry]
        known = self._states.get(exercise.id)
        if known is None or not all(map(operator.is_, saved, known[0])):
            known = self._states[exercise.id] = saved, Task.of(exercise, work).state
        return known[1]


class _Guard:
    """Stands before a widget, so that no action lands on stale work, or on someone else's."""

    def __init__(self, lesson: Lesson, widget: Widget, kept: Kept | None, asks: bool) -> None:
        self._lesson, self._widget, self._kept, self._asks = lesson, widget, kept, asks
        self._refusal = ""
        widget.guard = self

    def admits(self, action: str, sitting: str | None, details: Mapping[str, Any]) -> bool:
        lesson, keeper = self._lesson, self._lesson._keeper
        keeper.catch_up()
        self._refusal = ""
        if sitting not in (None, keeper.sitting):
            return False
        if self._widget is lesson:
            return True
        if lesson._desk.student is None:
            try:
                if action in ("sign_in", "sign_up"):
                    getattr(lesson, f"_on_{action}")(**details)
            except InputError as error:
                self._refusal = str(error)
            return False
        if action == "other_version" and self._kept:
            lesson._desk.keep(self._kept.other(keeper.work))
            lesson._settle()
        return action not in ("other_version", "sign_in", "sign_up")

    def notes(self) -> dict[str, Any]:
        lesson, kept = self._lesson, self._kept
        rows, question = list[Row](), ""
        if lesson._question and self._asks:
            rows, question = lesson._question, _("Who is working? Tap your name.")
        elif kept and kept.has_other:
            rows = [[Button("other_version", _("Show my other version"), quiet=True)]]
        warning = self._refusal
        if self._widget is lesson or (self._asks and lesson._desk.failure):
            warning = warning or lesson._trouble()
        elif kept and kept.unfit:
            warning = _("Your saved work does not fit this activity, so it was set aside.")
        notes = {
            "sitting": lesson._keeper.sitting,
            "question": question,
            "rows": rows_to_json(rows),
        }
        return {"kept": notes} | ({"warning": warning} if warning else {})

    def save(self) -> None:
        if self._kept:
            self._lesson._keeper.save(self._kept)

    def show(self) -> None:
        view = self._widget.view
        if {key: view[key] for key in ("kept", "warning") if key in view} != self.notes():
            self._widget._publish({key: view[key] for key in view.keys() - {"warning"}})


def is_as_shipped(sheet: Path) -> bool:
    """Whether the sheet and the course's files of checks are all unchanged."""
    shipped, own = shipped_course(), whole_course(sheet.parents[1])
    pairs = [(edition(shipped) / "exercises" / sheet.name, sheet)]
    for pattern in ("exercises/*.py", f"**/exercises/{sheet.name}"):  # Editions share additions.
        pairs += [(file, own / file.relative_to(shipped)) for file in shipped.glob(pattern)]
    try:
        return all(theirs.read_bytes() == ours.read_bytes() for theirs, ours in pairs)
    except OSError:
        return False


def lesson(name: str, language: str = "en") -> Lesson:
    """Set the language, and open the exercises and the saved work of the lesson `name`.

    The exercises are in `exercises/<name>.toml`, in the working folder or one above it, or else
    in the shipped course. Work is saved in `my-work`, unless LESSONS_PROGRESS is "off".
    """
    set_language(language)
    describe_charts()
    return Lesson(name)
