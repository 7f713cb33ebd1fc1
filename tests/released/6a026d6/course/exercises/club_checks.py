import lessons_lib as ll
from lessons_lib.sprouts import Game


def counts_ends(answer, graph):
    edges = graph.number_of_edges()
    return "right" if answer == 2 * edges else ("edges", {"edges": edges})


def uses_every_edge(trail, graph):
    return "right" if len(trail.edges) == graph.number_of_edges() else "short"


def all_even(level, _graph):
    return "odd" if ll.verdict(level.graph()).odd else "right"


def is_over(game, _start):
    return "right" if isinstance(game, Game) and not game.position.children() else "unfinished"
