"""Answering on a Sprouts board."""

from lessons_lib.exercises.sheet import Exercise
from lessons_lib.pictures.scene import Scene
from lessons_lib.sprouts.game import Game
from lessons_lib.sprouts.ui.board import Board
from lessons_lib.sprouts.ui.board.match import Match
from lessons_lib.sprouts.ui.board.settings import Settings
from lessons_lib.sprouts.ui.figure import SproutsFigure
from lessons_lib.sprouts.written import opening_of
from lessons_lib.widgets.activities import Activity


def _board(exercise: Exercise) -> Board:
    show = exercise.show
    game, limit = opening_of(show), show.get("moves")
    # After a single move nobody replies, but an opponent lets the board call the student "you".
    opponent = show.get("opponent", "perfect" if limit == 1 else None)
    match = Match(game, opponent, show.get("computer-starts", False), game.now.moves_played)
    parts = show.get("parts", ["new"] if limit == 1 else ["undo", "new"])
    return Board(match, Settings.of(parts), limit)


def _drawn(game: Game, exercise: Exercise) -> Scene:
    """Where only a few moves were asked for, they are highlighted."""
    figure = SproutsFigure(game.now)
    added = range(2 * len(exercise.show.get("opening", ())), len(game.now.edges))
    return figure.scene().changed(figure.glow(added if "moves" in exercise.show else ()))


ACTIVITY = Activity(_board, _drawn)
