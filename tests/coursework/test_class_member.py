"""A lesson's side of a live class, with the test as the teacher's computer."""

import json

import pytest

import lessons_lib as ll
from lessons_lib.core.errors import InputError
from lessons_lib.coursework.saved_work import link
from lessons_lib.coursework.students.card import Card

ADA, BEN = "c0000000000a1", "c0000000000b2"
SUM = "01-handshakes/exercise/seven-edges"


class Tablet:
    def __init__(self):
        self.card = ll.lesson("01-handshakes").card
        self.pad = self.card.lesson.keep("party", ll.sketch())
        self.sum = self.card.lesson.exercise("seven-edges")

    def hear(self, student, **message):
        text = json.dumps(message) if message else None
        self.card.act("class_message", student=student, text=text, quiet=True)

    def join(self, student, name):
        self.card.act("class_seat", student=student, name=name, quiet=True)
        self.hear(student, type="welcome", name=name, ids=[student], digests={})
        return self


@pytest.fixture(autouse=True)
def sent(tmp_path, monkeypatch):
    """Each student's messages of work."""
    monkeypatch.chdir(tmp_path)
    messages = {ADA: [], BEN: []}

    def send(_card, message, _buffers=None):
        if "text" in message:
            messages[message["student"]].append(json.loads(message["text"])["entries"])

    monkeypatch.setattr(Card, "send", send)
    return messages


def test_work_left_behind_goes_up_as_its_makers_whoever_has_the_tablet(sent):
    tablet = Tablet().join(ADA, "Ada")
    tablet.hear(ADA)
    tablet.sum.act("answer", value="14")
    tablet.card.act("finish")
    tablet.join(BEN, "Ben").pad.act("add")
    tablet.hear(ADA, type="welcome", name="Ada", ids=[ADA], digests={})
    assert SUM in sent[ADA][0]
    assert [list(entries) for entries in sent[BEN]] == [
        ["01-handshakes/case/0", "01-handshakes/work/party"]
    ]
    assert not tablet.sum.solved


@pytest.mark.parametrize("name", ["", "ada"])
@pytest.mark.parametrize("is_hers", [True, False])
def test_earlier_work_joins_the_class_only_if_she_says_that_it_is_hers(sent, name, is_hers):
    tablet = Tablet()
    if name:
        tablet.card.act("name", value=name)
    tablet.sum.act("answer", value="14")
    tablet.card.act("class_seat", student=ADA, name="Ada", quiet=True)
    choice = tablet.card.view["above"][0][0 if is_hers else 1]
    tablet.card.act(choice["action"], value=choice["value"])
    tablet.hear(ADA, type="welcome", name="Ada", ids=[ADA], digests={})
    assert tablet.card.view["extra"]["student"] == "Ada"
    assert tablet.sum.solved == bool(sent[ADA]) == is_hers


def test_a_hold_and_an_opened_pause_last_only_while_the_link_does():
    tablet = Tablet().join(ADA, "Ada")

    def holds(pace):
        tablet.hear(ADA, type="room", pace={"01-handshakes/seven-edges": pace}, guests={})
        return tablet.sum.view["extra"]["holds"]

    assert "had a try" in holds("")
    assert not holds("open")
    tablet.sum.act("answer", value="14")
    assert "teacher" in holds("hold")
    tablet.hear(ADA)
    assert not tablet.sum.view["extra"]["holds"]


def test_what_is_too_large_to_send_is_named_and_blocks_nothing(sent, monkeypatch):
    monkeypatch.setattr(link, "MOST_BYTES", 400)
    tablet = Tablet()
    tablet.card.act("class_seat", student=ADA, name="Ada", quiet=True)
    for _vertex in range(12):
        tablet.pad.act("add")
    tablet.sum.act("answer", value="14")
    tablet.join(ADA, "Ada")
    (entries,) = sent[ADA]
    assert sorted(e for e in entries if "/case/" not in e) == [
        SUM.replace("exercise", "draft"),
        SUM,
    ]
    assert "too large" in tablet.card.view["extra"]["class"]["words"]["in"]


def test_a_pools_chart_falls_back_to_ones_own_cases():
    tablet = Tablet()
    chart = tablet.card.lesson.pool("three-odd")
    chart._handle_custom_msg({"action": "sight", "seen": True, "quiet": True}, [])
    assert "will appear" in chart.view["message"]
    for _vertex in range(2):
        tablet.pad.act("add")
    assert "own cases so far: 0." in chart.view["message"]
    with pytest.raises(InputError, match="exactly one name"):
        tablet.card.lesson.pool("seven-edges")


def test_tapping_ones_own_name_after_joining_late_brings_the_work_into_the_class():
    tablet = Tablet()
    tablet.card.act("name", value="Ada")
    tablet.sum.act("answer", value="14")
    tablet = Tablet()
    tablet.card.act("class_seat", student=ADA, name="Ada", quiet=True)
    tablet.pad.act("sign_in", value=tablet.pad.view["kept"]["rows"][0][0]["value"])
    assert ADA in tablet.card.view["extra"]["class"]["ids"]
    assert tablet.sum.solved
