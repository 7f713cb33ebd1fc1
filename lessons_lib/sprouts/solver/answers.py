"""Who wins a position, and its nimber."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.sprouts.position import Position
from lessons_lib.sprouts.solver.misere import MisereSearch
from lessons_lib.sprouts.solver.normal import NormalSearch
from lessons_lib.sprouts.solver.search import Search
from lessons_lib.sprouts.solver.symbols import Lands
from lessons_lib.sprouts.solver.tables import MisereTable, NormalTable, shipped
from lessons_lib.sprouts.solver.watch import Stopwatch

# Measured in work, not seconds, so that a cell prints the same on every computer.
_QUIET_POSITIONS = 50_000

Progress = Callable[[int], object]


def wins(
    position: Position | str,
    misere: bool = False,
    tables: bool = True,
    *,
    progress: Progress | None = None,
) -> bool:
    """Whether the player to move can force a win.

    In normal play the last player to move wins, so the finished game is lost; with `misere` it is
    won. `position` may also be text for `Position.parse`. With `tables=False` the shipped tables
    are ignored and everything is worked out here.

    A long search prints how many positions it has looked at, or passes that number to `progress`.
    It can be interrupted (or stopped by raising an exception in `progress`), and asking again
    carries on from there. Raises `InputError` for anything that is not a position.

    >>> [wins(Position.start(n)) for n in (1, 2, 3)]
    [False, False, True]
    >>> wins("0", misere=True)
    True
    """
    lands = lands_of(position)
    search = shared_search(bool(misere), bool(tables))
    with _watching(progress) as watch:
        return search.wins(search.goal(lands), watch)


def nimber(position: Position | str, *, progress: Progress | None = None) -> int:
    """The size of the Nim heap that acts like `position` in normal play.

    It is the smallest number that is not the nimber of any child, so it is 0 exactly when the
    player to move loses. This can take far longer than `wins`; text, `progress`, interruption and
    errors work as they do there.

    >>> nimber("0.AB|AB")
    2
    """
    lands = lands_of(position)
    search = shared_search(False, True)
    assert isinstance(search, NormalSearch)
    with _watching(progress) as watch:
        return search.nimber(lands, watch)


def lands_of(position: Position | str) -> Lands:
    if isinstance(position, str):
        position = Position.parse(position)
    if not isinstance(position, Position):
        raise InputError(
            _('That is not a position. Try Position.start(3), "0*3" or your game.position.')
        )
    return position._lands


@cache
def shared_search(misere: bool, tables: bool) -> Search[Any]:
    """The one search for these rules, so that each question builds on the earlier ones."""
    table = shipped(misere) if tables else MisereTable() if misere else NormalTable()
    if isinstance(table, MisereTable):
        return MisereSearch(table.reducer, table.lost)
    return NormalSearch(table.nimbers)


@contextmanager
def _watching(progress: Progress | None) -> Iterator[Stopwatch]:
    watch = Stopwatch(progress=progress or _print_progress)
    try:
        yield watch
    finally:
        if progress is None and watch.positions >= _QUIET_POSITIONS:
            print(file=sys.stderr)


def _print_progress(positions: int) -> None:
    if positions >= _QUIET_POSITIONS:
        message = _("Thinking: {count} positions so far. Interrupt to stop; nothing is lost.")
        print("\r" + message.format(count=f"{positions:,}"), end="", file=sys.stderr, flush=True)
