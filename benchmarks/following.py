"""CPU time for an edit that three widgets follow, and for `animate` on a star.

python benchmarks/following.py [--pyodide FOLDER]
"""

import statistics
from collections.abc import Callable
from typing import Any

import both_pythons
import networkx as nx

import lessons_lib as ll


def measure(clock: Callable[[], float]) -> dict[str, float]:
    """No drawing or graph comes twice, so that nothing is answered from a cache."""

    def milliseconds(job: Callable[..., object], *arguments: Any, **options: Any) -> float:
        began = clock()
        job(*arguments, **options)
        return 1000 * (clock() - began)

    graph = nx.grid_2d_graph(10, 6)
    graph.add_edges_from(((x, y), (x + 1, y + 1)) for x, y in list(graph) if x < 9 and y < 5)
    nx.set_node_attributes(graph, {vertex: vertex for vertex in graph}, "pos")
    pad = ll.planar.sketch_faces(nx.convert_node_labels_to_integers(graph))
    followers = [ll.step_through(p, pad) for p in (ll.planar.euler_formula, ll.planar.count_sides)]
    followers.append(ll.planar.sphere(pad))
    pad.act("tool", value="move")
    pad.act("tap", target="v0")

    def edit() -> float:
        return statistics.median(milliseconds(pad.act, "nudge", by=(-0.1, 0)) for _ in range(5))

    times = {"edit of 149 edges, followers in sight": edit()}
    assert pad.view["facts"][1:] == ["edges E = 149", "faces F = 91"]
    for follower in followers:
        follower._sighted(False)
    times["the same, followers out of sight"] = edit()
    ll.animate(nx.star_graph(3))
    for edges in (200, 1999):
        times[f"animate, star of {edges:,} edges"] = milliseconds(ll.animate, nx.star_graph(edges))
    return times


def main() -> None:
    options = both_pythons.parser(__doc__).parse_args()
    for python, times in both_pythons.results(options, "following"):
        for name, ms in times.items():
            print(f"{python:8} {name:40} {ms:8.0f} ms", flush=True)


if __name__ == "__main__":
    main()
