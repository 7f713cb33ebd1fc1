"""The recipe in docs/jupyterhub.md, with stand-ins that print how they were called."""

import os
import re
import subprocess
import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

MANUAL = Path(__file__).parents[2] / "docs" / "jupyterhub.md"


@pytest.mark.skipif(os.name == "nt", reason="A hub does not run on Windows.")
@pytest.mark.parametrize(
    ("notebook_dir", "folder"), [("", "/h/a b"), ("~/work", "/h/a b/work"), ("/srv/a", "/srv/a")]
)
def test_the_copy_goes_where_the_server_looks_and_args_are_kept(tmp_path, notebook_dir, folder):
    spawner = SimpleNamespace(args=["--debug"])
    recipe = re.search(r"```python\n(.*?) +```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    exec(textwrap.dedent(recipe), {"c": SimpleNamespace(Spawner=spawner)})
    for name in ("lessons", "jupyterhub-singleuser"):
        (tmp_path / name).write_text('#!/bin/sh\nprintf "%s\\n" "$@"')
        (tmp_path / name).chmod(0o755)
    env = {
        "PATH": f"{tmp_path}:{os.defpath}",
        "HOME": "/h/a b",
        "JUPYTERHUB_ROOT_DIR": notebook_dir,
    }
    said = subprocess.check_output(spawner.cmd + spawner.args, env=env, text=True).splitlines()
    assert said[:3] == ["copy", f"{folder}/my-course", "--debug"]
    assert said[3].endswith("stills.before_saving")
