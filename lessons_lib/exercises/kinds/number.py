"""An answer that is a typed number."""

import re
import unicodedata
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.forms import FormKind
from lessons_lib.exercises.kind import Paper, model_answer
from lessons_lib.exercises.numbers import read_number
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _
from lessons_lib.widgets.view import Field, Row


class Number(FormKind):
    paper = Paper(answer_line=True)

    def encode(self, written: Any, exercise: Exercise) -> str:
        return str(written)

    def parse(self, raw: str, exercise: Exercise, own: Any = None) -> int | Fraction:
        """The unit may be typed or left out, but another unit is no answer."""
        number, typed = _split(raw)
        if unit := exercise.unit or _split(str(exercise.answer))[1]:
            if typed and _plain(typed) != _plain(unit):
                raise InputError(_("Give your answer in {unit}.").format(unit=unit))
            raw = number
        return read_number(raw)

    def typed_in(self, work: Any) -> str:
        return str(work)

    def mathematics(self, exercise: Exercise) -> dict[str, Any]:
        return super().mathematics(exercise) | {"answer": str(model_answer(exercise))}

    def key_words(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        return (
            f"{_split(str(exercise.answer))[0]} {exercise.unit}"
            if exercise.unit
            else str(exercise.answer)
        )

    def named_by(self, reply: str) -> int | Fraction:
        return read_number(reply)

    def rows(
        self, exercise: Exercise, draft: Any, pictures: Mapping[str, str], helps: Row
    ) -> list[Row]:
        return [[Field("answer", _("Your answer"), _("Check"), draft or "", draft=True), *helps]]


def _split(text: str) -> tuple[str, str]:
    """The number, and any unit after it."""
    found = re.fullmatch(r"([^a-zA-Z]*\d)\s*(?!分之)([^\d\s.,/%。％、]\D*[23]?)", text.strip())
    return (found[1], found[2]) if found else (text, "")


def _plain(unit: str) -> str:
    return unicodedata.normalize("NFKC", unit).casefold().strip(" .。").replace("^", "")


KIND = Number()
