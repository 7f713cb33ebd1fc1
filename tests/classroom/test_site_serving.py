"""`lessons site --serve`. These tests talk to their own server, on loopback, and nothing else."""

import gzip
import http.client
import re
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psutil
import pytest

from lessons_lib.classroom.site.output import publish
from lessons_lib.classroom.site.server import listen
from lessons_lib.cli import main

RUNTIME = b"\0asm" * 500_000


@pytest.fixture
def site(tmp_path):
    (built := tmp_path / "built").mkdir()
    (built / "index.html").write_text("<h1>Lessons</h1>")
    (built / "python.wasm").write_bytes(RUNTIME)
    publish(built, tmp_path / "site")
    return tmp_path / "site"


class Server:
    def __init__(self, site, *options):
        command = ["site", str(site), "--serve", "--no-browser", "--port=0", *options]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "lessons_lib", *command], stdout=subprocess.PIPE, text=True
        )
        self.said = ""
        while "Ctrl+C" not in self.said and (line := self.process.stdout.readline()):
            self.said += line
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.said)[1])

    def listens_on(self):
        connections = psutil.Process(self.process.pid).net_connections()
        return {c.laddr.ip for c in connections if c.status == psutil.CONN_LISTEN}

    def get(self, path, **headers):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def close(self):
        self.process.send_signal(signal.SIGTERM)
        self.process.communicate(timeout=60)


def test_the_site_and_nothing_else_is_served_on_loopback(site):
    (site / "marks.txt").write_text("private")
    with closing(Server(site)) as server:
        assert server.listens_on() == {"127.0.0.1"}
        assert server.get("/")[2] == b"<h1>Lessons</h1>"
        assert server.get("/marks.txt")[0] == 404
        assert server.get("/python.wasm")[2] == RUNTIME

        def tablet(_number):
            return server.get("/python.wasm?build=1", **{"Accept-Encoding": "gzip"})

        with ThreadPoolExecutor(30) as pool:
            for _status, headers, body in pool.map(tablet, range(30)):
                assert headers["Content-Type"] == "application/wasm"
                assert gzip.decompress(body) == RUNTIME
        again = {"If-None-Match": server.get("/")[1]["Etag"]}
        assert server.get("/", **again)[0] == 304
        (site / "index.html").write_text("rebuilt")
        assert server.get("/", **again)[2] == b"rebuilt"
    assert server.process.returncode == 0


def test_the_network_is_let_in_when_asked(site):
    with closing(Server(site, "--classroom")) as server:
        assert server.listens_on() == {"0.0.0.0"}
        assert server.get("/", Host="classroom.test")[0] == 200
        assert "Anyone on this computer's network" in server.said or "no network" in server.said


def test_a_taken_port_is_reported_and_no_other_is_used(site, capsys):
    with listen(0, classroom=False)[0] as taken:
        assert main(["site", str(site), "--serve", "--port", str(taken.getsockname()[1])]) == 2
    assert "is taken" in capsys.readouterr().err


def test_classroom_alone_is_a_slip(site, capsys):
    assert main(["site", str(site), "--classroom"]) == 2
    assert "--serve" in capsys.readouterr().err
