"""Time `postman_route` on towns with about 300 odd vertices.

python benchmarks/postman.py [--pyodide FOLDER]
"""

import random
from collections.abc import Callable, Iterator

import both_pythons
import networkx as nx

import lessons_lib as ll
from lessons_lib.core.graphs.edges import Graph


def with_lengths(town: Graph) -> Graph:
    choose = random.Random(1).randint
    for _u, _v, data in town.edges(data=True):
        data["weight"] = choose(1, 99)
    return town


def towns() -> Iterator[tuple[str, Graph]]:
    yield "77 × 77 grid", nx.grid_2d_graph(77, 77)
    yield "77 × 77 grid, with lengths", with_lengths(nx.grid_2d_graph(77, 77))
    streets = with_lengths(nx.grid_2d_graph(26, 26))
    streets.remove_edges_from(random.Random(1).sample(list(streets.edges), 190))
    largest = max(nx.connected_components(streets), key=len)
    yield "26 × 26 grid, with streets missing", streets.subgraph(largest).copy()
    villages = with_lengths(nx.disjoint_union_all([nx.circular_ladder_graph(25)] * 6))
    villages.add_weighted_edges_from((v + 1, v + 50, 2000) for v in range(0, 250, 50))
    yield "six villages, far apart", villages
    wheel = nx.wheel_graph(300)
    wheel.add_weighted_edges_from([(u, v, 1000 if u else v) for u, v in wheel.edges])
    yield "a wheel whose spokes all differ", wheel


def measure(clock: Callable[[], float]) -> dict[str, tuple[float, int]]:
    """The seconds and the length of the round for each town."""
    results = {}
    for name, town in towns():
        began = clock()
        walk = ll.postman_route(town)
        seconds = clock() - began
        results[name] = seconds, sum(town[u][v].get("weight", 1) for u, v, _key in walk.edges)
    return results


def main() -> None:
    options = both_pythons.parser(__doc__).parse_args()
    for python, rounds in both_pythons.results(options, "postman"):
        for name, (seconds, length) in rounds.items():
            print(f"{python:8} {name:40} {seconds:5.2f} s, for a round of {length}", flush=True)


if __name__ == "__main__":
    main()
