"""Checks for lesson 8. Each returns the name of a reply, and any facts that it quotes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

import lessons_lib as ll
from lessons_lib.sprouts import Game
from lessons_lib.sprouts.written import played, spot_name

Ruling = str | tuple[str, dict[str, Any]]
Marked = Any  # Has a `graph`, `faces` and `marks`; see docs/kinds.md.


def ends_soonest(game: Game, start: object, spots: int) -> Ruling:
    moves = len(game.spots) - spots
    if not game.over:
        return "unfinished"
    if moves > 2 * spots:
        return "too-long", {"moves": moves}
    return "right"


def ends_in_five(game: Game, start: Game) -> Ruling:
    if not game.over:
        return "unfinished"
    moves = len(game.spots) - len(start.spots)
    return "right" if moves <= 5 else ("too-long", {"moves": moves})


def ends_in_one_piece(game: Game, start: object) -> Ruling:
    if not game.over:
        return "unfinished"
    # Each piece but the first adds one boundary to some region.
    pieces = 1 + sum(len(region.boundaries) - 1 for region in game.regions)
    if pieces > 1:
        return "in-pieces", {"pieces": pieces}
    return "right"


def _survivors(marked: Marked) -> list[str]:
    return [spot for spot, degree in marked.graph.degree if degree < 3]


def marks_survivors(marked: Marked, start: object) -> Ruling:
    survivors = _survivors(marked)
    if dead := sorted(marked.marks - set(survivors)):
        return "dead", {"spot": dead[0]}
    if marked.marks != set(survivors):
        return "missing"
    return "right"


def marks_guards(marked: Marked, start: object) -> Ruling:
    graph = marked.graph
    neighbours: dict[str, str] = {}
    beyond: dict[str, str] = {}
    for survivor in _survivors(marked):
        if survivor in marked.marks:
            return "survivor", {"spot": survivor}
        neighbours |= dict.fromkeys(graph[survivor], survivor)
        if len(graph[survivor]) == 1:
            (only,) = graph[survivor]
            beyond |= {spot: survivor for spot in graph[only] if spot != survivor}
    if extra := sorted(marked.marks - {*neighbours, *beyond}):
        return "extra", {"spot": extra[0]}
    for reply, guards in (("missing", neighbours), ("beyond", beyond)):
        if missed := sorted(set(guards) - marked.marks):
            return reply, {"survivor": guards[missed[0]]}
    return "right", {"guards": len(marked.marks)}


def marks_faces(marked: Marked, start: object) -> Ruling:
    missed = set(range(len(marked.faces))) - marked.marks
    if missed - {0}:
        return "missing", {"spots": sorted(marked.faces[max(missed)])}
    if missed:
        return "outside"
    moves = marked.graph.number_of_edges() // 2
    return "right", {"faces": len(marked.faces), "m": moves, "n": len(marked.graph) - moves}


# Solutions, on whichever game is on show


def the_survivors(marked: Marked) -> list[str]:
    return _survivors(marked)


def the_guards(marked: Marked) -> set[str]:
    guards: set[str] = set()
    for survivor in _survivors(marked):
        near = set(marked.graph[survivor])
        guards |= near if len(near) == 2 else {*near, *marked.graph[min(near)]} - {survivor}
    return guards


def the_faces(marked: Marked) -> range:
    return range(len(marked.faces))


# The conjecture


def counts(game: Game) -> dict[str, int] | None:
    """Only of a game that is over."""
    moves = len(game.history) - 1
    return {"spots": len(game.spots) - moves, "moves": moves} if game.over else None


def short_games(size: int) -> Iterator[Any]:
    """Six sizes are enough to tell apart any two formulas that are short enough to be typed."""
    if 1 <= size <= 6:
        moves = []
        for spot in range(size):  # A loop, and a line across the inside of it.
            old, new = spot_name(spot), spot_name(size + 2 * spot)
            moves += [f"{old}-{old}", f"{old}-{new} way 2"]
        yield {"spots": size, "moves": len(moves)}, partial(played, size, moves)


# The proof


def guard_facts(game: Game) -> dict[str, Any] | None:
    if not (numbers := counts(game)):
        return None
    roles = ll.endings.ending(game)
    guards = [guard for pair in roles.guards.values() for guard in pair]
    return {
        "survivors": [spot_name(spot) for spot in roles.survivors],
        "guards": [spot_name(spot) for spot in sorted(guards)],
        "teams": [spot_name(spot) for spot in sorted([*roles.survivors, *guards])],
        "all": [spot_name(spot) for spot in range(len(game.spots))],
        "n": numbers["spots"],
        "m": numbers["moves"],
        "left": sum(game.lives),
        "spots": len(game.spots),
        "in_teams": len(guards) + len(roles.survivors),
    }


def has_no_pharisee(game: Game) -> bool:
    return not ll.endings.ending(game).pharisees


def has_two_survivors(game: Game) -> bool:
    return sum(game.lives) == 2


def played_otherwise(game: Game) -> Game:
    """The same start, played so as to leave another number of survivors."""
    spots = len(game.history[0].spots)
    if spots == 2:
        return played(2, ["A-A", "A-C", "D-B", "B-B", "E-F"])
    ((_numbers, make),) = short_games(min(spots, 6))
    other: Game = make()
    return other
