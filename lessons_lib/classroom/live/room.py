"""The lesson as it is going on: who is connected, and what the teacher has set for them.

What is held, shown or shared is not stored. After a restart the lesson is simply open.
"""

import asyncio
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

from lessons_lib.classroom.catalogue import LessonFiles, lessons_in
from lessons_lib.classroom.live import duels, judging
from lessons_lib.classroom.live.evidence import Evidence
from lessons_lib.classroom.live.limits import Limits
from lessons_lib.classroom.live.marker import WORKERS, MarkingPool
from lessons_lib.classroom.live.pieces import Piece
from lessons_lib.classroom.live.store import Group, Store
from lessons_lib.classroom.site.pages.frame import address_of

REJOIN, RECONNECT = 4001, 4002  # Why a tablet's socket is closed.


class Tablet(Protocol):
    here: bool
    group: str

    def tell(self, text: str) -> None: ...

    def tell_room(self, text: str) -> None: ...

    def close(self, code: int | None = None, reason: str | None = None) -> None: ...


@dataclass
class Shown:
    """A piece as it was when the teacher chose it, whatever its maker has done since."""

    student: str
    piece: Piece
    proofs: dict[str, Any]


@dataclass
class Conduct:
    """How one class's lesson is being run."""

    eyes: bool = False
    hold: str = ""  # The task at which the class waits.
    opened: set[str] = field(default_factory=set)
    level: str = ""
    screen: str = "join"  # On the projector: or votes, answer, pool, rules, pieces or blank.
    task: str = ""  # What the projector is about.
    pieces: list[Shown] = field(default_factory=list)
    proof: str = ""
    pools: dict[str, Any] = field(default_factory=dict)  # As the tablets are to chart them.


class Room:
    def __init__(self, store: Store, course: Path, addresses: Callable[[], list[str]]) -> None:
        self.store, self.course, self.addresses = store, course, addresses
        self.lessons = {lesson.name: lesson for lesson in lessons_in(course)}
        self.stale, self.limits = asyncio.Event(), Limits()
        self.marker = MarkingPool(self.stale.set)
        self.tablets: dict[str, list[Tablet]] = {}
        self.conduct = defaultdict[str, Conduct](Conduct)
        self.refusals = Counter[tuple[str, str]]()  # Of moves, by duel and player.
        self.refereeing: set[str] = set()  # The players whose move is being checked.
        self.trouble = ""  # Why work could not be stored.
        self._warming: asyncio.Future[Any] | None = None
        # What the teacher is looking at.
        self.watched, self.tab, self.task, self.address = "", "lesson", "", ""
        self.watch(next((group.id for group in store.groups()), ""))

    @property
    def group(self) -> Group | None:
        return self.store.group(self.watched)

    def lesson_of(self, group: Group) -> LessonFiles:
        return self.lessons.get(group.lesson) or next(iter(self.lessons.values()))

    def address_of(self, group: Group) -> str:
        return f"/{quote(address_of(self.lesson_of(group), self.course))}"

    def watch(self, group: str) -> None:
        self.watched, self.task = group, ""
        self.marker.forget()
        if found := self.group:
            notebook = self.lesson_of(found).notebook
            jobs = (self.marker.run(judging.warm_up, notebook) for _each in range(WORKERS))
            self._warming = asyncio.gather(*jobs, return_exceptions=True)

    def evidence(self) -> Evidence | None:
        group = self.group
        return group and Evidence(self.store, self.marker, group, self.lesson_of(group))

    def is_here(self, student: str) -> bool:
        return any(tablet.here for tablet in self.tablets.get(student, ()))

    def share_pool(self, evidence: Evidence) -> None:
        """The tablets chart a pool of numbers for as long as it is on the projector."""
        conduct = self.conduct[evidence.group.id]
        exercise, pools = evidence.exercise_at(conduct.task), {}
        if exercise and conduct.screen == "pool" and "of" in exercise.pool:
            pools[f"{evidence.lesson.name}/{exercise.id}"] = sorted(
                evidence.tally(exercise).items()
            )
        if pools != conduct.pools:
            conduct.pools = pools
            self.announce()

    def announce(self, students: Iterable[str] | None = None) -> None:
        """Tell these students, or everyone, how the room stands for them."""
        groups = {group.id: group for group in self.store.groups()}
        for student in list(self.tablets if students is None else students):
            for tablet in self.tablets.get(student, ()):
                if group := groups.get(tablet.group):
                    tablet.tell_room(json.dumps(self._for(student, group)))
        self.stale.set()

    def tell_of(self, student: str, digests: dict[str, str], but: Tablet | None = None) -> None:
        for tablet in self.tablets.get(student, ()):
            if tablet is not but:
                tablet.tell(json.dumps({"type": "changed", "digests": digests}))
        self.stale.set()

    def disconnect(self, student: str, code: int) -> None:
        for tablet in self.tablets.pop(student, ()):
            tablet.close(code)

    def _for(self, student: str, group: Group) -> dict[str, Any]:
        conduct, lesson = self.conduct[group.id], self.lesson_of(group)
        pace = dict.fromkeys(sorted(conduct.opened), "open") | {conduct.hold: "hold"}
        guests: dict[str, Any] = {}
        if conduct.level:
            guests["level"] = {"id": conduct.level, "code": conduct.level}
        duel = duels.duel_of(self.store, student)
        if duel and not (duel.over and duel.lesson != lesson.name):
            player = duel.players.index(student)
            partner = self.store.pupil(duel.players[1 - player])
            guests["duel"] = {
                "id": duel.id,
                "player": player,
                "partner": partner and partner.name,
                "game": json.loads(duel.game),
                "refusals": self.refusals[duel.id, student],
            }
        return {
            "type": "room",
            "lesson": {
                "name": lesson.name,
                "title": lesson.title,
                "address": self.address_of(group),
            },
            "eyes": conduct.eyes,
            "pace": {task.replace("/exercise/", "/"): how for task, how in pace.items() if task},
            "pools": conduct.pools,
            "guests": guests,
        }
