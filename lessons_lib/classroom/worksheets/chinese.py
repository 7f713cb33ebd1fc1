"""Small TrueType fonts of Chinese characters, made as they are needed.

ReportLab cannot embed the PostScript outlines that most Chinese fonts have. So the characters on
a page are copied from a font on the computer into a new one.
"""

import functools
import io
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont, TTLibError

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.pictures.fonts import SIMPLIFIED, TRADITIONAL, chinese_font_files

_EM = 1000

# The characters that the lessons use as figures have only straight strokes. They are drawn here,
# so that the English edition needs no Chinese font. A stroke is (left, bottom, right, top).
_SIDES = [(x, -40, x, 740) for x in (130, 870)] + [(130, y, 870, y) for y in (10, 740)]
_STROKES = {
    "日": [(x, -40, x, 740) for x in (230, 770)] + [(230, y, 770, y) for y in (10, 380, 740)],
    "田": [*_SIDES, (130, 380, 870, 380), (500, 10, 500, 740)],
    "回": _SIDES + [(x, 235, x, 525) for x in (355, 645)] + [(355, y, 645, y) for y in (235, 525)],
}


def font_of(name: str, letters: Sequence[str], language: str, bold: bool) -> io.BytesIO:
    """A font file with just these. Raises InputError if no font on the computer has one."""
    names = {ord(letter): f"uni{ord(letter):X}" for letter in letters}
    glyphs = {".notdef": TTGlyphPen(None).glyph()}
    for letter in letters:
        pen = TTGlyphPen(None)
        if language == "en" and letter in _STROKES:
            _draw(letter, pen, 52 if bold else 38)
        else:
            _copy(letter, pen, _installed(language == "zh-Hant", bold))
        glyphs[names[ord(letter)]] = pen.glyph()
    builder = FontBuilder(_EM)
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(names)
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics({n: (_EM, getattr(g, "xMin", 0)) for n, g in glyphs.items()})
    builder.setupHorizontalHeader(ascent=880, descent=-120)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": name})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    file = io.BytesIO()
    builder.save(file)
    file.seek(0)
    return file


def _draw(letter: str, pen: Any, half: int) -> None:
    for left, bottom, right, top in _STROKES[letter]:
        pen.moveTo((left - half, bottom - half))
        pen.lineTo((left - half, top + half))
        pen.lineTo((right + half, top + half))
        pen.lineTo((right + half, bottom - half))
        pen.closePath()


def _copy(letter: str, pen: Any, faces: Sequence[Any]) -> None:
    face = next((face for face in faces if ord(letter) in face.getBestCmap()), None)
    if face is None:
        message = _("No installed font can show {letters}. For Chinese, install Noto Sans CJK.")
        raise InputError(message.format(letters=letter))
    glyphs, scale = _glyphs(face), _EM / face["head"].unitsPerEm
    outline = DecomposingRecordingPen(glyphs)
    glyphs[face.getBestCmap()[ord(letter)]].draw(outline)
    curves = Cu2QuPen(pen, max_err=1, reverse_direction="glyf" not in face)
    outline.replay(TransformPen(curves, (scale, 0, 0, scale, 0, 0)))


@functools.cache
def _glyphs(face: Any) -> Any:
    return face.getGlyphSet()


@functools.cache
def _installed(traditional: bool, bold: bool) -> list[Any]:
    """The computer's Chinese faces, those with the region's own forms and this weight first."""
    families = TRADITIONAL + SIMPLIFIED if traditional else SIMPLIFIED + TRADITIONAL
    faces = [face for face in _faces() if face["name"].getBestFamilyName() in families]
    return sorted(
        faces,
        key=lambda face: (
            families.index(face["name"].getBestFamilyName()),
            abs(face["OS/2"].usWeightClass - (700 if bold else 400)),
        ),
    )


@functools.cache
def _faces() -> list[Any]:
    faces: list[Any] = []
    for path in chinese_font_files():
        with suppress(TTLibError, OSError):
            content = io.BytesIO(path.read_bytes())
            is_many = path.suffix.lower() == ".ttc"
            faces += TTCollection(content, lazy=True) if is_many else [TTFont(content)]
    # A variable font would come out in its thinnest weight, and Apple has a format of its own.
    usable = (face for face in faces if "OS/2" in face and "fvar" not in face)
    return [face for face in usable if "glyf" in face or "CFF " in face]
