"""Maps of the gallery's bridge towns, which melt into their graphs. They are not to scale."""

from dataclasses import dataclass
from typing import TypeAlias

from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import (
    Point,
    bearing,
    between,
    bezier,
    encloses,
    length,
    middle,
    portion,
    rounded,
    towards,
)
from lessons_lib.core.graphs.edges import Edge, Graph, Vertex, edges_of
from lessons_lib.core.language import _
from lessons_lib.core.pictures.figure import RADIUS, Figure, Items
from lessons_lib.core.pictures.scene import Area, Disc, Item, Layer, Line, Shape, Target

_Ring: TypeAlias = tuple[Point, ...]
_SAMPLES = 32


@dataclass(frozen=True)
class _Town:
    frame: Point
    lands: dict[Vertex, tuple[Point, _Ring]]  # Where its vertex stands, and its shore.
    roads: dict[str, tuple[str, _Ring]]  # For each bridge, its two lands and Bézier controls.
    houses: _Ring
    trees: _Ring
    ripples: _Ring


def _ring(text: str) -> _Ring:
    numbers = [float(number) for number in text.replace(",", " ").split()]
    return tuple(zip(numbers[::2], numbers[1::2], strict=True))


_TOWNS = {
    "pregel": _Town(
        (720, 400),
        {
            "A": ((255, 200), _ring("140,160 250,150 385,150 392,245 260,252 135,240")),
            "B": ((305, 358), _ring("-90,215 60,222 110,298 300,304 470,292 600,318 800,345 "
                                    "830,520 -120,520")),
            "C": ((305, 42), _ring("-90,160 55,168 115,104 290,96 460,104 590,72 800,58 "
                                   "830,-120 -120,-120")),
            "D": ((600, 200), _ring("440,160 520,148 620,116 830,104 830,300 620,272 445,240")),
        },
        {
            "a": ("AB", _ring("130,300")), "b": ("AB", _ring("375,270")),
            "c": ("AC", _ring("130,100")), "d": ("AC", _ring("375,130")),
            "e": ("AD", ()), "f": ("BD", _ring("560,375")), "g": ("CD", _ring("560,25")),
        },
        _ring("60,70 92,48 128,60 165,32 455,18 620,34 70,330 105,352 150,368 600,362 "
              "172,204 345,226"),
        _ring("30,118 665,28 660,160 688,200 665,240 500,226 35,285 655,372"),
        _ring("20,194 82,198 255,124 250,278 420,126 415,270 660,88 660,304"),
    ),
    "four rivers": _Town(
        (720, 440),
        {
            "A": ((275, 220), _ring("165,205 200,160 300,158 385,165 385,275 300,282 195,280")),
            "B": ((510, 220), _ring("428,165 520,160 595,175 595,265 520,280 428,275")),
            "C": ((85, 70), _ring("-90,-90 235,-90 228,40 250,115 150,118 118,196 -90,200")),
            "D": ((85, 370), _ring("-90,530 235,530 228,400 250,325 150,322 112,244 -90,240")),
            "E": ((450, 390), _ring("275,530 278,400 285,322 450,326 605,322 645,242 810,242 "
                                    "810,530")),
            "F": ((450, 50), _ring("275,-90 278,40 285,118 450,114 605,118 645,198 810,198 "
                                   "810,-90")),
        },
        {
            "a": ("EF", _ring("750,400 750,40")), "b": ("BF", _ring("605,110")),
            "c": ("BF", _ring("455,160")), "d": ("AF", _ring("375,190")),
            "e": ("AF", _ring("290,85")), "f": ("CF", _ring("260,40")),
            "g": ("AC", _ring("225,90")), "h": ("AC", _ring("110,215")),
            "i": ("CD", _ring("15,220")), "k": ("AD", _ring("185,275")),
            "l": ("DE", _ring("260,400")), "m": ("AE", _ring("290,355")),
            "n": ("AE", _ring("375,250")), "o": ("BE", _ring("525,315")), "p": ("AB", ()),
        },
        _ring("30,34 150,24 610,32 650,52 30,405 610,415 560,232"),
        _ring("690,95 345,20 150,418 690,350 345,422"),
        _ring("98,220 408,142 408,298 618,220 255,18 255,422"),
    ),
}  # fmt: skip


