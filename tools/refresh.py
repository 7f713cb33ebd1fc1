"""Run the shipped notebooks and store their still pictures.

    python tools/refresh.py          every notebook
    python tools/refresh.py 01 07    those whose names start so; a path works too

Refreshing twice gives the same bytes. A notebook in which a cell fails is left as it was.
"""

import argparse
import hashlib
import json
import os
import sys
from pathlib import Path
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, CellTimeoutError, DeadKernelError

from lessons_lib.core.course import course_files, shipped_course, write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.jupyter.server import ThisPythonOnly
from lessons_lib.jupyter.stills import keep_only_stills


class OwnKernelManager(AsyncKernelManager):
    def _kernel_spec_manager_default(self) -> ThisPythonOnly:
        return ThisPythonOnly()


def tidy(notebook: dict[str, Any]) -> None:
    """Give `notebook` the form in which lessons ship, whatever computer it was run on."""
    keep_only_stills(notebook)
    notebook["nbformat_minor"] = max(notebook["nbformat_minor"], 5)  # the first with cell ids
    notebook["metadata"].update(
        kernelspec={"display_name": "Python 3", "language": "python", "name": "python3"},
        language_info={"name": "python"},
    )
    taken: set[str] = set()
    for cell in notebook["cells"]:
        while not cell.get("id") or cell["id"] in taken:
            seed = cell.get("id", "") + "".join(cell["source"])
            cell["id"] = hashlib.sha256(seed.encode()).hexdigest()[:8]
        taken.add(cell["id"])
        metadata = cell["metadata"]
        for timing_or_trust in ("execution", "trusted"):
            metadata.pop(timing_or_trust, None)
        metadata["deletable"] = False
        if cell["cell_type"] == "markdown":
            metadata["editable"] = False
        if "plumbing" in metadata.get("tags", []):
            metadata.setdefault("jupyter", {})["source_hidden"] = True


def refresh(path: Path) -> bool:
    """Run the notebook at `path` and store the result. Returns whether the file changed."""
    before = path.read_bytes()
    try:
        content = json.loads(before)
        tidy(content)  # first, or nbformat would fill in missing ids at random
        notebook = nbformat.reads(json.dumps(content), as_version=4)
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"This is not a notebook: {error!r}") from None
    client = NotebookClient(
        notebook,
        kernel_manager_class=OwnKernelManager,
        coalesce_streams=True,
        timeout=600,
        extra_arguments=["--IPKernelApp.log_level=ERROR"],
    )
    client.execute(cwd=str(path.parent), env=os.environ | {"LESSONS_PROGRESS": "off"})
    tidy(notebook)
    after = f"{nbformat.writes(notebook)}\n".encode()
    if after != before:
        write_whole(path, after, path.parent)
    return after != before


def choose(names: list[str]) -> list[Path]:
    course = shipped_course()
    shipped = [name for name in course_files(course) if name.endswith(".ipynb")]
    chosen = []
    for name in names or [""]:
        matches = [course / notebook for notebook in shipped if notebook.startswith(name)]
        if Path(name).is_file():
            matches = [Path(name)]
        if not matches:
            raise InputError(f'No notebook in {course} has a name that starts with "{name}".')
        chosen += matches
    return chosen


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("notebooks", nargs="*")
    try:
        paths = choose(parser.parse_args(arguments).notebooks)
    except InputError as error:
        parser.error(str(error))
    failed = False
    for path in paths:
        try:
            print(f"{path.name}: {'refreshed' if refresh(path) else 'unchanged'}", flush=True)
        except (CellExecutionError, CellTimeoutError, DeadKernelError, InputError) as error:
            print(f"{path.name}: FAILED\n{error}", file=sys.stderr)
            failed = True
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
