"""Reading files of work and marking every answer again, shared among the processor's cores."""

import gc
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from lessons_lib.classroom.catalogue import Lesson
from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.answers import Done, Said, kind_of
from lessons_lib.exercises.marking import Mark, mark
from lessons_lib.exercises.record import Event, Record
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import current_language, set_language
from lessons_lib.saved_work.files import from_bytes
from lessons_lib.saved_work.merging import Work
from lessons_lib.students.notebook import article, worth_keeping

_MOST_ATTEMPTS = 200  # For one exercise. It would take many fresh starts to save more.
_FEWEST_BYTES_TO_SHARE, _MOST_CORES = 3_000_000, 8  # With less, starting the others costs more.
_opened: dict[Path, Lesson] = {}  # A process that is forked need not read these again.


class Judged(NamedTuple):
    """All that the report needs of an answer. It takes the answer's place in the event."""

    mark: Mark
    words: str  # The answer, if it can be written in a cell.
    shows_an_idea: bool
    article: str = ""  # For the student's notebook.


class File(NamedTuple):
    name: str
    content: bytes
    encoding: str | None


def remarked_files(files: Sequence[File], lessons: Sequence[Lesson]) -> Iterator[Work | str]:
    """Each file's `remarked` work, or why it cannot be read."""
    cores = min(os.cpu_count() or 1, _MOST_CORES)
    if cores == 1 or sum(len(file.content) for file in files) < _FEWEST_BYTES_TO_SHARE:
        yield from (_read(file, lessons) for file in files)
        return
    _opened.update((lesson.notebook, lesson) for lesson in lessons if lesson.exercises)
    notebooks = repeat([lesson.notebook for lesson in lessons])
    with ProcessPoolExecutor(cores, initializer=_prepare, initargs=(current_language(),)) as pool:
        yield from pool.map(_read_elsewhere, files, notebooks, chunksize=1 + len(files) // 200)


def remarked(work: Work, lessons: Sequence[Lesson]) -> Work:
    """The records, in which each answer is `Judged`, or is None if it cannot be marked."""
    entries = dict.fromkeys(work.entries, ())
    judged = {}
    for lesson in lessons:
        for name, exercise in lesson.exercises.items():
            if items := work.entries.get(entry := f"{lesson.name}/exercise/{name}"):
                kind = kind_of(exercise)
                own = lesson.is_on_own_work(exercise) and (isinstance(kind, Said) or kind.about_own)
                kept = list(map(id, worth_keeping(exercise, (item.value for item in items))))
                judged[entry] = tuple(
                    item._replace(value=_event(exercise, item.value, own, id(item.value) in kept))
                    for item in items[-_MOST_ATTEMPTS:]
                )
    return replace(work, entries={**entries, **judged})


def _prepare(language: str) -> None:
    set_language(language)
    # Saved work is millions of small lists, through which the collector would keep searching.
    gc.freeze()
    gc.set_threshold(1_000_000, 50, 1000)


def _read_elsewhere(file: File, notebooks: list[Path]) -> Work | str:
    return _read(file, [_opened.setdefault(path, Lesson(path)) for path in notebooks])


def _read(file: File, lessons: Sequence[Lesson]) -> Work | str:
    try:
        work = from_bytes(*file, only_records=True)
    except InputError as error:
        return str(error)
    return remarked(work, lessons)


def _event(exercise: Exercise, event: Any, on_own_work: bool, kept: bool) -> Event | None:
    if not Record.of([event]).events:
        return None
    if "answer" not in event:
        return dict(event)
    kind, raw, own = kind_of(exercise), event["answer"], on_own_work and event.get("graph")
    try:
        if own or isinstance(kind, Done):
            marked = mark(exercise, raw, own := topics.from_data(own) if own else None)
        else:  # Many students say the same.
            marked = exercise.once(f"mark {raw!r}", lambda: mark(exercise, raw))
        telling = not (marked.right or event.get("untouched")) and (
            _is_option(raw) or kind.shows_an_idea(raw, exercise)
        )
        page = article(exercise, raw, marked, own or None) if kept else ""
        judged = Judged(marked._replace(picture=None), _in_words(exercise, raw), telling, page)
    except Exception:  # A teacher's check may fail in any way on an answer that was edited.
        judged = None
    return {**event, "answer": judged, "graph": None}


def _is_option(raw: Any) -> bool:
    return isinstance(raw, dict) and "option" in raw


def _in_words(exercise: Exercise, raw: Any) -> str:
    if isinstance(kind := kind_of(exercise), Done):
        return exercise.options[raw["option"]] if _is_option(raw) else kind.in_words(raw, exercise)
    chosen = raw if isinstance(raw, list) else [raw]
    return "; ".join(exercise.options.get(str(each), str(each)) for each in chosen)[:200]
