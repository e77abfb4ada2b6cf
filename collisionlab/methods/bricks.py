"""The four functions that a brick-breaker runs on, and two ways to cut up a frame."""

import math

from collisionlab.geometry import Circle, Rect


def ball_hits(ball: Circle, box: Rect) -> bool:
    """Whether the ball overlaps the box. Touching is a miss."""
    dx = ball.x - max(box.x, min(ball.x, box.x + box.w))
    dy = ball.y - max(box.y, min(ball.y, box.y + box.h))
    return dx * dx + dy * dy < ball.r * ball.r


def surface_normal(ball: Circle, box: Rect) -> tuple[float, float]:
    """The arrow of length 1 from the box's closest point toward the ball's center."""
    dx = ball.x - max(box.x, min(ball.x, box.x + box.w))
    dy = ball.y - max(box.y, min(ball.y, box.y + box.h))
    length = math.hypot(dx, dy)
    return dx / length, dy / length


def reflect(vx: float, vy: float, nx: float, ny: float) -> tuple[float, float]:
    """The velocity after a bounce. A ball that is already leaving keeps its own."""
    along = vx * nx + vy * ny
    if along >= 0:
        return vx, vy
    return vx - 2 * along * nx, vy - 2 * along * ny


def aim_off_paddle(ball: Circle, paddle: Rect) -> float:
    """Degrees from straight up: -60 at the paddle's left end, 0 in the middle, 60 at the right."""
    share = (ball.x - paddle.cx) / (paddle.w / 2)
    return 60 * max(-1, min(share, 1))


def way_to_center(x: float, y: float, box: Rect) -> tuple[float, float]:
    """The arrow from the box's closest point to (x, y). The solutions above spell it out."""
    return x - max(box.x, min(x, box.x + box.w)), y - max(box.y, min(y, box.y + box.h))


def small_steps(distance: float, radius: float) -> int:
    """So many steps that none is longer than a third of the ball's radius."""
    return max(1, math.ceil(3 * distance / radius))


def one_leap(distance: float, radius: float) -> int:
    """The whole frame in one step, however long."""
    return 1
