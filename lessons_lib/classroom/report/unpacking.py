"""The files in a folder or a zip file, as teachers and learning platforms gather them."""

import io
import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.coursework.saved_work.files import MOST_BYTES

MOST_FILES, MOST_BYTES_IN_ALL, DEEPEST_ZIP = 200_000, 2_000_000_000, 3
_LITTER = {".ds_store", ".lock", "current.json", "desktop.ini", "thumbs.db"}
_LITTER_FOLDERS = {"__MACOSX", "__pycache__", ".git", ".ipynb_checkpoints", ".lessons"}
# NotImplementedError and RuntimeError are for a method of packing that is unknown, or encrypted.
_BROKEN = (
    OSError,
    EOFError,
    ValueError,
    RuntimeError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


class TooMuchError(InputError):
    """The whole hand-in is past a limit, not just one file of it."""


class Unpacker:
    """Gives each file's path with its content, or with the reason why there is none."""

    def __init__(self, top: Path) -> None:
        self._top, self._files, self._bytes = top, 0, 0

    def __iter__(self) -> Iterator[tuple[str, bytes | InputError]]:
        top = self._top
        if top.is_file() and top.suffix.lower() == ".zip":
            yield from self._file(top.name, 0, partial(io.FileIO, top), 0)
            return
        if not top.is_dir():
            message = _("{folder} is not a folder or a zip file. Put the students' files in one.")
            raise InputError(message.format(folder=top))
        paths = list(islice(top.rglob("*"), MOST_FILES + 1))
        self._count(len(paths), 0)
        for path in sorted(paths):
            name = path.relative_to(top).as_posix()
            if path.is_file() and not _is_litter(name):
                yield from self._file(name, path.stat().st_size, partial(io.FileIO, path), 0)

    def _file(
        self, name: str, size: int, opened: Callable[[], IO[bytes]], depth: int
    ) -> Iterator[tuple[str, bytes | InputError]]:
        is_zip = name.lower().endswith(".zip")
        try:
            if is_zip and depth >= DEEPEST_ZIP:
                raise InputError(_("{file} is inside too many zip files.").format(file=name))
            if size > MOST_BYTES and (depth or not is_zip):
                raise InputError(_("{file} is too large to be saved work.").format(file=name))
            with opened() as stream:
                if is_zip:
                    yield from self._zip(
                        name, io.BytesIO(stream.read(size)) if depth else stream, depth
                    )
                else:
                    self._count(0, 0 if depth else size)
                    yield name, stream.read(size)
        except TooMuchError:
            raise
        except InputError as error:
            yield name, error
        except _BROKEN as error:
            reason = getattr(error, "strerror", None) or _("it is damaged, or has a password")
            message = _("{file} could not be opened: {reason}.")
            yield name, InputError(message.format(file=name, reason=reason))

    def _zip(
        self, name: str, stream: IO[bytes], depth: int
    ) -> Iterator[tuple[str, bytes | InputError]]:
        with zipfile.ZipFile(stream) as archive:
            members = [
                m for m in archive.infolist() if not m.is_dir() and not _is_litter(m.filename)
            ]
            self._count(
                len(members), sum(m.file_size for m in members if m.file_size <= MOST_BYTES)
            )
            for member in sorted(members, key=lambda member: member.filename):
                opened = partial(archive.open, member)
                yield from self._file(
                    f"{name}/{member.filename}", member.file_size, opened, depth + 1
                )

    def _count(self, files: int, size: int) -> None:
        self._files, self._bytes = self._files + files, self._bytes + size
        if self._files > MOST_FILES or self._bytes > MOST_BYTES_IN_ALL:
            message = _(
                "{folder} holds over {files:,} files or {size:g} GB. "
                "Choose one with only students' work."
            )
            limits = {"files": MOST_FILES, "size": MOST_BYTES_IN_ALL / 1e9}
            raise TooMuchError(message.format(folder=self._top, **limits))


def _is_litter(name: str) -> bool:
    """What Jupyter, the computer, the course or an earlier report left there."""
    path = PurePosixPath(name)
    return (
        path.name.lower() in _LITTER
        or path.name.startswith("._")
        or path.suffix.startswith((".before-", ".xlsx", ".html", ".partial"))
        or not _LITTER_FOLDERS.isdisjoint(path.parts)
    )
