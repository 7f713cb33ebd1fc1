"""Places for the vertices of a planar graph at which its straight edges do not cross.

The faces are cut into triangles by extra vertices, within a fixed oval. With every vertex at the
mean of its neighbours, no two triangles overlap (Tutte, 1963). The thin ones are then fattened,
in steps too short to turn any over.
"""

import cmath
import math
from collections import Counter, defaultdict
from typing import Any, TypeAlias

_Triangle: TypeAlias = tuple[int, int, int]
_OUTER_WEIGHT = 0.01  # The triangles round the drawing may be thin, so that it fills the oval.


def plane_layout(embedding: Any, aspect: float) -> list[complex]:
    """For a connected networkx PlanarEmbedding, whose 3 or more vertices are 0, 1, 2, ..."""
    seen: set[tuple[int, int]] = set()
    faces = [embedding.traverse_face(*e, seen) for e in sorted(embedding.edges) if e not in seen]
    outer, *inner = sorted(faces, key=len, reverse=True)
    count, sides = len(embedding), len(outer)
    oval = (cmath.rect(1, math.tau * i / sides - math.pi / 2) for i in range(sides))
    rim = {count + i: complex(aspect * z.real, z.imag) for i, z in enumerate(oval)}
    weights: dict[_Triangle, float] = {}
    walked = {(outer[i - 1], vertex) for i, vertex in enumerate(outer)}
    for i, vertex in enumerate(outer):
        bare = (vertex, outer[i - 1]) in walked  # No inner triangle keeps this edge long.
        weights[outer[i - 1], vertex, count + (i - 1) % sides] = 0.5 if bare else _OUTER_WEIGHT
        weights[vertex, count + i, count + (i - 1) % sides] = _OUTER_WEIGHT
    for hub, face in enumerate(inner, count + sides):
        weights |= dict.fromkeys(_cut_up(face, hub), 1)
    facing: dict[int, list[tuple[int, int, float]]] = defaultdict(list)
    for (a, b, c), weight in weights.items():
        for corner, first, second in (a, b, c), (b, c, a), (c, a, b):
            facing[corner].append((first, second, weight))
    pulls = {
        v: {a: len(around) / 3 if a in rim else 1.0 for a, _b, _weight in around}
        for v, around in facing.items()
        if v not in rim
    }
    points = _means(pulls, rim)
    for _round in range(max(30, min(150, 30_000 // len(weights)))):
        for vertex in facing.keys() - rim.keys():
            opposite = [(points[a], points[b], weight) for a, b, weight in facing[vertex]]
            points[vertex] += _step(points[vertex], opposite)
    return [0.6 * math.sqrt(count) * points[vertex] for vertex in range(count)]


def _cut_up(face: list[int], hub: int) -> list[_Triangle]:
    """Corners at a vertex that the face meets again are cut off, and the rest join the hub."""
    triangles, visits = [], Counter(face)
    for i in reversed(range(len(face))):
        if visits[face[i]] > 1:
            visits[face[i]] -= 1
            triangles.append((face[i - 1], face[i], face[(i + 1) % len(face)]))
            del face[i]
    if len(face) == 3:
        return [*triangles, (face[0], face[1], face[2])]
    return triangles + [(face[i - 1], face[i], hub) for i in range(len(face))]


def _means(pulls: dict[int, dict[int, float]], fixed: dict[int, complex]) -> dict[int, complex]:
    """Each vertex at the weighted mean of those that pull it, by Gaussian elimination."""
    solved = []
    while pulls:
        row = pulls.pop(vertex := min(pulls, key=lambda v: len(pulls[v])))
        total = sum(row.values())
        solved.append((vertex, shares := {v: pull / total for v, pull in row.items()}))
        for neighbour in row.keys() & pulls.keys():
            pull = pulls[neighbour].pop(vertex)
            for other in row.keys() - {neighbour}:
                pulls[neighbour][other] = pulls[neighbour].get(other, 0) + pull * shares[other]
    points = dict(fixed)
    for vertex, shares in reversed(solved):
        points[vertex] = sum(share * points[other] for other, share in shares.items())
    return points


def _step(point: complex, opposite: list[tuple[complex, complex, float]]) -> complex:
    """A Newton step for the sum of 1 / height², over all three heights of each triangle here."""
    slope, bend, skew, rises = 0j, 0.0, 0j, []
    for a, b, weight in opposite:
        area = ((a - point).conjugate() * (b - point)).imag
        if abs(area) < 1e-40:
            return 0
        rise, weight = 1j * (b - a) / area, weight / area**2
        squares = abs(a - point) ** 2 + abs(b - point) ** 2 + abs(a - b) ** 2
        slope += weight * (2 * point - a - b - squares * rise)
        bend += weight * (2 + 1.5 * squares * abs(rise) ** 2)
        skew += weight * 1.5 * squares * rise**2
        rises.append(rise)
    skew /= 1.000001 * bend
    step = 1.6 * (skew * slope.conjugate() - slope) / (bend * (1 - abs(skew) ** 2))
    return step / max(1, *(-2 * (rise.conjugate() * step).real for rise in rises))
