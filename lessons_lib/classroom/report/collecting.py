"""Finding the students in the files that they handed in."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from networkx.utils import UnionFind

from lessons_lib.classroom.report.assessing import AssessedWork, HandIn, Scope, assessed_copies
from lessons_lib.classroom.report.unpacking import Unpacker
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.scene import printable
from lessons_lib.coursework.saved_work.merging import Work
from lessons_lib.coursework.saved_work.names import name_key

_SHELVED = re.compile(r"((?:.*/)?student-[0-9a-f]+)/(?:removed|[^/]+/[^/]+)", re.DOTALL)


@dataclass(frozen=True)
class Student:
    name: str
    file: str  # Its path inside the folder. If there are several, that of the fullest.
    assessment: AssessedWork

    @property
    def work(self) -> Work:
        return self.assessment.work


def collect(
    folder: Path, scope: Scope, progress: Callable[[int, int], None]
) -> tuple[list[Student], list[str]]:
    """The students in order of name, and a remark for each file that needs one.

    Files are one student's if they share an id. A name is no proof: a class may have two Sams.
    """
    contents, remarks = _unpacked(folder)
    assessments = []
    for done, (assessment, troubles) in enumerate(assessed_copies([*contents.values()], scope), 1):
        progress(done, len(contents))
        remarks += [_("Left out: {reason}").format(reason=reason) for reason in troubles]
        assessments.append(assessment)
    read = {file: each for file, each in zip(contents, assessments, strict=True) if each}
    copies = {file: each.work for file, each in read.items()}
    sets: UnionFind[object] = UnionFind()
    for file, work in copies.items():
        sets.union((file,), *work.ids)
    groups: dict[object, list[str]] = {}
    for file in sorted(copies, key=lambda file: -_size(copies[file])):
        groups.setdefault(sets[file,], []).append(file)
    several = [files for files in groups.values() if len(files) > 1]
    together = [[part for file in files for part in contents[file]] for files in several]
    for files, (merged, _troubles) in zip(several, assessed_copies(together, scope), strict=True):
        assert merged is not None
        read[files[0]] = merged
    found = []
    for files in groups.values():
        found.append(Student(_label(read[files[0]].work.name), files[0], read[files[0]]))
        if len(files) > 1:
            message = _("Counted once: {files} are one student's, and were merged.")
            remarks.append(message.format(files=listing(sorted(files))))
        if len(names := {name_key(n): _label(n) for f in files if (n := copies[f].name)}) > 1:
            message = _("Name changed: {file} was handed in as {names}.")
            remarks.append(message.format(file=files[0], names=listing(names.values())))
    kept: list[Student] = []
    for student in sorted(found, key=lambda student: (not student.name, not student.work.ids)):
        if later := next((other for other in kept if _is_copy(student.work, other.work)), None):
            message = _("Counted once: {file} is a copy, or an earlier copy, of {later}.")
            remarks.append(message.format(file=student.file, later=later.file))
        else:
            kept.append(student)
    kept.sort(key=lambda student: (not student.name, name_key(student.name), student.file))
    namesakes = Counter(name_key(student.name) for student in kept)
    for name in (name for name, count in namesakes.items() if name and count > 1):
        files = [student.file for student in kept if name_key(student.name) == name]
        message = _("Same name, different work: {files} each have a row of their own.")
        remarks.append(message.format(files=listing(files)))
    message = _("No name: {file} is listed under the name of the file.")
    remarks += [message.format(file=student.file) for student in kept if not student.name]
    return [_labelled(student, namesakes) for student in kept], remarks


def _unpacked(folder: Path) -> tuple[dict[str, list[HandIn]], list[str]]:
    """Each file that was handed in. A student's folder from `my-work` counts as one."""
    copies, remarks, removed = dict[str, list[HandIn]](), [], []
    for file, content in Unpacker(folder):
        shelved = _SHELVED.fullmatch(file)
        if isinstance(content, InputError):
            remarks.append(_("Left out: {reason}").format(reason=content))
        elif shelved and file.endswith("/removed"):
            removed.append(shelved[1])
        elif shelved:
            copies.setdefault(shelved[1], []).append(HandIn(file, content, "utf-8"))
        else:
            key = file
            while key in copies:  # A zip file may hold two of the same name.
                key += "+"
            copies[key] = [HandIn(file, content, None)]
    for key in removed:
        if copies.pop(key, None):
            remarks.append(_("Left out: {file} was removed from its computer.").format(file=key))
    return copies, remarks


def _size(work: Work) -> int:
    return sum(map(len, work.entries.values()))


def _is_copy(work: Work, other: Work) -> bool:
    """For the two sorts of file whose ids cannot tell: those of version 1, and the nameless."""
    if not work.ids:
        return name_key(work.name) == name_key(other.name) and _writers(work) == _writers(other)
    if work.name or not other.name:
        return False
    writers = _writers(work)
    return any(not writer.startswith("v1-") for writer in writers) and writers <= _writers(other)


def _writers(work: Work) -> set[str]:
    return {writer for items in work.entries.values() for item in items for writer in item.vector}


def _label(name: str) -> str:
    return printable(" ".join(unicodedata.normalize("NFC", name).split()))[:100]


def _labelled(student: Student, namesakes: Counter[str]) -> Student:
    if student.name and namesakes[name_key(student.name)] == 1:
        return student
    return replace(student, name=f"{student.name or _('No name')} ({student.file})")
