"""Words for the ways to join two spots, such that no two of them read alike."""

from collections.abc import Iterable, Sequence

from lessons_lib.core.language import _, listing
from lessons_lib.sprouts.drawing.moves import regions_after
from lessons_lib.sprouts.drawing.ways import Way
from lessons_lib.sprouts.written import spot_name


def describe(ways: Sequence[Way], index: int) -> str:
    """What one way does. If an earlier one would be told in the same words, how they differ."""
    way = ways[index]
    text, sides = _effect(way), set(_sides(way))
    for earlier in reversed(range(index)):
        # Finding the shaded part means drawing the line, so the cheap comparison goes first.
        if not sides.isdisjoint(_sides(ways[earlier])) and _effect(ways[earlier]) == text:
            return f"{text} {_difference(way, ways[earlier], earlier + 1)}"
    return text


def _effect(way: Way) -> str:
    a, b = way.move.spots
    line = (
        _("The dotted line loops from {a} to {b}.")
        if a == b
        else _("The dotted line joins {a} to {b}.")
    )
    parts = [line.format(a=spot_name(a), b=spot_name(b))]
    ends_alive = {end for end in (a, b) if way.picture.lives[end] > way.move.spots.count(end)}
    if reach := ends_alive.union(*_sides(way)):
        parts.append(_("The new spot can reach {spots}.").format(spots=_names(reach)))
    else:
        parts.append(_("The new spot can reach no live spot."))
    if (inside := way.inside) and (shaded := reach.intersection(inside.live_spots) - {a, b}):
        parts.append(_("The shaded part touches {spots}.").format(spots=_names(shaded)))
    return " ".join(parts)


def _sides(way: Way) -> list[frozenset[int]]:
    """For each region beside the new line, its live spots other than those of that line."""
    live = {spot for spot, lives in enumerate(way.picture.lives) if lives} - set(way.move.spots)
    regions = (
        frozenset(corner.spot for walk in region for corner in walk)
        for region in regions_after(way.picture, way.move)
    )
    return [spots & live for spots in regions if len(way.picture.spots) in spots]


def _difference(way: Way, other: Way, number: int) -> str:
    move, twin = way.move, other.move
    if turned := {move.start, move.end} - {twin.start, twin.end}:
        text = _("Unlike way {number}, it meets {spots} from the other side.")
        return text.format(number=number, spots=_names(corner.spot for corner in turned))
    text = _("Unlike way {number}, it passes {spots} on the other side.")
    return text.format(number=number, spots=_names(move.near ^ twin.near))


def _names(spots: Iterable[int]) -> str:
    names = [spot_name(spot) for spot in sorted(spots)]
    return listing(names, most=len(names))
