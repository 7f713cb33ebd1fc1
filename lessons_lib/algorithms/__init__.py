"""Three ways to look for an Euler trail: watched line by line, raced, and written afresh."""

from typing import TYPE_CHECKING

from lessons_lib.algorithms.running import run
from lessons_lib.core.lazy import lazy

if TYPE_CHECKING:
    from lessons_lib.algorithms.ui.challenge import challenge
    from lessons_lib.algorithms.ui.race import cost_chart
    from lessons_lib.algorithms.ui.watch import watch
else:
    __getattr__ = lazy(
        __name__,
        challenge="algorithms.ui.challenge",
        cost_chart="algorithms.ui.race",
        watch="algorithms.ui.watch",
    )

__all__ = ["challenge", "cost_chart", "run", "watch"]
