"""Widgets whose drawing, walk or game others can follow."""

from typing import Any

from lessons_lib.core.widgets.base import Widget


class Source(Widget):
    """A widget that steppers and exercises can follow."""

    first_subject: Any  # As it was before any work, for still pictures.

    @property
    def subject(self) -> Any:
        """What the student has made: a graph, a walk or a game."""
        raise NotImplementedError

    @property
    def finished(self) -> bool:
        """Whether nothing can be added, so that even a wrong answer is ready to be judged."""
        return False

    @property
    def untouched(self) -> bool:
        """Whether it is as the lesson gave it, and so shows nothing of the student's thinking."""
        return False
