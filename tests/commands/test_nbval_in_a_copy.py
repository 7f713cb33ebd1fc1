"""Plain `pytest --nbval`, as a teacher would run it: in a copy, far from our conftest.py."""

import contextlib
import subprocess
import sys
from pathlib import Path

from lessons_lib.core.course import copy_course
from tools.release import student


def saved_work(course):
    return {file: file.read_bytes() for file in course.glob("my-work/**/*") if file.is_file()}


def test_it_passes_after_a_student_has_worked_in_every_widget_and_leaves_their_work(tmp_path):
    copy_course(tmp_path)
    with contextlib.chdir(tmp_path):
        notebooks = sorted(Path().glob("*.ipynb"))
        for notebook in notebooks:
            for widget in student.run(notebook):
                student.work_in(widget)
    work = saved_work(tmp_path)
    assert work

    translated = sorted(tmp_path.glob("*/01-*.ipynb"))  # Each has a chart, in its own fonts.
    command = [sys.executable, "-m", "pytest", "--nbval", "-q", *notebooks, *translated]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
    assert saved_work(tmp_path) == work
