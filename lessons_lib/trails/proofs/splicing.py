"""The other half of Euler's theorem: remove circuits, then splice them together.

This is induction on the edges, unrolled. Each circuit starts on the latest one that still
touches unused edges, so a trail and all that are later spliced into it make up exactly one
piece of what was left when its parent was removed.
"""

from collections.abc import Generator, Iterator
from dataclasses import dataclass
from typing import Any

from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.palette import series
from lessons_lib.core.pictures.proving import asking
from lessons_lib.core.pictures.scene import Scene, Step
from lessons_lib.trails.proofs.marks import asking_vertex, figure_for, numbered, odd_ones


@dataclass
class _Circuit:
    """A circuit: the `index`th removed, which starts on its `parent`."""

    index: int
    moves: list[Edge]
    parent: "_Circuit | None"

    @property
    def route(self) -> str:
        stops = [str(self.moves[0][0]), *(str(move[1]) for move in self.moves)]
        return "→".join(stops if len(stops) <= 14 else [*stops[:7], "…", *stops[-6:]])


def splice_trails(graph: Graph) -> Generator[Step, Any, None]:
    """Why edges in one piece, with no odd vertex or two, always have a trail through them all."""
    figure = figure_for(graph)
    scene, odd, unused = figure.scene(degrees=True), odd_ones(graph), list(figure.edges)
    if not unused:
        yield Step(scene, _("There are no edges yet: draw some, and the proof will run on them."))
        return
    if len(odd) > 2:
        yield from _too_many_odd(figure, scene, odd)
        return
    helper = None
    if odd:
        yield Step(scene, _("Only {odd} are odd.").format(odd=listing(odd)))
        helper = figure.add_helper_edge(*odd)
        unused.append(helper)
        scene = scene.changed(figure.edge(helper, "purple", dashed=True))
        for vertex in odd:
            degree = str(graph.degree[vertex] + 1)
            scene = scene.changed(figure.vertex(vertex, "blue-wash", "blue", badge=degree))
        sentence = _("Join them by a helper edge for now, so that every vertex is even.")
    else:
        sentence = _("Every vertex is even.")
    yield Step(scene, sentence)
    scene = scene.changed(figure.scene().items)
    scene, trails = yield from _remove(figure, scene, unused)
    if unused:
        for edge in unused:
            scene = scene.changed(figure.edge(edge, "orange", dashed=True, bold=True))
        sentence = _(
            "The proof stops here: the thick orange edges touch none of our circuits, "
            "because the graph is not connected."
        )
        yield Step(scene, sentence, "wrong")
        return
    scene = yield from _splice(figure, scene, trails)
    circuit = trails[0].moves
    if helper is None:
        yield Step(scene, _("One circuit now uses every edge: an Euler circuit."), "right")
        return
    yield Step(scene, _("One circuit now uses every edge, and the helper edge as well."))
    cut = [figure.named(move) for move in circuit].index(helper)
    trail = circuit[cut + 1 :] + circuit[:cut]
    sentence = _("Take the helper edge away, and an Euler trail from {first} to {last} is left.")
    scene = figure.scene().changed(numbered(figure, trail, "blue"))
    yield Step(scene, sentence.format(first=trail[0][0], last=trail[-1][1]), "right")


def _remove(
    figure: Figure, scene: Scene, unused: list[Edge]
) -> Generator[Step, Any, tuple[Scene, list[_Circuit]]]:
    """Take circuits out of `unused` for as long as it touches one of them."""
    start = here = unused[0][0]
    first = _Circuit(0, [], None)
    scene = scene.changed({"start": figure.ring(start)})
    step = Step(
        scene, _("Start at {vertex}, and walk along any unused edges.").format(vertex=start)
    )
    while not first.moves or here != start:
        first.moves.append(
            move := _take(unused, here, (yield _which_way(step, figure, unused, here)))
        )
        scene, here = scene.changed(figure.walked(move, len(first.moves))), move[1]
        sentence = (
            _("We are back at {vertex}, as we had to be in the end: this is a circuit.")
            if here == start
            else _(
                "On arriving at {vertex} we have used an odd number of its ends, and its "
                "degree is even, so there is a way out."
            )
        )
        step = Step(scene, sentence.format(vertex=here))
    yield step
    trails, chain = [first], [first]
    while True:
        scene = scene.changed({**_set_aside(figure, trails[-1]), "start": None})
        sentence = (
            _(
                "Remove it: each vertex loses an even number of ends, so what is left is smaller "
                "and still even everywhere."
            )
            if unused
            else _("Remove it, and no edges are left.")
        )
        step, touched = Step(scene, sentence), {vertex for edge in unused for vertex in edge[:2]}
        while chain and not (meets := [u for u, _v, _k in chain[-1].moves if u in touched]):
            chain.pop()
        if not chain:
            yield step
            return scene, trails
        prompt = _("Tap a vertex of {route} where a detour can begin.").format(
            route=chain[-1].route
        )
        wrong = _("It must lie on that circuit, and have an unused edge.")
        chosen = yield asking_vertex(step, prompt, figure, meets, wrong)
        trail, colour = _Circuit(len(trails), [], chain[-1]), series(len(trails))
        joint = here = meets[0] if chosen is None else chosen
        scene = scene.changed({"start": figure.ring(joint, colour)})
        # A student who chose the first detour's start walks it too.
        while chosen is not None and len(trails) == 1 and (not trail.moves or here != joint):
            step = Step(
                scene,
                _("The same task, on a smaller graph: walk until you are back at {vertex}.").format(
                    vertex=joint
                ),
            )
            trail.moves.append(
                move := _take(unused, here, (yield _which_way(step, figure, unused, here)))
            )
            scene, here = scene.changed(figure.walked(move, len(trail.moves), colour)), move[1]
        trail.moves = trail.moves or _wander(unused, joint)
        trails.append(trail)
        chain.append(trail)
        scene = scene.changed(numbered(figure, trail.moves, colour))
        sentence = _(
            "What is left touches a removed circuit at {vertex}, and the same walk from there "
            "finds another circuit, {route}."
        )
        yield Step(scene, sentence.format(vertex=joint, route=trail.route))


