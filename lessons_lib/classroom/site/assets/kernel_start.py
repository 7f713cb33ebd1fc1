"""Runs in the browser before any cell, and makes its kernel behave like an installed one."""

import json
import os
import sys
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from typing import Any


class _FetchedOnFirstUse:
    """An import finder that puts chardet on the path, and leaves the importing to the next."""

    def __init__(self, download: Callable[[str], Any]) -> None:
        self._download = download

    def find_spec(self, name: str, *_where: object) -> None:
        if name == "chardet" and "/chardet.zip" not in sys.path:
            if (content := self._download("chardet.zip")) is None:
                from lessons_lib.core.decoding import OfflineError
                from lessons_lib.core.language import _

                raise OfflineError(_("Opening a file needs the network. Connect, and try again."))
            Path("/chardet.zip").write_bytes(content.to_bytes())
            sys.path.append("/chardet.zip")


def start(course: str, download: Callable[[str], Any]) -> None:
    sys.meta_path.insert(0, _FetchedOnFirstUse(download))
    sys.path.append("/libraries.zip")
    os.chdir(course)


def adapt_jupyterlite() -> None:
    import_module("pyodide_kernel").ipython_shell.Completer.use_jedi = False
    comm, browser_json = import_module("pyodide_kernel.comm").Comm, import_module("js").JSON
    publish = comm.publish_msg

    def publish_as_json(self: object, kind: str, data: Any = None, **rest: Any) -> None:
        # Left to itself, Pyodide turns None into undefined, and widgets would miss their nulls.
        publish(self, kind, browser_json.parse(json.dumps(data or {})), **rest)

    comm.publish_msg = publish_as_json
