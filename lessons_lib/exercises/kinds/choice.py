"""An answer that is one of the options."""

from collections.abc import Mapping
from typing import Any

from lessons_lib.exercises.answers import Said
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.widgets.view import Button, Row


class Choice(Said):
    from_options = True

    def raw(self, written: str, exercise: Exercise) -> str:
        return written

    def value(self, raw: str, subject: Any) -> str:
        return raw

    def rows(
        self, exercise: Exercise, raw: Any, images: Mapping[str, str], helps: Row
    ) -> list[Row]:
        options = [
            Button("answer", label, name, pressed=name == raw, image=images.get(name, ""))
            for name, label in exercise.options.items()
        ]
        return [options, helps]


KIND = Choice()
