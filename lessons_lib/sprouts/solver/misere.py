"""Misère play, where the last player to move loses.

Nimbers do not add up here, so the search is over whole positions. It stays small enough because
many positions share one form (see `reduction`).
"""

from collections.abc import Set
from math import sqrt

from lessons_lib.sprouts.solver.moves import estimate_moves, without
from lessons_lib.sprouts.solver.reduction import Reducer, add
from lessons_lib.sprouts.solver.search import LOST, WON, Costs, Search
from lessons_lib.sprouts.solver.symbols import Lands
from lessons_lib.sprouts.solver.watch import Stopwatch


class MisereSearch(Search[Lands]):
    """A search for misère play that starts from the forms known to be `lost`."""

    def __init__(
        self,
        reducer: Reducer | None = None,
        lost: Set[Lands] = frozenset(),
        capacity: int = 400_000,
    ) -> None:
        super().__init__(capacity)
        self.reducer = reducer or Reducer()
        self._lost = lost

    def goal(self, lands: Lands) -> Lands:
        return self.reducer.form(lands)

    def assess(self, goal: Lands) -> tuple[Costs, Lands]:
        return self._costs(goal), goal

    def _options(self, goal: Lands, watch: Stopwatch) -> list[Lands]:
        options = []
        for part in dict.fromkeys(goal):
            others = without(goal, part)

            def is_lost(child: Lands, others: Lands = others) -> bool:
                return self._costs(add(others, child)) == LOST

            for child in self._expand(part, self.reducer.part_options(part), is_lost, watch):
                if is_lost(child):
                    return [add(others, child)]
                options.append(add(others, child))
        return options

    def _first_guess(self, goal: Lands) -> Costs:
        if goal in self._lost:
            return LOST
        if self.reducer.is_endgame(goal):
            return WON if self.reducer.wins_endgame(goal) else LOST
        width = sum(map(estimate_moves, goal))
        return sqrt(width), width
