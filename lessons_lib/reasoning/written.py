"""What the kinds of reasoning share: their answers are words, and are judged only on request."""

from abc import abstractmethod
from collections.abc import Mapping
from typing import Any

from lessons_lib.exercises.answers import Done
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.pictures.scene import Scene
from lessons_lib.widgets.base import Source


class Written(Done):
    drawn = noticed = False
    keepsake = "last"

    @abstractmethod
    def widget_about(self, exercise: Exercise, on: Source | None) -> Source: ...

    def widget(self, exercise: Exercise) -> Source:
        return self.widget_about(exercise, None)

    def value(self, raw: Any, subject: Any) -> Any:
        return raw

    def choices(self, exercise: Exercise) -> Mapping[str, str]:
        return {}

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        return True

    def picture(self, answer: Any, exercise: Exercise) -> None:
        return None

    def question_scene(self, exercise: Exercise) -> Scene | None:
        return None
