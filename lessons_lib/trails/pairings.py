"""Counting the circuits of an undirected or mixed graph, one vertex at a time.

A circuit pairs up the edge ends at each vertex. So we remove a vertex by replacing its edges,
two at a time, with shortcuts, in every possible way. Ways that leave the same graph behind
merge into one case, which is why billions of circuits need only thousands of cases.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import reduce
from heapq import heappop, heappush
from math import comb, factorial
from operator import or_
from typing import TypeAlias

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

IN, EITHER, OUT = -1, 0, 1
# An edge as one of its ends sees it: the vertex at the far end, and which way it may be walked.
End: TypeAlias = tuple[int, int]


class Budget:
    """Work is counted in steps, not seconds, so that every computer refuses the same graphs."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise InputError(
                _("Counting the trails of this graph would take too long. Try a smaller one.")
            )


def circuits(edges: Iterable[tuple[int, int, bool]], budget: Budget) -> int:
    """The Euler circuits over edges (u, v, one-way?), with no start but with a direction.

    The edges must lie in one piece, with no loops and no odd vertices.
    """
    rows: dict[int, Counter[End]] = defaultdict(Counter)
    for u, v, one_way in edges:
        rows[u][v, OUT if one_way else EITHER] += 1
        rows[v][u, IN if one_way else EITHER] += 1
    _shorten_paths(rows)
    cases = _Cases(rows, budget)
    while len(rows) > 2:
        cases.remove(cases.cheapest())
        if not cases.ways:
            return 0
    return cases.finish()


def _shorten_paths(rows: dict[int, Counter[End]]) -> None:
    """Bypass the vertices that merely lead from one neighbour to another."""
    for v in list(rows):
        if len(rows[v]) == 2 == rows[v].total():
            (a, a_way), (b, b_way) = rows[v]
            if a != b and not a_way == b_way != EITHER:
                del rows[v], rows[a][v, -a_way], rows[b][v, -b_way]
                rows[a][b, b_way or -a_way] += 1
                rows[b][a, a_way or -b_way] += 1


