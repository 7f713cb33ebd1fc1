"""One player's go at one level: the pen, the clock, the help taken, and the score."""

import time
from collections.abc import Callable
from typing import Any

from lessons_lib.core.graphs.edges import Edge, Graph, Vertex
from lessons_lib.puzzles.answers import answer
from lessons_lib.puzzles.level import Level
from lessons_lib.puzzles.ratings import earns_badge, rate
from lessons_lib.puzzles.scores import Score
from lessons_lib.trails.euler import Trail
from lessons_lib.trails.walk import Walk

HINTS_FOR_A_ROUTE = 3  # Enough to leave one star.


class Pen(Walk):
    """A walk that may lift off the page. `earlier` holds the strokes before the present one."""

    def __init__(self, graph: Graph) -> None:
        super().__init__(graph)
        self.earlier: list[Trail] = []

    @property
    def strokes(self) -> list[Trail]:
        return [*self.earlier, self.trail] if self.moves else list(self.earlier)

    @property
    def left(self) -> int:
        return len(self.edges) - len(self.used())

    def used(self) -> set[Edge]:
        return {self.named(move) for stroke in self.strokes for move in stroke.edges}

    def lift_to(self, vertex: Vertex) -> None:
        self.earlier = self.strokes
        self.restart(vertex)

    def undo(self) -> None:
        if self.moves or not self.earlier:
            super().undo()
        else:
            last = self.earlier.pop()
            self.start, self.moves = last.vertices[0], list(last.edges)


class Attempt:
    """It is won when `score` is set. The clock starts when the pen first touches the figure.

    In a round that asks a question, drawing is only an experiment, so time and undos are free.
    """

    def __init__(self, level: Level, now: Callable[[], float] = time.monotonic) -> None:
        self.level, self.pen, self.answer = level, Pen(level.graph()), answer(level)
        self.undos = self.hints = 0
        self.score: Score | None = None
        self.asking = level.round != "trace"
        self._now = now
        self._began: float | None = None
        self._ended: float | None = None
        self._read = 0.0  # The seconds at the latest move, from which a resumed attempt goes on.
        self._read_at: object = None
        self._charged = 0.0  # The seconds that had passed when the clock was turned off.

    @property
    def ticking(self) -> bool:
        return self._began is not None and self._ended is None

    @property
    def seconds(self) -> float:
        if self._began is None:
            return self._read
        return (self._now() if self._ended is None else self._ended) - self._began

    def to_data(self) -> dict[str, Any] | None:
        """An attempt that is under way. Its clock is read at its latest move."""
        if self.score or (self.pen.start is None and not self.undos):
            return None
        vertices, edges = list(self.pen.graph), list(self.pen.edges)
        trails = [*self.pen.earlier, *([] if self.pen.start is None else [self.pen.trail])]
        strokes = [
            [
                vertices.index(trail.vertices[0]),
                *(edges.index(self.pen.named(m)) for m in trail.edges),
            ]
            for trail in trails
        ]
        seconds = round(self._read_after(strokes), 1)
        data = {"strokes": strokes, "undos": self.undos, "seconds": seconds, "asking": self.asking}
        return data | ({"charged": round(self._charged, 1)} if self._charged else {})

    def _read_after(self, strokes: object) -> float:
        if strokes != self._read_at:
            self._read_at, self._read = strokes, self.seconds
        return self._read

    def resume(self, data: dict[str, Any]) -> None:
        """Raises LookupError or ValueError, with nothing changed, if it does not fit the level."""
        pen = Pen(self.pen.graph)
        for start, *steps in data["strokes"]:
            pen.lift_to(list(pen.graph)[start])
            for step in steps:
                pen.go(list(pen.edges)[step])
        self.undos, self._read = int(data["undos"]), float(data["seconds"])
        self._charged = float(data.get("charged", 0))
        self.asking = self.asking and bool(data["asking"])
        self.pen.earlier, self.pen.start, self.pen.moves = pen.earlier, pen.start, pen.moves

    def moved(self, *, timed: bool) -> None:
        """Take note of a change to the pen."""
        if self._began is None and self.pen.start is not None:
            self._began = self._now() - self._read
        if self.pen.finished and self.level.round != "strokes":
            self._win(timed=timed)

    def stop_clock(self) -> bool:
        """Make time free from now on. Returns whether any has been spent, which still counts."""
        if self.level.round == "trace" and not self.score:
            self._charged = max(self._charged, self.seconds)
        return bool(self._charged) and not self.score

    def undo(self, moves: int = 1) -> None:
        """Going back counts as one undo, however far. Taking back only the start is free."""
        self.undos += bool(self.pen.moves)
        for _move in range(moves):
            self.pen.undo()

    def restart(self) -> None:
        """This counts as an undo, and resets the clock."""
        self.undos += bool(self.pen.moves)
        self.pen.earlier, self._began, self._read, self._charged = [], None, 0, 0
        self.pen.restart()

    def guess(self, strokes: int) -> bool:
        """Answer the question. In a "possible" round 1 means yes, and more means no.

        A wrong guess costs as much as a hint. A right yes has still to be shown by drawing.
        """
        yes_or_no = self.level.round == "possible"
        right = (
            self.answer.possible == (strokes == 1) if yes_or_no else strokes == self.answer.strokes
        )
        if not right:
            self.hints += 1
        elif yes_or_no and self.answer.possible:
            self.asking = False
        else:
            self._win(timed=False)
        return right

    def _win(self, *, timed: bool) -> None:
        self.asking, self._ended = False, self._now()
        if self.level.round == "trace":
            seconds = max(self._charged, self.seconds if timed else 0)
            rating = rate(self.level, seconds, self.undos, self.hints)
        else:
            rating = rate(self.level, hints=self.hints)
        self.score = Score(rating, earns_badge(self.level, self.pen.trail))
