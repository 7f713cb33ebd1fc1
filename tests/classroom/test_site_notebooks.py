"""Cells that need matplotlib become their pictures, and nothing else changes."""

import re

import nbformat
import pytest
from matplotlib.figure import Figure
from nbformat.v4 import new_code_cell, new_notebook, new_output

from lessons_lib import InputError
from lessons_lib.classroom.catalogue import LessonFiles, lessons_in
from lessons_lib.classroom.site.notebooks import for_the_site, is_stored, read_notebook
from lessons_lib.classroom.site.pages.lesson import lesson_page
from lessons_lib.core.widgets.alt_text import description
from lessons_lib.jupyter.stills import WIDGET_VIEW

PLOT = new_output("display_data", {"image/png": "iVBORw0K\n", "text/plain": "<Figure>"})


def fitted(*cells):
    cells = [new_code_cell(cell) if isinstance(cell, str) else cell for cell in cells]
    return for_the_site(new_notebook(cells=cells))["cells"]


def kinds(*cells):
    return ["stored" if is_stored(cell) else "code" for cell in fitted(*cells)]


@pytest.fixture
def page(tmp_path):
    def page(cell):
        nbformat.write(new_notebook(cells=[cell]), file := tmp_path / "mine.ipynb")
        return lesson_page(LessonFiles(file), None, tmp_path, "build").partition("<main>")[2]

    return page


def chart(x, y):
    figure = Figure()
    figure.add_subplot(xlabel=x, ylabel=y)
    return new_output("display_data", PLOT["data"] | {"text/plain": description(figure)})


def test_a_plot_becomes_its_code_and_its_described_picture(page):
    code = "import matplotlib.pyplot as plt\nplt.show()"
    outputs = [new_output("stream", text="```<b>\n"), chart("spots", "moves")]
    html = page(new_code_cell(code, outputs=outputs))
    assert code in re.sub("<[^>]*>", "", html) and "data-source" not in html
    assert "```&lt;b&gt;" in html and "made beforehand" in html
    assert 'alt="A chart of moves against spots." src="data:image/png;base64,iVBORw0K"' in html


def test_a_label_with_an_apostrophe_or_brackets_is_read_to_its_end(page):
    html = page(new_code_cell("plot()", outputs=[chart("time [s]", "the robot's chance")]))
    assert 'alt="A chart of the robot&#39;s chance against time [s]."' in html


def test_a_plot_that_was_never_run_claims_no_result(page):
    html = page(new_code_cell("import matplotlib\nmatplotlib.use('agg')"))
    assert "cannot run here" in html and "made beforehand" not in html


def test_a_plot_is_noticed_without_an_import():
    assert kinds(new_code_cell("ll.draw(g).plot()", outputs=[PLOT])) == ["stored"]


def test_hidden_code_stays_hidden(page):
    hidden = new_code_cell(
        "secret()", outputs=[PLOT], metadata={"jupyter": {"source_hidden": True}}
    )
    assert "secret" not in page(hidden)


@pytest.mark.parametrize(
    "statement",
    [
        "import matplotlib.pyplot as plt",
        "from matplotlib import (\n    cm,\n    pyplot as plt,\n)",
        "import numpy as plt",
    ],
)
def test_a_cell_that_only_imports_for_later_stays_live(statement):
    first, second = fitted(f"{statement}\n\nx = 1", "plt.show()")
    assert (is_stored(first), first["source"]) == (False, "x = 1")
    assert is_stored(second)


def test_other_packages_in_the_same_import_are_kept():
    (cell,) = fitted("import math, numpy; x = math.pi")
    names = {}
    exec(cell["source"], names)
    assert "x" in names
    assert "numpy" not in names


def test_later_cells_stay_live_unless_they_need_what_a_picture_defined():
    plot = new_code_cell("early = sizes = [1]", outputs=[PLOT])
    later = ["early", "[sizes for sizes in early]", "max(sizes)", "sizes = 2", "sizes"]
    assert kinds("early = 0", plot, *later)[2:] == ["code", "code", "stored", "code", "code"]


def test_a_function_that_plots_takes_its_callers_with_it():
    function = "def show():\n    import matplotlib\n    matplotlib.use('agg')"
    assert kinds(function, "show()", "%time 1") == ["stored", "stored", "code"]


@pytest.mark.parametrize("lesson", lessons_in(None), ids=lambda lesson: lesson.name)
def test_shipped_lessons_keep_every_widget_live(lesson):
    before = read_notebook(lesson.notebook)
    after = for_the_site(before)
    for old, new in zip(before["cells"], after["cells"], strict=True):
        outputs = str(old.get("outputs"))
        assert not is_stored(new) or "Not live yet" not in outputs, old["source"]
        assert is_stored(new) or "import matplotlib" not in new["source"]
        assert WIDGET_VIEW not in str(new)


@pytest.mark.parametrize("content", [b"", b"[]", b'{"cells": 3}', b"\xff\xfe", b'{"nbformat": 4}'])
def test_a_damaged_notebook_is_named(tmp_path, content):
    (tmp_path / "01.ipynb").write_bytes(content)
    with pytest.raises(InputError, match=r"01\.ipynb is damaged"):
        read_notebook(tmp_path / "01.ipynb")
