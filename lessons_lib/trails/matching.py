"""The cheapest way to pair up everyone, by Edmonds's blossom method.

networkx has this for any graph, but searches from every unmatched vertex for each pair that it
adds. With a full table of costs one search is enough, and most end at once. The tests compare
the two.

Each vertex has a price, and no pair costs less than its two prices. Only a tight pair, which costs
just that, is ever matched, so the result is the cheapest.
"""

from dataclasses import dataclass, field

Link = tuple[int, int]
_OUTER, _INNER = 1, -1  # Which way a blossom's price moves while a search waits.


@dataclass(eq=False)
class _Blossom:
    """One vertex, or an odd ring of blossoms that acts as one. Only `base` is matched outside it.

    `links[i]` leads from `ring[i]` to the next. Its own `price` is part of each member's.
    """

    members: list[int]
    base: int
    ring: list["_Blossom"] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    price: int = 0


def cheapest_matching(costs: list[list[int]]) -> list[Link]:
    """The pairs, for a symmetric table of even size that holds whole numbers of 0 or more.

    >>> cheapest_matching([[0, 2, 1, 9], [2, 0, 9, 9], [1, 9, 0, 2], [9, 9, 2, 0]])
    [(0, 1), (2, 3)]
    """
    matching = _Matching(costs)
    for root in range(len(costs)):
        if root not in matching.mate:
            _Search(matching, root).run()
    for v in range(len(costs)):
        while matching.top[v].ring:
            matching.open(matching.top[v])
    return sorted((u, v) for u, v in matching.mate.items() if u < v)


class _Matching:
    def __init__(self, costs: list[list[int]]) -> None:
        # Doubled costs keep the prices whole.
        self.costs = [[2 * cost for cost in row] for row in costs]
        self.prices = [min(row[:v] + row[v + 1 :]) for v, row in enumerate(costs)]
        self.never = 16 * (1 + sum(map(max, self.costs)))  # longer than any search can wait
        self.top = [_Blossom([v], v) for v in range(len(costs))]  # the largest round each vertex
        self.mate: dict[int, int] = {}  # Inside a blossom, it is put right on opening.

    def match(self, u: int, v: int) -> None:
        self.mate[u], self.mate[v] = v, u
        self.top[u].base, self.top[v].base = u, v

    def open(self, blossom: _Blossom) -> tuple[list[_Blossom], list[Link]]:
        """Part a blossom, and match round its ring. The ring is returned with the base first."""
        for part in blossom.ring:
            for v in part.members:
                self.top[v] = part
        i = blossom.ring.index(self.top[blossom.base])
        ring, links = blossom.ring[i:] + blossom.ring[:i], blossom.links[i:] + blossom.links[:i]
        ring[0].base = blossom.base
        for link in links[1::2]:
            self.match(*link)
        return ring, links


class _Search:
    """A tree of tight pairs, matched and unmatched in turn, grown until it can match its root."""

    def __init__(self, matching: _Matching, root: int) -> None:
        self.matching, self.top = matching, matching.top
        self.side: dict[_Blossom, int] = {}
        self.up: dict[_Blossom, Link] = {}  # from inside each blossom towards the root
        self.waited = 0
        # For each vertex, the least that an outer vertex asks of it, and which one that is.
        self.offers = [(matching.never, root)] * len(self.top)
        self.make_outer(self.top[root])

    def run(self) -> None:
        top, mate = self.top, self.matching.mate
        while True:
            v = self.wait()
            u, blossom = self.offers[v][1], top[v]
            if self.side.get(blossom) == _INNER:
                self.expand(blossom)
            elif blossom is top[u]:  # the offer came from what is now the same blossom
                outer = (w for w, b in enumerate(top) if self.side.get(b) == _OUTER)
                offers = ((self.asked(w, v), w) for w in outer if top[w] is not blossom)
                self.offers[v] = min(offers, default=(self.matching.never, v))
            elif blossom in self.side:
                self.shrink(u, v)
            elif blossom.base in mate:
                self.grow(u, v)
            else:
                for link in [self.up[inner] for inner in self.path(u)[1::2]]:
                    self.matching.match(*link)
                self.matching.match(u, v)
                return

    def asked(self, u: int, v: int) -> int:
        """The price at which v is tight with the outer u, as it was before any waiting."""
        return self.matching.costs[u][v] - self.matching.prices[u] + self.waited

    def wait(self) -> int:
        """Move the prices until a vertex is tight with an outer one, or its blossom is free."""
        prices, least, first = self.matching.prices, self.matching.never, 0
        for v, blossom in enumerate(self.top):
            side = self.side.get(blossom)
            if side != _INNER:
                delay = self.offers[v][0] - self.waited - prices[v]
                delay = delay // 2 if side else delay
            elif blossom.ring:
                delay = blossom.price
            else:
                continue
            if delay < least or (delay == least and v not in self.matching.mate):
                least, first = delay, v
        if least:
            self.waited += least
            for blossom, side in self.side.items():
                blossom.price += side * least
                for v in blossom.members:
                    prices[v] += side * least
        return first

    def make_outer(self, blossom: _Blossom) -> None:
        self.side[blossom] = _OUTER
        offers = self.offers
        for u in blossom.members:
            discount = self.matching.prices[u] - self.waited
            for v, cost in enumerate(self.matching.costs[u]):
                if cost - discount < offers[v][0] and self.top[v] is not blossom:
                    offers[v] = cost - discount, u

    def grow(self, u: int, v: int) -> None:
        """Hang v's blossom from u, and its partner from that."""
        inner = self.top[v]
        mate = self.matching.mate[inner.base]
        self.side[inner], self.up[inner] = _INNER, (v, u)
        self.up[self.top[mate]] = mate, inner.base
        self.make_outer(self.top[mate])

    def path(self, v: int) -> list[_Blossom]:
        """The blossoms from v's up to the root."""
        path = [self.top[v]]
        while path[-1] in self.up:
            path.append(self.top[self.up[path[-1]][1]])
        return path

    def shrink(self, u: int, v: int) -> None:
        """Make one blossom of the ring that the link from u to v closes."""
        left, right = self.path(u), self.path(v)
        while left and right and left[-1] is right[-1]:
            fork = left.pop()
            right.pop()
        ring = [fork, *left[::-1], *right]
        links = [*(self.up[b][::-1] for b in left[::-1]), (u, v), *(self.up[b] for b in right)]
        blossom = _Blossom([w for part in ring for w in part.members], fork.base, ring, links)
        for part in ring:
            if self.side[part] == _INNER:
                self.make_outer(part)
            del self.side[part]
        for w in blossom.members:
            self.top[w] = blossom
        self.side[blossom] = _OUTER
        if fork in self.up:
            self.up[blossom] = self.up[fork]

    def expand(self, blossom: _Blossom) -> None:
        """Open an inner blossom. The tree keeps the even way round, from its entry to its base."""
        del self.side[blossom]
        v, u = self.up[blossom]
        ring, links = self.matching.open(blossom)
        entry = ring.index(self.top[v])
        way = links[entry:] if entry % 2 else [link[::-1] for link in links[:entry][::-1]]
        for link in way[1::2]:
            self.grow(u, v)
            u, v = link
        self.side[self.top[v]], self.up[self.top[v]] = _INNER, (v, u)
