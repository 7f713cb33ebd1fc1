"""The name card's part in a live class."""

from dataclasses import replace

import anywidget

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.widgets.view import View
from lessons_lib.coursework.saved_work.merging import Work
from lessons_lib.coursework.students.card import Card, CardsLesson
from lessons_lib.coursework.students.card_pages import Doubt
from lessons_lib.coursework.students.keeping import Keeper
from lessons_lib.coursework.students.membership import Membership


class ClassCard(Card):
    # What a teacher can hand out, by the names of the modules in `together`.
    duel = anywidget.WidgetTrait().tag(sync=True)
    level = anywidget.WidgetTrait().tag(sync=True)

    def __init__(self, lesson: CardsLesson, keeper: Keeper) -> None:
        self.membership = Membership(keeper.desk, self.send)
        super().__init__(lesson, keeper)

    def follow_work(self, saved: bool) -> None:
        self.membership.push()
        self.duel, self.level = map(self.membership.guests.get, ("duel", "level"))
        super().follow_work(saved)

    def _on_class_seat(self, student: str, name: str) -> None:
        """This student has just joined a class in this tab, or is still working in one."""
        if shelf := self.membership.shelf_of(student):
            if shelf is not self.desk.student:
                self.desk.seat(shelf)
                self.settle()
        else:
            self._arrive(Work(frozenset([student]), name, 1))
        self.lesson.work_changed(False)

    def _on_class_message(self, student: str, text: str | None) -> None:
        if has_changed := self.membership.hear(student, text):
            self.keeper.catch_up()
        self.lesson.work_changed(has_changed)

    def _on_rename(self, value: str) -> None:
        if self.membership.present:
            raise InputError(_("In a class, ask your teacher to correct your name."))
        super()._on_rename(value)

    def _arrive(self, work: Work) -> None:
        """Seat a student who is new here, asking first if work that is here may be theirs."""
        here = self.desk.student
        nameless = [here] if here and not (here.blank or here.name) else []
        if owners := [*self.desk.called(work.name), *nameless]:
            question = _("Welcome, {name}. This device has earlier work. Is it yours to keep?")
            self._doubt = Doubt(question.format(name=work.name), work, owners, True, arriving=True)
        else:
            self.desk.start(work)
            self.settle()

    def _view(self) -> View:
        view = super()._view()
        return replace(
            view, extra={**view.extra, "class": self.membership.for_script(self.lesson.name)}
        )
