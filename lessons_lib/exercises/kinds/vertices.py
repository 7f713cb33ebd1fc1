"""An answer that is some vertices of the exercise's graph."""

from typing import Any

from lessons_lib.exercises.kinds.several import Several
from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.pictures.figure import Figure, Items
from lessons_lib.pictures.scene import Scene


class Vertices(Several):
    from_options = False
    answer_line = taps_vertices = True

    def marks(self, figure: Figure, raw: Any) -> Items:
        items: Items = {}
        for vertex in figure.graph:
            if str(vertex) in (raw or ()):
                items |= figure.vertex(vertex, "blue", "blue", badge="✓")
        return items

    def key_scene(self, exercise: Exercise, printed: Scene) -> Scene:
        figure = Figure(written_graph(exercise.graph))
        for vertex in map(str, exercise.answer):
            printed = printed.changed(figure.vertex(vertex, "ink"))
        return printed


KIND = Vertices()
