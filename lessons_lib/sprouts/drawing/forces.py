"""The forces that spread a picture out, and the speed limits that stop its lines from crossing.

Points are complex numbers here, which makes the vector arithmetic both short and quick.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from lessons_lib.core.geometry import Point, length
from lessons_lib.core.tracing import NO_DART
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH, Neighbourhoods
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import LIVES, Snapshot

MOMENTUM = 0.9
LONE_SPOT_WEIGHT = 2.5
FRICTION = 0.6
PRESSURE = 20
REPULSION = 3
HARDNESS = 1.1
BENDING = 1.0


# An obstacle's two ends, the weight of its push, and each point in sight of it. A point comes with
# the reach of that push, and the hardness of the one that keeps it clear.
_Pairs = tuple[int, int, float, list[tuple[int, float, float]]]


@dataclass(frozen=True)
class Scale:
    """The sizes to aim for, which depend on how much ink the board must hold in the end."""

    reach: float
    """On an empty board, ink nearer than this to other ink is pushed away."""
    firmness: float = 1
    """The higher this is, the more room the roomy places give up to the tight ones."""

    @classmethod
    def for_game(cls, n: int) -> "Scale":
        return cls(min(130, 0.55 * sqrt(WIDTH * HEIGHT / (3 * n))))

    @property
    def step(self) -> float:
        """The length of a segment."""
        return self.reach / 2.1

    @property
    def clearance(self) -> float:
        """The least gap to accept between ink that does not meet: 43 for 6 spots, 25 for 11."""
        return max(0.25 * self.reach, min(0.45 * self.reach, 0.72 * self.reach - 26))

    @property
    def tight(self) -> float:
        """Ink that does not meet is pushed apart hard when it is nearer than this."""
        return self.clearance * (1.08 + 0.2 / self.firmness)

    def sight(self, ink: float) -> float:
        """How far the push carries, given the length of all the ink.

        On a full board it is short and steep. That shares out the room evenly, and is quick.
        """
        spacing = WIDTH * HEIGHT / (ink or 1)
        return min(0.85 * self.reach, max(0.62 * self.reach, 1.5 * self.clearance, spacing))

    @property
    def room(self) -> float:
        """A region that still holds a move is blown up towards this area."""
        return 2.5 * self.reach**2


class Springs:
    """A picture set in motion for a few steps, during which its points keep their neighbours.

    `homes` are the places where the spots would rather stay. Edges before `first_edge`, and
    their spots, are pinned down.
    """

    def __init__(
        self,
        picture: Snapshot,
        regions: Sequence[Region],
        scale: Scale,
        homes: Sequence[Point],
        first_edge: int | None = None,
    ) -> None:
        self.picture, self.scale = picture, scale
        self.homes = [complex(*home) for home in homes]
        points = list(picture.spots)
        self.chains: list[list[int]] = []
        for edge, (a, b) in zip(picture.edges, picture.ends, strict=True):
            self.chains.append([a, *range(len(points), len(points) + len(edge) - 2), b])
            points += edge[1:-1]
        self.places = [complex(*point) for point in points]
        self.speeds = [0j] * len(points)
        self.segments = [pair for chain in self.chains for pair in pairwise(chain)]
        self.neighbours: list[list[int]] = [[] for _point in points]
        for a, b in self.segments:
            self.neighbours[a].append(b)
            self.neighbours[b].append(a)
        self.joints = [(n[0], p, n[1]) for p, n in enumerate(self.neighbours) if len(n) == 2]
        self.sight = scale.sight(sum(map(length, picture.edges)))
        # A spot with one line or none would push too little by its segments alone.
        tips = [(spot, spot) for spot, lives in enumerate(picture.lives) if lives >= LIVES - 1]
        obstacles = self.segments + tips
        self.free: Sequence[int] = range(len(points))
        if first_edge is not None:
            inner = [p for chain in self.chains[first_edge:] for p in chain[1:-1]]
            self.free = [len(picture.spots) - 1, *inner]
            free = set(self.free)
            self.segments = [pair for pair in self.segments if not free.isdisjoint(pair)]
            self.joints = [joint for joint in self.joints if not free.isdisjoint(joint)]
        self.pairs = self._close_pairs(obstacles)
        # Ink too far apart to be listed as a pair cannot meet, if neither travels half as far.
        self.travel_left = [0.49 * self.sight] * len(points)
        walls = (self._walls(region) for region in regions if region.playable and not region.outer)
        self.balloons = [wall for wall in walls if self._area(wall) < 1.5 * scale.room]

    def snapshot(self) -> Snapshot:
        points = [(z.real, z.imag) for z in self.places]
        edges = tuple(tuple(points[p] for p in chain) for chain in self.chains)
        return Snapshot(tuple(points[: len(self.picture.spots)]), edges, self.picture.ends)

    def step(self) -> None:
        """Move every free point a little. No line crosses another at any time on the way."""
        z, speeds, travel_left = self.places, self.speeds, self.travel_left
        self.force = force = [0j] * len(z)
        self.stiffness = stiffness = [0.2 / self.scale.step] * len(z)
        self.nearest = nearest = [self.scale.tight] * len(z)
        self._pull()
        self._repel()
        self._keep_on_board()
        self._inflate()
        for p in self.free:
            speed = force[p] * (0.8 / stiffness[p])
            # A point that has overshot stops dead, or it would rattle between two lines.
            if (speed * speeds[p].conjugate()).real > 0:
                speed += MOMENTUM * speeds[p]
            # A point and a segment that each go less than half way cannot meet.
            limit, size = 0.45 * nearest[p], abs(speed)
            if limit > travel_left[p]:
                limit = travel_left[p]
            if size > limit:
                speed, size = speed * (limit / size), limit
            speeds[p] = speed
            z[p] += speed
            travel_left[p] -= size

    def _pull(self) -> None:
        """Lines are elastic and dislike bends, and spots cling a little to where they were."""
        z, force, stiffness, spring = self.places, self.force, self.stiffness, 1 / self.scale.step
        for a, b in self.segments:
            pull = (z[b] - z[a]) * spring
            force[a] += pull
            force[b] -= pull
            stiffness[a] += spring
            stiffness[b] += spring
        for a, b, c in self.joints:
            straighten = (z[a] + z[c] - 2 * z[b]) * (BENDING * spring)
            force[b] += straighten
            force[a] -= straighten / 2
            force[c] -= straighten / 2
            stiffness[b] += 2 * BENDING * spring
        for spot, home in enumerate(self.homes):
            grip = FRICTION / max(abs(home - z[spot]), self.scale.step / 4)
            force[spot] += (home - z[spot]) * grip
            stiffness[spot] += grip

    def _repel(self) -> None:
        """Each segment pushes away the points near it. Most of the time is spent here.

        A soft push spreads the picture out, and a hard one keeps the clearance.
        """
        z, force, stiffness, nearest = self.places, self.force, self.stiffness, self.nearest
        tight = self.scale.tight
        for a, b, weight, pairs in self.pairs:
            start = z[a]
            along = z[b] - start or 1e-9
            closest = tight
            for p, reach, hard in pairs:
                away = z[p] - start
                share = (away / along).real
                if share > 0.0:
                    away -= along if share > 1.0 else along * share
                distance = abs(away)
                if distance < tight:
                    if distance < nearest[p]:
                        nearest[p] = distance
                    if distance < closest:
                        closest = distance
                    if not distance:
                        continue
                    if hard:
                        # The segment gives way too, or it could never clear a spot at its middle.
                        push = away * (hard * (tight - distance) / distance)
                        share = 0.0 if share < 0.0 else 1.0 if share > 1.0 else share
                        force[p] += push
                        force[a] -= push * (1.0 - share)
                        force[b] -= push * share
                        stiffness[p] += hard
                        stiffness[a] += hard * (1.0 - share)
                        stiffness[b] += hard * share
                if distance < reach:
                    # The push is weight * (ratio - 1)², and the stiffness is its derivative.
                    ratio = reach / distance
                    strength = weight * (ratio - 1.0) / distance
                    force[p] += away * (strength * (ratio - 1.0))
                    stiffness[p] += 2.0 * strength * ratio
            if closest < nearest[a]:
                nearest[a] = closest
            if closest < nearest[b]:
                nearest[b] = closest

    def _keep_on_board(self) -> None:
        z, reach = self.places, 0.82 * self.sight
        right, top = WIDTH - reach, HEIGHT - reach
        for p in self.free:
            x, y = z[p].real, z[p].imag
            if reach < x < right and reach < y < top:
                continue
            weight = 6 if p < len(self.picture.spots) else 2  # A spot is wider than a line.
            for distance, inwards in ((x, 1), (WIDTH - x, -1), (y, 1j), (HEIGHT - y, -1j)):
                if distance < reach:
                    ratio = reach / distance
                    self.force[p] += weight * (ratio - 1) ** 2 * inwards
                    self.stiffness[p] += 2 * weight * (ratio - 1) * ratio / distance
                    self.nearest[p] = min(self.nearest[p], distance)

    def _inflate(self) -> None:
        z = self.places
        for wall in self.balloons:
            pressure = PRESSURE * (1 - self._area(wall) / self.scale.room) / self.scale.step
            if pressure > 0:
                for a, b in wall:
                    outwards = (z[b] - z[a]) * -0.5j * pressure
                    for p in (a, b):
                        self.force[p] += outwards
                        self.stiffness[p] += pressure / 2

    def _walls(self, region: Region) -> list[tuple[int, int]]:
        darts = [dart for walk in region.boundaries for _spot, dart in walk if dart != NO_DART]
        chains = (self.chains[dart // 2][:: -1 if dart % 2 else 1] for dart in darts)
        return [pair for chain in chains for pair in pairwise(chain)]

    def _area(self, wall: list[tuple[int, int]]) -> float:
        z = self.places
        return sum((z[a].conjugate() * z[b]).imag for a, b in wall) / 2

    def _close_pairs(self, obstacles: list[tuple[int, int]]) -> list[_Pairs]:
        z, scale, sight, neighbours = self.places, self.scale, self.sight, self.neighbours
        reach, usual, step = 1.1 * sight, 0.45 * scale.reach, scale.step
        # However short its reach, the push is as strong at the usual distance.
        repulsion = REPULSION * ((scale.reach - usual) / (reach - usual)) ** 2 / scale.firmness
        owners = [{spot} for spot in range(len(self.picture.spots))]
        for chain in self.chains:
            owners += [{chain[0], chain[-1]}] * (len(chain) - 2)
        free, cell = set(self.free), sight + 0.7 * step
        all_points, free_points = (Neighbourhoods(z, ps, cell) for ps in (range(len(z)), self.free))
        two_hops, found = min(reach, 1.7 * step), []
        for a, b in obstacles:
            points = all_points if a in free or b in free else free_points
            if not (seen := points.near(z[a], z[b], sight)):
                continue
            # Ink must be allowed near the ink that it is joined to: nearer for fewer hops.
            one_hop = neighbours[a] + neighbours[b]
            reaches = {q: two_hops for p in one_hop for q in neighbours[p]}
            reaches.update(dict.fromkeys(one_hop, 0.9 * step))
            weight = repulsion * (abs(z[a] - z[b]) / step if a != b else LONE_SPOT_WEIGHT)
            hard = HARDNESS * scale.firmness * (1 if a != b else LONE_SPOT_WEIGHT)
            apart = owners[max(a, b)].isdisjoint
            pairs = [
                (p, reaches.get(p, reach), hard if apart(owners[p]) else 0.0)
                for p, _gap in seen
                if p != a and p != b
            ]
            found.append((a, b, weight, pairs))
        return found
