"""An answer that is a rule or a formula. It is judged by how it behaves."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Ruling
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing
from lessons_lib.reasoning.inquiry import FORMS, Inquiry
from lessons_lib.reasoning.ui.claim_pad import ClaimPad
from lessons_lib.reasoning.written import Written
from lessons_lib.widgets.base import Source


class Conjecture(Written):
    has_button, claims, keepsake, ruled = True, True, "every", 1

    def raw(self, written: Any, exercise: Exercise) -> Any:
        return {"claim": Inquiry.of(exercise).wording.tokens(str(written)), "cases": []}

    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        return Inquiry.of(exercise).judge(answer["claim"], answer["cases"])

    def counterexample(self, raw: Any, exercise: Exercise, cases: Sequence[Any]) -> Ruling | None:
        return Inquiry.of(exercise).counterexample(raw["claim"], cases)

    def vet(self, exercise: Exercise) -> None:
        super().vet(exercise)
        needed = [
            f"show.{key}"
            for key in ("form", "target", "measure", "cases")
            if key not in exercise.show
        ]
        words = ["opening", *["yes", "no"] * (exercise.show.get("form") == "rule")]
        if missing := needed + [f"words.{key}" for key in words if key not in exercise.words]:
            raise InputError(_('"{key}" is missing.').format(key=missing[0]))
        if exercise.show["form"] not in FORMS:
            raise InputError(_("The forms are {names}.").format(names=listing(FORMS)))

    def widget_about(self, exercise: Exercise, on: Source | None) -> Source:
        return ClaimPad(exercise, on)

    def answer_in(self, widget: Source) -> Any:
        assert isinstance(widget, ClaimPad)
        return widget.answer()

    def in_words(self, raw: Any, exercise: Exercise) -> str:
        return Inquiry.of(exercise).wording.text(raw["claim"])

    def asked(self, exercise: Exercise) -> str:
        return f"{exercise.question}\n\n**{exercise.words['opening']}** …"

    def said(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        return self.in_words(self.raw(exercise.answer, exercise), exercise)


KIND = Conjecture()
