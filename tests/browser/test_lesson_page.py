"""Each lesson's own page on the site, with no JupyterLab."""

import re

import fitting
import pytest
import sharing
import thinking
from axe import serious_violations
from hands import Hands
from lite_site import LESSONS, device, named
from playwright.sync_api import expect

CARD, PARTY = 1, 3  # Cells of lesson 1.
PHONE = {"width": 390, "height": 844}


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_lesson_comes_to_life_and_fits_three_screens(host, lesson):
    shipped = lesson.notebook.read_text(encoding="utf-8")
    with device(host, viewport=PHONE) as tablet:
        page = tablet.read(lesson.notebook.name).page
        expect(page.locator(".ll:not(.ll .ll)")).to_have_count(shipped.count("<i>Not live yet"))
        expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]
        for link in page.locator("a:not([href^='#'])").evaluate_all("all => all.map(a => a.href)"):
            assert page.evaluate("link => fetch(link).then(reply => reply.ok)", link), link
        fitting.ask_for_replies(page)
        assert fitting.option_rows(page).count() or not lesson.exercises
        assert fitting.misfits(page) == []
        if lesson is LESSONS[1]:
            assert serious_violations(page) == []


def test_a_theorem_cannot_be_read_while_the_pause_before_it_is_starting(host):
    with device(host) as tablet:
        page = tablet.context.new_page()
        page.add_init_script("Worker = class { postMessage() {} terminate() {} }")
        page.goto(f"{tablet.address}/lessons/01-handshakes.html")
        expect(page.locator("#lessons-notice")).to_contain_text("Starting")
        expect(page.get_by_role("heading", name="Draw a party")).to_be_visible()
        expect(theorem := page.get_by_text("The handshake theorem.")).to_have_count(1)
        expect(theorem).to_be_hidden()


def test_the_methods_and_the_race_are_readable_on_a_phone_and_outlast_turning_it(host):
    with device(host, viewport=PHONE) as tablet:
        page = tablet.read(named("04")).page
        widgets = page.locator(".ll-stepper").all()
        assert len(widgets) == 5
        for widget in widgets:
            expect(widget.locator(".ll-stage")).to_have_attribute("viewBox", re.compile("0 0 400 "))
            widget.get_by_role("slider").press("End")
            assert fitting.clashes(widget) == []
        step = widget.locator(".ll-counter").inner_text()
        page.set_viewport_size({"width": 844, "height": 390})
        expect(widget.locator(".ll-stage")).to_have_attribute("viewBox", "0 0 900 390")
        expect(widget.locator(".ll-counter")).to_have_text(step)


def test_the_sphere_is_readable_on_a_phone(host):
    with device(host, viewport=PHONE) as tablet:
        ball = tablet.read(named("06")).page.locator(".ll-sphere").first
        expect(ball.locator(".ll-flat")).to_have_attribute("x", "2")
        assert fitting.clashes(ball) == []


def test_a_finger_scrolls_from_blank_paper_and_draws_from_a_vertex(host):
    with device(host, has_touch=True, viewport=PHONE) as tablet:
        tab = tablet.read(named("01"))
        party = Hands.on(tab, PARTY, touch=True)
        party.drag("B", "A")
        expect(party.root).to_contain_text("5 edges")
        before = tab.page.evaluate("scrollY")
        party.drag((560, 380), (560, 40))
        tab.page.wait_for_function("before => scrollY > before + 50", arg=before)
        expect(party.root).to_contain_text("4 vertices")
        expect(party.root.locator(".ll-ink")).to_have_count(0)


def test_with_no_python_it_reads_whole_and_says_why(host):
    with device(host) as tablet:
        tablet.context.route("**/libraries.zip*", lambda route: route.fulfill(status=503))
        tab = tablet.plain_tab()
        tab.allow("503")
        tab.page.goto(f"{tablet.address}/lessons/01-handshakes.html")
        expect(tab.page.get_by_text("The lesson could not start")).to_be_visible()
        expect(tab.output(PARTY).locator("img")).to_be_visible()
        expect(tab.page.get_by_text("Not live yet").first).to_be_hidden()


def test_an_old_browser_is_told_so(host):
    with device(host) as tablet:
        tablet.context.add_init_script("delete String.prototype.isWellFormed")
        tab = tablet.plain_tab()
        tab.page.goto(f"{tablet.address}/lessons/01-handshakes.html")
        expect(tab.page.get_by_role("alert")).to_contain_text("too old")
        assert not tab.page.workers


@pytest.mark.parametrize("story", sharing.STORIES)
def test_ordinary_use_loses_nothing(host, story):
    with device(host) as tablet:
        story(lambda name: tablet.read(named(name)))


def test_a_student_guesses_proves_and_explains(host):
    with device(host, has_touch=True, viewport=PHONE) as tablet:
        thinking.guess_prove_and_explain(tablet.read(named("01")), touch=True)


def test_the_bar_the_index_and_the_notebook_know_the_same_work(host):
    with device(host, color_scheme="dark") as tablet:
        tab = tablet.read(named("01"))
        expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
        sharing.give_name(tab, "<b>Ada", None)
        sharing.solve(tab)
        expect(tab.page.get_by_role("banner")).to_contain_text("<b>Ada")
        expect(tab.page.locator("#solved")).to_have_text("1")

        notebook = tablet.open(named("01"))
        Hands.on(notebook, CARD).press("<b>Ada")
        expect(sharing.exercise(notebook).root).to_contain_text("Solved")
        Hands.on(notebook, PARTY).drag("A", "D")
        expect(tab.output(PARTY)).to_contain_text("5 edges")

        tab.page.get_by_role("link", name="All lessons").click()
        entry = tab.page.get_by_role("link", name="1 · Handshakes")
        expect(entry).to_contain_text("1/16")
        expect(tab.page.locator("#student")).to_have_text("<b>Ada")
        entry.click()
        tab.wait_until_open()
        Hands.on(tab, CARD).press("<b>Ada")
        Hands.on(tab, CARD).press("Finish")
        tab.page.get_by_role("link", name="All lessons").click()
        expect(entry.get_by_role("progressbar")).to_be_hidden()
        expect(tab.page.locator("#student")).to_be_empty()


def test_code_can_be_changed_broken_stopped_and_restored(host):
    with device(host) as tablet:
        tab = tablet.read(named("00"))
        cell = tab.page.locator(".cell:has(details)").first
        box = cell.get_by_role("textbox")
        expect(box).to_be_hidden()
        cell.get_by_text("Code, for the curious").click()
        given = box.input_value()

        def run(code):
            box.fill(code)
            cell.get_by_role("button", name="Run", exact=True).click()

        run("print('<b>', 6 * 7); 1 / 0")
        expect(cell.locator(".printed")).to_have_text("<b> 42")
        expect(cell.locator(".failure")).to_contain_text("ZeroDivisionError")
        run("ll.sketch()")
        expect(cell.locator(".ll")).to_be_visible()

        run("while True: print('again')")
        cell.get_by_role("button", name="Stop").click()
        tab.wait_until_open()
        assert tab.evaluate("len(house)") == 5

        tab.reload()
        cell.get_by_text("Code, for the curious").click()
        expect(box).to_have_value("while True: print('again')")
        expect(cell.get_by_text("Press Run to see")).to_be_visible()
        cell.get_by_role("button", name="Restore the code").click()
        expect(box).to_have_value(given)
        expect(cell.locator(".outputs img")).to_be_visible()
