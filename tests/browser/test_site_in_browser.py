"""The site, built by the real command, unpacked from its zip, and used as a class would use it."""

import json
from pathlib import Path

import pytest
import sharing
import thinking
from hands import Hands
from lite_site import LESSONS, SUB_PATH, device, named
from playwright.sync_api import expect
from sprouts_play import BoardPlayer

from lessons_lib.core.course import shipped_course
from lessons_lib.core.editions import editions
from lessons_lib.core.language import _, speaking

CARD, PARTY = 1, 3  # Cells of lesson 1.
MARK_EXERCISES = """
def accepted(sheet):
    from lessons_lib.coursework.exercises.kind import raw_of
    from lessons_lib.coursework.exercises.marking import mark

    def marked(exercise, written):
        return mark(exercise, raw_of(exercise, written))

    return {name: marked(e, e.answer).right for name, e in sheet.items()}
"""


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_lesson_comes_to_life_unasked_and_marks_its_exercises(host, lesson):
    shipped = lesson.notebook.read_text(encoding="utf-8")
    with device(host) as tablet:
        tab = tablet.open(lesson.notebook.name)
        assert tab.page.evaluate("[isSecureContext, crossOriginIsolated]") == [False, False]
        expect(tab.page.locator(".ll:not(.ll .ll)")).to_have_count(shipped.count("<i>Not live yet"))
        expect(tab.cell(0)).to_be_in_viewport()
        plots = tab.page.locator(".jp-MarkdownCell img[src^='data:image/png']")
        expect(plots).to_have_count(shipped.count('"image/png"'))
        assert plots.evaluate_all("all => all.every(image => image.naturalWidth && image.alt)")
        tab.execute(MARK_EXERCISES)
        assert tab.evaluate("accepted(lesson._exercises)") == dict.fromkeys(lesson.exercises, True)


def test_work_survives_reloading_and_a_second_tab_and_can_be_handed_in(host):
    with device(host, has_touch=True, viewport={"width": 768, "height": 1024}) as tablet:
        first = tablet.tab()
        first.page.goto(f"{tablet.address}/")
        expect(first.page.locator("main a")).to_have_count(len(LESSONS))
        first.page.get_by_role("link", name="1 · Handshakes").tap()
        first.page.get_by_role("link", name="Open as a notebook").tap()
        first.wait_until_open()
        second = tablet.open(named("02"))
        card = Hands.on(second, CARD, touch=True)
        card.root.get_by_label("Your name").fill("学生")
        card.root.get_by_label("Your name").press("Enter")
        second.execute("city.act('add')")
        second.close()

        Hands.on(first, PARTY, touch=True).drag("A", "D")
        expect(first.output(PARTY)).to_contain_text("5 edges")
        first.command("docmanager:save")
        first.reload()
        Hands.on(first, CARD, touch=True).press("学生")
        expect(first.output(PARTY)).to_contain_text("5 edges")
        Hands.on(first, PARTY, touch=True).drag("B", "D")
        first.start_lesson()
        Hands.on(first, PARTY, touch=True).press("学生")
        expect(first.output(PARTY)).to_contain_text("6 edges")

        first.page.get_by_role("link", name="2 · The bridges").tap()
        first.page.wait_for_url(f"**{named('02')}")
        first.wait_until_open()
        Hands.on(first, CARD, touch=True).press("学生")
        with first.page.expect_download() as download:
            Hands.on(first, CARD, touch=True).press("Download my work")
        work = json.loads(download.value.path().read_bytes())
        assert work["student"] == "学生"
        assert {"02-konigsberg/work/city", "01-handshakes/work/party"} <= work["entries"].keys()


@pytest.mark.parametrize("story", sharing.STORIES)
def test_ordinary_use_loses_nothing(host, story):
    with device(host) as tablet:
        story(lambda name: tablet.open(named(name)))


