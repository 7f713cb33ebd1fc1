"""An answer in the student's own words. No program judges it."""

from collections.abc import Mapping
from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Kind, Ruling
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, run_on
from lessons_lib.pictures.scene import Scene
from lessons_lib.reasoning.ui.writing_pad import MOST_LETTERS, WritingPad
from lessons_lib.reasoning.written import Written
from lessons_lib.widgets.base import Source


class Explain(Written):
    has_button = self_checked = True
    ruled = 4

    def raw(self, written: Any, exercise: Exercise) -> Any:
        text = str(written or exercise.solution)
        return {"text": text, "first": text, "ticks": sorted(exercise.options)}

    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        if not answer["text"].strip():
            raise InputError(_("Write two or three sentences first."))
        ticked, ideas = len(set(answer["ticks"]) & set(exercise.options)), len(exercise.options)
        text = _("Self-checked: {ticked} of {ideas} ideas. Your words are kept for your teacher.")
        return "right", {"say": text.format(ticked=ticked, ideas=ideas)}

    def vet(self, exercise: Exercise) -> None:
        if not exercise.options:
            raise InputError(_('"{key}" is missing.').format(key="options"))

    def widget_about(self, exercise: Exercise, on: Source | None) -> Source:
        return WritingPad(exercise)

    def answer_in(self, widget: Source) -> Any:
        assert isinstance(widget, WritingPad)
        return widget.answer()

    def question_scene(self, exercise: Exercise) -> Scene | None:
        return Kind.question_scene(self, exercise)

    def in_words(self, raw: Any, exercise: Exercise) -> str:
        text, first = (str(raw[key])[:MOST_LETTERS] for key in ("text", "first"))
        before = _("Before the model answer: {text}").format(text=first)
        return text if text == first else f"{text}\n\n{before}"

    def said(self, exercise: Exercise, labels: Mapping[str, str]) -> str:
        return run_on(
            _("Look for these ideas. {ideas}").format(ideas=" ".join(exercise.options.values()))
        )


KIND = Explain()
