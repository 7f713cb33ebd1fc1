"""Deciding what becomes of each lesson of a copy."""

from collections.abc import Collection
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from lessons_lib.core.course import check_destination, copy_course, shipped_course
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.updating.merging import Merge, merge
from lessons_lib.updating.moved import rewrite_imports
from lessons_lib.updating.parts import join, split
from lessons_lib.updating.survey import CourseFile, LessonCopy, survey
from lessons_lib.updating.writing import LessonUpdate, write


class _Rule(Enum):
    """What is done where the owner and the newest version have changed the same part."""

    STAY = auto()
    MINE_WINS = auto()
    NEWEST_WINS = auto()
    NEWEST_ALONE = auto()  # None of the owner's changes comes along.


@dataclass
class UpdateReport:
    is_new: bool
    outcomes: list[LessonUpdate]  # Of the lessons that were behind.
    kept_in: Path | None  # Where the owner's files are, as they were.


def update_copy(
    folder: Path, course: Path | None = None, newest: Collection[str] = ()
) -> UpdateReport:
    """Put the lessons directly in `folder`, or bring the copy that is there up to date.

    The lessons in `newest`, given by name or number, are updated even if some of the owner's
    changes cannot come along. Running this again finishes an update that was interrupted.
    """
    course = course or shipped_course()
    check_destination(folder, course)
    lessons = survey(folder, course)
    wanted = {_find(text, lessons) for text in newest}
    if is_new := not any(lesson.is_there for lesson in lessons):
        copy_course(folder, course)
        lessons = survey(folder, course)
    outcomes = [_decide(lesson, lesson.name in wanted, folder, course) for lesson in lessons]
    kept_in = write(outcomes, folder)
    rewrite_imports(folder)
    return UpdateReport(is_new, [each for each in outcomes if each.lesson.is_behind], kept_in)


def _find(text: str, lessons: list[LessonCopy]) -> str:
    names = [lesson.name for lesson in lessons]
    for name in names:
        if text.removesuffix(".ipynb") == name or name.startswith(f"{text:0>2}-"):
            return name
    message = _('There is no lesson "{wanted}". The lessons are {names}.')
    offered = [name for name in names if "." not in name]
    raise InputError(message.format(wanted=text, names=listing(offered, most=20)))


def _decide(lesson: LessonCopy, is_wanted: bool, folder: Path, course: Path) -> LessonUpdate:
    if not lesson.is_behind:
        return _merged(lesson, _Rule.STAY)
    rules = [_Rule.STAY]
    if is_wanted:
        rules = [_Rule.NEWEST_WINS, _Rule.NEWEST_ALONE]
    elif lesson.is_mixed:  # It cannot stay whole, since it is not whole.
        rules = [_Rule.MINE_WINS, _Rule.NEWEST_WINS, _Rule.NEWEST_ALONE]
    fault = ""
    for rule in rules:
        outcome = _merged(lesson, rule)
        if outcome.clashes and rule is _Rule.STAY:
            break
        if not outcome.carried:
            return outcome
        from lessons_lib.updating.trial import fault_in  # It loads most of the library.

        if not (fault := fault_in(lesson.name, outcome.contents, folder, course)):
            return outcome
    contents = {file.name: file.mine if file.is_behind else _now(file) for file in lesson.files}
    return LessonUpdate(lesson, contents, stays=True, clashes=outcome.clashes, fault=fault)


def _now(file: CourseFile) -> bytes | None:
    """A file that was deleted comes back."""
    return file.newest if file.mine is None else file.mine


def _merged(lesson: LessonCopy, rule: _Rule) -> LessonUpdate:
    outcome = LessonUpdate(lesson, {})
    for file in lesson.files:
        content = file.newest if file.is_behind else _now(file)
        if file.is_edited and rule is _Rule.NEWEST_ALONE:
            content = file.newest
            outcome.left_out.append(file.name)
        elif file.is_behind and (file.is_edited or file.path.is_symlink()):
            content, merged = _merged_file(file, rule)
            outcome.clashes += _described(file, merged.clashes)
            outcome.left_out += _described(file, merged.lost)
        if file.is_edited and content != file.newest:
            outcome.carried.append(file.name)
        outcome.contents[file.name] = content
    return outcome


def _merged_file(file: CourseFile, rule: _Rule) -> tuple[bytes | None, Merge]:
    mine_wins, original = rule is _Rule.MINE_WINS, file.original
    if file.newest is None or original is None or original.parts is None or file.path.is_symlink():
        return file.mine if mine_wins else file.newest, Merge({}, [""], [] if mine_wins else [""])
    newest = split(file.name, file.newest, "utf-8")
    merged = merge(original.parts, file.my_parts, newest, mine_wins)
    if merged.parts == newest:
        return file.newest, merged
    return join(file.name, merged.parts, file.newest), merged


def _described(file: CourseFile, labels: list[str]) -> list[str]:
    if named := [label for label in labels if label]:
        return [_("{file} ({parts})").format(file=file.name, parts=listing(named, most=5))]
    return [file.name] if labels else []
