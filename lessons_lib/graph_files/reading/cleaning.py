"""Making text that looks the same be the same."""

import re
import unicodedata

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_ENDS = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\ud800-\udfff]")
_WIDE_LETTERS = re.compile("[０-９Ａ-Ｚａ-ｚ]")
_WIDE = re.compile("[！-～]")


def clean(text: str) -> str:
    """Make text that looks the same be the same: line ends, spaces, accents, wide letters."""
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", text))
    if _CONTROL.search(text):
        raise InputError(_("This is not text or a spreadsheet. Save the graph as CSV or .xlsx."))
    if text.isascii():
        return text
    return _WIDE_LETTERS.sub(_narrowed, unicodedata.normalize("NFC", _SPACES.sub(" ", text)))


def narrow(text: str) -> str:
    """Turn full-width punctuation into ASCII too, for places where it is not part of a name."""
    return text if text.isascii() else _WIDE.sub(_narrowed, text).replace("、", ",")


def _narrowed(match: re.Match[str]) -> str:
    return chr(ord(match[0]) - 0xFEE0)
