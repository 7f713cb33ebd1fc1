"""Time the Sprouts solver with no tables, each row in a fresh process.

    python benchmarks/sprouts_solver.py
    python benchmarks/sprouts_solver.py --values   # check all of tests/data/sprouts-values.tsv

The peer is SPOTS (Čížek, Balko and Schmid), which is C++. Its times were measured once, on one core
of another computer, and are quoted here.
"""

import csv
import multiprocessing
import resource
import sys
import time
from pathlib import Path

from lessons_lib.sprouts import Position, nimber, wins

# Misère, the games solved one after another, and the seconds of SPOTS.
ROWS = [
    (False, range(1, 12), None),
    (False, [6], 0.04),
    (False, [7], 0.21),
    (False, [8], 0.60),
    (False, [9], 0.05),
    (False, [10], 0.39),
    (False, [11], 0.38),
    (False, [12], 14),
    (True, [8], None),
    (True, [9], None),
    (True, [10], None),
]


def quietly(_positions: int) -> None:
    pass


def solve(misere: bool, games: list[int]) -> tuple[str, float, float]:
    began = time.process_time()
    won = [wins(Position.start(n), misere, tables=False, progress=quietly) for n in games]
    seconds = time.process_time() - began
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return "".join("LW"[w] for w in won), seconds, peak / (1e6 if sys.platform == "darwin" else 1e3)


def time_rows() -> None:
    print("| Rules | Spots | First player | Seconds | MB | SPOTS, s |")
    print("|---|---|---|---|---|---|")
    for misere, games, peer in ROWS:
        with multiprocessing.get_context("spawn").Pool(1) as fresh:
            result, seconds, peak = fresh.apply(solve, (misere, list(games)))
        spots = " to ".join(map(str, sorted({games[0], games[-1]})))
        cells = ["misère" if misere else "normal", spots, result, f"{seconds:.2f}", f"{peak:.0f}"]
        print("|", " | ".join([*cells, str(peer or "")]), "|", flush=True)


def check_values() -> None:
    path = Path(__file__).parents[1] / "tests" / "data" / "sprouts-values.tsv"
    rows = list(csv.DictReader(path.read_text(encoding="utf-8").splitlines()[1:], delimiter="\t"))
    wrong = [
        row["position"]
        for row in rows
        if nimber(row["position"], progress=quietly) != int(row["nimber"])
        or (row["misere"] != "-" and "LW"[wins(row["position"], misere=True)] != row["misere"])
    ]
    print(f"{len(rows) - len(wrong)} of {len(rows)} positions agree", *wrong, sep="\n")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    check_values() if "--values" in sys.argv else time_rows()
