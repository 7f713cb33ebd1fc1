"""The name card: who is working, and what they can do with their saved work."""

from collections import Counter
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any, NamedTuple

from lessons_lib.errors import InputError
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _
from lessons_lib.saved_work import files
from lessons_lib.saved_work.desk import Desk
from lessons_lib.saved_work.merging import Work, new_id
from lessons_lib.saved_work.names import file_name, same_name, tidy_name
from lessons_lib.saved_work.shelf import Shelf
from lessons_lib.students.keeping import Keeper
from lessons_lib.students.opening import what_it_adds
from lessons_lib.widgets import assets
from lessons_lib.widgets.base import Widget
from lessons_lib.widgets.view import Button, Field, Row, Upload, View


class _Doubt(NamedTuple):
    """Work that is waiting to be told whose it is: from a file, or else the present student's."""

    question: str
    work: Work
    owners: list[Shelf]
    from_file: bool
    arriving: bool = False


class Card(Widget):
    _esm = assets.script("students/card.js")
    _css = assets.styles("students/card.css", "students/in_class.css")

    def __init__(self, lesson: str, desk: Desk) -> None:
        super().__init__()
        self._name, self._desk = lesson, desk
        self._keeper = Keeper(desk, self._kept_changed, self._made)
        self._page = ""
        self._doubt: _Doubt | None = None
        self._viewed = self._keeper.sitting

    def _kept_changed(self, saved: bool) -> None:
        raise NotImplementedError

    def _made(self, subject: Any, entry: str) -> None:
        raise NotImplementedError

    def _every_exercise(self) -> list[Exercise]:
        raise NotImplementedError

    def _facts(self) -> list[str]:
        raise NotImplementedError

    def _settle(self, afresh: bool = False) -> None:
        """Show the outcome of an action on the card, here and in every other open lesson."""
        self._page, self._doubt = "", None
        self._keeper.catch_up(afresh)
        self._kept_changed(True)

    def _present(self) -> Shelf:
        if self._desk.student is None:
            raise InputError(_("Say who you are first."))
        self._desk.student.catch_up()
        return self._desk.student

    def _on_page(self, value: str) -> None:
        self._page, self._doubt = value, None

    def _on_sign_in(self, value: str) -> None:
        if (doubt := self._doubt) and doubt.arriving and any(s.id == value for s in doubt.owners):
            self._on_owner(value)  # Tapping their own name answers the question too.
            return
        known = {shelf.id: shelf for shelf in self._desk.students()}
        if value and value not in known:
            raise InputError(_("Say who you are first."))
        self._desk.seat(known[value] if value else self._desk.shelf(new_id()))
        self._settle()

    def _on_name(self, value: str) -> None:
        """Work as this person. Work on show that has no name yet is theirs."""
        name, desk = tidy_name(value), self._desk
        if desk.student and not desk.student.name and not desk.student.blank:
            self._on_rename(name)
            return
        if known := desk.called(name):
            desk.seat(known[0])
        else:
            desk.start(Work(name=name, renamed=1))
        self._settle()

    def _on_sign_up(self, value: str) -> None:
        if known := self._desk.called(name := tidy_name(value)):
            message = _("{name} has work here. If that is you, tap it. If not, add your surname.")
            raise InputError(message.format(name=known[0].name))
        self._desk.start(Work(name=name, renamed=1))
        self._settle()

    def _on_rename(self, value: str) -> None:
        name, student, desk = tidy_name(value), self._present(), self._desk
        work = replace(student.work, name=name, renamed=student.work.renamed + 1)
        if others := [shelf for shelf in desk.called(name) if shelf is not student]:
            question = _("{name} has work here already. Is that you? If not, add your surname.")
            self._doubt = _Doubt(question.format(name=others[0].name), work, others, False)
            return
        if student.name:
            student.add(replace(work, entries={}))
        else:  # Copies of nameless work may be in other hands, so its id is left behind.
            desk.hand_over(student, desk.shelf(new_id()), replace(work, ids=frozenset()))
        self._settle()

    def _on_finish(self, value: str = "") -> None:
        self._desk.seat(None)
        self._settle()
        if value and not self._desk.failure:
            self._say(f"{_('Your work is saved. Goodbye!')} {self.shown.message}", "right")

    def _on_remove(self, value: str) -> None:
        self._desk.set_removed(self._desk.shelf(value), True)
        self._settle()
        self._page = "remove"

    def _on_bring_back(self, value: str) -> None:
        self._desk.set_removed(self._desk.shelf(value), False)
        self._settle()

    def _on_download(self) -> None:
        student = self._present()
        self._download(file_name(student.name), files.to_bytes(student.work))

    def _on_open(self, name: str, content: bytes) -> None:
        work, desk = files.from_bytes(name, content), self._desk
        everyone = [*desk.students(), *desk.students(removed=True)]
        own = [shelf for shelf in everyone if shelf.work.ids & work.ids]
        here = [desk.student] if desk.student and not desk.student.blank else []
        if work.name:
            owners = [*desk.called(work.name), *(shelf for shelf in here if not shelf.name)]
            question = _("{file} holds the work of {name}. Whose work shall I add it to?")
        else:
            owners = here or desk.students()
            question = _("{file} has no name in it. Whose work shall I add it to?")
        if own or not owners:
            self._take(work, next((shelf for shelf in own if shelf in here), [*own, None][0]))
        else:
            self._doubt = _Doubt(question.format(file=name, name=work.name), work, owners, True)

    def _arrive(self, work: Work) -> None:
        """Seat a student who is new here, asking first if work that is here may be theirs."""
        here = self._desk.student
        nameless = [here] if here and not (here.blank or here.name) else []
        if owners := [*self._desk.called(work.name), *nameless]:
            question = _("Welcome, {name}. This device has earlier work. Is it yours to keep?")
            self._doubt = _Doubt(question.format(name=work.name), work, owners, True, arriving=True)
        else:
            self._desk.start(work)
            self._settle()

    def _on_owner(self, value: str) -> None:
        if (doubt := self._doubt) is None:
            return
        owner, work = next((s for s in doubt.owners if s.id == value), None), doubt.work
        if not doubt.from_file and owner:
            giver = self._present()
            self._desk.hand_over(
                giver, owner, replace(work, entries=giver.work.entries).given_to(owner.work)
            )
            self._settle()
        elif owner and work.name and not owner.name:
            taker = self._desk.shelf(min(work.ids, default=new_id()))
            self._desk.hand_over(owner, taker, replace(work, entries=owner.work.entries))
            self._take(work, taker)
        else:
            self._take(work.given_to(owner.work) if owner else work, owner)

    def _take(self, work: Work, owner: Shelf | None) -> None:
        if owner:
            self._desk.seat(owner)
            before = owner.work
            owner.add(work)
        else:
            before, owner = Work(), self._desk.start(work)
        self._settle()
        whose = _("Opened for {name}.").format(name=owner.name) if owner.name else ""
        added = what_it_adds(before, owner.work, work, self._every_exercise())
        self._say(f"{whose} {added}".strip(), "right")

    def _own_entries(self) -> list[str]:
        saved = (entry for entry in self._keeper.work.entries if entry.startswith(f"{self._name}/"))
        return [*saved, *self._keeper.entries]

    def _on_clear(self, value: str) -> None:
        student = self._present()
        entries = list(student.work.entries)
        if value == "lesson":  # Work that has moved on to another lesson belongs to that.
            others = (each for each in self._every_exercise() if each.lesson != self._name)
            moved = {entry for each in others if each.was for entry in each.every_entry}
            entries = [entry for entry in self._own_entries() if entry not in moved]
        student.add(student.work.flipped(entries, hidden=True))
        self._settle(afresh=True)

    def _on_unclear(self) -> None:
        student = self._present()
        student.add(student.work.flipped(self._own_entries(), hidden=False))
        self._settle()

    def _on_set_aside(self) -> None:
        for file, error in self._unreadable().items():
            if not error.newer:
                self._desk.set_aside(file)
        if (student := self._desk.student) and student.name:
            student.add(Work(name=student.name, renamed=max(1, student.work.renamed)))
            student.catch_up()
        self._settle()

    def _unreadable(self) -> dict[Path, files.UnreadableError]:
        """The present student's unreadable files, and those that may be theirs."""
        student = self._desk.student
        return (student.unreadable if student else {}) | {
            file: error
            for file, error in self._desk.unreadable.items()
            if not (student and student.name and error.student)
            or same_name(student.name, error.student)
        }

    def _trouble(self) -> str:
        if failure := self._desk.failure:
            text = _("Your work is not being saved. Press Download my work before you go. {reason}")
            return text.format(reason=failure.strerror or failure)
        if unreadable := [*self._unreadable().values()]:
            error = unreadable[0]
            text = _("Some saved work cannot be shown. {reason}")
            if error.student:
                text = _("Some of the saved work of {name} cannot be shown. {reason}")
            return text.format(name=error.student, reason=error)
        return ""

    def _labels(self, shelves: list[Shelf]) -> dict[str, str]:
        labels, used = {}, Counter[str]()
        for shelf in shelves:
            used[label := shelf.name or _("No name")] += 1
            labels[shelf.id] = label if used[label] == 1 else f"{label} ({used[label]})"
        return labels

    def _who_rows(self) -> list[Row]:
        labels = self._labels(self._desk.students())
        return [
            [Button("sign_in", label, student, primary=True) for student, label in labels.items()],
            [Field("sign_up", _("New here? Your name"), _("Start"))],
        ]

    def _view(self) -> View:
        if self._viewed != self._keeper.sitting:  # A question put to one student is not another's.
            self._viewed, self._page, self._doubt = self._keeper.sitting, "", None
            self._say("")
        message, rows = self._asked() if self._doubt or self._page else self._main()
        if any(not error.newer for error in self._unreadable().values()):
            rows.append([Button("set_aside", _("Set the damaged file aside"))])
        asks = bool(self._doubt or self._page or self._desk.student is None)
        extra = {"asks": asks, "student": self._desk.student.name if self._desk.student else ""}
        return View(message=message, above=rows, facts=[] if asks else self._facts(), extra=extra)

    def _main(self) -> tuple[str, list[Row]]:
        student, opening = (
            self._desk.student,
            Upload("open", _("Open my work"), files.MOST_BYTES, ".json"),
        )
        if student is None:
            nameless = Button("sign_in", _("Go on with no name"), "", quiet=True)
            removing = Button("page", _("Remove a student…"), "remove", quiet=True)
            return _("Who is working? Tap your name."), [
                *self._who_rows(),
                [opening, nameless, removing],
            ]
        row: Row = [Field("name", _("Your name"), _("That's me"), eager=True)]
        message = _("The lesson is live. Your work is saved as you go, with or without a name.")
        if student.name:
            row = [Button("finish", _("Finish"), "bye"), Button("finish", _("Someone else"))]
            message = _("The lesson is live, {name}. Your work is saved as you go.")
        if self._desk.root is None:
            message = _("The lesson is live. Saving is turned off.")
        elif self._desk.failure:
            message = _("The lesson is live.")
        # A row of their own, so that they stay put when leaving the box gives the student a name.
        more = Button("page", _("More…"), "more", quiet=True)
        keeping: Row = [
            Button("download", _("Download my work")),
            opening,
            Button("notebook", _("My notebook")),
            more,
        ]
        if student.work.flipped(self._own_entries(), hidden=False).entries:
            keeping = [*keeping, Button("unclear", _("Bring back cleared work"), quiet=True)]
        return message.format(name=student.name), [row, keeping]

    def _asked(self) -> tuple[str, list[Row]]:
        back, student = Button("page", _("Back"), "", primary=True), self._desk.student
        if doubt := self._doubt:
            add = _("Add it to {name}") if doubt.from_file else _("Yes: add this work to {name}")
            labels = self._labels(doubt.owners).items()
            row = [Button("owner", add.format(name=label), owner) for owner, label in labels]
            row += [Button("owner", _("Keep it separate"), "")] * doubt.from_file
            return doubt.question, [[*row, Button("page", _("Cancel"), "")]]
        if self._page == "rename" and student:
            field = Field("rename", _("Your name"), _("Save name"), student.name, focus=True)
            return _("Your work stays yours, under the new name."), [
                [field, replace(back, primary=False)]
            ]
        if self._page == "clear":
            row = [
                Button("page", _("Keep my work"), "", primary=True),
                Button("clear", _("Clear this lesson"), "lesson"),
                Button("clear", _("Clear every lesson"), "all"),
            ]
            message = _(
                "This clears your answers, drawings, games and scores, so that you can start "
                "again. Your teacher can still see your earlier tries."
            )
            return message, [row]
        if self._page == "remove":
            here, gone = (self._labels(self._desk.students(removed)) for removed in (False, True))
            return _("A removed student is no longer offered here, but can be brought back."), [
                [Button("remove", _("Remove {name}").format(name=n), s) for s, n in here.items()],
                [
                    Button("bring_back", _("Bring back {name}").format(name=n), s)
                    for s, n in gone.items()
                ],
                [back],
            ]
        first = Button("page", _("Correct my name"), "rename")
        if not (student and student.name):
            first = Button("finish", _("Someone else"))
        clearing = Button("page", _("Clear my work…"), "clear")
        return "", [[first, clearing, Button("page", _("Remove a student…"), "remove"), back]]

    def still_html(self) -> str:
        return f"<p><b>{escape(_('Your name card appears here.'))}</b></p>"
