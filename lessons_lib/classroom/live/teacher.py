"""The teacher's side of the server. It answers only on this computer, and only with the token."""

import asyncio
import inspect
import json
import secrets
import sqlite3
import tempfile
import time
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from tornado.web import Finish, HTTPError, RequestHandler, stream_request_body
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from lessons_lib.classroom.live import backups
from lessons_lib.classroom.live.actions import Actions
from lessons_lib.classroom.live.pages import frames, projector, teachers
from lessons_lib.classroom.live.room import Room
from lessons_lib.classroom.site.pages.frame import slides_address
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.coursework.saved_work.names import file_name

_LEAST_REST, _LONGEST_REST = 0.1, 5.0  # Seconds. A change of network sends no word.
_HTML, _PDF, _BYTES = "text/html; charset=utf-8", "application/pdf", "application/octet-stream"


class TeacherPages:
    """The teacher's open pages, and what they need."""

    def __init__(self, room: Room, port: int) -> None:
        self.room, self.token = room, secrets.token_hex(24)
        self.hosts = [f"{name}:{port}".removesuffix(":80") for name in ("127.0.0.1", "localhost")]
        self.pages: set[Screen] = set()

    async def keep_fresh(self) -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.room.stale.wait(), _LONGEST_REST)
            self.room.stale.clear()
            began = time.monotonic()
            try:
                self.refresh()
            except Exception as error:  # The class goes on, and so must this.
                for page in self.pages:
                    page.tell({"said": repr(error), "wrong": True})
            await asyncio.sleep(max(_LEAST_REST, 2 * (time.monotonic() - began)))

    def refresh(self) -> None:
        if evidence := self.room.evidence() if self.pages else None:
            self.room.share_pool(evidence)
        for is_projector in {page.is_projector for page in self.pages}:
            parts = (projector if is_projector else teachers).parts(self.room, evidence, self.token)
            for page in self.pages:
                if page.is_projector == is_projector:
                    page.show(parts)


class Guarded(RequestHandler):
    def initialize(self, desk: TeacherPages) -> None:
        self.desk, self.room = desk, desk.room

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Content-Security-Policy", frames.POLICY)

    def prepare(self) -> None:
        request, token = self.request, self.get_query_argument("token", "")
        own = f"http://{request.host}"
        if not (
            request.remote_ip == "127.0.0.1"
            and request.host in self.desk.hosts
            and request.headers.get("Origin", own) == own
            and secrets.compare_digest(token.encode(), self.desk.token.encode())
        ):
            raise HTTPError(403)

    def write_error(self, status_code: int, **_details: Any) -> None:
        refusal = _("Open this on the teacher's computer, at the address that the command printed.")
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.write(refusal if status_code == 403 else f"{status_code}: {self._reason}")


class Page(Guarded):
    def get(self, name: str) -> None:
        self.write(frames.teachers(is_projector=bool(name)))


class Screen(Guarded, WebSocketHandler):
    """An open page. It is sent the parts that have changed, as HTML."""

    def open(self, *_path: str, **_named: str) -> None:
        self.set_nodelay(True)
        self.is_projector = self.get_query_argument("page", "") == "projector"
        self._parts: dict[str, Any] = {}
        self.desk.pages.add(self)
        self.room.stale.set()

    def on_close(self) -> None:
        self.desk.pages.discard(self)

    def show(self, parts: dict[str, Any]) -> None:
        changed = {name: part for name, part in parts.items() if self._parts.get(name) != part}
        self._parts = parts
        if changed:
            self.tell({"parts": changed})

    def tell(self, message: dict[str, Any]) -> None:
        with suppress(WebSocketClosedError):
            sending = self.write_message(json.dumps(message))
            sending.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    async def on_message(self, message: str | bytes) -> None:
        details = json.loads(message)
        try:
            with self.room.store.db:
                said = getattr(Actions(self.room), f"do_{details.pop('do')}")(**details)
            reply = {"said": (await said if inspect.isawaitable(said) else said) or ""}
        except (InputError, sqlite3.Error) as error:
            reply = {"said": str(error), "wrong": True}
        self.room.announce()
        self.desk.refresh()
        self.tell(reply)


class PaperHandler(Guarded):
    """Something to print or to keep, or the slides."""

    async def get(self, what: str) -> None:
        try:
            content, kind, name = await self._made(what)
        except (InputError, OSError) as error:
            self.set_status(400)
            content, kind, name = str(error).encode(), "text/plain; charset=utf-8", ""
        self.set_header("Content-Type", kind)
        if name:
            how = "inline" if kind == _PDF else "attachment"
            self.set_header("Content-Disposition", f"{how}; filename*=UTF-8''{quote(name)}")
        if kind == _PDF:  # A browser's own viewer would be held to it.
            self.clear_header("Content-Security-Policy")
        self.write(content)

    async def _made(self, what: str) -> tuple[bytes, str, str]:
        room, file = self.room, self.room.store.file

        async def make(function: str, *given: Any) -> bytes:
            return bytes(await room.marker.run_apart("papers", function, *given))

        if what == "backup":
            name = f"classes-{time.strftime('%Y-%m-%d')}.sqlite3"
            return await asyncio.to_thread(backups.backup, file), _BYTES, name
        if (group := room.group) is None:
            raise InputError(_("Make a class first."))
        lesson, pupil = room.lesson_of(group), room.store.pupil(self.get_argument("student", ""))
        match what:
            case "slides":
                self.redirect(f"/{quote(slides_address(lesson, room.course))}")
                raise Finish
            case "plan":
                return await make("plan", lesson.plan, lesson.title), _HTML, ""
            case "worksheet" | "key":
                paper = "letter" if self.get_argument("paper", "") == "letter" else "a4"
                name = f"{lesson.name}{'-key' * (what == 'key')}.pdf"
                return await make("sheet", lesson.notebook, paper, what == "key"), _PDF, name
            case "report":
                return await make("report_page", file, group.id, room.course, group.name), _HTML, ""
            case "spreadsheet":
                name = file_name(group.name).replace("work", "report", 1).removesuffix("json")
                return await make("spreadsheet", file, group.id, room.course), _BYTES, f"{name}xlsx"
            case "notebook" if pupil:
                return await make("own", file, pupil.id, lesson.course, True), _HTML, ""
            case "work" if pupil:
                content = await make("own", file, pupil.id, lesson.course, False)
                return content, _BYTES, file_name(pupil.name)
        raise HTTPError(404)


@stream_request_body
class Restore(Guarded):
    def prepare(self) -> None:
        super().prepare()
        self.request.connection.set_max_body_size(backups.MOST_BYTES)  # type: ignore[union-attr]
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._file = Path(self._scratch.name, "backup")

    def data_received(self, chunk: bytes) -> None:
        with self._file.open("ab") as file:
            file.write(chunk)

    def post(self) -> None:
        room = self.room
        try:
            with self._scratch:
                count = backups.restore(room.store, self._file, self.get_argument("name", ""))
        except InputError as error:
            self.write({"said": str(error), "wrong": True})
            return
        for student in list(room.tablets):
            room.tell_of(student, room.store.digests(student))
        room.watch(room.watched or next((group.id for group in room.store.groups()), ""))
        room.stale.set()
        self.write({"said": _("The backup is added. Students in it: {count}").format(count=count)})
