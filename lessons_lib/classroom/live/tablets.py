"""All that a student's browser can ask: to join, and then to send and fetch its own work."""

import asyncio
import json
import sqlite3
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from lessons_lib.classroom.live import duels, limits, roster
from lessons_lib.classroom.live.room import RECONNECT, REJOIN, Room
from lessons_lib.classroom.live.store import Group, Pupil
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.coursework.saved_work.files import items_from, items_to_data
from lessons_lib.coursework.saved_work.link import MOST_BYTES, MOST_ENTRIES
from lessons_lib.coursework.saved_work.merging import SavedItems, digest, merged_items
from lessons_lib.sprouts.together.duel import refereed

MALFORMED, TOO_MUCH, TROUBLE = 1008, 1013, 1011
_BEAT_MS, _HELLO_SECONDS, _HELLO_BYTES, _HELLO_COST = 5000, 10, 500, 10
_LONGEST_ENTRY = 200
_NONSENSE = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class Joining(RequestHandler):
    """With a code it gives the class's names. With a name too, it gives a key."""

    def initialize(self, room: Room) -> None:
        self._room = room

    def get(self) -> None:
        """Says that a class is served here."""

    def post(self) -> None:
        request, allowed = self.request, self._room.limits
        if urlsplit(request.headers.get("Origin", "")).netloc != request.host:
            raise HTTPError(403)
        try:
            form = json.loads(request.body)
            code, name, word = (str(form.get(key, "")) for key in ("code", "name", "word"))
            keys = [str(key) for key in form.get("keys", ())][:100]
        except _NONSENSE:
            raise HTTPError(400) from None
        askers = [str(request.remote_ip)]
        try:
            self._require(allowed.forms.spend(askers[0]) and allowed.guesses.left(askers[0]) >= 1)
            group = roster.group_with(self._room.store, code)
            if "name" not in form:
                self.write(self._names(group))
            elif (pupil := roster.called(self._room.store, group.id, name)) and pupil.joined:
                askers.append(pupil.id)
                self.write(self._readmit(group, pupil, word, keys))
            else:
                self.write(self._admit(group, name, word))
        except InputError as error:
            for asker in askers if isinstance(error, roster.WrongGuessError) else ():
                allowed.guesses.spend(asker)
            self.write({"refusal": str(error)})

    def _require(self, is_allowed: bool) -> None:
        if not is_allowed:
            self.set_status(429)
            raise InputError(_("Too many tries. Wait ten seconds, and try again."))

    def _names(self, group: Group) -> dict[str, Any]:
        pupils = self._room.store.pupils(group.id)
        return {
            "room": group.name,
            "lesson": self._room.address_of(group),
            "names": [pupil.name for pupil in pupils if not pupil.removed],
        }

    def _readmit(self, group: Group, pupil: Pupil, word: str, keys: list[str]) -> dict[str, Any]:
        """A device that has this student's key needs no word, and is not shown it."""
        for key in keys:
            if roster.holder_of(self._room.store, key) == pupil:
                return {"id": pupil.id, "name": pupil.name, "key": key}
        if not (word or pupil.removed):
            return {"asks": pupil.name}
        self._require(self._room.limits.guesses.left(pupil.id) >= 1)
        return self._admit(group, pupil.name, word)

    def _admit(self, group: Group, name: str, word: str) -> dict[str, Any]:
        with self._room.store.db:
            pupil, key = roster.admit(self._room.store, group, name, word)
        self._room.stale.set()
        return {"id": pupil.id, "name": pupil.name, "word": pupil.word, "key": key}


