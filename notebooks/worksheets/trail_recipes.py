"""Recipes for the worksheets of lessons 1 to 3; see docs/worksheets.md."""

import math
from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random
from string import ascii_uppercase
from typing import Any

import networkx as nx

import lessons_lib as ll
from lessons_lib.classroom.worksheets import figures
from lessons_lib.classroom.worksheets.figures import (
    odd_vertices,
    placed,
    route,
    walked,
    written,
    written_graph,
)

Facts = dict[str, Any]


def degrees_of(graph: Any) -> list[str]:
    return [f"{vertex}: {degree}" for vertex, degree in sorted(graph.degree)]


def round_a_circle(names: str) -> dict[str, tuple[float, float]]:
    angles = {name: i * math.tau / len(names) for i, name in enumerate(names)}
    return {name: (round(math.sin(a), 3), round(math.cos(a), 3)) for name, a in angles.items()}


def ring(names: str) -> list[tuple[str, str]]:
    return list(pairwise(names + names[0]))


def walks(graph: Any) -> Iterator[list[str]]:
    """Every trail of a graph with no parallel edges, the shortest first."""
    found = [[vertex] for vertex in sorted(graph)]
    for walk in found:
        used = set(map(frozenset, pairwise(walk)))
        onward = (v for v in sorted(graph[walk[-1]]) if {walk[-1], v} not in used)
        found += ([*walk, vertex] for vertex in onward)
        yield walk


# New figures


def lattice(dice: Random, odd: int | list[int], columns: int = 3, rows: int = 2, **_: Any) -> Facts:
    odd = dice.choice(odd) if isinstance(odd, list) else odd
    graph = figures.relabelled(dice, figures.lattice(dice, odd, columns, rows))
    return {"graph": written(graph), "show": {"map": False}}


def town(dice: Random, odd: int) -> Facts:
    return {"graph": written(figures.town(dice, odd))}


def town_to_flood(dice: Random) -> Facts:
    graph = figures.town(dice, dice.choice([2, 4]))
    simple = nx.Graph((u, v, {"weight": graph.number_of_edges(u, v)}) for u, v in graph.edges())
    return {"graph": written(graph), "given": {"fewest": nx.stoer_wagner(simple)[0]}}


def hub_with_a_loop(dice: Random) -> Facts:
    places = {"A": (0, 0), "B": (3, 1.1), "C": (3, -1.1), "D": (-3, -1.1)}
    edges = [("A", other) for other in "BCD" for _ in range(dice.randint(1, 2))]
    return {"graph": written(placed([*edges, *["AA"] * dice.randint(1, 2), "BC"], places))}


def degree_lists(dice: Random) -> Facts:
    lists: list[list[int]] = []
    for parity in [0, 0, 1, 1, dice.randrange(2)]:
        degrees: list[int] = []
        while not degrees or degrees in lists or sum(degrees) % 2 != parity:
            degrees = sorted(dice.choices(range(1, 6), k=dice.randint(2, 5)), reverse=True)
        lists.append(degrees)
    return {"options": {f"list{i}": ", ".join(map(str, each)) for i, each in enumerate(lists)}}


def tangled_house(dice: Random) -> Facts:
    a, b, c, d, e = dice.sample("ABCDE", 5)
    chord = dice.choice([a + b, b + c, c + d, d + e, e + a])
    return {
        "graph": written(
            placed([*ring(a + c + e + b + d), chord], round_a_circle(a + b + c + d + e))
        )
    }


def polygon(_dice: Random, size: int) -> Facts:
    names = ascii_uppercase[:size]
    return {"graph": written(placed(ring(names), round_a_circle(names)))}


def two_pieces(dice: Random) -> Facts:
    left = figures.lattice(dice, dice.choice([2, 4, 6]), 3, 3)
    right = figures.lattice(dice, dice.choice([0, 2, 4]), 2, 3, ascii_uppercase[len(left) :])
    for vertex, (x, y) in nx.get_node_attributes(right, "pos").items():
        right.nodes[vertex]["pos"] = x + 3.75, y
    return {"graph": written(nx.union(left, right))}


