"""An answer that is a puzzle level. Its raw form is the level's code."""

from collections.abc import Mapping
from typing import Any

from lessons_lib.exercises.answers import Done
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.pictures.scene import Scene
from lessons_lib.puzzles.codes import from_code, to_code
from lessons_lib.puzzles.level import Level
from lessons_lib.puzzles.notation import written_level
from lessons_lib.puzzles.ui.level_pad import TOOLS, LevelPad
from lessons_lib.puzzles.ui.levels import level_figure, level_scene
from lessons_lib.widgets.base import Source


class Designing(Done):
    margin = 30

    def raw(self, written: str | Mapping[str, Any], exercise: Exercise) -> str:
        """Edges alone are laid on the points of the level that the student is given."""
        table = (
            {**exercise.show["level"], "edges": written} if isinstance(written, str) else written
        )
        return to_code(written_level(table))

    def value(self, raw: str, subject: Any) -> Level:
        return from_code(raw)

    def widget(self, exercise: Exercise) -> Source:
        show = exercise.show
        return LevelPad(
            written_level(show["level"]) if "level" in show else None,
            tools=show.get("tools", TOOLS),
            assistant=show.get("assistant", True),
        )

    def picture(self, answer: Level, exercise: Exercise) -> Scene:
        return level_scene(level_figure(answer), degrees=True)


KIND = Designing()
