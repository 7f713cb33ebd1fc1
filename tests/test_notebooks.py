"""The form in which lessons ship. `python3 start.py refresh` mends most failures here."""

import json
import re
from urllib.parse import unquote, urlsplit

import nbformat
import pytest

from lessons_lib.core.course import course_files, shipped_course
from lessons_lib.jupyter.server import FIRST_PAGE

COURSE = shipped_course()
FILES = course_files(COURSE)
LINK = re.compile(r"""\]\(<?([^)\s>]+)|\b(?:href|src)=["']([^"']+)""")
CODE = re.compile(r"```.*?```|`[^`]*`", re.DOTALL)


@pytest.fixture(params=[name for name in FILES if name.endswith(".ipynb")])
def path(request):
    return COURSE / request.param


@pytest.fixture
def notebook(path):
    return nbformat.read(path, as_version=4)


def test_the_page_that_opens_first_is_shipped():
    assert FIRST_PAGE in FILES


def test_it_is_valid_and_opens_with_no_kernel_dialog(path, notebook):
    nbformat.validate(notebook)
    ids = [cell["id"] for cell in json.loads(path.read_bytes())["cells"]]
    assert len(set(ids)) == len(ids)
    assert notebook.metadata.kernelspec.name == "python3"
    assert notebook.metadata.language_info == {"name": "python"}


def test_cells_are_protected_and_plumbing_is_folded(notebook):
    for cell in notebook.cells:
        assert cell.metadata.get("deletable") is False, cell.source
        assert cell.metadata.get("editable", True) is (cell.cell_type != "markdown"), cell.source
        assert "execution" not in cell.metadata, cell.source
        if "plumbing" in cell.metadata.get("tags", []):
            assert cell.metadata.jupyter.source_hidden, cell.source
            assert cell.source.startswith("#"), "a folded cell shows its first line: a comment"


def test_it_was_run_once_from_top_to_bottom_without_complaint(notebook):
    code = [cell for cell in notebook.cells if cell.cell_type == "code" and cell.source.strip()]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for output in (output for cell in code for output in cell.outputs):
        assert output.output_type != "error"
        assert output.get("name") != "stderr", output.text


def test_pictures_show_before_it_is_run_or_trusted(notebook):
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            assert "application/vnd.jupyter.widget-view+json" not in data, cell.source
            if "image/svg+xml" in data:  # which an untrusted notebook does not show
                assert "<img" in data.get("text/html", "") or "image/png" in data, cell.source


def test_relative_links_lead_to_files_in_a_students_copy(path, notebook):
    prose = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    links = [urlsplit("".join(groups)) for groups in LINK.findall(CODE.sub("", prose))]
    targets = {
        (path.parent / unquote(link.path)).resolve()
        for link in links
        if link.path and not (link.scheme or link.netloc)
    }
    files = {(COURSE / name).resolve() for name in FILES}
    assert targets <= files | {file.parent for file in files}
