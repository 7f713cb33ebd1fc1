"""The three-way merge of a file: its original, its owner's version, and the newest version."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from lessons_lib.core.language import _
from lessons_lib.updating.parts import WHOLE, Parts


class Merge(NamedTuple):
    parts: Parts
    clashes: list[str]  # The labels of the parts that both changed, each in their own way.
    lost: list[str]  # Those of them in which the owner's change gave way.


def merge(original: Mapping[str, str], mine: Parts, newest: Parts, mine_wins: bool) -> Merge:
    """The newest parts, with the owner's additions, changes and deletions.

    `original` has the digest of each part that was handed out.
    """

    def digest(parts: Parts, key: str) -> str | None:
        return parts[key].digest if key in parts else None

    if (WHOLE in mine) != (WHOLE in newest):  # It is damaged.
        return Merge(newest, [""], [""])
    changed = [key for key in {**mine, **original} if digest(mine, key) != original.get(key)]
    clashing = [k for k in changed if digest(newest, k) not in (original.get(k), digest(mine, k))]
    kept = {key for key in changed if mine_wins or key not in clashing}

    order = [key for key in newest if key in mine or key not in kept]
    _place([key for key in mine if key in kept and key not in newest], list(mine), order)
    parts = {}
    for key in order:
        # Equal text keeps its comments. An equal cell takes the newest picture.
        is_equal_text = digest(mine, key) == digest(newest, key) and type(mine[key].content) is str
        parts[key] = mine[key] if key in kept or is_equal_text else newest[key]

    clashes = [(mine.get(key) or newest[key]).label for key in clashing]
    lost = [] if mine_wins else clashes
    if not (_in_order(mine, original) or _in_order(mine, newest)):
        clashes, lost = [*clashes, _("the order")], [*lost, _("the order")]
    return Merge(parts, clashes, lost)


def _place(added: list[str], mine: list[str], order: list[str]) -> None:
    """What was at the end stays at the end. Anything else follows the part that it followed."""
    last_given = max((place for place, key in enumerate(mine) if key in order), default=-1)
    for key in added:
        place = mine.index(key)
        before = [other for other in mine[:place] if other in order]
        if place > last_given:
            order.append(key)
        else:
            order.insert(order.index(before[-1]) + 1 if before else 0, key)


def _in_order(one: Iterable[str], other: Iterable[str]) -> bool:
    """Whether the keys that they share come in the same order."""
    shared = set(one) & set(other)
    return [key for key in one if key in shared] == [key for key in other if key in shared]
