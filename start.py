"""Set up Bridges and Sprouts in a private .venv folder, and open the course.

    python3 start.py                      open your copy of the course, my-course, in JupyterLab
    python3 start.py COMMAND ...          run `lessons COMMAND ...`, such as: solve graph.csv
    python3 start.py test [PYTEST ARGS]   run every test
    python3 start.py test --quick         leave out the browser and the notebooks
    python3 start.py refresh [NOTEBOOKS]  run the shipped notebooks and store their pictures
    python3 start.py timing               estimate how long each class takes
    python3 start.py translate            bring the other editions up to date with the English

Only the first start needs the internet.
"""

# This file runs before anything is installed, so it uses the standard library alone. It avoids
# new syntax, so that an old Python gets as far as the message that asks for a newer one. It has
# no shebang, which on Windows can send `py` to the Microsoft Store in place of Python.
from __future__ import annotations

import argparse
import contextlib
import gettext
import hashlib
import io
import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
INSTALLED = VENV / "installed.json"  # the fingerprint of each requirements file that is installed
UNFINISHED = VENV / "unfinished"  # exists while the environment is being changed
LOG = VENV / "install.log"
OLDEST_PYTHON = (3, 11)
LONGEST_ON_WINDOWS = 97  # Of the folder's path. JupyterLab's files take the rest of the 260.
COURSE, TESTS = "requirements.txt", "requirements-test.txt"
_messages = gettext.NullTranslations()


class SetupError(Exception):
    """Setting up failed; the message says what to do about it."""


def _(message: str) -> str:
    return _messages.gettext(message)


def choose_language(arguments: list[str]) -> None:
    """Speak the language of `--lang`, using the library's catalogue."""
    global _messages
    files = {file.stem.lower(): file for file in ROOT.glob("lessons_lib/locale/*.mo")}
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--lang", default="en")
    tag = parser.parse_known_args(arguments)[0].lang.lower().replace("_", "-")
    if tag in files:
        with files[tag].open("rb") as file:
            _messages = gettext.GNUTranslations(file)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="backslashreplace")
    elif tag != "en":
        known = ", ".join(["en", *sorted(file.stem for file in files.values())])
        parser.exit(2, f'The course has no edition in the language "{tag}". It has {known}.\n')


def main(arguments: list[str]) -> int:
    choose_language(arguments)
    if sys.version_info < OLDEST_PYTHON:
        needed, found = ("{}.{}".format(*version) for version in (OLDEST_PYTHON, sys.version_info))
        message = _(
            "The course needs Python {needed} or later, and this is Python {found}.\n"
            "Install a newer one from https://www.python.org/downloads/ and start again."
        )
        print(message.format(needed=needed, found=found), file=sys.stderr)
        return 1
    requirements, command, folder = plan(arguments)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with one_at_a_time():
            set_up(requirements)
    except KeyboardInterrupt:
        print(
            "\n" + _("Stopped. Run the same command again to finish setting up."), file=sys.stderr
        )
        return 130
    except (SetupError, OSError) as error:
        print(
            "\n" + _("The course could not be set up. {error}").format(error=error), file=sys.stderr
        )
        return 1
    os.chdir(folder)
    return hand_over([str(PYTHON), *command])


