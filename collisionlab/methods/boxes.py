"""Three ways to ask whether two upright boxes collide, and two mix-ups."""

from collisionlab.geometry import Rect


def ruling_out(a: Rect, b: Rect) -> bool:
    """A hit, unless A is wholly to one side of B. Touching counts as a hit."""
    above = a.y + a.h < b.y
    below = a.y > b.y + b.h
    right = a.x > b.x + b.w
    left = a.x + a.w < b.x
    return not (above or below or right or left)


def four_edges(a: Rect, b: Rect) -> bool:
    """On each axis, A starts before B ends and ends after B starts. Touching is a miss."""
    across = a.x < b.x + b.w and a.x + a.w > b.x
    down = a.y < b.y + b.h and a.y + a.h > b.y
    return across and down


def centers(a: Rect, b: Rect) -> bool:
    """On each axis, the centers are nearer than the two half sizes. Touching is a miss."""
    across = abs(a.cx - b.cx) < (a.w + b.w) / 2
    down = abs(a.cy - b.cy) < (a.h + b.h) / 2
    return across and down


def corners_as_centers(a: Rect, b: Rect) -> bool:
    """The center form, fed top left corners by mistake."""
    across = abs(a.x - b.x) < (a.w + b.w) / 2
    down = abs(a.y - b.y) < (a.h + b.h) / 2
    return across and down


def any_corner_inside(a: Rect, b: Rect) -> bool:
    """A hit if either box has a corner inside the other."""
    for one, other in [(a, b), (b, a)]:
        for x in (one.x, one.x + one.w):
            for y in (one.y, one.y + one.h):
                if other.x < x < other.x + other.w and other.y < y < other.y + other.h:
                    return True
    return False
