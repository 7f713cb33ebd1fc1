"""Serve one lesson's slides with Voilà, on loopback and behind a token."""

import errno
import os
import re
import secrets
import signal
import threading
import webbrowser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import zmq
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.netutil import bind_sockets
from voila.app import Voila

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.classroom.slides.breaks import Cell, slides_of
from lessons_lib.core.language import _, current_language
from lessons_lib.core.pictures.palette import PALETTE
from lessons_lib.jupyter.page import head
from lessons_lib.jupyter.server import ThisPythonOnly
from lessons_lib.jupyter.stills import WIDGET_VIEW

_PAGE = Path(__file__).parent / "page"
_LOOPBACK = "127.0.0.1"


class _Presenter(Voila):  # type: ignore[misc]
    """Voilà with the page of slides, and with none of the computer's own Voilà settings."""

    def load_config_file(self, *_names: object, **_where: object) -> None:
        pass

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths: list[str] = [str(_PAGE), *self.template_paths]

    def listen(self) -> None:
        try:
            sockets = bind_sockets(self.port, _LOOPBACK)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            sockets = bind_sockets(0, _LOOPBACK)
        HTTPServer(self.app).add_sockets(sockets)
        address = f"http://{_LOOPBACK}:{sockets[0].getsockname()[1]}/?token={self.token}"
        loop = IOLoop.current()
        for stop_signal in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop_signal, lambda *_details: loop.add_callback(loop.stop))
        # A signal is seen only when the loop wakes, which an idle one may not do.
        PeriodicCallback(lambda: None, 250).start()
        print(_("The slides are ready. If no browser opens, copy this address into one:"))
        print(f"\n    {address}\n")
        print(_("Keep this window open while you teach. Press Ctrl+C here to stop."), flush=True)
        if self.open_browser:
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        try:
            loop.start()
        finally:
            self.stop()


def serve(lesson: LessonFiles, *, port: int, open_browser: bool, dark: bool) -> None:
    """Serve until Ctrl+C or SIGTERM. Each opening of the page runs the lesson afresh."""
    os.environ.update(LESSONS_PROGRESS="off", LESSONS_PRESENTING="1")
    app = _Presenter(log_level="ERROR", port=port, open_browser=open_browser)
    app.token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24)
    app.tornado_settings = {"allow_remote_access": False, "ws_ping_interval": 0}
    app.config.VoilaConfiguration.update(
        allow_template_override="NO",
        allow_theme_override="NO",
        extension_allowlist=[
            "anywidget",
            "@jupyter-widgets/jupyterlab-manager",
            "@voila-dashboards/widgets-manager8",
        ],
        file_allowlist=[],
        kernel_spec_manager_class=ThisPythonOnly,
        resources={"deck": _deck(lesson, dark)},
        show_tracebacks=True,
    )
    app.config.VoilaExecutor.startup_timeout = 180
    if hasattr(MappingKernelManager, "transport_encryption") and zmq.has("curve"):
        app.config.MappingKernelManager.transport_encryption = "auto"
    app.initialize([str(lesson.notebook.resolve())])
    app.start()
    print(_("The slides have stopped."))


def _deck(lesson: LessonFiles, dark: bool) -> dict[str, Any]:
    """What the page's template needs."""
    return {
        "title": lesson.title,
        "language": current_language(),
        "dark": dark,
        "colours": {name: pair[dark] for name, pair in PALETTE.items()},
        "style": (_PAGE / "slides.css").read_text(encoding="utf-8"),
        "script": (_PAGE / "slides.js").read_text(encoding="utf-8"),
        "head": head(),
        "slides": _slides,
        "widget": WIDGET_VIEW,
        "words": {
            "loading": _("Bringing the pictures to life…"),
            "failed": _("This picture could not be drawn. Reload the page to try again."),
            "begin": _("Press → or Page Down to begin. F switches full screen on and off."),
            "previous": _("Previous slide"),
            "next": _("Next slide"),
            "jump": _("Go to slide"),
            "full": _("Full screen"),
            "result": _("Show the result"),
            "drawing": _("Go to the drawing"),
            "back": _("Back to where you were"),
        },
    }


def _slides(cells: Iterable[Cell]) -> list[dict[str, Any]]:
    slides = slides_of(cells)
    places = {slide.shows: number for number, slide in enumerate(slides, 1) if slide.shows}
    return [
        {
            **vars(slide),
            "is_live": slide.is_live,
            # A link to another notebook leads nowhere here.
            "prose": re.sub(r"(?<!!)\[([^]]*)\]\([^):]*\)", r"\1", "\n\n".join(slide.words)),
            "source": max((places[name] for name in slide.uses & set(places)), default=None),
        }
        for slide in slides
    ]
