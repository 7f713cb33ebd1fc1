"""Python's share of what a player of Sprouts waits for, in CPython and in the browser's Python.

    python benchmarks/sprouts_speed.py [--peer CHECKOUT] [--pyodide FOLDER] [SPOTS:GAMES ...]

FOLDER is Pyodide's npm package, unpacked, which Node then runs. The peer runs at the same time
as this checkout, so that both meet the same load. Times are processor time, in random games:

- stroke: from a stroke's arrival at the board until the view with its new spot is ready;
- move: `Game.play`, which draws a move and relaxes the picture;
- move and film: the same on a board, with the frames of its animation painted.
"""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median, quantiles

HERE = Path(__file__).resolve().parent


def measure(spots: int, games: int, clock: Callable[[], float]) -> dict[str, list[float]]:
    from lessons_lib import sprouts
    from lessons_lib.sprouts.drawing.plane import subdivided
    from lessons_lib.sprouts.drawing.relaxation import clearance

    found: dict[str, list[float]] = {"stroke": [], "move": [], "move and film": [], "gap": []}
    shown: list[float] = []
    for seed in range(games):
        rng, board = Random(seed), sprouts.board(spots)
        game, play = board.game, board.game.play
        board.observe(lambda _change: shown.append(clock()), "view")

        def timed_play(move: object, play: Callable[..., None] = play) -> None:
            began = clock()
            play(move)
            found["move"].append(1000 * (clock() - began))

        game.play = timed_play
        while not game.over:
            move, before = rng.choice(game.moves()), game.now
            path = subdivided(game.preview(move).curve, 6)
            board.act("cancel")
            began, shown[:] = clock(), []
            board.act("stroke", path=path, pixel=1, reach=12)
            if game.now is not before:
                found["stroke"].append(1000 * (shown[0] - began))
                game.undo()
            began = clock()
            board._draw(move)
            found["move and film"].append(1000 * (clock() - began))
            found["gap"].append(clearance(game.now, 100))
    return found


def work(size: str, clock: Callable[[], float] = time.process_time) -> None:
    spots, games = map(int, size.split(":"))
    measure(2, 1, clock)  # Imports are not timed.
    print(json.dumps(measure(spots, games, clock)))


def start(checkout: Path, size: str, pyodide: Path | None) -> subprocess.Popen[bytes]:
    command = [sys.executable, "-B", __file__, "--work", size]
    if pyodide:
        folders = [checkout, HERE, sysconfig.get_path("purelib")]
        command = ["node", str(HERE / "in_pyodide.mjs"), str(pyodide.resolve())]
        command += [
            f"import sprouts_speed; sprouts_speed.work({size!r}, clock)",
            *map(str, folders),
        ]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time Python's share of Sprouts.")
    parser.add_argument("sizes", nargs="*", default=["3:8", "6:4", "11:4"], metavar="SPOTS:GAMES")
    parser.add_argument("--peer", type=Path)
    parser.add_argument("--pyodide", type=Path)
    parser.add_argument("--work", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.work:
        work(args.work)
        return
    checkouts = {"this": HERE.parent} | ({"peer": args.peer.resolve()} if args.peer else {})
    print(f"{'Pyodide' if args.pyodide else 'CPython'}: milliseconds, as median / p95")
    print("| Spots | Checkout | Moves | Stroke | Move | Move and film | Least clearance, px |")
    print("|---|---|---|---|---|---|---|")
    for size in args.sizes:
        running = {name: start(path, size, args.pyodide) for name, path in checkouts.items()}
        for name, process in running.items():
            output = process.communicate()[0]
            if process.returncode:
                sys.exit(f"The measurement of {checkouts[name]} failed.")
            found = json.loads(output.splitlines()[-1])
            gaps = found.pop("gap")
            times = (f"{median(t):.0f} / {quantiles(t, n=20)[-1]:.0f}" for t in found.values())
            cells = [size.partition(":")[0], name, str(len(gaps)), *times, f"{min(gaps):.1f}"]
            print(f"| {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
