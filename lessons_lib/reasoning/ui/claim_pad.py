"""Building a claim from tiles, or typing it, beside a table of the student's own cases."""

from collections.abc import Mapping, Sequence
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.core.widgets.source import Source
from lessons_lib.core.widgets.view import Button, Field, View
from lessons_lib.coursework.exercises import topics
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.reasoning.claims import COMPARISONS, LONGEST_TEXT, joining_words
from lessons_lib.reasoning.inquiry import Inquiry
from lessons_lib.reasoning.ui.pad import VERSION, Pad


class ClaimPad(Pad):
    """Each of the `cases` has its measures as `values`, and its drawing or game as `data`."""

    def __init__(self, exercise: Exercise, source: Source | None) -> None:
        super().__init__()
        self._exercise, self._inquiry, self._source = exercise, Inquiry.of(exercise), source
        self.cases: list[Mapping[str, Any]] = []
        self._load(None)
        self._open()

    def show_cases(self, cases: Sequence[Mapping[str, Any]]) -> None:
        """Only those of the same sort as the work that the exercise is set on."""
        if self._source is None:
            return
        sort = _sort_of(topics.to_data(self._source.first_subject))
        fitting = [
            {**case, "values": {name: case["values"][name] for name in self._exercise.options}}
            for case in cases
            if _sort_of(case["data"]) == sort
        ]
        if fitting != self.cases:
            self.cases = list(fitting)
            self._refresh()

    def dump(self) -> Any:
        return {"version": VERSION, "text": self._text, "cases": self._held}

    def _load(self, work: Any) -> None:
        readable(work["version"] if work else VERSION, VERSION)
        self._text = str(work["text"]) if work else ""
        # Earlier releases saved the student's cases here, where the lesson still finds them.
        self._held = list(work["cases"]) if work else []

    def _write(self, text: str) -> None:
        self._text = text[: LONGEST_TEXT + 1]
        self._changed()

    def _on_typing(self, value: str) -> None:
        self._update(lambda: self._write(value))

    def _on_tile(self, value: str) -> None:
        text = self._text.rstrip()
        joined = not text or text[-1] == "(" or value == ")" or (text[-1] + value).isdecimal()
        self._write(text + " " * (not joined) + value)

    def _on_back(self) -> None:
        wording = self._inquiry.wording
        try:
            self._write(wording.text(wording.tokens(self._text)[:-1]))
        except InputError:
            self._write(self._text.rstrip()[:-1])

    def _on_wipe(self) -> None:
        self._write("")

    def _on_test(self, value: str) -> None:
        self._write(value)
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
        rows = [inquiry.row(case["values"]) for case in reversed(self.cases)]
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


def _sort_of(data: Mapping[str, Any]) -> object:
    return data.get("format"), data.get("directed")
