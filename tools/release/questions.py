"""Rebuild the table of the questions that each release asked: `python -m tools.release.questions`.

It says which question a try belongs to, if it was saved before tries had versions.
"""

import json
import tempfile
import zipfile
from pathlib import Path

from lessons_lib.coursework.exercises.questions import RELEASED, version_of
from lessons_lib.coursework.exercises.sheet import read_sheet

FROZEN = Path(__file__).resolve().parents[2] / "tests" / "released"
RELEASES = {"1": "61b1a8a", "2": "6a026d6"}  # By the version of their saved work.


def table() -> str:
    versions = {}
    for saved_work, release in RELEASES.items():
        with tempfile.TemporaryDirectory() as course:
            with zipfile.ZipFile(FROZEN / release / "shipped.zip") as shipped:
                shipped.extractall(course)
            sheets = map(read_sheet, sorted(Path(course).glob("exercises/*.toml")))
            exercises = [exercise for sheet in sheets for exercise in sheet.values()]
            versions[saved_work] = {each.names[0]: version_of(each) for each in exercises}
    return json.dumps(versions, indent=0) + "\n"


if __name__ == "__main__":
    RELEASED.write_bytes(table().encode())
