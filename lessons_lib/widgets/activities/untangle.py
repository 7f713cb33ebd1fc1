"""Answering by untangling."""

from lessons_lib.exercises.sheet import written_graph
from lessons_lib.planar.ui.faces import figure_of
from lessons_lib.planar.ui.untangle import Tangle
from lessons_lib.widgets.activities import Activity

ACTIVITY = Activity(
    lambda exercise: Tangle(written_graph(exercise.graph)),
    lambda graph, _exercise: figure_of(graph).scene(),
)
