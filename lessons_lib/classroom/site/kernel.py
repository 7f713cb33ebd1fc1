"""The Python that runs in the browser: Pyodide, and three zip files that it loads in one go.

A fourth holds the detector of encodings, and is fetched only when a student opens a file.

The libraries are copied from this environment, so the site runs the versions that work here. They
are compiled beforehand, which saves each browser most of its starting time.
"""

import hashlib
import io
import json
import shutil
import zipfile
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path, PurePosixPath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from lessons_lib.classroom.site.downloads import RUNTIME_FILES, STDLIB, cached, run_node
from lessons_lib.classroom.site.lite import kernel_extension
from lessons_lib.core.course import course_files
from lessons_lib.core.decoding import decode
from lessons_lib.core.editions import ADDITIONS, additions
from lessons_lib.core.language import _

ASSETS = Path(__file__).parent / "assets"
Files = dict[str, bytes]

_LIBRARIES = ("anywidget", "defusedxml", "ipython", "ipywidgets", "networkx", "openpyxl")
# Jedi would be the largest download, and IPython completes names without it. The others are the
# widgets' JavaScript, which the page has already.
_NEEDLESS = {"jedi", "jupyterlab-widgets", "widgetsnbextension"}
_NEEDLESS_FOLDERS = {"..", "__pycache__", "labextension", "nbextension", "tests"}
_NEEDLESS_SUFFIXES = {".dll", ".dylib", ".exe", ".pxd", ".pyd", ".pyi", ".so"}
_LEXERS = {"__init__", "_mapping", "diff", "python", "special"}
_NOT_FOR_BROWSERS = ("classroom/", "commands/", "jupyter/", "notebooks/", "updating/")
_FOR_TEACHERS = {"plans", "worksheets"}
_BROWSER = {"extra": "", "platform_system": "Emscripten", "sys_platform": "emscripten"}


def write_kernel(folder: Path, runtime: Path, course: Path) -> str:
    """Fill `folder`, and return a digest of it that tells one build from another."""
    folder.mkdir()
    for name in RUNTIME_FILES:
        shutil.copyfile(runtime / name, folder / name)
    for name in ("kernel.js", "storage.js"):
        shutil.copyfile(ASSETS / name, folder / name)
    # No other package is on the site, so an import must not send the browser looking for one.
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    (folder / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
    (folder / "libraries.zip").write_bytes(_zipped(library_files()))
    (folder / "chardet.zip").write_bytes(_zipped(_installed_files(("chardet",))))
    (folder / "course.zip").write_bytes(_zipped(_own_files(course)))
    _compile(folder, runtime)
    return digest(*sorted(folder.iterdir()))


def digest(*files: Path) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def library_files() -> Files:
    """The kernel and the libraries that lessons use, without what a browser has no use for."""
    files = _installed_files(_LIBRARIES)
    for name in ("ipykernel", "pyodide_kernel"):
        with zipfile.ZipFile(next(kernel_extension().rglob(f"{name}-*.whl"))) as wheel:
            files |= {member: wheel.read(member) for member in wheel.namelist()}
    # The kernel insists on configuring its package installer, which is slow to load and has
    # nothing to install here.
    files["piplite/__init__.py"] = b"from piplite.piplite import install\n"
    files["piplite/piplite.py"] = (ASSETS / "no_installer.py").read_bytes()
    return files


def _installed_files(names: tuple[str, ...]) -> Files:
    return {
        path.as_posix(): Path(str(path.locate())).read_bytes()
        for distribution in _with_requirements(names)
        for path in distribution.files or []
        if _is_needed(path)
    }


def _with_requirements(names: tuple[str, ...]) -> Iterator[metadata.Distribution]:
    waiting, seen = list(names), set(_NEEDLESS)
    while waiting:
        if (name := canonicalize_name(waiting.pop())) not in seen:
            seen.add(name)
            yield (distribution := metadata.distribution(name))
            for needed in map(Requirement, distribution.requires or []):
                if needed.marker is None or needed.marker.evaluate(_BROWSER):
                    waiting.append(needed.name)


def _is_needed(path: PurePosixPath) -> bool:
    if path.parts[0].endswith(".dist-info"):
        return path.name == "METADATA" or path.name.upper().startswith(("LICEN", "COPYING"))
    if path.parts[:2] == ("pygments", "lexers"):
        return path.suffix == ".py" and path.stem in _LEXERS
    return _NEEDLESS_FOLDERS.isdisjoint(path.parts) and path.suffix not in _NEEDLESS_SUFFIXES


def _own_files(course: Path) -> Files:
    """This library, and the course's exercises and levels, by their paths in the browser."""
    library = Path(__file__).parents[2]
    files = {
        f"library/lessons_lib/{name}": (library / name).read_bytes()
        for name in course_files(library)
        if not name.startswith(_NOT_FOR_BROWSERS)
    }
    for name in ("kernel_start.py", "page_host.py"):
        files[f"library/{name}"] = (ASSETS / name).read_bytes()
    tables = [course / name for name in course_files(course) if name.lower().endswith(".toml")]
    # This is where `shipped_course` looks.
    files[f"library/notebooks/{ADDITIONS}"] = json.dumps(additions(course, tables)).encode()
    return files | {
        f"library/notebooks/{name}": _as_utf8(course / name)
        for name in course_files(course)
        if not name.endswith(".ipynb") and _FOR_TEACHERS.isdisjoint(name.split("/"))
    }


def _as_utf8(file: Path) -> bytes:
    content = file.read_bytes()
    return decode(content)[0].encode() if file.suffix.lower() == ".toml" else content


def _zipped(files: Files) -> bytes:
    """An archive that depends on the files alone, not on when they were written."""
    folders = {f"{parent}/" for name in files for parent in PurePosixPath(name).parents[:-1]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name in sorted(folders | files.keys()):
            archive.writestr(zipfile.ZipInfo(name), files.get(name, b""), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _compile(folder: Path, runtime: Path) -> None:
    """Have Pyodide itself compile the archives, as bytecode suits one version of Python only."""
    scripts = ASSETS / "compile.mjs", ASSETS / "compile.py"
    failure = _("The site's Python did not run in Node.js.")

    def call(task: str, target: Path, *names: str) -> None:
        run_node(failure, "node", scripts[0], task, runtime, folder, target, *names, cwd=folder)

    stable = STDLIB, "libraries.zip"
    key = digest(*scripts, *(folder / name for name in stable))
    compiled = cached(f"bytecode-{key}", lambda target: call("compile_libraries", target, *stable))
    for name in stable:
        shutil.copyfile(compiled / name, folder / name)
    call("compile_course", folder, "course.zip")
