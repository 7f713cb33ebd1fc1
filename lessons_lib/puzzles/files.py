"""Levels in TOML files, which a teacher can edit. A mistake is reported with its line."""

import json
import os
import re
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from lessons_lib.core.course import shipped_course, write_whole
from lessons_lib.core.editions import added_elsewhere
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.tables import COURSE_ENCODING, TomlFile, check_settings
from lessons_lib.puzzles import notation
from lessons_lib.puzzles.designer import problems
from lessons_lib.puzzles.level import (
    Level,
    check_round,
    check_size,
    check_title,
    checked_points,
    require_level,
)

VERSION = 1
MOST_BYTES = 500_000
MOST_LEVELS = 500
_SETTINGS = {"id": str, "title": str, "round": str, "grid": str, "points": dict, "edges": str}
_ID = re.compile(r"[\w-]{1,60}")


def levels(folder: str | os.PathLike[str] | None = None) -> list[Level]:
    """The levels of the game, from the TOML files in `folder`, in order of file name.

    The default is the folder ``levels`` beside the notebook, so that a teacher's changes
    count, or else the levels that came with the course. Raises InputError, naming the file
    and line, for a mistake, a repeated id or a level that is not valid.

    >>> levels()[0].title
    'Triangle'
    """
    if folder is None:
        folder = "levels" if _files(Path("levels")) else shipped_course() / "levels"
    files = _files(Path(folder).expanduser())
    if not files:
        raise InputError(_('There are no level files in "{folder}".').format(folder=folder))
    found: dict[str, Level] = {}
    for file in files:
        source = _source(file.name, _read(file), COURSE_ENCODING)
        for number, level in enumerate(_levels(source)):
            with source.blaming("id", ("level", number)):
                if found.setdefault(level.id, level) is not level:
                    raise InputError(_('Two levels have the id "{id}".').format(id=level.id))
            with source.blaming("edges", ("level", number)):
                if wrong := problems(level):
                    raise InputError(wrong[0].message)
    if (here := Path(folder).expanduser().resolve()).name == "levels":
        for level in _added_in_other_editions(here.parent):
            found.setdefault(level.id, level)
    return list(found.values())


def _added_in_other_editions(edition: Path) -> Iterator[Level]:
    """Those that are valid. Their own edition reports the others."""
    for file, names in added_elsewhere(edition, "levels/[!.~]*.[tT][oO][mM][lL]").items():
        with suppress(InputError):
            for level in _levels(_source(file.name, _read(file), COURSE_ENCODING)):
                if (level.id in names or level.title in names) and not problems(level):
                    yield level


def load(path: str | os.PathLike[str]) -> list[Level]:
    """The levels in one file, valid or not. Raises InputError if it cannot be read."""
    return from_toml(_read(Path(path).expanduser()), Path(path).name)


def save(levels: Level | Iterable[Level], path: str | os.PathLike[str]) -> None:
    """Write one level or several to a file, whole or not at all. Raises InputError if it fails."""
    file, text = Path(path).expanduser(), to_toml(levels)
    try:
        write_whole(file, text.encode(), file.parent.resolve(strict=True))
    except OSError as error:
        message = _('"{file}" could not be saved: {cause}.')
        raise InputError(message.format(file=file, cause=error.strerror)) from None


def from_toml(content: str | bytes, name: str = "levels.toml") -> list[Level]:
    """The levels in the content of a file. `name` stands for the file in messages."""
    return _levels(_source(name, content))


def to_toml(levels: Level | Iterable[Level]) -> str:
    """The text of a file that holds these levels."""
    lines = [f"version = {VERSION}"]
    for level in map(require_level, levels if isinstance(levels, Iterable) else [levels]):
        lines += ["", "[[level]]", f"id = {_quoted(level.id)}", f"title = {_quoted(level.title)}"]
        if level.round != "trace":
            lines.append(f'round = "{level.round}"')
        if grid := notation.write_grid(level):
            lines.append(f'grid = """\n{grid}\n"""')
        else:
            places = (f"{_quoted(name)} = [{x}, {y}]" for name, (x, y) in level.points.items())
            lines.append("points = { " + ", ".join(places) + " }")
        routes = ", ".join(notation.write_edges(level))
        rows = textwrap.wrap(routes, 88, break_on_hyphens=False, break_long_words=False)
        lines.append(
            "\n".join(['edges = """', *rows, '"""']) if rows[1:] else f'edges = "{routes}"'
        )
    text = "\n".join(lines) + "\n"
    from_toml(text)  # What could not be read back, such as too many levels, is refused now.
    return text


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _files(folder: Path) -> list[Path]:
    found = folder.glob("*.[tT][oO][mM][lL]")
    return sorted(file for file in found if not file.name.startswith((".", "~")))


def _read(file: Path) -> bytes:
    try:
        with file.open("rb") as stream:
            return stream.read(MOST_BYTES + 1)
    except OSError as error:
        message = _('"{file}" could not be read: {cause}.')
        raise InputError(message.format(file=file, cause=error.strerror)) from None


def _source(name: str, content: str | bytes, encoding: str | None = None) -> TomlFile:
    if len(content) > MOST_BYTES:
        message = _("{file} is too large: a file of levels has at most {most} bytes.")
        raise InputError(message.format(file=name, most=f"{MOST_BYTES:,}"))
    return TomlFile(name, content, VERSION, encoding)


def _levels(source: TomlFile) -> list[Level]:
    tables = source.tables.pop("level", [])
    listed = isinstance(tables, list) and all(isinstance(table, dict) for table in tables)
    for key in [*source.tables, *([] if listed else ["level"])]:
        with source.blaming(key):
            raise InputError(_("Each level must begin with the line: [[level]]"))
    if len(tables) > MOST_LEVELS:
        with source.blaming("id", ("level", MOST_LEVELS)):
            raise InputError(_("A file holds at most {most} levels.").format(most=MOST_LEVELS))
    return [_level(source, ("level", number), table) for number, table in enumerate(tables)]


def _level(source: TomlFile, place: tuple[str, int], table: dict[str, Any]) -> Level:
    for key, value in table.items():
        with source.blaming(key, place):
            _check_setting(key, value)
    with source.blaming("points", place):
        if not {"title", "edges"} <= table.keys() or ("grid" in table) == ("points" in table):
            raise InputError(_("A level needs a title, edges, and either a grid or points."))
    with source.blaming("grid" if "grid" in table else "points", place):
        points = notation.read_grid(table["grid"]) if "grid" in table else table["points"]
        check_size(len(points), 0)
        points = checked_points(points)
    with source.blaming("edges", place):
        edges = notation.read_edges(table["edges"], points)
        kind = table.get("round", "trace")
        return Level(table["title"], points, edges, kind, table.get("id", ""))


def _check_setting(key: str, value: Any) -> None:
    check_settings({key: value}, _SETTINGS)
    if key == "title":
        check_title(value)
    elif key == "round":
        check_round(value)
    elif key == "id" and not _ID.fullmatch(value):
        raise InputError(_("An id is up to 60 letters, digits and hyphens, with no spaces."))
