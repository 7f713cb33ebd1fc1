"""Trying a student's function on many graphs, smallest first."""

import functools
import random
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import combinations, combinations_with_replacement, pairwise
from typing import Any, NamedTuple

import networkx as nx

from lessons_lib.algorithms.leash import short, try_out
from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.language import _, listing
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.verdict import verdict

Pairs = tuple[tuple[int, int], ...]


class Failure(NamedTuple):
    graph: Graph
    start: int | None
    problem: str
    printed: str


class Report(NamedTuple):
    passed: int  # Before the first failure.
    failure: Failure | None


class _Task(NamedTuple):
    needs_trail: bool  # Then the function also gets a vertex where one starts.
    fault: Callable[[Any, Graph, Any], str]


def try_on_many(function: Callable[..., Any], task: str) -> Report:
    """Stop at the first failure, and take edges away for as long as it still fails."""
    if task not in _TASKS:
        message = _('There is no challenge "{name}". The challenges are {names}.')
        raise InputError(message.format(name=task, names=listing(f'"{name}"' for name in _TASKS)))
    if not callable(function):
        raise InputError(_("Give the name of your function, with no brackets after it."))
    chosen, passed = _TASKS[task], 0
    for pairs in _cases():
        if _fits(pairs, chosen):
            if failure := _failure(function, chosen, pairs):
                return Report(passed, _shrunk(function, chosen, pairs, failure))
            passed += 1
    return Report(passed, None)


def _graph(pairs: Pairs) -> Graph:
    graph: Graph = nx.MultiGraph()
    graph.add_nodes_from(sorted({vertex for pair in pairs for vertex in pair}))
    graph.add_edges_from(pairs)
    return graph


def _fits(pairs: Pairs, task: _Task) -> bool:
    return bool(pairs) and (not task.needs_trail or verdict(_graph(pairs)).kind != "none")


def _failure(function: Callable[..., Any], task: _Task, pairs: Pairs) -> Failure | None:
    graph = _graph(pairs)
    odd = [vertex for vertex, degree in graph.degree if degree % 2]
    for start in (odd or list(graph)[:2]) if task.needs_trail else [None]:
        lent = _graph(pairs)
        answer, problem, printed = try_out(function, lent, *([] if start is None else [start]))
        if not problem and answer is None:
            problem = _("Your function gave back nothing. Does it end with a return line?")
        if not problem and (set(lent) != set(graph) or _edges(lent) != _edges(graph)):
            problem = _("Your function changed the graph that it was lent. Work on graph.copy().")
        if problem := problem or task.fault(answer, graph, start):
            return Failure(graph, start, problem, printed)
    return None


def _shrunk(function: Callable[..., Any], task: _Task, pairs: Pairs, failure: Failure) -> Failure:
    # Every graph smaller than a very small one has been tried already.
    for smaller in _smaller(pairs) if len(pairs) > 4 else ():
        if _fits(smaller, task) and (again := _failure(function, task, smaller)):
            return _shrunk(function, task, smaller, again)
    return failure


def _smaller(pairs: Pairs) -> Iterator[Pairs]:
    """Without one edge, or with two edges that meet made into one, which keeps every parity."""
    for i in range(len(pairs)):
        yield pairs[:i] + pairs[i + 1 :]
    for i, j in combinations(range(len(pairs)), 2):
        if shared := set(pairs[i]) & set(pairs[j]):
            u, v = (sum(pair) - min(shared) for pair in (pairs[i], pairs[j]))
            yield (*pairs[:i], *pairs[i + 1 : j], *pairs[j + 1 :], (u, v))


@functools.cache
def _cases() -> list[Pairs]:
    """Up to 3 edges on 4 vertices, 4 on 3, simple graphs with 4 or 5 edges on 5, and others."""
    cases: list[Pairs] = []
    for edges, vertices in (1, 2), (2, 4), (3, 4), (4, 3):
        kinds = combinations_with_replacement(range(1, vertices + 1), 2)
        cases += combinations_with_replacement(kinds, edges)
    for edges in 4, 5:
        cases += combinations(combinations(range(1, 6), 2), edges)
    chance = random.Random(4)
    for edges in range(6, 26):
        for _twice in range(2):
            cases.append(tuple(pairwise(chance.choices(range(1, edges // 2 + 3), k=edges + 1))))

    def rank(pairs: Pairs) -> tuple[int, int, int]:
        return len(pairs), sum(u == v for u, v in pairs), max(map(max, pairs))

    def gapless(pairs: Pairs) -> bool:
        return len(pairs) > 5 or len({v for pair in pairs for v in pair}) == max(map(max, pairs))

    return sorted(filter(gapless, dict.fromkeys(cases)), key=rank)


def _edges(graph: Graph) -> Counter[frozenset[Any]]:
    return Counter(map(frozenset, graph.edges()))


def _strangers(answer: Any, graph: Graph, sorts: tuple[type, ...]) -> str:
    if not isinstance(answer, sorts):
        message = _("Your function gave {answer}, but it should give a list of vertices.")
        return message.format(answer=short(answer))
    for item in answer:  # type: ignore[attr-defined]
        if item not in graph:
            message = _("Your answer holds {item}, which is not a vertex of this graph.")
            return message.format(item=short(item))
    return ""


def _odd_fault(answer: Any, graph: Graph, _start: None) -> str:
    if problem := _strangers(answer, graph, (list, tuple, set, frozenset)):
        return problem
    for vertex, degree in graph.degree:
        times = list(answer).count(vertex)
        if times != degree % 2:
            message = (
                _("Your function gave {answer}, which has {vertex} more than once.")
                if times > 1
                else _("Your function gave {answer}, but vertex {vertex} has degree {degree}.")
            )
            return message.format(answer=short(answer), vertex=vertex, degree=degree)
    return ""


def _trail_fault(answer: Any, graph: Graph, start: int) -> str:
    route = answer.vertices if isinstance(answer, Trail) else answer
    if problem := _strangers(route, graph, (list, tuple)):
        return problem
    facts = {"answer": short(route), "start": start}
    if not route or route[0] != start:
        return _("Your route, {answer}, should begin at {start}.").format(**facts)
    unused = _edges(graph)
    for u, v in pairwise(route):
        unused[frozenset((u, v))] -= 1
        if unused[frozenset((u, v))] < 0:
            message = _("Your route, {answer}, goes from {u} to {v} with no unused edge there.")
            return message.format(u=u, v=v, **facts)
    if missed := [f"{min(ends)}–{max(ends)}" for ends in unused.elements()]:
        return _("Your route, {answer}, leaves out {edges}.").format(edges=listing(missed), **facts)
    return ""


_TASKS = {"odd_vertices": _Task(False, _odd_fault), "euler_trail": _Task(True, _trail_fault)}