def _which_way(step: Step, figure: Figure, unused: list[Edge], here: Vertex) -> Step:
    ways: dict[str, Edge] = {}
    for edge in unused:
        if here in edge[:2]:
            label = f"{here} → {edge[1] if edge[0] == here else edge[0]}"
            while label in ways:
                label += "′"
            ways[label] = edge
    prompt = _("Tap an unused edge at {vertex}.").format(vertex=here)
    items = {label: figure.edge_ids[edge] for label, edge in ways.items()}
    return asking(step, prompt, ways, list(ways.values()), items=items)


def _take(unused: list[Edge], here: Vertex, chosen: Edge | None) -> Edge:
    """Take the chosen edge, or else the first at `here`, out of `unused`, as a move from there."""
    unused.remove(edge := chosen or next(edge for edge in unused if here in edge[:2]))
    return edge if edge[0] == here else (edge[1], edge[0], edge[2])


def _splice(figure: Figure, scene: Scene, trails: list[_Circuit]) -> Generator[Step, None, Scene]:
    for trail in trails:
        scene = scene.changed(numbered(figure, trail.moves, series(trail.index)))
    if len(trails) > 1:
        sentence = _("Bring back the {count} circuits: each edge is on exactly one of them.")
        yield Step(scene, sentence.format(count=len(trails)))
    for trail in reversed(trails):
        if (parent := trail.parent) is None:
            continue
        joint = trail.moves[0][0]
        at = [move[0] for move in parent.moves].index(joint)
        sentence = _(
            "Splice at {vertex}: follow {outer}, but on reaching {vertex} go round {inner} first."
        ).format(vertex=joint, outer=parent.route, inner=trail.route)
        parent.moves[at:at] = trail.moves
        scene = scene.changed(numbered(figure, parent.moves, series(parent.index)))
        yield Step(scene.changed({"start": figure.ring(joint, series(trail.index))}), sentence)
    return scene


def _too_many_odd(figure: Figure, scene: Scene, odd: list[Vertex]) -> Iterator[Step]:
    sentence = _("The proof needs at most two odd vertices, and here are {count}: watch it fail.")
    yield Step(scene, sentence.format(count=len(odd)))
    unused, moves, here = list(figure.edges), list[Edge](), odd[0]
    while more := _wander(unused, here):
        moves += more
        here = moves[-1][1]
    scene = scene.changed({"start": figure.ring(odd[0])})
    yield Step(
        scene, _("Start at {vertex}, and walk along any unused edges.").format(vertex=odd[0])
    )
    scene = scene.changed(numbered(figure, moves, "blue") | {"stop": figure.ring(here, "red")})
    sentence = _(
        "The proof stops here: {vertex} is odd, so we found a way in but no way out, and the "
        "trail cannot close."
    )
    yield Step(scene, sentence.format(vertex=here), "wrong")


def _wander(unused: list[Edge], start: Vertex) -> list[Edge]:
    """Take edges out of `unused`, walking from `start` until first back there, or stuck."""
    moves: list[Edge] = []
    here = start
    while any(here in edge[:2] for edge in unused):
        moves.append(_take(unused, here, None))
        if (here := moves[-1][1]) == start:
            break
    return moves


def _set_aside(figure: Figure, trail: _Circuit) -> Items:
    items: Items = {}
    for move in trail.moves:
        items |= figure.edge(move, "faint", dashed=True, tag="")
    return items
