"""What proofs share: running totals, and steps that ask a question."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from lessons_lib.core.geometry import Point, gap_to_segment
from lessons_lib.core.pictures.figure import Figure, Items
from lessons_lib.core.pictures.scene import Item, Layer, Step, Text

MOST_IN_A_PROOF = 200


def tally(*lines: str, at: Point = (12, 20)) -> Items:
    """Running totals, by default in the top left corner."""
    shapes = (
        Text((at[0], at[1] + 26 * i), line, 20, anchor="start", halo=True)
        for i, line in enumerate(lines)
    )
    return {"tally": Item(Layer.LABELS, tuple(shapes))}


def room_for_tally(figure: Figure) -> Point:
    """The first place along the top or bottom where two lines are clear of every vertex."""
    lefts = (12, figure.width - 190, figure.width / 2 - 90)
    places = [(x, y) for y in (20, figure.height - 46) for x in lefts]

    def room(at: Point) -> float:
        middle = (at[0], at[1] + 13), (at[0] + 178, at[1] + 13)
        gaps = (gap_to_segment(point, *middle) for point in figure.points.values())
        return min([*gaps, 3 * figure.radius + 26])

    return max(places, key=room)


class Routine(Step):
    """A step like the one before it. A stepper that asks passes over it."""


class Question(Step):
    """A step at which a stepper may stop and ask. The `yield` then gives what was chosen.

    It gives None if nobody was asked, and the proof chooses for itself.
    """

    prompt: str
    choices: Mapping[str, Any]  # By the words on their buttons.
    right: Collection[Any]
    wrong: str  # The reply to any other choice.
    items: Mapping[str, str]  # For a choice that can be tapped, the id of its item.


def asking(
    step: Step,
    prompt: str,
    choices: Mapping[str, Any],
    right: Collection[Any],
    wrong: str = "",
    items: Mapping[str, str] | None = None,
) -> Question:
    question = Question(*step)
    question.prompt, question.choices, question.right = prompt, choices, right
    question.wrong, question.items = wrong, items or {}
    return question


def asking_number(
    step: Step, prompt: str, right: int, others: Iterable[int], wrong: str
) -> Question:
    return asking(
        step, prompt, {str(n): n for n in sorted({right, *others}) if n >= 0}, [right], wrong
    )