def test_a_student_guesses_proves_and_explains(host):
    with device(host, has_touch=True, viewport={"width": 820, "height": 1180}) as tablet:
        thinking.guess_prove_and_explain(tablet.open(named("01")), touch=True)


STORE_AS_VERSION_1 = """([site, text]) => new Promise((done) => {
    const request = indexedDB.open(`Bridges and Sprouts work /${site}/`, 1);
    request.onupgradeneeded = () => request.result.createObjectStore("files", {keyPath: "name"});
    request.onsuccess = () => {
        const saving = request.result.transaction("files", "readwrite");
        const content = new TextEncoder().encode(text);
        saving.objectStore("files").put({name: "work-0123abcd.json", content, time: 1});
        saving.oncomplete = done;
    };
})"""


def test_version_1_in_the_browser_migrates(host):
    old = Path(__file__).parents[1] / "released/61b1a8a/every-widget.json"
    with device(host) as tablet:
        index = tablet.tab()
        index.page.goto(f"{tablet.address}/")
        index.page.evaluate(STORE_AS_VERSION_1, [SUB_PATH, old.read_text("utf-8")])
        index.page.close()
        tab = tablet.open(named("play"))
        tab.reload()
        entries = json.loads(old.read_bytes())["entries"]
        assert tab.evaluate("sorted(lesson._keeper.work.entries)") == sorted(entries)
        assert tab.evaluate("designer.level.title") == "My own 关卡"


def test_the_detector_of_encodings_is_fetched_only_for_a_file(host):
    with device(host) as tablet:
        tab = tablet.open(named("play"))
        assert not tab.evaluate("__import__('os').path.exists('/chardet.zip')")
        file = {"name": "a.csv", "mimeType": "text/csv", "buffer": "中心岛,东区".encode("gbk")}
        tab.page.locator(".ll-workbench input[type=file]").set_input_files(file)
        tab.wait_for_value("list(bench.graph)", ["中心岛", "东区"])


def test_the_computer_answers_a_move_also_on_a_secure_host(host):
    with device(host, "127.0.0.1") as tablet:
        tab = tablet.open(named("play"))
        assert tab.page.evaluate("isSecureContext")
        board = BoardPlayer(tab, tab.page, "lesson._kept['play/work/sprouts']")
        board.choose("Against", "perfect")
        board.draw("A-B")
        expect(board.message).to_contain_text("The computer joined")
        assert len(board.game.spots) == 5


@pytest.mark.parametrize("language", sorted(editions(shipped_course()).keys() - {"en"}))
def test_another_edition_is_a_link_away(host, language):
    with device(host) as tablet, speaking(language):
        tab = tablet.tab()
        tab.page.goto(f"{tablet.address}/")
        tab.page.get_by_role("link", name=editions(shipped_course())[language]).click()
        tab.page.locator(f"a[href$='{language}/01-handshakes.html']").click()
        expect(tab.page.locator(".ll-lesson")).to_contain_text(_("Download my work"))
        tab.page.get_by_role("link", name=_("Open as a notebook")).click()
        tab.wait_until_open()
        expect(tab.page.locator("[data-jp-item-name=start-lesson]")).to_have_text(_("Start lesson"))
        expect(tab.output(CARD)).to_contain_text(_("Download my work"))
        assert tab.evaluate("lesson.course.name") == language
        tab.page.get_by_role("link", name=_("← All lessons")).click()
        expect(tab.page.locator("html")).to_have_attribute("lang", language)
        tab.page.close()


def test_a_failed_download_is_explained(host):
    with device(host) as tablet:
        tablet.context.route("**/libraries.zip*", lambda route: route.fulfill(status=503))
        tab = tablet.tab()
        tab.allow("503")
        tab.page.goto(f"{tablet.address}/notebooks/index.html?path={named('01')}")
        expect(tab.page.get_by_text("The lesson could not start")).to_be_visible(timeout=180_000)
        expect(tab.page.get_by_text("Not live yet").first).to_be_visible()
