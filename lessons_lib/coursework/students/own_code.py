"""The code that a student has changed or added on a lesson's page, as part of their work."""

from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.core.widgets.base import Widget
from lessons_lib.core.widgets.view import View

VERSION = 1
MOST_CELLS, MOST_LETTERS = 30, 20_000  # That a student may add to a lesson, and put in one cell.


class OwnCode(Widget):
    """It has no controls: the page shows the code in its own boxes, and says what is typed.

    A changed cell is filed under the code that the lesson gave it, and an added one under an id.
    """

    def __init__(self) -> None:
        super().__init__()
        self._code: dict[str, str] = {}
        self._loads = 0  # So that the page can tell saved code from an echo of its own typing.
        self._open()

    def dump(self) -> Any:
        return {"version": VERSION, "code": dict(self._code)}

    def _load(self, work: Any) -> None:
        self._code = code_in(work) if work else {}
        self._loads += 1

    def _on_write(self, key: str, source: str | None) -> None:
        """With None, the cell is deleted, or is back as the lesson gave it."""
        if source is None:
            self._code.pop(key, None)
        elif len(source) > MOST_LETTERS:
            message = _("A cell holds up to {count} letters.")
            raise InputError(message.format(count=f"{MOST_LETTERS:,}"))
        else:
            self._code[key] = source
        self._changed()

    def _view(self) -> View:
        return View(extra={"name": "own-code", "code": dict(self._code), "loads": self._loads})


def code_in(work: Any) -> dict[str, str]:
    readable(work["version"], VERSION)
    return {str(key): str(source) for key, source in work["code"].items()}
