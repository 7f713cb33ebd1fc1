"""Signs that look alike, or that a Chinese input method types for the same key."""

import re
import unicodedata

_LOOK_ALIKES = {
    "-": "‐‒–—―−⁃˗─ー➖",
    "+": "➕",
    "×": "✕✖⨉⨯╳∗∙⋅•・‧",
    "/": "⁄∕⧸╱÷➗",
    "=": "═꞊",
    "<": "‹〈《⟨˂",
    ">": "›〉》⟩˃",
    "≤": "≦⩽",
    "≥": "≧⩾",
    "(": "【〔",
    ")": "】〕",
}
_USUAL = str.maketrans({each: sign for sign, signs in _LOOK_ALIKES.items() for each in signs})
_INVISIBLE = re.compile("[\u200b-\u200f\u202a-\u202e\u2060\ufe0e\ufe0f\ufeff]")
_FRACTION = re.compile("[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+")
_RAISED_OR_LOWERED = re.compile("([⁰¹²³⁴-⁾₀-₎]+)")


def usual_signs(text: str) -> str:
    """The text with one sign for each meaning, and ordinary letters and digits.

    Unicode's own normal form would turn 3² into 32, and 1½ into 11/2.

    >>> [usual_signs(text) for text in ("３ｎ‑１", "odd ≦ 2", "⅔", "1½", "3²")]
    ['3n-1', 'odd ≤ 2', '2/3', '1 1/2', '3²']
    """
    text = _FRACTION.sub(lambda found: f" {_normal(found[0])}", _INVISIBLE.sub("", text))
    parts = _RAISED_OR_LOWERED.split(text)
    parts[::2] = map(_normal, parts[::2])
    return " ".join("".join(parts).split())


def _normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).translate(_USUAL)
