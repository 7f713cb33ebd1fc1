"""The computer's moves, hints and verdicts: from the tables if possible, else by a timed search."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.sprouts.position import Position
from lessons_lib.sprouts.solver.answers import lands_of, shared_search, wins
from lessons_lib.sprouts.solver.moves import position_moves
from lessons_lib.sprouts.solver.search import TooManyMovesError
from lessons_lib.sprouts.solver.symbols import Lands, total_lives
from lessons_lib.sprouts.solver.tables import SolvedTable, shipped, waiting_move
from lessons_lib.sprouts.solver.watch import OutOfTimeError, Stopwatch

LEVELS = ("easy", "medium", "perfect")
SECONDS = 2.0

# This many moves are always looked up, whatever the clock says, so that a slow computer plays
# the games in the tables as well as a fast one.
MOVES_LOOKED_UP = 5000
# Having found a winning move, look for others to choose from only among this many moves.
_MOVES_FOR_VARIETY = 200
# The medium level sees through endings with this many lives.
_SHORT_ENDING = 5
# In endings with this many lives, the easy level throws the game away on this share of its moves.
_KIND_ENDING, _KINDNESS = 7, 0.6


@dataclass(frozen=True)
class Choice:
    """A move, as the position that it leaves. `sure` is False if time ran out and it is a guess."""

    position: Position
    sure: bool


def choose(
    position: Position,
    *,
    misere: bool,
    level: str = "perfect",
    rng: Random | None = None,
    seconds: float = SECONDS,
) -> Choice:
    """Choose a move, searching for about `seconds` at most if the tables are not enough.

    "easy" moves at random, and near the end often gives its opponent a chance on purpose.
    "medium" thinks about half of its moves, and about all of them near the end. "perfect" wins
    whenever it can, and otherwise waits for a mistake.
    Raises `InputError` for another level, or if the game is over.
    """
    if level not in LEVELS:
        raise InputError(_('The level must be "easy", "medium" or "perfect".'))
    lands = lands_of(position)
    if not lands:
        raise InputError(_("The game is over, so there is no move to choose."))
    rng = rng or Random()
    careless = level == "medium" and total_lives(lands) > _SHORT_ENDING and rng.random() < 0.5
    if level == "easy" or careless:
        children = [Position(child) for child in _children(lands)]
        # Moving at random is not enough: on three spots, it wins four games in five by starting.
        if level == "easy" and total_lives(lands) <= _KIND_ENDING and rng.random() < _KINDNESS:
            children = [child for child in children if wins(child, misere)] or children
        return Choice(rng.choice(children), sure=True)

    watch = Stopwatch(seconds)
    table = shipped(bool(misere))
    if table.is_lost(lands):
        return Choice(Position(waiting_move(_children(lands))), sure=True)
    if listed := _listed_wins(lands, table):
        return Choice(Position(rng.choice(listed)), sure=True)
    return _search_for_move(lands, bool(misere), watch)


def outcome(position: Position, *, misere: bool, seconds: float = SECONDS) -> bool | None:
    """Whether the player to move wins, or None if about `seconds` of search cannot tell."""
    lands = lands_of(position)
    watch = Stopwatch(seconds)
    table = shipped(bool(misere))
    if table.is_lost(lands):
        return False
    if not lands or _listed_wins(lands, table, enough=0):
        return True
    search = shared_search(bool(misere), True)
    with suppress(OutOfTimeError, TooManyMovesError):
        return search.wins(search.goal(lands), watch)
    return None


def _children(lands: Lands) -> list[Lands]:
    return list(dict.fromkeys(islice(position_moves(lands), MOVES_LOOKED_UP)))


def _listed_wins(lands: Lands, table: SolvedTable, enough: int = _MOVES_FOR_VARIETY) -> list[Lands]:
    """Some moves to positions that the table lists as lost."""
    found: dict[Lands, None] = {}
    for count, child in enumerate(islice(position_moves(lands), MOVES_LOOKED_UP)):
        if table.is_lost(child):
            found[child] = None
        if found and count >= enough:
            break
    return list(found)


def _search_for_move(lands: Lands, misere: bool, watch: Stopwatch) -> Choice:
    search = shared_search(misere, True)
    goals = {child: search.goal(child) for child in _children(lands)}

    def doubt(child: Lands) -> float:
        """How hard it looks to prove that this move wins."""
        return search.assess(goals[child])[0][1]

    with suppress(OutOfTimeError, TooManyMovesError):
        if not search.wins(search.goal(lands), watch):
            return Choice(Position(waiting_move(goals)), sure=True)
        # The proof of the win has nearly always settled the winning move, which then comes first.
        for child in sorted(goals, key=doubt):
            if not search.wins(goals[child], watch):
                return Choice(Position(child), sure=True)
    guess = min(goals, key=doubt)
    return Choice(Position(guess), sure=doubt(guess) == 0)
