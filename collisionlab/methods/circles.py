"""Three ways to ask whether two circles collide, and the shortcuts that only nearly work."""

from math import hypot, pi, sqrt

from collisionlab.geometry import Circle, Rect


def hypot_distance(a: Circle, b: Circle) -> bool:
    """Let hypot find the distance. Touching counts as a hit."""
    dx, dy = b.x - a.x, b.y - a.y
    reach = a.r + b.r
    return hypot(dx, dy) <= sqrt(reach * reach)


def root_distance(a: Circle, b: Circle) -> bool:
    """Pythagoras by hand, with radii taken from sprite widths. Touching is a miss."""
    dx, dy = b.x - a.x, b.y - a.y
    w1, w2 = 2 * a.r, 2 * b.r
    return sqrt(dx**2 + dy**2) < w1 / 2 + w2 / 2


def squared_distance(a: Circle, b: Circle) -> bool:
    """Compare squares, so that no root is needed. Touching counts as a hit."""
    dx, dy = b.x - a.x, b.y - a.y
    reach = a.r + b.r
    return dx * dx + dy * dy <= reach * reach


def bounding_squares(a: Circle, b: Circle) -> bool:
    """Treat each circle as the square around it."""
    reach = a.r + b.r
    return abs(b.x - a.x) <= reach and abs(b.y - a.y) <= reach


def inner_circle(box: Rect) -> Circle:
    """The largest circle that fits inside the box."""
    return Circle(box.cx, box.cy, min(box.w, box.h) / 2)


def equal_area_circle(box: Rect) -> Circle:
    """The circle that covers as much ground as the box."""
    return Circle(box.cx, box.cy, sqrt(box.w * box.h / pi))


def outer_circle(box: Rect) -> Circle:
    """The smallest circle that holds the whole box."""
    return Circle(box.cx, box.cy, hypot(box.w, box.h) / 2)


def width_circle(sprite: Rect) -> Circle:
    """The usual recipe for a sprite: half its width, around its center."""
    return Circle(sprite.x + sprite.w / 2, sprite.y + sprite.h / 2, sprite.w / 2)


def corner_circle(sprite: Rect) -> Circle:
    """The same recipe with a slip: a sprite's x and y are its corner."""
    return Circle(sprite.x, sprite.y, sprite.w / 2)
