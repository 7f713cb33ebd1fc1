"""Answering with a matrix."""

import networkx as nx

from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.graphs.edges import Graph
from lessons_lib.pictures.scene import Scene
from lessons_lib.trails.ui.matrix import matrix_scene
from lessons_lib.trails.ui.matrix_pad import MatrixPad
from lessons_lib.widgets.activities import Activity


def _pad(exercise: Exercise) -> MatrixPad:
    show = exercise.show
    outline = written_graph(show["outline"]) if "outline" in show else None
    return MatrixPad(written_graph(exercise.graph), outline, picture=show.get("picture", True))


def _filled_in(answer: Graph, exercise: Exercise) -> Scene:
    graph = nx.create_empty_copy(written_graph(exercise.graph))
    graph.add_edges_from(answer.edges())
    return matrix_scene(graph)


ACTIVITY = Activity(_pad, _filled_in)
