"""Normal play, by nimbers.

Lands are independent games, so each acts like a Nim heap whose size is its *nimber*, and nimbers
combine by exclusive or. Finding every nimber would be slow. Following Lemoine and Viennot, we ask
only whether "this land beside a heap of size h" is lost, which is so exactly when its nimber is h.
"""

from collections.abc import Mapping
from math import sqrt

from lessons_lib.sprouts.solver.moves import estimate_moves, moves
from lessons_lib.sprouts.solver.search import LOST, WON, Costs, Search, newer_half
from lessons_lib.sprouts.solver.symbols import Lands, lives
from lessons_lib.sprouts.solver.watch import Stopwatch

Couple = tuple[Lands, int]
"""Some lands, played beside a Nim heap of this size."""


def value(lands: Lands, nimbers: Mapping[str, int]) -> int | None:
    """The nimber of a position, if each of its lands is in `nimbers` or one of an equal pair."""
    total = 0
    for land in lands:
        if land in nimbers:
            total ^= nimbers[land]
        elif lands.count(land) % 2:
            return None
    return total


class NormalSearch(Search[Couple]):
    """A search for normal play that starts from the nimbers in `known`."""

    def __init__(self, known: Mapping[str, int] | None = None, capacity: int = 400_000) -> None:
        super().__init__(capacity)
        self._known = known or {}
        self.nimbers = dict(self._known)

    def nimber(self, lands: Lands, watch: Stopwatch) -> int:
        total = 0
        for land in dict.fromkeys(lands):
            if lands.count(land) % 2:
                heap = 0
                while self.wins(((land,), heap), watch):
                    heap += 1
                total ^= heap
        return total

    def goal(self, lands: Lands) -> Couple:
        return lands, 0

    def assess(self, goal: Couple) -> tuple[Costs, Couple]:
        lands, heap = goal
        unknown: list[str] = []
        for land in lands:
            if land in self.nimbers:
                heap ^= self.nimbers[land]
            elif land in unknown:
                unknown.remove(land)  # In two equal lands, each move can be copied in the other.
            else:
                unknown.append(land)
        if not unknown:
            return WON if heap else LOST, goal
        if len(unknown) == 1:
            goal = (unknown[0],), heap
            return self._costs(goal), goal
        # All lands but the largest need their nimbers before that one can be questioned.
        questions = [self._next_question(land) for land in sorted(unknown, key=lives)]
        first = sum([min(self._costs(question)) for question in questions[:-1]])
        win, loss = self._costs(questions[-1])
        return (first + win, first + loss / 2), questions[0]

    def _next_question(self, land: str) -> Couple:
        """The land beside the smallest heap that might still be its nimber."""
        heap = 0
        while self.proved.get(((land,), heap)) == WON:
            heap += 1
        return (land,), heap

    def _options(self, goal: Couple, watch: Stopwatch) -> list[Couple]:
        (land,), heap = goal
        children = self._expand(
            land, moves(land), lambda child: value(child, self.nimbers) == heap, watch
        )
        return [(child, heap) for child in children] + [((land,), less) for less in range(heap)]

    def _first_guess(self, goal: Couple) -> Costs:
        (land,), _heap = goal
        width = estimate_moves(land)
        return sqrt(width), width

    def _record(self, goal: Couple, result: Costs) -> None:
        (land,), heap = goal
        if result == WON:
            self.proved[goal] = WON
        else:
            self.nimbers[land] = heap

    def _forget(self) -> None:
        super()._forget()
        if len(self.nimbers) > self.capacity + len(self._known):
            self.nimbers = {**self._known, **newer_half(self.nimbers)}
