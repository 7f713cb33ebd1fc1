"""A real JupyterLab, started as students start it, and a real browser to drive it.

Tests use the `lab` fixture. A script, run with this folder on its path, does the same by hand:

    from lab import Lab

    with Lab() as lab:
        lesson = lab.scratch(["import lessons_lib as ll", "pad = ll.sketch(); pad"], dark=True)
        lesson.page.get_by_role("button", name="Undo").click()
        print(lesson.evaluate("len(pad.graph)"), lesson.problems())
        lesson.screenshot("sketch.png")
"""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import urllib.parse
import urllib.request
from contextlib import ExitStack
from pathlib import Path
from uuid import uuid4

import nbformat
from lesson_page import PATIENCE, LessonPage
from playwright.sync_api import expect, sync_playwright

from lessons_lib.core.course import course_files, shipped_course

NO_BROWSER = "No Chromium or Chrome was found. Install one, or set CHROMIUM to its path."
_BROWSER_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


def find_browser():
    """The path of $CHROMIUM, or else of an installed Chromium or Chrome, or else None."""
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    candidates = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"]
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        for name in ("Chromium", "Google Chrome"):
            candidates.append(folder / f"{name}.app/Contents/MacOS/{name}")
    for variable in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        if folder := os.environ.get(variable):
            for name in ("Chromium", "Google/Chrome"):
                candidates.append(Path(folder, name, "Application/chrome.exe"))
    return next(filter(None, (shutil.which(str(name)) for name in candidates)), None)


class Server:
    """`lessons start`, or with `plain` a bare `jupyter lab`, in the private folder `home`."""

    def __init__(self, home, plain=False):
        self.root, self.config, self.log = home / "course", home / "config", home / "server.log"
        self.token = os.urandom(16).hex()  # In a test, `secrets` is seeded.
        self.root.mkdir()
        self.config.mkdir()
        self._turns, startup = home / "turns", home / "ipython/profile_default/startup"
        self._turns.mkdir()
        startup.mkdir(parents=True)
        (startup / "seed.py").write_text(
            f"__import__('tools.seeding').seeding.seed_in_turn({str(self._turns)!a})"
        )
        # As under `lessons start`, scripts in the page can reach the app.
        exposed = {"LabApp": {"expose_app_in_browser": True}}
        (self.config / "jupyter_server_config.json").write_text(json.dumps(exposed))
        environment = os.environ | {
            "IPYTHONDIR": str(home / "ipython"),
            "JUPYTER_CONFIG_DIR": str(self.config),
            "JUPYTER_DATA_DIR": str(home / "data"),
            "JUPYTER_TOKEN": self.token,
        }
        environment.pop("LESSONS_PROGRESS", None)
        command = ["lessons_lib", "start"]
        if plain:
            command = ["jupyterlab", "--allow-root", "--ip=127.0.0.1", "--LabApp.news_url=None"]
        with self.log.open("wb") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", *command, str(self.root), "--no-browser", "--port=0"],
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=subprocess.STDOUT,
            )

    def wait_until_ready(self):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            if found := re.search(rb"(http://127\.0\.0\.1:[1-9]\d*)/", self.log.read_bytes()):
                self.url = found[1].decode()
                try:
                    self.request("GET", "status")
                    return
                except OSError:
                    pass
            time.sleep(0.1)
        raise RuntimeError(f"JupyterLab did not start:\n{self.log.read_text(errors='replace')}")

    def request(self, method, path):
        """Call Jupyter's REST interface."""
        request = urllib.request.Request(
            f"{self.url}/api/{path}",
            method=method,
            headers={"Authorization": f"token {self.token}"},
        )
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as response:
            return json.loads(response.read() or "null")

    def set_theme(self, theme):
        """Choose the theme of pages that are opened from now on."""
        folder = self.config / "lab/user-settings/@jupyterlab/apputils-extension"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "themes.jupyterlab-settings").write_text(json.dumps({"theme": theme}))

    def stop_kernels(self):
        for session in self.request("GET", "sessions"):
            self.request("DELETE", f"sessions/{session['id']}")

    def seed_afresh(self):
        """Let the next kernels have the same luck, whichever tests have run before."""
        for turn in self._turns.iterdir():
            turn.unlink()

    def stop(self):
        self.process.terminate()
        try:
            self.process.wait(60)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()


