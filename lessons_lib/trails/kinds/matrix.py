"""An answer that is a graph, made by filling in its matrix."""

from typing import Any

import networkx as nx

from lessons_lib.core.graphs import drawing
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.pictures.scene import Scene
from lessons_lib.core.widgets.source import Source
from lessons_lib.coursework.exercises.activities import DrawingKind
from lessons_lib.coursework.exercises.kind import Paper, Ruling, graph_shape, model_answer
from lessons_lib.coursework.exercises.kinds import draw
from lessons_lib.coursework.exercises.sheet import Exercise, written_graph
from lessons_lib.trails.ui.matrix import matrix_scene
from lessons_lib.trails.ui.matrix_pad import MatrixPad


class MatrixKind(DrawingKind):
    paper = Paper(wide_key=True)

    def encode(self, written: Any, exercise: Exercise) -> Any:
        return draw.KIND.encode(written, exercise)

    def parse(self, raw: Any, exercise: Exercise, own: Any = None) -> Graph:
        return drawing.from_data(raw)

    def grade(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        drawn, wanted = (
            {*map(frozenset, graph.edges())} for graph in (answer, model_answer(exercise))
        )
        return "right" if drawn == wanted else "other"

    def answer_shape(self, exercise: Exercise) -> Any:
        return graph_shape(exercise.answer)

    def activity(self, exercise: Exercise) -> Source:
        show = exercise.show
        outline = written_graph(show["outline"]) if "outline" in show else None
        return MatrixPad(written_graph(exercise.graph), outline, picture=show.get("picture", True))

    def picture(self, answer: Graph, exercise: Exercise) -> Scene:
        graph = nx.create_empty_copy(written_graph(exercise.graph))
        graph.add_edges_from(answer.edges())
        return matrix_scene(graph)


KIND = MatrixKind()
