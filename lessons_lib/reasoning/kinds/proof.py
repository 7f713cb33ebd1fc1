"""An answer that is some cards in order."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Ruling
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _
from lessons_lib.reasoning.cards import Deck
from lessons_lib.reasoning.ui.proof_pad import ProofPad
from lessons_lib.reasoning.written import Written
from lessons_lib.widgets.base import Source


class Proof(Written):
    about_own, ruled = True, 1

    def raw(self, written: Sequence[str], exercise: Exercise) -> list[str]:
        deck = Deck(exercise)
        if unknown := [card for card in written if card.partition(":")[0] not in exercise.options]:
            raise InputError(_('There is no card "{name}" in the options.').format(name=unknown[0]))
        return [f"{card}:0" if ":" not in card and deck.gap(card) else card for card in written]

    def read(self, raw: Any, exercise: Exercise, own: Any) -> tuple[Any, Any]:
        deck = Deck(exercise)
        if not raw:
            raise InputError(_("Tap some cards first, and then press Check."))
        for number, card in enumerate(raw, 1):
            if deck.gap(card.partition(":")[0]) and ":" not in card:
                raise InputError(_("Tap card {number}, and fill its gap.").format(number=number))
        return raw, exercise.subject() if own is None else own

    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        return Deck(exercise).judge(answer, subject)

    def vet(self, exercise: Exercise) -> None:
        super().vet(exercise)
        Deck(exercise).vet()

    def widget_about(self, exercise: Exercise, on: Source | None) -> Source:
        return ProofPad(exercise, on)

    def answer_in(self, widget: Source) -> Any:
        return widget.dump()["cards"]

    def in_words(self, raw: Any, exercise: Exercise) -> str:
        deck = Deck(exercise)
        return "\n".join(f"{number}. {deck.text(card)}" for number, card in enumerate(raw, 1))

    def solution_words(self, exercise: Exercise) -> str:
        cards = self.in_words(self.raw(exercise.answer, exercise), exercise)
        return "\n\n".join([exercise.solution, *cards.split("\n")])

    def asked(self, exercise: Exercise) -> str:
        advice = _(
            "Put the right cards in order, and choose the words for any gap. Some do not belong."
        )
        return f"{exercise.question} {advice}"

    def choices(self, exercise: Exercise) -> Mapping[str, str]:
        deck = Deck(exercise)
        return {name: deck.printed(name) for name in exercise.options}

    def said(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        deck = Deck(exercise)
        cards = (
            " ".join([labels[name].split()[0], *deck.gap(name)[:1]]) for name in exercise.answer
        )
        return _("{order}, or any order in which each card follows what it rests on").format(
            order=", ".join(cards)
        )


KIND = Proof()
