"""Modules that the subjects offer to the core, found by their place and loaded only when wanted."""

import functools
import pkgutil
from pathlib import Path

_LIBRARY = Path(__file__).parent


@functools.cache
def plugins(folder: str) -> dict[str, str]:
    """Each module in a `folder` of some package of the library, by its last name.

    A subject's module takes the place of one with the same name in `exercises`.

    >>> plugins("kinds")["trace"]
    'lessons_lib.trails.kinds.trace'
    """
    packages = [each.name for each in pkgutil.iter_modules([str(_LIBRARY)]) if each.ispkg]
    return {
        module.name: f"lessons_lib.{package}.{folder}.{module.name}"
        for package in sorted(packages, key=lambda name: name != "exercises")
        for module in pkgutil.iter_modules([str(_LIBRARY / package / folder)])
    }
