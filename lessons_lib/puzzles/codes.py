"""A level as a short code, to paste into a message.

The code is ``L``, the version, ``-``, and then bytes in base 32, whose letters and digits
survive chat programs and changes of case. The last four bytes are a checksum.
"""

import base64
import re
import unicodedata
import zlib
from itertools import islice

from lessons_lib.errors import InputError
from lessons_lib.language import _
from lessons_lib.puzzles.level import ROUNDS, Level, Link, letters, require_level
from lessons_lib.versions import NewerVersionError, readable

VERSION = 1
LONGEST_CODE = 20_000
_ONE_WAY = 128


def to_code(level: Level) -> str:
    """The level as one word. It holds everything but the id."""
    names = list(require_level(level).points)
    data = bytearray([ROUNDS.index(level.round), len(names), len(level.edges)])
    for point in level.points.values():
        data.extend(point)
    for tail, head, one_way in level.edges:
        data.extend((names.index(tail) + _ONE_WAY * one_way, names.index(head)))
    data += "\n".join([level.title, *([] if names == letters(len(names)) else names)]).encode()
    data += zlib.crc32(data).to_bytes(4)
    return f"L{VERSION}-" + base64.b32encode(data).decode().rstrip("=")


def from_code(code: str) -> Level:
    """The level in a code. Spaces, line breaks, quotes and the case of letters do not matter.

    Raises InputError if the code is damaged, incomplete or from a newer version.

    >>> from lessons_lib.puzzles import levels
    >>> from_code(to_code(levels()[0]).lower()) == levels()[0]
    True
    """
    found = None
    if isinstance(code, str) and len(code) <= LONGEST_CODE:
        plain = unicodedata.normalize("NFKC", code).upper()
        found = re.fullmatch(r"\W*L([0-9]{1,3})\W(.*)", plain, re.DOTALL)
    if not found:
        raise InputError(_('That is not a level code. A code begins with "L1-".'))
    # Base 32 has no 0, 1 or 8, so someone who typed one meant the letter that looks like it.
    body = re.sub(r"\W", "", found[2]).translate(str.maketrans("018", "OIB"))
    try:
        readable(int(found[1]), VERSION)
        data = base64.b32decode(body + "=" * (-len(body) % 8))
        if zlib.crc32(data[:-4]).to_bytes(4) == data[-4:]:
            level = _unpack(data[:-4])
            if to_code(level).endswith(body):
                return level
    except NewerVersionError:
        raise
    except (ValueError, IndexError):
        pass
    raise InputError(_("This code is damaged or incomplete. Copy all of it again."))


def _unpack(data: bytes) -> Level:
    stream = iter(data)
    round_number, point_count, edge_count = islice(stream, 3)
    pairs = list(islice(zip(stream, stream, strict=False), point_count + edge_count))
    title, *names = bytes(stream).decode().split("\n")
    names = names or letters(point_count)
    edges = [Link(names[u % _ONE_WAY], names[v], u >= _ONE_WAY) for u, v in pairs[point_count:]]
    points = dict(zip(names, pairs[:point_count], strict=True))
    return Level(title, points, edges, ROUNDS[round_number])
