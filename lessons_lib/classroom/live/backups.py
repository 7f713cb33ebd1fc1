"""Every class as one file, and adding such a file to what is here."""

import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from lessons_lib.classroom.live import roster
from lessons_lib.classroom.live.store import Group, Pupil, Store, check
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.coursework.saved_work.files import items_from

MOST_BYTES = 1_000_000_000


def backup(file: Path) -> bytes:
    with tempfile.TemporaryDirectory() as scratch, closing(sqlite3.connect(file)) as db:
        db.execute("VACUUM INTO ?", [str(copy := Path(scratch, "copy"))])
        return copy.read_bytes()


def restore(store: Store, file: Path, name: str) -> int:
    """Nothing here is lost: work merges, and what is missing is added. Counts the students."""
    try:
        with closing(sqlite3.connect(file)) as old, store.db:
            check(old, name)
            return _add(store, old)
    except InputError:
        raise
    except (sqlite3.Error, ValueError, LookupError, TypeError):
        message = _("{file} is damaged, or is not a backup. Nothing was changed.")
        raise InputError(message.format(file=name)) from None


def _add(store: Store, old: sqlite3.Connection) -> int:
    for group in (Group(*row) for row in old.execute("SELECT * FROM classes")):
        taken = any(other.code == group.code for other in store.groups())
        free = group._replace(code=roster.new_code(store)) if taken else group
        store.rows("INSERT OR IGNORE INTO classes VALUES (?, ?, ?, ?, ?)", *free)
    pupils = [Pupil(*row) for row in old.execute("SELECT * FROM students")]
    for pupil in pupils:
        here = next((p for p in store.pupils(pupil.group) if pupil.id in p.ids.split()), None)
        if here is None:
            namesake = roster.called(store, pupil.group, pupil.name)
            here = pupil._replace(name=f"{pupil.name[:50]} {pupil.id[-4:]}") if namesake else pupil
            store.rows("INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, ?)", *here)
            for table in ("keys", "hidden"):
                for row in old.execute(f"SELECT * FROM {table} WHERE student = ?", [pupil.id]):
                    store.rows(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", *row)
        rows = old.execute("SELECT entry, items FROM entries WHERE student = ?", [pupil.id])
        store.merge(here.id, {entry: items_from(json.loads(text)) for entry, text in rows})
    return len(pupils)
