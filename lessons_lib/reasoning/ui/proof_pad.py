"""Putting a proof's cards in order. The chosen card is shown on the student's own drawing."""

from hashlib import sha256
from typing import Any

from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.core.widgets.source import Source
from lessons_lib.core.widgets.view import Button, Row, View
from lessons_lib.coursework.exercises.sheet import Exercise
from lessons_lib.reasoning.cards import Deck
from lessons_lib.reasoning.ui.pad import VERSION, Pad


class ProofPad(Pad):
    def __init__(self, exercise: Exercise, source: Source | None) -> None:
        super().__init__()
        self._exercise, self._deck, self._source, self._seed = exercise, Deck(exercise), source, ""
        self._load(None)
        self._look()
        if source:
            self._track(source, self._look)
        self._open(View())

    def shuffle(self, seed: str) -> None:
        """Put the cards in this student's own order."""
        if seed != self._seed:
            self._seed = seed
            self._refresh()

    def dump(self) -> Any:
        return {"version": VERSION, "cards": list(self._placed.values()), "chosen": self._chosen}

    def _load(self, work: Any) -> None:
        readable(work["version"] if work else VERSION, VERSION)
        self._placed = {card.partition(":")[0]: card for card in (work["cards"] if work else ())}
        self._chosen: str = work["chosen"] if work else ""

    def _look(self) -> None:
        subject = self._source.subject if self._source else self._exercise.subject()
        self._subject, self._facts, self._is_own = self._deck.on_show(subject)

    def _on_place(self, value: str) -> None:
        if value in self._exercise.options:
            self._placed.setdefault(value, value)
            self._chosen = value
            self._changed()

    def _on_choose(self, value: str) -> None:
        self._chosen = value if value in self._placed else ""

    def _on_fill(self, value: str) -> None:
        if (name := value.partition(":")[0]) in self._placed:
            self._placed[name], self._chosen = value, name
            self._changed()

    def _on_move(self, value: int) -> None:
        if self._chosen in (names := list(self._placed)):
            place = max(0, names.index(self._chosen) + value)
            names.remove(self._chosen)
            names.insert(place, self._chosen)
            self._placed = {name: self._placed[name] for name in names}
            self._changed()

    def _on_remove(self) -> None:
        self._placed.pop(self._chosen, None)
        self._chosen = ""
        self._changed()

    def _tools(self, name: str, number: int) -> Row:
        """Those of the chosen card: the words for its gap, and ways to move it."""
        gap = [(f"{name}:{place}", words) for place, words in enumerate(self._deck.gap(name))]
        gap.sort(key=lambda choice: sha256(f"{self._seed} {choice[0]}".encode()).digest())
        return [
            *(
                Button("fill", words, card, pressed=card == self._placed[name])
                for card, words in gap
            ),
            Button("move", _("Earlier"), -1, enabled=number > 1, quiet=True),
            Button("move", _("Later"), 1, enabled=number < len(self._placed), quiet=True),
            Button("remove", _("Take out"), quiet=True),
        ]

    def _view(self) -> View:
        deck, proof = self._deck, list[Row]()
        for number, (name, card) in enumerate(self._placed.items(), 1):
            chosen = name == self._chosen
            proof.append([Button("choose", f"{number}. {deck.text(card)}", name, pressed=chosen)])
            proof += [self._tools(name, number)] * chosen
        left = [name for name in self._exercise.shuffled(self._seed) if name not in self._placed]
        scene, words = deck.shown(self._chosen, self._subject, self._facts)
        if not self._placed:
            words = _("Tap the cards in an order that makes a proof. Some do not belong.")
        return View(
            scene,
            words,
            above=proof,
            below=[[Button("place", deck.text(name), name)] for name in left],
            facts=[] if self._is_own else [_("Our example. Yours will show when it fits.")],
            extra={"name": "proof"},
        )
