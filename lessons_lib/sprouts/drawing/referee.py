"""Judging a freehand stroke: generous about the hand, strict about the rules."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

from lessons_lib.core.geometry import Point, crossing, length
from lessons_lib.core.language import _
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH, SpatialHash, gap, on_board
from lessons_lib.sprouts.drawing.snapshot import SPOT_RADIUS, Segment, Snapshot
from lessons_lib.sprouts.drawing.strokes import IllegalMove, departures, steadied

# All in pixels of the screen, so zooming in makes the referee finer.
SNAP = 18
LINE_GAP = 1
SPOT_GAP = 6
OVERSHOOT = 24
LONGEST = 10_000
# Lines must come together at a spot: there, the gap is this share of the distance to the spot.
WEDGE = 0.03


def referee(picture: Snapshot, points: Sequence[Point], snap: float, zoom: float) -> Snapshot:
    """The picture with the stroke added. Raises IllegalMove if the stroke breaks a rule."""
    pixel = 1 / zoom
    _check_extent(points, pixel)
    stroke = steadied(points, pixel)
    snap, radius = snap * pixel, min(snap, SPOT_RADIUS) * pixel
    reach = snap + OVERSHOOT * pixel

    first = _spot_meant(picture, [points[0], *stroke], snap, radius, reach)
    if first is None:
        raise IllegalMove(_("Start your line on a spot."), "start", points[:1])
    last = _spot_meant(picture, [points[-1], *reversed(stroke)], snap, radius, reach)
    if last is None:
        raise IllegalMove(_("End your line on a spot."), "end", points[-1:])
    a, b = picture.spots[first], picture.spots[last]

    # Each end may only tidy its own half of the stroke.
    middle = max(range(len(stroke)), key=lambda i: min(dist(stroke[i], a), dist(stroke[i], b)))
    too_short = IllegalMove(_("Draw on to another spot, or make a bigger loop."), "short", [a])
    if first == last and dist(stroke[middle], a) < radius + 3 * pixel:
        raise too_short
    _check_lives(picture, first, last)
    radii = (radius, snap, snap + 10 * pixel, radius / 2, radius / 4)
    heads = departures(stroke[:middle], a, radii, reach)
    tails = departures(stroke[:middle:-1], b, radii, reach)

    faults = []
    while heads and tails:
        inner = stroke[heads[0] : len(stroke) - tails[0]]
        curve = [a, *(point for point in inner if point not in (a, b)), b]
        if first == last and len(curve) < 4:
            faults.append(too_short)
            del (heads if len(heads) > len(tails) else tails)[0]
            continue
        found = next(_faults(picture, curve, pixel), None)
        if found is None:
            drawn = picture.with_curve(first, last, curve)
            if drawn.is_plane():
                return drawn
            raise _touching(drawn.spots[-1])
        segment, fault = found
        faults.append(fault)
        # A fault close to an end may go away if more of the wobble is dropped there, or less.
        at_head = segment + heads[0] <= middle
        if dist(fault.points[0], a if at_head else b) > reach:
            raise fault
        del (heads if at_head else tails)[0]
    raise faults[0]


def _check_extent(points: Sequence[Point], pixel: float) -> None:
    if len(points) < 2:
        message = _("A line needs at least two points: drag from a spot to a spot.")
        raise IllegalMove(message, "short", points)
    for x, y in points:
        if not on_board((x, y), pixel):
            place = min(max(x, 0), WIDTH), min(max(y, 0), HEIGHT)
            raise IllegalMove(_("Keep your line on the board."), "frame", [place])
    if length(points) > LONGEST * pixel:
        raise IllegalMove(_("That line is too long. Take a shorter way."), "long")


def _spot_meant(
    picture: Snapshot, stroke: Sequence[Point], snap: float, radius: float, reach: float
) -> int | None:
    """The spot on which the stroke begins, or that it runs through just after beginning."""
    away = [dist(spot, stroke[0]) for spot in picture.spots]
    near = sorted((i for i in range(len(away)) if away[i] <= snap), key=away.__getitem__)
    if near:
        # A pointer on a spot means that spot. One beside several means a live one.
        return next((i for i in near if picture.lives[i] or away[i] <= radius), near[0])
    for point in stroke:
        if dist(point, stroke[0]) > reach:
            break
        for i, spot in enumerate(picture.spots):
            if away[i] <= reach and dist(spot, point) <= radius:
                return i
    return None


def _check_lives(picture: Snapshot, first: int, last: int) -> None:
    full = [picture.spots[i] for i in dict.fromkeys((first, last)) if not picture.lives[i]]
    if full:
        message = _("That spot has no lives left: it already has three line ends.")
        raise IllegalMove(message, "full", full)
    if first == last and picture.lives[first] < 2:
        message = _("A loop uses two lives, and that spot has only one.")
        raise IllegalMove(message, "full", [picture.spots[first]])


def _faults(
    picture: Snapshot, curve: Sequence[Point], pixel: float
) -> Iterator[tuple[int, IllegalMove]]:
    """Each broken rule, in the order drawn, with the number of the segment that broke it."""
    line_gap, spot_gap = LINE_GAP * pixel, SPOT_GAP * pixel
    spots: SpatialHash[int] = SpatialHash(32)
    for spot, centre in enumerate(picture.spots):
        spots.add(spot, centre, centre, spot_gap)
    leaves = next((i for i, p in enumerate(curve) if dist(p, curve[0]) > spot_gap), len(curve))
    arrives = max((i for i, p in enumerate(curve) if dist(p, curve[-1]) > spot_gap), default=0)
    own: SpatialHash[Segment] = SpatialHash(8)
    near_miss = None

    for i, (a, b) in enumerate(pairwise(curve)):
        for spot in spots.near(a, b):
            centre = picture.spots[spot]
            if (centre == curve[0] and i <= leaves) or (centre == curve[-1] and i >= arrives - 1):
                continue
            away = gap(centre, a, b)
            if away < spot_gap and away < _elbow_room(picture, spot):
                message = _("Your line runs through a spot. Go round it, or stop there.")
                yield i, IllegalMove(message, "spot", [centre])

        old, new = picture.segments.near(a, b, line_gap), own.near(a, b, line_gap)
        left, right = min(a[0], b[0]) - line_gap, max(a[0], b[0]) + line_gap
        low, high = min(a[1], b[1]) - line_gap, max(a[1], b[1]) + line_gap
        for segments in (old, new):
            for c, d in segments:
                if (
                    (c[0] < left and d[0] < left)
                    or (c[0] > right and d[0] > right)
                    or (c[1] < low and d[1] < low)
                    or (c[1] > high and d[1] > high)
                ):
                    continue
                if place := crossing(a, b, c, d):
                    if segments is new:
                        yield i, IllegalMove(_("Your line crosses itself."), "crossing", [place])
                    yield i, IllegalMove(_("Your line crosses another line."), "crossing", [place])
                for p, q, r in ((b, c, d), (c, a, b), (d, a, b)):
                    if segments is new and p in (q, r) and a == d:
                        continue
                    away = gap(p, q, r)
                    if away < line_gap and near_miss is None:
                        to_spot = min(dist(p, curve[0]), dist(p, curve[-1]))
                        if away < WEDGE * to_spot:
                            near_miss = i, _touching(p)
        own.add((a, b), a, b)
        # A line comes close just before it crosses, and "crosses" is then the better reason.
        if near_miss and i > near_miss[0] + 2:
            yield near_miss
    if near_miss:
        yield near_miss


def _touching(place: Point) -> IllegalMove:
    return IllegalMove(_("Your line touches a line. Leave a little gap."), "touching", [place])


def _elbow_room(picture: Snapshot, spot: int) -> float:
    """How far a line can be asked to keep from a spot that other lines already hem in."""
    gaps = [
        gap(picture.spots[spot], a, b)
        for edge, ends in zip(picture.edges, picture.ends, strict=True)
        if spot not in ends
        for a, b in pairwise(edge)
    ]
    return min(gaps, default=WIDTH) / 3
