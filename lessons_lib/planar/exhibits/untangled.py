"""The drawings that the student has untangled."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from lessons_lib.core.graphs import drawing
from lessons_lib.coursework.exercises.kind import Exhibit
from lessons_lib.planar.ui.faces import figure_of


def exhibits(work: Any, course: Path) -> Iterator[Exhibit]:
    match work:
        case {"pages": dict(pages), "open": level, "solved": list(solved)}:
            for each in dict.fromkeys([*solved, level]):
                graph = drawing.from_data(pages[each])
                graph.graph["straight"] = True
                yield Exhibit(scene=figure_of(graph).scene())
