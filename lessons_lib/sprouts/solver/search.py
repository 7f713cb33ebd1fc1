"""Depth-first proof-number search, shared by normal and misère play.

To show that a position is won, one move to a lost position is enough. To show that it is lost,
every move must lead to a won one. So we keep two guesses for each open question: the work needed
to prove a win (that of its easiest option to prove lost), and the work needed to prove a loss (the
sum of the work to prove each option won). The search always follows the easiest option, and turns
back when another has become easier. The method is Allis's (1994), in Nagai's depth-first form.
"""

import gc
import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.sprouts.solver.symbols import Lands
from lessons_lib.sprouts.solver.watch import Stopwatch

Goal = TypeVar("Goal", bound=Hashable)

Costs = tuple[float, float]
"""The guessed work to prove that the player to move wins, and that they lose."""

WON: Costs = (0, math.inf)
LOST: Costs = (math.inf, 0)

# Stay with an option until it looks this many times as hard as the next, to avoid dithering.
_PATIENCE = 1.25


class TooManyMovesError(InputError):
    """One land has more moves than the search has room for."""


class Search(ABC, Generic[Goal]):
    """A search with its memory. A goal is a game, and the question is who wins it.

    Each fact is stored in one step, and only once it is proved, so a search may be interrupted
    anywhere. At most about `capacity` guesses, and as many proved facts, are remembered.
    """

    def __init__(self, capacity: int = 400_000) -> None:
        self.capacity = capacity
        self.proved: dict[Goal, Costs] = {}
        self.guesses: dict[Goal, Costs] = {}
        self._children: dict[str, list[Lands]] = {}
        self._child_count = 0

    @abstractmethod
    def goal(self, lands: Lands) -> Goal:
        """The goal that stands for a position."""

    @abstractmethod
    def assess(self, goal: Goal) -> tuple[Costs, Goal]:
        """The costs of a goal, and the goal to work on next in order to settle it."""

    @abstractmethod
    def _options(self, goal: Goal, watch: Stopwatch) -> list[Goal]:
        """The goals one move away. One that is known to be lost may stand for them all."""

    @abstractmethod
    def _first_guess(self, goal: Goal) -> Costs:
        """The costs of a goal whose options have not been looked at."""

    def wins(self, goal: Goal, watch: Stopwatch) -> bool:
        """Whether the player to move wins."""
        while True:
            costs, task = self.assess(goal)
            if 0 in costs:
                return costs == WON
            with _collector_paused():
                self._explore(task, math.inf, math.inf, watch)

    def _costs(self, goal: Goal) -> Costs:
        costs = self.proved.get(goal) or self.guesses.get(goal)
        if costs is None:
            costs = self.guesses[goal] = self._first_guess(goal)
        return costs

    def _record(self, goal: Goal, result: Costs) -> None:
        self.proved[goal] = result

    def _explore(self, goal: Goal, win_room: float, loss_room: float, watch: Stopwatch) -> None:
        """Work on a goal until it is settled, or one of its costs has grown by its room."""
        self._forget()
        win, loss = self._costs(goal)
        win_limit, loss_limit = win + win_room, loss + loss_room
        options = self._options(goal, watch)
        while True:
            watch.check()
            win = second = math.inf
            loss = 0
            undecided = []
            for option in options:
                (option_win, option_loss), task = self.assess(option)
                if option_win:
                    undecided.append(option)
                    loss += option_win
                    if option_loss < win:
                        win, second, easiest = option_loss, win, task
                    elif option_loss < second:
                        second = option_loss
            if win == 0 or loss == 0:
                self._record(goal, WON if win == 0 else LOST)
                return
            self.guesses[goal] = win, loss
            if win > win_limit or loss > loss_limit:
                return
            options = undecided
            room = min(win_limit, second * _PATIENCE) - win
            self._explore(easiest, loss_limit - loss, room, watch)

    def _expand(
        self, land: str, moves: Iterable[Lands], is_lost: Callable[[Lands], bool], watch: Stopwatch
    ) -> list[Lands]:
        """The distinct `moves` of a land, or just the first that is known to win."""
        if land in self._children:
            return self._children[land]
        found: dict[Lands, None] = {}
        for child in moves:
            watch.count()
            if child not in found:
                if is_lost(child):
                    return [child]
                found[child] = None
                if len(found) > self.capacity // 4 + 1000:
                    raise TooManyMovesError(_("This position has too many moves to be solved."))
        self._child_count += len(found)
        children = self._children[land] = list(found)
        return children

    def _forget(self) -> None:
        """Keep memory bounded. Whatever is forgotten can be worked out again."""
        if self._child_count > self.capacity:
            self._children, self._child_count = {}, 0
        if len(self.guesses) > self.capacity:
            self.guesses = newer_half(self.guesses)
        if len(self.proved) > self.capacity:
            self.proved = newer_half(self.proved)


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A search makes no reference cycles, yet looking for them would take a quarter of its time."""
    was_running = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_running:
            gc.enable()


_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def newer_half(memory: dict[_Key, _Value]) -> dict[_Key, _Value]:
    return dict(list(memory.items())[len(memory) // 2 :])
