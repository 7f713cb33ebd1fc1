"""Making room after a move of Brussels Sprouts, while every cross keeps its shape."""

from cmath import phase
from dataclasses import replace

from lessons_lib.core.geometry import Point
from lessons_lib.endings.brussels_sprouts.crosses import Crosses, arm_length, scale_for
from lessons_lib.sprouts.drawing.forces import Springs
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH
from lessons_lib.sprouts.drawing.relaxation import STEPS_IN_BATCH, finished, same_game
from lessons_lib.sprouts.drawing.reshaping import on_grain, respaced

FEWEST_BATCHES, MOST_BATCHES = 3, 8
RIGIDITY = 3


class _CrossSprings(Springs):
    """Springs that also hold the four arms of each cross at right angles."""

    def __init__(self, picture: Crosses, before: Crosses) -> None:
        # Even a face with no move left must hold a free arm, so every face counts as playable.
        faces = [replace(face, lives=2) for face in before.regions]
        super().__init__(picture, faces, scale_for(picture.start), _centred(before))
        self.arms, self.arm_length = picture.arms, arm_length(picture.start)
        z = self.places
        self.crosses = [
            (hub, sorted(self.neighbours[hub], key=lambda p: phase(z[p] - z[hub])))
            for hub in range(picture.arms, len(picture.spots))
        ]

    def _pull(self) -> None:
        super()._pull()
        z, force, stiffness = self.places, self.force, self.stiffness
        tension = 1 / self.scale.step
        spring = RIGIDITY * tension
        for hub, around in self.crosses:
            spokes = [z[p] - z[hub] for p in around]
            # Turned back by 0, 1, 2 and 3 right angles, the spokes of a true cross would agree.
            heading = sum(spoke / abs(spoke) / 1j**k for k, spoke in enumerate(spokes)) or 1
            for k, (p, spoke) in enumerate(zip(around, spokes, strict=True)):
                free = p < self.arms
                ideal = heading / abs(heading) * 1j**k * (self.arm_length if free else abs(spoke))
                # A free arm has nothing to pull against, so its tension is cancelled.
                pull = (ideal - spoke) * spring + (spoke * tension if free else 0)
                force[p] += pull
                force[hub] -= pull
                stiffness[p] += spring
                stiffness[hub] += spring


def spreading(picture: Crosses) -> list[Crosses]:
    """The stages through which the picture passes. All are rough, and none has a crossing."""
    scale = scale_for(picture.start)
    stages = [picture]
    for batch in range(1, MOST_BATCHES + 1):
        springs = _CrossSprings(respaced(stages[-1], scale.step, picture.arms), picture)
        before = springs.places.copy()
        for _step in range(STEPS_IN_BATCH):
            springs.step()
            stages.append(picture.shaped_like(springs.snapshot()))
        travel = max(abs(new - old) for new, old in zip(springs.places, before, strict=True))
        if batch >= FEWEST_BATCHES and travel < 0.2 * scale.reach:
            break
    last = on_grain(stages[-1])
    return [*stages[:-1], last] if same_game(last, picture) else [picture]


def polished(rough: Crosses) -> Crosses:
    """The picture with smooth lines; or as it is, if smoothing would change the game."""
    return finished(rough, rough, rough.arms) or rough


def _centred(picture: Crosses) -> list[Point]:
    """Where the spots would be if the whole picture slid to the middle of the board."""
    xs, ys = zip(*(point for edge in picture.edges for point in edge), strict=True)
    right, down = (WIDTH - min(xs) - max(xs)) / 2, (HEIGHT - min(ys) - max(ys)) / 2
    return [(x + right, y + down) for x, y in picture.spots]
