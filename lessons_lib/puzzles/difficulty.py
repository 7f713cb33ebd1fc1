"""How likely is a player who chooses at random to finish? That is our measure of difficulty.

At each vertex the player takes any unused edge that the arrows allow, each as likely as the
next. This is not the share of all attempts that succeed: an attempt with few choices in it
is likelier than one with many.
"""

import random
from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.puzzles.level import Level, require_level
from lessons_lib.trails.euler import no_such_vertex
from lessons_lib.trails.mixed import finish

MOST_POSITIONS = 40_000
SAMPLES = 4000
# The least chance that earns difficulty 4, 3, 2 and 1. Anything less is 5.
THRESHOLDS = (Fraction(1, 60), Fraction(1, 18), Fraction(1, 6), Fraction(1, 2))

# For each vertex, the edges that leave it: each as its bit in a set of edges, and its far end.
Exits: TypeAlias = dict[str, list[tuple[int, str]]]


@dataclass(frozen=True)
class Chance:
    """A probability, and how it was found. It prints as a sentence that says which.

    Attributes:
        value: The probability, which is only an estimate unless `exact`.
        samples: The number of random attempts behind an estimate, or 0 if it is exact.
    """

    value: Fraction
    samples: int = 0

    @property
    def exact(self) -> bool:
        return not self.samples

    @property
    def difficulty(self) -> int:
        """From 1, where at least half the random attempts finish, to 5."""
        return 5 - bisect_right(THRESHOLDS, self.value)

    @property
    def percent(self) -> str:
        """To two figures, but never rounded up to a certainty."""
        percent = 100 * float(self.value)
        if 0 < percent < 100:
            percent = float(f"{percent:.2g}") if percent < 99 else int(10 * percent) / 10
        return f"{percent:.12f}".rstrip("0").rstrip(".")

    def __str__(self) -> str:
        if self.samples and not self.value:
            message = _("The chance is tiny: none of {samples} sampled attempts finished.")
        elif self.samples:
            message = _(
                "The chance of finishing at random is about {percent}%, estimated from "
                "{samples} sampled attempts."
            )
        elif self.value.denominator == 1:
            message = _("The chance of finishing at random is exactly {percent}%.")
        elif self.value.denominator < 10_000:
            message = _("The chance of finishing at random is exactly {fraction} ({percent}%).")
        else:
            message = _("The chance of finishing at random is {percent}%, worked out exactly.")
        return message.format(samples=self.samples, fraction=self.value, percent=self.percent)


def chance(level: Level, start: str | None = None, *, seed: int = 0) -> Chance:
    """The chance of finishing by random choices, from `start` or from a random vertex.

    It is exact if the player can reach at most 40,000 positions, or cannot finish at all.
    Otherwise it is estimated from 4,000 attempts, the same ones for the same `seed`.
    Raises InputError if `start` is not a point of the level.

    >>> from lessons_lib.puzzles import Link
    >>> path = Level("V", dict(A=(0, 1), B=(1, 0), C=(2, 1)), [Link("A", "B"), Link("B", "C")])
    >>> print(chance(path))
    The chance of finishing at random is exactly 2/3 (67%).
    """
    require_level(level)
    if start is not None and start not in list(level.points):
        raise InputError(no_such_vertex(start))
    choices = list(level.points) if start is None else [start]
    good = [name for name in good_starts(level) if name in choices]
    if not good:
        return Chance(Fraction(0))
    # Attempts from the other starts are sure to fail, so no effort is spent on them.
    share = Fraction(len(good), len(choices))
    if (value := _exact(level, good)) is not None:
        return Chance(share * value)
    return Chance(share * sampled(level, good, SAMPLES, seed), SAMPLES)


def good_starts(level: Level) -> list[str]:
    """The vertices from which the whole level can be traced; none if it has no edges."""
    graph = level.graph()
    route = finish(graph)
    if route is None or not route.edges:
        return []
    ends = route.vertices[0], route.vertices[-1]
    if ends[0] == ends[1]:
        return [name for name in level.points if name in route.vertices]
    return [name for name in level.points if name in ends and finish(graph, name)]


def sampled(level: Level, starts: list[str], attempts: int, seed: int) -> Fraction:
    """The share of random attempts that finish, taking the starts in turn."""
    # `random()` is the one method whose results Python promises never to change.
    uniform, exits, finished = random.Random(seed).random, _exits(level), 0
    for attempt in range(attempts):
        here, used = starts[attempt % len(starts)], 0
        while free := [way for way in exits[here] if not used & way[0]]:
            bit, here = free[int(uniform() * len(free))]
            used |= bit
        finished += used.bit_count() == len(level.edges)
    return Fraction(finished, attempts)


def _exits(level: Level) -> Exits:
    exits: Exits = {name: [] for name in level.points}
    for number, (tail, head, one_way) in enumerate(level.edges):
        exits[tail].append((1 << number, head))
        if not one_way and head != tail:
            exits[head].append((1 << number, tail))
    return exits


def _exact(level: Level, starts: list[str]) -> Fraction | None:
    """Follow the probability of every position, one move at a time; None if there are too many."""
    exits = _exits(level)
    # Multiplying by `unit` at each move keeps the probabilities as whole numbers.
    unit = lcm(*range(1, max(map(len, exits.values())) + 1))
    weights, seen = {(start, 0): 1 for start in starts}, 0
    for _move in level.edges:
        after: dict[tuple[str, int], int] = defaultdict(int)
        for (here, used), weight in weights.items():
            free = [way for way in exits[here] if not used & way[0]]
            for bit, there in free:
                after[there, used | bit] += weight * unit // len(free)
            if seen + len(after) > MOST_POSITIONS:
                return None
        weights, seen = after, seen + len(after)
    return Fraction(sum(weights.values()), len(starts) * unit ** len(level.edges))
