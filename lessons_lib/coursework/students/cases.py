"""The drawings and games that a student has made in a lesson, as cases for a rule or a pool.

A widget holds only its latest. So whenever one shows numbers that are new to an exercise with a
`measure`, it is saved in an entry of its own, `LESSON/case/N`.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, TypeAlias

from lessons_lib.core.errors import UNFIT
from lessons_lib.coursework.exercises import topics
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.coursework.saved_work.files import as_saved
from lessons_lib.coursework.saved_work.merging import SavedItems, Work, following

MOST_CASES = 40  # In one lesson. Then the oldest gives way, unless a pool would lose a number.
_MOST_READ = 40  # From one entry.
Numbers: TypeAlias = Mapping[str, int]


class Case(NamedTuple):
    numbers: Mapping[str, Numbers]  # By the id of each exercise that has something to say of it.
    data: Any
    source: str  # The entry of the widget in which it was made.
    order: int = 0


def is_case(entry: str) -> bool:
    return entry.split("/")[1:2] == ["case"]


def measure_of(exercise: Exercise) -> str:
    return str(exercise.pool.get("measure") or exercise.show.get("measure", ""))


def measured(exercises: Iterable[Exercise], subject: Any) -> dict[str, Numbers]:
    found, by_function = dict[str, Numbers](), dict[str, Any]()
    for exercise in exercises:
        if name := measure_of(exercise):
            with suppress(Exception):  # A measure of graphs may fail in any way on a game.
                if name not in by_function:
                    by_function[name] = None
                    by_function[name] = exercise.function(name)(subject)
                if by_function[name]:
                    found[exercise.id] = {key: int(n) for key, n in by_function[name].items()}
    return found


def pooled_row(exercise: Exercise, numbers: Numbers) -> tuple[int, ...] | None:
    """What a case adds to the exercise's pool, if anything."""
    pool = exercise.pool
    if "of" in pool and pool.get("where", {}).items() <= numbers.items():
        return tuple(numbers[name] for name in pool["of"])
    return None


def cases_in(exercises: Sequence[Exercise], entry: str, items: SavedItems) -> list[Case]:
    """Those in any one entry: a saved case, a widget's work, or the tries at an exercise."""
    found = []
    for item in items[-_MOST_READ:] if any(map(measure_of, exercises)) else ():
        for data in [] if item.hidden else subjects_in(item.value):
            with suppress(*UNFIT):
                if numbers := measured(exercises, topics.from_data(data)):
                    about: Any = item.value if is_case(entry) else {"from": entry, "order": 0}
                    found.append(Case(numbers, data, str(about["from"]), int(about["order"])))
    return found


def subjects_in(value: Any) -> Iterator[Any]:
    """The data of each graph or game in a saved value that is the student's own making."""
    match value:
        case {"did": _, "untouched": True}:
            pass
        case {"did": _, "answer": inner} | {"case": inner}:
            yield from subjects_in(inner)
        case {"cases": list(cases)}:
            for case in cases:
                yield from subjects_in(isinstance(case, dict) and case.get("data"))
        case dict() if topics.is_subject(value):
            yield value


class Cases:
    """One student's, in one lesson. It remembers what it has measured."""

    def __init__(self, lesson: str, exercises: Iterable[Exercise]) -> None:
        self._lesson = lesson
        self.exercises = [exercise for exercise in exercises if measure_of(exercise)]
        self._known: dict[str, tuple[SavedItems, list[Case]]] = {}

    def of(self, exercise: Exercise, work: Work) -> list[dict[str, Any]]:
        """One for each row of numbers, the oldest first, as its `values` and its `data`."""
        entries = sorted(entry for entry in work.entries if entry.startswith(f"{self._lesson}/"))
        distinct: dict[object, dict[str, Any]] = {}
        every = [case for entry in entries for case in self._in(work, entry)]
        for case in sorted(every, key=lambda case: (not case.order, case.order)):
            if values := case.numbers.get(exercise.id):
                distinct.setdefault(tuple(values.items()), {"values": values, "data": case.data})
        return list(distinct.values())

    def adding(self, work: Work, subject: Any, source: str) -> Work | None:
        """What to merge in, so as to keep this drawing or game. None if it shows nothing new."""
        if not (numbers := measured(self.exercises, subject)):
            return None
        slots = [f"{self._lesson}/case/{number}" for number in range(MOST_CASES)]
        held = {slot: self._in(work, slot) for slot in slots}
        saved = [case for cases in held.values() for case in cases]
        if all(any(c.numbers.get(name) == row for c in saved) for name, row in numbers.items()):
            return None
        with suppress(*UNFIT):  # Only graphs and games can be saved.
            order = 1 + max((case.order for case in saved), default=0)
            value = {"case": as_saved(topics.to_data(subject)), "from": source, "order": order}
            slot = self._least_needed(held)
            items = (following(work.entries.get(slot, ()), value, work.shown(slot)),)
            if any(case.numbers == numbers for case in cases_in(self.exercises, slot, items)):
                return Work(entries={slot: items})
        return None

    def _least_needed(self, held: Mapping[str, list[Case]]) -> str:
        def rows(cases: Iterable[Case]) -> set[object]:
            return {
                (each.id, row)
                for case in cases
                for each in self.exercises
                if each.id in case.numbers and (row := pooled_row(each, case.numbers[each.id]))
            }

        by_slot = {slot: rows(cases) for slot, cases in held.items()}
        oldest_first = sorted(held, key=lambda s: max((c.order for c in held[s]), default=0))
        for slot in oldest_first:
            elsewhere = set[object]().union(*(r for other, r in by_slot.items() if other != slot))
            if by_slot[slot] <= elsewhere:
                return slot
        return oldest_first[0]

    def _in(self, work: Work, entry: str) -> list[Case]:
        items = work.entries.get(entry, ())
        if entry not in self._known or self._known[entry][0] is not items:
            self._known[entry] = items, cases_in(self.exercises, entry, items)
        return self._known[entry][1]
