"""Run one measurement in CPython and in the browser's Python."""

import argparse
import json
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent


def parser(description: str | None) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(description=description)
    made.add_argument("--pyodide", type=Path, help="Pyodide's npm package, unpacked")
    return made


def results(options: argparse.Namespace, module: str, *given: Any) -> Iterator[tuple[str, Any]]:
    """For each Python: its name, and `module.measure(clock, *given)` in it."""
    code = f"import json, {module}; print(json.dumps({module}.measure(clock, *{given!r})))"
    for pyodide in dict.fromkeys([None, options.pyodide]):
        yield "Pyodide" if pyodide else "CPython", _run(code, pyodide)


def _run(code: str, pyodide: Path | None) -> Any:
    command = [sys.executable, "-B", "-c", f"from time import process_time as clock; {code}"]
    if pyodide:
        folders = map(str, [HERE.parent, HERE, sysconfig.get_path("purelib")])
        command = ["node", "in_pyodide.mjs", str(pyodide.resolve()), code, *folders]
    return json.loads(subprocess.check_output(command, cwd=HERE).splitlines()[-1])
