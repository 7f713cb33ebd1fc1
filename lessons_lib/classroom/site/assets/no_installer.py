"""Stands in for JupyterLite's `piplite` in the browser."""

import sys


async def install(*_packages: object, **_options: object) -> None:
    """What `%pip install` calls."""
    from lessons_lib.core.language import _

    message = _("Packages cannot be added on this site. Everything that the lessons need is here.")
    print(message, file=sys.stderr)
