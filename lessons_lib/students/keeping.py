"""Keeping each widget of a lesson in step with the saved work of whoever is there."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.exercise import ExerciseWidget
from lessons_lib.exercises.record import Record
from lessons_lib.saved_work.desk import Desk
from lessons_lib.saved_work.files import as_saved
from lessons_lib.saved_work.merging import Item, Items, Work, following, new_id
from lessons_lib.widgets.base import Widget


class Kept:
    """A drawing, a game or the like. Of its versions, the one with the highest turn is on show."""

    def __init__(self, entry: str, widget: Widget) -> None:
        self.entries, self.widget = [entry], widget
        self.unfit = False  # Whether there is saved work that the widget could not show.
        self._seen: list[Items] = [()]
        self._dumped = widget.dump()
        self._parents: Items = ()
        self._others: Items = ()
        self._pen = new_id()

    @property
    def has_other(self) -> bool:
        return bool(self._others)

    def show(self, work: Work, afresh: bool) -> None:
        """Load the work, unless the widget shows it already."""
        seen = [work.shown(entry) for entry in self.entries]
        if afresh or seen != self._seen or self.widget.dump() != self._dumped:
            self._load(seen)
            self._seen, self._dumped, self._pen = seen, self.widget.dump(), new_id()

    def is_behind(self, work: Work) -> bool:
        return [work.shown(entry) for entry in self.entries] != self._seen

    def save(self, desk: Desk) -> None:
        assert desk.student is not None
        if (dumped := self.widget.dump()) != self._dumped:
            self._dumped = dumped
            desk.keep(Work(entries=self._changes(desk.student.work, as_saved(dumped))))

    def other(self, work: Work) -> Work:
        """What to merge in to put the other version on show. This one then becomes the other."""
        entry, other = self.entries[0], self._others[:1]
        items = tuple(following(work.entries[entry], item.value, [item]) for item in other)
        return Work(entries={entry: items})

    def _load(self, seen: list[Items]) -> None:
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

    def _changes(self, work: Work, value: Any) -> dict[str, Items]:
        entry = self.entries[-1]
        item = following(work.entries.get(entry, ()), value, self._parents, self._pen)
        self._seen[-1] = (*(old for old in self._seen[-1] if old not in self._parents), item)
        self._parents = (item,)
        return {entry: (item,)}


class KeptExercise(Kept):
    """Its events, and beside them its draft: what is typed or ticked at the moment."""

    def __init__(self, entry: str, draft: str, widget: ExerciseWidget) -> None:
        super().__init__(entry, widget)
        self.entries, self._seen = [entry, draft], [(), ()]
        self._count = 0  # How many of the widget's events are saved.

    def _load(self, seen: list[Items]) -> None:
        events, self._parents = Record.of(item.value for item in seen[0]).events, seen[1]
        drafts = [{"draft": item.value} for item in seen[1][-1:]]
        self._count, self.unfit = len(events), len(events) < len(seen[0])
        try:
            self.widget.load({"events": events, **(drafts[0] if drafts else {})})
        except InputError:  # The teacher has made it another kind of exercise.
            self.widget.load({"events": events, "draft": None})

    def _changes(self, work: Work, value: Any) -> dict[str, Items]:
        entry, new = self.entries[0], list[Item]()
        known = work.entries.get(entry, ())
        for event in value["events"][self._count :]:
            so_far = (*known, *new)  # Help that was cleared away still came before.
            new.append(following(so_far, Record.of(i.value for i in so_far).stamped(event)))
        self._count, self._seen[0] = len(value["events"]), (*self._seen[0], *new)
        changes = {entry: tuple(new)} if new else {}
        if [item.value for item in self._parents or [_NO_DRAFT]] != [value["draft"]]:
            changes |= super()._changes(work, value["draft"])
        return changes


_NO_DRAFT = Item({}, 0, None)


class Keeper:
    """All that one lesson keeps. `changed` hears of each save, and of each change from outside."""

    def __init__(self, desk: Desk, changed: Callable[[bool], None]) -> None:
        self.desk, self.kept, self._changed = desk, list[Kept](), changed
        self.sitting = new_id()  # Changes when all that is on the screen is replaced.
        self._student, self._nameless = desk.student, self._work_with_no_name()
        self._showing = False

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
