"""Looking for a counterexample wherever a claim could change its mind.

A claim sees only the measures, and its comparisons cut their possible values into regions. In each
region it is true throughout or false throughout. So the search changes one measure at a time, finds
by bisection where that crosses a border, and goes on from every new region that it reaches.
"""

import heapq
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise
from typing import Any, NamedTuple

from lessons_lib.reasoning.claims import Values

_STRIDES = (1, 2, 4, 12, 48, 500, 100_000)
_MOST_LINES = 280  # Calls of `crossings`, which bound the time that a long claim takes.


class Candidate(NamedTuple):
    values: Values
    make: Callable[[], Any]  # Only a counterexample is ever drawn.
    own: bool = False

    @property
    def size(self) -> int:
        return sum(self.values.values())


def crossings(region_at: Callable[[int], Hashable], start: int) -> list[int]:
    """Numbers from 0 upward, near `start` and far from it, and on both sides of each border.

    >>> [number for number in crossings(lambda n: n > 30, 0) if 29 < number < 32]
    [30, 31]
    """
    numbers = {max(0, start + sign * stride) for stride in _STRIDES for sign in (-1, 0, 1)}
    regions = {number: region_at(number) for number in numbers}
    gaps = list(pairwise(sorted(numbers)))
    while gaps:
        low, high = gaps.pop()
        if high - low > 1 and regions[low] != regions[high]:
            middle = (low + high) // 2
            regions[middle] = region_at(middle)
            gaps += [(low, middle), (middle, high)]
    return sorted(regions)


def explore(
    known: Iterable[Candidate],
    measures: Sequence[str],
    nearest: Callable[[Values], Candidate],
    region: Callable[[Values], Hashable],
) -> Iterator[Candidate]:
    """Cases that are not `known`, the smaller ones first. `nearest` makes one of any values."""
    regions: dict[tuple[int, ...], Hashable] = {}
    waiting: list[tuple[int, int, Candidate, Hashable]] = []
    order = count()

    def note(case: Candidate) -> Hashable:
        numbers = tuple(case.values[name] for name in measures)
        if numbers not in regions:
            regions[numbers] = region(case.values)
            heapq.heappush(waiting, (case.size, next(order), case, regions[numbers]))
        return regions[numbers]

    def note_changed(values: Values, name: str, number: int) -> Hashable:
        return note(nearest({**values, name: number}))

    for case in known:
        note(case)
    old, explored = len(waiting), set[Hashable]()
    while waiting:
        size, place, case, its_region = heapq.heappop(waiting)
        if place >= old:
            yield case
        # A larger case of the same region has room to reach other borders.
        start = its_region, min(3, size.bit_length() // 3)
        if start not in explored and len(explored) * len(measures) < _MOST_LINES:
            explored.add(start)
            for name in measures:
                crossings(partial(note_changed, case.values, name), case.values[name])
