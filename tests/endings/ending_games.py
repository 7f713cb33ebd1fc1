"""Finished games for the tests, and their graphs as networkx sees them."""

import random
from functools import cache

import networkx as nx

from lessons_lib.endings.brussels_sprouts.game import Brussels
from lessons_lib.sprouts import Game
from lessons_lib.sprouts.written import played

LOOP_AND_PHARISEES = 3, ["A-C", "A-A", "B-B", "D-C", "C-B", "F-G", "I-H"]
THREE_PIECES = 3, ["A-A", "A-D", "B-B", "B-F way 2", "C-C", "C-H way 2"]
RED_CUT_EDGE = 3, ["A-B", "A-D way 2", "A-E", "B-C", "C-G", "C-H"]
ONE_SPOT = 1, ["A-A", "A-B"]
TWO_SPOTS = 2, ["A-B", "C-B", "A-D", "A-E way 2"]
CHOSEN = (LOOP_AND_PHARISEES, THREE_PIECES, RED_CUT_EDGE, ONE_SPOT, TWO_SPOTS)


def random_game(n, seed):
    game, chance = Game(n), random.Random(seed)
    while not game.over:
        game.play(chance.choice(game.moves()))
    return game


def random_brussels(n, seed):
    game, chance = Brussels(n), random.Random(seed)
    while not game.over:
        game.join(*chance.choice(game.pairs()), chance.randrange(8))
    return game


@cache
def drawn_endings():
    chosen = [played(*game) for game in CHOSEN]
    return [*chosen, *(random_game(n, seed) for n in (2, 3, 4, 5) for seed in range(2))]


def graph_of(ends):
    return nx.MultiGraph(list(ends))
