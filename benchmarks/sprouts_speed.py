"""Python's share of what a player of Sprouts waits for, in CPython and in the browser's Python.

    python benchmarks/sprouts_speed.py [--pyodide FOLDER] [SPOTS:GAMES ...]

Times are processor time, in random games:

- stroke: from a stroke's arrival at the board until the view with its new spot is ready;
- move: `Game.play`, which draws a move and relaxes the picture;
- move and film: the same on a board, with the frames of its animation painted.
"""

from collections.abc import Callable
from random import Random
from statistics import median, quantiles

import both_pythons

from lessons_lib import sprouts
from lessons_lib.sprouts.drawing.plane import subdivided
from lessons_lib.sprouts.drawing.relaxation import clearance


def play_games(spots: int, games: int, clock: Callable[[], float]) -> dict[str, list[float]]:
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


def measure(clock: Callable[[], float], size: str) -> dict[str, list[float]]:
    spots, games = map(int, size.split(":"))
    play_games(2, 1, clock)  # Imports are not timed.
    return play_games(spots, games, clock)


def main() -> None:
    parser = both_pythons.parser("Time Python's share of Sprouts.")
    parser.add_argument("sizes", nargs="*", default=["3:8", "6:4", "11:4"], metavar="SPOTS:GAMES")
    options = parser.parse_args()
    print("Milliseconds, as median / p95")
    print("| Spots | Python | Moves | Stroke | Move | With film | Least clearance, px |")
    print("|---|---|---|---|---|---|---|")
    for size in options.sizes:
        for python, found in both_pythons.results(options, "sprouts_speed", size):
            gaps = found.pop("gap")
            times = (f"{median(t):.0f} / {quantiles(t, n=20)[-1]:.0f}" for t in found.values())
            cells = [size.partition(":")[0], python, str(len(gaps)), *times]
            print(f"| {' | '.join(cells)} | {min(gaps):.1f} |", flush=True)


if __name__ == "__main__":
    main()
