"""From a file's bytes to a graph."""

import os
import re
from pathlib import Path, PurePath

from lessons_lib.core.decoding import decode
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.graph_files.reading import limits
from lessons_lib.graph_files.reading.draft import MultiGraph, add_note, excerpt
from lessons_lib.graph_files.reading.options import Options, Setting
from lessons_lib.graph_files.reading.recognising import format_of, unfenced
from lessons_lib.graph_files.reading.text import read_text

_USUAL_NAMES = {
    "cp1252": "windows-1252",
    "cp1251": "windows-1251",
    "gb18030": "GBK",
    "big5hkscs": "Big5",
}
_FOREIGN_WORD = re.compile(r"\b[A-Za-z0-9]{0,20}+[^\x00-\x7f]+\w*|[^\x00-\x7f]+\w*")
_DECLARED = re.compile(rb"<\?xml[^>]{0,80}encoding=[\"']([\w-]+)")


def load(path: str | os.PathLike[str]) -> bytes:
    """The bytes of a file, or an InputError that says why they cannot be had."""
    if not isinstance(path, str | os.PathLike):
        raise InputError(_('This needs the name of a file, as in ll.read_graph("bridges.csv").'))
    try:
        file = Path(path).expanduser()
        if file.is_dir():
            raise InputError(_('"{path}" is a folder. Name a file inside it.').format(path=path))
        limits.check_bytes(file.stat().st_size)
        with file.open("rb") as stream:
            return stream.read(limits.MAX_BYTES + 1)  # a pipe has no size to check beforehand
    except InputError:
        raise
    except FileNotFoundError:
        message = _('There is no file "{path}". Check its spelling and its folder.')
        raise InputError(message.format(path=path)) from None
    except (OSError, ValueError, RuntimeError) as error:
        message = _('The file "{path}" could not be opened: {reason}.')
        reason = getattr(error, "strerror", None) or error
        raise InputError(message.format(path=str(path)[:200], reason=reason)) from None


def read_bytes(data: bytes, name: str, options: Options) -> MultiGraph:
    """The graph in a file called `name`, which is never opened."""
    limits.check_bytes(len(data))
    if data.startswith(b"PK\x03\x04"):
        from lessons_lib.graph_files.reading.spreadsheet import read_workbook

        return read_workbook(data, options).finish()
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        message = _("This is an old or password-protected Office file. Save it as .xlsx or CSV.")
        raise InputError(message)
    if data.startswith((b"%PDF", b"{\\rtf")):
        raise InputError(_("This is a document. Copy the graph out of it, or save it as text."))
    if options.sheet is not None:
        raise InputError(
            _("This file is not an Excel workbook, so it has no sheets to choose from.")
        )
    declared = _DECLARED.match(data)
    named = options.encoding or (declared[1].decode() if declared else None)
    text, (encoding, *rivals) = decode(data, named)
    is_guess = not named and not encoding.startswith(("utf", "ascii"))
    if is_guess and rivals:
        raise _which_encoding(data, encoding, rivals[0], options)
    graph = read_string(text, options, suffix=PurePath(name).suffix.lower())
    if is_guess:
        note = _('the encoding is a guess: {encoding}, which gives "{word}"')
        add_note(graph, note.format(encoding=_usual_name(encoding), word=_foreign_word(text)))
    return graph


def _which_encoding(data: bytes, first: str, second: str, options: Options) -> InputError:
    message = _(
        'The encoding of this file would be a guess. It could say "{word}" (say {encoding}) or '
        '"{other_word}" (say {other_encoding}). If neither is right, save it as UTF-8.'
    )
    return options.ask(
        message,
        word=_foreign_word(data.decode(first, "replace")),
        encoding=Setting("encoding", _usual_name(first)),
        other_word=_foreign_word(data.decode(second, "replace")),
        other_encoding=Setting("encoding", _usual_name(second)),
    )


def _usual_name(encoding: str) -> str:
    return _USUAL_NAMES.get(encoding, encoding)


def _foreign_word(text: str) -> str:
    """The first word that is not all ASCII, and so shows whether the encoding is right."""
    found = _FOREIGN_WORD.search(text)
    return excerpt(found[0] if found else "")


def read_string(text: str, options: Options, *, suffix: str | None = None) -> MultiGraph:
    """The graph in text of any kind. `suffix` is that of its file, if it came from one."""
    limits.check_bytes(len(text))
    text = text.removeprefix("\ufeff")
    if name := format_of(code := unfenced(text), suffix):
        from lessons_lib.graph_files.reading.formats import read_format

        return read_format(name, code, options)
    return read_text(text, options, suffix=suffix).finish()
