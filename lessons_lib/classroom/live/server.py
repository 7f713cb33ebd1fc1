"""One server for the room: the lessons' site, the tablets' sockets and the teacher's page."""

import asyncio
import hashlib
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from importlib import metadata
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.web import RequestHandler

from lessons_lib.classroom.live import limits, tablets, teacher
from lessons_lib.classroom.live.pages import frames
from lessons_lib.classroom.live.room import RECONNECT, Room
from lessons_lib.classroom.live.store import Store
from lessons_lib.classroom.site.output import own_files
from lessons_lib.classroom.site.server import application, network_addresses
from lessons_lib.core.course import course_files
from lessons_lib.coursework.saved_work.link import MOST_BYTES

_STAMP = "built-from"


class _Front(RequestHandler):
    def get(self) -> None:
        self.set_header("Content-Security-Policy", frames.JOINING_POLICY)
        self.write(frames.joining())


class _Asset(RequestHandler):
    def get(self, name: str) -> None:
        self.set_header("Content-Type", f"text/{'css' if '.css' in name else 'javascript'}")
        self.set_header("Cache-Control", "no-cache")
        self.write(frames.asset(name))


def ensure_site(site: Path, course: Path, report: Callable[[str], object]) -> None:
    """Build the site, unless it is whole and was built from these very lessons and library."""
    library, stamp = Path(__file__).parents[2], site / _STAMP
    made = hashlib.sha256(" ".join(map(metadata.version, ("anywidget", "networkx"))).encode())
    for folder in (library, course):
        for name in course_files(folder):
            made.update(name.encode() + (folder / name).read_bytes())
    files = own_files(site)
    is_whole = files and all((site / name).is_file() for name in (*files, _STAMP))
    if not is_whole or stamp.read_bytes() != made.digest():
        from lessons_lib.classroom.site.build import build_site

        build_site(site, course=course, report=report)
        stamp.write_bytes(made.digest())


@asynccontextmanager
async def serving(
    store: Store, site: Path, course: Path, sockets: list[socket.socket]
) -> AsyncIterator[teacher.TeacherPages]:
    host, port = sockets[0].getsockname()
    logging.getLogger("tornado.access").setLevel(logging.CRITICAL)  # It would print the token.

    def addresses() -> list[str]:
        return [f"{each}:{port}" for each in (network_addresses() if host == "0.0.0.0" else [host])]

    with closing((room := Room(store, course, addresses)).marker):
        desk = teacher.TeacherPages(room, port)
        app = application(site, own_files(site) or ())
        app.settings.update(websocket_max_message_size=MOST_BYTES, websocket_ping_interval=10)
        app.add_handlers(
            ".*",
            [
                ("/", _Front),
                (r"/live/((?:join|teacher)\.js|pages\.css)", _Asset),
                ("/live/", tablets.Joining, {"room": room}),
                ("/live/socket", tablets.TabletSocket, {"room": room}),
                ("/teacher/(projector|)", teacher.Page, {"desk": desk}),
                ("/teacher/socket", teacher.Screen, {"desk": desk}),
                ("/teacher/restore", teacher.Restore, {"desk": desk}),
                ("/teacher/([a-z]+)", teacher.PaperHandler, {"desk": desk}),
            ],
        )
        server = HTTPServer(app, max_body_size=limits.MOST_FORM_BYTES, body_timeout=300)
        server.add_sockets(sockets)
        fresh = asyncio.create_task(desk.keep_fresh())
        try:
            yield desk
        finally:
            fresh.cancel()
            server.stop()
            for student in list(room.tablets):
                room.disconnect(student, RECONNECT)
            for page in list(desk.pages):
                page.close()
            await server.close_all_connections()
