"""A second opinion on Sprouts pictures, which shares no geometry with the library."""

import shapely

FRAME = shapely.box(0, 0, 900, 600)


def faults(picture):
    """What makes the picture no drawing of a plane graph; empty if it is one."""
    lines = shapely.MultiLineString(picture.edges)
    found = []
    if not lines.is_simple:
        found.append("edges cross or touch")
    if not FRAME.contains_properly(shapely.MultiPoint(picture.spots).union(lines.envelope)):
        found.append("ink is off the board")
    for edge, (a, b) in zip(picture.edges, picture.ends, strict=True):
        if (edge[0], edge[-1]) != (picture.spots[a], picture.spots[b]):
            found.append("an edge misses its spot")
    for spot, lives in zip(picture.spots, picture.lives, strict=True):
        if lives == 3 and lines.intersects(shapely.Point(spot)):
            found.append("an edge runs over a spot")
    return found


def faces(picture):
    """For each face, the spots that touch it; sorted."""
    lines = [FRAME.exterior, *map(shapely.LineString, picture.edges)]
    spots = shapely.points(picture.spots)
    return sorted(
        shapely.intersects(face, spots).nonzero()[0].tolist()
        for face in shapely.polygonize(lines).geoms
    )


def spots_by_region(regions):
    """The same as `faces`, from each region's boundaries."""
    return sorted(sorted({c.spot for walk in region for c in walk}) for region in regions)


def clearance(picture, enough=100):
    """The least distance between two spots or edges that do not meet, up to `enough`."""
    shapes = [*map(shapely.Point, picture.spots), *map(shapely.LineString, picture.edges)]
    spots = [*({spot} for spot in range(len(picture.spots))), *map(set, picture.ends)]
    close = shapely.STRtree(shapes).query(shapes, "dwithin", enough).T.tolist()
    apart = [(i, j) for i, j in close if i < j and spots[i].isdisjoint(spots[j])]
    return min((shapes[i].distance(shapes[j]) for i, j in apart), default=enough)
