"""Prove the tables without searching: ``python -m lessons_lib.sprouts.solver.proof``.

Every check looks at most two moves ahead of something listed. Games of Sprouts end, so induction
on the number of lives does the rest.
"""

import argparse
from collections.abc import Callable, Iterator
from pathlib import Path

from lessons_lib.sprouts.solver import tables
from lessons_lib.sprouts.solver.moves import moves, position_moves
from lessons_lib.sprouts.solver.normal import value
from lessons_lib.sprouts.solver.simplify import start
from lessons_lib.sprouts.solver.symbols import MOST_LIVES, Lands, lives, total_lives
from lessons_lib.sprouts.solver.tables import MisereTable, NormalTable, SolvedTable, waiting_move


class ProofError(Exception):
    """A table is wrong or has a gap."""


def check_land(table: NormalTable, land: str) -> None:
    """Prove a listed nimber g: a move reaches each value below g, and no move reaches g."""
    nimber = table.nimbers[land]
    values = {child: value(child, table.nimbers) for child in moves(land)}
    if nimber in values.values() or not set(range(nimber)) <= set(values.values()):
        raise ProofError(f"the moves of {land} do not give nimber {nimber}")
    for child, known in values.items():
        # A position with a move to the value g cannot itself have the value g.
        replies = (value(reply, table.nimbers) for reply in position_moves(child))
        if known is None and nimber not in replies:
            raise ProofError(f"no reply to {child} in {land}")


def check_small_land(table: MisereTable, land: str) -> None:
    """Prove that a small land acts like its listed form."""
    reducer = table.reducer
    if not reducer.acts_like(set(map(reducer.form, moves(land))), reducer.forms[land]):
        raise ProofError(f"{land} does not act like {reducer.forms[land]}")


def check_lost_form(table: MisereTable, form: Lands) -> None:
    """Prove that a listed form is lost: each move is the last, or has a reply that is listed."""
    for option in dict.fromkeys(table.reducer.options(form)):
        if option and not any(map(table.is_lost_form, table.reducer.options(option))):
            raise ProofError(f"no reply to {option} in {form}")


def check_entries(table: NormalTable | MisereTable, most_lives: int = MOST_LIVES) -> int:
    """Prove that whoever moves to a listed lost position can keep doing so, and wins.

    Returns the number of entries checked, which are those with at most `most_lives`.
    """
    if isinstance(table, NormalTable):
        lands = [land for land in table.nimbers if lives(land) <= most_lives]
        for land in lands:
            check_land(table, land)
        return len(lands)
    small = list(table.reducer.forms)
    for land in small:
        check_small_land(table, land)
    forms = [form for form in table.lost if total_lives(form) <= most_lives]
    for form in forms:
        check_lost_form(table, form)
    return len(small) + len(forms)


def check_settled(table: SolvedTable, lands: Lands) -> bool:
    """Prove that the table knows how to play a position; return whether it is won."""
    if table.is_lost(lands):
        return False
    if lands and not any(map(table.is_lost, position_moves(lands))):
        raise ProofError(f"{lands} is not listed as lost and has no listed winning move")
    return True


def losing_side(spots: int, wins: Callable[[Lands], bool]) -> Iterator[Lands]:
    """Every position that the opponent can face from the losing side, up to the first mistake.

    `wins` is asked about each of them, to tell a mistake from a right move.
    """
    first = start(spots)
    seen = set(position_moves(first)) if wins(first) else {first}
    to_do = sorted(seen)
    while to_do:
        lands = to_do.pop()
        yield lands
        if not wins(lands) and lands:
            answers = set(position_moves(waiting_move(position_moves(lands)))) - seen
            seen |= answers
            to_do += sorted(answers)


def check_losing_side(table: SolvedTable, spots: int) -> int:
    """Prove that every first mistake is punished; return the number of positions checked."""
    return sum(1 for _ in losing_side(spots, lambda lands: check_settled(table, lands)))


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Prove the Sprouts opponent's tables.")
    parser.add_argument("--folder", type=Path, default=tables.FOLDER, help="where the tables are")
    folder = parser.parse_args(arguments).folder
    for table in (NormalTable.load(folder), MisereTable.load(folder)):
        reach, entries = tables.reach(table.misere), check_entries(table)
        for spots in range(1, reach.winning + 1):
            check_settled(table, start(spots))
        faced = sum(check_losing_side(table, spots) for spots in range(1, reach.losing + 1))
        name = "misère" if table.misere else "normal"
        print(f"{name}: proved {entries} entries, and {faced} positions from the losing side")


if __name__ == "__main__":
    main()
