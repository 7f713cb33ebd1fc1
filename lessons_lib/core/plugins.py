"""Modules that the subjects offer to the core, found by their place and loaded only when wanted."""

import functools
import pkgutil
from pathlib import Path

_LIBRARY = Path(__file__).parents[1]
_FOR_ANY_SUBJECT = "coursework.exercises"


@functools.cache
def plugins(folder: str) -> dict[str, str]:
    """Each module in a `folder` of some subject, or of the exercises, by its last name.

    >>> plugins("kinds")["trace"]
    'lessons_lib.trails.kinds.trace'
    """
    packages = [each.name for each in pkgutil.iter_modules([str(_LIBRARY)]) if each.ispkg]
    return {
        module.name: f"lessons_lib.{package}.{folder}.{module.name}"
        for package in (_FOR_ANY_SUBJECT, *packages)
        for module in pkgutil.iter_modules([str(_LIBRARY.joinpath(*package.split("."), folder))])
    }
