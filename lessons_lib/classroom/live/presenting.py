"""Starts `lessons present` for the teacher's page, one lesson at a time."""

import asyncio
import re
import subprocess
import sys

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, current_language


class Presenter:
    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._lesson: LessonFiles | None = None
        self._address = ""

    async def address_for(self, lesson: LessonFiles) -> str:
        async with self._lock:
            if lesson != self._lesson or not self._process or self._process.poll() is not None:
                await asyncio.to_thread(self._start, lesson)
            return self._address

    def stop(self) -> None:
        if process := self._process:
            self._process = self._lesson = None
            process.terminate()
            process.communicate()

    def _start(self, lesson: LessonFiles) -> None:
        self.stop()
        command = [sys.executable, "-m", "lessons_lib", "present", str(lesson.notebook)]
        options = ["--no-browser", "--port=0", f"--lang={current_language()}"]
        self._process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE)
        for line in self._process.stdout or ():
            if found := re.search(rb"http://\S+", line):
                self._lesson, self._address = lesson, found[0].decode()
                return
        raise InputError(_("The slides could not start. The terminal says why."))
