"""A player's attempt to use every edge once, and where it went wrong."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import networkx as nx

from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.mixed import finish
from lessons_lib.trails.verdict import verdict


@dataclass(frozen=True)
class Blunder:
    """The moment at which finishing became impossible."""

    move: int | None  # Counted from 1. It is 0 for the choice of start, None if no start works.
    reason: str
    cut_off: tuple[Edge, ...] = ()


class Walk:
    """A trail that grows by one edge at a time. It obeys directions and `tail` attributes."""

    def __init__(self, graph: Graph, repeat: bool = False) -> None:
        self.graph, self.edges = graph, edges_of(graph)
        self.repeat = repeat  # Whether an edge may be walked again. If so, it never has to end.
        self.start: Vertex | None = None
        self.moves: list[Edge] = []  # Each as (from, to, key).

    def to_data(self) -> dict[str, Any]:
        """The start and the edges, each by its place in the graph's own order."""
        number = {edge: i for i, edge in enumerate(self.edges)}
        return {
            "start": None if self.start is None else list(self.graph).index(self.start),
            "edges": [number[self.named(move)] for move in self.moves],
        }

    @classmethod
    def from_data(cls, graph: Graph, data: Mapping[str, Any], repeat: bool = False) -> "Walk":
        """The reverse of `to_data`. Raises LookupError if that is no walk on this graph."""
        walk = cls(graph, repeat)
        edges = list(walk.edges)
        walk.restart(None if data["start"] is None else list(graph)[data["start"]])
        for index in data["edges"]:
            walk.go(edges[index])
        return walk

    @property
    def here(self) -> Vertex | None:
        return self.moves[-1][1] if self.moves else self.start

    @property
    def trail(self) -> Trail:
        vertices = [] if self.start is None else [self.start, *(move[1] for move in self.moves)]
        return Trail(vertices, list(self.moves))

    @property
    def left(self) -> int:
        return len(self.edges) - len(self.used() if self.repeat else self.moves)

    @property
    def finished(self) -> bool:
        return self.start is not None and not self.left and not self.repeat

    @property
    def stuck(self) -> bool:
        return self.start is not None and self.left > 0 and not self.options()

    def named(self, move: Edge) -> Edge:
        """The graph's own name for an edge, given from either end."""
        return move if move in self.edges else (move[1], move[0], move[2])

    def used(self) -> set[Edge]:
        return {self.named(move) for move in self.moves}

    def options(self) -> dict[Edge, Edge]:
        """Each edge that can be walked next, and the move that walks it."""
        here, used = self.here, set() if self.repeat else self.used()
        return {
            edge: edge if edge[0] == here else (edge[1], edge[0], edge[2])
            for edge in self.edges
            if here in edge[:2] and edge not in used and self._tail(edge) in (None, here)
        }

    def restart(self, start: Vertex | None = None) -> None:
        self.start, self.moves = start, []

    def go(self, edge: Edge) -> None:
        """Walk one of the `options`."""
        self.moves.append(self.options()[edge])

    def undo(self) -> None:
        if self.moves:
            self.moves.pop()
        else:
            self.start = None

    def blunder(self) -> Blunder | None:
        """The first choice after which no ending exists, or None if one still does."""
        if self.start is None or self._can_finish(len(self.moves)):
            return None
        if not self._can_finish(0):
            return self._bad_start()
        count = bisect_left(range(len(self.moves) + 1), True, key=lambda n: not self._can_finish(n))
        u, v, _key = self.moves[count - 1]
        cut_off = self._cut_off(count)
        reason = (
            _("Move {count}, from {u} to {v}, used up the last way back to the dotted edges.")
            if cut_off
            else _("After move {count}, from {u} to {v}, the arrows allowed no way to finish.")
        )
        return Blunder(count, reason.format(count=count, u=u, v=v), cut_off)

    def _tail(self, edge: Edge) -> Vertex | None:
        return edge[0] if self.graph.is_directed() else self.edges[edge].get("tail")

    def _can_finish(self, count: int) -> bool:
        here = self.moves[count - 1][1] if count else self.start
        return finish(self.graph, here, self.moves[:count]) is not None

    def _cut_off(self, count: int) -> tuple[Edge, ...]:
        """The unused edges that no chain of unused edges reaches after `count` moves."""
        here, used = self.moves[count - 1][1], set(map(self.named, self.moves[:count]))
        unused = [edge for edge in self.edges if edge not in used]
        rest: Graph = nx.empty_graph([here])
        rest.add_edges_from(edge[:2] for edge in unused)
        reached = nx.node_connected_component(rest, here)
        return tuple(edge for edge in unused if edge[0] not in reached)

    def _bad_start(self) -> Blunder:
        ruling = verdict(self.graph)
        if ruling.kind == "none":
            return Blunder(None, _("No start can work here. {reason}").format(reason=ruling.reason))
        if finish(self.graph) is None:
            return Blunder(None, _("No start can work here: the arrows allow no route at all."))
        if not self.graph.degree[self.start]:
            return Blunder(
                0, _("The trouble is the start: no edge meets {start}.").format(start=self.start)
            )
        if self.graph.is_directed() or self.start in ruling.odd:
            reason = _("The trouble is the start: no full route from {start} obeys the arrows.")
            return Blunder(0, reason.format(start=self.start))
        reason = _(
            "The trouble is the start. Passing through a vertex uses its edge ends two at a "
            "time, which leaves one over at {first} and at {second}. So one of those two must "
            "be the start, not {start}."
        )
        return Blunder(
            0, reason.format(first=ruling.odd[0], second=ruling.odd[1], start=self.start)
        )
