"""Spreading a picture out after a move, so that there is room for the next."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, inf

from lessons_lib.core.geometry import Point, length
from lessons_lib.sprouts.drawing.forces import Scale, Springs
from lessons_lib.sprouts.drawing.plane import Neighbourhoods, points_along
from lessons_lib.sprouts.drawing.reshaping import on_grain, respaced, smoothed, thinned
from lessons_lib.sprouts.drawing.snapshot import Picture, Snapshot

STEPS_IN_BATCH = 10
FEWEST_BATCHES, MOST_BATCHES = 2, 12
EFFORT = 500  # points times batches
FIRMER = 1.3  # after each batch that leaves the picture cramped
FIRM, FIRMEST = 2.5, 4
FRAMES = 10
FRAME_STEP = 15  # A moving line can be coarser than one at rest.


def simplified(picture: Snapshot) -> Snapshot:
    """The same picture in far fewer points, which is quicker to work on. It is unchecked."""
    return on_grain(thinned(picture, Scale.for_game(picture.start).step))


def relaxation(picture: Snapshot) -> list[Snapshot]:
    """The picture, the rough stages through which it passes, and last the smooth result.

    The result is read again, and if it were not the same game, nothing would move at all.
    """
    if not picture.edges:
        return [picture]
    scale = Scale.for_game(picture.start)
    roomy = 0.45 * scale.reach
    stages, effort = [picture], 0
    rough = thinned(picture, scale.step)
    if rough is not picture and not same_game(rough, picture):
        rough = picture
    # A picture that was tight before the move would only close up again if it began gently.
    old = Snapshot(rough.spots[:-1], rough.edges[:-2], rough.ends[:-2])
    if clearance(old, tight := 1.1 * scale.clearance) < tight:
        scale = replace(scale, firmness=FIRM)
    for batch in range(1, MOST_BATCHES + 1):
        springs = Springs(respaced(rough, scale.step), picture.regions, scale, picture.spots)
        before = springs.places.copy()
        for step in range(1, STEPS_IN_BATCH + 1):
            springs.step()
            if step % 2 == 0:
                stages.append(rough := springs.snapshot())
        effort += len(before)
        if batch >= FEWEST_BATCHES:
            travel = max(abs(new - old) for new, old in zip(springs.places, before, strict=True))
            # A crowded board never gets roomy, and the player should not wait for it to.
            wanted = scale.clearance if effort > EFFORT else roomy
            room = clearance(rough, wanted)
            if room >= wanted and (effort > EFFORT or travel < 0.3 * scale.reach):
                break
            if room < scale.clearance:
                scale = replace(scale, firmness=min(scale.firmness * FIRMER, FIRMEST))
    result = finished(stages[-1], picture)
    return [*stages[:-1], result] if result else [picture]


def eased(picture: Snapshot) -> Snapshot:
    """The picture with its newest line pulled into a roomy shape, while other ink stays put."""
    scale = Scale.for_game(picture.start)
    first, regions = len(picture.edges) - 2, picture.regions
    for _batch in range(2):
        springs = Springs(respaced(picture, scale.step, first), regions, scale, (), first)
        for _step in range(STEPS_IN_BATCH):
            springs.step()
        picture = springs.snapshot()
    return picture


def finished(rough: Picture, picture: Snapshot, first_edge: int = 0) -> Picture | None:
    """The rough stage made smooth, or None if it would then be another game than `picture`."""
    attempts = (on_grain(smoothed(rough, first_edge, careful=careful)) for careful in (False, True))
    return next((attempt for attempt in attempts if same_game(attempt, picture)), None)


def same_game(changed: Snapshot, picture: Snapshot) -> bool:
    return changed.is_plane() and changed.layout == picture.layout


def clearance(picture: Snapshot, enough: float = inf) -> float:
    """The least distance between two spots or edges that do not meet, or `enough` if less."""
    enough = min(enough, 300)
    points = [complex(*spot) for spot in picture.spots]
    owners = [{spot} for spot in range(len(points))]
    segments = list(zip(points, points, owners, strict=True))
    for edge, ends in zip(picture.edges, map(set, picture.ends), strict=True):
        line = [complex(*point) for point in edge]
        points += line[1:-1]
        owners += [ends] * (len(line) - 2)
        segments += [(a, b, ends) for a, b in pairwise(line)]
    ink = Neighbourhoods(points, range(len(points)), 2 * enough)
    for a, b, spots in segments:
        for p, distance in ink.near(a, b, enough):
            if distance < enough and spots.isdisjoint(owners[p]):
                enough = distance
    return enough


def animation(stages: Sequence[Snapshot]) -> list[Snapshot]:
    """A few smooth frames from the stages of a relaxation, none of which has a crossing.

    Each edge has equally many points in every frame, except where that would make a crossing.
    """
    if len(stages) == 1:
        return list(stages)
    rough = key_stages(stages)
    frames = [*(smoothed(stage, careful=False) for stage in rough), stages[-1]]
    longest = (max(map(length, edge)) for edge in zip(*(f.edges for f in frames), strict=True))
    counts = [max(4, ceil(size / FRAME_STEP)) for size in longest]
    matched = (replace(f, edges=tuple(map(_resampled, f.edges, counts))) for f in frames)
    return [
        frame if frame.is_plane() else stage
        for frame, stage in zip(matched, (*rough, stages[-1]), strict=True)
    ]


def key_stages(stages: Sequence[Picture]) -> list[Picture]:
    """Those to show before the last: close together at first, when the ink moves fastest."""
    last = len(stages) - 1
    chosen = {ceil(last * (i / FRAMES) ** 1.7) for i in range(FRAMES)}
    return [stage for i, stage in enumerate(stages[:-1]) if i in chosen]


def _resampled(edge: Sequence[Point], segments: int) -> tuple[Point, ...]:
    inner = points_along(edge, (i / segments for i in range(1, segments)))
    return (edge[0], *(point for _i, point in inner), edge[-1])
