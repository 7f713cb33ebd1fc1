"""What a level's round asks, the right answer with its reason, and hints for the player."""

from dataclasses import dataclass

from lessons_lib.core.graphs.edges import Edge, Vertex
from lessons_lib.core.language import _, listing
from lessons_lib.puzzles.level import Level
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.mixed import bottleneck, finish, strokes
from lessons_lib.trails.verdict import verdict
from lessons_lib.trails.walk import Walk


@dataclass(frozen=True)
class Answer:
    """The answer to every kind of round: a drawing in the fewest strokes, and the reason."""

    trails: list[Trail]
    reason: str

    @property
    def strokes(self) -> int:
        return len(self.trails)

    @property
    def possible(self) -> bool:
        return self.strokes <= 1


@dataclass(frozen=True)
class Hint:
    """Advice for a player.

    Attributes:
        message: The advice as a sentence.
        undo: How many times to undo first. Taking back the start counts as one.
        vertex: The vertex to start at or go to next, if there is one.
        move: The edge to take next, as (from, to, key), if there is one.
        route: A full route that keeps all of the attempt that can be kept, if any exists.
    """

    message: str
    undo: int = 0
    vertex: Vertex | None = None
    move: Edge | None = None
    route: Trail | None = None


def question(level: Level) -> str:
    """What the player is asked to do."""
    if level.round == "possible":
        return _("Can this be drawn in one stroke, using every edge exactly once?")
    if level.round == "strokes":
        return _("In how few strokes can this be drawn, using every edge exactly once?")
    return _("Trace every edge exactly once, in one stroke.")


def answer(level: Level) -> Answer:
    """Solve the level, obeying its one-way edges."""
    graph = level.graph()
    trails, ruling = strokes(graph), verdict(graph)
    arrows = any(edge.one_way for edge in level.edges)
    if len(trails) == 1 and arrows:
        reason = _("One stroke can obey every arrow: {route}.").format(route=trails[0])
    elif level.round == "strokes" and len(trails) == ruling.strokes > 1:
        reason = (
            _("Each of the {count} odd vertices must be one of the two ends of a stroke.")
            if len(ruling.odd) == 2 * len(trails)
            else _(
                "Each piece takes half as many strokes as it has odd vertices, and at least one."
            )
        ).format(count=len(ruling.odd))
    elif len(trails) == ruling.strokes:
        reason = ruling.reason
    elif ruling.kind == "none":
        reason = _(
            "Without the arrows, {fewer} strokes would do. Obeying them takes {count}."
        ).format(fewer=ruling.strokes, count=len(trails))
    else:
        reason = _arrow_trouble(level, fence(level))
    return Answer(trails, reason)


def fence(level: Level) -> list[Vertex]:
    """The vertices to fence in, if it is only the arrows that make one stroke impossible."""
    graph = level.graph()
    if not any(edge.one_way for edge in level.edges) or verdict(graph).kind == "none":
        return []
    group = bottleneck(graph)
    rest: list[Vertex] = [name for name in level.points if name not in group]
    return min(group, rest, key=len)


def _arrow_trouble(level: Level, group: list[Vertex]) -> str:
    border = [edge for edge in level.edges if (edge.tail in group) != (edge.head in group)]
    out = sum(edge.one_way and edge.tail in group for edge in border)
    forced = max(out, sum(edge.one_way for edge in border) - out)
    if forced == out:
        message = _(
            "Draw a fence round {vertices}. Of the {total} edges that cross it, {forced} are "
            "arrows leading out. A stroke must cross out and in by turns, so the arrows make "
            "it impossible."
        )
    else:
        message = _(
            "Draw a fence round {vertices}. Of the {total} edges that cross it, {forced} are "
            "arrows leading in. A stroke must cross in and out by turns, so the arrows make "
            "it impossible."
        )
    inside = listing(group, most=len(level.points))
    return message.format(vertices=inside, total=len(border), forced=forced)


def arrowed_half(walk: Walk, vertex: Vertex) -> Edge | None:
    """The one-way edge to this vertex, if the walker could take either that or a two-way one.

    It is never the worse choice, since it leaves the edge that can be walked in both directions.
    """
    ways = [edge for edge, move in walk.options().items() if move[1] == vertex]
    arrowed = [edge for edge in ways if "tail" in walk.edges[edge]]
    return arrowed[0] if 0 < len(arrowed) < len(ways) else None


def hint(walk: Walk) -> Hint:
    """What to do next from wherever the player stands. The walk is not changed."""
    route = finish(walk.graph)
    if route is None or not route.edges:
        return Hint(_("No start can work here.") if route is None else verdict(walk.graph).reason)
    if walk.finished:
        return Hint(_("You have used every edge."), route=walk.trail)
    first, blunder = route.vertices[0], walk.blunder()
    if walk.start is None:
        return Hint(_("Start at {vertex}.").format(vertex=first), vertex=first, route=route)
    if blunder and not blunder.move:
        message = _("No route from {start} works. Start again at {vertex}.")
        text = message.format(start=walk.start, vertex=first)
        return Hint(text, undo=len(walk.moves) + 1, vertex=first, route=route)
    kept = walk.moves[: blunder.move - 1] if blunder and blunder.move else walk.moves
    here = walk.trail.vertices[len(kept)]
    rest = finish(walk.graph, here, kept)
    assert rest is not None, "the walk could be finished until its blunder"
    move, graph = rest.edges[0], walk.graph
    message = (
        _("Undo until you are back at {here} before move {number}, then go to {vertex}.")
        if blunder
        else _("From {here}, go to {vertex}.")
    )
    message = message.format(here=here, number=len(kept) + 1, vertex=rest.vertices[1])
    then = Walk(graph)
    then.start, then.moves = walk.start, list(kept)
    if arrowed := arrowed_half(then, move[1]):
        move = then.options()[arrowed]
        onward = finish(graph, move[1], [*kept, move])
        assert onward is not None, "the two-way half can do whatever the arrowed half could"
        rest = Trail([here, *onward.vertices], [move, *onward.edges])
        message += " " + _("Take the edge with the arrow.")
    return Hint(
        message,
        undo=len(walk.moves) - len(kept),
        vertex=rest.vertices[1],
        move=move,
        route=Trail(walk.trail.vertices[: len(kept)] + rest.vertices, kept + rest.edges),
    )
