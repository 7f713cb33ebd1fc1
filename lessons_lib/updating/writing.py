"""Writing an update, so that no file of the owner's is lost and no other lesson is disturbed."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path, PurePosixPath

from lessons_lib.core.course import (
    BEFORE_UPDATE,
    HOUSEKEEPING,
    course_files,
    own_code_file,
    write_whole,
)
from lessons_lib.updating.manifest import Originals, write_manifest
from lessons_lib.updating.survey import LessonCopy, is_code, named_in


@dataclass
class LessonUpdate:
    """What becomes of one lesson. Files are paths inside the copy, perhaps with their parts."""

    lesson: LessonCopy
    contents: dict[str, bytes | None]
    stays: bool = False
    carried: list[str] = field(default_factory=list)
    clashes: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    fault: str = ""  # Why the owner's changes do not work in the newest version.


def write(outcomes: list[LessonUpdate], folder: Path) -> Path | None:
    """Returns the folder in which it kept the owner's files, if it replaced any."""
    files = {file.path: file for outcome in outcomes for file in outcome.lesson.files}
    planned = _planned(outcomes, folder).items()
    changes = {path: content for path, content in planned if content != _read(path)}
    scratch, kept_in = folder / HOUSEKEEPING, None
    scratch.mkdir(exist_ok=True)
    for path in changes:
        if path.exists() and (path not in files or files[path].is_edited):
            kept_in = kept_in or _unused_folder(folder / BEFORE_UPDATE)
            write_whole(kept_in / path.relative_to(folder), path.read_bytes(), scratch)
    for path, content in changes.items():
        if content is None:
            path.unlink()
        else:
            write_whole(path, content, scratch)
    write_manifest(folder, {outcome.lesson.name: _originals(outcome) for outcome in outcomes})
    return kept_in


def _planned(outcomes: list[LessonUpdate], folder: Path) -> dict[Path, bytes | None]:
    """What each path is to hold, in an order in which a lesson that stays is never broken.

    A shared file of code follows the lessons that are up to date. Any other lesson that names it,
    a teacher's own included, first gets its own copy of the code that it needs.
    """
    up_to_date = {outcome.lesson.name for outcome in outcomes if not outcome.stays}
    needs = _code_in_use(folder, but_for=up_to_date)
    course: dict[Path, bytes | None] = {}
    for outcome in outcomes:
        for file in outcome.lesson.files:
            path, content = folder / file.name, outcome.contents[file.name]
            if file.is_shared and not outcome.stays:
                needs[outcome.lesson.name, path] = content
            if outcome.stays and content == file.mine:
                continue
            if file.path == path or path not in course:
                course[path] = content
    own: dict[Path, bytes | None] = {}
    spare: dict[Path, bytes | None] = {}
    for (lesson, path), content in needs.items():
        if content == course.get(path, _read(path)):
            spare[own_code_file(lesson, path)] = None
        else:
            own[own_code_file(lesson, path)] = content
    return own | course | spare


def _code_in_use(folder: Path, but_for: set[str]) -> dict[tuple[str, Path], bytes | None]:
    """For each lesson and each file of code that it names, the code that it now runs."""
    found = {}
    for sheet in course_files(folder):
        if (lesson := PurePosixPath(sheet).stem) not in but_for:
            for name in filter(is_code, named_in(folder, sheet)):
                own = own_code_file(lesson, shared := folder / name)
                found[lesson, shared] = _read(own if own.exists() else shared)
    return found


def _read(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _originals(outcome: LessonUpdate) -> Originals:
    found = {
        file.name: file.original if outcome.stays else file.newest_original
        for file in outcome.lesson.files
    }
    return {name: original for name, original in found.items() if original}


def _unused_folder(parent: Path) -> Path:
    folder, number = parent / str(date.today()), 1
    while folder.exists():
        number += 1
        folder = parent / f"{date.today()}-{number}"
    return folder
