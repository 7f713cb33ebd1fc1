"""Who is in which class, and how each proves it."""

import hashlib
import re
import secrets
from collections.abc import Iterable

from lessons_lib.classroom.live.store import Group, Pupil, Store
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.pictures.scene import printable
from lessons_lib.coursework.saved_work.merging import new_id
from lessons_lib.coursework.saved_work.names import name_key, same_name, tidy_name

MOST_STUDENTS = 500  # In one class.
_MOST_KEYS = 50  # The devices that a student may have joined on. The oldest is forgotten.
_WORDS = """acorn apple arch atlas berry birch boat brook cedar chalk cloud comet coral daisy delta
dune elm ember fern flute forest frost gem grape harp hazel hill iris ivy jade kite lake lamp leaf
lemon lily maple mint moon moss oak ocean olive opal otter pearl pine plum pond rain reed river
robin sand sky snow star stone sun tiger tulip wave willow wren"""


class WrongGuessError(InputError):
    """A wrong code or word, of which only so many are answered."""


def new_group(store: Store, name: str, lesson: str) -> Group:
    name, groups = _tidy(name), store.groups()
    if any(same_name(name, group.name) for group in groups):
        raise InputError(_("There is already a class called {name}.").format(name=name))
    group = Group(new_id(), name, new_code(store), False, lesson)
    store.rows("INSERT INTO classes VALUES (?, ?, ?, ?, ?)", *group)
    return group


def new_code(store: Store) -> str:
    taken = {group.code for group in store.groups()}
    while (code := str(100_000 + secrets.randbelow(900_000))) in taken:
        pass
    return code


def group_with(store: Store, code: str) -> Group:
    for group in store.groups():
        if group.code == _plain(code):
            return group
    raise WrongGuessError(_("No class has that code. Look at the board, and try again."))


def listed_names(pasted: str) -> list[str]:
    r"""One to a line. Cells from a spreadsheet are joined, and a list's numbers are dropped.

    >>> listed_names("1. Ada\tLovelace\r\n\n2) Hopper, Grace")
    ['Ada Lovelace', 'Hopper, Grace']
    """
    lines = (re.sub(r"^[\s\ufeff]*(\d+[.)、\t]|[-•*]\s)", "", line) for line in pasted.splitlines())
    return [_tidy(line) for line in lines if name_key(line)]


def add_pupils(store: Store, group: str, names: Iterable[str]) -> list[Pupil]:
    """Those whose names are new."""
    known, added = {name_key(pupil.name) for pupil in store.pupils(group)}, []
    for name in names:
        if name_key(name) not in known:
            if len(known) >= MOST_STUDENTS:
                raise InputError(
                    _("A class has at most {most} students.").format(most=MOST_STUDENTS)
                )
            known.add(name_key(name))
            student = f"c{new_id()}"  # A browser would put an id of digits alone out of order.
            added.append(Pupil(student, group, name, _new_word(), False, False, student))
            store.rows("INSERT INTO students VALUES (?, ?, ?, ?, ?, ?, ?)", *added[-1])
    return added


def called(store: Store, group: str, name: str) -> Pupil | None:
    return next((pupil for pupil in store.pupils(group) if same_name(pupil.name, name)), None)


def admit(store: Store, group: Group, name: str, word: str) -> tuple[Pupil, str]:
    """The student, and a new key for their device. One who has joined before needs their word."""
    pupil = called(store, group.id, name := _tidy(name))
    if pupil and pupil.removed:
        raise InputError(_("That name was taken off the list. Please ask your teacher."))
    if pupil and pupil.joined:
        if not secrets.compare_digest(_plain(word).encode(errors="replace"), pupil.word.encode()):
            message = _("That is not the word for {name}. Your teacher can look it up.")
            raise WrongGuessError(message.format(name=pupil.name))
    elif group.locked and not pupil:
        raise InputError(_("This class is locked. Ask your teacher to let you in."))
    pupil, key = pupil or add_pupils(store, group.id, [name])[0], secrets.token_hex(16)
    store.rows("UPDATE students SET joined = 1 WHERE id = ?", pupil.id)
    store.rows("INSERT INTO keys VALUES (?, ?)", _digest(key), pupil.id)
    newest = "SELECT rowid FROM keys WHERE student = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?"
    store.rows(f"DELETE FROM keys WHERE rowid IN ({newest})", pupil.id, _MOST_KEYS)
    return pupil, key


def holder_of(store: Store, key: str) -> Pupil | None:
    rows = store.rows("SELECT student FROM keys WHERE digest = ?", _digest(key))
    pupil = store.pupil(rows[0][0]) if rows else None
    return None if pupil is None or pupil.removed else pupil


def rename(store: Store, pupil: Pupil, name: str) -> None:
    if (other := called(store, pupil.group, name := _tidy(name))) and other.id != pupil.id:
        message = _("{name} is in this class already. If they are one student, merge them.")
        raise InputError(message.format(name=other.name))
    store.rows("UPDATE students SET name = ? WHERE id = ?", name, pupil.id)


def reset_word(store: Store, pupil: Pupil) -> None:
    """Every device must then join again."""
    store.rows("UPDATE students SET word = ? WHERE id = ?", _new_word(), pupil.id)
    store.rows("DELETE FROM keys WHERE student = ?", pupil.id)


def merge(store: Store, giver: Pupil, taker: Pupil) -> None:
    """The giver's work and devices become the taker's."""
    if giver.id == taker.id or giver.group != taker.group:
        raise InputError(_("Choose another student of this class."))
    store.merge(taker.id, store.work(giver).entries)
    word = taker.word if taker.joined else giver.word  # The one that they have written down.
    query = "UPDATE students SET ids = ?, joined = ?, word = ? WHERE id = ?"
    store.rows(query, f"{taker.ids} {giver.ids}", taker.joined or giver.joined, word, taker.id)
    for table in ("keys", "hidden"):
        store.rows(
            f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?", taker.id, giver.id
        )
    store.rows("DELETE FROM students WHERE id = ?", giver.id)


def _new_word() -> str:
    return f"{secrets.choice(_WORDS.split())}{100 + secrets.randbelow(900)}"


def _tidy(name: str) -> str:
    return tidy_name(printable(name))


def _plain(typed: str) -> str:
    return name_key(typed).replace(" ", "")


def _digest(key: str) -> str:
    return hashlib.sha256(key.encode(errors="replace")).hexdigest()
