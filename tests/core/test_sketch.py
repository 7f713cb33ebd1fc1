"""The rules behind the sketch pad, driven as the browser drives it."""

import json

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lessons_lib as ll
from lessons_lib.core.graphs import drawing

point = st.tuples(st.integers(-20, 740), st.integers(-20, 420))
actions = st.one_of(
    st.builds(lambda at: ("tap", {"at": at, "reach": 60}), point),
    st.builds(lambda a, b: ("drag", {"path": [a, b], "reach": 60}), point, point),
    st.sampled_from([("tool", {"value": tool}) for tool in ("draw", "move", "rename", "erase")]),
    st.builds(lambda name: ("name", {"value": name}), st.text(max_size=3)),
    st.sampled_from([(name, {}) for name in ("add", "undo", "clear", "reset")]),
)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(actions, max_size=20))
def test_any_editing_can_be_saved_and_wholly_undone(edits):
    start = nx.freeze(ll.gallery.konigsberg())
    pad, other = ll.sketch(start), ll.sketch(start)
    first = pad.dump()
    for action, details in edits:
        pad.act(action, **details)
    assert pad.view["facts"][-1].endswith(f" {2 * pad.graph.number_of_edges()}")
    other.load(json.loads(json.dumps(pad.dump())))
    assert other.dump() == pad.dump()
    for _ in edits:
        pad.act("undo")
    assert pad.dump() == first


@pytest.mark.parametrize(("name", "cause"), [("B", "already"), (" ", "1 to 24"), ("x" * 25, "24")])
def test_a_bad_name_is_refused(name, cause):
    pad = ll.sketch(ll.graph("A-B"))
    pad.act("tool", value="rename")
    pad.act("tap", target="v0")
    pad.act("name", value=name)
    assert cause in pad.view["message"]
    assert list(pad.graph) == ["A", "B"]


def test_a_full_page_says_so():
    pad = ll.sketch(nx.empty_graph(drawing.MOST_VERTICES))
    pad.act("add")
    assert "at most 60 vertices" in pad.view["message"]
    assert len(pad.graph) == 60
