"""Runs inside Pyodide during a build, to turn the Python in the site's zip files into bytecode.

Bytecode loads several times faster than source, but is larger. So the page's host is started here,
and only the libraries' modules that it really loads are compiled. That also shows, before any
student finds out, that the libraries work in Pyodide.
"""

import importlib
import importlib.util
import marshal
import sys
import warnings
import zipfile
from collections.abc import Callable

_UNCHECKED_HASH = (1).to_bytes(4, "little")
# These build their help, and some of their behaviour, out of docstrings.
_KEEP_DOCSTRINGS = ("IPython/", "ipywidgets/", "library/", "traitlets/")
_SHOWN_AS_SOURCE = ("library/lessons_lib/algorithms/listings.py",)  # Lesson 4 steps through it.
_EVERY_LESSON_LOADS = (
    "anywidget csv difflib fractions gettext hashlib html networkx pkgutil random secrets "
    "statistics tomllib unicodedata uuid"
)
# IPython needs these for a terminal, and only some of its versions load them anyway.
_TERMINAL = {"prompt_toolkit", "wcwidth"}


def compile_libraries() -> None:
    sys.path.append("/in/libraries.zip")
    host = importlib.import_module("page_host").Host("/", print, print)
    host.shell.run_cell(f"import {', '.join(_EVERY_LESSON_LOADS.split())}").raise_error()
    host.shell.display_formatter.format(object())
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    loaded = {file.partition(".zip/")[2] for file in files}
    for name in ("python_stdlib.zip", "libraries.zip"):
        _rewrite(name, loaded.__contains__, leave_out=_TERMINAL - sys.modules.keys())


def compile_course() -> None:
    def is_wanted(name: str) -> bool:
        return name.startswith("library/lessons_lib/") and not name.startswith(_SHOWN_AS_SOURCE)

    _rewrite("course.zip", is_wanted, leave_out=set())


def _rewrite(archive: str, is_wanted: Callable[[str], bool], leave_out: set[str]) -> None:
    with zipfile.ZipFile(f"/in/{archive}") as old, zipfile.ZipFile(f"/out/{archive}", "w") as new:
        for name in old.namelist():
            if name.partition("/")[0] in leave_out:
                continue
            content = old.read(name)
            if name.endswith(".py") and is_wanted(name):
                name, content = f"{name}c", _bytecode(name, content)
            new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _bytecode(name: str, source: bytes) -> bytes:
    optimize = 0 if name.startswith(_KEEP_DOCSTRINGS) else 2
    with warnings.catch_warnings(action="ignore"):
        code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    header = importlib.util.MAGIC_NUMBER + _UNCHECKED_HASH + importlib.util.source_hash(source)
    return header + marshal.dumps(code)
