"""`lessons present 02`, as a teacher uses it."""

import json
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect
from slide_show import SlideShow, presenting

from lessons_lib.core.course import copy_course, course_files


def test_lesson_02_as_slides(running_lab, tmp_path):
    copy_course(tmp_path)
    saved = tmp_path / "my-work" / "work-0000.json"
    saved.parent.mkdir()
    solved = {"02-konigsberg/exercise/island-degree": {"right": {"answer": "5", "reply": "right"}}}
    saved.write_text(work := json.dumps({"version": 1, "student": "Ada", "entries": solved}))
    files = course_files(tmp_path)

    with presenting("02", "--course", tmp_path) as address:
        assert address.startswith("http://127.0.0.1:")
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with pytest.raises(urllib.error.HTTPError, match="403"):
            direct.open(f"{address.partition('?')[0]}api/kernels/1-2-3-4-5")
        show = SlideShow(running_lab.browser, address)
        try:
            teach(show)
            for state in show.states():
                misfits, smallest_type = show.misfits()
                assert not misfits, state
                assert smallest_type >= 19.9, state
            show.resize(1920, 1080)
            for number in range(1, show.count + 1):
                show.go(number)
                assert not show.misfits()[0], number
            assert not show.problems
        finally:
            show.page.close()

    assert list(saved.parent.iterdir()) == [saved]
    assert saved.read_text() == work
    assert course_files(tmp_path) == files


def teach(show):
    slide, press = show.slide, show.page.keyboard.press
    message = slide.locator(".ll-message").first
    assert "import lessons_lib" not in show.page.locator("#deck").text_content()
    assert not show.page.locator(".ll-lesson").count()

    # The clicker goes full screen, and still works after a tap has given a widget the keyboard.
    press("PageDown")
    assert show.number == 2
    show.page.wait_for_function("() => document.fullscreenElement")
    press("f")
    show.page.wait_for_function("() => !document.fullscreenElement")
    for forward, back in (("PageDown", "PageUp"), ("ArrowRight", "ArrowLeft")):
        box = slide.locator('[data-kind="vertex"][data-name="A"]').bounding_box()
        show.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(slide.get_by_role("button", name="Undo")).to_have_attribute("aria-disabled", "false")
        press(forward)
        assert show.number == 3
        press(back)
        expect(message).to_contain_text("You are at A")
        slide.get_by_role("button", name="Start again").click()
        expect(message).to_contain_text("where you want to start")

    # Ada's answer is not shown, a typed one is marked, and the box does not trap the clicker.
    show.find("What is the degree of the island")
    here = show.number
    expect(slide.locator(".ll-badge")).to_be_empty()
    slide.get_by_label("Your answer").press_sequentially("3")
    press("Enter")
    expect(message).to_contain_text("3 neighbours")
    press("ArrowRight")
    assert show.number == here + 1

    # The clicker steps through a proof, and uncovers a result, before it turns the slide.
    show.find("Suppose that some trail uses every edge")
    here = show.number
    press("PageDown")
    expect(message).to_contain_text("left with no partner")
    press("PageDown")  # As if the teacher had pressed "Show me".
    expect(message).to_contain_text("one is left over")
    press("PageDown")
    assert show.number == here
    expect(message).to_contain_text("no trail uses every edge")
    slide.get_by_role("button", name="Go to the drawing").click()
    expect(slide.locator(".ll-sketch")).to_be_visible()
    slide.get_by_role("button", name="Back to where you were").click()
    press("PageDown")
    assert show.number == here + 1
    show.find("def odd_vertices")
    result = slide.get_by_text("['A', 'B', 'C', 'D']")
    expect(result).to_be_hidden()
    press("PageDown")
    expect(result).to_be_visible()
