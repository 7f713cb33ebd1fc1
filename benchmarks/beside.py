"""Run one measurement in this checkout and in another, in CPython and in the browser's Python."""

import argparse
import json
import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--peer", type=Path, help="another checkout, timed in the same run")
    made.add_argument("--pyodide", type=Path, help="Pyodide's npm package, unpacked")
    return made


def results(
    options: argparse.Namespace, module: str, *given: Any
) -> Iterator[tuple[str, Any, Any]]:
    """For each Python: its name, and `module.measure(clock, *given)` here and in the peer."""
    code = f"import json, {module}; print(json.dumps({module}.measure(clock, *{given!r})))"
    for pyodide in dict.fromkeys([None, options.pyodide]):
        ours = _run(HERE.parent, code, pyodide)
        theirs = _run(options.peer.resolve(), code, pyodide) if options.peer else {}
        yield "Pyodide" if pyodide else "CPython", ours, theirs


def _run(checkout: Path, code: str, pyodide: Path | None) -> Any:
    command = [sys.executable, "-B", "-c", f"from time import process_time as clock; {code}"]
    if pyodide:
        folders = map(str, [checkout, HERE, sysconfig.get_path("purelib")])
        command = ["node", "in_pyodide.mjs", str(pyodide.resolve()), code, *folders]
    environment = os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(subprocess.check_output(command, cwd=HERE, env=environment).splitlines()[-1])
