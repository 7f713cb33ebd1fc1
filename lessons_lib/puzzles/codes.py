"""A level as a short code, to paste into a message.

The code is ``L``, the version, ``-``, and then bytes in base 32, whose letters and digits
survive chat programs and changes of case. The last four bytes are a checksum.
"""

import base64
import re
import unicodedata
import zlib
from contextlib import suppress
from itertools import accumulate, islice

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.puzzles.level import ROUNDS, Level, Link, letters, require_level

VERSION = 1
LONGEST_CODE = 20_000
_ONE_WAY = 128
_START = re.compile(r"(?<![A-Z0-9])L([0-9]{1,3})\W")
_MOST_STARTS = 20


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
    """The level in a code, which may stand inside a message. Of several, the first is taken.

    Spaces, line breaks, quotes and the case of letters do not matter.
    Raises InputError if the code is damaged, incomplete or from a newer version.

    >>> from lessons_lib.puzzles import levels
    >>> from_code(f"Try {to_code(levels()[0]).lower()} if you dare") == levels()[0]
    True
    """
    fits = isinstance(code, str) and len(code) <= LONGEST_CODE
    plain = unicodedata.normalize("NFKC", code).upper()[:LONGEST_CODE] if fits else ""
    starts = list(islice(_START.finditer(plain), _MOST_STARTS))
    if not starts:
        raise InputError(_('That is not a level code. A code begins with "L1-".'))
    for start in starts:
        if int(start[1]) == VERSION and (level := _leading_level(plain[start.end() :])):
            return level
    if int(starts[0][1]) > VERSION:
        readable(int(starts[0][1]), VERSION)
    raise InputError(_("This code is damaged or incomplete. Copy all of it again."))


def _leading_level(text: str) -> Level | None:
    """The level that the first few words spell. Only the checksum can tell how many they are."""
    # Base 32 has no 0, 1 or 8, so someone who typed one meant the letter that looks like it.
    words = re.findall("[A-Z2-7]+", text.translate(str.maketrans("018", "OIB")))
    spelt = "".join(words)
    data = base64.b32decode(spelt + "A" * (-len(spelt) % 8))
    for end in accumulate(map(len, words)):
        body, checksum = data[: end * 5 // 8][:-4], data[: end * 5 // 8][-4:]
        if zlib.crc32(body).to_bytes(4) == checksum:
            with suppress(ValueError, IndexError):
                if to_code(level := _unpack(body)).endswith(spelt[:end]):
                    return level
    return None


def _unpack(data: bytes) -> Level:
    stream = iter(data)
    round_number, point_count, edge_count = islice(stream, 3)
    pairs = list(islice(zip(stream, stream, strict=False), point_count + edge_count))
    title, *names = bytes(stream).decode().split("\n")
    names = names or letters(point_count)
    edges = [Link(names[u % _ONE_WAY], names[v], u >= _ONE_WAY) for u, v in pairs[point_count:]]
    points = dict(zip(names, pairs[:point_count], strict=True))
    return Level(title, points, edges, ROUNDS[round_number])
