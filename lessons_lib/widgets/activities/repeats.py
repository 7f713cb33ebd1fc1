"""Answering with the streets to walk twice."""

from lessons_lib.exercises.sheet import written_graph
from lessons_lib.pictures.figure import Figure
from lessons_lib.trails.ui.round_planner import RoundPlanner
from lessons_lib.trails.ui.rounds import FRAME, with_repeats
from lessons_lib.widgets.activities import Activity

ACTIVITY = Activity(
    lambda exercise: RoundPlanner(written_graph(exercise.graph)),
    lambda repeats, exercise: with_repeats(Figure(written_graph(exercise.graph), FRAME), repeats),
)
