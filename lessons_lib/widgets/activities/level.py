"""Answering by designing a level."""

from lessons_lib.exercises.kinds.level import written_level
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.puzzles.ui.level_pad import TOOLS, LevelPad
from lessons_lib.puzzles.ui.levels import level_figure, level_scene
from lessons_lib.widgets.activities import Activity


def _pad(exercise: Exercise) -> LevelPad:
    show = exercise.show
    return LevelPad(
        written_level(show["level"]) if "level" in show else None,
        tools=show.get("tools", TOOLS),
        assistant=show.get("assistant", True),
    )


ACTIVITY = Activity(_pad, lambda level, _exercise: level_scene(level_figure(level), degrees=True))
