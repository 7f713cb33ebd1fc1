"""A figure as text: a grid of names and dots, and routes such as ``A-B=C>A``."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from lessons_lib.core.language import _
from lessons_lib.core.tables import RowError
from lessons_lib.puzzles.level import (
    NAME,
    GridPoint,
    Level,
    Link,
    check_size,
    no_such_point,
)

_LOOKALIKES = str.maketrans("‐‑‒–—−→←、。", "------><,.")


def _plain(text: str) -> str:
    """Undo what word processors and Chinese keyboards do to dashes, commas and spaces."""
    return re.sub(r"\W", lambda m: unicodedata.normalize("NFKC", m[0]).translate(_LOOKALIKES), text)


def read_grid(text: str) -> dict[str, GridPoint]:
    """The points in rows of cells, where a cell is a name or a dot."""
    rows = [(row, line.split()) for row, line in enumerate(_plain(text).split("\n"))]
    rows = [(row, cells) for row, cells in rows if cells]
    points: dict[str, GridPoint] = {}
    for down, (row, cells) in enumerate(rows):
        if len(cells) != len(rows[0][1]):
            message = _(
                "This row of the grid has a length of {count}, but the first has {first}. "
                "Fill the empty cells with dots, and put spaces between cells."
            )
            raise RowError(message.format(count=len(cells), first=len(rows[0][1])), row)
        for across, cell in enumerate(cells):
            if cell == ".":
                continue
            if not NAME.fullmatch(cell):
                message = _('"{cell}" should be a dot, or a name of up to 12 letters or digits.')
                raise RowError(message.format(cell=cell[:40]), row)
            if cell in points:
                raise RowError(_('Two points are called "{name}".').format(name=cell), row)
            points[cell] = across, -down
            check_size(len(points), 0)
    return points


def read_edges(text: str, points: dict[str, GridPoint]) -> list[Link]:
    """The edges in routes: - is an edge, = a doubled edge, and > and < are one-way edges."""
    edges: list[Link] = []
    for row, line in enumerate(_plain(text).split("\n")):
        # Spaces round a sign mean nothing. Anywhere else they end a route, as commas do.
        line = re.sub(r" ?([-=<>]) ?", r"\1", " ".join(line.split()))
        for route in re.findall(r"[^ ,;]+", line):
            parts = re.split(r"([-=<>])", route.replace("->", ">").replace("<-", "<"))
            names, signs = parts[::2], parts[1::2]
            if not signs or not all(names):
                message = _('"{route}" is not a route. Join names with -, = or >, as in A-B=C>A.')
                raise RowError(message.format(route=route[:40]), row)
            for name in names:
                if name not in points:
                    raise RowError(no_such_point(name[:40]), row)
            check_size(0, len(edges) + len(signs))
            for u, sign, v in zip(names, signs, names[1:], strict=False):
                edge = Link(v, u, True) if sign == "<" else Link(u, v, sign == ">")
                edges += [edge, edge] if sign == "=" else [edge]
    return edges


def write_grid(level: Level) -> str | None:
    """The level's grid, or None if it would be too large to read or would hide a point."""
    names = {point: name for name, point in level.points.items()}
    if not names or len(names) < len(level.points) or max(map(max, names)) > 32:
        return None
    width, height = max(x for x, _y in names), max(y for _x, y in names)
    cell = max(map(len, level.points))
    return "\n".join(
        " ".join(names.get((x, y), ".").ljust(cell) for x in range(width + 1)).rstrip()
        for y in range(height, -1, -1)
    )


def write_edges(level: Level) -> list[str]:
    """The level's edges, as a few routes."""
    left, routes = list(level.edges), []
    while left:
        route = here = left[0].tail
        while len(route) < 60 and (edge := next((e for e in left if here in e[:2]), None)):
            left.remove(edge)
            if edge.one_way:
                sign = ">" if edge.tail == here else "<"
            elif edge in left:
                left.remove(edge)
                sign = "="
            else:
                sign = "-"
            here = edge.head if edge.tail == here else edge.tail
            route += sign + here
        routes.append(route)
    return routes


def written_level(table: Mapping[str, Any]) -> Level:
    """The level in a table of `edges`, and of a `grid` or `points`, as in a file of levels."""
    points = read_grid(table["grid"]) if "grid" in table else table["points"]
    return Level(table.get("title", ""), points, read_edges(table["edges"], points))