class _Cases:
    """The graphs that can be left, and the number of ways to reach each.

    `rows` holds the edges that all the cases share. They differ only at the frontier, the
    vertices next to those removed. For speed a case is one long number, cut into fields: one
    for the degree of each frontier vertex, and one for each kind of shortcut between them.
    """

    def __init__(self, rows: dict[int, Counter[End]], budget: Budget) -> None:
        self.rows, self.budget = rows, budget
        self.ways = {0: 1}
        self.degree = {v: row.total() for v, row in rows.items()}
        self.queue = sorted((degree, v) for v, degree in self.degree.items())
        self.width = self.queue[-1][0].bit_length()
        self.mask = (1 << self.width) - 1
        self.degree_field: dict[int, int] = {}  # Its keys are the frontier.
        self.edge_field: dict[int, dict[End, int]] = {}
        self.spare_fields: list[int] = []
        self.bits = 0

    def cheapest(self) -> int:
        """The vertex to remove next: one that keeps the frontier small."""
        if self.degree_field:
            self.budget.spend(10 * len(self.degree_field))
            return min(self.degree_field, key=lambda v: (self._newcomers(v), self.degree[v], v))
        while True:
            degree, v = heappop(self.queue)
            if v in self.rows and degree == self.degree[v]:
                return v

    def remove(self, v: int) -> None:
        """Pair the edge ends at v in every way. A case's layer is the ends it has yet to pair."""
        mask, added = self.mask, self._absorb(v)
        layers: dict[int, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for case, ways in self.ways.items():
            layers[(case + added) >> self.degree_field[v] & mask][case + added] = ways
        in_use = reduce(or_, (case + added for case in self.ways))
        ends = [(end, at) for end, at in self.edge_field[v].items() if in_use >> at & mask]
        # Removing a vertex that leaves no choice is free, so a long cycle is never refused.
        price = len(self.ways) > 1 or max(layers) > 2
        self.budget.spend(price * 20 * len(ends) ** 2)
        table = [(end[1], self._pairings(v, end, ends[i:])) for i, end in enumerate(ends)]
        for left in range(max(layers), 0, -2):
            layer, below = layers.pop(left, {}), layers[left - 2]
            size = self.bits + max(layer.values(), default=0).bit_length()
            self.budget.spend(price * len(layer) * (len(ends) + 4) * (1 + size // 3000))
            for case, ways in layer.items():
                first, pairings = next(row for row in table if case >> row[0] & mask)
                for second, change, loop_at, directions in pairings:
                    if choices := (case >> second & mask) - (second == first):
                        if directions:  # The shortcut is a loop: it fits into any other visit.
                            choices *= directions * ((case >> loop_at & mask) // 2 - 1)
                        if choices:
                            below[case + change] += ways * choices
        self.ways = layers[0]
        self.spare_fields.append(self.degree_field.pop(v))
        for (u, way), at in self.edge_field.pop(v).items():
            del self.edge_field[u][v, -way]
            self.spare_fields.append(at)
        if len(self.ways) == 1:
            self._share()

    def finish(self) -> int:
        """Count the circuits when two vertices are left: half the edges go out, half return."""
        v = next(iter(self.rows))
        added, total = self._absorb(v), 0
        for case, ways in self.ways.items():
            number: Counter[int] = Counter()
            for (_u, way), at in self.edge_field[v].items():
                number[way] = (case + added) >> at & self.mask
            half = number.total() // 2
            if number[OUT] <= half:
                orders = factorial(half) * factorial(half - 1)
                total += ways * comb(number[EITHER], half - number[OUT]) * orders
        return total

    def _newcomers(self, v: int) -> int:
        row = self.rows[v]
        return len(row) if len(row) > 30 else sum(u not in self.degree_field for u, _way in row)

    def _absorb(self, v: int) -> int:
        """Take v out of the shared rows, and return what to add to every case instead."""
        added, row = 0, self.rows.pop(v)
        self.budget.spend(len(row) * (len(row) // 10))
        for u in [v, *(u for u, _way in row)]:
            if u not in self.degree_field:
                self.degree_field[u], self.edge_field[u] = self._new_field(), {}
                added += self.degree[u] << self.degree_field[u]
        for (u, way), number in row.items():
            del self.rows[u][v, -way]
            added += number << self._field(v, u, way)
        return added

    def _pairings(
        self, v: int, first: tuple[End, int], seconds: list[tuple[End, int]]
    ) -> list[tuple[int, int, int, int]]:
        """For each end that can pair with `first`: its field, and how the case then changes.

        Next come the degree field of the far vertex and, for a loop, its possible directions.
        """
        (a, a_way), a_field = first
        pairings = []
        for (b, b_way), b_field in seconds:
            if a_way == b_way != EITHER:
                continue
            way, directions = b_way or -a_way, 0
            change = -(1 << a_field) - (1 << b_field) - (2 << self.degree_field[v])
            if a == b:
                change -= 2 << self.degree_field[a]
                directions = 2 if way == EITHER else 1
            else:
                change += 1 << self._field(a, b, way)
            pairings.append((b_field, change, self.degree_field[a], directions))
        return pairings

    def _share(self) -> None:
        """With one case left, move its shortcuts into the shared rows and clear the frontier."""
        [(case, ways)] = self.ways.items()
        for u, fields in self.edge_field.items():
            for end, at in fields.items():
                if number := case >> at & self.mask:
                    self.rows[u][end] += number
            self.degree[u] = case >> self.degree_field[u] & self.mask
            heappush(self.queue, (self.degree[u], u))
        self.ways, self.bits = {0: ways}, 0
        self.degree_field, self.edge_field, self.spare_fields = {}, {}, []

    def _field(self, a: int, b: int, way: int) -> int:
        if (b, way) not in self.edge_field[a]:
            self.edge_field[a][b, way] = self.edge_field[b][a, -way] = self._new_field()
        return self.edge_field[a][b, way]

    def _new_field(self) -> int:
        if self.spare_fields:
            return self.spare_fields.pop()
        self.bits += self.width
        return self.bits - self.width
