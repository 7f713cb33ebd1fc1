"""The page of a sketch. A drawing made there keeps its places and curves in every picture."""

from collections.abc import Mapping

from lessons_lib.core.geometry import Curve, Point
from lessons_lib.core.graphs.drawing import editable
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.pictures.figure import FRAME, RADIUS, Figure
from lessons_lib.core.pictures.freehand import as_text, curves_in


def flipped(point: Point) -> Point:
    """Between a `pos`, whose y runs up, and the page, whose y runs down."""
    return round(point[0], 1), round(FRAME[1] - point[1], 1)


def on_page(graph: Graph, frame: Point = FRAME) -> Graph:
    """A copy whose every `pos` is where a sketch first puts that vertex."""
    placed = editable(graph)
    figure = Figure(placed, frame)
    for edge in curves_in(placed):
        edges_of(placed)[edge]["curve"] = page_curve(figure.lines[edge])
    for vertex, point in figure.points.items():
        placed.nodes[vertex]["pos"] = flipped(point)
    return placed


def page_curve(line: Curve) -> str:
    """The attribute `curve` for this line. What strays off the page runs along its border."""
    inner = ((max(5, min(FRAME[0] - 5, x)), max(5, min(FRAME[1] - 5, y))) for x, y in line)
    return as_text(map(flipped, inner))


def curves_on_page(graph: Graph) -> dict[Edge, Curve]:
    return {edge: tuple(map(flipped, line)) for edge, line in curves_in(graph).items()}


def as_sketched(graph: Graph, points: Mapping[Vertex, Point]) -> Figure:
    drawn, radius = curves_on_page(graph), RADIUS if len(graph) <= 20 else 15
    return Figure(graph, FRAME, points=points, drawn=drawn, radius=radius, least_radius=9)
