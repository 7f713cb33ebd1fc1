from lessons_lib import euler_trail
from lessons_lib.classroom.worksheets.figures import (
    lattice,
    odd_vertices,
    spot_name,
    walked,
    written,
    written_graph,
    written_level,
)
from lessons_lib.sprouts.written import played, write_move


def new_figure(dice, odd):
    return {"graph": written(lattice(dice, odd))}


def odd_ones(exercise):
    return {"answer": odd_vertices(written_graph(exercise.graph))}


def a_tour(exercise):
    return walked(euler_trail(written_graph(exercise.graph)).vertices)


def closed(exercise):
    start = exercise.show["level"]
    return {"answer": f"{start['edges']}, {'-'.join(odd_vertices(written_level(start).graph()))}"}


def to_the_end(exercise):
    moves = []
    while (game := played(exercise.show["spots"], moves)).position.children():
        moves.append(write_move(game, game.best_move()))
    return {"answer": moves, "last": spot_name(len(game.spots) - 1)}
