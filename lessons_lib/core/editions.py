"""The course in each language. English is the course folder itself.

Any other edition is a folder inside it, named by its tag, with the same layout and an
`edition.toml`. All of them keep saved work in the course folder. What a teacher adds to one
edition is shown in the others too, as it was written.
"""

import json
import tomllib
from pathlib import Path
from typing import Any

from lessons_lib.core.course import shipped_course
from lessons_lib.core.decoding import decode
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, current_language

MARKER = "edition.toml"
ADDITIONS = ".additions.json"
"""On the site there is no shipped course to compare with, so its build lists the additions."""


def editions(course: Path) -> dict[str, str]:
    """The tag of each edition in `course`, and what its readers call its language."""
    found = {file.parent.name: file for file in sorted(course.glob(f"*/{MARKER}"))}
    names = {tag: tomllib.loads(file.read_text("utf-8"))["name"] for tag, file in found.items()}
    return {"en": "English", **names}


def whole_course(folder: Path) -> Path:
    """The course that `folder` is an edition of."""
    return folder.resolve().parent if (folder / MARKER).is_file() else folder


def edition(folder: Path) -> Path:
    """The lessons in the current language. A folder that is an edition is kept."""
    language = current_language()
    if language == "en" or (folder / MARKER).is_file():
        return folder
    if not (folder / language / MARKER).is_file():
        message = _('{folder} has no edition in "{language}". Update it with: lessons copy')
        raise InputError(message.format(folder=folder, language=language))
    return folder / language


def other_editions(folder: Path) -> list[Path]:
    """The folders of the other editions of the course that `folder` is an edition of."""
    course = whole_course(folder).resolve()
    every = [course, *(file.parent for file in sorted(course.glob(f"*/{MARKER}")))]
    return [each for each in every if each != folder.resolve()]


def added_elsewhere(folder: Path, pattern: str) -> dict[Path, list[str]]:
    """The files like `pattern` in the other editions to which a teacher added, and what they added.

    What the course ships is no addition, so a teacher can take an exercise out of one edition.
    """
    course = whole_course(folder).resolve()
    files = [file for other in other_editions(folder) for file in sorted(other.glob(pattern))]
    added = additions(course, files)
    return {course / name: names for name, names in added.items()}


def additions(course: Path, files: list[Path]) -> dict[str, list[str]]:
    """The names of the exercises, notes or levels in these files that the course does not ship."""
    names = [file.relative_to(course).as_posix() for file in files]
    if (course / ADDITIONS).is_file():
        listed = json.loads((course / ADDITIONS).read_bytes())
        return {name: listed[name] for name in names if name in listed}
    found = {}
    for name in names:
        content, original = (course / name).read_bytes(), shipped_course() / name
        shipped = original.read_bytes() if original.is_file() else b""
        if content != shipped:
            known = _names_in(shipped, "utf-8")
            found[name] = [each for each in _names_in(content, None) if each not in known]
    return {name: added for name, added in found.items() if added}


def _names_in(content: bytes, encoding: str | None) -> list[str]:
    try:
        tables = tomllib.loads(decode(content, encoding)[0])
    except (ValueError, RecursionError):
        return []  # Its own edition reports the slip.
    if isinstance(levels := tables.get("level"), list):
        return [level_name(level) for level in levels if isinstance(level, dict)]
    return [name for name, table in tables.items() if isinstance(table, dict)]


def level_name(table: dict[str, Any]) -> str:
    """A level may have no id."""
    return str(table.get("id") or table.get("title"))
