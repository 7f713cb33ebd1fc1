"""Run JupyterLite's own builder."""

import json
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from jupyter_core.paths import jupyter_path

from lessons_lib.classroom.site.downloads import jupyterlite, run
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _

KERNEL_PLUGIN = "@jupyterlite/pyodide-kernel-extension:kernel"
_WIDGET_EXTENSIONS = ("@jupyter-widgets/jupyterlab-manager", "anywidget")


def kernel_extension() -> Path:
    return jupyterlite() / "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension"


def build_app(out: Path, contents: Path, config: dict[str, Any], apps: Sequence[str]) -> None:
    """Write JupyterLite to `out`, with the widgets' extensions and no others that are installed.

    `contents` are the files that it can open. Its working files go beside `out`.
    """
    work = out.with_name(f"{out.name}-settings")
    work.mkdir()
    settings = {"jupyter-lite-schema-version": 0, "jupyter-config-data": config}
    (work / "jupyter-lite.json").write_text(json.dumps(settings), encoding="utf-8")
    extensions = [kernel_extension(), *map(_installed_extension, _WIDGET_EXTENSIONS)]
    options = {
        "apps": list(apps),
        "contents": [str(contents)],
        # The kernel's add-ons would only fetch packages.
        "disable_addons": [
            *(f"jupyterlite-pyodide-kernel-{name}" for name in ("lock", "piplite", "pyodide")),
            "report",
        ],
        "federated_extensions": [str(folder) for folder in extensions],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(out),
    }
    (work / "jupyter_lite_config.json").write_text(json.dumps({"LiteBuildConfig": options}))
    command = (sys.executable, "-m", "jupyterlite_core", "build")
    failure = _("JupyterLite could not build the site.")
    run(failure, *command, cwd=work, env={"PYTHONPATH": str(jupyterlite()), "PYTHONUTF8": "1"})
    shutil.rmtree(work, ignore_errors=True)


def _installed_extension(name: str) -> Path:
    # This Python's own copy comes first: it matches the Python half that goes into the site.
    for top in (Path(sys.prefix, "share/jupyter"), *map(Path, jupyter_path())):
        if (folder := top / "labextensions" / name).is_dir():
            return folder
    message = _("The JupyterLab extension {name} is missing. Install the course again.")
    raise InputError(message.format(name=name))
