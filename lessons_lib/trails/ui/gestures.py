"""Working out which edge a tap or a drag means."""

import math
from collections.abc import Iterable, Sequence

from lessons_lib.core.geometry import Point, gap_to_line, length, resample
from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.trails.walk import Walk


def vertex_near(figure: Figure, point: Point, reach: float) -> Vertex | None:
    gaps = {vertex: math.dist(point, at) for vertex, at in figure.points.items()}
    best = min(gaps, key=gaps.__getitem__, default=None)
    return best if best is not None and gaps[best] <= figure.radius + reach else None


def edge_dragged(figure: Figure, walk: Walk, path: Sequence[Point], reach: float) -> Edge | None:
    """The edge that the walker can take and that the path, just ended at a vertex, ran along.

    Going straight from one end to the other counts too, however much the edge is bent.
    """
    arrival = vertex_near(figure, path[-1], reach / 2 + 1)
    lines = {edge: figure.lines[edge] for edge in walk.options()}
    ways = [edge for edge, move in walk.options().items() if move[1] == arrival]
    if not ways:
        return None
    ends = figure.radius + reach
    best = min(ways, key=lambda edge: _miss(lines[edge], path, ends))
    if best[0] == best[1]:
        # A loop needs care, or every pause at its vertex would count as going round it.
        courses, slack = [lines[best]], 0.08
    else:
        courses, slack = [lines[best], (figure.points[best[0]], figure.points[best[1]])], 0.25
        own = [*courses, *(lines[edge] for edge in ways)]
        if _passing_by(figure, path[-1], own, lines.values()):
            return None
    followed = (
        _miss(line, path, ends) <= max(0.6 * reach, slack * length(line)) for line in courses
    )
    return best if any(followed) else None


def _passing_by(
    figure: Figure, point: Point, own: Iterable[Sequence[Point]], every: Iterable[Sequence[Point]]
) -> bool:
    """Whether the pointer only brushes a vertex, and is nearer to a line that leads elsewhere."""
    to_own, to_any = (min(gap_to_line(point, line) for line in lines) for lines in (own, every))
    return vertex_near(figure, point, 0) is None and to_own > to_any + 4


def _miss(line: Sequence[Point], path: Sequence[Point], ends: float) -> float:
    """How far the path kept from the middle of the line, on average."""
    samples = resample(line, 9)
    inner = [p for p in samples if min(math.dist(p, line[0]), math.dist(p, line[-1])) > ends]
    return sum(gap_to_line(p, path) for p in inner or samples) / len(inner or samples)
