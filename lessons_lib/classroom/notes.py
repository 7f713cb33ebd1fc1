"""A lesson's notes for paper and for the teacher, read from `worksheets/<lesson>.toml`."""

import hashlib
import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.tables import check_settings
from lessons_lib.coursework.exercises.sheet import Exercise, Sheet

_FIELDS: dict[str, type] = {
    **dict.fromkeys(("matches", "skip", "before", "title", "question", "solution"), str),
    **dict.fromkeys(("picture", "figure", "vary", "solve", "worked"), str),
    **dict.fromkeys(("options", "pick", "wanted", "words", "ideas"), dict),
    "lines": int,
    "turn": bool,
}
_PICTURES = ("usual", "large", "redraw", "blank", "none")


@dataclass(frozen=True)
class Note:
    """One table of the file; docs/worksheets.md describes each field."""

    matches: str = ""
    skip: str = ""
    before: str = ""
    title: str = ""
    question: str = ""
    options: Mapping[str, str] = field(default_factory=dict)
    solution: str = ""
    picture: str = "usual"
    figure: str = ""
    lines: int = 0
    turn: bool = False
    pick: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    vary: Callable[..., Mapping[str, Any]] | None = None
    wanted: Mapping[str, Any] = field(default_factory=dict)
    solve: Callable[..., Mapping[str, Any] | None] | None = None
    worked: str = ""
    words: Mapping[str, str] = field(default_factory=dict)
    ideas: Mapping[str, str] | None = None

    def fingerprint(self, exercise: Exercise, worded: bool = True) -> str:
        """A digest of the problem, and with `worded` of its question too."""
        problem = [exercise.kind, exercise.graph, exercise.given, exercise.answer]
        problem += [sorted(exercise.options), exercise.pictures]
        problem += [exercise.show.get(key) for key in ("spots", "opening", "level", "words")]
        problem += [exercise.question.split()] if worded else []
        text = json.dumps(problem, sort_keys=True, default=str)
        return hashlib.sha256(text.encode()).hexdigest()[:8]

    def fits(self, exercise: Exercise) -> bool:
        """False once the exercise has been changed, until someone has read the note again.

        A note that does not reword the question may have the digest that leaves it out.
        """
        return self.matches in (
            self.fingerprint(exercise),
            self.fingerprint(exercise, bool(self.question)),
        )


def read_notes(lesson: LessonFiles) -> dict[str, Note]:
    """The notes by exercise. A mistake raises InputError, naming the file and the line."""
    path = lesson.course / "worksheets" / f"{lesson.name}.toml"
    if not path.is_file():
        return {}
    sheet = Sheet(path, "recipes")
    notes = {}
    for name, table in sheet.tables.items():
        with sheet.blaming_exercise(name):
            notes[name] = _note(table, sheet.source_of(name).code)
    return notes


def _note(table: Any, recipes: Mapping[str, Any]) -> Note:
    check_settings(table, _FIELDS)
    if table.get("picture", "usual") not in _PICTURES:
        message = _('"picture" must be one of: {names}.')
        raise InputError(message.format(names=", ".join(_PICTURES)))
    if not all(isinstance(values, list) and values for values in table.get("pick", {}).values()):
        raise InputError(_('Each entry of "pick" must be a list of values.'))
    if ("vary" in table or "pick" in table) and not {"solve", "worked"} <= set(table):
        raise InputError(_('An exercise that varies needs its own "solve" and "worked".'))
    for key in {"vary", "solve"} & set(table):
        if not callable(recipe := recipes.get(table[key])):
            raise InputError(_('There is no recipe called "{name}".').format(name=table[key]))
        table = {**table, key: recipe}
    return Note(**table)
