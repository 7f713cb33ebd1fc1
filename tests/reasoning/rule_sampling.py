"""Random claims for lessons 3 and 6, with their truth worked out apart from the lessons' code.

Each claim is written twice: as a student would type it, and as numpy, which tries it on a large
table of possible numbers. For a larger sweep than the tests make, give a count and a seed:

    python tests/reasoning/rule_sampling.py 8000 2
"""

import sys
from functools import cache, partial
from itertools import product
from random import Random

import networkx as nx
import numpy as np

from lessons_lib.classroom.catalogue import find_lesson
from lessons_lib.core.errors import InputError
from lessons_lib.reasoning.inquiry import Inquiry

SIGNS = {"=": "==", "≠": "!=", "<": "<", "≤": "<=", ">": ">", "≥": ">="}
SPREAD = np.array([*range(1, 50), 57, 64, 81, 100, 121, 170, 256, 400, 1001, 5000])


@cache
def smallest_figures(most):
    """For (odd, pieces), the fewest vertices and edges, by adding one piece after another.

    The smallest pieces are a loop and the stars. A test checks the result against the atlas.
    """
    pieces = [(0, 1, 1)] + [(odd, odd, odd - 1) for odd in range(2, most + 1, 2)]
    found = {(0, 0): (0, 0)}
    for count, before, (odd, v, e) in product(range(most), range(0, most + 1, 2), pieces):
        if (before, count) in found and before + odd <= most:
            size = found[before, count][0] + v, found[before, count][1] + e
            best = found.get((before + odd, count + 1), size)
            found[before + odd, count + 1] = min(size, best)
    del found[0, 0]
    return found


@cache
def figures(most):
    """Every row with up to `most` odd vertices and pieces, and vertices and edges from SPREAD."""
    v, e = (each.ravel() for each in np.meshgrid(SPREAD, SPREAD))
    rows = []
    for (odd, pieces), (least_v, least_e) in smallest_figures(most).items():
        fits = (v >= least_v) & (e >= least_e)
        rows.append([v[fits], e[fits], *np.full((fits.sum(), 2), (odd, pieces)).T])
    return dict(zip(("V", "E", "odd", "pieces"), np.hstack(rows), strict=True))


@cache
def drawings():
    """Every V and E of a connected drawing, each with right and wrong values of F."""
    v, e, f = (each.ravel() for each in np.meshgrid(SPREAD, [0, *SPREAD], SPREAD))
    right = np.array([(a, a + b - 2, b) for a, b in product([*range(1, 200), *SPREAD], repeat=2)])
    rows = np.hstack([np.array([v, e, f])[:, e >= v - 1], right.T])
    return dict(zip("VEF", rows, strict=True))


def row_of(graph):
    odd = sum(degree % 2 for _vertex, degree in graph.degree)
    pieces = nx.number_connected_components(graph) - nx.number_of_isolates(graph)
    return len(graph), graph.size(), odd, pieces


def _amount(dice, names):
    a, b = dice.sample(names, 2)
    small, number = dice.randint(2, 5), dice.choice([dice.randint(0, 6), dice.randint(0, 30)])
    forms = [a, a, a, f"{number}", f"{number}", f"{small} × {a}", f"{a} + {number}"]
    return dice.choice([*forms, f"{a} − {b}", f"{a} + {b}", f"{a} × {b}", f"{a} × {a}"])


def _condition(dice, names, parts):
    if parts > 1:
        (a, x), (b, y) = _condition(dice, names, 1), _condition(dice, names, parts - 1)
        word, sign = dice.choice([("and", "&"), ("or", "|")])
        return f"({a} {word} {b})", f"({x} {sign} {y})"
    left, right, sign = _amount(dice, names), _amount(dice, names), dice.choice(list(SIGNS))
    if dice.random() < 0.1:
        rest = dice.randrange(2)
        return f"{left} is {('even', 'odd')[rest]}", f"(({left}) % 2 == {rest})"
    return f"{left} {sign} {right}", f"({left} {SIGNS[sign]} {right})"


def _tried(code, table):
    return eval(code.replace("×", "*").replace("−", "-"), dict(table))


def stroke_rule(dice):
    """The right rule with up to three more parts, which may or may not spoil it."""
    text, code = _condition(dice, ["V", "E", "odd", "pieces"], dice.choice([1, 1, 2, 2, 3]))
    return dice.choice(
        [
            (f"pieces = 1 and odd ≤ 2 and {text}", f"(pieces == 1) & (odd <= 2) & {code}"),
            (f"(pieces = 1 and odd ≤ 2) or {text}", f"((pieces == 1) & (odd <= 2)) | {code}"),
            (f"pieces = 1 and (odd ≤ 2 or {text})", f"(pieces == 1) & ((odd <= 2) | {code})"),
            (f"odd ≤ 2 and (pieces = 1 or {text})", f"(odd <= 2) & ((pieces == 1) | {code})"),
        ]
    )


def is_the_stroke_rule(code, most=12):
    table = figures(most)
    return bool(np.all(_tried(code, table) == ((table["pieces"] == 1) & (table["odd"] <= 2))))


def face_rule(dice):
    text, code = _condition(dice, ["V", "E", "F"], dice.choice([1, 1, 2, 2, 3]))
    word, sign = dice.choice([("and", "&"), ("or", "|")])
    return f"V − E + F = 2 {word} {text}", f"(V - E + F == 2) {sign} {code}"


def is_the_face_rule(code):
    """It is true of every drawing, and of no wrong number of faces."""
    table = drawings()
    return bool(np.all(_tried(code, table) == (table["V"] - table["E"] + table["F"] == 2)))


def survivors(inquiry, sample, count, seed):
    """Those that pass, of so many claims that the lesson can read."""
    dice, verdicts = Random(seed), []
    while len(verdicts) < count:
        text, code = sample(dice)
        try:
            verdicts.append((inquiry.judge(inquiry.wording.tokens(text), [])[0], text, code))
        except InputError:  # Too long, or with numbers that are too big.
            continue
    return [(text, code) for key, text, code in verdicts if key == "right"]


if __name__ == "__main__":
    for lesson, name, sample, is_right in (
        ("03", "stroke-rule", stroke_rule, partial(is_the_stroke_rule, most=36)),
        ("06", "face-rule", face_rule, is_the_face_rule),
    ):
        inquiry = Inquiry.of(find_lesson(lesson, None).exercises[name])
        passed = survivors(inquiry, sample, *map(int, sys.argv[1:]))
        wrong = [text for text, code in passed if not is_right(code)]
        print(f"{lesson}: {len(passed)} pass, {len(wrong)} of them wrongly", *wrong, sep="\n  ")
