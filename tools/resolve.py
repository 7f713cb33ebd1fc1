"""Check that ready-built packages exist for computers on which the tests do not run.

    python -m tools.resolve

This asks the package index and installs nothing. pip would judge requirements by this computer.
"""

import subprocess
import sys
from pathlib import Path

from lessons_lib.classroom.site.downloads import NODE

NEWEST = "3.15"
OLDEST = {
    "aarch64-apple-darwin": "3.11",
    "x86_64-apple-darwin": "3.11",
    "x86_64-pc-windows-msvc": "3.11",
    "aarch64-pc-windows-msvc": "3.12",  # PyYAML has no wheel for 3.11 there.
}


def resolves(platform: str, python: str) -> bool:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--only-binary=:all:", "--quiet"]
    command += ["--python", sys.executable, "--python-platform", platform]
    command += ["--python-version", python, str(Path(__file__).parents[1] / "pyproject.toml"), "-"]
    done = subprocess.run(command, input=NODE, capture_output=True, text=True, check=False)
    print(platform, python, done.stderr if done.returncode else "resolves", flush=True)
    return not done.returncode


if __name__ == "__main__":
    results = [resolves(name, each) for name, oldest in OLDEST.items() for each in (oldest, NEWEST)]
    sys.exit(not all(results))
