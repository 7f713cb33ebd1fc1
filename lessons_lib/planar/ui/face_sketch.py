"""A sketch pad that shades and counts the faces of whatever is drawn on it."""

from dataclasses import replace

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.language import _
from lessons_lib.core.widgets import assets
from lessons_lib.core.widgets.sketch import Sketch
from lessons_lib.core.widgets.view import View
from lessons_lib.planar.ui.faces import COUNT_LETTERS, marked, no_faces, survey_of


class FaceSketch(Sketch):
    _css = assets.styles("planar/ui/flaws.css")
    _reserved = COUNT_LETTERS

    def __init__(self, graph: Graph | None = None, *, total: bool = False) -> None:
        self._total = total
        super().__init__(graph, degrees=False)

    def _show(self, graph: Graph) -> None:
        super()._show(graph)
        survey = survey_of(self._figure)
        self._flaws, self._faces = survey.flaws, survey.faces
        self._overlay = marked(self._flaws, self._figure.radius) | survey.shading()

    def _edit(self, graph: Graph, message: str = "") -> None:
        super()._edit(graph, message)
        if self._flaws:
            self._say("")  # News of the crossing matters more than news of the edit.

    def _on_name(self, value: str) -> None:
        if value.strip() in self._reserved - {self._held}:
            raise InputError(_("V, E and F stand for the counts here. Choose another name."))
        super()._on_name(value)

    def _view(self) -> View:
        view = super()._view()
        if self._flaws:
            state = no_faces(self._flaws[0])
            if self._held is None:
                view = replace(view, message=state, tone="wrong")
        else:
            state = _("Its faces are shaded, and numbered from 1, the outside, to {count}.")
            state = state.format(count=len(self._faces))
        assert view.scene is not None
        description = _("{graph} {faces}").format(graph=view.scene.description, faces=state)
        return replace(view, scene=view.scene.changed(self._overlay, description))

    def _facts(self) -> list[str]:
        v, e, f = len(self._graph), self._graph.number_of_edges(), len(self._faces)
        facts = [
            _("vertices V = {count}").format(count=v),
            _("edges E = {count}").format(count=e),
            _("faces F = {count}").format(count=f or "?"),
        ]
        return [*facts, f"V − E + F = {v - e + f if f else '?'}"] if self._total else facts


def sketch_faces(graph: Graph | None = None, *, total: bool = False) -> FaceSketch:
    """A sketch that shades and numbers its faces, or else marks its crossings.

    It shows V, E and F, and with `total` also V − E + F, and gives no new vertex one of those three
    names. Otherwise it is just like `ll.sketch`.
    """
    return FaceSketch(graph, total=total)
