"""Whether a text is in one of the formats made for graphs. If not, their readers are not loaded."""

import re

_COMMENTS = r"(?:\s|//[^\n]*|\#[^\n]*|/\*.*?\*/)*+"
_DOT = re.compile(
    _COMMENTS + r'(?:strict\s+)?(?:di)?graph\b\s*+(?:"[^"]*"|[\w.]+)?' + _COMMENTS + r"\{",
    re.I | re.S,
)
GML_OPENING = re.compile(
    _COMMENTS + r'(?:\w+[ \t]+(?:"[^"]*"|[\w.]+)' + _COMMENTS + r"){0,9}graph\s*\[", re.S
)
_XML = re.compile(r"\s*<(?:\?xml|!DOCTYPE|!--|graphml|html|svg)", re.I)
_FENCE = re.compile(r"\s*```\w*\r?\n")
_BY_SUFFIX = {".graphml": "graphml", ".gml": "gml", ".dot": "dot", ".gv": "dot"}


def unfenced(text: str) -> str:
    """Without the marks that Markdown puts round code. Its lines keep their numbers."""
    if fence := _FENCE.match(text):
        return "\n" + text[fence.end() :].rstrip().removesuffix("```")
    return text


def format_of(text: str, suffix: str | None) -> str | None:
    """Its content counts before its suffix."""
    top = text[:100_000]
    for name, opening in (("graphml", _XML), ("dot", _DOT), ("gml", GML_OPENING)):
        if opening.match(top):
            return name
    if top.lstrip().startswith("{") and re.search(r'"(?:nodes|links|edges)"\s*:', text):
        return "json"
    return _BY_SUFFIX.get(suffix or "") if text.strip() else None
