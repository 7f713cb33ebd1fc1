"""An answer that is a walk on the exercise's graph."""

from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises.answers import Done
from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.graphs.edges import Graph
from lessons_lib.language import _
from lessons_lib.pictures.figure import Figure
from lessons_lib.pictures.scene import Scene
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.ui.routes import with_trails
from lessons_lib.trails.ui.trace import Trace
from lessons_lib.trails.walk import Walk
from lessons_lib.widgets.base import Source


class Walking(Done):
    wide_key = True

    def raw(self, written: str, exercise: Exercise) -> Any:
        """Vertices with spaces between. Of parallel edges, the first unused one is taken."""
        walk = Walk(written_graph(exercise.graph))
        start, *stops = written.split()
        walk.restart(start)
        for stop in stops:
            edges = [edge for edge, move in walk.options().items() if move[1] == stop]
            if not edges:
                message = _("No unused edge leads from {here} to {there}.")
                raise InputError(message.format(here=walk.here, there=stop))
            walk.go(edges[0])
        return {"pages": [walk.to_data()], "open": 0}

    def value(self, raw: Any, subject: Graph) -> Trail:
        trail = Walk.from_data(subject, raw["pages"][0]).trail
        if not trail.edges:
            raise InputError(_("Walk a route in the picture first, and then press Check."))
        return trail

    def shows_an_idea(self, raw: Any, exercise: Exercise) -> bool:
        return len(raw["pages"][0]["edges"]) > 1

    def widget(self, exercise: Exercise) -> Source:
        show = exercise.show
        graph = written_graph(exercise.graph)
        return Trace(graph, on_map=show.get("map", False), judge=show.get("every-edge", False))

    def picture(self, answer: Trail, exercise: Exercise) -> Scene:
        figure = Figure(written_graph(exercise.graph))
        return with_trails(figure, figure.scene(), [answer])


KIND = Walking()
