"""An answer that is a walk on the exercise's graph."""

from typing import Any

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs import drawing
from lessons_lib.core.language import _
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.pictures.scene import Scene
from lessons_lib.core.widgets.source import Source
from lessons_lib.coursework.exercises.activities import DrawingKind
from lessons_lib.coursework.exercises.kind import Exhibit, Paper, Ruling, graph_shape, model_answer
from lessons_lib.coursework.exercises.sheet import Exercise, written_graph
from lessons_lib.trails.checks import euler_trail, shortest_round
from lessons_lib.trails.euler import Trail, fewest_strokes
from lessons_lib.trails.exhibits.routes import route_exhibit
from lessons_lib.trails.ui.routes import with_trails
from lessons_lib.trails.ui.trace import Trace
from lessons_lib.trails.walk import Walk


class Walking(DrawingKind):
    paper = Paper(wide_key=True)

    def encode(self, written: str, exercise: Exercise) -> Any:
        """Vertices with spaces between. Of parallel edges, the first unused one is taken."""
        walk = Walk(written_graph(exercise.graph), exercise.show.get("repeat", False))
        start, *stops = written.split()
        walk.restart(start)
        for stop in stops:
            edges = [edge for edge, move in walk.options().items() if move[1] == stop]
            if not edges:
                message = _("No unused edge leads from {here} to {there}.")
                raise InputError(message.format(here=walk.here, there=stop))
            walk.go(min(edges, key=walk.used().__contains__))
        return {"pages": [walk.to_data()], "open": 0}

    def parse(self, raw: Any, exercise: Exercise, own: Any = None) -> Trail:
        graph, repeat = self.subject(None, exercise, own), exercise.show.get("repeat", False)
        trail = Walk.from_data(graph, raw["pages"][0], repeat).trail
        if not trail.edges:
            raise InputError(_("Make a start first, and then press Check."))
        return trail

    def render(self, raw: Any, exercise: Exercise, own: Any = None) -> Exhibit:
        if own is None and "graph" in (page := raw["pages"][0]):
            own = drawing.from_data(page["graph"])
        return route_exhibit(self.subject(None, exercise, own), self.parse(raw, exercise, own))

    def own(self, subject: Any) -> Any:
        return subject if isinstance(subject, nx.Graph) else None

    def identity(self, raw: Any, graph: Any) -> Any:
        return raw["pages"][0]["start"], raw["pages"][0]["edges"], graph

    def shape_of(self, written: Any) -> Any:
        return graph_shape(written, by="place")

    def answer_shape(self, exercise: Exercise) -> Any:
        return self.encode(exercise.answer, exercise)

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        return len(raw["pages"][0]["edges"]) > 1

    def grade(self, answer: Any, subject: Any, exercise: Exercise) -> Ruling:
        """As good as the `answer`, if that uses every edge. Otherwise the same vertices."""
        model = model_answer(exercise)
        if euler_trail.check(model, exercise.subject()) == "right":
            return euler_trail.check(answer, subject)
        if (
            exercise.show.get("repeat")
            and "right" in shortest_round.check(model, subject, **exercise.given)[:1]
        ):
            return shortest_round.check(answer, subject, **exercise.given)
        return "right" if answer.vertices == model.vertices else "other"

    def activity(self, exercise: Exercise) -> Source:
        show = exercise.show
        graph = written_graph(exercise.graph)
        return Trace(
            graph,
            on_map=show.get("map", False),
            judge=show.get("every-edge", False) and not show.get("repeat"),
            repeat=show.get("repeat", False),
        )

    def activity_on(self, exercise: Exercise, on: Source) -> Source | None:
        """Set on a drawing, it is a walk on that."""
        if not isinstance(on.subject, nx.Graph):
            return None
        return Trace(on, explain=None, judge=exercise.show.get("every-edge", False))

    def solution(self, exercise: Exercise, activity: Source) -> Scene | None:
        graph, given = activity.subject.graph, written_graph(exercise.graph)
        if list(graph.edges()) == list(given.edges()) or not exercise.show.get("every-edge"):
            return super().solution(exercise, activity)
        figure = Figure(graph)
        return with_trails(figure, figure.scene(degrees=True), fewest_strokes(graph))

    def picture(self, answer: Trail, exercise: Exercise) -> Scene:
        figure = Figure(written_graph(exercise.graph))
        return with_trails(figure, figure.scene(), [answer])


KIND = Walking()
