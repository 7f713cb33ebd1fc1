"""Time from a click to the new picture, in JupyterLab, beside `interact` with `nx.draw`.

python benchmarks/stepping.py
"""

import statistics
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "browser"))

from hands import Hands
from lab import Lab

ROUNDS = 20
CELLS = [
    """import ipywidgets, matplotlib.pyplot as plt, networkx as nx
import lessons_lib as ll
graph = nx.circulant_graph(50, [1, 2])
pos, route = nx.circular_layout(graph), list(nx.eulerian_circuit(graph))
nx.set_node_attributes(graph, {v: tuple(map(float, at)) for v, at in pos.items()}, "pos")
lesson = ll.lesson("01-handshakes")""",
    "ll.animate(graph)",
    """@ipywidgets.interact(step=ipywidgets.IntSlider(0, 0, 100))
def show(step):
    nx.draw(graph, pos, with_labels=True)
    nx.draw_networkx_edges(graph, pos, route[:step], edge_color="blue", width=3)
    plt.show()""",
    'lesson.keep("walk", ll.trace(ll.gallery.fifteen_bridges(), on_map=True))',
    'pad = lesson.keep("pad", ll.sketch(ll.gallery.konigsberg()))\npad',
    "ll.step_through(ll.proofs.splice_trails, pad)",
]
# The clock starts at the input event, and stops in the first frame after the picture changed.
WATCH = """(output, [trigger, picture]) => {
    let began;
    const look = () => output.querySelector(picture)?.outerHTML;
    const before = look();
    addEventListener(trigger, event => began = event.timeStamp, {capture: true, once: true});
    window.answered = new Promise(done => new MutationObserver((_changes, observer) => {
        if (!began || !look() || look() === before) return;
        observer.disconnect();
        requestAnimationFrame(() => done(performance.now() - began));
    }).observe(output, {subtree: true, childList: true}));
}"""


def timed(name: str, output: Any, trigger: str, picture: str, act: Any) -> float:
    times = []
    output.scroll_into_view_if_needed()
    for turn in range(ROUNDS):
        output.page.wait_for_timeout(400)
        output.evaluate(WATCH, [trigger, picture])
        act(turn)
        times.append(output.page.evaluate("window.answered"))
    print(f"{name:44} median {statistics.median(times):6.1f} ms, worst {max(times):6.1f} ms")
    return statistics.median(times)


def main() -> None:
    with Lab() as lab:
        lesson = lab.scratch(CELLS)
        film, town, pad = (Hands.on(lesson, cell) for cell in (1, 3, 4))
        slider = lesson.output(2).get_by_role("slider")

        def on(hands: Hands, name: str, act: Any) -> float:
            return timed(name, hands.root, "pointerup", ".ll-stage", act)

        ours = on(film, "animate, 100 edges", lambda _turn: film.press("Next"))
        peer = timed(
            "interact + nx.draw, 100 edges",
            lesson.output(2).first,
            "keydown",
            "img",
            lambda _turn: slider.press("ArrowRight"),
        )
        print(f"animate is {peer / ours:.0f} times as fast (target: 15)")
        town.tap("E")
        on(
            town,
            "trace: tap a bridge, or Undo",
            lambda turn: town.press("Undo") if turn % 2 else town.tap("E–F (a)"),
        )
        on(pad, "sketch: draw an edge, with a proof following", lambda _turn: pad.drag("B", "D"))


if __name__ == "__main__":
    main()
