"""What a beginner is likely to mistype gets a sentence that says what to write."""

import networkx as nx
import pytest

import lessons_lib as ll

HOUSE = nx.freeze(ll.gallery.house())
TRAIL = ll.euler_trail(HOUSE)
SLIPS = [
    (lambda: ll.draw(HOUSE, trails=TRAIL), "square brackets"),
    (lambda: ll.draw(HOUSE, trails=[TRAIL.vertices]), "list of trails"),
    (lambda: ll.step_through(HOUSE, ll.proofs.count_ends), "proof first"),
    (lambda: ll.step_through(ll.sketch(), ll.proofs.count_ends, ask=True), "proof first"),
    (lambda: ll.step_through(ll.proofs.count_ends(HOUSE), HOUSE), "no brackets"),
    (lambda: ll.step_through(ll.euler_trail, HOUSE), "name of a proof"),
    (lambda: ll.step_through(ll.fewest_strokes, HOUSE), "name of a proof"),
    (lambda: ll.euler_trail(ll.sketch(HOUSE)), r"Add \.graph"),
    (lambda: ll.euler_trail(HOUSE, 1), "Write '1', with the quotes"),
    (lambda: ll.animate(HOUSE, start=1), "Write '1', with the quotes"),
    (lambda: ll.count_trails(HOUSE, 1), "Write '1', with the quotes"),
    (lambda: ll.postman_route(HOUSE, "1", end=2), "Write '2', with the quotes"),
    (lambda: ll.draw(HOUSE, trails=[ll.euler_trail(nx.path_graph([1, 2]))]), "with the quotes"),
    (lambda: ll.euler_trail(nx.path_graph(2), "0"), "Write 0, with no quotes"),
    (lambda: ll.lesson("01-handshakes").keep("mine", HOUSE), r"ll\.sketch\(graph\)"),
    (lambda: ll.lesson("01-handshakes").exercise("your-own-sum", on=HOUSE), "^on= needs a widget"),
    (lambda: ll.algorithms.cost_chart(HOUSE), "list of graphs"),
    (lambda: ll.algorithms.cost_chart(ll.sketch()), "list of graphs"),
]


@pytest.mark.parametrize(("slip", "advice"), SLIPS)
def test_a_slip_gets_advice(slip, advice):
    with pytest.raises((ll.InputError, ll.NoTrailError), match=advice):
        slip()
