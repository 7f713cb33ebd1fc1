"""The `lab` fixture: a real JupyterLab in a real browser, with a fresh course for each test."""

import os
import shutil

import pytest
from hosted_site import SUB_PATH, chromium, serving
from lab import NO_BROWSER, Lab, find_browser

from lessons_lib.cli import main

_PASSED = pytest.StashKey[bool]()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    item.stash[_PASSED] = report.when == "call" and report.passed
    return report


def _do_without(what):
    if os.environ.get("LESSONS_REQUIRE_BROWSER") == "1":
        pytest.fail(what, pytrace=False)
    pytest.skip(what)


@pytest.fixture(scope="session")
def running_lab():
    if find_browser() is None:
        _do_without(NO_BROWSER)
    with Lab() as lab:
        yield lab


@pytest.fixture
def lab(running_lab, request):
    """Fails the test if any page that it opened met a problem; see `LessonPage.problems`."""
    yield running_lab
    all_well = False
    try:
        problems = running_lab.problems()
        all_well = request.node.stash.get(_PASSED, False) and not problems
    finally:
        running_lab.reset(keep_windows=all_well)
    assert not problems, "\n".join(problems)


@pytest.fixture(scope="session")
def host(running_lab, tmp_path_factory):
    """The browser, and the port of a web host to which the site's zip has been uploaded."""
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", str(folder / "out")]) == 0
    shutil.unpack_archive(folder / "out.zip", folder / "host" / SUB_PATH)
    with serving(folder / "host") as port, chromium(running_lab.browser.browser_type) as browser:
        yield browser, port


@pytest.fixture(scope="session")
def do_without():
    return _do_without
