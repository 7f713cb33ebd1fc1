"""Public names that load on first use. Jupyter's libraries take most of a second to import."""

import sys
from collections.abc import Callable
from importlib import import_module


def lazy(package: str, **homes: str) -> Callable[[str], object]:
    """A module-level `__getattr__`. `homes` gives each name's module, within `lessons_lib`."""

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        home = import_module(f"lessons_lib.{homes[name]}")
        value = home if home.__name__ == f"{package}.{name}" else getattr(home, name)
        setattr(sys.modules[package], name, value)
        return value

    return find
