"""How games of Sprouts end, and Brussels Sprouts. Play a proof with `ll.step_through`."""

from typing import TYPE_CHECKING

from lessons_lib.core.lazy import lazy
from lessons_lib.endings.nesting import nested_loops
from lessons_lib.endings.proofs.arms import count_arms
from lessons_lib.endings.proofs.guards import count_guards
from lessons_lib.endings.proofs.smoothing import count_sides, smooth_survivors
from lessons_lib.sprouts.ending import ending

if TYPE_CHECKING:
    from lessons_lib.endings.ui.brussels import brussels
else:
    __getattr__ = lazy(__name__, brussels="endings.ui.brussels")

__all__ = [
    "brussels",
    "count_arms",
    "count_guards",
    "count_sides",
    "ending",
    "nested_loops",
    "smooth_survivors",
]
