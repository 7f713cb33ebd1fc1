"""A finished picture: shown in a notebook, plotted, or saved."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures import svg
from lessons_lib.core.pictures.scene import Scene

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Picture:
    """A still picture. As the last line of a notebook cell, it shows itself."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    @property
    def svg(self) -> str:
        """The text of an SVG file."""
        return svg.document(self._scene)

    def plot(self, ax: "Axes | None" = None) -> "Axes":
        """Paint the same picture with matplotlib, on `ax` or a new figure; return the axes."""
        from lessons_lib.core.pictures import plot

        if ax is None:
            from matplotlib import pyplot

            inches = [
                side / plot.UNITS_PER_INCH for side in (self._scene.width, self._scene.height)
            ]
            ax = pyplot.figure(figsize=(inches[0], inches[1])).add_axes((0, 0, 1, 1))
        plot.paint(self._scene, ax)
        return ax

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write a PNG, PDF or SVG file, by the ending of `path`.

        Raises InputError for another ending, or a folder that does not exist.
        """
        file = file_to_write(path, (".png", ".pdf", ".svg"))
        if file.suffix.lower() == ".svg":
            file.write_text(self.svg, encoding="utf-8")
        else:
            from lessons_lib.core.pictures import plot

            plot.save(self._scene, file)

    def __repr__(self) -> str:
        return f"<Picture: {self._scene.description}>"

    def _repr_html_(self) -> str:
        return svg.image_tag(self._scene)

    def _repr_svg_(self) -> str:
        return self.svg


def file_to_write(path: str | os.PathLike[str], endings: Sequence[str]) -> Path:
    file = Path(path).expanduser()
    if file.suffix.lower() not in endings:
        message = _('"{name}" has the wrong ending. This can be saved as {endings}.')
        raise InputError(message.format(name=file.name, endings=listing(endings)))
    if not file.parent.is_dir():
        raise InputError(_('There is no folder "{folder}" to save in.').format(folder=file.parent))
    return file
