"""Judging a raw answer, and choosing the reply."""

import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Said, kind_of, model_answer
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _, listing


class Mark(NamedTuple):
    key: str  # The name of the reply, which for a wrong answer names the wrong idea.
    reply: str

    @property
    def right(self) -> bool:
        return self.key == "right" or self.key.startswith("right-")


def mark(exercise: Exercise, raw: Any, graph: Any = None) -> Mark:
    """Mark `raw`. `graph`, a student's own drawing or game, replaces the exercise's subject.

    Raises InputError, with a helpful line, for something that is not yet an answer.
    """
    answer, graph = kind_of(exercise).read(raw, exercise, graph)
    check = exercise.check
    ruling = check(answer, graph, **exercise.given) if check else _compare(exercise, answer)
    key, facts = (ruling, dict[str, Any]()) if isinstance(ruling, str) else ruling
    reply = exercise.replies.get(key) or _("Not yet. Have another look, or ask for a hint.")
    return Mark(key, _filled(reply, {"answer": answer, **facts}))


def vet(exercise: Exercise) -> None:
    """Raise InputError unless the exercise accepts its own `answer`."""
    kind = kind_of(exercise)
    if isinstance(kind, Said) and kind.from_options:
        given = exercise.answer if isinstance(exercise.answer, list) else [exercise.answer]
        if not set(given) <= set(exercise.options):
            message = _("The answer must be chosen from the names of the options: {names}.")
            raise InputError(message.format(names=listing(exercise.options)))
    marked = mark(exercise, kind.raw(exercise.answer, exercise))
    if not marked.right:
        message = _('Its own answer is marked wrong, with the reply "{reply}".')
        raise InputError(message.format(reply=marked.key))


def _compare(exercise: Exercise, answer: Any) -> str:
    """With no check, the reply is named after the wrong answer, or the first misjudged option."""
    right = model_answer(exercise)
    if answer == right:
        return "right"
    errors = answer ^ right if isinstance(answer, set) else {answer}
    for key in exercise.replies:
        with suppress(InputError):  # A name such as "other" is no number.
            if kind_of(exercise).named_by(key) in errors:
                return key
    return "other"


def _filled(reply: str, facts: Mapping[str, Any]) -> str:
    def fact(found: re.Match[str]) -> str:
        value = facts.get(found[1], found[0])
        return listing(value) if isinstance(value, list | tuple) else str(value)

    return re.sub(r"\{(\w+)\}", fact, " ".join(reply.split()))
