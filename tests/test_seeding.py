"""No test depends on chance that is not seeded. The browser's part is in browser/test_seeds.py."""

import random
import secrets
import sys
from importlib import import_module

from hypothesis import given
from hypothesis import strategies as st

from tools.seeding import seed, seed_in_turn


def luck():
    return secrets.token_hex(6), secrets.randbelow(10**9), random.random()


def test_a_test_has_the_luck_of_its_own_name(request):
    own = luck()
    seed("another")
    assert set(luck()).isdisjoint(own)
    seed(request.node.nodeid)
    assert luck() == own


def test_processes_in_turn_differ_from_each_other_but_not_between_runs(tmp_path_factory):
    def run():
        folder = tmp_path_factory.mktemp("turns")
        return [seed_in_turn(str(folder)) or luck() for _process in range(3)]

    assert len(set(first := run())) == 3
    assert run() == first


def test_examples_do_not_depend_on_which_modules_are_loaded(tmp_path, monkeypatch):
    def examples():
        seen = []
        given(st.integers())(lambda number: seen.append(number))()
        return seen

    before = examples()
    (tmp_path / "loaded_later.py").write_text(f"NUMBERS = {list(range(7001, 7500))}")
    monkeypatch.syspath_prepend(tmp_path)
    import_module("loaded_later")
    assert examples() == before
    del sys.modules["loaded_later"]
