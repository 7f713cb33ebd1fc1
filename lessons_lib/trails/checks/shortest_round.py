"""The shortest walk over every edge, as a walk or as the edges to repeat.

It is closed, unless a `start` and an `end` are given.
"""

from collections import Counter
from collections.abc import Sequence
from math import isclose

from lessons_lib.core.graphs.edges import Edge, Graph, edges_of
from lessons_lib.core.language import _, listing
from lessons_lib.coursework.exercises.kind import Ruling
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.postman import postman_route


def check(
    answer: Trail | list[Edge], graph: Graph, start: object = None, end: object = None
) -> Ruling:
    edges = edges_of(graph)
    start, end = (None if vertex is None else str(vertex) for vertex in (start, end))

    def named(moves: Sequence[Edge]) -> list[Edge]:
        return [move if move in edges else (move[1], move[0], move[2]) for move in moves]

    def length(moves: Sequence[Edge]) -> float:
        return float(sum(edges[edge].get("weight", 1) for edge in named(moves)))

    if isinstance(answer, Trail):
        walked, first = answer.edges, answer.vertices[0] if start is None else start
        if left := len(edges) - len(set(named(walked))):
            return "unfinished", {"say": _("Edges still to walk: {left}."), "left": left}
        if (answer.vertices[0], answer.vertices[-1]) != (
            first,
            last := first if end is None else end,
        ):
            return "ends", {
                "say": _("It must start at {start} and end at {end}."),
                "start": first,
                "end": last,
            }
    else:
        walked = [*edges, *answer]
        ends = Counter(vertex for edge in walked for vertex in edge[:2])
        ends.update([] if end is None else [start, end])
        if odd := [vertex for vertex in graph if ends[vertex] % 2]:
            text = _("No such walk can be made yet. Count the ends at {odd}.")
            return "odd", {"say": text.format(odd=listing(odd)), "odd": odd}
    facts = {"total": f"{length(walked):g}"}
    if isclose(length(walked), length(postman_route(graph, start, end=end).edges)):
        return "right", facts
    return "longer", {
        "say": _("That works, with a length of {total}. There is a shorter way."),
        **facts,
    }