def six_figures(dice: Random) -> Facts:
    """The crossed box and 日 are always there, because the next question needs them."""
    box = ll.gallery.house()
    box.remove_node("5")
    pictures: Facts = {"box": written(box), "sun": "ri"}
    for number, odd in enumerate([0, 2, 4, dice.choice([0, 2, 4, 6])]):
        pictures[f"figure{number}"] = written(figures.lattice(dice, odd, 3, 3))
    return {"pictures": pictures, "options": dict.fromkeys(pictures, "")}


# Lesson 1


def degree_of_a(exercise: Any) -> Facts:
    graph = exercise.figure()
    loops = graph.number_of_edges("A", "A")
    return {
        "answer": graph.degree["A"],
        "loop_ends": 2 * loops,
        "others": graph.degree["A"] - 2 * loops,
    }


def graph_with_degrees(_exercise: Any, degrees: list[int]) -> Facts:
    names = ascii_uppercase[: len(degrees)]
    edges = [(names[u], names[v]) for u, v in nx.havel_hakimi_graph(degrees).edges]
    graph = placed(edges, round_a_circle(names))
    return {"answer": written(graph), "size": len(names), "sum": sum(degrees), "edges": len(edges)}


def twice_the_edges(_exercise: Any, edges: int) -> Facts:
    return {"answer": 2 * edges}


def star(_exercise: Any, count: int = 0, strokes: int = 0) -> Facts:
    """A hub with an odd number of spokes, so that every vertex is odd."""
    odd = count or 2 * strokes
    tips = ascii_uppercase[1:odd]
    graph = placed((("A", tip) for tip in tips), {"A": (0, 0), **round_a_circle(tips)})
    return {"answer": written(graph), "odd": odd, "spokes": len(tips)}


def sum_with_more(exercise: Any, more: int) -> Facts:
    graph = exercise.figure()
    return {"answer": sum(d for _v, d in graph.degree) + 2 * more, "edges": len(graph.edges)}


def even_lists(exercise: Any) -> Facts:
    sums = {name: sum(map(int, text.split(","))) for name, text in exercise.options.items()}
    return {"answer": [name for name in sums if sums[name] % 2 == 0], "sums": list(sums.values())}


