"""Keeping each widget of a lesson in step with the saved work of whoever is there."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.widgets.base import Widget
from lessons_lib.core.widgets.source import Source
from lessons_lib.coursework.exercises.record import is_sound
from lessons_lib.coursework.exercises.task import Task
from lessons_lib.coursework.exercises.widget import ExerciseWidget
from lessons_lib.coursework.saved_work.desk import Desk
from lessons_lib.coursework.saved_work.files import as_saved
from lessons_lib.coursework.saved_work.merging import SavedItem, SavedItems, Work, following, new_id


class Kept:
    """A drawing, a game or the like. Of its versions, the one with the highest clock is on show.

    New work goes in the first of the `entries`. Any others are where it was before it was moved.
    """

    def __init__(self, entries: Sequence[str], widget: Widget) -> None:
        self._places, self.widget = [entries], widget
        self.unfit = False  # Whether there is saved work that the widget could not show.
        self._seen: list[SavedItems] = [()]
        self._dumped = self._first = widget.dump()
        self._parents: SavedItems = ()
        self._others: SavedItems = ()
        self._writer = new_id()

    @property
    def entries(self) -> list[str]:
        return [entry for place in self._places for entry in place]

    @property
    def has_other(self) -> bool:
        return bool(self._others)

    @property
    def made(self) -> Any:
        """The drawing or game on show, if it is of the student's own making."""
        is_own = isinstance(self.widget, Source) and not self._is_as_given()
        return self.widget.subject if is_own else None

    def show(self, work: Work, afresh: bool) -> None:
        """Load the work, unless the widget shows it already."""
        seen = self._shown_in(work)
        if afresh or seen != self._seen or self.widget.dump() != self._dumped:
            self._load(seen)
            self._seen, self._dumped, self._writer = seen, self.widget.dump(), new_id()

    def is_behind(self, work: Work) -> bool:
        return self._shown_in(work) != self._seen

    def save(self, desk: Desk) -> None:
        """A drawing that is back as the lesson gave it is saved as None: it is nobody's work."""
        assert desk.student is not None
        if (dumped := self.widget.dump()) != self._dumped:
            self._dumped = dumped
            value = None if self._is_as_given() else as_saved(dumped)
            desk.keep(Work(entries=self._changes(desk.student.work, value)))

    def other(self, work: Work) -> Work:
        """What to merge in to put the other version on show. This one then becomes the other."""
        place, other = self._places[0], self._others[:1]
        items = tuple(following(work.joined(place), item.value, [item]) for item in other)
        return Work(entries={place[0]: items})

    def _is_as_given(self) -> bool:
        widget = self.widget
        return self._dumped == self._first and isinstance(widget, Source) and widget.untouched

    def _shown_in(self, work: Work) -> list[SavedItems]:
        return [tuple(i for i in work.joined(place) if not i.hidden) for place in self._places]

    def _load(self, seen: list[SavedItems]) -> None:
        (items,), widget = seen, self.widget
        self._parents = self._others = ()
        self.unfit = False
        for place in reversed(range(len(items))):
            value, rest = items[place].value, items[:place]
            try:
                widget.load(widget.with_gains(value, [item.value for item in rest]))
            except InputError:
                self.unfit = True  # Nothing will descend from it, so it stays in the saved work.
                continue
            if widget.keeps_versions:
                self._others = tuple(item for item in rest if item.value != value)
            self._parents = tuple(i for i in items[: place + 1] if i not in self._others)
            return
        widget.load(None)

    def _changes(self, work: Work, value: Any) -> dict[str, SavedItems]:
        place = self._places[-1]
        item = following(work.joined(place), value, self._parents, self._writer)
        self._seen[-1] = (*(old for old in self._seen[-1] if old not in self._parents), item)
        self._parents = (item,)
        return {place[0]: (item,)}


