"""Record this checkout as a release: `python -m tools.release tests/released/COMMIT`.

It adds the offered names and flags, and the work of a student who used every widget, with what
that work looks like when it is opened again. Run it once, at the commit that is released.
"""

import argparse
import contextlib
import json
import tempfile
from pathlib import Path
from typing import Any

from lessons_lib.course import copy_course
from tools.release import names, student


def record(folder: Path) -> None:
    def write(name: str, data: dict[str, Any]) -> None:
        lines = (
            f"{json.dumps(k)}: {json.dumps(v, ensure_ascii=False)}" for k, v in sorted(data.items())
        )
        (folder / name).write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")

    with tempfile.TemporaryDirectory() as course, contextlib.chdir(course):
        copy_course(Path(course))
        write("names.json", names.names())
        write("flags.json", names.flags())
        notebooks = sorted(Path().glob("*.ipynb"))
        for notebook in notebooks:
            for widget in student.run(notebook):
                student.work_in(widget)
        shown: dict[str, list[str]] = {}
        for notebook in notebooks:
            card = student.run(notebook)[0]
            shown |= {entry: list(student.on_show(each)) for entry, each in card._kept.items()}
        write("every-widget-shown.json", shown)
        (folder / "every-widget.json").write_bytes(student.download(card)[1])


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    record(parser.parse_args().folder.resolve())
