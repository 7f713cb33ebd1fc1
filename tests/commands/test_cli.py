import json
import os
import re
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request

import pytest

from lessons_lib.cli import main
from lessons_lib.core.course import course_files, shipped_course


def test_copy_puts_the_lessons_directly_in_the_folder(tmp_path, capsys):
    assert main(["copy", str(tmp_path)]) == 0
    assert course_files(tmp_path) == course_files(shipped_course())
    assert str(tmp_path.resolve()) in capsys.readouterr().out


@pytest.mark.parametrize("folder", ["notes.txt", "notes.txt/inside"])
def test_an_unusable_folder_gets_one_line_and_exit_code_2(tmp_path, capsys, folder):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["copy", str(tmp_path / folder)]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert "notes.txt" in line


@pytest.mark.parametrize("arguments", [[], ["copy"], ["start", "--port=99999"], ["start", "-x"]])
def test_bad_arguments_get_the_usage(arguments, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)
    assert "usage: lessons" in capsys.readouterr().err


def get(url):
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as response:
        return json.load(response)


@pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_start_serves_a_copy_behind_a_token_whatever_the_users_own_settings(tmp_path, stop):
    jupyter = tmp_path / "jupyter"
    (jupyter / "kernels/python3").mkdir(parents=True)
    other_python = {"argv": ["other-python"], "display_name": "Other", "language": "python"}
    (jupyter / "kernels/python3/kernel.json").write_text(json.dumps(other_python))
    careless = {"IdentityProvider": {"token": ""}, "ServerApp": {"ip": "localhost"}}
    (jupyter / "jupyter_server_config.json").write_text(json.dumps(careless))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    folders = dict.fromkeys(["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_PATH"], jupyter)
    with subprocess.Popen(
        [sys.executable, "-m", "lessons_lib", "start", "--no-browser", "--port", str(port)],
        cwd=tmp_path,
        env=os.environ | folders,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            address = next(line.strip() for line in process.stdout if "http://" in line)
            base, token = f"http://127.0.0.1:{port}", address.partition("?")[2]
            assert address == f"{base}/doc/tree/00-start-here.ipynb?{token}"
            assert re.fullmatch(r"token=\w{32,}", token)
            with pytest.raises(urllib.error.HTTPError, match="403"):
                get(f"{base}/api/contents")
            (tmp_path / "my-course/mine.txt").write_text("my work")
            assert get(f"{base}/api/contents/mine.txt?{token}")["content"] == "my work"
            (kernel,) = get(f"{base}/api/kernelspecs?{token}")["kernelspecs"].values()
            assert kernel["spec"]["argv"][0] == sys.executable
            process.send_signal(stop)
            assert process.wait(120) == 0
            assert process.stderr.read() == ""
        finally:
            process.kill()
    assert not list(jupyter.glob("runtime/jpserver-*"))
    assert json.loads((jupyter / "jupyter_server_config.json").read_text()) == careless
