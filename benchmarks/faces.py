"""CPU time to read the faces of a drawing, beside shapely.

python benchmarks/faces.py
"""

import time

import networkx as nx
from shapely import LineString, unary_union
from shapely.ops import polygonize

from lessons_lib.planar.boundaries import faces_of
from lessons_lib.planar.drawing import flaws
from lessons_lib.planar.ui.faces import drawing_of, figure_of


def milliseconds(job, *arguments):
    """The least of five runs."""
    times = []
    for _run in range(5):
        began = time.process_time()
        job(*arguments)
        times.append(time.process_time() - began)
    return 1000 * min(times)


def triangles(columns, rows):
    graph = nx.grid_2d_graph(columns, rows)
    graph.add_edges_from(
        ((x, y), (x + 1, y + 1)) for x, y in list(graph) if (x + 1, y + 1) in graph
    )
    nx.set_node_attributes(graph, {vertex: vertex for vertex in graph}, "pos")
    return nx.convert_node_labels_to_integers(graph)


def ours(drawing):
    assert not flaws(drawing)
    return len(faces_of(drawing))


def shapely(drawing):
    lines = unary_union([LineString(line) for line in drawing.lines.values()])
    return 1 + len(list(polygonize(lines)))


def main():
    print("edges  faces  read (ms)  shapely (ms)")
    for size in ((3, 2), (5, 3), (10, 6)):
        drawing = drawing_of(figure_of(triangles(*size)))
        assert ours(drawing) == shapely(drawing)
        print(
            f"{len(drawing.lines):5}  {ours(drawing):5}  {milliseconds(ours, drawing):9.1f}  "
            f"{milliseconds(shapely, drawing):12.1f}"
        )


if __name__ == "__main__":
    main()
