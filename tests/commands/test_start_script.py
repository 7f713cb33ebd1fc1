"""start.py's decisions, in a real virtual environment. Only pip's downloads are stood in for."""

import ast
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from unittest.mock import Mock

import pytest

SCRIPT = Path(__file__).parents[2] / "start.py"


class Checkout:
    """A folder holding start.py, with a pip that records its calls and can be made to fail."""

    def __init__(self, root):
        self.root, self.installs, self.commands = root, [], []
        self.network, self.interrupt = True, False

    @property
    def packages(self):
        base = dict.fromkeys(["base", "platbase"], self.root / ".venv")
        return Path(sysconfig.get_path("purelib", "venv", base))

    def load(self):
        script = {"__name__": "start", "__file__": str(self.root / "start.py")}
        exec(SCRIPT.read_text(), script)
        return script

    def start(self, *arguments):
        script = self.load()
        run = script["run_with_progress"]
        script["run_with_progress"] = lambda *a: self._pip(a[-1]) if "pip" in a else run(*a)
        script["hand_over"] = lambda command: self.commands.append(command[1:]) or 0
        script["signal"] = Mock()  # pytest keeps its own signal handlers
        return script["main"](list(arguments))

    def _pip(self, requirements):
        self.installs.append(requirements)
        (self.root / ".venv/install.log").write_text("ok\n" if self.network else "no route\n")
        if not self.network:
            return False
        (self.packages / "matplotlib").mkdir(exist_ok=True)
        for module in ("pip.py", "jupyterlab.py", "matplotlib/font_manager.py"):
            (self.packages / module).touch()
        (self.packages / "_bridges_and_sprouts.pth").write_text(str(self.root))
        if self.interrupt:
            (self.packages / "half_installed.py").touch()
            raise KeyboardInterrupt
        return True


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "my lessons"
    root.mkdir()
    for name in ("start.py", "pyproject.toml", "requirements.txt", "requirements-test.txt"):
        shutil.copy(SCRIPT.parent / name, root)
    (root / "lessons_lib.py").touch()
    create = venv.create
    monkeypatch.setattr(venv, "create", lambda path, with_pip, **rest: create(path, **rest))
    monkeypatch.chdir(tmp_path)
    return Checkout(root)


def test_only_the_first_start_installs_and_options_are_passed_on(checkout):
    assert checkout.start() == checkout.start("--no-browser", "--port", "9000") == 0
    assert checkout.installs == ["requirements.txt"]
    assert checkout.commands[1][2:] == ["start", "my-course", "--no-browser", "--port", "9000"]


def test_testing_installs_once_for_the_course_too(checkout):
    assert checkout.start("test", "-x") == checkout.start() == checkout.start("test") == 0
    assert checkout.installs == ["requirements-test.txt"]
    assert {"pytest", "--nbval", "--doctest-modules", "-x"} <= set(checkout.commands[0])


def test_an_interrupted_install_is_begun_again_from_nothing(checkout):
    checkout.interrupt = True
    assert checkout.start() == 130
    checkout.interrupt = False
    assert checkout.start() == 0
    assert not (checkout.packages / "half_installed.py").exists()


def test_a_failed_first_install_says_why_and_can_be_retried(checkout, capsys):
    checkout.network = False
    assert (checkout.start(), checkout.commands) == (1, [])
    assert "no route" in capsys.readouterr().err
    checkout.network = True
    assert checkout.start() == 0


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("requirements.txt", "-e .", "-e .\nscipy"), ("pyproject.toml", '"networkx>=', '"networkx>')],
)
def test_changed_requirements_are_installed(checkout, file, old, new):
    checkout.start()
    path = checkout.root / file
    path.write_text(path.read_text().replace(old, new))
    assert checkout.start() == checkout.start() == 0
    assert len(checkout.installs) == 2


def test_a_failed_update_leaves_a_working_course(checkout, capsys):
    checkout.start()
    checkout.network = False
    assert (checkout.start("test"), checkout.start()) == (1, 0)
    (checkout.root / "requirements.txt").write_text("newer")
    assert checkout.start() == 0
    assert "packages from last time" in capsys.readouterr().out


def test_a_moved_folder_needs_no_install_and_uses_its_own_library(checkout, tmp_path):
    checkout.start()
    checkout.root = shutil.copytree(checkout.root, tmp_path / "课程", symlinks=True)
    assert checkout.start() == 0
    assert len(checkout.installs) == 1
    python = checkout.load()["PYTHON"]
    code = "import lessons_lib; print(ascii(lessons_lib.__file__))"
    found = ast.literal_eval(subprocess.check_output([python, "-I", "-c", code], text=True))
    assert Path(found).samefile(checkout.root / "lessons_lib.py")


def test_an_environment_that_lost_its_python_is_rebuilt(checkout):
    checkout.start()
    checkout.load()["PYTHON"].unlink()
    assert checkout.start() == 0
    assert len(checkout.installs) == 2


def test_two_windows_do_not_install_at_once(checkout, capsys):
    with checkout.load()["one_at_a_time"]():
        assert checkout.start() == 1
    assert "Another window" in capsys.readouterr().err


def test_a_python_without_ensurepip_is_told_what_to_install(checkout, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    assert checkout.start() == 1
    assert "-venv" in capsys.readouterr().err


def test_an_old_python_gets_a_friendly_message(checkout, capsys):
    ast.parse(SCRIPT.read_text(), feature_version=(3, 7))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 6))
        assert checkout.start() == 1
    assert "needs Python 3.11 or later, and this is Python 3.9" in capsys.readouterr().err


def test_a_mistyped_command_is_refused_before_installing(checkout):
    with pytest.raises(SystemExit, match="2"):
        checkout.start("tset")
    assert not checkout.installs


@pytest.mark.parametrize(
    ("log", "cause"),
    [
        ("ERROR: No matching distribution found for pyyaml", "not yet made for this Python"),
        ("WARNING: Retrying (…)\nERROR: No matching distribution found for x", "internet"),
    ],
)
def test_the_internet_is_blamed_only_when_it_failed(checkout, log, cause):
    assert cause in checkout.load()["likely_cause"](log)


@pytest.mark.parametrize(("length", "is_blamed"), [(97, False), (98, True)])
def test_a_long_path_on_windows_is_named(checkout, length, is_blamed):
    script = checkout.load()
    script.update(sys=Mock(platform="win32"), ROOT=Path("c" * length))
    assert ("at most 97 characters" in script["likely_cause"]("")) == is_blamed


def test_kernels_find_the_library_without_the_pth_file(checkout, tmp_path):
    checkout.start()
    (checkout.packages / "_bridges_and_sprouts.pth").unlink()
    code = (
        f"import runpy; s = runpy.run_path({str(checkout.root / 'start.py')!r})\n"
        "raise SystemExit(s['hand_over']([str(s['PYTHON']), '-c', "
        "'import lessons_lib; print(lessons_lib.__file__)']))"
    )
    found = subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)
    assert Path(found.strip()).samefile(checkout.root / "lessons_lib.py")
