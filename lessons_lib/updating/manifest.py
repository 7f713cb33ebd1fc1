"""What a copy remembers of the files that it was handed, in `.lessons/manifest.json`.

Version 2 lists each lesson's originals, with the digest of every part. Version 1 had only each
file's fingerprint, so `releases.json` has the parts of the releases that wrote it.
`python -m tools.release.originals` rebuilds that file.
"""

import json
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from lessons_lib.core.course import HOUSEKEEPING, write_whole
from lessons_lib.core.versions import NewerVersionError, readable
from lessons_lib.updating.parts import fingerprint, split

VERSION = 2
RELEASES = Path(__file__).with_name("releases.json")
_FILE = Path(HOUSEKEEPING, "manifest.json")


class Original(NamedTuple):
    fingerprint: str
    parts: dict[str, str] | None  # Their digests, in order. None if they are not known.


Originals: TypeAlias = dict[str, Original]  # By path inside the course.


@dataclass
class Manifest:
    lessons: dict[str, Originals] = field(default_factory=dict)
    files: Originals = field(default_factory=dict)  # Version 1's, in which lessons may be mixed.


def original_of(name: str, content: bytes) -> Original:
    parts = split(name, content, "utf-8")
    return Original(fingerprint(name, content), {key: part.digest for key, part in parts.items()})


@cache
def releases() -> list[Originals]:
    """The newest first."""
    return [_originals(files) for files in json.loads(RELEASES.read_bytes()).values()]


def read_manifest(folder: Path) -> Manifest:
    """It is empty if the file is missing or damaged. Raises NewerVersionError for a later one."""
    try:
        data = json.loads((folder / _FILE).read_bytes())
        if readable(data["version"], VERSION) == 1:
            return Manifest(files={n: _released(n, each) for n, each in data["files"].items()})
        return Manifest({name: _originals(files) for name, files in data["lessons"].items()})
    except NewerVersionError as error:
        raise NewerVersionError(f"{folder}: {error}") from None
    except (FileNotFoundError, ValueError, KeyError, TypeError, AttributeError):
        return Manifest()


def write_manifest(folder: Path, lessons: dict[str, Originals]) -> None:
    content = json.dumps({"version": VERSION, "lessons": lessons}, separators=(",", ":"))
    write_whole(folder / _FILE, content.encode(), folder / HOUSEKEEPING)


def _originals(files: dict[str, Any]) -> Originals:
    return {
        name: Original(str(whole), None if parts is None else dict(parts))
        for name, (whole, parts) in files.items()
    }


def _released(name: str, wanted: str) -> Original:
    found = (release[name] for release in releases() if name in release)
    return next((each for each in found if each.fingerprint == wanted), Original(wanted, None))
