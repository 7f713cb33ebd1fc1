"""Time the game, the designer's assistant and the generator, beside networkx where it can compete.

python benchmarks/puzzle_levels.py
"""

import statistics
import time
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

import networkx as nx

from lessons_lib import puzzles
from lessons_lib.core.graphs.edges import Vertex
from lessons_lib.puzzles.answers import answer
from lessons_lib.puzzles.designer import solutions
from lessons_lib.puzzles.tidiness import pixels


def report(name: str, jobs: Iterable[Callable[[], object]]) -> None:
    times = []
    for job in jobs:
        began = time.process_time()
        job()
        times.append(1000 * (time.process_time() - began))
    print(f"| {name} | {statistics.median(times):.1f} ms | {max(times):.1f} ms |", flush=True)


def at_the_limit(arrows: bool) -> puzzles.Level:
    """80 vertices and 200 edges at random, which is about the worst that a designer can do."""
    graph = nx.gnm_random_graph(80, 200, seed=1)
    points = {str(v): (v % 10, v // 10) for v in graph}
    edges = [puzzles.Link(str(u), str(v), arrows and u % 3 == 0) for u, v in graph.edges]
    return puzzles.Level("Tangle", points, edges)


def moves() -> Iterator[Callable[[], object]]:
    """Every move of every level to trace, from the tap to the new view."""
    for level in puzzles.levels():
        if level.round == "trace":
            game = puzzles.play(level)
            for vertex in answer(level).trails[0].vertices:
                yield partial(game.act, "tap", at=pixels(level)[str(vertex)], reach=22)


def networkx_route(level: puzzles.Level) -> object:
    return list(nx.eulerian_path(level.graph()))


def networkx_count(level: puzzles.Level) -> int:
    """networkx cannot count routes, so this tries every one on its graph."""

    def onward(graph: "nx.MultiGraph[Any]", here: Vertex, left: int) -> int:
        found = 0 if left else 1
        for _here, there, key in list(graph.edges(here, keys=True)):
            graph.remove_edge(here, there, key)
            found += onward(graph, there, left - 1)
            graph.add_edge(here, there, key)
        return found

    graph: nx.MultiGraph[Any] = nx.MultiGraph(level.graph())
    return sum(onward(graph, start, len(level.edges)) for start in level.points)


def beside_networkx() -> None:
    """On the levels to trace that have no arrows, as networkx has no partly one-way graphs."""
    plain = [
        level
        for level in puzzles.levels()
        if level.round == "trace" and not any(edge.one_way for edge in level.edges)
    ]
    small = [level for level in plain if len(level.edges) <= 14]
    assert list(map(solutions, small)) == list(map(networkx_count, small))
    report(f"Solve a level, with the reason ({len(plain)} levels)", each(answer, plain))
    report("Peer: `nx.eulerian_path`", each(networkx_route, plain))
    report(f"Count solutions, up to 14 edges ({len(small)} levels)", each(solutions, small))
    report("Peer: backtracking on a networkx graph", each(networkx_count, small))


def each(
    work: Callable[[puzzles.Level], object], levels: Iterable[puzzles.Level]
) -> Iterator[Callable[[], object]]:
    return (partial(work, level) for level in levels)


if __name__ == "__main__":
    print("| Job | Median | Slowest |\n|---|--:|--:|")
    report("Load every level", [puzzles.levels])
    report("A move in the game", moves())
    report("`assess` a shipped level", each(puzzles.assess, puzzles.levels()))
    report(
        "`assess` at the limit", (partial(puzzles.assess, at_the_limit(a)) for a in (False, True))
    )
    for difficulty in 1, 3, 5:
        jobs = (partial(puzzles.generate, seed, difficulty) for seed in range(20))
        report(f"`generate`, difficulty {difficulty}", jobs)
    beside_networkx()
