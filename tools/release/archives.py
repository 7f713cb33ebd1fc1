"""Folders as zip files, in which the same files always give the same bytes."""

import json
import zipfile
from collections.abc import Mapping
from pathlib import Path

from lessons_lib.core.course import course_files


def write_zip(path: Path, files: Mapping[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)


def write_shipped(path: Path, course: Path) -> None:
    """Every file of `course`, with its editions."""
    write_zip(path, {name: without_outputs(course / name) for name in course_files(course)})


def without_outputs(file: Path) -> bytes:
    """A notebook's stored pictures are most of its size. Any other file is given as it is."""
    if file.suffix != ".ipynb":
        return file.read_bytes()
    notebook = json.loads(file.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode() + b"\n"
