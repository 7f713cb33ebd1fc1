"""An exercise's markup: paragraphs, **bold**, *italic*, `code`, K~5~ and n^2^."""

import re
from html import escape

_MARKS = (
    (r"\*\*(.+?)\*\*", "b"),
    (r"\*(\S.*?)\*", "i"),
    (r"~([^\s~<>]+)~", "sub"),
    (r"\^([^\s^<>]+)\^", "sup"),
)


def to_html(text: str) -> str:
    """
    >>> to_html("Is 2 < 3?\\n\\n**Yes**, `0*2.0*3`, 2*k*.")
    '<p>Is 2 &lt; 3?</p><p><b>Yes</b>, <code>0&#42;2.0&#42;3</code>, 2<i>k</i>.</p>'
    """
    paragraphs = [
        escape(" ".join(part.split()), quote=False) for part in text.strip().split("\n\n")
    ]
    paragraphs = [re.sub("`(.+?)`", _as_code, part) for part in paragraphs]
    for pattern, tag in _MARKS:
        paragraphs = [re.sub(pattern, rf"<{tag}>\1</{tag}>", part) for part in paragraphs]
    return "".join(f"<p>{part}</p>" for part in paragraphs)


def _as_code(found: re.Match[str]) -> str:
    return f"<code>{re.sub('[*~^]', lambda sign: f'&#{ord(sign[0])};', found[1])}</code>"
