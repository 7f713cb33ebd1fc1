"""An answer that is a graph, made by filling in its matrix."""

from typing import Any

import networkx as nx

from lessons_lib.exercises.answers import Done, Ruling, model_answer
from lessons_lib.exercises.kinds import draw
from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.graphs import drawing
from lessons_lib.graphs.edges import Graph
from lessons_lib.pictures.scene import Scene
from lessons_lib.trails.ui.matrix import matrix_scene
from lessons_lib.trails.ui.matrix_pad import MatrixPad
from lessons_lib.widgets.base import Source


class Matrix(Done):
    wide_key = True

    def raw(self, written: Any, exercise: Exercise) -> Any:
        return draw.KIND.raw(written, exercise)

    def value(self, raw: Any, subject: Any) -> Graph:
        return drawing.from_data(raw)

    def rule(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        drawn, wanted = (
            {*map(frozenset, graph.edges())} for graph in (answer, model_answer(exercise))
        )
        return "right" if drawn == wanted else "other"

    def widget(self, exercise: Exercise) -> Source:
        show = exercise.show
        outline = written_graph(show["outline"]) if "outline" in show else None
        return MatrixPad(written_graph(exercise.graph), outline, picture=show.get("picture", True))

    def picture(self, answer: Graph, exercise: Exercise) -> Scene:
        graph = nx.create_empty_copy(written_graph(exercise.graph))
        graph.add_edges_from(answer.edges())
        return matrix_scene(graph)


KIND = Matrix()
