"""The three methods side by side: a race on one graph, and a chart of their costs on many."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import networkx as nx

from lessons_lib.algorithms.running import METHODS, Moment, moments, run, title
from lessons_lib.algorithms.ui.workings import small_figure
from lessons_lib.core.errors import InputError, NoTrailError
from lessons_lib.core.geometry import Point
from lessons_lib.core.graphs.drawing import MOST_EDGES
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.language import _, listing, ngettext
from lessons_lib.core.pictures.charts import line_chart
from lessons_lib.core.pictures.figure import Figure, Items, describe, require_drawable
from lessons_lib.core.pictures.palette import series
from lessons_lib.core.pictures.picture import Picture
from lessons_lib.core.pictures.scene import Item, Layer, Scene, Step, Text
from lessons_lib.trails.ui.matrix import box

_COLOURS = (series(2), series(1), series(0))  # As in the chart, which has the cheapest last.


class _Track(NamedTuple):
    """Where everything is in the first lane."""

    frame: Point
    pitch: Point  # From one lane to the next.
    corner: Point  # Of the graph.
    picture: Point  # The graph's size.
    name: Point
    gauge: Point
    bar: float

    def at(self, lane: int, point: Point) -> Point:
        return point[0] + lane * self.pitch[0], point[1] + lane * self.pitch[1]


_COLUMNS = _Track((900, 390), (300, 0), (14, 32), (272, 270), (150, 22), (150, 312), 260)
_ROWS = _Track((400, 534), (0, 178), (4, 5), (250, 168), (324, 46), (324, 76), 124)


def race(graph: Graph, narrow: bool = False) -> Iterator[Step]:
    """All three take steps at the same rate. There is a picture whenever one of them moves."""
    require_drawable(graph, MOST_EDGES)
    track = _ROWS if narrow else _COLUMNS
    first = small_figure(graph, track.picture)
    figures = [_moved(first, track, i) for i in range(len(METHODS))]
    description = _("A race between three methods. {graph}").format(graph=describe(graph))
    scene = Scene(*track.frame, description)
    for i, figure in enumerate(figures):
        name = Text(track.at(i, track.name), title(METHODS[i]), 22, _COLOURS[i])
        scene = scene.changed(
            _own(i, {**figure.scene().items, "name": Item(Layer.LABELS, (name,))})
        )
    try:
        stories = [moments(method, graph) for method in METHODS]
    except (InputError, NoTrailError) as error:
        yield Step(scene, str(error), "wrong")
        return
    finished = [len(story[-1].route) > len(first.edges) for story in stories]
    longest = max(story[-1].steps for story in stories)
    costs = {i: story[-1].steps for i, story in enumerate(stories) if finished[i]}
    winners = [title(METHODS[i]) for i, cost in costs.items() if cost == min(costs.values())]
    for clock in sorted({moment.steps for story in stories for moment in story}):
        for i, (figure, story) in enumerate(zip(figures, stories, strict=True)):
            share = _progress(METHODS[i], story, clock) / len(first.edges)
            items = _gauge(track, i, min(clock, story[-1].steps), share)
            for moment in story:
                if moment.steps == clock:
                    items |= _painted(track, i, figure, moment, finished[i])
            scene = scene.changed(_own(i, items))
        if clock == longest:
            yield Step(scene, _results(stories, finished, winners))
        elif clock:
            yield Step(scene, _("Steps so far: {count}.").format(count=clock))
        else:
            yield Step(scene, _("A step is one look along one edge. Press Play to start the race."))


def _moved(figure: Figure, track: _Track, lane: int) -> Figure:
    dx, dy = track.at(lane, track.corner)
    points = {vertex: (x + dx, y + dy) for vertex, (x, y) in figure.points.items()}
    lines = {e: tuple((x + dx, y + dy) for x, y in line) for e, line in figure.lines.items()}
    return Figure(figure.graph, track.frame, points=points, lines=lines, radius=figure.radius)


def _own(lane: int, items: Items) -> Items:
    return {f"lane{lane}-{name}": item for name, item in items.items()}


def _progress(method: str, story: Sequence[Moment], clock: int) -> float:
    """The edges dealt with so far. Hierholzer's method is half done with one on crossing it."""
    moves = sum(m.steps <= clock for m in story if m.edge and m.deed != "refuse")
    return moves / 2 if method == "hierholzer" else moves


def _gauge(track: _Track, lane: int, steps: int, share: float) -> Items:
    """A bar that is full at the finish, above the count of steps."""
    (x, y), width = track.at(lane, track.gauge), track.bar * share
    count = ngettext("{count} step", "{count} steps", steps).format(count=steps)
    shapes = (
        box((x, y), track.bar, 14, "faint", None),
        box((x + (width - track.bar) / 2, y), width, 14, _COLOURS[lane], None),
        Text((x, y + 28), count, 20),
    )
    return {"gauge": Item(Layer.LABELS, shapes)}


def _painted(track: _Track, lane: int, figure: Figure, moment: Moment, finished: bool) -> Items:
    if moment.deed == "start":
        return {"start": figure.ring(moment.here, _COLOURS[lane])}
    if moment.deed == "end":
        words = _("✓ finished") if finished else _("✗ stuck")
        x, y = track.at(lane, track.gauge)
        text = Text((x, y + 56), words, 20, "green" if finished else "red")
        return {"result": Item(Layer.LABELS, (text,))}
    if moment.edge is None or moment.deed == "refuse":
        return {}
    if moment.deed == "back":
        number = len(figure.edges) + 1 - len(moment.route)
        return figure.walked(moment.edge, number, _COLOURS[lane], grows=False)
    return figure.walked(moment.edge, "" if moment.stack else len(moment.route) - 1, _COLOURS[lane])


def _results(
    stories: Sequence[Sequence[Moment]], finished: Sequence[bool], winners: Sequence[str]
) -> str:
    results = [
        (
            ngettext("{name} took {count} step", "{name} took {count} steps", story[-1].steps)
            if done
            else _("{name} got stuck")
        ).format(name=title(method), count=story[-1].steps)
        for method, story, done in zip(METHODS, stories, finished, strict=True)
    ]
    message = _("{winner} wins! {results}.") if len(winners) == 1 else _("{winner} tie. {results}.")
    return message.format(winner=listing(winners), results=listing(results))


def cost_chart(graphs: Iterable[Graph]) -> Picture:
    """A chart of the steps that each method takes on these graphs, against their edges.

    A run that gets stuck is left out. Raises what `run` does.
    """
    listed = list(graphs) if isinstance(graphs, Iterable) else None
    if listed is None or not all(isinstance(graph, nx.Graph) for graph in listed):
        raise InputError(
            _("cost_chart needs a list of graphs, in square brackets: cost_chart([small, large]).")
        )
    ordered = sorted(listed, key=lambda graph: graph.number_of_edges())
    lines = {
        title(method): [
            (graph.number_of_edges(), result.steps)
            for graph in ordered
            if (result := run(method, graph)).finished
        ]
        for method in reversed(METHODS)
    }
    ends = [
        _("{name} takes {steps} for {edges} edges").format(
            name=name, edges=line[-1][0], steps=line[-1][1]
        )
        for name, line in lines.items()
        if line
    ]
    description = _("A chart of steps against edges: {ends}.").format(ends=listing(ends))
    scene = line_chart(lines, _("edges"), description, frame=(720, 340))
    label = Text((90, 40), _("steps"), 18, "soft", "start", halo=True)
    return Picture(scene.changed({"steps": Item(Layer.LABELS, (label,))}))
