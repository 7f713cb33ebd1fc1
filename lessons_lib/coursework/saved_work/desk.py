"""The students who have worked on this computer, and which of them is here now."""

import json
import os
import re
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path

from lessons_lib.coursework.saved_work.files import VERSION, UnreadableError, from_bytes
from lessons_lib.coursework.saved_work.merging import Work, new_id
from lessons_lib.coursework.saved_work.names import name_key, same_name
from lessons_lib.coursework.saved_work.shelf import PREFIX, Shelf, write_in

FOLDER = "my-work"
_POINTER, _REMOVED = "current.json", "removed"


def saving_is_on() -> bool:
    return os.environ.get("LESSONS_PROGRESS", "").lower() != "off"


class Desk:
    """`student` is None until someone says who they are. Every open lesson has a desk of its own.

    They agree by way of a pointer, which each follows when it changes. A new desk does not trust
    it, since whoever worked last may have left.
    """

    def __init__(self, root: Path | None) -> None:
        self.root = root
        self.unreadable: dict[Path, UnreadableError] = {}  # Files with no known owner.
        self._shelves: dict[str, Shelf] = {}
        self._removed: dict[str, bool] = {}  # What could not be written down.
        self._pointer = self._read_pointer()
        self._tidy()
        known = self.students()
        alone = len(known) < 2 and not any(shelf.name for shelf in known)
        self.student: Shelf | None = None
        if not known or (alone and _named_in(self._pointer) in (None, known[0].id)):
            self.student = known[0] if known else self.shelf(new_id())
            self.student.catch_up()

    def shelf(self, student: str) -> Shelf:
        return self._shelves.setdefault(student, Shelf(self.root, student))

    def students(self, removed: bool = False) -> list[Shelf]:
        """Those with a name or some work, in order of name. The nameless come last."""
        for folder in self.root.glob(f"{PREFIX}*") if self.root else ():
            self.shelf(folder.name.removeprefix(PREFIX))
        for shelf in self._shelves.values():
            shelf.catch_up([])
            if not shelf.work.name:
                shelf.catch_up()
        found = [
            s for s in self._shelves.values() if not s.blank and self._is_removed(s) == removed
        ]
        return sorted(found, key=lambda shelf: (not shelf.name, name_key(shelf.name), shelf.id))

    def called(self, name: str) -> list[Shelf]:
        return [shelf for shelf in self.students() if shelf.name and same_name(shelf.name, name)]

    @property
    def failure(self) -> OSError | None:
        """Why someone's work is in memory only."""
        return next((shelf.failure for shelf in self._shelves.values() if shelf.failure), None)

    def catch_up(self) -> None:
        """Follow a change of student in another lesson, and try again to save what is waiting."""
        for shelf in self._shelves.values():
            if shelf.failure:
                shelf.save()
        pointer, before = self._read_pointer(), self._pointer
        if pointer != before and (student := _named_in(pointer)) is not None:
            self._pointer, self.student = pointer, self.shelf(student) if student else None
            if self.student:
                self.student.catch_up()

    def seat(self, student: Shelf | None) -> None:
        """Make this the student of every open lesson."""
        self.student = student
        if student:
            student.catch_up()
            self.set_removed(student, False)
        if self.root:
            pointer = {"version": VERSION, "id": student.id if student else "", "turn": new_id()}
            with suppress(OSError):  # On a full disk, only this lesson changes student.
                write_in(self.root, self.root / _POINTER, content := json.dumps(pointer).encode())
                self._pointer = content

    def keep(self, more: Work) -> None:
        """Add to the present student's work."""
        assert self.student is not None
        first = self.student.blank
        self.student.add(more)
        if first:
            self.seat(self.student)

    def start(self, work: Work) -> Shelf:
        """Seat a student who is new here. Nameless work may be anyone's: it gets a new id."""
        ids = work.ids if work.name else frozenset()
        shelf = self.shelf(min(ids, default=new_id()))
        shelf.add(replace(work, ids=ids))
        self.seat(shelf)
        return shelf

    def hand_over(self, giver: Shelf, taker: Shelf, work: Work) -> None:
        """Seat `taker`, who now has `work`, which is all of `giver`'s."""
        taker.catch_up()
        taker.add(work)
        self.seat(taker)
        if taker.failure or taker.work.entries != giver.work.entries or giver.name:
            self.set_removed(giver, not giver.blank)
        else:
            giver.discard()

    def set_removed(self, student: Shelf, removed: bool) -> None:
        """A removed student is no longer offered. Their work stays, so they can come back."""
        if self._is_removed(student) == removed:
            return
        self._removed[student.id] = removed
        if self.root:
            with suppress(OSError):
                marker = student.folder / _REMOVED
                write_in(self.root, marker, b"1") if removed else marker.unlink()
                del self._removed[student.id]
        if removed and student is self.student:
            self.seat(None)

    def set_aside(self, file: Path, why: str = "damaged") -> None:
        names = (file.with_suffix(f".{why}-{number}") for number in count(1))
        with suppress(OSError):
            file.rename(next(name for name in names if not name.exists()))
            self.unreadable.pop(file, None)

    def _is_removed(self, student: Shelf) -> bool:
        on_disk = bool(self.root) and (student.folder / _REMOVED).exists()
        return self._removed.get(student.id, on_disk)

    def _read_pointer(self) -> bytes:
        with suppress(OSError):
            return (self.root / _POINTER).read_bytes() if self.root else b""
        return b""

    def _tidy(self) -> None:
        """Sweep up after a crash, and shelve the whole files that version 1 kept."""
        if self.root is None:
            return
        for partial in self.root.glob(".*.partial"):
            with suppress(OSError):
                partial.unlink()
        for file in sorted(self.root.glob("work-*.json")):
            try:
                work = from_bytes(file.name, file.read_bytes(), "utf-8")
            except UnreadableError as error:
                self.unreadable[file] = error
                continue
            except OSError as error:
                if file.exists():
                    self.unreadable[file] = UnreadableError(f"{file.name}: {error.strerror}", b"")
                continue
            # Version 1 named each file at random, so two lessons that migrate it agree on the id.
            own = re.fullmatch(r"work-([0-9a-f]{8})", file.stem)
            shelf = self.shelf(min(work.ids, default=own[1] if own else new_id()))
            shelf.catch_up()
            # It is later than any copy that was downloaded from it, and so is the one to show.
            entries = {
                entry: tuple(item._replace(clock=item.clock + 1) for item in items)
                for entry, items in work.entries.items()
            }
            shelf.add(work if work.ids else replace(work, entries=entries))
            if not shelf.failure:
                self.set_aside(file, "before-migrating")


def _named_in(pointer: bytes) -> str | None:
    """A student's id, or "" for nobody. None if the pointer says nothing."""
    try:
        found = re.fullmatch(r"[0-9a-f]{0,32}", json.loads(pointer)["id"])
    except (ValueError, KeyError, TypeError):
        return None
    return found[0] if found else None
