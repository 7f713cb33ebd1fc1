"""What a student has done on one exercise: a list of events, to which work only ever adds.

An event `did` "right" or "wrong", with the raw `answer`, its `reply`, and the `graph` if it was
about the student's own; or "hint", with the `count` reached; or "solution".
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeAlias

Event: TypeAlias = dict[str, Any]
MOST_WRONG, MOST_RIGHT = 30, 3  # Different answers kept, until the lesson is cleared.


@dataclass
class Record:
    events: list[Event] = field(default_factory=list)

    @classmethod
    def of(cls, events: Iterable[Any]) -> "Record":
        """Those of the events that are sound."""
        return cls([event for event in events if _is_sound(event)])

    def tries(self, did: str) -> list[Event]:
        return [event for event in self.events if event["did"] == did]

    @property
    def solved(self) -> bool:
        return bool(self.tries("right"))

    @property
    def hints(self) -> int:
        return max((event["count"] for event in self.tries("hint")), default=0)

    @property
    def solution(self) -> bool:
        return bool(self.tries("solution"))

    def has_tried(self, answer: Any, graph: Any) -> bool:
        return any(
            (event["answer"], event.get("graph")) == (answer, graph)
            for event in self.events
            if "answer" in event
        )

    def note(self, attempt: Event) -> None:
        """The first answers say most about what the student believed, so it is they that stay."""
        did = attempt["did"]
        earlier = Record(self.tries(did))
        room = len(earlier.events) < (MOST_RIGHT if did == "right" else MOST_WRONG)
        if room and not earlier.has_tried(attempt["answer"], attempt.get("graph")):
            self.events.append(attempt)

    def stamped(self, event: Event) -> Event:
        """A new event with its time, which is for people to read, and the help that came before."""
        before = {"hints": self.hints, "solution": self.solution} if "answer" in event else {}
        return event | before | {"time": datetime.now(UTC).isoformat(timespec="seconds")}


def _is_sound(event: Any) -> bool:
    match event:
        case {"did": "right" | "wrong", "answer": _}:
            return type(event.get("hints", 0)) is int
        case {"did": "hint", "count": int(count)}:
            return count >= 0
        case {"did": "solution"}:
            return True
    return False