def matches_played(_exercise: Any, teams: int, each: int) -> Facts | None:
    return None if teams * each % 2 else {"answer": teams * each // 2, "sum": teams * each}


def onto_the_outline(exercise: Any) -> Facts:
    graph, outline = exercise.figure(), written_graph(exercise.show["outline"])
    on = next(nx.isomorphism.MultiGraphMatcher(graph, outline).isomorphisms_iter())
    at = {place: vertex for vertex, place in on.items()}
    answer = {"edges": exercise.graph["edges"], "on": on}
    return {"answer": answer, "top": at["5"], "eaves": sorted([at["3"], at["4"]])}


def two_rings(_exercise: Any, size: int) -> Facts:
    names = ascii_uppercase[:size]
    graph = placed([*ring(names[:3]), *ring(names[3:])], round_a_circle(names))
    return {"answer": written(graph), "rest": size - 3}


# Lesson 2


def bridges_at_a(exercise: Any) -> Facts | None:
    graph = exercise.figure()
    degree, neighbours = graph.degree["A"], len(graph["A"])
    return {"answer": degree, "neighbours": neighbours} if degree > neighbours else None


def open_trail(exercise: Any) -> Facts | None:
    fits = (w for w in walks(exercise.figure()) if w[0] != w[-1] and len(set(w)) < len(w))
    walk = next(fits, None)
    return walked(walk, twice=max(walk, key=walk.count)) if walk else None


def figure_of_eight(exercise: Any) -> Facts | None:
    fits = (w for w in walks(exercise.figure()) if w[0] == w[-1] and len(set(w)) < len(w) - 1)
    walk = next(fits, None)
    return walked(walk, twice=max(walk[1:], key=walk[1:].count)) if walk else None


def smallest_cut(exercise: Any) -> Facts:
    graph = exercise.figure()
    sides = (side for size in range(1, len(graph)) for side in combinations(sorted(graph), size))
    side = min(sides, key=lambda side: nx.cut_size(graph, side))
    cut = [edge for edge in graph.edges if (edge[0] in side) != (edge[1] in side)]
    graph.remove_edges_from(cut)
    return {"answer": written(graph), "count": len(cut), "side": side}


def in_and_out(_exercise: Any, bridges: int) -> Facts:
    pattern = [["in", "out"][number % 2] for number in range(bridges)]
    return {"answer": "here" if bridges % 2 else "away", "pattern": pattern}


def mended(exercise: Any) -> Facts | None:
    graph, given = exercise.figure(), exercise.given
    odd = odd_vertices(graph)
    pairs = [pair for pair in combinations(odd, 2) if graph.has_edge(*pair)]
    if not pairs:
        return None
    changed = pairs[:1]
    if given.get("closed"):
        changed.append(tuple(vertex for vertex in odd if vertex not in pairs[0]))
    (graph.remove_edges_from if "remove" in given else graph.add_edges_from)(changed)
    if ll.verdict(graph).kind == "none":
        return None
    walk, names = ll.euler_trail(graph).vertices, ["–".join(pair) for pair in changed]
    return {"answer": written(graph), "odd": odd, "changed": names, "route": route(walk)}


def possible_starts(exercise: Any) -> Facts:
    graph = exercise.figure()
    starts = [vertex for vertex in sorted(graph) if ll.count_trails(graph, vertex)]
    return {"answer": starts, "degrees": degrees_of(graph)}


def euler_trail(exercise: Any) -> Facts:
    graph = exercise.figure()
    return walked(ll.euler_trail(graph).vertices, odd=odd_vertices(graph), edges=len(graph.edges))


# Lesson 3


def in_one_stroke(exercise: Any) -> Facts:
    return figures.sorted_by_verdict(exercise, ("trail", "circuit"))


def stuck_walk(exercise: Any) -> Facts | None:
    graph = exercise.figure()
    odd = odd_vertices(graph)
    for walk in walks(graph):
        ends_used = sum(walk[-1] in edge for edge in pairwise(walk))
        if walk[0] in odd and ends_used == graph.degree[walk[-1]] and len(walk) <= len(graph.edges):
            return walked(walk, odd=odd, end=walk[-1], left=len(graph.edges) + 1 - len(walk))
    return None


def spliced_circuit(exercise: Any) -> Facts | None:
    graph = exercise.figure()
    triples = combinations(sorted(graph), 3)
    triangle = next((t for t in triples if all(graph.has_edge(*e) for e in combinations(t, 2))), ())
    graph.remove_edges_from(combinations(triangle, 2))
    walk, detours = list[Any](), list[str]()
    for vertex in triangle:
        piece = graph.subgraph(nx.node_connected_component(graph, vertex)).copy()
        detour = ll.euler_trail(piece, vertex).vertices if piece.edges else [vertex]
        graph.remove_edges_from(piece.edges)
        walk += detour
        detours += [route(detour)] if piece.edges else []
    if not detours:
        return None
    return walked([*walk, walk[0]], first=route([*triangle, walk[0]]), detours=detours)


def strokes_needed(exercise: Any) -> Facts:
    graph = exercise.figure()
    pieces = [graph.subgraph(piece) for piece in sorted(nx.connected_components(graph), key=min)]
    return {
        "answer": len(ll.fewest_strokes(graph)),
        "odd": [len(odd_vertices(piece)) for piece in pieces],
        "each": [max(1, len(odd_vertices(piece)) // 2) for piece in pieces],
    }
