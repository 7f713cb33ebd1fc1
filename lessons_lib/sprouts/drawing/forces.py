"""The forces that spread a picture out, and the speed limits that stop its lines from crossing.

Points are complex numbers here, which makes the vector arithmetic both short and quick.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt

from lessons_lib.geometry import Point
from lessons_lib.sprouts.drawing.plane import HEIGHT, WIDTH, Grid, gap
from lessons_lib.sprouts.drawing.regions import Region
from lessons_lib.sprouts.drawing.snapshot import LIVES, Snapshot
from lessons_lib.tracing import NO_DART

MOMENTUM = 0.8
LONE_SPOT_WEIGHT = 2.5
FRICTION = 0.6
PRESSURE = 10
REPULSION = 2.2
BENDING = 1.0


@dataclass(frozen=True)
class Scale:
    """The sizes to aim for, which depend on how much ink the board must hold in the end."""

    reach: float
    """Ink nearer than this to other ink is pushed away."""
    firmness: float = 1
    """How many times as hard as usual it is pushed."""

    @classmethod
    def for_game(cls, n: int) -> "Scale":
        return cls(min(130, 0.55 * sqrt(WIDTH * HEIGHT / (3 * n))))

    @property
    def step(self) -> float:
        """The length of a segment."""
        return self.reach / 2.1

    @property
    def sight(self) -> float:
        """Beyond this the push is too faint to be worth computing."""
        return 0.85 * self.reach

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
        self.free: Sequence[int] = range(len(points))
        if first_edge is not None:
            inner = [p for chain in self.chains[first_edge:] for p in chain[1:-1]]
            self.free = [len(picture.spots) - 1, *inner]
        lone = [(spot, spot) for spot, lives in enumerate(picture.lives) if lives == LIVES]
        self.obstacles = self.segments + lone
        self.pairs = self._close_pairs(points)
        # Ink too far apart to be listed as a pair cannot meet, if neither travels half as far.
        self.travel_left = [0.49 * scale.sight] * len(points)
        walls = (self._walls(region) for region in regions if region.playable and not region.outer)
        self.balloons = [wall for wall in walls if self._area(wall) < 1.5 * scale.room]

    def snapshot(self) -> Snapshot:
        points = [(z.real, z.imag) for z in self.places]
        edges = tuple(tuple(points[p] for p in chain) for chain in self.chains)
        return Snapshot(tuple(points[: len(self.picture.spots)]), edges, self.picture.ends)

    def step(self) -> None:
        """Move every free point a little. No line crosses another at any time on the way."""
        count = len(self.places)
        self.force, self.stiffness = [0j] * count, [0.2 / self.scale.step] * count
        self.nearest = [self.scale.sight] * count
        self._pull()
        self._repel()
        self._keep_on_board()
        self._inflate()
        for p in self.free:
            speed = 0.8 * self.force[p] / self.stiffness[p]
            # A point that has overshot stops dead, or it would rattle between two lines.
            if (speed * self.speeds[p].conjugate()).real > 0:
                speed += MOMENTUM * self.speeds[p]
            # A point and a segment that each go less than half way cannot meet.
            limit = min(0.45 * self.nearest[p], self.travel_left[p])
            size = abs(speed)
            if size > limit:
                speed, size = speed * (limit / size), limit
            self.speeds[p] = speed
            self.places[p] += speed
            self.travel_left[p] = max(0, self.travel_left[p] - size)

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
        """Each segment pushes away the points near it. Most of the time is spent here."""
        z, nearest = self.places, self.nearest
        lines = [(z[a], z[b] - z[a] or 1e-9) for a, b in self.obstacles]
        closest = [self.scale.sight] * len(lines)
        for p, pairs in enumerate(self.pairs):
            here, push, stiff, least = z[p], 0j, 0.0, nearest[p]
            for line, reach, weight in pairs:
                start, along = lines[line]
                away = here - start
                share = (away / along).real
                if share > 0:
                    away -= along if share > 1 else along * share
                distance = abs(away)
                if distance < least:
                    least = distance
                if distance < closest[line]:
                    closest[line] = distance
                if 0 < distance < reach:
                    # The push is weight * (ratio - 1)², and the stiffness is its derivative.
                    ratio = reach / distance
                    strength = weight * (ratio - 1) / distance
                    push += away * (strength * (ratio - 1))
                    stiff += strength * ratio
            self.force[p] += push
            self.stiffness[p] += 2 * stiff
            nearest[p] = least
        for (a, b), distance in zip(self.obstacles, closest, strict=True):
            nearest[a], nearest[b] = min(nearest[a], distance), min(nearest[b], distance)

    def _keep_on_board(self) -> None:
        reach = 0.7 * self.scale.reach
        for p in self.free:
            x, y = self.places[p].real, self.places[p].imag
            if reach < x < WIDTH - reach and reach < y < HEIGHT - reach:
                continue
            for distance, inwards in ((x, 1), (WIDTH - x, -1), (y, 1j), (HEIGHT - y, -1j)):
                if distance < reach:
                    ratio = reach / distance
                    self.force[p] += 2 * (ratio - 1) ** 2 * inwards
                    self.stiffness[p] += 4 * (ratio - 1) * ratio / distance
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

    def _close_pairs(self, points: list[Point]) -> list[list[tuple[int, float, float]]]:
        """For each point, the obstacles in sight, with the reach and weight of their push."""
        z, reach, step, sight = self.places, self.scale.reach, self.scale.step, self.scale.sight
        neighbours, free = self.neighbours, set(self.free)
        repulsion = REPULSION * self.scale.firmness
        all_points, free_points = Grid[int](sight), Grid[int](sight)
        for p, point in enumerate(points):
            all_points.put(p, point)
            if p in free:
                free_points.put(p, point)

        pairs: list[list[tuple[int, float, float]]] = [[] for _point in points]
        for line, (a, b) in enumerate(self.obstacles):
            grid = all_points if a in free or b in free else free_points
            middle, radius = (z[a] + z[b]) / 2, sight + abs(z[a] - z[b]) / 2
            start, end = points[a], points[b]
            seen = [p for p in grid.near(start, end, sight) if abs(z[p] - middle) < radius]
            # Ink must be allowed near the ink that it is joined to: nearer for fewer hops.
            one_hop = neighbours[a] + neighbours[b]
            reaches = {q: 1.7 * step for p in one_hop for q in neighbours[p]}
            reaches.update(dict.fromkeys(one_hop, 0.9 * step))
            weight = repulsion * (abs(z[a] - z[b]) / step if a != b else LONE_SPOT_WEIGHT)
            for p in seen:
                if p != a and p != b and gap(points[p], start, end) < sight:
                    pairs[p].append((line, reaches.get(p, reach), weight))
        return pairs
