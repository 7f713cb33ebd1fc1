"""The moves of a land, worked out on its text."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from lessons_lib.sprouts.solver.key import ClusterDescriber, least_rotation
from lessons_lib.sprouts.solver.simplify import settle, tidy_boundary, tidy_region
from lessons_lib.sprouts.solver.symbols import (
    CACHE_SIZE,
    NOT_CAPITAL,
    SMALL,
    SPARE,
    Lands,
    capitals,
)

# Names for the two ends of the new line, and for the new spot.
_P, _Q, _NEW = list(SPARE[0][:3])
# Small letters are local to a boundary, so they are renamed before it is cut or joined.
_RENAME = [str.maketrans(SMALL[: len(spare)], spare) for spare in SPARE[1:]]

# Boundaries of one region that can be swapped without changing the land.
_Twins = tuple[str, ...]


def moves(land: str) -> Iterator[Lands]:
    """The position after each move in `land`, in a fixed order. Some come more than once."""
    regions = tuple(land.split("|"))
    for index, region in enumerate(regions):
        others = regions[:index] + regions[index + 1 :]
        remains = {"": others}
        for used, made in _region_moves(_twins(regions, index) if "." in region else [(region,)]):
            if used not in remains:
                remains[used] = tuple([_erase(other, used) for other in others])
            yield settle(tuple(sorted(made + remains[used])))


def position_moves(lands: Lands) -> Iterator[Lands]:
    """The position after each move in any of `lands`. Some come more than once."""
    for land in dict.fromkeys(lands):
        others = without(lands, land)
        for child in moves(land):
            yield tuple(sorted(others + child))


def without(lands: Lands, land: str) -> Lands:
    """The position with one copy of `land` taken away."""
    index = lands.index(land)
    return lands[:index] + lands[index + 1 :]


@lru_cache(CACHE_SIZE)
def estimate_moves(land: str) -> int:
    """Roughly how many moves a land has, counting those that differ only by symmetry."""
    return sum(map(_estimate_region, land.split("|")))


@lru_cache(CACHE_SIZE)
def _estimate_region(region: str) -> int:
    lengths = [len(boundary) for boundary in region.split(".")]
    squares = sum(length * length for length in lengths)
    return (squares << len(lengths)) // 4 + (sum(lengths) ** 2 - squares) // 2


@lru_cache(CACHE_SIZE)
def _erase(region: str, used: str) -> str:
    for capital in used:
        region = region.replace(capital, "")
    return tidy_region(region)


def _twins(regions: tuple[str, ...], index: int) -> list[_Twins]:
    """Group the boundaries of one region that look alike, with all that hangs from them."""
    boundaries = regions[index].split(".")
    shapes = [least_rotation(boundary)[0] for boundary in boundaries]
    groups: dict[object, _Twins] = {}
    for boundary, shape in zip(boundaries, shapes, strict=True):
        look: object = shape
        if "A" in shape and shapes.count(shape) > 1:
            look = ClusterDescriber(regions).cluster(1 << index, least_rotation(boundary))
        groups[look] = (*groups.get(look, ()), boundary)
    return list(groups.values())


def _region_moves(groups: list[_Twins]) -> Iterator[tuple[str, tuple[str, ...]]]:
    """For each move, the capitals that it uses up and the regions that replace this one."""
    for index, group in enumerate(groups):
        rest = [*groups[:index], group[1:], *groups[index + 1 :]]
        for place, partners in enumerate(rest[index:], index):
            if partners:
                left = [*rest[:place], partners[1:], *rest[place + 1 :]]
                others = "".join(["." + boundary for twins in left for boundary in twins])
                for used, joined in _joins(group[0], partners[0]):
                    yield used, (tidy_region(joined + others),)
        if cuts := _cuts(group[0]):
            for inside, outside in _shares(rest):
                for used, one, other in cuts:
                    yield used, (tidy_region(one + inside), tidy_region(other + outside))


def _shares(groups: list[_Twins]) -> Iterator[tuple[str, str]]:
    """Each way to put boundaries on the two sides of a line. For twins, only how many matters."""
    choices = [
        [
            ("".join(["." + b for b in group[:count]]), "".join(["." + b for b in group[count:]]))
            for count in range(len(group) + 1)
        ]
        for group in groups
    ]
    for share in product(*choices):
        yield "".join([sides[0] for sides in share]), "".join([sides[1] for sides in share])


@lru_cache(CACHE_SIZE // 8)
def _joins(first: str, second: str) -> list[tuple[str, str]]:
    """Each line between two boundaries: the capitals used up, and the boundary made."""
    found = [
        (used + also_used, tidy_boundary(one + _NEW + other + _NEW))
        for used, one in _openings(first.translate(_RENAME[0]), _P)
        for also_used, other in _openings(second.translate(_RENAME[1]), _Q)
    ]
    return list(dict.fromkeys(found))


def _openings(boundary: str, name: str) -> Iterator[tuple[str, str]]:
    """The walk round a boundary from each corner, after a new line has left that corner."""
    for index, corner in enumerate(boundary):
        walk = boundary[index + 1 :] + boundary[:index]
        if corner == "0":
            yield "", "1"
        elif corner == "1":
            yield "", name + walk + name
        elif corner == "2":
            yield "", walk
        else:
            yield ("", walk.replace(corner, "")) if corner in walk else (corner, walk)


@lru_cache(CACHE_SIZE // 8)
def _cuts(boundary: str) -> list[tuple[str, str, str]]:
    """Each line from a boundary to itself: the capitals used up, and the two boundaries made."""
    if boundary == "0":
        return [("", _P + _NEW, _P + _NEW)]
    text = boundary.translate(_RENAME[0])
    found = [
        ("", text[index + 1 :] + text[:index] + _NEW, _NEW)
        for index, corner in enumerate(text)
        if corner == "1"
    ]
    for i, j in combinations(range(len(text)), 2):
        if text[i] == text[j] > "2":
            continue  # A spot with one life cannot take both ends.
        p = _P if text[i] == "1" else ""
        q = _Q if text[j] == "1" else ""
        one = p + text[i + 1 : j] + q + _NEW
        other = q + text[j + 1 :] + text[:i] + p + _NEW
        for end in (i, j):
            if boundary[end] in NOT_CAPITAL and boundary[end] > "2":
                one, other = one.replace(text[end], ""), other.replace(text[end], "")
        found.append((capitals(boundary[i] + boundary[j]), one, other))
    tidied = [(used, tidy_boundary(one), tidy_boundary(other)) for used, one, other in found]
    return list(dict.fromkeys(tidied))
