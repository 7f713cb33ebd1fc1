"""A built site on a loopback server, and a real browser to drive it.

By default pages come from a made-up host name under a sub-path, over plain http. That is the
hardest case, a classroom's network: browsers allow no service worker or shared memory there.
"""

import asyncio
import threading
from contextlib import ExitStack, contextmanager
from urllib.parse import quote

from lab import find_browser
from lesson_page import PATIENCE
from plain_page import PlainPage
from playwright.sync_api import expect, sync_playwright
from tornado.httpserver import HTTPServer

from lessons_lib.classroom.catalogue import lessons_in
from lessons_lib.classroom.site.server import application, listen

CLASSROOM = "classroom.test"
SUB_PATH = "maths/year-9"
LESSONS = lessons_in(None)
_BROWSER_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def serving(folder, on_response=lambda handler: None):
    """Serve everything in `folder` with the product's server, and yield its port."""
    files = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    app = application(folder, files)
    app.settings["log_function"] = on_response
    sockets = listen(0, classroom=False)
    port, finished = sockets[0].getsockname()[1], threading.Event()

    async def run():
        server = HTTPServer(app)
        server.add_sockets(sockets)
        await asyncio.to_thread(finished.wait)
        server.stop()
        await server.close_all_connections()

    thread = threading.Thread(target=lambda: asyncio.run(run()))
    thread.start()
    try:
        yield port
    finally:
        finished.set()
        thread.join()


@contextmanager
def chromium(browser_type=None):
    """Playwright can run only once in a thread. If it is running, pass its `chromium`."""
    expect.set_options(timeout=PATIENCE * 1000 / 4)
    with ExitStack() as stack:
        browser_type = browser_type or stack.enter_context(sync_playwright()).chromium
        browser = browser_type.launch(executable_path=find_browser(), args=_BROWSER_FLAGS)
        stack.callback(browser.close)
        yield browser


class Tablet:
    """One student's browser. Its tabs share their storage."""

    def __init__(self, browser, address, **options):
        self.address, self.pages = address, []
        self.context = browser.new_context(**{"viewport": {"width": 1100, "height": 900}} | options)

    def tab(self):
        self.pages.append(PlainPage(self.context.new_page(), self.address))
        return self.pages[-1]

    def read(self, notebook):
        """The lesson's own page, once it is live."""
        lesson = self.tab()
        lesson.page.goto(f"{self.address}/lessons/{quote(notebook.removesuffix('.ipynb'))}.html")
        lesson.wait_until_open()
        return lesson

    def problems(self):
        return [problem for page in self.pages for problem in page.problems()]


@contextmanager
def device(host, name=CLASSROOM, **options):
    browser, port = host
    tablet = Tablet(browser, f"http://{name}:{port}/{SUB_PATH}", **options)
    try:
        yield tablet
        assert tablet.problems() == []
    finally:
        tablet.context.close()


def named(start):
    return next(lesson.notebook.name for lesson in LESSONS if lesson.name.startswith(start))
