"""A circle against other shapes: find the closest point, then measure to it."""

from collisionlab.geometry import Circle, Point, Rect, Segment


def clamp(value: float, low: float, high: float) -> float:
    """The number from low to high that is closest to value."""
    return max(low, min(value, high))


def covers(ball: Circle, spot: Point) -> bool:
    """Whether a point is in the circle or on its rim."""
    dx, dy = spot.x - ball.x, spot.y - ball.y
    return dx * dx + dy * dy <= ball.r * ball.r


def closest_in_box(x: float, y: float, box: Rect) -> Point:
    """The point of the box that is closest to (x, y)."""
    return Point(clamp(x, box.x, box.x + box.w), clamp(y, box.y, box.y + box.h))


def box_circle(box: Rect, ball: Circle) -> bool:
    """A hit if the circle covers the closest point. Touching counts as a hit."""
    return covers(ball, closest_in_box(ball.x, ball.y, box))


def square_ball(box: Rect, ball: Circle) -> bool:
    """Treat the circle as the square around it."""
    across = abs(ball.x - box.cx) <= box.w / 2 + ball.r
    down = abs(ball.y - box.cy) <= box.h / 2 + ball.r
    return across and down


def any_corner_covered(box: Rect, ball: Circle) -> bool:
    """A hit if the circle covers a corner of the box."""
    xs, ys = (box.x, box.x + box.w), (box.y, box.y + box.h)
    return any(covers(ball, Point(x, y)) for x in xs for y in ys)


def how_far_along(x: float, y: float, line: Segment) -> float:
    """Where (x, y) stands beside a segment: 0 level with its start, 1 with its end."""
    ex, ey = line.x2 - line.x1, line.y2 - line.y1
    if ex == 0 and ey == 0:
        return 0
    return ((x - line.x1) * ex + (y - line.y1) * ey) / (ex * ex + ey * ey)


def point_along(line: Segment, t: float) -> Point:
    """The point that is t of the way from the start to the end."""
    return Point(line.x1 + t * (line.x2 - line.x1), line.y1 + t * (line.y2 - line.y1))


def segment_circle(line: Segment, ball: Circle) -> bool:
    """A hit if the circle covers the closest point. Touching counts as a hit."""
    t = clamp(how_far_along(ball.x, ball.y, line), 0, 1)
    return covers(ball, point_along(line, t))


def endless_line(line: Segment, ball: Circle) -> bool:
    """The same without the clamp, so the line has no ends."""
    return covers(ball, point_along(line, how_far_along(ball.x, ball.y, line)))
