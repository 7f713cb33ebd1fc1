"""A lesson's link to its exercises and to saved work. Shown, it is the student's name card."""

from collections.abc import Callable
from html import escape
from pathlib import Path
from typing import TypeVar

from lessons_lib.course import shipped_course
from lessons_lib.editions import edition, whole_course
from lessons_lib.errors import InputError
from lessons_lib.exercises.exercise import ExerciseWidget
from lessons_lib.exercises.marking import vet
from lessons_lib.exercises.progress import FOLDER, MOST_BYTES, Progress, saving_is_on
from lessons_lib.exercises.sheet import Sheet
from lessons_lib.language import _, listing, set_language
from lessons_lib.pictures.alt_text import describe_charts
from lessons_lib.widgets import assets
from lessons_lib.widgets.base import Source, Widget
from lessons_lib.widgets.view import Button, Field, Menu, Row, Upload, View

_Kept = TypeVar("_Kept", bound=Widget)


class Lesson(Widget):
    _esm = assets.script("exercises/lesson.js")
    _css = assets.styles("exercises/lesson.css")

    def __init__(self, name: str) -> None:
        here = Path.cwd()
        sheet = Path("exercises", f"{name}.toml")
        course = next((top for top in (here, *here.parents) if (top / sheet).is_file()), None)
        self.course = edition(course or shipped_course())
        self._file = self.course / sheet
        self._sheet = Sheet(self._file) if self._file.is_file() else None
        self._exercises = self._sheet.exercises() if self._sheet else {}
        self._vetted = _is_as_shipped(self._file)  # By the tests. Vetting takes time.
        self._progress = Progress(whole_course(course or here) / FOLDER if saving_is_on() else None)
        super().__init__()
        self._name, self._asking = name, False
        self._kept: dict[str, Widget] = {}
        self._restoring = False
        self._open(View())
        self._pass_on_notice(self)

    def exercise(self, name: str, on: Source | None = None) -> ExerciseWidget:
        """The exercise with this id. Given a sketch, it is about that drawing and follows it."""
        if self._sheet is None or name not in self._exercises:
            message = _('The lesson "{lesson}" has no exercise "{name}". It has: {names}.')
            names = listing(self._exercises, most=40) or _("none")
            raise InputError(message.format(lesson=self._name, name=name, names=names))
        with self._sheet.blaming_exercise(name):
            if not self._vetted:
                vet(self._exercises[name])
            widget = ExerciseWidget(self._exercises[name], on)
        self._keep(f"{self._name}/exercise/{name}", widget)
        if widget.activity is not None:
            self._keep(f"{self._name}/activity/{name}", widget.activity)
        self._track(widget, lambda: None)
        return widget

    def keep(self, name: str, widget: _Kept, *, shared: bool = False) -> _Kept:
        """Save the work in `widget` under `name` as it changes, and bring back what was saved.

        `shared` work belongs to no one lesson: every lesson that uses that name finds it.
        """
        widget.dump()  # Refuses a widget that has nothing to keep.
        self._keep(f"{'shared' if shared else self._name}/work/{name}", widget)
        return widget

    def _keep(self, entry: str, widget: Widget) -> None:
        def save() -> None:
            if not self._restoring and self._kept[entry] is widget:
                shared = entry.startswith("shared/")
                work = widget.merged(self._progress.latest(entry)) if shared else widget.dump()
                self._progress.put(entry, work)
                self._pass_on_notice(widget)

        self._kept[entry] = widget
        if self._progress.get(entry) is not None:
            self._restore(entry)
        widget.follow(save)

    def _restore(self, entry: str) -> None:
        widget, work = self._kept[entry], self._progress.get(entry)
        self._restoring = True
        try:
            widget.load(work)
        except InputError:
            self._progress.put(f"{entry}/set-aside", work)
            widget.warn(_("Your saved work does not fit this activity, so it was set aside."))
        finally:
            self._restoring = False

    def _then_restore_all(self, change: Callable[[], None]) -> None:
        self._asking = False
        change()
        for entry in self._kept:
            self._restore(entry)
        if notice := self._progress.take_notice():
            self._say(notice, "wrong")

    def _pass_on_notice(self, widget: Widget) -> None:
        if notice := self._progress.take_notice():
            widget.warn(notice)

    def _on_name(self, value: str) -> None:
        if value:
            self._then_restore_all(lambda: self._progress.switch(value))
        else:
            self._say(_("Type your name in the box first."), "wrong")

    def _on_download(self) -> None:
        self._download(*self._progress.to_file())

    def _on_open(self, name: str, content: bytes) -> None:
        self._then_restore_all(lambda: self._progress.bring_in(name, content))

    def _on_ask(self, value: int) -> None:
        self._asking = bool(value)

    def _on_clear(self, value: str) -> None:
        prefix = f"{self._name}/" if value == "lesson" else ""
        self._then_restore_all(lambda: self._progress.clear(prefix))

    def _view(self) -> View:
        student, others = self._progress.student, self._progress.students()
        if self._asking:
            row: Row = [
                Button("ask", _("Keep my work"), 0, primary=True),
                Button("clear", _("Clear this lesson"), "lesson"),
                Button("clear", _("Clear every lesson"), "all"),
            ]
            return View(message=_("This clears your answers and drawings."), above=[row])
        row = [Field("name", _("Your name"), _("That's me"), student, eager=True)]
        if set(others) - {student}:
            names = [(name, name) for name in dict.fromkeys([student, *others])]
            row = [*row, Menu("name", _("Switch to"), names, student)]
        records = (self._progress.get(f"{self._name}/exercise/{name}") for name in self._exercises)
        solved = sum(isinstance(record, dict) and bool(record.get("right")) for record in records)
        if not saving_is_on():
            message = _("The lesson is live. Saving is turned off.")
        elif student:
            message = _("The lesson is live, {name}. Your work is saved as you go.")
        else:
            message = _("The lesson is live. Your work is saved as you go, with or without a name.")
        files: Row = [
            Button("download", _("Download my work")),
            Upload("open", _("Open my work"), MOST_BYTES, ".json"),
        ]
        tally = _("{solved} of {total} exercises solved")
        return View(
            message=message.format(name=student),
            above=[[*row, *files, Button("ask", _("Clear my work…"), 1, quiet=True)]],
            facts=[tally.format(solved=solved, total=len(self._exercises))] * bool(self._exercises),
        )

    def still_html(self) -> str:
        return f"<p><b>{escape(_('Your name card appears here.'))}</b></p>"


def _is_as_shipped(sheet: Path) -> bool:
    """Whether the sheet and the course's files of checks are all unchanged."""
    shipped, own = shipped_course(), whole_course(sheet.parents[1])
    pairs = [(edition(shipped) / "exercises" / sheet.name, sheet)]
    pairs += [(file, own / "exercises" / file.name) for file in shipped.glob("exercises/*.py")]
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
