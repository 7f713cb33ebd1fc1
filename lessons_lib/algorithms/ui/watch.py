"""Watch a method run line by line, or race all three."""

from dataclasses import replace
from functools import partial

from lessons_lib.algorithms.running import METHODS, require_method, title
from lessons_lib.algorithms.ui.race import race
from lessons_lib.algorithms.ui.workings import workings
from lessons_lib.graphs.edges import Graph
from lessons_lib.graphs.labels import as_shown
from lessons_lib.language import _
from lessons_lib.widgets import assets
from lessons_lib.widgets.base import Source
from lessons_lib.widgets.stepper import Stepper
from lessons_lib.widgets.view import Button, View

_RACE_PACE, _CODE_PACE = 0.4, 2.0  # Seconds for each picture.


class Watch(Stepper):
    _css = assets.styles("widgets/stepper.css", "algorithms/ui/watch.css")

    def __init__(self, subject: Graph | Source, method: str | None) -> None:
        self._has_tabs = method is None
        self._on_method(method or "race")
        super().__init__(self._explain, subject, self._pace)

    def _on_method(self, value: str) -> None:
        self._method = value
        explain = race if value == "race" else partial(workings, value)
        self._explain = lambda graph: explain(as_shown(graph))
        self._pace = _RACE_PACE if value == "race" else _CODE_PACE

    def _view(self) -> View:
        names = {"race": _("Race")}
        names |= {method: _("{name}'s code").format(name=title(method)) for method in METHODS}
        tabs = [
            Button("method", text, key, pressed=key == self._method) for key, text in names.items()
        ]
        return replace(super()._view(), above=[tabs] if self._has_tabs else [])


def watch(graph: Graph | Source, method: str | None = None) -> Watch:
    """A widget that steps through "greedy", "fleury" or "hierholzer" on a graph or a sketch.

    Beside the graph are the matrix of unused edges, the code and the stack. With no `method`
    it races all three, and has a button for each.

    Raises InputError for more than 150 edges or vertices.
    """
    if method is not None:
        require_method(method)
    return Watch(graph, method)
