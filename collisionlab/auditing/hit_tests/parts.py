"""The corners, edges and size of any shape, in plain numbers."""

from collisionlab.geometry import Circle, Polygon, Rect, Segment, Shape

Xy = tuple[float, float]
Pair = tuple[Shape, Shape]
Kinds = tuple[type, type]


def corners(shape: Shape) -> list[Xy]:
    """A segment's corners are its ends. A circle has only its center."""
    match shape:
        case Polygon() | Rect():
            return list(shape.vertices)
        case Segment(x1, y1, x2, y2):
            return [(x1, y1), (x2, y2)]
    return [(shape.x, shape.y)]


def edges(shape: Shape) -> list[Segment]:
    """A point and a circle have none."""
    if isinstance(shape, Segment):
        return [shape]
    ring = corners(shape)
    return [Segment(*p, *q) for p, q in zip(ring, ring[1:] + ring[:1], strict=True) if p != q]


def radius(shape: Shape) -> float:
    return shape.r if isinstance(shape, Circle) else 0


def size(shape: Shape) -> float:
    box = shape.bounds
    return max(box.w, box.h)


def is_within(shape: Shape, low: float, high: float) -> bool:
    """Along both axes."""
    return all(low <= n <= high for corner in shape.bounds.vertices for n in corner)


def side(line: Segment, spot: Xy) -> float:
    """Positive on one side of a line, negative on the other, and 0 in line with it."""
    return (line.x2 - line.x1) * (spot[1] - line.y1) - (line.y2 - line.y1) * (spot[0] - line.x1)


def are_parallel(a: Segment, b: Segment) -> bool:
    return (a.x2 - a.x1) * (b.y2 - b.y1) == (a.y2 - a.y1) * (b.x2 - b.x1)


def turns(shape: Polygon) -> list[float]:
    """At each corner: positive for a turn to the right, negative to the left, 0 for straight on."""
    ring = shape.vertices
    return [
        (bx - ax) * (cy - by) - (by - ay) * (cx - bx)
        for (ax, ay), (bx, by), (cx, cy) in (
            (ring[i - 2], ring[i - 1], c) for i, c in enumerate(ring)
        )
    ]


def is_clockwise(shape: Shape) -> bool:
    """As seen on a screen, with y down."""
    return sum(edge.x1 * edge.y2 - edge.x2 * edge.y1 for edge in edges(shape)) > 0


def noun(kind: type[Shape]) -> str:
    return "box" if kind is Rect else kind.__name__.lower()
