"""A file that arrives in parts, from an `Upload` control."""

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _


class Arrival:
    def __init__(self) -> None:
        self._content = bytearray()

    def add(self, name: str, size: int, most: int, offset: int, part: bytes) -> bytes | None:
        """The whole file, once this was its last part."""
        if size > most:
            message = _("{file} is too large. The most is {most:g} MB.")
            raise InputError(message.format(file=name, most=round(most / 1e6, 1)))
        self._content[offset:] = part
        if len(self._content) < size:
            return None
        content, self._content = bytes(self._content), bytearray()
        return content
