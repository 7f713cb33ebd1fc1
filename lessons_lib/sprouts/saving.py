"""Games as JSON data and files, with the picture after every move.

`joins` has the two spots that each move joined. A picture has its `spots`, and for each edge the
points between its two spots. Every list of points is x, y, x, y, ... in 256ths of a pixel, each
point measured from the one before. Other keys are left for whoever else wants them.
"""

import json
import os
from collections.abc import Iterable, Sequence
from itertools import accumulate, chain, pairwise
from pathlib import Path
from typing import Any, Protocol

from lessons_lib.core.course import write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.core.geometry import Curve, Point
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.sprouts.drawing.snapshot import MOST_SPOTS, Snapshot

FORMAT = "sprouts-game"
VERSION = 1
MOST_BYTES = 5_000_000
_UNITS = 256
_MOST_POINTS = 30_000  # in one picture


class Played(Protocol):
    @property
    def history(self) -> Sequence[Snapshot]: ...

    misere: bool


def to_data(game: Played) -> dict[str, Any]:
    ends = game.history[-1].ends
    return {
        "format": FORMAT,
        "version": VERSION,
        "misere": game.misere,
        "joins": [[there[0], on[1]] for there, on in zip(ends[::2], ends[1::2], strict=True)],
        "pictures": [
            {"spots": packed(picture.spots), "edges": [packed(e[1:-1]) for e in picture.edges]}
            for picture in game.history
        ],
    }


def history_from(data: Any, redrawn: bool = False) -> list[Snapshot]:
    """The pictures in `data`. Raises InputError unless each follows by a legal move.

    With `redrawn`, each is made from the last by rubbing out the later moves. That is the same
    game, and is much quicker to check: if the last picture is legal, so are all of them.
    """
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(_("That is not a saved game of Sprouts."))
    if type(data.get("version")) is int and data["version"] > 0:
        readable(data["version"], VERSION)
    for key, kind in {"version": int, "misere": bool, "joins": list, "pictures": list}.items():
        if type(data.get(key)) is not kind:
            message = _('The saved game is damaged: "{key}" is missing, or is of the wrong sort.')
            raise InputError(message.format(key=key))
    joins, pictures = data["joins"], data["pictures"]
    if len(pictures) != len(joins) + 1:
        raise InputError(_("The saved game is damaged: its moves and its pictures do not match."))
    history: list[Snapshot] = []
    for moves, picture in list(enumerate(pictures))[-1 if redrawn else 0 :]:
        try:
            history.append(snapshot_from(picture, joins[:moves]))
            legal = _follows(history)
        except (LookupError, TypeError, ValueError, OverflowError):
            legal = False
        if not legal:
            message = _("The saved game is damaged: the picture after move {number} is impossible.")
            if not moves:
                message = _("The saved game is damaged: its starting spots are impossible.")
            raise InputError(message.format(number=moves))
    while history[0].moves_played:
        history.insert(0, _before(history[0]))
    return history


def to_text(data: dict[str, Any]) -> str:
    return json.dumps(data, separators=(",", ":")) + "\n"


def parse(text: str | bytes) -> Any:
    """The data in a file's contents. Raises InputError if that is too large, or is not JSON."""
    if len(text) > MOST_BYTES:
        message = _("That file is too large to be a saved game: the limit is {most} MB.")
        raise InputError(message.format(most=MOST_BYTES // 10**6))
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        message = _("That file is not a saved game of Sprouts, or it is damaged or cut short.")
        raise InputError(message) from None


def save(game: Played, path: str | os.PathLike[str]) -> None:
    """Write the game to a file. Raises InputError if that cannot be done."""
    file = Path(path).expanduser()
    try:
        write_whole(file, to_text(to_data(game)).encode(), file.parent)
    except OSError as error:
        message = _('The game could not be saved as "{path}": {reason}.')
        raise InputError(message.format(path=file, reason=error.strerror)) from None


def read(path: str | os.PathLike[str]) -> Any:
    """The data in a file. Raises InputError if the file is missing or damaged."""
    try:
        with Path(path).expanduser().open("rb") as file:
            contents = file.read(MOST_BYTES + 1)
    except OSError as error:
        message = _('The file "{path}" could not be opened: {reason}.')
        raise InputError(message.format(path=path, reason=error.strerror)) from None
    return parse(contents)


def packed(points: Iterable[Point]) -> list[int]:
    whole = [(0, 0), *((round(x * _UNITS), round(y * _UNITS)) for x, y in points)]
    return list(chain.from_iterable((b[0] - a[0], b[1] - a[1]) for a, b in pairwise(whole)))


def unpacked(numbers: Any) -> Curve:
    if not 2 <= len(numbers) <= 2 * _MOST_POINTS or any(type(n) is not int for n in numbers):
        raise ValueError("not a list of points")
    pairs = zip(accumulate(numbers[::2]), accumulate(numbers[1::2]), strict=True)
    return tuple((x / _UNITS, y / _UNITS) for x, y in pairs)


def snapshot_from(picture: Any, joins: list[Any]) -> Snapshot:
    spots = unpacked(picture["spots"])
    start = len(spots) - len(joins)
    if not 1 <= start <= MOST_SPOTS or sum(map(len, picture["edges"])) > 2 * _MOST_POINTS:
        raise ValueError("too much or too little")
    ends: list[tuple[int, int]] = []
    for new, (a, b) in enumerate(joins, start):
        if not all(type(spot) is int and 0 <= spot < new for spot in (a, b)):
            raise ValueError("no such spot")
        ends += [(a, new), (new, b)]
    edges = zip(ends, map(unpacked, picture["edges"]), strict=True)
    return Snapshot(spots, tuple((spots[a], *way, spots[b]) for (a, b), way in edges), tuple(ends))


def _follows(history: list[Snapshot]) -> bool:
    """Whether the last picture is the one before it, bent and stretched, with one more line."""
    now = history[-1]
    if min(now.lives) < 0 or not now.is_plane():
        return False
    return len(history) == 1 or _before(now).layout == history[-2].layout


def _before(now: Snapshot) -> Snapshot:
    return Snapshot(now.spots[:-1], now.edges[:-2], now.ends[:-2])
