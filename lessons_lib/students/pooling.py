"""Students' drawings and games as evidence: the numbers in each, and how they add up.

An exercise's `pool` says what to count. docs/live-class.md describes it.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Said, kind_of
from lessons_lib.exercises.sheet import Exercise, SettingError
from lessons_lib.language import _
from lessons_lib.tables import check_settings

Numbers: TypeAlias = Mapping[str, int]
Tally: TypeAlias = Counter[tuple[int, ...]]  # How many students have found each row of numbers.
UNFIT = (LookupError, TypeError, ValueError, AttributeError)
_SETTINGS: dict[str, type] = {
    "votes": bool,
    "measure": str,
    "of": list,
    "where": dict,
    "reach": int,
}


def vet_pool(exercise: Exercise) -> None:
    """Raises InputError for a mistake in the exercise's `pool`."""
    if not (pool := exercise.pool):
        return
    check_settings(pool, _SETTINGS)
    if pool.get("votes") and not isinstance(kind_of(exercise), Said):
        raise SettingError("pool", _("Only a choice, a number or the like can be a vote."))
    if pool.keys() != {"votes"}:
        given = {"pool.of": pool.get("of"), "pool.measure": measure_of(exercise)}
        for key, value in (given | {"words.pool": exercise.words.get("pool")}).items():
            if not value:
                raise SettingError("pool", _('"{key}" is missing.').format(key=key))
        exercise.function(measure_of(exercise))


def measure_of(exercise: Exercise) -> str:
    return str(exercise.pool.get("measure") or exercise.show.get("measure", ""))


def subjects_in(value: Any) -> Iterator[Any]:
    """The graphs and games in a saved value: a widget's work, a try, or a table of cases."""
    match value:
        case {"did": _did}:
            yield from subjects_in(value.get("graph"))
            yield from subjects_in(value.get("answer"))
        case {"cases": list(cases)}:
            for case in cases:
                yield from subjects_in(isinstance(case, dict) and case.get("data"))
        case dict():
            with suppress(*UNFIT):
                yield topics.from_data(value)


def measured(exercise: Exercise, subject: Any) -> Numbers | None:
    """None if the exercise has nothing to say of it."""
    with suppress(*UNFIT):  # A lesson may hold both graphs and games.
        if found := exercise.function(measure_of(exercise))(subject):
            return {name: int(number) for name, number in found.items()}
    return None


def tally(exercise: Exercise, students: Iterable[Iterable[Numbers]]) -> Tally:
    """Each student counts once for a row, so that nobody can outweigh the rest."""
    pool, found = exercise.pool, Counter[tuple[int, ...]]()
    for cases in students:
        fitting = (case for case in cases if pool.get("where", {}).items() <= case.items())
        found.update({tuple(case[name] for name in pool["of"]) for case in fitting})
    return found


def columns(exercise: Exercise, found: Tally) -> dict[int, int]:
    """The bars for a pool of one number. The empty ones are the evidence, so they are there too."""
    numbers = {*range(exercise.pool.get("reach", 0) + 1), *(row[0] for row in found)}
    numbers |= set(range(min(max(numbers), 20)))
    return {number: found[number,] for number in sorted(numbers)}
