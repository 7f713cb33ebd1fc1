"""A postman's town, with the streets that are walked twice."""

from collections import Counter
from collections.abc import Collection

from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.scene import Item, Layer, Line, Scene

FRAME = (720, 300)


def still_odd(figure: Figure, repeats: Collection[Edge]) -> list[Vertex]:
    extra = Counter(vertex for edge in repeats for vertex in edge[:2])
    return [vertex for vertex, degree in figure.graph.degree if (degree + extra[vertex]) % 2]


def with_repeats(figure: Figure, repeats: Collection[Edge]) -> Scene:
    """A repeated street is a double line, and a vertex that is then odd is square."""
    items: Items = {}
    for edge in repeats:
        line, pen = figure.line(edge), figure.pen
        items |= figure.edge(edge, "paper")
        items[f"twice-{figure.edge_ids[edge]}"] = Item(Layer.GLOW, (Line(line, "blue", 3.4 * pen),))
    for vertex in still_odd(figure, repeats):
        items |= figure.vertex(vertex, "orange-wash", "orange", square=True)
    streets = [
        f"{figure.edge_name(edge)} {data.get('weight', 1)}{' × 2' * (edge in repeats)}"
        for edge, data in figure.edges.items()
    ]
    description = _("Streets and their weights: {streets}.").format(streets=listing(streets, 24))
    return figure.scene(description).changed(items)
