"""Runs slow work in other processes, and remembers the results for the teacher's page."""

import asyncio
import multiprocessing
from collections.abc import Callable, Hashable
from contextlib import suppress
from importlib import import_module
from typing import Any

from pebble import ProcessPool

from lessons_lib.classroom.live import judging
from lessons_lib.core.language import current_language

WORKERS = 3
SECONDS = 10.0  # For one marking. After that its process is stopped and replaced.


class MarkingPool:
    """A student has one job at a time, so a slow one takes one worker and delays only them."""

    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed, self._pool = changed, _new_pool()
        self._results: dict[Hashable, tuple[object, Any]] = {}
        self._waiting: dict[str, dict[Hashable, tuple[object, Callable[[], Any], Any]]] = {}
        self._running: set[asyncio.Task[None]] = set()

    async def run(self, function: Callable[..., Any], *given: Any, seconds: float = 0) -> Any:
        """Raises what `function` does, or TimeoutError."""
        if not self._pool.active:
            self._pool = _new_pool()
        job = self._pool.schedule(function, given, timeout=seconds or SECONDS)
        return await asyncio.shield(asyncio.wrap_future(job))

    async def run_apart(self, module: str, function: str, *given: Any) -> Any:
        """For a long job with large libraries, in a process that ends when it is done."""
        pool = _new_pool(1)
        try:
            return await asyncio.wrap_future(pool.schedule(_call, (module, function, *given)))
        finally:
            pool.stop()
            await asyncio.to_thread(pool.join)

    def latest(
        self, owner: str, key: Hashable, version: object, job: Callable[[], Any], failed: Any
    ) -> Any:
        """The newest result so far, or None. If that is not of this `version`, one is ordered.

        `job` gives a function and its arguments. If that fails or is too slow, `failed` stands in.
        """
        known, result = self._results.get((owner, key), (None, None))
        if known != version:
            if owner not in self._waiting:
                self._waiting[owner] = {}
                self._running.add(task := asyncio.create_task(self._serve(owner)))
                task.add_done_callback(self._running.discard)
            self._waiting[owner][key] = version, job, failed
        return result

    def forget(self) -> None:
        self._results.clear()
        for queue in self._waiting.values():
            queue.clear()

    def close(self) -> None:
        for task in self._running:
            task.cancel()
        self._pool.stop()
        self._pool.join()

    async def _run_unless_slow(self, function: Callable[..., Any], *given: Any) -> Any:
        """Time also runs out if the laptop sleeps, so only a second time-out shows a slow job."""
        with suppress(TimeoutError):
            return await self.run(function, *given)
        return await self.run(function, *given)

    async def _serve(self, owner: str) -> None:
        queue = self._waiting[owner]
        while queue:
            version, job, result = queue.pop(key := next(iter(queue)))
            if self._results.get((owner, key), (None,))[0] != version:
                with suppress(Exception):  # A check may fail in any way on what a tablet sent.
                    result = await self._run_unless_slow(*job())
                self._results[owner, key] = version, result
                self._changed()
        del self._waiting[owner]


def _new_pool(workers: int = WORKERS) -> ProcessPool:
    context: Any = multiprocessing.get_context("spawn")  # A fork would inherit the sockets.
    return ProcessPool(workers, 0, judging.prepare, [current_language()], context)


def _call(module: str, function: str, *given: Any) -> Any:
    return getattr(import_module(f"{__package__}.{module}"), function)(*given)
