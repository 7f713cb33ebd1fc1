"""What the game says to the player: before a level, about a guess, and after a win."""

from collections.abc import Iterator

from lessons_lib.core.language import _, ngettext
from lessons_lib.puzzles.attempt import Attempt
from lessons_lib.puzzles.scores import Score


def briefing(attempt: Attempt) -> Iterator[str]:
    yield _("Choose where to start, and drag over every edge exactly once.")
    if any(key for _u, _v, key in attempt.pen.edges):
        yield _("Draw both halves of a doubled edge.")
    if any(edge.one_way for edge in attempt.level.edges):
        yield _("An edge with an arrow goes one way only.")


def aside(attempt: Attempt, clues: int) -> str:
    """What to add to the round's question, after this many hints."""
    walk = attempt.pen
    if clues > 1:
        return attempt.answer.reason
    if walk.finished:
        return _("Your drawing took {count}. Is that the fewest?").format(count=len(walk.strokes))
    if clues:
        return _("The odd vertices are now square. Check the pieces and any arrows too.")
    if attempt.level.round == "strokes":
        return _("Try it: to lift the pen, start a new drag somewhere else.")
    if walk.stuck:
        return _("This try is stuck at {here}. Would another work?").format(here=walk.here)
    return _("Try it, or work it out.")


def praise(attempt: Attempt, score: Score) -> str:
    walk = attempt.pen
    said = [_("{rating}!").format(rating=score.rating)]
    if attempt.level.round == "strokes":
        count = attempt.answer.strokes
        message = ngettext("It takes {count} stroke.", "It takes {count} strokes.", count)
        said += [message.format(count=count), attempt.answer.reason]
    elif not walk.finished:
        said += [_("One stroke cannot draw it."), attempt.answer.reason]
    elif score.badge:
        said.append(_("You ended where you began, which earns the badge ↻."))
    else:
        message = _("You began at {start} and ended at {here}.")
        said.append(message.format(start=walk.start, here=walk.here))
    if attempt.answer.strokes > 1:
        said.append(_("In the picture, each edge has the number of its stroke."))
    if score.rating.stars < 5 and attempt.level.round == "trace":
        said.append(
            _("For EXCELLENT, use no undo and no hint.")
            if attempt.undos or attempt.hints
            else _("For EXCELLENT, be a little quicker.")
        )
    return " ".join(said)


def objection(attempt: Attempt, guess: int) -> str:
    """The reply to a wrong guess."""
    if attempt.level.round == "possible":
        return (
            _("Not this one. Count its odd vertices, and check its pieces and any arrows.")
            if guess == 1
            else _("Do not give up: failing a few times proves nothing. Try another start.")
        )
    if guess > attempt.answer.strokes:
        return _("It can be done in fewer than {count}.").format(count=guess)
    if 2 * guess >= sum(degree % 2 for _vertex, degree in attempt.pen.graph.degree):
        return _("That is too few. Check the pieces and any arrows, as well as the odd vertices.")
    return _("That is too few. Every odd vertex must be the end of a stroke.")


def rating_of(score: Score) -> str:
    return f"{score.rating} ↻" if score.badge else str(score.rating)
