"""The worksheets' type. All of it is embedded, so that every computer prints the same page."""

import functools
import unicodedata
from itertools import groupby
from pathlib import Path

import matplotlib as mpl
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from lessons_lib.classroom.worksheets import chinese
from lessons_lib.core.language import current_language

PLAIN, BOLD, MONO = "DejaVuSans", "DejaVuSans-Bold", "DejaVuSansMono"
_FAMILY = (PLAIN, BOLD, "DejaVuSans-Oblique", "DejaVuSans-BoldOblique")
_made: dict[tuple[str, bool, str], str] = {}  # The font for each (language, bold, character).


@functools.cache
def register() -> frozenset[int]:
    """Make the main fonts known to ReportLab. Returns the code points that they have."""
    folder = Path(mpl.get_data_path(), "fonts", "ttf")
    fonts = {name: TTFont(name, folder / f"{name}.ttf") for name in (*_FAMILY, MONO)}
    for font in fonts.values():
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(PLAIN, *_FAMILY)
    return frozenset(fonts[PLAIN].face.charToGlyph)


def is_chinese(letter: str) -> bool:
    return unicodedata.east_asian_width(letter) in "WF" and ord(letter) not in register()


def runs(text: str, bold: bool) -> list[tuple[str | None, str]]:
    """The text in pieces, each with the font that it needs, or None if the main one will do.

    Chinese characters not met before get a new small font, so it pays to send a lot at once.
    """
    language = current_language()
    if new := sorted(c for c in set(text) if is_chinese(c) and (language, bold, c) not in _made):
        name = f"Chinese{len(_made)}"
        pdfmetrics.registerFont(TTFont(name, chinese.font_of(name, new, language, bold)))
        _made.update({(language, bold, letter): name for letter in new})
    pieces = groupby(text, lambda letter: _made.get((language, bold, letter)))
    return [(font, "".join(letters)) for font, letters in pieces]
