"""The table of winners, worked out on the spot and extended on request."""

import time
from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _, listing
from lessons_lib.core.pictures.scene import Area, Item, Layer, Scene, Text
from lessons_lib.core.versions import readable
from lessons_lib.core.widgets.base import Widget
from lessons_lib.core.widgets.view import Button, View
from lessons_lib.sprouts.position import Position
from lessons_lib.sprouts.solver.answers import wins
from lessons_lib.sprouts.solver.watch import OutOfTimeError

_PHONE_COLUMNS, _ROW = 6, 130
_VERSION = 1
_MOST_AT_ONCE, _MOST_SPOTS = 11, 18
# No button works while Python is busy, so a long search comes up for air this often.
_SECONDS = 10.0
_REPORT_SECONDS = 0.4


def winners(spots: int = 7, *, misere: bool = False) -> "Winners":
    """Who can force a win with 1, 2, ... `spots` spots, by a search that uses no shipped table.

    A button goes further, one spot at a time. Raises InputError unless `spots` is from 1 to 11.
    """
    if type(spots) is not int or not 1 <= spots <= _MOST_AT_ONCE:
        message = _("Begin with 1 to {most} spots. The button under the table goes further.")
        raise InputError(message.format(most=_MOST_AT_ONCE))
    return Winners(spots, bool(misere))


class Winners(Widget):
    def __init__(self, spots: int, misere: bool) -> None:
        super().__init__()
        self._misere, self._positions = misere, 0
        self.first_wins = [wins(Position.start(n), misere, False) for n in range(1, spots + 1)]
        self._given = spots
        self._open()

    def dump(self) -> Any:
        return {"version": _VERSION, "misere": self._misere, "wins": list(self.first_wins)}

    def _load(self, work: Any) -> None:
        self.first_wins, self._positions = self.first_wins[: self._given], 0
        if work:
            readable(work["version"], _VERSION)
            if work["misere"] != self._misere:
                raise ValueError("other rules")
            self.first_wins += map(bool, work["wins"][self._given : _MOST_SPOTS])

    def _on_further(self, value: int) -> None:
        if value != len(self.first_wins) + 1:
            return  # An impatient second click on a button that has since moved on.
        began = reported = time.monotonic()
        before = self._positions

        def progress(positions: int) -> None:
            nonlocal reported
            self._positions, now = before + positions, time.monotonic()
            if now - began > _SECONDS:
                raise OutOfTimeError
            if now - reported > _REPORT_SECONDS:
                reported, text = now, _("Thinking: {count:,} positions so far.")
                self._publish({**self.view, "message": text.format(count=self._positions)})

        try:
            won = wins(Position.start(value), self._misere, tables=False, progress=progress)
        except OutOfTimeError:
            text = _("No answer yet, after {count:,} positions. Press again to carry on.")
            self._say(text.format(count=self._positions))
            return
        self.first_wins.append(won)
        self._changed()
        self._positions = 0
        first = _("With {spots} spots, the first player can force a win.")
        second = _("With {spots} spots, the second player can force a win.")
        self._say((first if won else second).format(spots=value), "right")

    def _scene(self) -> Scene:
        columns = max(12, len(self.first_wins))
        across = _PHONE_COLUMNS if self.narrow else columns
        pitch = 70 if self.narrow else 760 / columns
        items = {}
        for index in range(columns):
            x, y = 115 + pitch * (index % across + 0.5), 36 + _ROW * (index // across)
            items[f"labels{index // across or ''}"] = Item(
                Layer.LABELS,
                (
                    Text((10, y), _("spots"), 24, "soft", "start"),
                    Text((10, y + 60), _("winner"), 24, "soft", "start"),
                ),
            )
            left, right, at = x - pitch / 2 + 3, x + pitch / 2 - 3, (x, y + 60)
            box = ((left, y + 30), (right, y + 30), (right, y + 90), (left, y + 90))
            if index >= len(self.first_wins):
                tile, text = Area((box,), None, "faint", 2), Text(at, "?", 24, "soft")
            elif self.first_wins[index]:
                tile, text = Area((box,), "blue"), Text(at, _("1st"), 0.38 * pitch, "paper")
            else:
                tile = Area((box,), "orange-wash", "orange", 2)
                text = Text(at, _("2nd"), 0.38 * pitch)
            items[f"n{index}"] = Item(Layer.MARKS, (tile, text, Text((x, y), str(index + 1), 26)))
        firsts = [n for n, won in enumerate(self.first_wins, 1) if won]
        description = _("Up to {most} spots, the first player wins with these numbers: {spots}.")
        spots = listing(firsts, most=_MOST_SPOTS) or _("none")
        frame = round(125 + pitch * across), 15 + _ROW * -(-columns // across)
        return Scene(*frame, description.format(most=len(self.first_wins), spots=spots), items)

    def _view(self) -> View:
        spots = len(self.first_wins) + 1
        label = _("Work out {spots} spots").format(spots=spots)
        rules = _("Misère play") if self._misere else _("Normal play")
        return View(
            self._scene(),
            _("{rules}: who wins, if they make no mistake.").format(rules=rules),
            below=[[Button("further", label, spots, spots <= _MOST_SPOTS, primary=True)]],
            facts=[_("Misère: the last move loses")] if self._misere else [],
            extra={"narrow": self.narrow},
        )
