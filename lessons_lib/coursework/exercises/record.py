"""What a student has done on one exercise: a list of events, to which work only ever adds.

An event `did` "right" or "wrong", with the raw `answer`, the name of its `reply`, and the `graph`
if it was about the student's own; or "hint", with the `count` reached; "solution"; or "stuck".
Each has the version of its `question`. docs/saved-work.md has the whole format.

What a try says of itself is only a note of what its maker was told. `task` reads the record.
"""

from typing import Any, TypeAlias

Event: TypeAlias = dict[str, Any]


def is_sound(event: Any) -> bool:
    match event:
        case {"did": "right" | "wrong", "answer": _}:
            return type(event.get("hints", 0)) is int
        case {"did": "hint", "count": int(count)}:
            return count >= 0
        case {"did": "solution" | "stuck"}:
            return True
    return False
