"""The verdict on a student's own function."""

from collections.abc import Callable
from typing import Any

from lessons_lib.algorithms.trials import Report, try_on_many
from lessons_lib.core.language import _
from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.widgets.base import Widget
from lessons_lib.core.widgets.view import View


class Challenge(Widget):
    """`passed` says whether the function was right on every graph that was tried."""

    def __init__(self, report: Report) -> None:
        super().__init__()
        self._report, self.passed = report, report.failure is None
        self._open()

    def _view(self) -> View:
        passed, failure = self._report
        if failure is None:
            message = _("Your function is right on all {count} graphs. That is good evidence!")
            return View(message=message.format(count=passed), tone="right")
        figure = Figure(failure.graph, (720, 260))
        scene, message = figure.scene(), failure.problem
        facts = [
            _("The smallest failure found"),
            _("passed before it: {count}").format(count=passed),
        ]
        if failure.start is not None:
            scene = scene.changed({"start": figure.ring(failure.start)})
            facts.append(_("start: {vertex}").format(vertex=failure.start))
        if lines := failure.printed.strip().splitlines():
            printed = " ⏎ ".join(lines[:12])
            message = _("{problem} It printed: {text}").format(problem=message, text=printed)
        return View(scene, message, "wrong", facts=facts)


def challenge(function: Callable[..., Any], task: str) -> Challenge:
    """Try `function` on hundreds of graphs, and draw the smallest failure that is found.

    For the `task` "odd_vertices", `function(graph)` should list them. For "euler_trail",
    `function(graph, start)` should list the vertices of one, which always exists. The graphs
    are MultiGraphs on whole numbers, with loops and parallel edges, and must not be changed.
    An error or an endless loop counts as a failure.
    """
    return Challenge(try_on_many(function, task))
