"""Answering with a walk."""

from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.pictures.figure import Figure
from lessons_lib.pictures.scene import Scene
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.ui.routes import with_trails
from lessons_lib.trails.ui.trace import Trace
from lessons_lib.widgets.activities import Activity


def _trace(exercise: Exercise) -> Trace:
    show = exercise.show
    graph = written_graph(exercise.graph)
    return Trace(graph, on_map=show.get("map", False), judge=show.get("every-edge", False))


def _route(trail: Trail, exercise: Exercise) -> Scene:
    figure = Figure(written_graph(exercise.graph))
    return with_trails(figure, figure.scene(), [trail])


ACTIVITY = Activity(_trace, _route)
