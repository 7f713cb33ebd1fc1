"""A finished game of Sprouts, with some of its spots or faces marked."""

from typing import Any, NamedTuple

import networkx as nx

from lessons_lib.core.errors import InputError
from lessons_lib.core.graphs.edges import Graph
from lessons_lib.core.language import _
from lessons_lib.core.versions import readable
from lessons_lib.sprouts.drawing.snapshot import Snapshot
from lessons_lib.sprouts.saving import packed, snapshot_from
from lessons_lib.sprouts.written import spot_name

VERSION = 1


class Marked(NamedTuple):
    """A finished game, and what was tapped in it."""

    picture: Snapshot
    tapped: str
    """Either "spots" or "faces"."""
    numbers: tuple[int, ...] = ()

    @property
    def graph(self) -> Graph:
        """The game as a multigraph on the names of its spots."""
        graph: Graph = nx.MultiGraph()
        graph.add_nodes_from(map(spot_name, range(len(self.picture.spots))))
        graph.add_edges_from((spot_name(a), spot_name(b)) for a, b in self.picture.ends)
        return graph

    @property
    def faces(self) -> list[set[str]]:
        """The spots that touch each face. Face 0 is the outside."""
        return [set(map(spot_name, face.spots)) for face in self.picture.regions]

    @property
    def marks(self) -> set[str] | set[int]:
        """The names of the spots tapped, or the numbers of the faces."""
        return set(map(spot_name, self.numbers)) if self.tapped == "spots" else set(self.numbers)

    @property
    def choices(self) -> range:
        return range(len(self.picture.spots if self.tapped == "spots" else self.picture.regions))

    def to_data(self) -> dict[str, Any]:
        picture = self.picture
        halves = zip(picture.ends[::2], picture.ends[1::2], strict=True)
        return {
            "version": VERSION,
            "joins": [[there[0], on[1]] for there, on in halves],
            "spots": packed(picture.spots),
            "edges": [packed(edge[1:-1]) for edge in picture.edges],
            "tapped": self.tapped,
            "numbers": list(self.numbers),
        }

    @classmethod
    def from_data(cls, data: Any) -> "Marked":
        """Raises InputError for data that `to_data` could not have written."""
        try:
            readable(data["version"], VERSION)
            picture = snapshot_from(data, data["joins"])
            marked = cls(picture, data["tapped"], tuple(dict.fromkeys(data["numbers"])))
            fit = (
                marked.tapped in ("spots", "faces")
                and min(picture.lives) >= 0
                and picture.is_plane()
                and picture.over
                and all(type(n) is int and n in marked.choices for n in marked.numbers)
            )
        except (LookupError, TypeError, ValueError, OverflowError):
            fit = False
        if not fit:
            raise InputError(_("The marked game is damaged."))
        return marked
