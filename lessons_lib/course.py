"""The shipped course, and students' own copies of it.

A copy remembers the fingerprint of each file as it was handed out. A newer course may replace a
file that still has that fingerprint. Any other file is the student's work and is left alone.
"""

import hashlib
import json
import os
import secrets
from dataclasses import dataclass, field
from pathlib import Path

from lessons_lib.errors import InputError
from lessons_lib.language import _
from lessons_lib.versions import readable

HOUSEKEEPING = ".lessons"
"""The hidden folder in a copy that holds its manifest and JupyterLab's window layout."""

_MANIFEST_VERSION = 1
_PRIVATE = {"my-work", "__pycache__"}


@dataclass
class CopyReport:
    """What `copy_course` did, as paths inside the copy."""

    added: list[str] = field(default_factory=list)
    updated: list[str] = field(default_factory=list)
    outdated: list[str] = field(default_factory=list)
    """Files that the student changed, and of which the course now has a newer version."""


def shipped_course() -> Path:
    """The folder of lessons: package data in a wheel, ``notebooks/`` in a checkout."""
    package = Path(__file__).resolve().parent
    packaged = package / "notebooks"
    return packaged if packaged.is_dir() else package.parent / "notebooks"


def course_files(course: Path) -> list[str]:
    """The paths inside `course`, without saved work, caches, checkpoints and hidden files."""
    paths = (path.relative_to(course) for path in course.rglob("*") if path.is_file())
    return sorted(
        path.as_posix()
        for path in paths
        if not any(part.startswith(".") or part in _PRIVATE for part in path.parts)
    )


def copy_course(folder: Path, course: Path | None = None) -> CopyReport:
    """Put the lessons directly in `folder`, or bring the copy that is there up to date.

    Each file appears whole or not at all, so running this again finishes an interrupted copy.
    Raises InputError if `folder` is a file or lies inside the course itself.
    """
    course = course or shipped_course()
    _check_destination(folder, course)
    scratch = folder / HOUSEKEEPING
    scratch.mkdir(parents=True, exist_ok=True)
    handed_out = _read_manifest(scratch / "manifest.json")
    report = CopyReport()
    for name in course_files(course):
        source, target = course / name, folder / name
        newest = _fingerprint(source)
        if not os.path.lexists(target):
            write_whole(target, source.read_bytes(), scratch)
            report.added.append(name)
        elif handed_out.get(name) != newest:
            current = _fingerprint(target) if target.is_file() else "not a file"
            if current == handed_out.get(name) and not target.is_symlink():
                write_whole(target, source.read_bytes(), scratch)
                report.updated.append(name)
            elif current != newest:
                report.outdated.append(name)
                continue
        handed_out[name] = newest
    manifest = json.dumps({"version": _MANIFEST_VERSION, "files": handed_out}, indent=1)
    write_whole(scratch / "manifest.json", manifest.encode(), scratch)
    return report


def write_whole(target: Path, content: bytes, scratch: Path) -> None:
    """Write `target` by way of a file in `scratch`, so that it is never seen half written."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = scratch / f".{secrets.token_hex(8)}.partial"
    try:
        with partial.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _check_destination(folder: Path, course: Path) -> None:
    if not course.is_dir():
        message = _("There are no lessons in {folder}. Download or install the course again.")
        raise InputError(message.format(folder=course))
    if folder.exists() and not folder.is_dir():
        message = _("{folder} is a file, not a folder. Choose another name, such as my-course.")
        raise InputError(message.format(folder=folder))
    if folder.resolve().is_relative_to(course.resolve()):
        message = _(
            "{folder} is where the original lessons are kept. "
            "Choose another folder for your copy, such as my-course."
        )
        raise InputError(message.format(folder=folder))


def _read_manifest(path: Path) -> dict[str, str]:
    """The fingerprints handed out. With none to trust, no file counts as untouched."""
    try:
        manifest = json.loads(path.read_bytes())
        readable(manifest["version"], _MANIFEST_VERSION)
        return dict(manifest["files"])
    except (FileNotFoundError, ValueError, KeyError, TypeError):
        return {}


def _fingerprint(path: Path) -> str:
    """A digest of what a person wrote in the file. Merely running a notebook leaves it as it is."""
    content = path.read_bytes()
    if path.suffix == ".ipynb":
        try:
            written = [
                (cell["cell_type"], "".join(cell["source"]), cell.get("attachments") or None)
                for cell in json.loads(content)["cells"]
            ]
            content = json.dumps(written).encode()
        except (ValueError, KeyError, TypeError):
            pass  # A damaged notebook is compared byte for byte.
    return hashlib.sha256(content).hexdigest()
