"""Put a finished site in the user's folder, and its zip beside that, harming nothing of theirs.

A site lists its own files. A later build replaces those and no others, so a `.git` folder or a
host's settings file may live among them.
"""

import gzip
import json
import os
import shutil
import zipfile
from collections.abc import Iterable
from pathlib import Path

from lessons_lib.core.course import write_whole
from lessons_lib.core.errors import InputError
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable

MANIFEST = "lessons-site.json"
_VERSION = 1
_COMPRESSIBLE = {".css", ".html", ".ipynb", ".js", ".json", ".mjs", ".svg", ".ttf", ".wasm"}


def index_name(language: str) -> str:
    return f"index-{language}.html"


def zip_of(out: Path) -> Path:
    return out.parent / f"{out.name}.zip"


def own_files(out: Path) -> set[str] | None:
    """The files of the site in `out`, or None if no build has written there."""
    try:
        manifest = json.loads((out / MANIFEST).read_bytes())
        readable(manifest["version"], _VERSION)
        return set(manifest["files"])
    except (FileNotFoundError, NotADirectoryError, ValueError, KeyError, TypeError):
        return None


def check_destination(out: Path, course: Path) -> None:
    """Raises InputError unless `out` and its zip are new, empty or from an earlier build."""
    if out.is_relative_to(course.resolve()):
        message = _("{path} is inside the folder of lessons. Choose a place outside it.")
    elif out.exists() and not out.is_dir():
        message = _("{path} is a file, not a folder. Choose another name.")
    elif out.exists() and any(out.iterdir()) and own_files(out) is None:
        message = _("{path} holds other files, so it was left alone. Choose a new or empty folder.")
    elif os.path.lexists(zip_of(out)) and not _is_own_zip(zip_of(out)):
        message = _("{zip} is not from an earlier build. Move it, or choose another name.")
    else:
        return
    raise InputError(message.format(path=out, zip=zip_of(out)))


def publish(site: Path, out: Path) -> None:
    """Copy the finished `site` to `out`. If this is interrupted, the next build puts it right."""
    _write_manifest(site, _files_in(site))
    # Web hosts compress for themselves, so the zip goes without the compressed copies.
    archive = Path(shutil.make_archive(str(site), "zip", site))
    precompress(site)
    old, new = own_files(out) or set(), _files_in(site)
    if in_the_way := sorted(name for name in new - old if os.path.lexists(out / name)):
        message = _("{path} is not from an earlier build. Move it, or choose another folder.")
        raise InputError(message.format(path=out / in_the_way[0]))
    out.mkdir(parents=True, exist_ok=True)
    _write_manifest(out, old | new)
    for name in new:
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).unlink(missing_ok=True)
        shutil.copyfile(site / name, out / name)
    for name in (old - new) & _files_in(out):
        (out / name).unlink()
    _write_manifest(out, new)
    write_whole(zip_of(out), archive.read_bytes(), out.parent)


def precompress(site: Path) -> None:
    """Put NAME.gz beside each large file that gains by it, for servers that know to look."""
    for name in _files_in(site):
        if (file := site / name).suffix in _COMPRESSIBLE and file.stat().st_size > 2000:
            (site / f"{name}.gz").write_bytes(gzip.compress(file.read_bytes(), 6, mtime=0))


def _files_in(folder: Path) -> set[str]:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix() for path in files} - {MANIFEST}


def _write_manifest(folder: Path, files: Iterable[str]) -> None:
    manifest = json.dumps({"version": _VERSION, "files": sorted(files)}, indent=0)
    write_whole(folder / MANIFEST, manifest.encode(), folder)


def _is_own_zip(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except (zipfile.BadZipFile, OSError):
        return False