def plan(arguments: list[str]) -> tuple[str, list[str], Path]:
    """The requirements to install, the arguments to give Python, and the folder to run it in."""
    if arguments[:1] == ["test"]:
        everything = ["--doctest-modules", "--nbval", "--nbval-current-env"]
        # A notebook's cells share a kernel, so each file must stay with one worker.
        two_workers = ["-n", "2", "--dist", "loadfile"]
        if "--quick" in arguments:
            everything = ["--doctest-modules"]
        return TESTS, ["-m", "pytest", *everything, *two_workers, *arguments[1:]], ROOT
    if arguments[:1] == ["refresh"]:
        return COURSE, [str(ROOT / "tools" / "refresh.py"), *arguments[1:]], Path.cwd()
    if arguments[:1] == ["timing"]:
        return COURSE, ["-m", "tools.timing"], ROOT
    if arguments[:1] == ["translate"]:
        return TESTS, ["-m", "tools.translate", *arguments[1:]], ROOT
    if arguments and (ROOT / "lessons_lib" / "commands" / f"{arguments[0]}.py").is_file():
        return COURSE, ["-m", "lessons_lib", *arguments], Path.cwd()
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--port", type=int, help="the port to try first (default: 8888)")
    parser.add_argument("--lang", help="the edition to open, such as zh-Hans (default: en)")
    parser.parse_args(arguments)  # A slip is reported now, not after a long install.
    return COURSE, ["-m", "lessons_lib", "start", "my-course", *arguments], ROOT


def set_up(requirements: str) -> None:
    """Make sure that the environment holds `requirements`, installing only if it does not."""
    usable = not UNFINISHED.exists() and can_find("pip")
    installed = read_installed() if usable and can_find("jupyterlab") else {}
    if installed.get(requirements) == fingerprint(requirements):
        return
    print(_("Setting up. This needs the internet and takes a few minutes, but only this once."))
    VENV.mkdir(exist_ok=True)
    UNFINISHED.touch()
    print(_("[1/3] Preparing a private Python environment in .venv"), flush=True)
    if not usable:
        create_environment()
    print(_("[2/3] Installing the packages in {file}").format(file=requirements), flush=True)
    # An older release that is ready built is better than the newest, which may need a compiler.
    pip = ("-m", "pip", "install", "--no-input", "--only-binary=:all:")
    if not run_with_progress(*pip, "-r", requirements):
        failure = explain_failure()
        if not (installed and libraries_load()):
            raise SetupError(failure)
        # A failed update, for want of a network say, must not cost a working course.
        UNFINISHED.unlink()
        if requirements != COURSE:
            raise SetupError(failure)
        print(failure, _("Carrying on with the packages from last time."), sep="\n", flush=True)
        return
    print(_("[3/3] Checking that everything loads"), flush=True)
    make_movable()
    if not libraries_load():
        raise SetupError(explain_failure())
    installed.update({name: fingerprint(name) for name in (COURSE, requirements)})
    INSTALLED.write_text(json.dumps(installed), encoding="utf-8")
    UNFINISHED.unlink()


def fingerprint(requirements: str) -> str:
    """A digest of everything that decides what `requirements` installs."""
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    lists = [(ROOT / name).read_text(encoding="utf-8") for name in (COURSE, requirements)]
    return hashlib.sha256(json.dumps([project, lists]).encode()).hexdigest()


def read_installed() -> dict[str, str]:
    try:
        return dict(json.loads(INSTALLED.read_text(encoding="utf-8")))
    except (OSError, ValueError, TypeError):
        return {}


def can_find(module: str) -> bool:
    """Whether the environment's Python still runs, and has `module`."""
    code = f"import importlib.util, sys; sys.exit(not importlib.util.find_spec({module!r}))"
    try:
        return subprocess.run([str(PYTHON), "-c", code], capture_output=True).returncode == 0
    except OSError:
        return False


def libraries_load() -> bool:
    # This also builds matplotlib's font cache, which would otherwise hold up a lesson.
    return run_with_progress("-c", "import jupyterlab, lessons_lib, matplotlib.font_manager")


def create_environment() -> None:
    """Start from nothing, because pip takes a half-installed package for a whole one."""
    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError:
        message = _(
            "This Python lacks its venv module. On Debian or Ubuntu, add it with\n"
            "    sudo apt install python3.{minor}-venv\nand start again."
        )
        raise SetupError(message.format(minor=sys.version_info[1])) from None
    for path in VENV.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path != UNFINISHED:
            path.unlink()
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except (subprocess.CalledProcessError, ValueError) as error:
        message = _("Python could not make a virtual environment: {error}")
        raise SetupError(message.format(error=error)) from None


