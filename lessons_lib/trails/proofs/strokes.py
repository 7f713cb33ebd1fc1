"""A connected graph with 2k > 0 odd vertices takes exactly k strokes."""

from collections.abc import Iterator
from typing import Any

import networkx as nx

from lessons_lib.core.graphs.edges import Edge, Graph
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.scene import Step
from lessons_lib.trails.euler import Trail, euler_trail
from lessons_lib.trails.proofs.marks import (
    figure_for,
    in_pieces,
    numbered,
    odd_ones,
    pieces_with_edges,
)
from lessons_lib.trails.ui.routes import with_trails


def cut_strokes(graph: Graph) -> Iterator[Step]:
    """Join the odd vertices in pairs, find a circuit, and cut it at the added edges."""
    figure = figure_for(graph)
    scene, odd = figure.scene(degrees=True), odd_ones(graph)
    k, pieces = len(odd) // 2, pieces_with_edges(graph)
    if not pieces:
        yield Step(scene, _("There are no edges yet: draw some, and the proof will run on them."))
        return
    if odd:
        sentence = _(
            "There are {count} odd vertices, and some stroke must start or finish at each."
        )
        yield Step(scene, sentence.format(count=2 * k))
        sentence = _(
            "A stroke has one start and one finish, so the number of strokes is at least "
            "{count} ÷ 2 = {k}."
        )
        yield Step(scene, sentence.format(count=2 * k, k=k))
    else:
        yield Step(scene, _("No vertex is odd, so there are none to pair up."))
    if len(pieces) > 1:
        sentence = _(
            "The proof stops here: it needs a connected graph, so count the strokes for each of "
            "the {count} pieces with an edge separately."
        )
        yield Step(in_pieces(figure, scene), sentence.format(count=len(pieces)), "wrong")
        return
    if not odd:
        scene = with_trails(figure, scene, [euler_trail(graph)])
        sentence = _("The proof does not apply, but Euler's theorem does: one stroke is enough.")
        yield Step(scene, sentence, "right")
        return

    joined: nx.MultiGraph[Any] = nx.MultiGraph(list(figure.edges))
    helpers = [figure.add_helper_edge(u, v) for u, v in zip(odd[::2], odd[1::2], strict=True)]
    for helper in helpers:
        joined.add_edge(*helper)
        scene = scene.changed(figure.edge(helper, "purple", dashed=True))
        for vertex in helper[:2]:
            degree = str(joined.degree[vertex])
            scene = scene.changed(figure.vertex(vertex, "blue-wash", "blue", badge=degree))
        sentence = _("Join {u} to {v} by a helper edge, which makes them both even.")
        yield Step(scene, sentence.format(u=helper[0], v=helper[1]))
    circuit = euler_trail(joined).edges
    scene = scene.changed(numbered(figure, circuit, "blue"))
    for move in circuit:
        if figure.named(move) in helpers:
            scene = scene.changed(figure.walked(move, circuit.index(move) + 1, "purple"))
    sentence = _("The edges lie in one piece and no vertex is odd, so there is an Euler circuit.")
    yield Step(scene, sentence)

    cuts = [i for i, move in enumerate(circuit) if figure.named(move) in helpers]
    twice_round = circuit + circuit
    stops = [*cuts[1:], cuts[0] + len(circuit)]
    strokes = [_trail(twice_round[cut + 1 : stop]) for cut, stop in zip(cuts, stops, strict=True)]
    sentence = ngettext(
        "Take the helper edge away, and the circuit opens into {k} stroke, the fewest possible.",
        "Take the {k} helper edges away, and the circuit falls into {k} strokes, the fewest "
        "possible.",
        k,
    )
    yield Step(
        with_trails(figure, figure.scene(degrees=True), strokes), sentence.format(k=k), "right"
    )


def _trail(moves: list[Edge]) -> Trail:
    return Trail([moves[0][0], *(move[1] for move in moves)], moves)
