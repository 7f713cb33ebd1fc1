"""A teacher's laptop has mishaps: a closed window, a second start, sleep, and few open files."""

import asyncio
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from live_class import tried

from lessons_lib.classroom.live import backups
from lessons_lib.classroom.live.marker import MarkingPool
from lessons_lib.classroom.live.store import Store, sole_use
from lessons_lib.cli import main

SUM = "01-handshakes/exercise/seven-edges"
MANY_SOCKETS = """import resource, socket
from lessons_lib.classroom.site.server import listen
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
listen(0, classroom=False)
print(len([socket.socket() for _each in range(45 * 6)]))
"""


def test_the_one_file_has_all_the_work_while_the_server_still_runs(desk, join, tmp_path):
    (ada := join("Ada")).put(SUM, tried("14"))
    shutil.copyfile(desk.room.store.file, copy := tmp_path / "copy.sqlite3")
    with closing((home := Store(tmp_path / "home.sqlite3")).db):
        assert backups.restore(home, copy, copy.name) == 1
        assert list(home.work(home.pupil(ada.id)).entries) == [SUM]


def test_a_second_server_on_the_same_folder_is_refused(tmp_path, capsys):
    with sole_use(tmp_path):
        assert main(["class", "--rehearse", "--port=0", "--data", str(tmp_path)]) == 2
    assert "open in another window" in capsys.readouterr().err
    with sole_use(tmp_path):
        assert not (tmp_path / "classes.sqlite3").exists()


def test_a_marking_that_the_laptop_slept_through_is_done_again(monkeypatch):
    outcomes = [TimeoutError(), "right"]

    async def run(*_job):
        if isinstance(outcome := outcomes.pop(0), Exception):
            raise outcome
        return outcome

    async def marked():
        changed = asyncio.Event()
        with closing(pool := MarkingPool(changed.set)):
            monkeypatch.setattr(pool, "run", run)
            asked = "Ada", SUM, 1, lambda: [print], "not confirmed"
            pool.latest(*asked)
            await changed.wait()
            return pool.latest(*asked)

    with ThreadPoolExecutor(1) as thread:  # Playwright may be running a loop in this one.
        assert thread.submit(asyncio.run, marked()).result() == "right"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such limit.")
def test_a_server_makes_room_for_45_tablets_under_a_macs_limit_of_open_files():
    assert subprocess.check_output([sys.executable, "-c", MANY_SOCKETS]).split() == [b"270"]
