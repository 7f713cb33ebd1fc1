"""Which parts of the library may import which."""

import subprocess
import sys


def test_a_lesson_about_graphs_loads_neither_sprouts_nor_the_heavy_libraries(tmp_path):
    script = (
        "import sys, lessons_lib as ll; lesson = ll.lesson('01-handshakes')\n"
        "lesson.exercise('four-odd'), lesson.exercise('your-own-sum', ll.sketch())\n"
        "print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    assert "lessons_lib.widgets.exercise" in loaded.split()
    assert {"lessons_lib.sprouts", "matplotlib", "numpy", "openpyxl"}.isdisjoint(loaded.split())
