"""Counting a search's work, so that it can report progress and stop on time."""

import math
import time
from collections.abc import Callable

_REPORT_EVERY = 2000


class OutOfTimeError(Exception):
    """The search was stopped by its time limit. All that it has proved so far stays valid."""


class Stopwatch:
    """Calls `progress` with the number of positions looked at, and stops after `seconds`."""

    def __init__(
        self, seconds: float = math.inf, progress: Callable[[int], object] | None = None
    ) -> None:
        self.positions = 0
        self._deadline = time.monotonic() + seconds
        self._progress = progress

    def count(self) -> None:
        """Note that one more position has been looked at."""
        self.positions += 1
        if self._progress and self.positions % _REPORT_EVERY == 0:
            self._progress(self.positions)
        self.check()

    def check(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfTimeError
