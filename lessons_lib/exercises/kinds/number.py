"""An answer that is a typed number."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from lessons_lib.exercises.answers import Said
from lessons_lib.exercises.numbers import read_number
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.exercises.units import answer_with_unit, read_amount
from lessons_lib.language import _
from lessons_lib.widgets.view import Field, Row


class Number(Said):
    answer_line = True

    def raw(self, written: Any, exercise: Exercise) -> str:
        return str(written)

    def value(self, raw: str, subject: Any) -> int | Fraction:
        return read_number(raw)

    def read(self, raw: Any, exercise: Exercise, own: Any) -> tuple[Any, Any]:
        return read_amount(raw, exercise), exercise.subject() if own is None else own

    def said(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        return answer_with_unit(exercise)

    def named_by(self, reply: str) -> int | Fraction:
        return read_number(reply)

    def rows(
        self, exercise: Exercise, raw: Any, images: Mapping[str, str], helps: Row
    ) -> list[Row]:
        return [[Field("answer", _("Your answer"), _("Check"), raw or "", draft=True), *helps]]


KIND = Number()
