"""A game of Sprouts as the topic of a question, asked for by `show.spots`."""

from lessons_lib.exercises.topics import Inked, Topic
from lessons_lib.geometry import Curve
from lessons_lib.graphs.edges import Edge
from lessons_lib.sprouts import saving
from lessons_lib.sprouts.game import Game, game_from_data
from lessons_lib.sprouts.ui.figure import PLAYER_COLOURS, SproutsFigure, on_paper
from lessons_lib.sprouts.written import opening_of, spot_name


def _inked(game: Game) -> Inked:
    """The spots keep their letters, and the lines their players' colours."""
    now = game.now
    lines: dict[Edge, Curve] = {
        (spot_name(a), spot_name(b), key): now.edges[key] for key, (a, b) in enumerate(now.ends)
    }
    colours = {edge: PLAYER_COLOURS[i // 2 % 2] for i, edge in enumerate(lines)}
    return Inked({spot_name(i): at for i, at in enumerate(now.spots)}, lines, colours)


TOPIC = Topic(
    Game,
    saving.FORMAT,
    set_up=opening_of,
    to_data=saving.to_data,
    from_data=game_from_data,
    scene=lambda game: SproutsFigure(game.now).scene(),
    on_paper=lambda game: on_paper(game.now),
    inked=_inked,
)
