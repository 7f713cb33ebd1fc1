"""Play random games of Sprouts, and check and time every drawing.

    python benchmarks/sprouts_board.py              # 20,000 moves
    python benchmarks/sprouts_board.py 11:500       # spots:moves, as many as you like

Each picture is read again and compared with what the move should have done, and then shapely
looks for crossings and works out the spots of each face by itself.
"""

import argparse
import random
import sys
import time
from dataclasses import replace
from pathlib import Path
from statistics import median, quantiles

from lessons_lib.sprouts import Game, IllegalMove
from lessons_lib.sprouts.drawing.moves import Move, regions_after
from lessons_lib.sprouts.drawing.snapshot import layout_of

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "sprouts"))
import shapely_referee

MIX = ["11:700", "6:1500", "8:500", "5:1300", "4:4000", "3:9000", "2:2950", "1:50"]


def play_and_check(game: Game, move: Move) -> tuple[float, bool]:
    """The processor time that the move took, and whether it was drawn rightly."""
    expected, position = regions_after(game.now, move), game.position_after(move)
    began = time.process_time()
    try:
        game.play(move)
    except IllegalMove:
        return time.process_time() - began, False
    seconds = time.process_time() - began
    picture = replace(game.now)  # A copy, so that its regions are read afresh.
    return seconds, (
        picture.layout == layout_of(expected)
        and picture.position == position
        and not shapely_referee.faults(picture)
        and shapely_referee.faces(picture) == shapely_referee.spots_by_region(expected)
    )


def measure(n: int, moves: int) -> int:
    """Print one row of the table, and return the number of wrong or refused drawings."""
    times: list[float] = []
    clearances: list[float] = []
    wrong = 0
    while len(times) < moves:
        seed = len(clearances)
        rng, game, least = random.Random(seed), Game(n), 100.0
        while not game.over:
            seconds, right = play_and_check(game, rng.choice(game.moves()))
            times.append(1000 * seconds)
            if not right:
                print(f"Wrong: {n} spots, seed {seed}, {game}", file=sys.stderr)
                wrong += 1
                break
            least = shapely_referee.clearance(game.now, least)
        clearances.append(least)
    speed = f"{median(times):.0f} / {quantiles(times, n=20)[-1]:.0f}"
    room = f"{median(clearances):.0f} / {min(clearances):.1f}"
    print(f"| {n} | {len(clearances)} | {len(times)} | {wrong} | {speed} | {room} |", flush=True)
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description="Check and time random Sprouts drawings.")
    parser.add_argument("sizes", nargs="*", default=MIX, metavar="SPOTS:MOVES")
    sizes = [tuple(map(int, size.split(":"))) for size in parser.parse_args().sizes]
    print("| Spots | Games | Moves | Wrong | ms, median / p95 | Clearance, median / least |")
    print("|---|---|---|---|---|---|")
    sys.exit(1 if sum(measure(n, moves) for n, moves in sizes) else 0)


if __name__ == "__main__":
    main()
