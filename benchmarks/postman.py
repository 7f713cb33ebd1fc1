"""Time `postman_route` on towns with about 300 odd vertices, beside another checkout.

    python benchmarks/postman.py [--peer CHECKOUT] [--pyodide FOLDER]

FOLDER holds pyodide.mjs, and then each checkout is timed in the browser's Python under Node.
`measure` needs only networkx and the library. Both checkouts must find equally short rounds.
"""

import json
import random
import time
from collections.abc import Iterator

import networkx as nx

import lessons_lib as ll
from lessons_lib.graphs.edges import Graph

TARGET = 3
IN_PYODIDE = """
const [folder, checkout, packages, here] = process.argv.slice(1);
const { pathToFileURL } = await import("node:url");
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`));
const pyodide = await loadPyodide();
for (const [name, path] of Object.entries({ checkout, packages, here }))
  pyodide.mountNodeFS(`/${name}`, path);
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path += ["/here", "/checkout", "/packages"]
import postman
postman.measure()
`);
"""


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


def measure() -> None:
    """Print the seconds and the length of the round for each town, as JSON."""
    results = {}
    for name, town in towns():
        began = time.process_time()
        walk = ll.postman_route(town)
        seconds = time.process_time() - began
        results[name] = seconds, sum(town[u][v].get("weight", 1) for u, v, _key in walk.edges)
    print(json.dumps(results))


def main() -> None:
    import argparse
    import os
    import subprocess
    import sys
    from pathlib import Path

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--pyodide", type=Path)
    args, here = parser.parse_args(), Path(__file__).resolve().parent

    def run(checkout: Path) -> dict[str, tuple[float, int]]:
        command = [sys.executable, "-c", "import postman; postman.measure()"]
        if args.pyodide:
            folders = args.pyodide, checkout, Path(nx.__file__).parents[1], here
            command = ["node", "--input-type=module", "-e", IN_PYODIDE]
            command += [str(folder.resolve()) for folder in folders]
        env = os.environ | {"PYTHONPATH": str(checkout.resolve())}
        return json.loads(subprocess.check_output(command, cwd=here, env=env))

    ours, theirs = run(here.parent), run(args.peer) if args.peer else {}
    print("| Town | This checkout | The peer | Ratio |\n|---|--:|--:|--:|")
    for name, (seconds, length) in ours.items():
        peer = "| |"
        if theirs:
            if theirs[name][1] != length:
                sys.exit(f"{name}: the rounds are {length} and {theirs[name][1]} long.")
            peer = f"{theirs[name][0]:.2f} s | {theirs[name][0] / seconds:.1f} |"
        print(f"| {name} | {seconds:.2f} s | {peer}")
    if any(theirs[name][0] < TARGET * ours[name][0] for name in theirs):
        sys.exit(f"This checkout was less than {TARGET} times as fast as the peer.")


if __name__ == "__main__":
    main()
