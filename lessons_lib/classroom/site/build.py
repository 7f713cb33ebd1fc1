"""Build the site, step by step."""

import json
import shutil
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lessons_lib.classroom.catalogue import lessons_in
from lessons_lib.classroom.site import downloads
from lessons_lib.classroom.site.kernel import digest, write_kernel
from lessons_lib.classroom.site.lite import KERNEL_PLUGIN, build_app
from lessons_lib.classroom.site.notebooks import for_the_site, read_notebook
from lessons_lib.classroom.site.output import check_destination, publish
from lessons_lib.classroom.site.pages import write_pages
from lessons_lib.classroom.site.reader.writing import FOLDER
from lessons_lib.core.course import course_files, shipped_course
from lessons_lib.core.editions import editions, whole_course
from lessons_lib.core.language import _, speaking
from lessons_lib.jupyter.settings import beginner_settings

# What the kernel would fetch one by one, if it were not told that it has them.
_PRELOADED = ["comm", "ipykernel", "ipython", "jedi", "micropip", "piplite", "pyodide-kernel"]
_UNWANTED_PLUGINS = [
    # The site behaves the same on every host, including those that cannot have a service worker.
    "@jupyterlite/application-extension:service-worker-manager",
    # Work is saved as it is done, so "unsaved changes will be lost" would be a false alarm.
    "@jupyter-notebook/application-extension:dirty",
    # A widget in a box with its own scroll bar is hard to use.
    "@jupyter-notebook/notebook-extension:scroll-output",
    # These ask for icons that JupyterLite lacks, or fill the bar that the link to the index needs.
    "@jupyter-notebook/notebook-extension:tab-icon",
    "@jupyter-notebook/notebook-extension:checkpoints",
    "@jupyter-notebook/notebook-extension:trusted",
    "@jupyterlite/notebook-application-extension:logo",
]
_PICTURES = {".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}


def build_site(
    out: Path,
    *,
    course: Path | None = None,
    runtime: Path | None = None,
    report: Callable[[str], object] = print,
) -> None:
    """Write the site to the folder `out`, and the same as a zip file beside it.

    Raises InputError, having changed nothing there, if the site cannot be built.
    """
    out, course = out.resolve(), whole_course(course or shipped_course()).resolve()
    lessons_in(course)  # Refuses a folder that has none in the current language.
    check_destination(out, course)
    with tempfile.TemporaryDirectory(prefix="lessons-site-") as scratch:
        contents, kernel, site = (Path(scratch, name) for name in ("contents", "kernel", "site"))
        _write_contents(contents, course)
        report(_("[1/3] Fetching JupyterLite and Pyodide, unless that was done before"))
        pyodide = downloads.pyodide(runtime)
        downloads.jupyterlite()
        report(_("[2/3] Packing Python and the lessons"))
        build = write_kernel(kernel, pyodide, course)
        report(_("[3/3] Writing the site"))
        # Under a new name, changed lessons are not hidden by a browser's copies of the old ones.
        database = f"Bridges and Sprouts notebooks {digest(*sorted(contents.rglob('*.ipynb')))}"
        build_app(site, contents, _settings(build, database), ["notebooks"])
        kernel.rename(site / "kernel")
        shutil.copytree(contents, site / FOLDER, ignore=shutil.ignore_patterns("*.ipynb"))
        write_pages(site, course, database, build)
        (site / ".nojekyll").touch()  # Or GitHub Pages would leave some files out.
        publish(site, out)


def _write_contents(contents: Path, course: Path) -> None:
    """The files that the page itself opens: notebooks, and any pictures that they link to."""

    def write(source: Path, content: bytes) -> None:
        target = contents / source.relative_to(course)
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)

    for language in editions(course):
        with speaking(language):
            for lesson in lessons_in(course):
                notebook = for_the_site(read_notebook(lesson.notebook))
                write(lesson.notebook, json.dumps(notebook).encode())
                lesson.vet()  # A slip in an exercise must show now, not in class.
    for source in (course / name for name in course_files(course)):
        if source.suffix.lower() in _PICTURES:
            write(source, source.read_bytes())


def _settings(build: str, database: str) -> dict[str, Any]:
    overrides = beginner_settings()
    # A kernel in a browser cannot be interrupted, and there is no other to choose.
    overrides["@jupyterlab/notebook-extension:panel"]["toolbar"] += [
        {"name": name, "disabled": True} for name in ("interrupt", "kernelName")
    ]
    return {
        "appName": _("Bridges and Sprouts"),
        "contentsStorageName": database,
        "disabledExtensions": _UNWANTED_PLUGINS,
        "exposeAppInBrowser": True,
        "litePluginSettings": {
            KERNEL_PLUGIN: {
                "disablePyPIFallback": True,
                "loadPyodideOptions": {"packages": _PRELOADED},
                "pyodideUrl": f"./kernel/kernel.js?build={build}",
            }
        },
        "settingsOverrides": overrides,
    }
