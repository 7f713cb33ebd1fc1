"""An answer that is some of the options."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Said, check_button
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _
from lessons_lib.widgets.view import Button, Row


class Several(Said):
    from_options = True

    def raw(self, written: Sequence[Any], exercise: Exercise) -> list[str]:
        return sorted(map(str, written))

    def value(self, raw: list[str], subject: Any) -> set[str]:
        if not raw:
            raise InputError(_("Tap your choices first, and then press Check."))
        return set(raw)

    def shows_an_idea(self, raw: list[str], exercise: Exercise) -> bool:
        return len(set(raw)) < len(exercise.options or exercise.figure() or ())

    def rows(
        self, exercise: Exercise, raw: Any, images: Mapping[str, str], helps: Row
    ) -> list[Row]:
        options = [
            Button("toggle", label, name, pressed=name in (raw or ()), image=images.get(name, ""))
            for name, label in exercise.options.items()
        ]
        return [options, [check_button(), *helps]]


KIND = Several()