class Lab:
    """One server and one browser. Lessons open in `course`, a fresh copy of the notebooks."""

    def __init__(self, plain=False):
        self._plain = plain
        self.pages = []
        self._spares = {}  # An empty window with a touch screen, and one without.

    def __enter__(self):
        executable = find_browser()
        if executable is None:
            raise RuntimeError(NO_BROWSER)
        expect.set_options(timeout=PATIENCE * 1000 / 4)
        with ExitStack() as stack:
            home = tempfile.TemporaryDirectory(prefix="lab-", ignore_cleanup_errors=True)
            self.server = Server(Path(stack.enter_context(home)).resolve(), self._plain)
            stack.callback(self.server.stop)
            self._playwright = stack.enter_context(sync_playwright())
            self.browser = self._playwright.chromium.launch(
                executable_path=executable, args=_BROWSER_FLAGS
            )
            stack.callback(self.browser.close)
            self.server.wait_until_ready()
            self.reset()
            self._cleanup = stack.pop_all()
        return self

    def __exit__(self, *exception):
        self._cleanup.close()

    def reset(self, keep_windows=False):
        """Close every notebook, stop every kernel, and move on to a fresh copy of the course.

        JupyterLab takes longer to load than most tests take to run, so later notebooks can open
        in the same windows. A test that alters its page should close it.
        """
        for place, lesson in enumerate(self.pages):
            touch = not lesson.page.is_closed() and lesson.page.evaluate(
                "!!navigator.maxTouchPoints"
            )
            if any(lesson.page.context is other.page.context for other in self.pages[:place]):
                lesson.page.close()
            elif keep_windows and not lesson.page.is_closed() and touch not in self._spares:
                lesson.empty()
                self._spares[touch] = lesson
            else:
                lesson.page.context.close()
        self.pages = []
        self.server.stop_kernels()
        self.server.seed_afresh()
        self.course = Path(tempfile.mkdtemp(prefix="course-", dir=self.server.root))
        for name in course_files(shipped_course()):
            (self.course / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(shipped_course() / name, self.course / name)

    def open(
        self,
        name,
        *,
        run=True,
        touch=False,
        dark=False,
        viewport=(1280, 900),
        reduced_motion=False,
        beside=None,
    ):
        """Open the notebook whose name starts with `name` in its own window, and run all of it.

        With `beside`, it is another tab of the same browser as that lesson.
        """
        (notebook,) = self.course.glob(f"{name.removesuffix('.ipynb')}*.ipynb")
        path = notebook.relative_to(self.server.root).as_posix()
        spare = None if beside else self._spares.pop(touch, None)
        lesson = spare or LessonPage(
            (
                beside.page.context if beside else self.browser.new_context(has_touch=touch)
            ).new_page(),
            self.server.url,
        )
        lesson.path = notebook
        self.pages.append(lesson)
        lesson.page.set_viewport_size({"width": viewport[0], "height": viewport[1]})
        lesson.page.emulate_media(
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        if spare:
            lesson.set_theme(dark)
            lesson.command("docmanager:open", path=path)
        else:
            self.server.set_theme("JupyterLab Dark" if dark else "JupyterLab Light")
            workspace = f"{self.server.url}/lab/workspaces/w{uuid4().hex[:8]}"
            lesson.page.goto(
                f"{workspace}/tree/{urllib.parse.quote(path)}?token={self.server.token}"
            )
        lesson.wait_until_open()
        if run:
            lesson.run_all()
        return lesson

    def scratch(self, cells, **options):
        """Open a new notebook, as `open` does. A cell is a string of code or an nbformat cell."""
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells],
            metadata={
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
                "language_info": {"name": "python"},
            },
        )
        name = f"scratch-{uuid4().hex[:8]}.ipynb"
        nbformat.write(notebook, self.course / name)
        return self.open(name, **options)

    def problems(self):
        return [problem for page in self.pages for problem in page.problems()]
