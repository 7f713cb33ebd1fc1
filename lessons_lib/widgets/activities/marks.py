"""Answering by tapping in a finished game of Sprouts."""

from lessons_lib.endings.ui.marker import Marker, marked_scene
from lessons_lib.exercises.kinds.marks import Marked, unmarked
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.pictures.scene import Scene
from lessons_lib.widgets.activities import Activity
from lessons_lib.widgets.base import Source


def _marker(exercise: Exercise, board: Source | None = None) -> Marker:
    return Marker(unmarked(exercise), exercise.show.get("leaves", True), board)


def _drawn(marked: Marked, exercise: Exercise) -> Scene:
    return marked_scene(marked, exercise.show.get("leaves", True))


ACTIVITY = Activity(_marker, _drawn, about=_marker)
