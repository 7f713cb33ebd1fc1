"""A stepper stops at the idea, and goes on from the student's own choice."""

from random import Random

import networkx as nx
import pytest

import lessons_lib as ll
from lessons_lib.core.pictures.scene import Line
from lessons_lib.sprouts.written import played

GAME = ["A-C", "A-A", "B-B", "D-C", "C-B", "F-G", "I-H"]


def sentences(stepper):
    return [step["sentence"] for step in stepper.view["extra"]["steps"]]


def choose(stepper, *labels):
    for label in labels:
        stepper.act("choose", value=label)
    return sentences(stepper)


def test_the_student_walks_the_circuits_that_are_spliced():
    stepper = ll.step_through(ll.proofs.splice_trails, ll.gallery.bow_tie(), ask=True)
    assert "Tap a vertex of A→C→B→A" in choose(stepper, "A → C", "C → B", "B → A")[-1]
    assert "must lie on that circuit" in choose(stepper, "D")[-1]
    said = choose(stepper, "C", "C → E", "E → D", "D → C")
    assert "follow A→C→B→A, but on reaching C go round C→E→D→C first" in said[-2]
    assert not stepper.view["extra"]["asks"]


@pytest.mark.parametrize("seed", range(25))
def test_any_choices_end_in_an_euler_trail(seed):
    dice, graph = Random(seed), nx.MultiGraph()
    nx.add_path(graph, [dice.choice("ABCDEF") for _stop in range(dice.randint(3, 14))])
    stepper = ll.step_through(ll.proofs.splice_trails, graph, ask=True)
    while stepper.view["extra"]["asks"]:
        choose(stepper, dice.choice([button["value"] or "" for button in stepper.view["below"][0]]))
    assert stepper.view["extra"]["steps"][-1]["tone"] == "right"


@pytest.mark.parametrize(
    ("proof", "subject", "wrong", "right", "follows"),
    [
        ("pair_ends", ll.gallery.house, "5", "2", "the 3 ends at 2"),
        ("count_ends", ll.gallery.house, "8", "16", "2 × 8 = 16"),
        ("count_lives", lambda: played(3, GAME), "7", "8", "9 − 2 + 1 = 8"),
        ("euler_formula", ll.gallery.bow_tie, "F", "V", "leads to a new vertex"),
        ("count_guards", lambda: played(3, GAME), "A", "J", "The guards of J"),
    ],
)
def test_a_wrong_choice_waits_and_a_right_one_is_used(proof, subject, wrong, right, follows):
    explain = next(
        getattr(m, proof) for m in (ll.proofs, ll.planar, ll.endings) if hasattr(m, proof)
    )
    stepper = ll.step_through(explain, subject(), ask=True)
    count = len(sentences(stepper))
    assert len(choose(stepper, wrong)) == count
    assert stepper.view["extra"]["steps"][-1]["tone"] == "wrong"
    assert follows in choose(stepper, right)[count]
    assert stepper.view["extra"]["resume"] == count
    while stepper.view["extra"]["asks"]:
        choose(stepper, "")
    whole = list(explain(subject()))
    assert sentences(stepper)[-1] == whole[-1].sentence
    assert len(sentences(stepper)) < len(whole)


def test_a_changed_drawing_is_asked_about_afresh():
    pad = ll.sketch(ll.gallery.house())
    stepper = ll.step_through(ll.proofs.pair_ends, pad, ask=True)
    choose(stepper, "1")
    pad.act("add")
    assert stepper.view["extra"]["asks"]


@pytest.mark.parametrize("proof", [ll.proofs.splice_trails, ll.proofs.cut_strokes])
def test_a_helper_edge_keeps_its_dashes_once_walked(proof):
    helpers = [
        step.scene.items["e8"] for step in proof(ll.gallery.house()) if "e8" in step.scene.items
    ]
    assert len(helpers) > 1
    assert all(s.dashed for item in helpers for s in item.shapes if isinstance(s, Line))
