"""Calling a beginner's function so that its mistakes come back as sentences.

An endless loop is stopped by counting lines, as a browser has no threads or signals. This is no
sandbox: it cannot stop a single built-in call that never ends, such as `list(itertools.count())`.
"""

import dis
import functools
import io
import linecache
import reprlib
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from lessons_lib.algorithms.running import traced
from lessons_lib.core.language import _

MOST_LINES = 200_000  # Calls count too.
MOST_ITEMS = 50_000
_MOST_PRINTED = 600


class Outcome(NamedTuple):
    answer: Any
    problem: str
    printed: str


class _Runaway(BaseException):
    """Not an Exception, so that `except Exception` lets it pass."""


class _FirstWords(io.StringIO):
    def write(self, text: str) -> int:
        super().write(text[: max(0, _MOST_PRINTED - self.tell())])
        return len(text)


class _Leash:
    def __init__(self) -> None:
        self._lines = 0

    def on_call(self, frame: FrameType, _event: str, _value: Any) -> Any:
        self._lines += 1
        if _is_library(frame):
            return None
        if _jumps_on_the_spot(frame.f_code):
            frame.f_trace_opcodes = True
        return self.on_line

    def on_line(self, frame: FrameType, event: str, _value: Any) -> Any:
        self._lines += 1
        if event not in ("line", "opcode"):
            return self.on_line
        # A list that doubles would fill the memory long before the lines ran out.
        if self._lines % 5 == 0 and any(
            type(value) in (list, str, tuple) and len(value) > MOST_ITEMS
            for value in frame.f_locals.values()
        ):
            self._lines = max(self._lines, MOST_LINES + 1)
        if self._lines > MOST_LINES:
            frame.f_trace = _Comeback(self, frame)
            raise _Runaway
        return self.on_line


class _Comeback:
    """Python drops a tracer that raises, so a bare `except` could go on looping unwatched.

    Being dropped is this object's cue to put the leash back on.
    """

    def __init__(self, leash: _Leash, frame: FrameType) -> None:
        self._leash, self._frame = leash, frame

    def __call__(self, *_details: object) -> None:
        return None

    def __del__(self) -> None:
        self._frame.f_trace = self._leash.on_line
        sys.settrace(self._leash.on_call)


def try_out(function: Callable[..., Any], *arguments: Any) -> Outcome:
    """What the function returns or else what went wrong, and the start of what it printed."""
    answer, problem, printed = None, "", _FirstWords()
    try:
        with redirect_stdout(printed), traced(_Leash().on_call):
            answer = function(*arguments)
            if isinstance(answer, Iterator):
                answer = list(islice(answer, MOST_ITEMS))
    except _Runaway:
        problem = _("Your function ran on and on, so it was stopped. Can every loop in it end?")
    except (Exception, SystemExit) as error:
        problem = _explained(error)
    return Outcome(answer, problem, printed.getvalue())


def short(value: object) -> str:
    writer = reprlib.Repr()
    writer.maxlist = writer.maxtuple = writer.maxset = 14
    return writer.repr(value)


def _is_library(frame: FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith(
        ("networkx", "lessons_lib", "contextlib")
    )


@functools.lru_cache(maxsize=256)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """Python 3.11 reports no lines at all for `while True: pass`."""
    steps = dis.get_instructions(code)
    return any(step.opname == "JUMP_BACKWARD" and step.argval == step.offset for step in steps)


def _explained(error: BaseException) -> str:
    what = traceback.format_exception_only(error)[-1].strip()[:200]
    places = [
        place for place in traceback.walk_tb(error.__traceback__) if not _is_library(place[0])
    ]
    line = linecache.getline(places[-1][0].f_code.co_filename, places[-1][1]) if places else ""
    if line.strip():
        message = _("Your function stopped at the line “{line}”. Python said: {error}")
        return message.format(line=line.strip(), error=what)
    return _("Your function stopped. Python said: {error}").format(error=what)
