"""Time `euler_trail` beside `nx.eulerian_circuit`, and show that its costs are linear.

python benchmarks/euler_trail.py           # 50,000 to 1,000,000 edges
python benchmarks/euler_trail.py --reach   # how far count_trails and postman_route go
"""

import argparse
import gc
import random
import time
import tracemalloc
from collections.abc import Callable

import networkx as nx

import lessons_lib as ll
from lessons_lib.core.graphs.edges import Graph

TARGET = 4


def closed_walk(vertices: int, edges: int) -> Graph:
    """A random multigraph that is sure to have a circuit."""
    return nx.cycle_graph(random.Random(1).choices(range(vertices), k=edges), nx.MultiGraph)


def seconds(work: Callable[[Graph], object], graph: Graph, runs: int = 1) -> float:
    """The least processor time in a few runs."""
    times = []
    for _run in range(runs):
        gc.collect()
        began = time.process_time()
        work(graph)
        times.append(time.process_time() - began)
    return min(times)


def peak_bytes(graph: Graph) -> int:
    tracemalloc.start()
    ll.euler_trail(graph)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def race(sizes: list[int]) -> bool:
    print("| Graph | Edges | euler_trail | networkx | Ratio | µs an edge | Bytes an edge |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    ratios = []
    for shape in "sparse", "dense":
        for edges in sizes:
            graph = closed_walk(edges // 3 if shape == "sparse" else int(edges**0.5), edges)
            ours = seconds(ll.euler_trail, graph, 3)
            runs = 3 if edges < 100_000 else 1
            peer = seconds(lambda g: list(nx.eulerian_circuit(g, keys=True)), graph, runs)
            ratios.append(peer / ours)
            print(
                f"| {shape} | {edges:,} | {ours:.2f} s | {peer:.2f} s | {peer / ours:.1f} "
                f"| {ours / edges * 1e6:.1f} | {peak_bytes(graph) / edges:.0f} |",
                flush=True,
            )
    return min(ratios) >= TARGET


def reach() -> None:
    def count(graph: Graph) -> int:
        return ll.count_trails(graph, next(iter(graph)))

    de_bruijn = nx.MultiDiGraph((v, (2 * v + bit) % 1024) for v in range(1024) for bit in (0, 1))
    one_way = nx.cycle_graph(random.Random(1).choices(range(5000), k=15_000), nx.DiGraph)
    one_way.add_edges_from([(v, u) for u, v in list(one_way.edges)[::3]])
    cases: list[tuple[str, Callable[[Graph], object], Graph]] = [
        *((f"count K{n}", count, nx.complete_graph(n)) for n in (7, 9, 11, 13, 101)),
        ("count a 6 × 6 torus", count, nx.grid_2d_graph(6, 6, periodic=True)),
        ("count a cycle of 100,000 edges", count, nx.cycle_graph(100_000)),
        ("count a doubled cycle of 2,000", count, nx.MultiGraph(2 * [*nx.cycle_graph(2000).edges])),
        ("count a triangle, 200 edges a side", count, nx.MultiGraph(["AB", "BC", "CA"] * 200)),
        ("count directed K100", count, nx.complete_graph(100, nx.DiGraph)),
        ("count de Bruijn, 1,024 vertices", count, de_bruijn),
        ("postman, 27 × 27 grid (100 odd)", ll.postman_route, nx.grid_2d_graph(27, 27)),
        ("postman, 77 × 77 grid (300 odd)", ll.postman_route, nx.grid_2d_graph(77, 77)),
        ("postman, 100 × 100 grid", ll.postman_route, nx.grid_2d_graph(100, 100)),
        ("postman, 20,000 directed edges", ll.postman_route, one_way),
    ]
    for name, work, graph in cases:
        began, outcome = time.process_time(), "answered"
        try:
            work(graph)
        except ll.InputError:
            outcome = "refused"
        print(f"| {name} | {outcome} in {time.process_time() - began:.2f} s |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edges", type=int, nargs="+", default=[50_000, 200_000, 1_000_000])
    parser.add_argument("--reach", action="store_true")
    options = parser.parse_args()
    if options.reach:
        reach()
    elif not race(options.edges):
        raise SystemExit(f"euler_trail was less than {TARGET} times as fast as networkx.")
