"""The walks in a tracing widget, and the graph that was typed into the workbench."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lessons_lib.core.graphs import drawing
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.coursework.exercises.kind import Exhibit
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.ui.routes import with_trails
from lessons_lib.trails.walk import Walk


def exhibits(work: Any, course: Path) -> Iterator[Exhibit]:
    match work:
        case {"pages": list(pages)}:
            for page in pages:
                if "graph" in page:
                    graph = drawing.from_data(page["graph"])
                    yield route_exhibit(graph, Walk.from_data(graph, page, repeat=True).trail)
        case {"typed": str(typed), "file": file}:
            yield Exhibit(file or typed)


def route_exhibit(graph: Graph, trail: Trail) -> Exhibit:
    figure = Figure(graph)
    words = " → ".join(map(str, trail.vertices))
    return Exhibit(words, with_trails(figure, figure.scene(), [trail]))
