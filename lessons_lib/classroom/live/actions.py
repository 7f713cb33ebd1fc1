"""What the teacher's buttons do. Each sets a state, so that a second press changes nothing."""

from contextlib import suppress

from lessons_lib.classroom.live import duels, outline, pieces, roster
from lessons_lib.classroom.live.room import RECONNECT, REJOIN, Conduct, Room, Shown
from lessons_lib.classroom.live.store import Group, Pupil
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.coursework.saved_work.names import name_key, same_name


class Actions:
    """An action may return a sentence for the teacher, or raise InputError."""

    def __init__(self, room: Room) -> None:
        self._room, self._store = room, room.store

    def do_look(self, tab: str = "lesson", task: str = "") -> None:
        self._room.tab, self._room.task = tab, task

    def do_address(self, address: str) -> None:
        self._room.address = address

    def do_new_class(self, name: str, names: str = "") -> None:
        if not name_key(name):
            raise InputError(_("Give the class a name, such as 9B."))
        lessons = self._room.lessons
        first = next((each for each in lessons if lessons[each].exercises), next(iter(lessons)))
        group = roster.new_group(self._store, name, first)
        roster.add_pupils(self._store, group.id, self._distinct(names))
        self.do_class(group.id)

    def do_class(self, group: str) -> None:
        self._room.conduct.pop(self._room.watched, None)  # Nobody is left waiting, unseen.
        self._room.tab = "lesson"
        self._room.watch(group)

    def do_lesson(self, lesson: str) -> None:
        self._set("lesson", self._room.lessons[lesson].name)
        self.do_class(self._group.id)

    def do_lock(self, locked: bool) -> None:
        self._set("locked", locked)

    def do_new_code(self) -> None:
        self._set("code", roster.new_code(self._store))

    def do_delete_class(self, name: str) -> str:
        if not same_name(name, (group := self._group).name):
            raise InputError(
                _("To delete the class, type its name: {name}").format(name=group.name)
            )
        for pupil in self._store.pupils(group.id):
            self._room.disconnect(pupil.id, REJOIN)
        self._store.erase("classes", [group.id])
        self.do_class(next((each.id for each in self._store.groups()), ""))
        return _("{name} is deleted from this computer.").format(name=group.name)

    def do_add_names(self, names: str) -> str:
        added = roster.add_pupils(self._store, self._group.id, self._distinct(names))
        return _("Added: {names}").format(names=listing(p.name for p in added) or _("none"))

    def do_rename(self, student: str, name: str) -> None:
        roster.rename(self._store, self._pupil(student), name)
        self._room.disconnect(student, RECONNECT)

    def do_reset_word(self, student: str) -> None:
        roster.reset_word(self._store, self._pupil(student))
        self._room.disconnect(student, REJOIN)

    def do_merge(self, student: str, into: str) -> str:
        giver, taker = self._pupil(student), self._pupil(into)
        roster.merge(self._store, giver, taker)
        for each in (student, into):
            self._room.disconnect(each, RECONNECT)
        message = _("The work of {giver} now belongs to {taker}, whose word is {word}.")
        return message.format(giver=giver.name, taker=taker.name, word=self._pupil(into).word)

    def do_remove(self, student: str, removed: bool) -> None:
        query = "UPDATE students SET removed = ? WHERE id = ?"
        self._store.rows(query, removed, self._pupil(student).id)
        if removed:
            self._withdraw(student)
            self._room.disconnect(student, REJOIN)

    def do_delete(self, student: str) -> str:
        pupil = self._pupil(student)
        self.do_remove(student, True)
        self._store.erase("students", [student])
        self._room.marker.forget()
        return _("{name} is deleted from this computer.").format(name=pupil.name)

    def do_eyes(self, wanted: bool) -> None:
        self._conduct.eyes = wanted

    def do_hold(self, task: str) -> None:
        self._conduct.hold = task

    def do_open(self, task: str) -> None:
        """Nobody waits at this pause, or at any before it."""
        conduct, tasks = self._conduct, list(outline.tasks(self._room.lesson_of(self._group)))
        conduct.opened |= set(tasks[: tasks.index(task) + 1])
        conduct.hold = "" if conduct.hold in tasks[: tasks.index(task) + 1] else conduct.hold

    def do_hide(self, student: str, task: str, hidden: bool) -> None:
        self._store.rows("DELETE FROM hidden WHERE student = ? AND task = ?", student, task)
        if hidden:
            self._store.rows("INSERT INTO hidden VALUES (?, ?)", self._pupil(student).id, task)
            self._withdraw(student)

    def do_screen(self, screen: str, task: str = "") -> None:
        conduct = self._conduct
        conduct.screen, conduct.task, conduct.pieces, conduct.proof = screen, task, [], ""

    async def do_project(self, student: str, task: str, shown: bool) -> None:
        """A third piece takes the place of the first."""
        conduct, evidence = self._conduct, self._room.evidence()
        if shown and evidence and (piece := evidence.piece(student, task)):
            proofs = {}
            with suppress(TimeoutError):
                if piece.subject:
                    run = self._room.marker.run
                    proofs = await run(pieces.proofs_for, evidence.lesson.notebook, piece.subject)
            kept = conduct.pieces if conduct.task == task else []
            self.do_screen("pieces", task)
            conduct.pieces = [each for each in kept if each.student != student][-1:]
            conduct.pieces.append(Shown(student, piece, proofs))
        else:
            self._withdraw(student)

    def do_proof(self, proof: str) -> None:
        self._conduct.proof = proof

    def do_share(self, code: str) -> None:
        self._conduct.level = code

    def do_pair(self, spots: str) -> None:
        here = [p.id for p in self._store.pupils(self._group.id) if self._room.is_here(p.id)]
        duels.pair(self._store, self._group, here, int(spots))

    def do_end_games(self) -> None:
        duels.end_all(self._store, self._group.id)

    @property
    def _group(self) -> Group:
        if (group := self._room.group) is None:
            raise InputError(_("Make a class first."))
        return group

    @property
    def _conduct(self) -> Conduct:
        return self._room.conduct[self._group.id]

    def _pupil(self, student: str) -> Pupil:
        if (pupil := self._store.pupil(student)) is None:
            raise InputError(_("That student is no longer here."))
        return pupil

    def _set(self, column: str, value: object) -> None:
        self._store.rows(f"UPDATE classes SET {column} = ? WHERE id = ?", value, self._group.id)

    def _withdraw(self, student: str) -> None:
        self._conduct.pieces = [each for each in self._conduct.pieces if each.student != student]

    def _distinct(self, pasted: str) -> list[str]:
        names, seen = roster.listed_names(pasted), set()
        for name in names:
            if name_key(name) in seen:
                message = _("{name} is on the list twice. Add a surname to tell them apart.")
                raise InputError(message.format(name=name))
            seen.add(name_key(name))
        return names
