"""Rebuild the library's table of old releases' files: `python -m tools.release.originals`.

It is for the releases whose copies did not record their parts. No later release is added to it.
"""

import json
import zipfile
from pathlib import Path

from lessons_lib.updating.manifest import RELEASES, original_of

_RELEASED = Path(__file__).parents[2] / "tests" / "released"
_NEWEST_FIRST = ("6a026d6", "61b1a8a")


def table() -> str:
    """JSON, with one line for each file."""
    releases = []
    for commit in _NEWEST_FIRST:
        with zipfile.ZipFile(_RELEASED / commit / "shipped.zip") as archive:
            files = {name: original_of(name, archive.read(name)) for name in archive.namelist()}
        lines = (
            f'"{name}":{json.dumps(each, separators=(",", ":"))}' for name, each in files.items()
        )
        releases.append(f'"{commit}":{{\n' + ",\n".join(lines) + "\n}")
    return "{" + ",\n".join(releases) + "}\n"


if __name__ == "__main__":
    RELEASES.write_bytes(table().encode())
