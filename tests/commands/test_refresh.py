import json

import nbformat
import pytest

from tools import refresh

WIDGET = """\
import os, ipywidgets
class Still(ipywidgets.Button):
    def _repr_mimebundle_(self, **options):
        return super()._repr_mimebundle_(**options) | {"text/html": "<b>still</b>"}
print(os.environ.get("LESSONS_PROGRESS"))
Still()"""


def write(path, *cells):
    """Write a notebook without cell ids, as an older Jupyter would."""
    for cell in cells:
        del cell["id"]
    path.write_text(json.dumps(nbformat.v4.new_notebook(nbformat_minor=4) | {"cells": cells}))
    return path


@pytest.fixture(scope="module")
def lesson(tmp_path_factory):
    path = write(
        tmp_path_factory.mktemp("refresh") / "lesson.ipynb",
        nbformat.v4.new_markdown_cell("Twice"),
        nbformat.v4.new_markdown_cell("Twice"),
        nbformat.v4.new_code_cell(WIDGET, metadata={"tags": ["plumbing"], "slideshow": {}}),
    )
    assert refresh.main([str(path)]) == 0
    return path


def test_a_refreshed_notebook_has_stills_and_protected_cells(lesson):
    notebook = json.loads(lesson.read_bytes())
    first, second, code = notebook["cells"]
    assert first["id"] != second["id"]
    assert first["metadata"] == {"deletable": False, "editable": False}
    assert code["metadata"] == {
        "deletable": False,
        "jupyter": {"source_hidden": True},
        "slideshow": {},
        "tags": ["plumbing"],
    }
    assert code["outputs"][0]["text"] == ["off\n"]
    assert set(code["outputs"][1]["data"]) == {"text/html", "text/plain"}
    assert set(notebook["metadata"]) == {"kernelspec", "language_info"}


def test_refreshing_again_changes_nothing(lesson):
    assert not refresh.refresh(lesson)


@pytest.mark.parametrize("broken", ["cell", "file"])
def test_a_notebook_that_fails_is_left_as_it_was(tmp_path, capsys, broken):
    path = write(tmp_path / "broken.ipynb", nbformat.v4.new_code_cell("1 / 0"))
    if broken == "file":
        path.write_text("{")
    before = path.read_bytes()
    assert refresh.main([str(path)]) == 1
    assert "broken.ipynb: FAILED" in capsys.readouterr().err
    assert path.read_bytes() == before


def test_notebooks_are_chosen_by_the_start_of_their_names(capsys):
    assert [path.name for path in refresh.choose(["00"])] == ["00-start-here.ipynb"]
    with pytest.raises(SystemExit, match="2"):
        refresh.main(["no-such"])
    assert 'starts with "no-such"' in capsys.readouterr().err
