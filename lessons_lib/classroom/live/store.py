"""The classes, their students and the work, in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.coursework.saved_work.files import MOST_BYTES, items_from, items_to_data
from lessons_lib.coursework.saved_work.merging import SavedItems, Work, digest, merged_items

FILE = "classes.sqlite3"
_LOCK = "in-use"
VERSION = 1
MOST_ENTRIES = 3000  # For one student.
_APPLICATION = int.from_bytes(b"B&Sp")
_SCHEMA = f"""
BEGIN;
CREATE TABLE classes (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE,
    locked INTEGER NOT NULL, lesson TEXT NOT NULL);
CREATE TABLE students (
    id TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL, word TEXT NOT NULL, joined INTEGER NOT NULL, removed INTEGER NOT NULL,
    ids TEXT NOT NULL);
CREATE TABLE keys (
    digest TEXT PRIMARY KEY, student TEXT NOT NULL REFERENCES students ON DELETE CASCADE);
CREATE TABLE entries (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE, entry TEXT NOT NULL,
    digest TEXT NOT NULL, size INTEGER NOT NULL, items TEXT NOT NULL,
    PRIMARY KEY (student, entry));
CREATE TABLE hidden (
    student TEXT NOT NULL REFERENCES students ON DELETE CASCADE, task TEXT NOT NULL,
    PRIMARY KEY (student, task));
CREATE TABLE duels (
    id TEXT PRIMARY KEY, lesson TEXT NOT NULL, began REAL NOT NULL, over INTEGER NOT NULL,
    first TEXT NOT NULL REFERENCES students ON DELETE CASCADE,
    second TEXT NOT NULL REFERENCES students ON DELETE CASCADE, game TEXT NOT NULL);
PRAGMA application_id = {_APPLICATION};
PRAGMA user_version = {VERSION};
COMMIT;
"""


class Group(NamedTuple):
    """A class."""

    id: str
    name: str
    code: str
    locked: bool
    lesson: str


class Pupil(NamedTuple):
    id: str
    group: str
    name: str
    word: str
    joined: bool  # Until then the name is only on the teacher's list, for anyone to pick.
    removed: bool
    ids: str  # Their own and those merged into it, with spaces between.


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    """Two servers on one folder would overwrite each other's work. This refuses the second.

    SQLite's lock works on every system, and goes when its process does, however that ends.
    """
    with closing(sqlite3.connect(folder / _LOCK, timeout=0)) as lock:
        try:
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            message = _("The classes in {folder} are open in another window. Use that, or stop it.")
            raise InputError(message.format(folder=folder)) from None
        yield


class Store:
    """Changes are made inside `with store.db:`, and are on the disk when that ends."""

    def __init__(self, file: Path) -> None:
        self.file = file
        try:
            self.db = sqlite3.connect(file)
            if not self.db.execute("SELECT 1 FROM sqlite_master").fetchone():
                self.db.executescript(_SCHEMA)
            check(self.db, str(file))
            for setting in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
                self.db.execute(f"PRAGMA {setting}")
            self.db.execute("PRAGMA secure_delete=ON")
            # Each change is copied from the log at once, so that the one file is always whole.
            self.db.execute("PRAGMA wal_autocheckpoint=1")
        except sqlite3.Error as error:
            message = _("{file} cannot be opened, and was left as it is: {reason}")
            raise InputError(message.format(file=file, reason=error)) from None

    def rows(self, query: str, *values: object) -> list[Any]:
        return self.db.execute(query, values).fetchall()

    def groups(self) -> list[Group]:
        return [Group(*row) for row in self.rows("SELECT * FROM classes ORDER BY name")]

    def group(self, group: str) -> Group | None:
        return next((each for each in self.groups() if each.id == group), None)

    def pupils(self, group: str) -> list[Pupil]:
        """With those who have been removed."""
        rows = self.rows("SELECT * FROM students WHERE class = ?", group)
        return sorted((Pupil(*row) for row in rows), key=lambda pupil: pupil.name.casefold())

    def pupil(self, student: str) -> Pupil | None:
        rows = self.rows("SELECT * FROM students WHERE id = ?", student)
        return Pupil(*rows[0]) if rows else None

    def digests(self, student: str) -> dict[str, str]:
        return dict(self.rows("SELECT entry, digest FROM entries WHERE student = ?", student))

    def text(self, student: str, entry: str) -> str:
        """An entry's items, as JSON."""
        query = "SELECT items FROM entries WHERE student = ? AND entry = ?"
        return next((text for (text,) in self.rows(query, student, entry)), "[]")

    def work(self, pupil: Pupil) -> Work:
        rows = self.rows("SELECT entry, items FROM entries WHERE student = ?", pupil.id)
        entries = {entry: items_from(json.loads(text)) for entry, text in rows}
        return Work(frozenset(pupil.ids.split()), pupil.name, 1, entries)

    def has_room(self, student: str, entry: str, items: SavedItems) -> bool:
        """Whether the work would still fit in a file that the student could open."""
        query = "SELECT count(*), total(size) FROM entries WHERE student = ? AND entry != ?"
        ((count, size),) = self.rows(query, student, entry)
        return bool(count < MOST_ENTRIES and size + len(_as_text(items)) <= MOST_BYTES)

    def put(self, student: str, entry: str, items: SavedItems) -> None:
        text = _as_text(items)
        query = "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)"
        self.rows(query, student, entry, digest(items), len(text), text)

    def merge(self, student: str, entries: Mapping[str, SavedItems]) -> None:
        for entry, items in entries.items():
            before = items_from(json.loads(self.text(student, entry)))
            self.put(student, entry, merged_items(before, items))

    def erase(self, table: str, ids: Iterable[str]) -> None:
        """For good: the journal's copies go too."""
        with self.db:
            self.db.executemany(f"DELETE FROM {table} WHERE id = ?", [(each,) for each in ids])
        self.db.execute("PRAGMA wal_checkpoint(TRUNCATE)")


def check(db: sqlite3.Connection, name: str) -> None:
    """Raises InputError unless this release can read it."""
    if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION:
        raise InputError(_("{file} is not a file of classes.").format(file=name))
    readable(db.execute("PRAGMA user_version").fetchone()[0], VERSION)


def _as_text(items: SavedItems) -> str:
    return json.dumps(items_to_data(items), separators=(",", ":"))