def make_movable() -> None:
    """Point the environment at the library by a relative path, in place of pip's absolute one.

    The folder can then be moved or copied with no new install, and may have a Chinese name on
    Windows, where Python 3.11 misreads such a path.
    """
    for pattern in ("lib/*/site-packages", "Lib/site-packages"):
        for link in VENV.glob(f"{pattern}/*bridges_and_sprouts*.pth"):
            link.write_text(os.path.relpath(ROOT, link.parent) + "\n", encoding="utf-8")


def run_with_progress(*arguments: str) -> bool:
    """Run the environment's Python with its output in the log, and show that it is alive."""
    started = time.monotonic()
    with LOG.open("ab") as log:
        offset = log.tell()
        process = subprocess.Popen([str(PYTHON), *arguments], cwd=ROOT, stdout=log, stderr=log)
    try:
        while True:
            with contextlib.suppress(subprocess.TimeoutExpired):
                return process.wait(timeout=5) == 0
            activity = describe(LOG.read_bytes()[offset:].decode(errors="replace"))
            print(f"      {time.monotonic() - started:3.0f} s  {activity}", flush=True)
    finally:
        process.kill()
        process.wait()


def describe(output: str) -> str:
    """What pip is doing, judging by its output so far."""
    fetched = re.findall(r"^Collecting ([\w.-]+)", output, flags=re.MULTILINE)
    if "Installing collected packages" in output:
        return _("unpacking")
    if not fetched:
        return _("working")
    return _("fetching package {count}: {name}").format(count=len(fetched), name=fetched[-1])


def explain_failure() -> str:
    log = LOG.read_text(encoding="ascii", errors="ignore").strip()
    last_lines = log.splitlines()[-8:]
    return "\n".join(
        [
            _("Installing ended with:"),
            *(f"    {line}" for line in last_lines),
            likely_cause(log[-20_000:]),
            _("The whole story is in {file}.").format(file=LOG.relative_to(ROOT)),
        ]
    )


def likely_cause(log: str) -> str:
    if sys.platform == "win32" and len(str(ROOT)) > LONGEST_ON_WINDOWS:
        message = _(
            "Windows needs this folder's path to have at most {most} characters, and it has "
            "{count}. Move the folder higher up, and start again."
        )
        return message.format(most=LONGEST_ON_WINDOWS, count=len(str(ROOT)))
    offline = re.search(r"Retrying|Could not fetch URL|SSLError|ProxyError", log)
    if not offline and re.search(r"No matching distribution|ResolutionImpossible", log):
        return _(
            "Some package is not yet made for this Python on this kind of computer. Try another "
            "version of Python. Windows on ARM needs 3.12 or later."
        )
    return _("Check your internet connection and free disk space, then start again.")


@contextlib.contextmanager
def one_at_a_time() -> Iterator[None]:
    """Keep a second start from clearing away an install that is still running."""
    with (ROOT / ".venv.lock").open("wb") as file:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            message = _("Another window is setting it up. Wait for that to finish.")
            raise SetupError(message) from None
        except OSError:
            pass  # Some network drives have no locks.
        yield


def hand_over(command: list[str]) -> int:
    """Run `command` in place of this program, so that Ctrl+C and signals go straight to it."""
    os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"
    # Python passes over a hidden .pth file, and iCloud hides whatever is in .venv.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.getenv("PYTHONPATH")]))
    os.environ["LESSONS_COMMAND"] = "py start.py" if sys.platform == "win32" else "python3 start.py"
    sys.stdout.flush()
    if sys.platform != "win32":
        os.execv(command[0], command)
    # Windows cannot replace a process, but it sends Ctrl+C to every process in the window.
    signal.signal(signal.SIGINT, lambda *_details: None)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
