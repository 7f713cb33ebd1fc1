"""A graph with its vertices and edges numbered, which is all that the algorithms need.

Flat lists of numbers are far quicker to walk than networkx's nested dictionaries, and they
spare the algorithms from comparing labels, which may be of any type.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any

from lessons_lib.core.graphs.edges import Graph, Vertex, require_graph
from lessons_lib.core.graphs.labels import labels_of


@dataclass
class Numbered:
    """Edge number e joins vertex number `tails[e]` to vertex number `heads[e]`."""

    names: list[Vertex]
    directed: bool
    tails: list[int] = field(default_factory=list)
    heads: list[int] = field(default_factory=list)
    keys: list[Hashable] = field(default_factory=list)
    labels: dict[Vertex, str] = field(default_factory=dict)

    @classmethod
    def of(cls, graph: Graph) -> "Numbered":
        """Number the vertices and edges of `graph` in the graph's own order."""
        require_graph(graph)
        result = cls(list(graph), graph.is_directed(), labels=labels_of(graph))
        number = {name: i for i, name in enumerate(result.names)}
        directed, multigraph = result.directed, graph.is_multigraph()
        tails, heads, keys = result.tails, result.heads, result.keys
        rows: Iterable[tuple[Vertex, Any]] = graph.adjacency()
        for name, neighbours in rows:
            u = number[name]
            for neighbour, parallel in neighbours.items():
                v = number[neighbour]
                if directed or u <= v:
                    for key in parallel if multigraph else (0,):
                        tails.append(u)
                        heads.append(v)
                        keys.append(key)
        return result

    def shown(self, vertex: Vertex) -> Vertex:
        """What a sentence calls this vertex."""
        return self.labels.get(vertex, vertex)

    def add(self, tail: int, head: int, key: Hashable = 0) -> None:
        self.tails.append(tail)
        self.heads.append(head)
        self.keys.append(key)

    def surplus(self) -> list[int]:
        """For each vertex, edges out minus edges in; if undirected, 1 for odd and 0 for even."""
        surplus = [0] * len(self.names)
        for u in self.tails:
            surplus[u] += 1
        for v in self.heads:
            surplus[v] -= 1
        return surplus if self.directed else [count % 2 for count in surplus]

    def pieces(self) -> list[list[int]]:
        """The vertices of each piece that has an edge, ignoring directions."""
        leader = list(range(len(self.names)))

        def find(v: int) -> int:
            while leader[v] != v:
                leader[v] = leader[leader[v]]
                v = leader[v]
            return v

        for u, v in zip(self.tails, self.heads, strict=True):
            leader[find(v)] = find(u)
        pieces: dict[int, list[int]] = {}
        for v in sorted({*self.tails, *self.heads}):
            pieces.setdefault(find(v), []).append(v)
        return list(pieces.values())

    def hierholzer(self, starts: Iterable[int]) -> Iterator[list[int]]:
        """For each start, a trail through all the edges of its piece that are still unused.

        The degrees must allow such a trail. It comes as a list of steps: e crosses edge e
        from tail to head, and ~e (which is negative) crosses it from head to tail.
        """
        tails, heads, count = self.tails, self.heads, len(self.tails)
        # Indexing from the back of a list makes `arrival[~e]` the tail of e.
        arrival = heads + tails[::-1]
        # Each vertex holds a linked list of the steps that leave it, ending in `none`.
        none = count
        first = [none] * len(self.names)
        following = [none] * (2 * count)
        for e in reversed(range(count)):
            if not self.directed:
                following[~e], first[heads[e]] = first[heads[e]], ~e
            following[e], first[tails[e]] = first[tails[e]], e
        spent = bytearray(2 * count)

        for here in starts:
            walked: list[int] = []
            finished: list[int] = []
            while True:
                step = first[here]
                if step != none:
                    first[here] = following[step]
                    if not spent[step]:
                        spent[~step] = True
                        walked.append(step)
                        here = arrival[step]
                elif walked:
                    step = walked.pop()
                    finished.append(step)
                    here = arrival[~step]
                else:
                    break
            finished.reverse()
            yield finished

    def strokes(self) -> Iterator[list[int]]:
        """The steps of as few trails as can cover all the edges."""
        count, hub = len(self.tails), len(self.names)
        # Joining every odd vertex to an extra vertex, the hub, leaves none odd. A circuit of
        # the new graph falls into strokes at the hub: there the pen is in the air.
        joined = Numbered([*self.names, object()], self.directed, self.tails[:], self.heads[:])
        for v, extra in enumerate(self.surplus()):
            for _copy in range(abs(extra)):
                joined.add(*((hub, v) if extra > 0 else (v, hub)))
        for circuit in joined.hierholzer([hub, *range(hub)]):
            for on_paper, steps in groupby(circuit, lambda step: -count <= step < count):
                if on_paper:
                    yield list(steps)
