"""From bytes to clean text.

General detectors need paragraphs; a graph may have three names. So the few encodings that Excel
and Notepad write are each tried, and judged by how ordinary the resulting characters are.
"""

import codecs
import re
import unicodedata

from lessons_lib.errors import InputError
from lessons_lib.graph_files.reading.draft import excerpt
from lessons_lib.graph_files.reading.options import Choice, Options
from lessons_lib.language import _

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = {"windows-1252": "cp1252", "GBK": "gb18030", "Big5": "cp950", "windows-1251": "cp1251"}
_DECLARED = re.compile(rb"<\?xml[^>]{0,80}encoding=[\"']([\w-]+)")
_FOREIGN = re.compile(r"[^\x00-\x7f]+")
_CYRILLIC_WORD = re.compile("[А-я][а-яё]{2,}")
_PUNCTUATION = "–—‘’“”…·°×€£²³\xa0→←↔、。─\u3000"
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00\x1a\xad\u200b\u200e\u200f\u2060\ufeff]")
_SPACES = re.compile(r"[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_LINE_ENDS = re.compile(r"\r\n?|[\x0b\x0c\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\x01-\x08\x0e-\x1f\ud800-\udfff]")
_WIDE_LETTERS = re.compile("[０-９Ａ-Ｚａ-ｚ]")
_WIDE = re.compile("[！-～]")


def decode(data: bytes, options: Options) -> tuple[str, str | None]:
    """The text, and the name of its encoding if that was a guess."""
    encoding = options.encoding or _marked_encoding(data)
    if encoding:
        try:
            return data.decode(encoding).removeprefix("\ufeff"), None
        except UnicodeDecodeError as error:
            message = _("Line {line} is not {encoding} text. Save the file as UTF-8.")
            line = data.count(b"\n", 0, error.start) + 1
            raise InputError(message.format(line=line, encoding=encoding)) from None
        except (LookupError, TypeError, ValueError):
            message = _('There is no encoding "{encoding}". Try "utf-8", "gbk" or "big5".')
            raise InputError(message.format(encoding=excerpt(encoding))) from None
    try:
        return data.decode(), None
    except UnicodeDecodeError as error:
        return _guess(data, error.start, options)


def _marked_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows itself by the zero byte of every separator and digit.
    even, odd = data[:4000:2].count(0), data[1:4000:2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(1, min(len(data), 4000) // 12):
        return "utf-16-le" if odd > even else "utf-16-be"
    declared = _DECLARED.match(data)
    return declared[1].decode() if declared else None


def _guess(data: bytes, first_odd_byte: int, options: Options) -> tuple[str, str]:
    if re.search(rb"[\x01-\x08\x0e-\x19]", data[:4000]):
        raise _not_text()
    line_start = data.rfind(b"\n", 0, first_odd_byte) + 1
    texts, scores = {}, {}
    for name, codec in _LEGACY.items():
        try:
            texts[name] = data.decode(codec)
        except UnicodeDecodeError:
            continue
        sample = data[line_start : line_start + 20_000].decode(codec, "ignore")
        scores[name] = _ordinariness(sample, codec)
    ranked = sorted(scores, key=scores.__getitem__, reverse=True)
    line = data.count(b"\n", 0, first_odd_byte) + 1
    if not ranked or scores[ranked[0]] < 0.5:
        message = _(
            "Line {line} is in an encoding that could not be recognised. Save the file as UTF-8, "
            "or name its encoding, as in {example}."
        )
        raise options.ask(message, line=line, example=Choice("encoding", "shift-jis"))
    if len(ranked) > 1 and scores[ranked[0]] - scores[ranked[1]] < 0.05:
        message = _('Line {line} could be "{one}" (say {first}) or "{other}" (say {second}).')
        one, other = (
            excerpt(texts[name].split("\n", line)[line - 1].strip()) for name in ranked[:2]
        )
        first, second = (Choice("encoding", name) for name in ranked[:2])
        raise options.ask(message, line=line, one=one, other=other, first=first, second=second)
    return texts[ranked[0]], ranked[0]


def _ordinariness(text: str, codec: str) -> float:
    """From 0 to 1: how much the characters beyond ASCII look like something a person wrote."""
    scores: dict[str, float] = {}
    for run in _FOREIGN.finditer(text):
        inside_a_word = text[run.end() : run.end() + 1].islower()
        for character in run[0]:
            if character in _PUNCTUATION or _WIDE.match(character):
                scores[character] = 1
            elif codec == "cp1251":
                scores[character] = _CYRILLIC_WORD.fullmatch(run[0]) is not None
            elif codec == "cp1252":
                scores[character] = character.isalpha() and len(run[0]) <= 2
            else:
                scores[character] = _commonness(character, codec) / (2 if inside_a_word else 1)
    return sum(scores.values()) / max(len(scores), 1)


def _commonness(character: str, codec: str) -> float:
    # Both standards put their everyday characters in one block.
    simplified = b"\xb0\xa1" <= character.encode("gb2312", "ignore") <= b"\xd7\xf9"
    traditional = b"\xa4\x40" <= character.encode("big5", "ignore") <= b"\xc6\x7e"
    if traditional if codec == "cp950" else simplified:
        return 1
    return 0.7 if traditional else 0.2 if "一" <= character <= "鿿" else 0


def clean(text: str) -> str:
    """Make text that looks the same be the same: line ends, spaces, accents, wide letters."""
    text = _LINE_ENDS.sub("\n", _INVISIBLE.sub("", text))
    if _CONTROL.search(text):
        raise _not_text()
    if text.isascii():
        return text
    return _WIDE_LETTERS.sub(_narrowed, unicodedata.normalize("NFC", _SPACES.sub(" ", text)))


def narrow(text: str) -> str:
    """Turn full-width punctuation into ASCII too, for places where it is not part of a name."""
    return text if text.isascii() else _WIDE.sub(_narrowed, text).replace("、", ",")


def _narrowed(match: re.Match[str]) -> str:
    return chr(ord(match[0]) - 0xFEE0)


def _not_text() -> InputError:
    return InputError(_("This is not text or a spreadsheet. Save the graph as CSV or .xlsx."))
