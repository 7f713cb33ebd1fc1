"""Build as an install from a git URL or an sdist does, from a folder in which someone played."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

import pytest
from hatchling.builders.sdist import SdistBuilder
from hatchling.builders.wheel import WheelBuilder

from lessons_lib.core.course import course_files

ROOT = Path(__file__).parents[2]
PRIVATE = [
    "my-course/private.ipynb",
    "notebooks/.ipynb_checkpoints/private.ipynb",
    "notebooks/exercises/__pycache__/private.pyc",
    "notebooks/my-work/private.json",
]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    source = folder / "source"
    for name in ("lessons_lib", "notebooks"):
        shutil.copytree(ROOT / name, source / name)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    for name in PRIVATE:
        (source / name).parent.mkdir(parents=True, exist_ok=True)
        (source / name).write_text("private")
    kinds = (WheelBuilder, SdistBuilder)
    return [next(kind(str(source)).build(directory=str(folder))) for kind in kinds]


def test_the_wheel_and_sdist_hold_the_library_and_the_course_and_nothing_private(built):
    with zipfile.ZipFile(built[0]) as wheel, tarfile.open(built[1]) as sdist:
        in_wheel = {name for name in wheel.namelist() if ".dist-info/" not in name}
        in_sdist = {name.partition("/")[2] for name in sdist.getnames()}
    library = {f"lessons_lib/{name}" for name in course_files(ROOT / "lessons_lib")}
    course = {f"notebooks/{name}" for name in course_files(ROOT / "notebooks")}
    assert "notebooks/00-start-here.ipynb" in course
    assert in_wheel == library | {f"lessons_lib/{name}" for name in course}
    assert in_sdist == library | course | {"PKG-INFO", "README.md", "pyproject.toml"}


def test_the_installed_command_copies_the_course_from_the_wheel(built, tmp_path):
    site = tmp_path / "site"
    install = [sys.executable, "-m", "pip", "install", "--no-index", "--no-deps", "--no-compile"]
    subprocess.run([*install, "--target", site, built[0]], check=True)
    (site / "lessons_lib/notebooks/only-in-this-install.txt").touch()
    (command,) = [*site.glob("*/lessons"), *site.glob("*/lessons.exe")]
    environment = os.environ | {"PYTHONPATH": str(site)}
    subprocess.run([command, "copy", "mine"], cwd=tmp_path, env=environment, check=True)
    expected = [*course_files(ROOT / "notebooks"), "only-in-this-install.txt"]
    assert course_files(tmp_path / "mine") == sorted(expected)
