"""The pictures of a problem: the one that asks, and the one that answers."""

from collections import Counter
from dataclasses import replace

from lessons_lib.classroom.worksheets.problems import Problem
from lessons_lib.exercises.answers import BY_DOING, model_answer
from lessons_lib.exercises.sheet import Exercise, written_graph
from lessons_lib.graphs.edges import Graph, edges_of
from lessons_lib.pictures.figure import Figure, Items
from lessons_lib.pictures.scene import Scene
from lessons_lib.sprouts.game import Game
from lessons_lib.sprouts.ui.figure import SproutsFigure
from lessons_lib.trails.ui.maps import RiverMap
from lessons_lib.widgets.activities import activity_of

_THUMBNAIL = (330, 270)


def question_scene(problem: Problem) -> Scene | None:
    """None if there is nothing to show, as when the student starts from an empty page."""
    exercise = problem.exercise
    if problem.note.picture in ("none", "blank"):
        return None
    if problem.note.figure:
        return _on_its_map(written_graph(problem.note.figure))
    if exercise.kind in BY_DOING and exercise.kind != "game":
        # Printed degrees would go wrong at the student's first pencil stroke.
        bare = replace(exercise, show={"degrees": False, **exercise.show})
        scene = activity_of(bare).widget(bare).still.scene
        return scene if scene and any(item.shapes for item in scene.items.values()) else None
    subject = exercise.subject()
    if isinstance(subject, Game):
        return _sprouts(subject, len(subject.edges))
    degrees = exercise.show.get("degrees", False)
    return None if subject is None else Figure(subject).scene(degrees=degrees)


def key_scene(problem: Problem) -> Scene | None:
    exercise = problem.exercise
    if exercise.kind not in BY_DOING:
        scene = question_scene(problem)
        if scene and exercise.kind == "vertices":
            figure = Figure(written_graph(exercise.graph))
            for vertex in map(str, exercise.answer):
                scene = scene.changed(figure.vertex(vertex, "ink"))
        return scene
    answer = model_answer(exercise)
    if isinstance(answer, Game):
        return _sprouts(answer, 2 * len(exercise.show.get("opening", ())) or len(answer.edges))
    if exercise.kind == "draw" and problem.note.picture in ("usual", "large") and exercise.graph:
        return _changes(written_graph(exercise.graph), answer, exercise)
    return activity_of(exercise).picture(answer, exercise)


def option_scene(exercise: Exercise, name: str) -> Scene:
    return Figure(
        written_graph(exercise.pictures[name]), _THUMBNAIL, names=False, radius=11
    ).scene()


def _on_its_map(graph: Graph) -> Scene:
    if "map" not in graph.graph:
        return Figure(graph).scene()
    river = RiverMap(graph)
    scene = river.figure.scene().changed(river.ground(0))
    for edge in river.figure.edges:
        scene = scene.changed(river.unwalked(edge, 0))
    return scene


def _sprouts(game: Game, printed: int) -> Scene:
    """Both players' lines alike. Those after the first `printed` edges are the answer."""
    figure, items = SproutsFigure(game.now, zoom=0.85), Items()
    for spot, lives in enumerate(game.lives):
        items |= figure.spot(spot, "paper" if lives else "faint")
    for edge in range(len(game.edges)):
        items |= figure.edge(edge, "ink", dashed=edge >= printed)
    return figure.scene().changed(items)


def _changes(start: Graph, answer: Graph, exercise: Exercise) -> Scene:
    """The starting graph, with added edges thick and removed ones dotted."""
    if "outline" in exercise.show or not set(start) <= set(answer):
        return activity_of(exercise).picture(answer, exercise)
    before, after = (Counter(map(frozenset, graph.edges())) for graph in (start, answer))
    both = start.copy()
    both.add_nodes_from(answer.nodes(data=True))
    for ends in (after - before).elements():
        both.add_edge(min(ends), max(ends))
    figure, items, seen = Figure(both), Items(), Counter[frozenset[object]]()
    for edge in edges_of(both):
        ends = frozenset(edge[:2])
        seen[ends] += 1
        if seen[ends] > before[ends]:
            items |= figure.edge(edge, "ink", bold=True, tag="+")
        elif seen[ends] > after[ends]:
            items |= figure.edge(edge, dashed=True, tag="×")
    return figure.scene().changed(items)
