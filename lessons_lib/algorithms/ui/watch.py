"""Watch a method run line by line, or race all three."""

from collections.abc import Iterator
from dataclasses import replace

from lessons_lib.algorithms.running import METHODS, require_method, title
from lessons_lib.algorithms.ui.race import race
from lessons_lib.algorithms.ui.workings import workings
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.graphs.labels import as_shown
from lessons_lib.core.language import _
from lessons_lib.core.pictures.scene import Step
from lessons_lib.core.widgets import assets
from lessons_lib.core.widgets.source import Source
from lessons_lib.core.widgets.stepper import Stepper
from lessons_lib.core.widgets.view import Button, View

_RACE_PACE, _CODE_PACE = 0.4, 2.0  # Seconds for each picture.


class Watch(Stepper):
    _css = assets.styles("core/widgets/stepper.css", "algorithms/ui/watch.css")

    def __init__(self, subject: Graph | Source, method: str | None) -> None:
        self._has_tabs = method is None
        self._on_method(method or "race")
        super().__init__(self._story, subject, self._pace)

    def _on_method(self, value: str) -> None:
        self._method = value
        self._pace = _RACE_PACE if value == "race" else _CODE_PACE

    def _story(self, graph: Graph) -> Iterator[Step]:
        if self._method == "race":
            return race(as_shown(graph), self.narrow)
        return workings(self._method, as_shown(graph), self.narrow)

    def _view(self) -> View:
        names = {"race": _("Race")}
        names |= {method: _("{name}'s code").format(name=title(method)) for method in METHODS}
        tabs = [
            Button("method", text, key, pressed=key == self._method) for key, text in names.items()
        ]
        view = super()._view()
        extra = {**view.extra, "narrow": self.narrow}
        return replace(view, above=[tabs] if self._has_tabs else [], extra=extra)


def watch(graph: Graph | Source, method: str | None = None) -> Watch:
    """A widget that steps through "greedy", "fleury" or "hierholzer" on a graph or a sketch.

    Beside the graph are the matrix of unused edges, the code and the stack. With no `method`
    it races all three, and has a button for each.

    Raises InputError for more than 150 edges or vertices.
    """
    if method is not None:
        require_method(method)
    return Watch(graph, method)