class TabletSocket(WebSocketHandler):
    """No message names a student: the key in the first one settles whose work it is."""

    def initialize(self, room: Room) -> None:
        self._room, self._student, self._told = room, "", ""
        self.here, self.group = False, ""
        self._beat = PeriodicCallback(lambda: self.tell(""), _BEAT_MS)

    def prepare(self) -> None:
        if not self._room.limits.forms.spend(str(self.request.remote_ip)):
            raise HTTPError(429)

    def open(self, *_path: str, **_named: str) -> None:
        self.set_nodelay(True)
        self._timer = asyncio.get_running_loop().call_later(_HELLO_SECONDS, self.close, MALFORMED)

    def on_close(self) -> None:
        self._timer.cancel()
        self._beat.stop()
        if self in (own := self._room.tablets.get(self._student, [])):
            own.remove(self)
        self._room.stale.set()

    def tell(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(
                lambda sent: sent.cancelled() or sent.exception()
            )

    def tell_room(self, text: str) -> None:
        if text != self._told:
            self._told = text
            self.tell(text)

    async def on_message(self, message: str | bytes) -> None:
        allowed, student = self._room.limits, self._student
        try:
            if not student:
                self._hello(json.loads(message[:_HELLO_BYTES]))
            elif self not in self._room.tablets.get(student, ()):
                self.close(RECONNECT)
            elif allowed.messages.spend(student) and allowed.bytes.spend(student, len(message)):
                await self._obey(json.loads(message))
            else:
                self.close(TOO_MUCH, "too many messages")
        except _NONSENSE:
            self.close(MALFORMED, "not a message")
        except (
            sqlite3.Error
        ) as error:  # With no receipt, the tablet keeps the work and tries again.
            self._room.trouble = str(error)
            self._room.stale.set()
            self.close(TROUBLE)

    def _hello(self, message: dict[str, Any]) -> None:
        room = self._room
        if (pupil := roster.holder_of(room.store, message["key"])) is None:
            return self.close(REJOIN)
        if not room.limits.messages.spend(pupil.id, _HELLO_COST):
            return self.close(TOO_MUCH, "too many messages")
        self._timer.cancel()
        self._beat.start()
        self._student, self.group, self.here = pupil.id, pupil.group, message.get("here") is True
        (own := room.tablets.setdefault(pupil.id, [])).append(self)
        if len(own) > limits.MOST_SOCKETS:
            own.pop(0).close(TOO_MUCH, "too many tabs")
        welcome = {"name": pupil.name, "ids": pupil.ids.split()}
        self.tell(
            json.dumps({"type": "welcome", **welcome, "digests": room.store.digests(pupil.id)})
        )
        return room.announce([pupil.id])

    async def _obey(self, message: Any) -> None:
        match message:
            case {"type": "work", "entries": dict(entries)} if len(entries) <= MOST_ENTRIES:
                self._save(entries)
            case {"type": "here", "here": bool(here)}:
                self.here = here
                self._room.stale.set()
            case {"type": "move", "duel": str(duel), "number": int(number)}:
                await self._move(duel, number, message["join"], message["picture"])
            case _:
                raise ValueError("not a message")

    def _save(self, entries: dict[str, Any]) -> None:
        store, student = self._room.store, self._student
        digests, changed, back, refused, size = dict[str, str](), {}, {}, [], 0
        with store.db:
            for entry, listed in entries.items():
                if not (0 < len(entry) <= _LONGEST_ENTRY and entry.isprintable()):
                    raise ValueError("not an entry")
                size += len(text := store.text(student, entry))
                if digests and size > MOST_BYTES:
                    break  # The tablet will ask for the rest.
                if not self._room.limits.bytes.spend(student, len(text)):
                    self.close(TOO_MUCH, "too much at once")
                    break
                if (copies := self._merged(entry, json.loads(text), listed)) is None:
                    refused.append(entry)
                    continue
                ours, theirs, merged = copies
                digests[entry] = digest(merged)
                if digests[entry] != digest(ours):
                    store.put(student, entry, merged)
                    changed[entry] = digests[entry]
                if digests[entry] != digest(theirs):
                    back[entry] = items_to_data(merged)
        # Only now is it on the disk.
        self._room.trouble = "" if changed else self._room.trouble
        reply = {"type": "saved", "digests": digests, "entries": back, "refused": refused}
        self.tell(json.dumps(reply))
        if changed:
            self._room.tell_of(student, changed, but=self)

    def _merged(
        self, entry: str, stored: Any, sent: Any
    ) -> tuple[SavedItems, SavedItems, SavedItems] | None:
        """Our copy, theirs and the two together. None if that would pass a limit."""
        lines = {repr(item["line"]): item for item in stored} | {repr(i["line"]): i for i in sent}
        if len(sent) > limits.MOST_ITEMS or not limits.is_quick_to_merge(list(lines.values())):
            return None
        ours, theirs = items_from(stored), items_from(sent)
        merged = merged_items(ours, theirs)
        fits = merged == ours or self._room.store.has_room(self._student, entry, merged)
        return (ours, theirs, merged) if fits else None

    async def _move(self, name: str, number: int, join: Any, picture: Any) -> None:
        room, student = self._room, self._student
        if (duel := duels.duel_of(room.store, student)) is None or duel.id != name:
            return
        game = json.loads(duel.game)
        if number != len(game["joins"]):  # It was sent twice, or from another tab.
            return
        try:
            if duel.over or duel.players[number % 2] != student:
                raise InputError("not their turn")
            if student in room.refereeing:
                return
            room.refereeing.add(student)
            try:
                game, over = await room.marker.run(refereed, game, join, picture)
            finally:
                room.refereeing.remove(student)
        except (*_NONSENSE, TimeoutError):
            room.refusals[duel.id, student] += 1
        else:
            if duels.duel_of(room.store, student) != duel:
                return
            with room.store.db:
                entry = duels.record(room.store, duel, game, over)
            for player in duel.players if entry else ():
                room.tell_of(player, {entry: room.store.digests(player)[entry]})
        room.announce(duel.players)
