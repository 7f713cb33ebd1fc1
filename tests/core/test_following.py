"""A follower that is out of sight puts off its view, and never its work."""

import lessons_lib as ll


def sight(widget, seen):
    widget._handle_custom_msg({"action": "sight", "seen": seen, "quiet": True}, [])


def test_followers_out_of_sight_catch_up_once_when_seen():
    pad = ll.planar.sketch_faces(ll.gallery.cube())
    proof, ball = ll.step_through(ll.planar.count_sides, pad), ll.planar.sphere(pad)
    before = proof.view, ball.view, ball.shapes
    sight(proof, False)
    sight(ball, False)
    pad.act("tool", value="erase")
    pad.act("tap", target="e0")
    pad.act("tap", target="e0")
    assert (proof.view, ball.view, ball.shapes) == before
    for _twice in range(2):
        sight(proof, True)
        sight(ball, True)
    assert proof.view["extra"]["steps"][-1]["sentence"].endswith("20 = 2 × 10.")
    assert proof.view["turn"] == before[0]["turn"] + 1
    assert len(ball.shapes["faces"]) == 4
    pad.act("undo")
    assert len(ball.shapes["faces"]) == 5


def test_answers_about_an_earlier_drawing_go_at_once():
    pad = ll.sketch(ll.gallery.house())
    proof = ll.step_through(ll.proofs.count_ends, pad, ask=True)
    proof.act("choose", value="16")
    assert proof.dump()["answers"] == ["16"]
    sight(proof, False)
    pad.act("add")
    assert proof.dump()["answers"] == []
