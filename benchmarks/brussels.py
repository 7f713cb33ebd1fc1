"""Random games of Brussels Sprouts: are they drawn rightly, quickly and with room to play?

Run `python benchmarks/brussels.py [GAMES]`, where GAMES is the number for each size.
"""

import random
import statistics
import sys
import time

import shapely

from lessons_lib.endings.brussels_sprouts.game import MOST_CROSSES, Brussels
from lessons_lib.sprouts.drawing.relaxation import clearance


def measure(n: int, games: int) -> str:
    times, room, right = [], 100.0, 0
    for seed in range(games):
        game, chance, simple = Brussels(n), random.Random(seed), True
        while not game.over:
            began = time.process_time()
            game.join(*chance.choice(game.pairs()), chance.randrange(8))
            game.frames()
            times.append(1000 * (time.process_time() - began))
            room = clearance(game.now, room)
            simple = simple and shapely.MultiLineString(game.now.edges).is_simple
        right += simple and game.now.moves_played == 5 * n - 2
    median, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    return f"| {n} | {right}/{games} | {median:.0f} / {slow:.0f} | {room:.0f} |"


if __name__ == "__main__":
    print("| Crosses | Games right | ms a move, median / p95 | Least clearance, px |")
    for crosses in range(1, MOST_CROSSES + 1):
        print(measure(crosses, int(sys.argv[1]) if sys.argv[1:] else 8), flush=True)
