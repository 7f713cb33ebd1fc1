"""CPU time for an edit that three widgets follow, and for `animate` on a star.

    python benchmarks/following.py [--peer CHECKOUT] [--pyodide FOLDER]

CHECKOUT is another version, to be timed in the same run. FOLDER is Pyodide's npm package,
unpacked. With it, Node.js runs the same work in the browser's Python as well.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent
IN_PYODIDE = """
const [runtime, ...folders] = process.argv.slice(1);
const { pathToFileURL } = await import("node:url");
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ indexURL: runtime });
folders.forEach((folder, i) => pyodide.mountNodeFS(`/path${i}`, folder));
pyodide.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path[:0] = ["/path0", "/path1", "/path2"]
import following
following.measure()`);
"""


def milliseconds(job, *arguments, **options):
    began = time.process_time()
    job(*arguments, **options)
    return 1000 * (time.process_time() - began)


def measure():
    """No drawing or graph comes twice, so that nothing is answered from a cache."""
    import networkx as nx

    import lessons_lib as ll

    graph = nx.grid_2d_graph(10, 6)
    graph.add_edges_from(((x, y), (x + 1, y + 1)) for x, y in list(graph) if x < 9 and y < 5)
    nx.set_node_attributes(graph, {vertex: vertex for vertex in graph}, "pos")
    pad = ll.planar.sketch_faces(nx.convert_node_labels_to_integers(graph))
    followers = [ll.step_through(p, pad) for p in (ll.planar.euler_formula, ll.planar.count_sides)]
    followers.append(ll.planar.sphere(pad))
    pad.act("tool", value="move")
    pad.act("tap", target="v0")

    def edit():
        return statistics.median(milliseconds(pad.act, "nudge", by=(-0.1, 0)) for _ in range(5))

    times = {"edit of 149 edges, followers in sight": edit()}
    assert pad.view["facts"][1:] == ["edges E = 149", "faces F = 91"]
    for follower in followers if hasattr(pad, "_sighted") else ():
        follower._sighted(False)
    times["the same, followers out of sight"] = edit()
    ll.animate(nx.star_graph(3))
    for edges in (200, 1999):
        times[f"animate, star of {edges:,} edges"] = milliseconds(ll.animate, nx.star_graph(edges))
    print(json.dumps(times))


def timed(checkout, pyodide):
    command = [sys.executable, "-c", "import following; following.measure()"]
    if pyodide:
        folders = [pyodide.resolve(), checkout, HERE, sysconfig.get_path("purelib")]
        command = ["node", "--input-type=module", "-e", IN_PYODIDE, *map(str, folders)]
    path = {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
    return json.loads(subprocess.check_output(command, cwd=HERE, env=os.environ | path))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--pyodide", type=Path)
    options = parser.parse_args()
    for pyodide in dict.fromkeys([None, options.pyodide]):
        ours = timed(HERE.parent, pyodide)
        peer = timed(options.peer.resolve(), pyodide) if options.peer else {}
        print(f"{'Pyodide' if pyodide else 'CPython'} (ms)".ljust(40), "    ours", "    peer ratio")
        for name, ms in ours.items():
            beside = f"{peer[name]:8.0f} {ms / peer[name]:5.2f}" if peer else ""
            print(f"{name:40} {ms:8.0f} {beside}")
        growth = (f"{(t := [*times.values()])[-1] / t[-2]:8.1f}" for times in (ours, peer) if times)
        print(f"{'the larger star over the smaller':40}", *growth, flush=True)


if __name__ == "__main__":
    main()
