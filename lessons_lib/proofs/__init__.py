"""Proofs that run on any graph or game. Each yields steps; play one with `ll.step_through`."""

from typing import TYPE_CHECKING

from lessons_lib.core.lazy import lazy
from lessons_lib.trails.proofs.handshakes import count_ends, odd_vertices
from lessons_lib.trails.proofs.pairing import pair_ends
from lessons_lib.trails.proofs.splicing import splice_trails
from lessons_lib.trails.proofs.strokes import cut_strokes

if TYPE_CHECKING:
    from lessons_lib.sprouts.proofs.copying import copy_moves
    from lessons_lib.sprouts.proofs.lives import count_lives
else:
    __getattr__ = lazy(
        __name__, copy_moves="sprouts.proofs.copying", count_lives="sprouts.proofs.lives"
    )

__all__ = [
    "copy_moves",
    "count_ends",
    "count_lives",
    "cut_strokes",
    "odd_vertices",
    "pair_ends",
    "splice_trails",
]
