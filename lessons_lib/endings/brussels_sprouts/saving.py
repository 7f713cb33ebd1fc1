"""A game of Brussels Sprouts as JSON data, with its outline after every move.

Each move has the two `arms` joined, and the picture after it. Points are packed as in
`sprouts.saving`.
"""

from typing import Any

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import NewerVersionError, readable
from lessons_lib.endings.brussels_sprouts.crosses import Crosses
from lessons_lib.endings.brussels_sprouts.game import Brussels
from lessons_lib.sprouts.saving import packed, unpacked

FORMAT = "brussels-sprouts-game"
VERSION = 1


def to_data(game: Brussels) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "crosses": game.now.start,
        "moves": [
            {
                "arms": list(picture.joined),
                "spots": packed(picture.spots),
                "lines": [packed(line[1:-1]) for line in picture.edges[picture.arms :]],
            }
            for picture in game.outlines[1:]
        ],
    }


def from_data(data: Any) -> Brussels:
    """The game in `data`. Raises InputError unless every picture could arise in a game."""
    try:
        readable(data["version"], VERSION)
        if data["format"] != FORMAT:
            raise ValueError("another format")
        game = Brussels(data["crosses"])
        outlines = list(game.outlines)
        for move in data["moves"]:
            outlines.append(_picture(move, outlines[-1]))
    except NewerVersionError:
        raise
    except (LookupError, TypeError, ValueError, OverflowError):
        message = _("That is not a saved game of Brussels Sprouts, or it is damaged.")
        raise InputError(message) from None
    game.resume(outlines)
    return game


def _picture(data: Any, before: Crosses) -> Crosses:
    arms, new = before.arms, len(before.spots)
    a, b = data["arms"]
    if type(a) is not int or type(b) is not int or not 0 <= a < arms or b not in before.partners(a):
        raise ValueError("no such move")
    ends = before.ends_after(a, b)
    spots = unpacked(data["spots"])
    ways = [*[()] * arms, *map(unpacked, data["lines"])]
    edges = tuple((spots[u], *way, spots[v]) for (u, v), way in zip(ends, ways, strict=True))
    picture = Crosses(spots, edges, ends, arms, (a, b))
    if len(spots) != new + 1 or not picture.is_plane():
        raise ValueError("no drawing")
    walks = (walk for face in picture.regions for walk in face.boundaries)
    if not all(any(corner.spot < arms for corner in walk) for walk in walks):
        raise ValueError("a boundary without a free arm")
    return picture
