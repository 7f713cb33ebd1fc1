"""Runs in the browser: a lesson page's cells, and the messages between its widgets and the page."""

import io
import json
from collections.abc import Callable, Iterable
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

import comm
from comm.base_comm import BaseComm
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

_MOST_LETTERS = 20_000  # That one cell may print. An endless loop would fill a tablet's memory.
_SHOWN = ("application/vnd.jupyter.widget-view+json", "text/html", "text/plain")


class Host(io.TextIOBase):
    """It is also the stream to which cells print."""

    def __init__(self, post: Callable[[str, list[bytes]], None]) -> None:
        self._post, self._cell, self._printed = post, -1, 0
        self._comms: dict[str, BaseComm] = {}
        host = self

        class Comm(BaseComm):
            def publish_msg(
                self,
                msg_type: str,
                data: Any = None,
                metadata: Any = None,
                buffers: Any = None,
                **_keys: Any,
            ) -> None:
                host._comms[self.comm_id] = self
                host._tell(msg_type, buffers or (), id=self.comm_id, data=data)

        class Publisher(DisplayPublisher):
            def publish(self, data: Any, *_rest: Any, **_options: Any) -> None:
                host._show(data)

        class Hook(DisplayHook):
            def write_output_prompt(self) -> None:
                """A page has no prompts."""

            def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
                host._show(format_dict)

        class Shell(InteractiveShell):
            def _showtraceback(self, etype: Any, evalue: Any, stb: list[str]) -> None:
                host._tell("error", cell=host._cell, text="\n".join(stb).strip())

        comm.create_comm = Comm
        settings = {"HistoryManager": {"enabled": False}, "IPCompleter": {"use_jedi": False}}
        self._shell = Shell.instance(
            config=Config(settings),
            display_pub_class=Publisher,
            displayhook_class=Hook,
            colors="nocolor",
            xmode="Minimal",
        )

    def receive(self, text: str, buffers: Iterable[Any]) -> None:
        message = json.loads(text)
        if message["kind"] == "run":
            self._cell, self._printed = message["cell"], 0
            with redirect_stdout(self), redirect_stderr(self):
                self._shell.run_cell(message["source"], store_history=False)  # type: ignore[no-untyped-call]
            self._tell("ran", cell=message["cell"])
        elif target := self._comms.get(message["id"]):
            content = {"data": {"method": "custom", "content": message["content"]}}
            parts = [memoryview(part.to_bytes()) for part in buffers]
            target.handle_msg({"content": content, "buffers": parts})

    def write(self, text: str) -> int:
        if shown := text[: max(0, _MOST_LETTERS - self._printed)]:
            self._printed += len(shown)
            self._tell(
                "printed", cell=self._cell, text=shown + "…" * (self._printed == _MOST_LETTERS)
            )
        return len(text)

    def _show(self, data: dict[str, Any]) -> None:
        self._tell(
            "shown", cell=self._cell, data={kind: data[kind] for kind in _SHOWN if kind in data}
        )

    def _tell(self, kind: str, buffers: Iterable[Any] = (), **details: Any) -> None:
        self._post(json.dumps({"kind": kind, **details}), [bytes(part) for part in buffers])
