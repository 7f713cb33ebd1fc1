"""Marking one entry of a student's work, in a process apart from the server.

What a tablet says of its own answers is never believed, and is only ever read as data.
"""

import json
import multiprocessing
import os
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from string import ascii_uppercase
from typing import Any, NamedTuple

import networkx as nx

from lessons_lib.classroom.catalogue import Lesson
from lessons_lib.classroom.live.outline import lesson_at
from lessons_lib.classroom.live.pieces import level_in
from lessons_lib.classroom.notes import Note, read_notes
from lessons_lib.classroom.report.remarking import remarked
from lessons_lib.classroom.report.results import Help, Result, idea_of, result_of
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, kind_of
from lessons_lib.exercises.record import Record
from lessons_lib.language import set_language
from lessons_lib.pictures import svg
from lessons_lib.saved_work.files import is_record, items_from
from lessons_lib.saved_work.merging import Work
from lessons_lib.students.pooling import UNFIT, Numbers, measure_of, measured, subjects_in

_WRONG_WHEN_STUCK = 3
_MOST_CASES = 40  # From one entry.
_notes = cache(read_notes)


class Verdict(NamedTuple):
    state: str = "working"  # Or "stuck", "solved", "helped", "written" or "unmarked".
    ideas: tuple[str, ...] = ()  # The wrong ones that are not yet put right.
    vote: tuple[str, bool] | None = None  # The first answer, and whether it was right.
    claims: tuple[tuple[str, Any], ...] = ()  # Each rule that was tried: its words and raw form.
    cases: Mapping[str, Sequence[tuple[Numbers, str]]] = {}  # By exercise: numbers and subject.
    drawn: bool = False  # Whether there is a picture in it.


class Standing(NamedTuple):
    """How a rule fares against the class's cases."""

    numbers: str = ""  # Of the counterexample, if there is one.
    image: str = ""


def prepare(language: str) -> None:
    set_language(language)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def warm_up(notebook: Path) -> None:
    lesson = lesson_at(notebook)
    _notes(lesson)
    for exercise in lesson.exercises.values():
        kind_of(exercise)


def judge(notebook: Path, entry: str, text: str) -> Verdict:
    lesson, items = lesson_at(notebook), items_from(json.loads(text))
    values = [item.value for item in items if not item.hidden]
    subjects = [subject for value in values[-_MOST_CASES:] for subject in subjects_in(value)]
    drawn = bool(subjects or any(map(level_in, values[-1:])))
    verdict = Verdict(cases=_cases(lesson, subjects[-_MOST_CASES:]), drawn=drawn)
    exercise = lesson.exercises.get(entry.rpartition("/")[2])
    if exercise is None or not is_record(entry):
        return verdict
    events = [
        item.value for item in remarked(Work(entries={entry: items}), [lesson]).entries[entry]
    ]
    result, kind = result_of(exercise, events), kind_of(exercise)
    answers = [event["answer"] for event in Record.of(events).attempts if event["answer"]]
    known = _notes(lesson).get(exercise.id, Note()).ideas
    ideas = {idea_of(exercise, known, each.mark.key) for each in result.wrong if each.shows_an_idea}
    claims = {}
    if isinstance(kind, Done) and kind.claims:
        for item, event in zip(items[-len(events) :], events, strict=True):
            if event and event.get("answer"):
                claims[event["answer"].words] = {**item.value["answer"], "cases": []}
    return verdict._replace(
        state=_state(result),
        ideas=() if result.solved else tuple(sorted(ideas - {""})),
        vote=(answers[0].words, answers[0].mark.right) if answers else None,
        claims=tuple(claims.items()),
    )


def standings(
    notebook: Path, name: str, claims: Mapping[str, Any], cases: Sequence[tuple[Numbers, str]]
) -> dict[str, Standing]:
    exercise = lesson_at(notebook).exercises[name]
    kind, found = kind_of(exercise), dict.fromkeys(claims, Standing())
    assert isinstance(kind, Done)
    made = [{"values": numbers, "data": json.loads(subject)} for numbers, subject in cases]
    for words, raw in claims.items():
        match kind.counterexample(raw, exercise, made):
            case (_key, facts):
                scene = facts["picture"]()
                found[words] = Standing(facts["say"], svg.image_tag(scene) if scene else "")
    return found


def _state(result: Result) -> str:
    if result.self_checked:
        return "written"
    if result.solved:
        return "solved" if result.help == Help.NONE else "helped"
    if result.doubtful:
        return "unmarked"
    return "stuck" if result.stuck or len(result.wrong) >= _WRONG_WHEN_STUCK else "working"


def _cases(lesson: Lesson, subjects: list[Any]) -> dict[str, list[tuple[Numbers, str]]]:
    found = {}
    for name, exercise in lesson.exercises.items():
        distinct: dict[str, tuple[Numbers, str]] = {}
        for subject in subjects if measure_of(exercise) else ():
            if (numbers := measured(exercise, subject)) and repr(numbers) not in distinct:
                with suppress(*UNFIT):
                    distinct[repr(numbers)] = (
                        numbers,
                        json.dumps(topics.to_data(_unsigned(subject))),
                    )
        if distinct:
            found[name] = list(distinct.values())
    return found


def _unsigned(subject: Any) -> Any:
    """A counterexample reaches the projector unseen, so it keeps none of the student's words."""
    if not isinstance(subject, nx.Graph):
        return subject
    names = (f"{letter}{turn or ''}" for turn in range(9) for letter in ascii_uppercase)
    plain = nx.relabel_nodes(subject, dict(zip(subject, names, strict=False)))
    for data in [*plain.nodes.values(), *plain.edges.values()]:
        for key in [key for key, value in data.items() if isinstance(value, str)]:
            del data[key]
    return plain


def _end_with_the_server() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
