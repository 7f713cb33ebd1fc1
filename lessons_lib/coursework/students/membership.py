"""A lesson's part in a live class. The browser holds the sockets, and passes their texts on.

More than one student may have a link: work that was left behind while the network was down goes
up when it can, whoever has the tablet by then.
"""

import json
from collections import Counter
from collections.abc import Callable
from importlib import import_module
from typing import Any

from lessons_lib.core.language import _
from lessons_lib.core.plugins import plugins
from lessons_lib.coursework.saved_work.desk import Desk
from lessons_lib.coursework.saved_work.link import ClassLink
from lessons_lib.coursework.saved_work.shelf import Shelf
from lessons_lib.coursework.students.pooling import Tally


class Membership:
    """`guests` are the widgets that the teacher has handed out, from the subjects' `together`."""

    def __init__(self, desk: Desk, to_browser: Callable[[dict[str, Any]], None]) -> None:
        self._desk, self._to_browser = desk, to_browser
        self._links: dict[str, ClassLink] = {}
        self._rooms: dict[str, dict[str, Any]] = {}
        self.guests: dict[str, Any] = {}
        self._guests_of = ""
        self._heard: dict[str, Any] = {}  # The state of the room that the guests were last told.

    @property
    def present(self) -> str:
        """The class's id for the student who is working, while their link is up."""
        here = (key for key, link in self._links.items() if link.shelf is self._desk.student)
        return next(here, "")

    def shelf_of(self, student: str) -> Shelf | None:
        desk = self._desk
        shelves = [*filter(None, [desk.student]), *desk.students(), *desk.students(removed=True)]
        return next((shelf for shelf in shelves if student in shelf.work.ids), None)

    def hear(self, student: str, text: str | None) -> bool:
        """With None, the link is down. Returns whether any work may have changed."""
        message: dict[str, Any] = json.loads(text) if text else {"type": "lost"}
        match message["type"]:
            case "lost":
                self._links.pop(student, None)
                self._rooms.pop(student, None)
            case "welcome":
                if shelf := self.shelf_of(student):
                    self._links[student] = ClassLink(shelf, message)
                else:
                    self._to_browser({"student": student, "settled": True})
                return True
            case "saved" | "changed" if student in self._links:
                self._links[student].hear(message)
                return bool(message.get("entries"))
            case "room":
                self._rooms[student] = message
        return False

    def push(self) -> None:
        here = self._desk.student
        if self._room and self._room is not self._heard:
            self._heard = self._room
            self._welcome_guests(self._room["guests"])
        elif self.guests and not (here and self._guests_of in here.work.ids):
            self.guests, self._heard = {}, {}
        for student, link in self._links.items():
            if text := link.next_message():
                self._to_browser({"student": student, "text": text})
            elif link.is_settled:
                self._to_browser({"student": student, "settled": True})

    def pace(self, lesson: str, exercise: str) -> str:
        """With no link nothing is held, so that the lesson goes on."""
        return str(self._room.get("pace", {}).get(f"{lesson}/{exercise}", ""))

    def pooled(self, lesson: str, exercise: str) -> Tally | None:
        rows = self._room.get("pools", {}).get(f"{lesson}/{exercise}")
        return None if rows is None else Counter({tuple(row): count for row, count in rows})

    def for_script(self, lesson: str) -> dict[str, Any]:
        student, room = self._desk.student, self._room
        elsewhere = room.get("lesson", {}).get("name", lesson) != lesson
        refused = self.present and self._links[self.present].has_refused
        return {
            "ids": sorted(student.work.ids) if student else [],
            "eyes": room.get("eyes", False),
            "lesson": room["lesson"] if elsewhere else None,
            "guests": {
                name: {"title": guest.title, "id": guest.handed_out, "calls": guest.calls}
                for name, guest in self.guests.items()
            },
            "words": {
                "in": _("Some work is too large to send. Press Download my work.")
                if refused
                else "",
                "offline": _("Not connected. Carry on: your work will catch up."),
                "out": _("Your teacher cannot see this work yet."),
                "join": _("Join the class"),
                "lesson": _("Go to {lesson}"),
                "eyes": _("Eyes to the front, please."),
                "close": _("Back to the lesson"),
            },
        }

    @property
    def _room(self) -> dict[str, Any]:
        return self._rooms.get(self.present, {})

    def _welcome_guests(self, wanted: dict[str, Any]) -> None:
        student, before, self.guests = self.present, self.guests, {}

        def send(message: dict[str, Any]) -> None:
            self._to_browser({"student": student, "text": json.dumps(message)})

        for name, data in wanted.items():
            guest = before.get(name) if student == self._guests_of else None
            if guest is None or guest.handed_out != data["id"]:
                guest = import_module(plugins("together")[name]).GUEST(data, send)
            guest.hear(data)
            self.guests[name] = guest
        self._guests_of = student
