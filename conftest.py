"""Rules shared by the tests and the doctests. The notebooks pass nbval with no help from here."""

import os

import pytest

from lessons_lib.core.language import set_language
from tools.seeding import seed

_SLOW = ("tests/browser", "test_nbval_in_a_copy.py")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out browsers and notebooks")


def pytest_configure():
    # Tests see the course as students do, whatever the shell that started them had set.
    os.environ.pop("LESSONS_PROGRESS", None)
    # The order of sets, in the workers of `start.py test` and in all that a test starts.
    os.environ.setdefault("PYTHONHASHSEED", "0")


def pytest_ignore_collect(collection_path, config):
    """Look for doctests in the library alone; other modules need not have unique names."""
    if collection_path.match("tests/released/*/course"):  # Its own test runs a copy.
        return True
    if config.getoption("quick") and any(map(collection_path.match, _SLOW)):
        return True
    in_library = collection_path.is_relative_to(config.rootpath / "lessons_lib")
    is_test = collection_path.name.startswith("test_")
    if collection_path.suffix == ".py" and not (in_library or is_test):
        return True
    return None


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    """A fixture that tests share has the same luck, whichever of them asks for it first."""
    if fixturedef.scope != "function":
        seed(f"{request.node.nodeid} {fixturedef.argname}")
    return (yield)


@pytest.fixture(autouse=True)
def _seeded(request):
    seed(request.node.nodeid)


@pytest.fixture(autouse=True)
def _doctests_in_a_scratch_folder(request):
    if isinstance(request.node, pytest.DoctestItem):
        request.getfixturevalue("monkeypatch").chdir(request.getfixturevalue("tmp_path"))


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    set_language("en")


def pytest_terminal_summary(terminalreporter):
    """Say plainly when browser tests did not run: a row of s's is easy to miss."""
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = [report.longrepr[2] for report in skipped if "was found" in str(report.longrepr)]
    if reasons:
        terminalreporter.section(f"browser tests NOT run: {len(reasons)}", yellow=True, bold=True)
        terminalreporter.line(reasons[0].removeprefix("Skipped: "))
