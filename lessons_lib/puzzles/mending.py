"""The fewest edges to add so that one stroke can draw a level.

A figure that needs k strokes needs exactly k − 1 new edges. That many can join the strokes end
to end, and taking fewer out of a single stroke leaves fewer than k. So every new edge must save
a stroke, and all that is left to choose is which look best.
"""

import math
from itertools import combinations
from typing import TypeAlias

from lessons_lib.core.geometry import segments_cross
from lessons_lib.puzzles.level import Level, Link
from lessons_lib.puzzles.tidiness import bundles, grazed, pixels
from lessons_lib.trails.mixed import strokes

SEARCH_STEPS = 40_000
CROSSING = 150  # A crossing, or a doubling, looks as bad as this many more pixels of length.

Pair: TypeAlias = tuple[str, str]


def edges_to_add(level: Level) -> list[Link]:
    """The fewest new two-way edges that let one stroke draw the level.

    The number is always the least possible. Short edges that cross nothing are preferred, and
    untidy ones are proposed only if a limited search finds no tidy set.
    """
    mender = _Mender(level)
    if mender.needed <= 1:
        return []
    ends = [name for name in level.points if name in mender.ends[0]]
    pairs = sorted(combinations(ends, 2), key=mender.ugliness)
    if not mender.search([pair for pair in pairs if mender.tidy(pair)]):
        # An edge that saves nothing now will save nothing later, so one pass is enough.
        for pair in pairs:
            while mender.needed > 1 and mender.add(pair):
                pass
    return [Link(u, v) for u, v in mender.added]


class _Mender:
    """The level's graph, with the edges added so far and the strokes it still needs."""

    def __init__(self, level: Level) -> None:
        self.graph, self.places, self.drawn = level.graph(), pixels(level), bundles(level)
        self.needed = len(strokes(self.graph))
        self.added: list[Pair] = []
        self._tries = SEARCH_STEPS // (len(level.edges) + 10) + len(level.points)
        # Where a new edge might usefully end: at first, and after each edge added.
        self.ends = [{name for name in self.places if self.needed > 1 and self._can_end(name)}]

    def tidy(self, pair: Pair) -> bool:
        there = self.graph.number_of_edges(*pair)
        return there < 2 and not grazed(self.places, *pair, doubled=there > 0)

    def ugliness(self, pair: Pair) -> tuple[bool, float]:
        a, b = self.places[pair[0]], self.places[pair[1]]
        crossed = sum(segments_cross(a, b, self.places[c], self.places[d]) for c, d in self.drawn)
        cost = math.dist(a, b) + CROSSING * (crossed + self.drawn[pair])
        return not self.tidy(pair), round(cost, 6)

    def add(self, pair: Pair) -> bool:
        """Add the edge if it saves a stroke."""
        if not self.ends[-1].issuperset(pair):
            return False
        self._tries -= 1
        self.graph.add_edge(*pair)
        if len(strokes(self.graph)) == self.needed:
            self.graph.remove_edge(*pair)
            self.ends[-1] -= {name for name in pair if not self._can_end(name)}
            return False
        self.needed -= 1
        self.added.append(pair)
        self.ends.append(self.ends[-1] - {name for name in pair if not self._can_end(name)})
        return True

    def search(self, pairs: list[Pair]) -> bool:
        """Finish the job with tidy edges from `pairs`, or else leave everything as it was."""
        if self.needed == 1:
            return True
        for i, pair in enumerate(pairs):
            if self._tries > 0 and self.ends[-1].issuperset(pair) and self.tidy(pair):
                if not self.add(pair):
                    continue
                if self.search(pairs[i:]):
                    return True
                self.graph.remove_edge(*self.added.pop())
                self.ends.pop()
                self.needed += 1
        return False

    def _can_end(self, name: str) -> bool:
        """Whether a best drawing has a stroke that ends here, and so could run on for free."""
        self._tries -= 1
        beyond = object()
        self.graph.add_edge(name, beyond)
        free = len(strokes(self.graph)) == self.needed
        self.graph.remove_node(beyond)
        return free
