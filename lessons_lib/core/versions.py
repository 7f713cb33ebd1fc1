"""One rule for every stored format: its versions count from 1, and all up to today's open."""

from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _


class NewerVersionError(InputError):
    """The data may be sound, but only a later release can read it."""


def readable(found: object, newest: int) -> int:
    """The version `found`, from which the caller migrates to `newest`.

    Raises NewerVersionError if it is a later one, and ValueError if it is no version at all.
    """
    if type(found) is not int or found < 1:
        raise ValueError(f"{found!r:.40} is not a version")
    if found > newest:
        raise NewerVersionError(_("This comes from a newer version of the course. Update yours."))
    return found
