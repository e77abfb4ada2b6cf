"""Segments and polygons: which side is a point on, and how often is an outline crossed?"""

from collisionlab.geometry import Point, Polygon, Segment


def side(line: Segment, x: float, y: float) -> int:
    """Walking along the line: 1 if (x, y) is on your right, -1 on your left, 0 in line."""
    cross = (line.x2 - line.x1) * (y - line.y1) - (line.y2 - line.y1) * (x - line.x1)
    return 1 if cross > 0 else -1 if cross < 0 else 0


def straddle(a: Segment, b: Segment) -> int:
    """-1 if the ends of b are on opposite sides of a, 1 on the same side, 0 if one is in line."""
    return side(a, b.x1, b.y1) * side(a, b.x2, b.y2)


def strict_sides(a: Segment, b: Segment) -> bool:
    """Each segment has its ends on opposite sides of the other."""
    return straddle(a, b) < 0 and straddle(b, a) < 0


def loose_sides(a: Segment, b: Segment) -> bool:
    """Neither segment is wholly on one side of the other."""
    return straddle(a, b) <= 0 and straddle(b, a) <= 0


def boxes_meet(a: Segment, b: Segment) -> bool:
    """Whether the upright boxes around two segments touch or overlap."""
    across = min(a.x1, a.x2) <= max(b.x1, b.x2) and min(b.x1, b.x2) <= max(a.x1, a.x2)
    down = min(a.y1, a.y2) <= max(b.y1, b.y2) and min(b.y1, b.y2) <= max(a.y1, a.y2)
    return across and down


def segments_meet(a: Segment, b: Segment) -> bool:
    """Right for every pair, parallel or in line. Touching counts as a hit."""
    return loose_sides(a, b) and boxes_meet(a, b)


def edges(shape: Polygon) -> list[Segment]:
    """Each corner joined to the next, and the last to the first."""
    corners = shape.vertices
    return [Segment(*p, *q) for p, q in zip(corners, corners[1:] + corners[:1], strict=True)]


def x_at(edge: Segment, y: float) -> float:
    """Where an edge that is not level passes the height y."""
    return edge.x1 + (y - edge.y1) * (edge.x2 - edge.x1) / (edge.y2 - edge.y1)


def crossings(shape: Polygon, spot: Point) -> list[float]:
    """The x of each place where a ray going right from the spot crosses the outline."""
    spanning = [e for e in edges(shape) if (e.y1 > spot.y) != (e.y2 > spot.y)]
    return [x_at(e, spot.y) for e in spanning if x_at(e, spot.y) > spot.x]


def even_odd(shape: Polygon, spot: Point) -> bool:
    """Inside, if the count is odd. A spot right on the outline may go either way."""
    return len(crossings(shape, spot)) % 2 == 1


def meetings(shape: Polygon, spot: Point) -> list[float]:
    """Like `crossings`, but an edge counts even if the ray only meets one of its ends."""
    sloping = [e for e in edges(shape) if e.y1 != e.y2]
    spanning = [e for e in sloping if min(e.y1, e.y2) <= spot.y <= max(e.y1, e.y2)]
    return [x_at(e, spot.y) for e in spanning if x_at(e, spot.y) > spot.x]


def both_ends_count(shape: Polygon, spot: Point) -> bool:
    """The even-odd rule as it is often first written."""
    return len(meetings(shape, spot)) % 2 == 1


def outlines_meet(a: Polygon, b: Polygon) -> bool:
    """A hit if any edge of one meets any edge of the other."""
    others = edges(b)
    return any(segments_meet(edge, other) for edge in edges(a) for other in others)


def polygons_meet(a: Polygon, b: Polygon) -> bool:
    """The outlines meet, or one shape is wholly inside the other."""
    b_inside = even_odd(a, Point(*b.vertices[0]))
    a_inside = even_odd(b, Point(*a.vertices[0]))
    return a_inside or b_inside or outlines_meet(a, b)
