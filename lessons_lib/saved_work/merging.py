"""A student's work, and the one rule by which two copies of it merge.

Each entry, such as one drawing, is a set of items. An item's `line` says how many changes each
pen has made on the way to it. A pen is a random name that makes just one chain of changes, so the
lines show exactly which item descends from which, with no clock.

**The rule: take the items of both copies, and drop each that has a descendant.**

So a drawing gives way to its later self, and stays beside a rival. A try or a hint has a pen of
its own, and so is never dropped. Order and repetition make no difference.
"""

import hashlib
import json
import secrets
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

from lessons_lib.saved_work.names import same_name


class Item(NamedTuple):
    line: Mapping[str, int]
    turn: int  # One more than any that its maker had seen. The highest is put on show.
    value: Any
    cleared: int = 0  # How often it was cleared or brought back. If odd, only teachers see it.

    @property
    def hidden(self) -> bool:
        return self.cleared % 2 == 1

    def descends_from(self, other: "Item") -> bool:
        mine, theirs = self.line, other.line
        return mine != theirs and all(mine.get(pen, 0) >= n for pen, n in theirs.items())


Items: TypeAlias = tuple[Item, ...]  # In order of turn.


def new_id() -> str:
    return secrets.token_hex(6)


def following(known: Items, value: Any, parents: Iterable[Item] = (), pen: str = "") -> Item:
    """A new item for an entry that holds `known`. Only its last child's maker may reuse a pen."""
    line: dict[str, int] = {}
    for name, count in chain.from_iterable(parent.line.items() for parent in parents):
        line[name] = max(count, line.get(name, 0))
    pen = pen or new_id()
    line[pen] = line.get(pen, 0) + 1
    return Item(line, 1 + max((item.turn for item in known), default=0), value)


def merged_items(*copies: Sequence[Item]) -> Items:
    unique: dict[tuple[tuple[str, int], ...], Item] = {}
    for item in chain(*copies):
        twin = unique.setdefault(key := tuple(sorted(item.line.items())), item)
        if twin != item:
            values = twin.value, item.value
            value = twin.value if twin.value == item.value else max(values, key=json.dumps)
            turn, cleared = max(twin.turn, item.turn), max(twin.cleared, item.cleared)
            unique[key] = Item(item.line, turn, value, cleared)
    by_pen: dict[str, list[Item]] = {}
    for item in unique.values():
        for pen in item.line:
            by_pen.setdefault(pen, []).append(item)
    return tuple(
        item
        for key, item in sorted(unique.items(), key=lambda pair: (pair[1].turn, pair[0]))
        if not any(other.descends_from(item) for other in by_pen[key[0][0]])
    )


def digest(items: Items) -> str:
    """Equal for two copies of an entry that have nothing to give each other."""
    marks = [(sorted(item.line.items()), item.turn, item.cleared) for item in items]
    return hashlib.sha256(json.dumps(marks).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class Work:
    """A student is their `ids`: one at first, and another for each computer they began on."""

    ids: frozenset[str] = frozenset()
    name: str = ""
    renamed: int = 0  # How often the name has been given. The most corrected one wins.
    entries: Mapping[str, Items] = field(default_factory=dict)

    def merged(self, other: "Work") -> "Work":
        entries = dict(self.entries)
        for entry, items in other.entries.items():
            entries[entry] = merged_items(entries.get(entry, ()), items)
        renamed, name = max((self.renamed, self.name), (other.renamed, other.name))
        return Work(self.ids | other.ids, name, renamed, entries)

    def given_to(self, owner: "Work") -> "Work":
        """This work as `owner`'s. Under another name it may be a friend's, who keeps their id."""
        ids = self.ids if self.name and same_name(self.name, owner.name) else frozenset()
        return replace(owner, ids=owner.ids | ids, entries=self.entries)

    def shown(self, entry: str) -> Items:
        return tuple(item for item in self.entries.get(entry, ()) if not item.hidden)

    def joined(self, entries: Sequence[str]) -> Items:
        """The items of entries that are one, such as an exercise's before and after its move."""
        copies = [self.entries[entry] for entry in entries if entry in self.entries]
        return copies[0] if len(copies) == 1 else merged_items(*copies)

    def flipped(self, entries: Iterable[str], hidden: bool) -> "Work":
        """What to merge in, to clear these entries or to bring them back."""
        changes = {
            entry: tuple(
                item._replace(cleared=item.cleared + 1)
                for item in self.entries.get(entry, ())
                if item.hidden != hidden
            )
            for entry in entries
        }
        return Work(entries={entry: items for entry, items in changes.items() if items})
