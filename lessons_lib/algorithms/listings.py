"""The three methods exactly as students see them. `running` watches these very lines run.

They are written to be read, not to be quick: `trails.euler` is the one for large graphs.
"""

from lessons_lib.core.graphs.edges import Graph


def greedy(graph: Graph, here: int) -> list[int]:
    unused = graph.copy()
    route = [here]
    while unused[here]:
        for there in sorted(unused[here]):
            if not dead_end(unused, there):
                break
        else:
            return route
        unused.remove_edge(here, there)
        route.append(there)
        here = there
    return route


def fleury(graph: Graph, here: int) -> list[int]:
    unused = graph.copy()
    route = [here]
    while unused[here]:
        for there in sorted(unused[here]):
            if not cut_edge(unused, here, there):
                break
        unused.remove_edge(here, there)
        route.append(there)
        here = there
    return route


def hierholzer(graph: Graph, start: int) -> list[int]:
    unused = graph.copy()
    stack, route = [start], []
    while stack:
        here = stack[-1]
        if unused[here]:
            there = min(unused[here])
            unused.remove_edge(here, there)
            stack.append(there)
        else:
            route.append(stack.pop())
    return route[::-1]


def dead_end(unused: Graph, there: int) -> bool:
    """Would the walker be stuck on arriving, with edges still unused?"""
    return len(unused.edges(there)) == 1 and unused.number_of_edges() > 1


def cut_edge(unused: Graph, here: int, there: int) -> bool:
    """Search from `there` for a way back that does without this edge."""
    if here == there or unused.number_of_edges(here, there) > 1:
        return False
    reached = [there]
    for vertex in reached:
        for neighbour in sorted(unused[vertex]):
            if (vertex, neighbour) == (there, here):
                continue
            if neighbour == here:
                return False
            if neighbour not in reached:
                reached.append(neighbour)
    return True
