"""Judging a raw answer, and choosing the reply."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import (
    Ruling,
    Said,
    kind_of,
    names_an_option,
    raw_of,
)
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing
from lessons_lib.pictures.scene import Scene


class Mark(NamedTuple):
    key: str  # The name of the reply, which for a wrong answer names the wrong idea.
    reply: str
    picture: Callable[[], Scene | None] | None = None  # Such as a counterexample.

    @property
    def right(self) -> bool:
        return self.key == "right" or self.key.startswith("right-")


def mark(exercise: Exercise, raw: Any, graph: Any = None) -> Mark:
    """Mark `raw`. `graph`, a student's own drawing or game, replaces the exercise's subject.

    Raises InputError, with a helpful line, for something that is not yet an answer.
    """
    if isinstance(raw, dict) and "option" in raw:
        answer = exercise.options[raw["option"]]
        ruling: Ruling = "right" if raw["option"] == exercise.answer else raw["option"]
    else:
        answer, graph = kind_of(exercise).read(raw, exercise, graph)
        ruling = _ruling(exercise, answer, graph)
    key, facts = (ruling, dict[str, Any]()) if isinstance(ruling, str) else ruling
    reply = exercise.replies.get(key) or facts.get("say")
    if not reply and Mark(key, "").right:
        reply = exercise.replies.get("right") or _("Yes, that is right.")
    reply = filled(
        reply or _("Not yet. Have another look, or ask for a hint."), {"answer": answer, **facts}
    )
    return Mark(key, f"{facts.get('lead', '')} {reply}".strip(), facts.get("picture"))


def _ruling(exercise: Exercise, answer: Any, graph: Any) -> Ruling:
    if exercise.breaks:
        if not exercise.function(exercise.breaks["if"])(answer):
            return "if", {"say": _("Not yet: yours does not meet the “if”, so the claim is safe.")}
        if exercise.function(exercise.breaks["then"])(answer):
            return "then", {"say": _("Yours meets the “if”, but the “then” is true of it too.")}
        return "right"
    if exercise.check:
        ruling: Ruling = exercise.check(answer, graph, **exercise.given)
        return ruling
    return "other" if names_an_option(exercise) else kind_of(exercise).rule(answer, graph, exercise)


def vet(exercise: Exercise) -> None:
    """Raise InputError unless the exercise accepts its own `answer`."""
    kind = kind_of(exercise)
    kind.vet(exercise)
    if isinstance(kind, Said) and kind.from_options:
        given = exercise.answer if isinstance(exercise.answer, list) else [exercise.answer]
        if not set(given) <= set(exercise.options):
            message = _("The answer must be chosen from the names of the options: {names}.")
            raise InputError(message.format(names=listing(exercise.options)))
    marked = mark(exercise, raw_of(exercise, exercise.answer))
    if not marked.right:
        message = _('Its own answer is marked wrong, with the reply "{reply}".')
        raise InputError(message.format(reply=marked.key))


def filled(reply: str, facts: Mapping[str, Any]) -> str:
    def fact(found: re.Match[str]) -> str:
        value = facts.get(found[1], found[0])
        return listing(value) if isinstance(value, list | tuple) else str(value)

    return re.sub(r"\{(\w+)\}", fact, " ".join(reply.split()))
