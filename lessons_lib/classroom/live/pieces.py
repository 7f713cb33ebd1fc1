"""A student's piece of work for the gallery, and a proof that is run on it for the projector."""

import json
from contextlib import suppress
from functools import reduce
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from lessons_lib.classroom.live import outline
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, kind_of
from lessons_lib.exercises.record import Record
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.pictures import svg
from lessons_lib.pictures.scene import Scene
from lessons_lib.puzzles.codes import from_code, to_code
from lessons_lib.puzzles.designer import problems
from lessons_lib.puzzles.level import Level
from lessons_lib.puzzles.ui.levels import level_figure, level_scene
from lessons_lib.saved_work.files import is_record, items_from
from lessons_lib.students.pooling import UNFIT, subjects_in
from lessons_lib.widgets.stepper import Stepper


class Piece(NamedTuple):
    words: str = ""
    image: str = ""  # From `svg.image_tag`.
    subject: str = ""  # A graph or a game that proofs can run on, as JSON.
    level: str = ""  # The code of a level that can be played.


def level_in(value: Any) -> Level | None:
    with suppress(*UNFIT):
        return from_code(value) if isinstance(value, str) else None
    return None


def piece(notebook: Path, entry: str, text: str) -> Piece | None:
    """The latest try at an exercise, or else what a widget holds now."""
    lesson = outline.lesson_at(notebook)
    values = [item.value for item in items_from(json.loads(text)) if not item.hidden]
    exercise = lesson.exercises.get(entry.rpartition("/")[2]) if "/work/" not in entry else None
    tries = Record.of(values).attempts if is_record(entry) else []
    if not (tries if is_record(entry) else values):
        return None
    raw = tries[-1]["answer"] if tries else values[-1]
    subject = [None, *subjects_in(tries[-1] if tries else raw)][-1]
    words, scene = _answer(exercise, raw, bool(tries)) if exercise else ("", None)
    if level := level_in(raw):
        words, scene = level.title, level_scene(level_figure(level))
    elif scene is None and subject is not None and (tries or not exercise):
        scene = topics.scene_of(subject)
    if not (words or scene):
        return None
    return Piece(
        words,
        svg.image_tag(scene) if scene else "",
        "" if subject is None else json.dumps(topics.to_data(subject)),
        to_code(level) if level and not problems(level) else "",
    )


def proofs_for(notebook: Path, subject: str) -> dict[str, dict[str, Any]]:
    """The state of a stepper for each of the lesson's proofs that is about this sort of thing."""
    states = {}
    for name in outline.proofs(outline.lesson_at(notebook)):
        with suppress(*UNFIT):
            explain: Any = reduce(getattr, name.split("."), import_module("lessons_lib"))
            stepper = Stepper(explain, topics.from_data(json.loads(subject)))
            states[name] = {"_esm": stepper._esm, "_css": stepper._css, "view": stepper.view}
            stepper.close()
    return states


def _answer(exercise: Exercise, raw: Any, is_try: bool) -> tuple[str, Scene | None]:
    kind = kind_of(exercise)
    if isinstance(raw, dict) and "option" in raw:
        return exercise.options[raw["option"]], None
    if not isinstance(kind, Done):
        chosen = raw if isinstance(raw, list) else [raw]
        return "; ".join(exercise.options.get(str(each), str(each)) for each in chosen)[:200], None
    if kind.drawn:
        with suppress(*UNFIT):  # It may not be an answer yet.
            return "", kind.picture(kind.read(raw, exercise, None)[0], exercise)
    return kind.in_words(raw, exercise) if is_try else "", None
