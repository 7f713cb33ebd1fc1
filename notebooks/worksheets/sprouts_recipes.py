"""Recipes for the worksheets of lessons 7 to 9; see docs/worksheets.md."""

from functools import cache
from random import Random
from typing import Any

import networkx as nx

from lessons_lib import sprouts
from lessons_lib.classroom.worksheets.figures import played, spot_name, write_move

Facts = dict[str, Any]


def graph_of(game: sprouts.Game) -> Any:
    return nx.MultiGraph([(spot_name(a), spot_name(b)) for a, b in game.now.ends])


def moves_through(spots: int, positions: list[sprouts.Position], opening: Any = ()) -> list[str]:
    moves: list[str] = list(opening)
    for position in positions:
        game = played(spots, moves)
        moves.append(write_move(game, game.move_to(position)))
    return moves


def random_positions(dice: Random, spots: int, most: int = 100) -> list[sprouts.Position]:
    positions = [sprouts.Position.start(spots)]
    while len(positions) <= most and (children := sorted(positions[-1].children(), key=str)):
        positions.append(dice.choice(children))
    return positions[1:]


@cache
def ending_after(position: sprouts.Position, moves: int) -> tuple[sprouts.Position, ...] | None:
    """Positions that lead from this one to an ending in exactly so many moves."""
    children = sorted(position.children(), key=str)
    if not children or not moves:
        return None if children or moves else ()
    for child in children if position.lives > moves else ():
        if (rest := ending_after(child, moves - 1)) is not None:
            return child, *rest
    return None


# New figures


def bare_spots(_dice: Random, spots: int) -> Facts:
    return {"show": {"spots": spots}}


def game_to_last(dice: Random, spots: int, lives: int) -> Facts:
    """Versions differ in the first move, which is given, and so all take the same effort."""
    first = dice.choice([f"{a}-{b}" for a in "ABC"[:spots] for b in "ABC"[:spots] if a <= b])
    return {"show": {"spots": spots, "opening": [first]}, "given": {"moves": 3 * spots - lives}}


def game_to_end(dice: Random, spots: int) -> Facts:
    return {"show": game_to_last(dice, spots, spots)["show"]}


def finished_game(dice: Random, connected: bool, moves: list[int]) -> Facts:
    length = dice.choice(moves)
    spots = 3 if length < 9 else 4
    while True:
        positions = random_positions(dice, spots)
        if len(positions) != length:
            continue
        opening = moves_through(spots, positions)
        if nx.is_connected(graph_of(played(spots, opening))) == connected:
            return {"show": {"spots": spots, "opening": opening}}


def puzzle(dice: Random, spots: int, moves: int, at_once: bool = False) -> Facts:
    """A winning position in which at least half of the different moves lose."""
    while True:
        positions = random_positions(dice, spots, moves)
        children = list(positions[-1].children())
        good = [child for child in children if not sprouts.wins(child)]
        ends_now = any(not child.children() for child in good)
        if 0 < 2 * len(good) <= len(children) and ends_now == at_once:
            return {
                "show": {"spots": spots, "opening": moves_through(spots, positions)},
                "given": {},
            }


# Lessons 7 and 8


def lives_after_a_move(exercise: Any, spots: int) -> Facts:
    after = sum(played(exercise.show["spots"], ["A-A"]).lives)
    return {"answer": after, "before": 3 * spots, "others": 3 * (spots - 1)}


def lives_limit(_exercise: Any, spots: int) -> Facts:
    return {"answer": 3 * spots - 1, "lives": 3 * spots}


def game_of_length(exercise: Any, spots: int, lives: int = 0) -> Facts | None:
    """With no `lives`, the shortest game, which leaves one life for each starting spot."""
    moves, opening = 3 * spots - (lives or spots), exercise.show.get("opening", [])
    if (positions := ending_after(played(spots, opening).position, moves - len(opening))) is None:
        return None
    answer = moves_through(spots, list(positions), opening)[len(opening) :]
    lines = [move.split()[0].replace("-", "–") for move in answer]
    return {"answer": answer, "moves": moves, "lines": lines}


def survivors(exercise: Any) -> Facts:
    game = exercise.subject()
    return {"answer": [spot_name(spot) for spot, lives in enumerate(game.lives) if lives]}


def guards(exercise: Any) -> Facts:
    graph, found = graph_of(exercise.subject()), {}
    for survivor in survivors(exercise)["answer"]:
        near = set(graph[survivor])
        found[survivor] = sorted(
            near if len(near) == 2 else {*near, *graph[min(near)]} - {survivor}
        )
    each = [f"{survivor} ({a}, {b})" for survivor, (a, b) in found.items()]
    return {"answer": sorted(g for pair in found.values() for g in pair), "each": each}


def pharisees(_exercise: Any, spots: int, extra: int) -> Facts:
    moves = 2 * spots + extra
    left = 3 * spots - moves
    facts = {"moves": moves, "all": spots + moves, "survivors": left, "guards": 2 * left}
    return {"answer": spots + moves - 3 * left, "least": 2 * spots, **facts}


def face_count(exercise: Any) -> Facts:
    game = exercise.subject()
    pieces = nx.number_connected_components(graph_of(game))
    faces = len(game.regions)
    facts = {"n": game.now.start, "m": game.now.moves_played, "pieces": pieces, "faces": faces}
    return {"answer": faces if exercise.kind == "number" else list(range(faces)), **facts}


def brussels_length(_exercise: Any, crosses: int) -> Facts:
    return {"answer": 5 * crosses - 2, "more": crosses - 1}


def brussels_winner(_exercise: Any, crosses: int) -> Facts:
    moves = 5 * crosses - 2
    return {"answer": ["second", "first"][moves % 2], "moves": moves}


# Lesson 9


def winning_move(exercise: Any) -> Facts:
    """The move that wins soonest."""
    game = exercise.subject()
    good = [move for move in game.moves() if not sprouts.wins(game.position_after(move))]
    move = min(good, key=lambda move: game.position_after(move).lives)
    a, b = sorted(map(spot_name, move.spots))
    line = {"say": "loop" if a == b else "join", "a": a, "b": b}
    pairs = {"–".join(sorted(map(spot_name, move.spots))) for move in good}
    return {"answer": [write_move(game, move)], "line": line, "pairs": sorted(pairs)}


def counters_to_take(_exercise: Any, small: int, large: int) -> Facts:
    return {"answer": large - small}


def smallest_missing(_exercise: Any, nimbers: list[int]) -> Facts:
    return {"answer": min(set(range(len(nimbers) + 1)) - set(nimbers))}


def conjectured_winner(_exercise: Any, spots: int) -> Facts:
    like = spots % 6 or 6
    wins = sprouts.wins(sprouts.Position.start(like))
    return {"answer": "first" if wins else "second", "like": like}
