"""Rebuild the shipped tables: ``python -m lessons_lib.sprouts.solver.build``.

A search meets far more positions than its proof needs. The builders keep only what `proof` will
ask for, and reuse what is already listed wherever they can.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

from lessons_lib.sprouts.solver import proof, tables
from lessons_lib.sprouts.solver.misere import MisereSearch
from lessons_lib.sprouts.solver.moves import moves, position_moves
from lessons_lib.sprouts.solver.normal import NormalSearch, value
from lessons_lib.sprouts.solver.search import LOST
from lessons_lib.sprouts.solver.simplify import start
from lessons_lib.sprouts.solver.symbols import Lands, total_lives
from lessons_lib.sprouts.solver.tables import FOLDER, MisereTable, NormalTable, Reach
from lessons_lib.sprouts.solver.watch import Stopwatch

# The builders read proofs back out of the search, so it must forget nothing.
_CAPACITY = 10**9


class NormalBuilder:
    def __init__(self) -> None:
        self.table = NormalTable()
        self._search = NormalSearch(capacity=_CAPACITY)

    def settle(self, lands: Lands) -> bool:
        """List what the opponent needs to play a position; return whether it is won."""
        won = self._search.wins((lands, 0), Stopwatch())
        if won:
            self._list_move(lands, 0)
        else:
            self._list(lands)
        return won

    def _list(self, lands: Lands) -> None:
        for land in lands:
            if land not in self.table.nimbers and lands.count(land) % 2:
                nimber = self._search.nimber((land,), Stopwatch())
                for less in range(nimber):
                    self._list_move((land,), less)
                for child in dict.fromkeys(moves(land)):
                    self._list_difference(child, nimber)
                self.table.nimbers[land] = nimber

    def _list_difference(self, lands: Lands, nimber: int) -> None:
        """List enough to show that a position does not have this nimber."""
        if value(lands, self.table.nimbers) is None:
            known = value(lands, self._search.nimbers)
            if known is not None and known < nimber:
                self._list(lands)
            else:
                self._list_move(lands, nimber)

    def _list_move(self, lands: Lands, nimber: int) -> None:
        """List a move to this nimber or, if the position's own is smaller, the position."""
        found = []
        for child in position_moves(lands):
            if value(child, self.table.nimbers) == nimber:
                return
            if value(child, self._search.nimbers) == nimber:
                found.append(child)
        if found:
            self._list(min(found, key=self._unlisted_lives))
        elif value(lands, self.table.nimbers) is None:
            # The search settled this through the nimbers of its lands instead.
            self._list(lands)

    def _unlisted_lives(self, lands: Lands) -> int:
        return total_lives(land for land in lands if land not in self.table.nimbers)


class MisereBuilder:
    def __init__(self) -> None:
        self.table = MisereTable()
        self._search = MisereSearch(self.table.reducer, capacity=_CAPACITY)

    def settle(self, lands: Lands) -> bool:
        """List what the opponent needs to play a position; return whether it is won."""
        return self._settle(self.table.reducer.form(lands))

    def _settle(self, form: Lands) -> bool:
        reducer = self.table.reducer
        if self.table.is_lost_form(form):
            return False
        options = []
        for option in reducer.options(form):
            if self.table.is_lost_form(option):
                return True
            options.append(option)
        if not self._search.wins(form, Stopwatch()):
            for option in dict.fromkeys(options):
                self._settle(option)
            self.table.lost.add(form)
            return False
        if options:
            lost = [option for option in options if self._search.assess(option)[0] == LOST]
            self._settle(min(lost, key=total_lives))
        return True


def fill(settle: Callable[[Lands], bool], reach: Reach) -> None:
    """Settle every position that the opponent may need within `reach`."""
    for spots in range(1, reach.winning + 1):
        settle(start(spots))
    for spots in range(1, reach.losing + 1):
        for _ in proof.losing_side(spots, settle):
            pass


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Rebuild the Sprouts opponent's tables.")
    parser.add_argument("--only", choices=["normal", "misere"], help="build just one table")
    parser.add_argument("--folder", type=Path, default=FOLDER, help="where to write the tables")
    options = parser.parse_args(arguments)
    options.folder.mkdir(parents=True, exist_ok=True)
    builders: dict[str, NormalBuilder | MisereBuilder] = {
        "normal": NormalBuilder(),
        "misere": MisereBuilder(),
    }
    for name, builder in builders.items():
        if options.only in (None, name):
            print(f"Building the {name} table...", flush=True)
            fill(builder.settle, tables.reach(builder.table.misere))
            proof.check_entries(builder.table)
            builder.table.save(options.folder)


if __name__ == "__main__":
    main()
