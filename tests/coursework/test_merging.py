"""The merge rule, over random histories of two or three devices."""

import json
from functools import reduce
from itertools import permutations
from random import Random

import pytest

from lessons_lib.coursework.saved_work.files import from_bytes, to_bytes
from lessons_lib.coursework.saved_work.merging import Work, following

DRAWINGS, RECORD = ("a/work/one", "a/work/two"), "a/exercise/sum"


class History:
    """A drawing is the list of every stroke that led to it, so descent can be read off it."""

    def __init__(self, seed):
        dice = Random(seed)
        self.devices = [Work(frozenset(["0123abcd"]))] * dice.choice((2, 3))
        self.old_copies, self.drawn, self.events, self.cleared = [], set(), set(), set()
        writers = {}
        for step in range(dice.randrange(5, 60)):
            device = dice.randrange(len(self.devices))
            work, entry, roll = self.devices[device], dice.choice(DRAWINGS), dice.random()
            if roll < 0.45:
                parents = dice.sample(work.shown(entry), min(1, len(work.shown(entry))))
                strokes = (*(parents[0].value if parents else ()), step)
                writer = writers.pop((device, strokes[:-1]), f"writer-{step}")
                writers[device, strokes] = writer
                item = following(work.entries.get(entry, ()), list(strokes), parents, writer)
                change = Work(entries={entry: (item,)})
                self.drawn.add((entry, strokes))
            elif roll < 0.6:
                item = following(work.entries.get(RECORD, ()), step, writer=f"writer-{step}")
                change = Work(entries={RECORD: (item,)})
                self.events.add(step)
            elif roll < 0.67:
                change = work.flipped(work.entries, hidden=dice.random() < 0.7)
                self.cleared |= {item.value for item in change.entries.get(RECORD, ())}
            elif roll < 0.72:
                change = Work(name=f"Name {step}", renamed=work.renamed + 1)
            else:
                change = from_bytes("file", to_bytes(dice.choice(self.devices + self.old_copies)))
            self.old_copies.append(work)
            self.devices[device] = work.merged(change)
        self.whole = reduce(Work.merged, self.devices)


@pytest.fixture(params=range(120))
def history(request):
    return History(request.param)


def test_order_grouping_and_repetition_make_no_difference(history):
    for first, *rest in permutations(history.devices):
        assert reduce(Work.merged, rest, first) == history.whole
        assert first.merged(reduce(Work.merged, rest)) == history.whole
    for copy in [*history.old_copies, history.whole]:
        assert history.whole.merged(copy) == copy.merged(history.whole) == history.whole


def test_exactly_the_drawings_with_no_descendant_stay_and_so_does_every_event(history):
    parents = {(entry, strokes[:-1]) for entry, strokes in history.drawn}
    entries = history.whole.entries
    kept = {(entry, tuple(item.value)) for entry in DRAWINGS for item in entries.get(entry, ())}
    assert kept == history.drawn - parents
    assert {item.value for item in entries.get(RECORD, ())} == history.events
    assert {item.value for item in history.whole.shown(RECORD)} >= history.events - history.cleared


def test_the_histories_hold_rivals_and_cleared_work():
    wholes = [History(seed).whole for seed in range(120)]
    assert sum(len(work.shown(DRAWINGS[0])) > 1 for work in wholes) > 30
    assert sum(work.shown(RECORD) != work.entries.get(RECORD, ()) for work in wholes) > 20


def test_two_files_of_version_1_merge_too():
    def old(record, drawing):
        entries = {RECORD: record, DRAWINGS[0]: drawing}
        return from_bytes(
            "f", json.dumps({"version": 1, "student": "A", "entries": entries}).encode()
        )

    seven = {"answer": "7", "reply": "7"}
    early = old({"right": None, "wrong": [seven], "hints": 1, "solution": False}, 1)
    late = old({"right": {"answer": "14"}, "wrong": [seven], "hints": 1, "solution": True}, 2)
    both = early.merged(late)
    assert both == late.merged(early)
    assert sorted(item.value["did"] for item in both.shown(RECORD)) == [
        *("hint", "right", "solution", "wrong")
    ]
    assert {item.value for item in both.shown(DRAWINGS[0])} == {1, 2}
