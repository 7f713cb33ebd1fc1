"""An exercise as it is set on paper: reworded, perhaps varied, and with a key that was checked."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.classroom.notes import Note, read_notes
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.coursework.exercises.kind import kind_of, raw_of
from lessons_lib.coursework.exercises.marking import mark
from lessons_lib.coursework.exercises.sheet import Exercise

_CHANGEABLE = ("graph", "given", "show", "options", "pictures")
_MOST_DRAWS = 400
_DRAWS_COMPARED = 8


@dataclass(frozen=True)
class Problem:
    exercise: Exercise  # With the paper's wording, figure, answer and solution.
    note: Note

    @property
    def posed(self) -> str:
        """Equal for problems that differ at most in the order of their options."""
        parts = [getattr(self.exercise, name) for name in ("question", *_CHANGEABLE)]
        return json.dumps(parts, sort_keys=True, default=str)

    @property
    def answered(self) -> str:
        """Equal for problems in which one student could copy what another wrote."""
        answer, names = self.exercise.answer, list(self.exercise.options)
        chosen = answer if isinstance(answer, list) else [answer]
        if all(name in names for name in chosen):
            return str(sorted(map(names.index, chosen)))
        return json.dumps(answer, sort_keys=True, default=str)


def notes_that_fit(lesson: LessonFiles) -> tuple[dict[str, Note], dict[str, str]]:
    """A note for each exercise to be printed, and the fingerprints of those that have none."""
    notes, fitting, unfit = read_notes(lesson), {}, {}
    for name, exercise in lesson.exercises.items():
        if name not in notes or not notes[name].fits(exercise):
            unfit[name] = Note().fingerprint(exercise)
            fitting[name] = Note()
        elif not notes[name].skip:
            fitting[name] = notes[name]
    return fitting, unfit


def papers(lesson: LessonFiles, seed: int | None) -> Iterator[list[Problem]]:
    """One version after another. With no seed, the only version has the lesson's own figures."""
    notes, _unfit = notes_that_fit(lesson)
    own = [_as_on_screen(lesson.exercises[name], note) for name, note in notes.items()]
    if seed is None:
        yield own
        return
    earlier = {problem.exercise.id: [problem] for problem in own}
    for version in count():
        for name, note in notes.items():
            dice = Random(f"{seed} {version} {lesson.name} {name}")
            earlier[name].append(_unlike(earlier[name], lesson.exercises[name], note, dice))
        yield [problems[-1] for problems in earlier.values()]


def _as_on_screen(exercise: Exercise, note: Note) -> Problem:
    """The recipe that will solve other figures must first solve the lesson's own."""
    facts: dict[str, Any] = {name: values[0] for name, values in note.pick.items()}
    if note.solve:
        facts |= note.solve(exercise, **facts) or {}
        _require_right(exercise, facts.get("answer"))
    _require_right(exercise, exercise.answer)
    return _worded(_shuffled(exercise, ""), note, note.solution or exercise.solution, facts)


def _shuffled(exercise: Exercise, seed: str) -> Exercise:
    """Cards are shuffled again if, read from the top, the true ones would make the proof."""
    for again in range(_DRAWS_COMPARED):
        options = exercise.shuffled(seed + "+" * again)
        if not exercise.cards:
            break
        as_printed = [name for name in options if name in exercise.answer]
        if not mark(exercise, raw_of(exercise, as_printed)).right:
            break
    return replace(exercise, options=options)


def _unlike(earlier: Sequence[Problem], exercise: Exercise, note: Note, dice: Random) -> Problem:
    """Of several draws, the one least like the earlier versions, and above all like the last."""

    def likeness(problem: Problem) -> tuple[int, ...]:
        posed = [problem.posed == other.posed for other in earlier]
        answered = [problem.answered == other.answered for other in earlier]
        return sum(posed[-1:]) + sum(answered[-1:]), sum(posed), sum(answered)

    found = []
    for _draw in range(_MOST_DRAWS):
        if problem := _drawn(exercise, note, dice):
            found.append(problem)
            # Some questions have few possible answers, and some figures are slow to draw.
            if not any(likeness(problem)[: 3 if len(found) < 3 else 1]):
                break
            if len(found) == _DRAWS_COMPARED:
                break
    if not found:
        message = _('The recipe for "{name}" made no figure that it could solve.')
        raise InputError(message.format(name=exercise.id))
    best = min(found, key=likeness)
    _require_right(best.exercise, best.exercise.answer)
    return best


def _drawn(exercise: Exercise, note: Note, dice: Random) -> Problem | None:
    picked = {name: dice.choice(values) for name, values in note.pick.items()}
    given = {name: picked.get(name, value) for name, value in exercise.given.items()}
    changes = note.vary(dice, **note.wanted, **picked) if note.vary else {}
    fields: dict[str, Any] = {"given": given, **changes}
    if "show" in changes:
        fields["show"] = {**exercise.show, **changes["show"]}
    exercise = replace(exercise, **fields)
    if exercise.options:
        exercise = _shuffled(exercise, str(dice.random()))
    if not (note.solve and note.worked):
        return _worded(exercise, note, note.solution or exercise.solution, {})
    if (solved := note.solve(exercise, **picked)) is None:
        return None
    exercise = replace(exercise, answer=solved["answer"])
    return _worded(exercise, note, note.worked, {**picked, **solved})


def _worded(exercise: Exercise, note: Note, solution: str, facts: Mapping[str, Any]) -> Problem:
    def filled(text: str, facts: Mapping[str, Any] = facts) -> str:
        if unknown := [name for name in re.findall(r"\{(\w+)\}", text) if name not in facts]:
            message = _('The worksheet text for "{name}" uses {field}, which has no value.')
            raise InputError(message.format(name=exercise.id, field=f"{{{unknown[0]}}}"))
        return re.sub(r"\{(\w+)\}", lambda found: in_words(facts[found[1]]), text)

    def in_words(fact: Any) -> str:
        if isinstance(fact, list | tuple):
            return listing(map(in_words, fact), most=40)
        if isinstance(fact, dict):
            return filled(in_words(fact["say"]), fact)
        return note.words.get(str(fact), str(fact))

    worded = replace(
        exercise,
        title=note.title or exercise.title,
        question=filled(note.question) or exercise.question,
        solution=solution if solution == exercise.solution else filled(solution),
        options={name: note.options.get(name, label) for name, label in exercise.options.items()},
    )
    return Problem(worded, note)


def _require_right(exercise: Exercise, answer: Any) -> None:
    if not kind_of(exercise).scored:
        return
    if answer is None or not mark(exercise, raw_of(exercise, answer)).right:
        message = _('The key to "{name}" fails that exercise\'s own check, so it was not printed.')
        raise InputError(message.format(name=exercise.id))
