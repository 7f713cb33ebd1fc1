"""The widgets of lesson 6, by mouse, finger and keyboard."""

import math
from itertools import combinations

from hands import Hands
from playwright.sync_api import expect

CELLS = [
    "import lessons_lib as ll\nlesson = ll.lesson('06-faces')\n"
    "box = ll.gallery.house()\nbox.remove_node('5')\n"
    "ll.planar.untangle({'Box': box, 'K5': ll.gallery.k5()})",
    "lesson.exercise('inside-out')",
    "pad = ll.planar.sketch_faces(ll.gallery.hui(), total=True)\npad",
    "ball = ll.planar.sphere(pad)\nball",
    "game = ll.sprouts.Game(1)\ngame.play(game.moves()[0])\nll.planar.sphere(game)",
]


def test_untangling_faces_and_the_sphere(lab):
    lesson = lab.scratch(CELLS, touch=True, dark=True, viewport=(768, 1000))

    game = Hands.on(lesson, 0)
    game.drag("1", (360, 200))
    expect(game.message).to_contain_text("lies on the edge")
    game.stage.focus()
    game.keys("Enter", *["ArrowRight"] * 4, "Enter")
    expect(game.message).to_contain_text("Untangled")
    game.press("K5")
    expect(game.root.locator(".ll-facts")).to_contain_text("5 crossings")
    expect(game.root.get_by_role("button", name="✓ Box")).to_be_visible()

    hut = Hands.on(lesson, 1, touch=True)
    places = {"E": (360, 35), "C": (680, 365), "D": (40, 365), "A": (300, 260), "B": (420, 260)}
    for name, place in places.items():
        hut.drag(name, place)
    expect(hut.root).to_contain_text("now it is the outside")

    pad, ball = Hands.on(lesson, 2), Hands.on(lesson, 3)
    facts, globe = pad.root.locator(".ll-facts"), ball.root.locator(".ll-globe")
    expect(facts).to_contain_text("V − E + F = 3")
    pad.drag("A", "E")
    pad.drag("B", "F")
    expect(facts).to_contain_text("faces F = 4V − E + F = 2")
    pad.drag("E", (80, 200))
    expect(pad.message).to_contain_text("A–D and E–I cross")
    expect(ball.message).to_contain_text("A–D and E–I cross")
    pad.press("Undo")

    # A curve round the outside stays there. The sphere catches up when it is looked at.
    pad.drag("A", (130, 20), (620, 15), (630, 330), "C")
    expect(facts).to_contain_text("faces F = 5V − E + F = 2")
    ball.root.scroll_into_view_if_needed()
    expect(ball.root.get_by_role("button", name="Face 5")).to_be_visible()
    expect(ball.stage).to_have_css("opacity", "1")
    pad.press("Undo")
    ball.root.scroll_into_view_if_needed()
    expect(ball.root.get_by_role("button", name="Face 5")).to_have_count(0)

    # The browser and the kernel each work out which face is at the back, and must agree.
    ball.stage.focus()
    seen = {1}
    for keys in (["ArrowRight"] * 9, ["ArrowRight"] * 3, ["ArrowDown"] * 3):
        ball.keys(*keys)
        expect(globe).to_have_attribute("data-turning", "false")
        outside = int(globe.get_attribute("data-outside"))
        lesson.wait_for_value("ball.outside", outside)
        seen.add(outside)
    assert len(seen) >= 3
    ball.press("Face 3")
    expect(globe).to_have_attribute("data-turning", "false")
    expect(globe).to_have_attribute("data-outside", "3")

    centres = globe.locator(".ll-flat .ll-vertex").evaluate_all(
        "all => all.map(c => [+c.getAttribute('cx'), +c.getAttribute('cy')])"
    )
    assert len(centres) == 8
    assert min(math.dist(a, b) for a, b in combinations(centres, 2)) > 30
    written = globe.locator("text").evaluate_all(
        "all => all.map(t => [+t.getAttribute('x'), +t.getAttribute('y'), !!t.closest('.ll-flat')])"
    )
    for (x, y, flat), (u, v, also_flat) in combinations(written, 2):
        assert flat != also_flat or math.dist((x, y), (u, v)) > 8

    loop = Hands.on(lesson, 4, touch=True)
    expect(loop.root.locator(".ll-flat text:not(.ll-number)")).to_have_text(["A", "B"])
    loop.drag((50, 186), (320, 186))
    expect(loop.message).to_contain_text("Region 2 is at the back")
    expect(loop.root.locator(".ll-globe")).to_have_attribute("data-outside", "2")
