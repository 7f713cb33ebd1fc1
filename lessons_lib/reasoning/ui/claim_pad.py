"""Building a claim from tiles, or typing it, beside a table of the student's own cases."""

from typing import Any

from lessons_lib.errors import InputError
from lessons_lib.exercises import topics
from lessons_lib.exercises.sheet import Exercise
from lessons_lib.language import _
from lessons_lib.reasoning.claims import COMPARISONS, LONGEST_TEXT, joining_words
from lessons_lib.reasoning.inquiry import Inquiry
from lessons_lib.reasoning.ui.pad import VERSION, Pad
from lessons_lib.saved_work.files import as_saved
from lessons_lib.versions import readable
from lessons_lib.widgets.base import Source
from lessons_lib.widgets.view import Button, Field, View

_MOST_ROWS = 6


class ClaimPad(Pad):
    def __init__(self, exercise: Exercise, source: Source | None) -> None:
        super().__init__()
        self._exercise, self._inquiry, self._source = exercise, Inquiry.of(exercise), source
        self._text, self._cases = "", list[dict[str, Any]]()
        still = self._view()
        self._load(None)
        if source:
            self._track(source, self._look)
        self._open(still)

    def answer(self) -> Any:
        return {"claim": self._inquiry.wording.tokens(self._text), "cases": list(self._cases)}

    def dump(self) -> Any:
        return {"version": VERSION, "text": self._text, "cases": list(self._cases)}

    def _load(self, work: Any) -> None:
        readable(work["version"] if work else VERSION, VERSION)
        self._text, self._cases = (str(work["text"]), list(work["cases"])) if work else ("", [])
        self._look()
        self._has_changed = False

    def _look(self) -> None:
        """Add a row for what the student has just made, unless its numbers are there already."""
        subject = self._source.subject if self._source else None
        values = None if subject is None else self._inquiry.measured(subject)
        if values and all(case["values"] != values for case in self._cases):
            case = {"values": values, "data": as_saved(topics.to_data(subject))}
            self._cases = [*self._cases, case][-_MOST_ROWS:]
            self._changed()

    def _on_typing(self, value: str) -> None:
        self._text = value[: LONGEST_TEXT + 1]

    def _on_tile(self, value: str) -> None:
        text = self._text.rstrip()
        joined = not text or text[-1] == "(" or value == ")" or (text[-1] + value).isdecimal()
        self._on_typing(text + " " * (not joined) + value)

    def _on_back(self) -> None:
        wording = self._inquiry.wording
        try:
            self._text = wording.text(wording.tokens(self._text)[:-1])
        except InputError:
            self._text = self._text.rstrip()[:-1]

    def _on_wipe(self) -> None:
        self._text = ""

    def _on_test(self, value: str) -> None:
        self._on_typing(value)
        self._inquiry.claim(self._inquiry.wording.tokens(self._text))
        self._hand_in()

    def _view(self) -> View:
        inquiry, labels = self._inquiry, self._exercise.options
        signs = ["+", "−", "×", "(", ")"]
        signs += [*COMPARISONS, *joining_words().values()] if inquiry.form == "rule" else []
        signs += ["="] if inquiry.form == "always" else []
        names = [
            Button("tile", labels[name], labels[name], pressed=False) for name in inquiry.tiles
        ]
        editing = [Button("back", _("Delete"), quiet=True), Button("wipe", _("Clear"), quiet=True)]
        box = Field("test", self._exercise.words["opening"], _("Test it"), self._text, draft=True)
        rows = [inquiry.row(case["values"]) for case in self._cases]
        return View(
            above=[
                [box],
                [*names, *editing],
                [Button("tile", digit, digit) for digit in "0123456789"],
                [Button("tile", sign, sign) for sign in signs],
            ],
            extra={
                "name": "claim",
                "table": [list(labels.values()), *rows] if self._source else [],
                "caption": _("Your own cases") if rows else _("Your own cases will appear here."),
            },
        )
