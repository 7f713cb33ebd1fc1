"""What the proofs about finished games of Sprouts share."""

from collections.abc import Callable, Iterator

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, ngettext
from lessons_lib.core.pictures.scene import Item, Layer, Scene, Step, Text
from lessons_lib.endings.ui.finished import plain_scene
from lessons_lib.sprouts.drawing.plane import WIDTH
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.game import Game
from lessons_lib.sprouts.ui.figure import Items, SproutsFigure
from lessons_lib.sprouts.written import played

_EXAMPLE = ("A-C", "A-A", "B-B", "D-C", "C-B", "F-G", "I-H")
_COLUMN = 210


def on_a_finished_game(game: Game, steps: Callable[[Snapshot], Iterator[Step]]) -> Iterator[Step]:
    """The steps for this game; or, if it is not over, a word about that and an example."""
    if not isinstance(game, Game):
        raise InputError(_("This proof is about a game of Sprouts. Give it a board or a Game."))
    if not game.over:
        game = played(3, _EXAMPLE)
        yield not_over(plain_scene(SproutsFigure(game.now)))
    yield from steps(game.now)


def not_over(example: Scene) -> Step:
    sentence = _(
        "Your game is not over yet. Finish it, and this proof will run on it. "
        "Until then, here is one that we played."
    )
    return Step(widened(example), sentence)


def widened(scene: Scene) -> Scene:
    """The scene with a column on its right for `ledger`."""
    return Scene(scene.width + _COLUMN, scene.height, scene.description, scene.items)


def ledger(**numbers: int) -> Items:
    """The numbers found so far, in the column of a `widened` scene.

    `vertices`, `edges` and `faces` are put in words, since V, E and F are also names of spots.
    """
    left, lines = WIDTH + 16, (_entry(name, number) for name, number in numbers.items())
    shapes = (Text((left, 40 + 46 * i), line, 28, anchor="start") for i, line in enumerate(lines))
    return {"ledger": Item(Layer.LABELS, tuple(shapes))}


def _entry(name: str, count: int) -> str:
    words = {
        "vertices": ngettext("{count} vertex", "{count} vertices", count),
        "edges": ngettext("{count} edge", "{count} edges", count),
        "faces": ngettext("{count} face", "{count} faces", count),
    }
    return words.get(name, "{name} = {count}").format(name=name, count=count)
