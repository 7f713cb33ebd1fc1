"""One class's work on one lesson, as far as it has been marked, and what it adds up to."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from lessons_lib.classroom.catalogue import Lesson
from lessons_lib.classroom.live import duels, judging, outline, pieces
from lessons_lib.classroom.live.judging import Standing, Verdict
from lessons_lib.classroom.live.marker import Marker
from lessons_lib.classroom.live.pieces import Piece
from lessons_lib.classroom.live.store import Group, Store
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.students.pooling import Numbers, Tally, tally

_MOST_RULES, _MOST_CASES = 24, 300


class Evidence:
    """It is of one moment. Asking for something that is not yet marked has it marked."""

    def __init__(self, store: Store, marker: Marker, group: Group, lesson: Lesson) -> None:
        self._store, self._marker, self.group, self.lesson = store, marker, group, lesson
        self.pupils = [pupil for pupil in store.pupils(group.id) if not pupil.removed]
        self.hidden = set(store.rows("SELECT student, task FROM hidden"))
        shared = [task for task in outline.tasks(lesson) if task.startswith("shared/")]
        self._digests: dict[str, dict[str, str]] = {pupil.id: {} for pupil in self.pupils}
        for student, entry, digest in store.rows(
            "SELECT student, entry, digest FROM entries JOIN students ON id = student "
            "WHERE class = ? AND NOT removed "
            "AND (entry > ? AND entry < ? OR entry LIKE 'shared/%')",
            *(group.id, f"{lesson.name}/", f"{lesson.name}0"),
        ):
            if entry in shared or not entry.startswith("shared/"):
                self._digests[student][entry] = digest

    def task_of(self, exercise: Exercise) -> str:
        return f"{self.lesson.name}/exercise/{exercise.id}"

    def exercise_at(self, task: str) -> Exercise | None:
        return self.lesson.exercises.get(task.removeprefix(f"{self.lesson.name}/exercise/"))

    @cached_property
    def verdicts(self) -> dict[str, dict[str, Verdict]]:
        """By student and entry. Answers are marked before drawings."""
        found: dict[str, dict[str, Verdict]] = {}
        for student, digests in self._digests.items():
            found[student] = {}
            for entry in sorted(digests, key=lambda entry: "/exercise/" not in entry):
                if "/draft/" not in entry:
                    job = partial(self._job, judging.judge, student, entry)
                    latest = self._marker.latest
                    if verdict := latest(student, entry, digests[entry], job, Verdict("unmarked")):
                        found[student][entry] = verdict
        return found

    def state(self, student: str, task: str) -> str:
        if verdict := self.verdicts[student].get(task):
            return verdict.state
        begun = (
            task.replace("/exercise/", part) for part in ("/exercise/", "/activity/", "/draft/")
        )
        return "working" if any(entry in self._digests[student] for entry in begun) else ""

    def ideas(self) -> list[tuple[str, int]]:
        each = ({i for v in own.values() for i in v.ideas} for own in self.verdicts.values())
        return Counter(idea for ideas in each for idea in sorted(ideas)).most_common()

    def drawn(self, student: str) -> set[str]:
        """The tasks in which this student has made a picture."""
        return {outline.task_of(entry) for entry, v in self.verdicts[student].items() if v.drawn}

    def piece(self, student: str, task: str) -> Piece | None:
        own, entries = self._digests.get(student, {}), [task.replace("/exercise/", "/activity/")]
        if task == outline.games_task(self.lesson.name):  # Their last game, or else any.
            last = duels.duel_of(self._store, student)
            entries = [task + (last.id if last else ""), *(e for e in own if e.startswith(task))]
        for entry in dict.fromkeys([task, *entries]):
            if digest := own.get(entry):
                job = partial(self._job, pieces.piece, student, entry)
                if found := self._marker.latest(student, ("piece", entry), digest, job, None):
                    return Piece(*found)
        return None

    def votes(self, exercise: Exercise) -> Counter[tuple[str, bool]]:
        return Counter(verdict.vote for verdict in self._on(exercise) if verdict.vote)

    def tally(self, exercise: Exercise) -> Tally:
        return tally(
            exercise, ([n for n, _made in self._cases(s, exercise)] for s in self.verdicts)
        )

    def rules(self, exercise: Exercise) -> tuple[list[tuple[str, int, Standing | None]], int]:
        """Each rule, how many tried it, and how it stands; and the count of different cases."""
        tried = [claim for verdict in self._on(exercise) for claim in verdict.claims]
        counts = Counter(words for words, _raw in tried).most_common(_MOST_RULES)
        claims = {words: dict(tried)[words] for words, _count in counts}
        every = (case for student in self.verdicts for case in self._cases(student, exercise))
        cases = dict(list({repr(case[0]): case for case in every}.items())[:_MOST_CASES])
        job = judging.standings, self.lesson.notebook, exercise.id, claims, list(cases.values())
        version = frozenset(claims), frozenset(made for _numbers, made in cases.values())
        known = self._marker.latest("", self.task_of(exercise), version, lambda: job, {}) or {}
        return [(words, count, known.get(words)) for words, count in counts], len(cases)

    def _on(self, exercise: Exercise) -> Iterator[Verdict]:
        task = self.task_of(exercise)
        for student, own in self.verdicts.items():
            if task in own and (student, task) not in self.hidden:
                yield own[task]

    def _cases(self, student: str, exercise: Exercise) -> Iterator[tuple[Numbers, str]]:
        """A hidden drawing is left out wherever else it stands, as in a table of cases."""
        own = self.verdicts[student].items()
        found = [(entry, case) for entry, v in own for case in v.cases.get(exercise.id, ())]
        hidden = {c[1] for entry, c in found if (student, outline.task_of(entry)) in self.hidden}
        return (case for _entry, case in found if case[1] not in hidden)

    def _job(self, function: Any, student: str, entry: str) -> tuple[Any, ...]:
        return function, self.lesson.notebook, entry, self._store.text(student, entry)
