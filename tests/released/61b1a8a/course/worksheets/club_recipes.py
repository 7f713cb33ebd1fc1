from lessons_lib import euler_trail
from lessons_lib.classroom.worksheets import figures
from lessons_lib.classroom.worksheets.figures import odd_vertices, walked, written
from lessons_lib.exercises.kinds.level import written_level
from lessons_lib.exercises.sheet import written_graph
from lessons_lib.sprouts.written import played, spot_name, write_move


def new_figure(dice, odd):
    return {"graph": written(figures.lattice(dice, odd))}


def odd_ones(exercise):
    return {"answer": odd_vertices(written_graph(exercise.graph))}


def a_tour(exercise):
    return walked(euler_trail(written_graph(exercise.graph)).vertices)


def closed(exercise):
    start = exercise.show["level"]
    return {"answer": f"{start['edges']}, {'-'.join(odd_vertices(written_level(start).graph()))}"}


def to_the_end(exercise):
    moves = []
    while not (game := played(exercise.show["spots"], moves)).over:
        moves.append(write_move(game, game.moves()[0]))
    return {"answer": moves, "last": spot_name(len(game.spots) - 1)}
