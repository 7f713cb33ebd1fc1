"""A sketch pad for levels: it has dots to draw on, one-way edges, and no loops."""

import math
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Point
from lessons_lib.core.graphs import drawing
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.figure import FRAME
from lessons_lib.core.pictures.page import flipped
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Scene
from lessons_lib.core.widgets.sketch import Sketch
from lessons_lib.core.widgets.view import Button
from lessons_lib.puzzles import paper
from lessons_lib.puzzles.answers import fence
from lessons_lib.puzzles.codes import from_code, to_code
from lessons_lib.puzzles.designer import Assessment, assess
from lessons_lib.puzzles.freehand import corners
from lessons_lib.puzzles.level import Level
from lessons_lib.puzzles.ui.levels import level_scene, straight_figure, with_fence

TOOLS = ("draw", "arrow", "move", "erase")
_CLOSEST_DOTS = 24  # Any closer, and they would look like a grey wash.
_MISS = 30


class LevelPad(Sketch):
    """`level` is what has been drawn. With `assistant`, it is rated after every change."""

    _keeps_curves = False

    def __init__(
        self, level: Level | None = None, *, tools: Sequence[str] = TOOLS, assistant: bool = True
    ) -> None:
        self._first = paper.laid_out(level or Level(_("My level"), {}, []))
        self._assistant = assistant
        self._assess = lru_cache(maxsize=8)(assess)
        self._described: Graph | None = None
        super().__init__(tools=tools)
        self.first_subject = self._first

    @property
    def assessment(self) -> Assessment:
        return self._assess(replace(self.level, title=""))

    def set_level(self, level: Level) -> None:
        """Replace the drawing, in a way that Undo takes back."""
        self._update(lambda: self._replace(level))

    def describe(self, **details: str) -> None:
        """Set the level's `name` or `round`. One Undo takes back a run of such changes."""
        self._update(lambda: self._describe(details))

    def _describe(self, details: dict[str, str]) -> None:
        graph, again = self.graph, self._graph is self._described
        graph.graph.update(details)
        super()._edit(graph)
        if again:
            self._past.pop()
        self._described = self._graph

    @property
    def untouched(self) -> bool:
        return self.level == paper.level_on(self._first)

    def dump(self) -> Any:
        return to_code(self.level)

    def _load(self, work: Any) -> None:
        self._show(self._first if work is None else paper.laid_out(from_code(work)))
        self._past, self._held = deque(maxlen=200), None

    def _replace(self, level: Level) -> None:
        super()._edit(paper.laid_out(level))

    def _show(self, graph: Graph) -> None:
        self.level = paper.level_on(graph)
        points = {v: (at["pos"][0], FRAME[1] - at["pos"][1]) for v, at in graph.nodes(data=True)}
        self._figure, self._graph = straight_figure(graph, FRAME, points), graph

    def _edit(self, graph: Graph, message: str = "") -> None:
        graph = paper.snapped(graph)
        paper.require_free_dots(graph, self._graph)
        graph = paper.with_junctions(graph, self._graph)
        for u, v in graph.edges():
            if graph.number_of_edges(u, v) > max(2, self._graph.number_of_edges(u, v)):
                message = _("{u}–{v} is doubled already. In a level, two edges is the most.")
                raise InputError(message.format(u=u, v=v))
        paper.level_on(graph)  # Anything past the limits is refused before it is shown.
        super()._edit(graph, message)

    def _tool_names(self) -> dict[str, str]:
        return super()._tool_names() | {"arrow": _("One-way")}

    def _resets(self) -> list[Button]:
        return [Button("reset", _("Reset") if self._first else _("Clear"))]

    def _scene(self) -> Scene:
        figure, pitch = self._figure, paper.pitch_of(self._graph)
        items = {}
        if pitch >= _CLOSEST_DOTS:
            dots = (Disc((x, FRAME[1] - y), 2.5, "faint") for x, y in paper.dots(pitch))
            items["dots"] = Item(Layer.GROUND, tuple(dots))
        for problem in self.assessment.problems if self._assistant else ():
            if problem.kind not in ("impossible", "lonely"):
                items |= {f"fault-{name}": figure.ring(name, "red") for name in problem.vertices}
        scene = level_scene(figure, degrees=True).changed(items)
        return with_fence(scene, figure, fence(self.level) if self.level.round == "trace" else [])

    def _facts(self) -> list[str]:
        if not self._assistant:
            return []
        report = self.assessment
        facts = [_("✓ valid") if report.valid else _("✗ not valid")]
        if count := report.solutions:
            words = ngettext("{count} solution", "{count} solutions", min(count, 1000))
            facts.append(words.format(count=f"{count:,}"))
        if report.difficulty:
            chance = report.chance
            words = _("chance {percent}%") if chance.exact else _("chance {percent}%, sampled")
            facts.append(words.format(percent=chance.percent))
            facts.append(_("difficulty {rating} of 5").format(rating=report.difficulty))
        return facts

    def _prompt(self) -> str:
        if self._tool == "arrow":
            return _("Tap an edge to give it an arrow. Tap again to turn it, and again to lose it.")
        if self._tool != "draw":
            return super()._prompt()
        if self._held is not None:
            return _("Now tap another vertex to join it to {name}.").format(name=self._held)
        return _("Drag from dot to dot to draw an edge. Draw it again to double it.")

    def _on_tap(self, target: str | None = None, at: Point | None = None, reach: float = 0) -> None:
        if self._tool != "arrow":
            super()._on_tap(target, at, reach)
        elif (edge := self.shown.chosen_from(self._figure.edge_ids, target, at, reach)) is not None:
            self._turn_arrow(edge)

    def _on_drag(self, path: Sequence[Point], reach: float) -> None:
        """One drag can draw a whole figure: an edge from each corner to the next."""
        ends = {
            self.shown.chosen_from(self._figure.vertex_ids, None, path[i], reach) for i in (0, -1)
        }
        slipped = len(ends) == 1 and all(math.dist(path[0], point) < _MISS for point in path)
        if self._tool != "draw" or slipped:
            super()._on_drag(path, reach)
            return
        ids, graph, self._held = self._figure.vertex_ids, self._graph, None
        route: list[Vertex] = []
        places: dict[Vertex, Point] = {}  # Of new vertices, which a returning hand may just miss.
        for corner in corners(path, self._figure.points.values()):
            vertex = paper.vertex_at(graph, flipped(corner))
            if vertex is None:
                vertex = self.shown.chosen_from(ids, None, corner, reach)
            if vertex is None:
                near = (v for v, at in places.items() if math.dist(at, corner) < _MISS)
                vertex = next(near, None)
            if vertex is None:
                graph, vertex = self._with_vertex(graph, corner)
                places[vertex] = corner
            if vertex not in route[-1:]:
                route.append(vertex)
        for u, v in pairwise(route):
            graph = drawing.with_edge(graph, u, v)
        if len(route) == 2:
            self._edit(graph, _("Joined {u} to {v}.").format(u=route[0], v=route[1]))
        elif graph is not self._graph:
            self._edit(graph)

    def _on_nudge(self, by: Point) -> None:
        if (held := self._held) is not None:
            (x, y), pitch = self._figure.points[held], paper.pitch_of(self._graph)
            self._move(held, (x + pitch * by[0], y + pitch * by[1]), snap=False)
            self._held = held

    def _on_reset(self) -> None:
        self._tool = self._tools[0]
        super()._edit(self._first)

    def _turn_arrow(self, edge: Edge) -> None:
        graph, (u, v, _key) = self.graph, edge
        data = edges_of(graph)[edge]
        tail = data.pop("tail", None)
        if tail == v:
            message = _("The edge {u}–{v} goes both ways again.")
        else:
            u, v = (u, v) if tail is None else (v, u)
            data["tail"] = u
            message = _("The edge now goes only from {u} to {v}.")
        self._edit(graph, message.format(u=u, v=v))

    def _join(self, graph: Graph, u: Vertex, v: Vertex) -> None:
        self._held = None
        if u != v:
            self._edit(drawing.with_edge(graph, u, v), _("Joined {u} to {v}.").format(u=u, v=v))
