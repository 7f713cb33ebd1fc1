"""How soon the Sprouts board answers a stroke, in a real JupyterLab and Chromium.

Each time runs from lifting the pointer to the first frame painted with the new spot in it. The
peer is the least that any widget can take here: a bare button whose label the kernel changes.
Run it as `python benchmarks/board_response.py`.
"""

import statistics
import sys
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "browser"))

from lab import Lab
from sprouts_play import BoardPlayer, by_hand

GAMES = {3: 4, 6: 2, 11: 1}  # Spots: games.
TARGET = 100
MOST_REFUSED = 10
BUTTON = """import ipywidgets
button = ipywidgets.Button(description="0")
button.on_click(lambda b: setattr(b, "description", str(int(b.description) + 1)))
button"""
STOPWATCH = """(root, selector) => {
    const state = () => [...root.querySelectorAll(selector)].map(e => e.textContent).join();
    window.answered = new Promise(resolve => {
        root.addEventListener("pointerup", ({timeStamp}) => {
            const before = state();
            const painted = () => resolve(performance.now() - timeStamp);
            const watch = () =>
                state() === before ? requestAnimationFrame(watch) : setTimeout(painted);
            requestAnimationFrame(watch);
            setTimeout(resolve, 3000, null);
        }, {once: true, capture: true});
    });
}"""


def report(name, times):
    times = sorted(times)
    slow = times[round(0.95 * (len(times) - 1))]
    print(
        f"{name:12}{len(times):7}{statistics.median(times):9.0f}{slow:9.0f}{times[-1]:9.0f}",
        flush=True,
    )


def main():
    with Lab() as lab:
        cells = ["from lessons_lib import sprouts\ntable = sprouts.board(3); table", BUTTON]
        lesson = lab.scratch(cells)
        print(f"Milliseconds; the target is under {TARGET}.")
        print(f"{'':12}{'count':>7}{'median':>9}{'95%':>9}{'worst':>9}")
        times = []
        for _click in range(20):
            lesson.output(1).evaluate(STOPWATCH, "button")
            lesson.output(1).get_by_role("button").click()
            times.append(lesson.page.evaluate("answered"))
        report("bare button", times)

        board, rng, refused = BoardPlayer(lesson, lesson.output(0), "table"), Random(0), 0
        for spots, games in GAMES.items():
            times = []
            for _game in range(games):
                lesson.execute(f"table.act('spots', value='{spots}')")
                while not (game := board.game).over:
                    board.picture.evaluate(STOPWATCH, "[data-kind=spot]")
                    curve = game.preview(move := rng.choice(game.moves())).curve
                    # A coarse stroke would cut the corners of a crowded board.
                    board.stroke(by_hand(curve, step=8))
                    time = lesson.page.evaluate("answered")
                    times += [] if time is None else [time]
                    refused += time is None
                    if time is None:  # The computer's own line may be too tight for a hand.
                        place = game.moves().index(move)
                        lesson.execute(f"table.game.play(table.game.moves()[{place}])")
                        lesson.execute("table.act('cancel')")
                    if refused > MOST_REFUSED:
                        sys.exit(f"Too many strokes were refused: {board.message.text_content()}")
            report(f"{spots} spots", times)
        print(f"Strokes refused: {refused}")


if __name__ == "__main__":
    main()
