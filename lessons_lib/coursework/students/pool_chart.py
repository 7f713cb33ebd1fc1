"""A pool's chart in a lesson: the class's results if the teacher shows them, or else one's own."""

from collections.abc import Callable

from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.scene import Area, Item, Layer, Line, Scene, Shape, Text
from lessons_lib.core.widgets import assets
from lessons_lib.core.widgets.base import Widget
from lessons_lib.core.widgets.view import View
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.coursework.students.pooling import Tally, columns

_WIDTH, _FLOOR, _TALLEST = 720, 150, 110


class PoolChart(Widget):
    """It counts only while it is in sight, since reading games again would slow every move."""

    _esm = assets.script("coursework/students/pool_chart.js")

    def __init__(self, exercise: Exercise, own: Callable[[], Tally]) -> None:
        super().__init__()
        self.exercise, self._own = exercise, own
        self._in_sight, self._class, self._found = False, False, Tally()
        self._shown: Tally | None = None
        self._open()

    def show(self, of_class: Tally | None) -> None:
        self._shown = of_class
        if self._in_sight:
            found = of_class is not None, self._own() if of_class is None else of_class
            if found != (self._class, self._found):
                self._class, self._found = found
                self._refresh()

    def _sighted(self, seen: bool) -> None:
        self._in_sight = seen
        self.show(self._shown)

    def _view(self) -> View:
        bars, title = columns(self.exercise, self._found), self.exercise.words["pool"]
        pitch, most = _WIDTH / len(bars), max(1, *bars.values())
        shapes: list[Shape] = [Line(((0, _FLOOR), (_WIDTH, _FLOOR)), "soft", 2)]
        for place, (number, count) in enumerate(bars.items()):
            x, top = pitch * (place + 0.5), _FLOOR - _TALLEST * count / most
            left, right = x - 0.4 * pitch, x + 0.4 * pitch
            shapes.append(Text((x, _FLOOR + 20), str(number), 22))
            if count:
                corners = (left, _FLOOR), (left, top), (right, top), (right, _FLOOR)
                label = Text((x, top - 18), str(count) if self._class else "✓", 22, "blue")
                shapes += [Area((corners,), "blue"), label]
        shapes.append(Text((_WIDTH / 2, _FLOOR + 56), title, 22, "soft"))
        found = listing([number for number, count in bars.items() if count], most=30) or _("none")
        message = _("Your own cases so far: {numbers}. Which are missing?")
        if self._class:
            message = _("The class has found {numbers}. A bar counts the students who found it.")
        elif not self._found:
            message = _("Your own cases will appear here.")
        items = {"bars": Item(Layer.MARKS, tuple(shapes))}
        return View(Scene(_WIDTH, 226, f"{title}: {found}", items), message.format(numbers=found))
