"""One spelling for each land: its canonical key.

Renaming letters, rotating a boundary, reordering boundaries or regions, and mirroring a whole
region all leave the game unchanged. Two lands get the same key exactly when such steps turn one
into the other.

Trying every spelling would take for ever, but drawings are planar. Call a set of boundaries linked
by capitals a *cluster*. A cluster has at most one boundary in each region, and clusters and regions
together form a tree. So we describe each cluster without using names, by walking through it, and
describe a region by the sorted descriptions of the clusters that hang from it. Wherever there is
a choice we take the least description. The key is that description written out as text.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from lessons_lib.sprouts.solver.symbols import (
    CACHE_SIZE,
    CAPITALS,
    NOT_CAPITAL,
    SMALL,
    capitals,
    lives,
)

# A boundary's least shape, and its capitals in order for each rotation that has this shape.
_Start = tuple[str, tuple[str, ...]]
# A region's shapes as text, then where the capitals of the boundary entered stand on the stack.
_Sight = tuple[str, tuple[int, ...]]
# A cluster: the shape of its first boundary, then one step for each region entered.
_Cluster = tuple[str, tuple[tuple[_Sight, tuple["_Cluster", ...]], ...]]


class _View(NamedTuple):
    """A region read in one direction, leaving out the boundary that it was entered by."""

    shapes: str
    starts: tuple[_Start, ...]  # of the boundaries that have capitals


@lru_cache(CACHE_SIZE)
def land_key(regions: tuple[str, ...]) -> str:
    """The canonical key of the land made of these tidy regions."""
    roots = [_root(region) for region in regions]
    rank = min(roots)[0]
    if len(regions) == 1:
        return rank[1]
    walker = ClusterDescriber(regions)
    least = min(
        [
            walker.hanging(1 << index, view.starts)
            for index, root in enumerate(roots)
            if root[0] == rank
            for view in root[1]
        ]
    )
    return _spell(rank[1], least)


class ClusterDescriber:
    """Describes the clusters of one land. A set of its regions is an int, one bit for each."""

    __slots__ = ("described", "regions", "sides")

    def __init__(self, regions: tuple[str, ...]) -> None:
        self.regions = regions
        self.described: dict[tuple[int, _Start], _Cluster] = {}
        sides: dict[str, int] = {}
        for index, region in enumerate(regions):
            for capital in capitals(region):
                sides[capital] = sides.get(capital, 0) | 1 << index
        self.sides = sides

    def hanging(self, region: int, starts: tuple[_Start, ...]) -> tuple[_Cluster, ...]:
        """Describe all that hangs from these boundaries of a region."""
        if len(starts) == 1:  # By far the commonest case, and worth a short cut.
            return (self.cluster(region, starts[0]),)
        return tuple(sorted([self.cluster(region, start) for start in starts]))

    def cluster(self, region: int, start: _Start) -> _Cluster:
        """Describe all that hangs from one boundary of a region.

        A walk keeps a stack of the capitals that it has seen from one side only, and always
        crosses the top one. Walks that tie so far go on side by side.
        """
        if known := self.described.get((region, start)):
            return known
        walks = dict.fromkeys(start[1], region)  # stack -> regions seen
        steps = []
        while "" not in walks:
            best = None
            ties: dict[str, int] = {}
            for stack, seen in walks.items():
                beyond = self.sides[stack[-1]] & ~seen
                for sight, starts, after in _enter(self.regions[beyond.bit_length() - 1], stack):
                    step = sight, self.hanging(beyond, starts) if starts else ()
                    if best is None or step < best:
                        best, ties = step, {after: seen | beyond}
                    elif step == best:
                        ties[after] = seen | beyond
            assert best is not None
            steps.append(best)
            walks = ties
        known = self.described[region, start] = start[0], tuple(steps)
        return known


@lru_cache(CACHE_SIZE)
def _shape(boundary: str) -> str:
    """The boundary without names: every capital is "A", and small letters come in order."""
    small: dict[str, str] = {}
    shape = ""
    for corner in boundary:
        if corner not in NOT_CAPITAL:
            shape += "A"
        else:
            shape += corner if corner <= "2" else small.setdefault(corner, SMALL[len(small)])
    return shape


@lru_cache(CACHE_SIZE)
def least_rotation(boundary: str) -> _Start:
    """The boundary's least shape, and the order of its capitals each time it has that shape."""
    # A digit or capital sorts before a small letter, so few rotations can be the least.
    firsts = [corner if corner in NOT_CAPITAL else "A" for corner in boundary]
    first = min(firsts)
    turns = [
        boundary[index:] + boundary[:index]
        for index, corner in enumerate(firsts)
        if corner == first or first >= "a"
    ]
    least = min(map(_shape, turns))
    return least, tuple(sorted({capitals(turn) for turn in turns if _shape(turn) == least}))


