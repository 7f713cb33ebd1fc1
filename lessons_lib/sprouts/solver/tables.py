"""The shipped tables, which let the opponent play perfectly without searching.

A table lists lost positions, so its strategy is "move to a listed position". `build` makes the
tables, and `proof` shows that this strategy always works.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from lessons_lib.core.course import write_whole
from lessons_lib.core.versions import readable
from lessons_lib.sprouts.solver.moves import estimate_moves
from lessons_lib.sprouts.solver.normal import value
from lessons_lib.sprouts.solver.reduction import Reducer
from lessons_lib.sprouts.solver.symbols import Lands

FOLDER = Path(__file__).parent / "data"
_VERSION = 1


@dataclass(frozen=True)
class Reach:
    """The most spots for which a table is enough, on each side of the game."""

    winning: int
    losing: int


def reach(misere: bool) -> Reach:
    return Reach(winning=9, losing=6) if misere else Reach(winning=12, losing=9)


class SolvedTable(ABC):
    misere: bool

    @abstractmethod
    def is_lost(self, lands: Lands) -> bool:
        """Whether the table says that the player to move loses. False may mean "not listed"."""


@dataclass
class NormalTable(SolvedTable):
    """The nimbers of some lands."""

    nimbers: dict[str, int] = field(default_factory=dict)
    misere = False

    def is_lost(self, lands: Lands) -> bool:
        return value(lands, self.nimbers) == 0

    def save(self, folder: Path) -> None:
        _write(folder / "normal.json", {"nimbers": self.nimbers})

    @classmethod
    def load(cls, folder: Path = FOLDER) -> "NormalTable":
        return cls(_read(folder / "normal.json")["nimbers"])


@dataclass
class MisereTable(SolvedTable):
    """Some lost forms, and the forms of the small lands."""

    reducer: Reducer = field(default_factory=Reducer)
    lost: set[Lands] = field(default_factory=set)
    misere = True

    def is_lost(self, lands: Lands) -> bool:
        return self.is_lost_form(self.reducer.form(lands))

    def is_lost_form(self, form: Lands) -> bool:
        if self.reducer.is_endgame(form):
            return not self.reducer.wins_endgame(form)
        return form in self.lost

    def save(self, folder: Path) -> None:
        forms = {land: "+".join(form) for land, form in self.reducer.forms.items()}
        trees = {part: list(map("+".join, tree)) for part, tree in self.reducer.trees.items()}
        lost = sorted(map("+".join, self.lost))
        _write(folder / "misere.json", {"forms": forms, "trees": trees, "lost": lost})

    @classmethod
    def load(cls, folder: Path = FOLDER) -> "MisereTable":
        data = _read(folder / "misere.json")
        forms = {land: _parts(form) for land, form in data["forms"].items()}
        trees = {part: list(map(_parts, tree)) for part, tree in data["trees"].items()}
        return cls(Reducer(forms, trees), set(map(_parts, data["lost"])))


@cache
def shipped(misere: bool) -> NormalTable | MisereTable:
    return MisereTable.load() if misere else NormalTable.load()


def waiting_move(children: Iterable[Lands]) -> Lands:
    """The move made in a lost position. The tables hold an answer to every reply to this one.

    It is the move that leaves the fewest replies, which keeps the tables small.
    """
    return min(children, key=lambda child: (sum(map(estimate_moves, child)), child))


def _parts(text: str) -> Lands:
    return tuple(text.split("+")) if text else ()


def _write(path: Path, data: dict[str, object]) -> None:
    text = json.dumps({"version": _VERSION, **data}, indent=0, sort_keys=True)
    write_whole(path, f"{text}\n".encode(), path.parent)


def _read(path: Path) -> dict[str, Any]:
    data: dict[str, Any] = json.loads(path.read_text(encoding="utf-8"))
    readable(data["version"], _VERSION)
    return data
