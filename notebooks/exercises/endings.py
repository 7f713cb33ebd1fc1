"""Checks for lesson 8. Each returns the name of a reply, and any facts that it quotes."""

from typing import Any

from lessons_lib.sprouts import Game

Ruling = str | tuple[str, dict[str, Any]]
Marked = Any  # Has a `graph`, `faces` and `marks`; see docs/kinds.md.


def ends_soonest(game: Game, start: object, spots: int) -> Ruling:
    moves = len(game.spots) - spots
    if not game.over:
        return "unfinished"
    if moves > 2 * spots:
        return "too-long", {"moves": moves}
    return "right"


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
