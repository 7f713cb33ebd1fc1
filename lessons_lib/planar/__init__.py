"""Drawings without crossings: their faces, and the sphere that they fit on."""

from typing import TYPE_CHECKING

from lessons_lib.core.lazy import lazy
from lessons_lib.planar.tangles import tangle

if TYPE_CHECKING:
    from lessons_lib.planar.proofs.euler_formula import euler_formula
    from lessons_lib.planar.proofs.sides import count_sides, edge_bound
    from lessons_lib.planar.ui.doughnut import doughnut
    from lessons_lib.planar.ui.face_sketch import sketch_faces
    from lessons_lib.planar.ui.faces import crossings, faces
    from lessons_lib.planar.ui.sphere import sphere
    from lessons_lib.planar.ui.untangle import untangle
else:
    __getattr__ = lazy(
        __name__,
        count_sides="planar.proofs.sides",
        crossings="planar.ui.faces",
        doughnut="planar.ui.doughnut",
        edge_bound="planar.proofs.sides",
        euler_formula="planar.proofs.euler_formula",
        faces="planar.ui.faces",
        sketch_faces="planar.ui.face_sketch",
        sphere="planar.ui.sphere",
        untangle="planar.ui.untangle",
    )

__all__ = [
    "count_sides",
    "crossings",
    "doughnut",
    "edge_bound",
    "euler_formula",
    "faces",
    "sketch_faces",
    "sphere",
    "tangle",
    "untangle",
]
