"""One class's work on one lesson, as far as it has been marked, and what it adds up to."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial
from typing import Any

from lessons_lib.classroom.catalogue import LessonFiles
from lessons_lib.classroom.live import duels, judging, outline, pieces
from lessons_lib.classroom.live.judging import Findings, Judgement, Standing
from lessons_lib.classroom.live.marker import MarkingPool
from lessons_lib.classroom.live.pieces import Piece
from lessons_lib.classroom.live.store import Group, Store
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.coursework.exercises.task import State
from lessons_lib.coursework.students.cases import Numbers
from lessons_lib.coursework.students.pooling import Tally, tally

_MOST_RULES, _MOST_CASES = 24, 300


class Evidence:
    """It is of one moment. Asking for something that is not yet marked has it marked."""

    def __init__(
        self, store: Store, marker: MarkingPool, group: Group, lesson: LessonFiles
    ) -> None:
        self._store, self._marker, self.group, self.lesson = store, marker, group, lesson
        self.pupils = [pupil for pupil in store.pupils(group.id) if not pupil.removed]
        self.hidden = set(store.rows("SELECT student, task FROM hidden"))
        # Besides the lesson's own entries: those that it shares, and those that moved to it.
        others = [task for task in outline.tasks(lesson) if task.startswith("shared/")]
        others += [e for each in lesson.exercises.values() if each.was for e in each.every_entry]
        self._digests: dict[str, dict[str, str]] = {pupil.id: {} for pupil in self.pupils}
        for student, entry, digest in store.rows(
            "SELECT student, entry, digest FROM entries JOIN students ON id = student "
            "WHERE class = ? AND NOT removed "
            f"AND (entry > ? AND entry < ? OR entry IN ({', '.join('?' * len(others))}))",
            *(group.id, f"{lesson.name}/", f"{lesson.name}0", *others),
        ):
            self._digests[student][entry] = digest

    def task_of(self, exercise: Exercise) -> str:
        return f"{self.lesson.name}/exercise/{exercise.id}"

    def exercise_at(self, task: str) -> Exercise | None:
        return self.lesson.exercises.get(task.removeprefix(f"{self.lesson.name}/exercise/"))

    @cached_property
    def verdicts(self) -> dict[str, dict[str, Judgement]]:
        """By student and task."""
        found: dict[str, dict[str, Judgement]] = {student: {} for student in self._digests}
        for exercise in self.lesson.exercises.values():
            task, entries = self.task_of(exercise), exercise.every_entry
            for student, own in found.items():
                if verdict := self._about(student, judging.judge, exercise, entries, Judgement()):
                    own[task] = verdict
        return found

    @cached_property
    def findings(self) -> dict[str, dict[str, Findings]]:
        """By student and entry. Answers are marked before these are looked for."""
        found: dict[str, dict[str, Findings]] = {student: {} for student in self.verdicts}
        for student, digests in self._digests.items():
            for entry, digest in digests.items():
                if "/draft/" not in entry:
                    job = partial(self._job, judging.findings, student, entry)
                    if held := self._marker.latest(student, entry, digest, job, Findings()):
                        found[student][entry] = held
        return found

    def state(self, student: str, exercise: Exercise) -> State | None:
        """None if the work could not be marked."""
        if verdict := self.verdicts[student].get(self.task_of(exercise)):
            return verdict.state
        is_waiting = any(entry in self._digests[student] for entry in exercise.entries("exercise"))
        return State.WORKING if is_waiting else State.NOT_REACHED

    def ideas(self) -> list[tuple[str, int]]:
        each = ({i for v in own.values() for i in v.ideas} for own in self.verdicts.values())
        return Counter(idea for ideas in each for idea in sorted(ideas)).most_common()

    def drawn(self, student: str) -> set[str]:
        """The tasks in which this student has made a picture."""
        return {outline.task_of(entry) for entry, f in self.findings[student].items() if f.drawn}

    def piece(self, student: str, task: str) -> Piece | None:
        if student not in self._digests:
            return None
        if exercise := self.exercise_at(task):
            found = self._about(student, pieces.answer, exercise, exercise.every_entry, None)
            return Piece(*found) if found else None
        own, entries = self._digests[student], [task]
        if task == outline.games_task(self.lesson.name):  # Their last game, or else any.
            last = duels.duel_of(self._store, student)
            entries = [task + (last.id if last else ""), *(e for e in own if e.startswith(task))]
        for entry in dict.fromkeys(entries):
            if digest := own.get(entry):
                job = partial(self._job, pieces.work, student, entry)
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

    def _on(self, exercise: Exercise) -> Iterator[Judgement]:
        task = self.task_of(exercise)
        for student, own in self.verdicts.items():
            if task in own and (student, task) not in self.hidden:
                yield own[task]

    def _cases(self, student: str, exercise: Exercise) -> Iterator[tuple[Numbers, str]]:
        """A hidden drawing is left out wherever else it stands, as in a table of cases."""
        cases = [case for held in self.findings[student].values() for case in held.cases]
        hidden = {c.data for c in cases if (student, outline.task_of(c.source)) in self.hidden}
        for case in cases:
            if exercise.id in case.numbers and case.data not in hidden:
                yield case.numbers[exercise.id], case.data

    def _about(
        self, student: str, function: Any, exercise: Exercise, entries: list[str], failed: Any
    ) -> Any:
        """The newest result of `function` on the student's work in the exercise's `entries`."""
        own = self._digests[student]
        if not (digests := {entry: own[entry] for entry in entries if entry in own}):
            return None

        def job() -> tuple[Any, ...]:
            texts = {entry: self._store.text(student, entry) for entry in digests}
            return function, self.lesson.notebook, exercise.id, texts

        return self._marker.latest(student, (function, exercise.id), digests, job, failed)

    def _job(self, function: Any, student: str, entry: str) -> tuple[Any, ...]:
        return function, self.lesson.notebook, entry, self._store.text(student, entry)