class RiverMap:
    """The lands and bridges under a figure. `melt` runs from 0, the map, to 1, the bare graph."""

    def __init__(self, graph: Graph) -> None:
        town = _TOWNS.get(graph.graph.get("map", ""))
        roads = town.roads if town else {}
        labels = {edge: data.get("label", "") for edge, data in edges_of(graph).items()}
        fits = all(label in roads and set(roads[label][0]) == set(edge[:2])
                   for edge, label in labels.items())  # fmt: skip
        if town is None or set(graph) != set(town.lands) or not fits:
            raise InputError(_("There is no map of this graph. Try ll.gallery.konigsberg()."))
        self._town = town
        self._shores = {v: rounded(shore, closed=True) for v, (_at, shore) in town.lands.items()}
        points = {vertex: at for vertex, (at, _shore) in town.lands.items()}
        lines = {}
        for edge, label in labels.items():
            (u, v), controls = tuple(roads[label][0]), roads[label][1]
            line = bezier((points[u], *controls, points[v]), _SAMPLES)
            lines[edge] = line if edge[0] == u else line[::-1]
        self.figure = Figure(graph, town.frame, points=points, lines=lines, radius=RADIUS)
        self._spans = {edge: self._over_water(line) for edge, line in lines.items()}
        self.figure.tag_places.update({edge: middle(self.bridge(edge)) for edge in lines})

    def land_at(self, point: Point) -> Vertex | None:
        return next((v for v, shore in self._shores.items() if encloses(shore, point)), None)

    def bridge(self, edge: Edge, melt: float = 0) -> _Ring:
        """The stretch of the edge that shows: only the bridge at first, all of it at last."""
        line, (start, stop) = self.figure.lines[edge], self._spans[edge]
        return portion(line, start * (1 - melt), stop + (length(line) - stop) * melt)

    def ground(self, melt: float) -> Items:
        """The river, the lands and the bridges, to go under the figure's vertices and edges."""
        width, height = self._town.frame
        corners = ((0, 0), (width, 0), (width, height), (0, height))
        shapes: list[Shape] = [Area((corners,), "water", opacity=1 - melt)]
        for vertex, shore in self._shores.items():
            at = self.figure.points[vertex]
            ring = tuple(between(p, towards(at, bearing(at, p), RADIUS), melt) for p in shore)
            shapes.append(Area((ring,), "land", "stone", 3))
        if melt < 0.2:
            shapes += self._scenery(1 - 5 * melt)
        for edge in self._spans:
            deck, breadth = self.bridge(edge, melt), 24 * (1 - melt)
            shapes += [Line(deck, "soft", breadth + 4.5), Line(deck, "stone", breadth)]
        return {"map": Item(Layer.BACKDROP, tuple(shapes))}

    def unwalked(self, edge: Edge, melt: float) -> Items:
        """Takes the place of the figure's line for an edge, which the bridge stands in for."""
        target = Target("edge", self.figure.edge_name(edge), self.bridge(edge, melt), 14)
        return {self.figure.edge_ids[edge]: Item(Layer.EDGES, (), target)}

    def _over_water(self, line: _Ring) -> tuple[float, float]:
        wet = [i for i, point in enumerate(line) if self.land_at(point) is None]
        return length(line[: wet[0] + 1]) - 5, length(line[: wet[-1] + 1]) + 5

    def _scenery(self, opacity: float) -> list[Shape]:
        shapes: list[Shape] = []
        for x, y in self._town.houses:
            walls = ((x - 8, y), (x + 8, y), (x + 8, y + 11), (x - 8, y + 11))
            roof = ((x - 11, y), (x, y - 10), (x + 11, y))
            shapes += [
                Area((walls,), "stone", opacity=opacity),
                Area((roof,), "orange", opacity=0.55 * opacity),
            ]
        for x, y in self._town.trees:
            shapes += [
                Line(((x, y + 9), (x, y + 15)), "stone", 3, opacity=opacity),
                Disc((x, y), 9, "green", opacity=0.4 * opacity),
            ]
        for x, y in self._town.ripples:
            wave = bezier(((x - 12, y), (x - 4, y - 9), (x + 4, y + 9), (x + 12, y)), 8)
            shapes.append(Line(wave, "blue", 2, opacity=0.35 * opacity))
        return shapes
