"""Work as a file. docs/saved-work.md describes the format."""

import hashlib
import json
import marshal
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from lessons_lib.core.decoding import OfflineError, decode
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import NewerVersionError, readable
from lessons_lib.coursework.saved_work.merging import SavedItem, SavedItems, Work, merged_items

VERSION = 2
MOST_BYTES = 20_000_000
MOST_ITEMS = 2000  # In one entry.
_ID = re.compile(r"[0-9a-f]{8,32}")
_STUDENT = re.compile(rb'"student":\s*("(?:[^"\\]|\\.){0,400}")')


class UnreadableError(InputError):
    """`student` is the name in the file, if that much can be made out."""

    def __init__(self, message: str, content: bytes, newer: bool = False) -> None:
        super().__init__(message)
        self.student, self.newer = "", newer
        if found := _STUDENT.search(content):
            with suppress(ValueError):
                self.student = json.loads(found[1])


def is_record(entry: str) -> bool:
    """Whether its items are the events of an exercise, and not the versions of a drawing."""
    return "/exercise/" in entry and not entry.endswith("/set-aside")


def as_saved(value: Any) -> Any:
    """A copy that equals what a file would give back."""
    return json.loads(json.dumps(value))


def to_bytes(work: Work) -> bytes:
    data = {
        "version": VERSION,
        "student": work.name,
        "renamed": work.renamed,
        "ids": sorted(work.ids),
        "entries": {entry: items_to_data(items) for entry, items in work.entries.items()},
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(errors="replace")


def from_bytes(name: str, content: bytes, encoding: str | None = None) -> Work:
    """The work in a file of any version. Raises UnreadableError if it is damaged or too new."""
    try:
        data = json.loads(decode(content, encoding)[0])
        version = readable(data["version"], VERSION)
        if not isinstance(data["student"], str):
            raise TypeError("no name")
        return _from_version_1(data) if version == 1 else _from_version_2(data)
    except NewerVersionError:
        message = _("{file} comes from a newer version of the course. Please update this one.")
        raise UnreadableError(message.format(file=name), content, newer=True) from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        if isinstance(error, OfflineError):
            raise
        message = _("{file} is damaged, or is not a file of saved work.")
        raise UnreadableError(message.format(file=name), content) from None


def _from_version_2(data: dict[str, Any]) -> Work:
    if type(data["renamed"]) is not int or not all(map(_ID.fullmatch, data["ids"])):
        raise ValueError("no student")
    entries = {entry: items_from(items) for entry, items in data["entries"].items()}
    return Work(frozenset(data["ids"]), data["student"], data["renamed"], entries)


def items_to_data(items: SavedItems) -> list[dict[str, Any]]:
    return [
        {"line": item.vector, "turn": item.clock, "value": item.value, "cleared": item.cleared}
        for item in items
    ]


def items_from(listed: list[dict[str, Any]]) -> SavedItems:
    items = [
        SavedItem(each["line"], each["turn"], each["value"], each["cleared"]) for each in listed
    ]
    numbers = (n for item in items for n in (item.clock, item.cleared, *item.vector.values()))
    sound = all(type(n) is int and n >= 0 for n in numbers) and all(item.vector for item in items)
    if not sound or len(items) > MOST_ITEMS:
        raise ValueError("not items")
    return merged_items(items)


def _from_version_1(data: dict[str, Any]) -> Work:
    """It has no ids and no history. A writer is made from each value, so that two copies agree."""

    def item(entry: str, turn: int, value: Any) -> SavedItem:
        digest = hashlib.sha256(marshal.dumps([entry, value], 2)).hexdigest()  # 2 is stable.
        return SavedItem({f"v1-{digest[:12]}": 1}, turn, value)

    entries = {}
    for entry, saved in data["entries"].items():
        values = list(_events(saved))[:MOST_ITEMS] if is_record(entry) else [saved]
        entries[entry] = merged_items([item(entry, *each) for each in enumerate(values)])
    name = " ".join(data["student"].split())
    return Work(frozenset(), name, int(bool(name)), entries)


def _events(record: Any) -> Iterator[dict[str, Any]]:
    """Version 1 kept no times, nor whether help came before an answer or after it."""
    try:
        events = [{**attempt, "did": "wrong"} for attempt in record.get("wrong", [])]
        events += [{**record["right"], "did": "right"}] if record.get("right") else []
        events += [{"did": "hint", "count": record["hints"]}] if record.get("hints") else []
        events += [{"did": "solution"}] if record.get("solution") else []
    except (TypeError, AttributeError):
        events = [{"did": "unreadable", "record": record}]
    yield from events