def _view(boundaries: list[str]) -> _View:
    starts = sorted(map(least_rotation, boundaries))
    shapes = ".".join([shape for shape, _ in starts])
    return _View(shapes, tuple([start for start in starts if start[1][0]]))


@lru_cache(CACHE_SIZE)
def _root(region: str) -> tuple[tuple[int, str], tuple[_View, ...]]:
    """The region's claim to be written first (least wins), and its least views."""
    views = {_view(text.split(".")) for text in (region, region[::-1])}
    least = min(views).shapes
    return (-lives(region), least), tuple([view for view in views if view.shapes == least])


@lru_cache(CACHE_SIZE)
def _views_from(region: str, door: str) -> list[tuple[str, str, tuple[_Start, ...]]]:
    """The region read both ways from the capital `door`: shapes, capitals met, other starts."""
    views = []
    for text in (region, region[::-1]):
        others = text.split(".")
        entered = next(boundary for boundary in others if door in boundary)
        others.remove(entered)
        before, _, after = entered.partition(door)
        entered = door + after + before
        view = _view(others)
        views.append((f"{_shape(entered)}|{view.shapes}", capitals(entered), view.starts))
    least = min(views)[0]
    return [view for view in set(views) if view[0] == least]


@lru_cache(CACHE_SIZE)
def _enter(region: str, stack: str) -> list[tuple[_Sight, tuple[_Start, ...], str]]:
    """The ways to enter a region by the top of the stack, each with the stack that it leaves."""
    return [
        ((shapes, tuple(map(stack.find, met))), starts, _push(stack, met))
        for shapes, met, starts in _views_from(region, stack[-1])
    ]


def _push(stack: str, met: str) -> str:
    """The stack after meeting capitals: those on it come off, and the others go on."""
    return "".join([c for c in stack if c not in met] + [c for c in met if c not in stack])


@lru_cache(CACHE_SIZE)
def _spell(shapes: str, hanging: tuple[_Cluster, ...]) -> str:
    """Write a description out as a land, by replaying its walks with fresh capitals."""
    regions: list[str] = []
    _spell_region([], shapes, hanging, iter(CAPITALS), regions)
    return "|".join(regions)


def _spell_region(
    entered: list[str],
    shapes: str,
    hanging: tuple[_Cluster, ...],
    names: Iterator[str],
    regions: list[str],
) -> None:
    plain = _plain(shapes)
    if not hanging:
        regions.append(".".join(plain + entered))
        return
    stacks = ["".join([next(names) for _ in range(shape.count("A"))]) for shape, _ in hanging]
    linked = [_fill(cluster[0], stack) for cluster, stack in zip(hanging, stacks, strict=True)]
    regions.append(".".join(plain + entered + linked))
    for (_, steps), stack in zip(hanging, stacks, strict=True):
        for (seen, places), further in steps:
            met = "".join([stack[place] if place >= 0 else next(names) for place in places])
            shape, _, others = seen.partition("|")
            _spell_region([_turned(_fill(shape, met))], others, further, names, regions)
            stack = _push(stack, met)


@lru_cache(CACHE_SIZE)
def _plain(shapes: str) -> list[str]:
    """The boundaries that have no capital."""
    return [shape for shape in shapes.split(".") if shape and "A" not in shape]


@lru_cache(CACHE_SIZE)
def _fill(shape: str, names: str) -> str:
    return shape.replace("A", "{}").format(*names)


@lru_cache(CACHE_SIZE)
def _turned(boundary: str) -> str:
    """The rotation that is easiest to read: "2AB" rather than "B2A"."""
    shape, orders = least_rotation(boundary)
    return _fill(shape, orders[0])