class KeptExercise(Kept):
    """Its events, and beside them its draft: what is typed or ticked at the moment."""

    def __init__(self, widget: ExerciseWidget) -> None:
        super().__init__(widget.exercise.entries("exercise"), widget)
        self._exercise = widget.exercise
        self._places, self._seen = [*self._places, widget.exercise.entries("draft")], [(), ()]
        self._count = 0  # How many of the widget's events are saved.

    def _load(self, seen: list[SavedItems]) -> None:
        events, self._parents = [item.value for item in seen[0] if is_sound(item.value)], seen[1]
        drafts = [{"draft": item.value} for item in seen[1][-1:]]
        self._count, self.unfit = len(events), len(events) < len(seen[0])
        try:
            self.widget.load({"events": events, **(drafts[0] if drafts else {})})
        except InputError:  # The teacher has made it another kind of exercise.
            self.widget.load({"events": events, "draft": None})

    def _changes(self, work: Work, value: Any) -> dict[str, SavedItems]:
        new, known = list[SavedItem](), work.joined(self._places[0])
        for event in value["events"][self._count :]:
            so_far = (*known, *new)  # Help that was cleared away still came before.
            task = Task(self._exercise, (item.value for item in so_far))
            new.append(following(so_far, task.stamped(event)))
        self._count, self._seen[0] = len(value["events"]), (*self._seen[0], *new)
        changes = {self.entries[0]: tuple(new)} if new else {}
        if [item.value for item in self._parents or [_NO_DRAFT]] != [value["draft"]]:
            changes |= super()._changes(work, value["draft"])
        return changes


_NO_DRAFT = SavedItem({}, 0, None)


class Keeper:
    """All that one lesson keeps. `changed` hears of each save, and of each change from outside.

    `made` hears first of a drawing or game that the student has just changed, and of its entry.
    """

    def __init__(
        self, desk: Desk, changed: Callable[[bool], None], made: Callable[[Any, str], None]
    ) -> None:
        self.desk, self.kept, self._changed, self._made = desk, list[Kept](), changed, made
        self.sitting = new_id()  # Changes when all that is on the screen is replaced.
        self._student, self._nameless = desk.student, self._work_with_no_name()
        self._showing = False
        self.loads = 0  # How often it has shown work that came from elsewhere.

    @property
    def work(self) -> Work:
        return self.desk.student.work if self.desk.student else Work()

    @property
    def entries(self) -> list[str]:
        return [entry for kept in self.kept for entry in kept.entries]

    def add(self, kept: Kept) -> None:
        self.kept.append(kept)
        if self.desk.student:
            self.desk.student.catch_up(kept.entries)
        with self._not_saving():
            kept.show(self.work, afresh=False)
        kept.widget.follow(lambda: self.save(kept))

    def catch_up(self, afresh: bool = False) -> bool:
        """Show what other lessons, or the card, have changed. Returns whether there was any."""
        self.desk.catch_up()
        if student := self.desk.student:
            student.catch_up({entry.partition("/")[0] for entry in self.entries})
        afresh = afresh or not (student is self._student or self._carries_on())
        self._student, self._nameless = student, self._work_with_no_name()
        if not afresh and not any(kept.is_behind(self.work) for kept in self.kept):
            return False
        if afresh:
            self.sitting = new_id()
        self.loads += 1
        with self._not_saving():
            for kept in self.kept:  # Each comes after whatever it follows.
                kept.show(self.work, afresh)
        self._changed(False)
        return True

    def save(self, kept: Kept) -> None:
        if self._showing or self.desk.student is None:
            return
        before = self.work
        kept.save(self.desk)
        if self.work is not before:
            if (subject := kept.made) is not None:
                self._made(subject, kept.entries[0])
            self._nameless = self._work_with_no_name()
            with self._not_saving():
                for twin in self.kept:  # A cell that was run again has left an earlier widget.
                    if twin is not kept and twin.entries == kept.entries:
                        twin.show(self.work, afresh=False)
            self._changed(True)

    def _work_with_no_name(self) -> Work | None:
        return self.work if self.desk.student and not self.desk.student.name else None

    def _carries_on(self) -> bool:
        """Whether the nameless student has only given a name, or begun work in another lesson."""
        if self._nameless is None or self.desk.student is None:
            return False
        if not self._nameless.entries and not self.work.name:
            return True
        return all(self.work.shown(entry) == self._nameless.shown(entry) for entry in self.entries)

    @contextmanager
    def _not_saving(self) -> Iterator[None]:
        before, self._showing = self._showing, True
        try:
            yield
        finally:
            self._showing = before
