"""What a student has done on one exercise: a list of events, to which work only ever adds.

An event `did` "right" or "wrong", with the raw `answer`, its `reply`, and the `graph` if it was
about the student's own; or "hint", with the `count` reached; "solution"; or "stuck", to read on.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any, TypeAlias

Event: TypeAlias = dict[str, Any]
MOST_WRONG, MOST_RIGHT = 30, 3  # Different answers kept, until the lesson is cleared.
MOST_REVISIONS = 150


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

    @property
    def attempts(self) -> list[Event]:
        return [event for event in self.events if "answer" in event]

    @property
    def committed(self) -> bool:
        """Whether there has been a real try. Checking an untouched drawing is none."""
        return any(not event.get("untouched") or event["did"] == "right" for event in self.attempts)

    def has_tried(self, answer: Any, graph: Any) -> bool:
        return any(
            (event["answer"], event.get("graph")) == (answer, graph)
            for event in self.events
            if "answer" in event
        )

    def note(self, attempt: Event, revised: bool = False) -> None:
        """The first answers say most about what the student believed, so it is they that stay.

        Of an answer that is `revised`, such as a piece of writing, the latest matters most.
        """
        did = attempt["did"]
        earlier = self.tries(did)
        most = MOST_REVISIONS if revised else MOST_RIGHT if did == "right" else MOST_WRONG
        repeated = Record(earlier[-1:] if revised else earlier).has_tried
        if len(earlier) < most and not repeated(attempt["answer"], attempt.get("graph")):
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
        case {"did": "solution" | "stuck"}:
            return True
    return False
