"""Which files make each lesson, and how each of them stands in a copy. Nothing is written here."""

import posixpath
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from lessons_lib.core.course import course_files, own_code_file
from lessons_lib.updating.manifest import (
    Manifest,
    Original,
    Originals,
    original_of,
    read_manifest,
    releases,
)
from lessons_lib.updating.parts import Parts, fingerprint, split

LEVELS = "levels"
"""The puzzle levels are updated together, as if they were a lesson."""

_NAMED = re.compile(r"""^\s*(?:checks|recipes|image)\s*=\s*["']([^"'\n]+)""", re.MULTILINE)


@dataclass
class CourseFile:
    """One file of a lesson. A content is None where there is no such file."""

    name: str
    is_shared: bool  # Code that other lessons may name too.
    path: Path  # For shared code, it may be the lesson's own copy.
    newest: bytes | None
    recorded: Original | None
    others: list[Original]  # Versions that the copy handed to other lessons.

    @cached_property
    def mine(self) -> bytes | None:
        return self.path.read_bytes() if self.path.exists() else None

    @cached_property
    def my_parts(self) -> Parts:
        return {} if self.mine is None else split(self.name, self.mine)

    @cached_property
    def my_fingerprint(self) -> str | None:
        return None if self.mine is None else fingerprint(self.name, self.mine)

    @cached_property
    def newest_fingerprint(self) -> str | None:
        return None if self.newest is None else fingerprint(self.name, self.newest)

    @cached_property
    def newest_original(self) -> Original | None:
        recorded = self.recorded
        if recorded and recorded.parts and recorded.fingerprint == self.newest_fingerprint:
            return recorded
        return None if self.newest is None else original_of(self.name, self.newest)

    @cached_property
    def original(self) -> Original | None:
        """The version that the owner's file grew from, if that can be told.

        The manifest may be lost, or an older file may have been put in by hand. So a version that
        shares more parts with the file outranks the recorded one.
        """
        if self.my_fingerprint == self.newest_fingerprint:
            return self.newest_original
        if self.mine is None:
            return self.recorded
        if self.recorded and self.recorded.fingerprint == self.my_fingerprint:
            return self.recorded
        released = [release[self.name] for release in releases() if self.name in release]
        versions = [self.recorded or self.newest_original, *self.others, *released]
        if not self.recorded:
            versions.sort(key=lambda each: not each or each.fingerprint != self.my_fingerprint)
        likeliest = max(versions, key=self._parts_shared)
        return likeliest if self._parts_shared(likeliest) else self.recorded

    def _parts_shared(self, version: Original | None) -> int:
        digests = version.parts if version and version.parts else {}
        # Every TOML file begins alike, so its settings, which have the key "", are no evidence.
        return sum(digests.get(key) == part.digest for key, part in self.my_parts.items() if key)

    @property
    def is_edited(self) -> bool:
        if self.mine is None:
            return False
        return self.original is None or self.original.fingerprint != self.my_fingerprint

    @property
    def is_behind(self) -> bool:
        if self.newest is None:
            return self.mine is not None
        return self.original is None or self.original.fingerprint != self.newest_fingerprint


@dataclass
class LessonCopy:
    name: str
    files: list[CourseFile]
    recorded: Originals | None  # A whole version of it, if the manifest has one.

    @property
    def is_behind(self) -> bool:
        return any(file.is_behind for file in self.files)

    @property
    def is_there(self) -> bool:
        return any(file.mine is not None for file in self.files if not file.is_shared)

    @property
    def is_mixed(self) -> bool:
        """Whether its files come from different versions, as earlier releases could leave them."""
        known = [*releases(), self.recorded or {}]
        versions = [{name: each.fingerprint for name, each in v.items()} for v in known]
        newest = {file.name: file.newest_fingerprint or "" for file in self.files}
        versions.append(newest)
        possible = set(range(len(versions)))
        for file in self.files:
            if file.original:
                # A file that was deleted can only come back as the newest.
                source = newest[file.name] if file.mine is None else file.original.fingerprint
                fitting = {n for n, each in enumerate(versions) if each.get(file.name) == source}
                possible &= fitting or possible
        return not possible


def survey(folder: Path, course: Path) -> list[LessonCopy]:
    """Every lesson of `course`, as it stands in the copy `folder`."""
    manifest, shipped = read_manifest(folder), course_files(course)
    groups: dict[str, list[str]] = {}
    for name in shipped:
        if lesson := _lesson_of(name, shipped):
            named = [each for each in named_in(course, name) if each in shipped]
            groups.setdefault(lesson, []).extend([name, *named])
    grouped = {name for names in groups.values() for name in names}
    groups |= {name: [name] for name in shipped if name not in grouped}
    return [_lesson(name, names, folder, course, manifest) for name, names in groups.items()]


def lessons_behind(folder: Path, course: Path) -> list[str]:
    """A folder with no manifest may be a teacher's own, so there only older files count."""
    manifest, names = read_manifest(folder), []
    for lesson in survey(folder, course):
        files = lesson.files
        if not (manifest.lessons or manifest.files):
            files = [file for file in files if file.mine is not None and file.original]
        if any(file.is_behind for file in files):
            names.append(lesson.name)
    return names


def named_in(course: Path, sheet: str) -> list[str]:
    """The checks, recipes and images that a TOML file names, as paths inside the course."""
    if not sheet.endswith(".toml"):
        return []
    # The names are in ASCII, which is what is left of any encoding, UTF-16 included.
    text = (course / sheet).read_bytes().replace(b"\0", b"").decode("ascii", errors="ignore")
    folder = posixpath.dirname(sheet)
    return [posixpath.normpath(posixpath.join(folder, name)) for name in _NAMED.findall(text)]


def is_code(name: str) -> bool:
    return name.endswith(".py")


def _lesson_of(name: str, shipped: list[str]) -> str | None:
    path = PurePosixPath(name)
    if path.parent.name == LEVELS:
        return LEVELS
    return path.stem if f"{path.stem}.ipynb" in shipped else None


def _lesson(
    name: str, names: list[str], folder: Path, course: Path, manifest: Manifest
) -> LessonCopy:
    recorded = manifest.lessons.get(name, manifest.files)
    dropped = [
        each
        for each in recorded
        if _lesson_of(each, names) == name and not is_code(each) and not (course / each).exists()
    ]
    files = []
    for each in sorted({*names, *dropped}):
        path, is_shared = folder / each, is_code(each) and each != name
        if is_shared and own_code_file(name, path).is_file():
            path = own_code_file(name, path)
        newest = None if each in dropped else (course / each).read_bytes()
        others = [other[each] for other in manifest.lessons.values() if each in other]
        files.append(CourseFile(each, is_shared, path, newest, recorded.get(each), others))
    return LessonCopy(name, files, manifest.lessons.get(name))
