"""A picture of a graph or a game, with some of its parts marked."""

from typing import Any

from lessons_lib.core.pictures.figure import Figure
from lessons_lib.core.pictures.scene import Disc, Item, Layer, Scene
from lessons_lib.coursework.exercises import topics
from lessons_lib.coursework.exercises.sheet import written_graph

_FRAME = (600, 300)
_MOST_DRAWN = 60


def written_subject(written: Any) -> Any:
    """A graph as an exercise writes one, or a table such as `{ spots = 2, opening = [] }`."""
    topic = topics.asked_for(written) if isinstance(written, dict) else None
    return topic.set_up(written) if topic else written_graph(written)


def scene_of(subject: Any, marks: Any = (), degrees: bool = True) -> Scene | None:
    """`marks` is a list of vertices and edges, or a whole scene. None if too large to read."""
    if isinstance(marks, Scene):
        return marks
    if topic := topics.topic_of(subject):
        points = topic.inked(subject).points
        rings = tuple(Disc(points[name], 34, None, "purple", 6) for name in marks)
        return topic.scene(subject).changed({"marks": Item(Layer.GLOW, rings)})
    if max(len(subject), subject.number_of_edges()) > _MOST_DRAWN:
        return None
    figure = Figure(subject, _FRAME)
    scene = figure.scene(degrees=degrees)
    for part in marks:
        if part in subject:
            scene = scene.changed({f"{figure.vertex_ids[part]}-ring": figure.ring(part, "purple")})
        else:
            scene = scene.changed(figure.edge(part, "purple", bold=True))
    return scene
