"""A student's name is a label, typed on whatever keyboard was at hand."""

import unicodedata

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

LONGEST_NAME = 60
_APOSTROPHES = str.maketrans(dict.fromkeys("‘’‛ʼʻʹ′`´＇｀", "'"))
_MOST_FILE_BYTES = 150


def tidy_name(typed: str) -> str:
    """Raises InputError if nothing can be seen of it, or it is too long."""
    name = unicodedata.normalize("NFC", " ".join(typed.split()))
    if not name_key(name):
        raise InputError(_("Type your name in the box first."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name has at most {most} letters.").format(most=LONGEST_NAME))
    return name


def name_key(name: str) -> str:
    """Equal for names that differ in case, spacing, Unicode form, width or apostrophe.

    >>> name_key(" Zoe\u0308  O’Neil") == name_key("ｚｏë o'neil")
    True
    """
    seen = "".join(c for c in name if unicodedata.category(c) != "Cf").translate(_APOSTROPHES)
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", seen).casefold())
    return " ".join(plain.split())


def same_name(one: str, other: str) -> bool:
    return name_key(one) == name_key(other)


def file_name(name: str) -> str:
    """Letters, their marks and digits stay, in any script.

    >>> file_name("../अनिल O’Neil")
    'work-अनिल-ONeil.json'
    """
    plain = unicodedata.normalize("NFKC", name.translate(_APOSTROPHES)).replace("'", "")
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain).split()
    stem = "-".join(words).encode()[:_MOST_FILE_BYTES].decode(errors="ignore")
    return f"work-{stem or ('student' if name else 'unnamed')}.json"
