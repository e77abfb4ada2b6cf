"""Ways to answer a ball's hit on a wall that faces along x or y.

Each takes the ball's velocity and the wall's normal, and returns the new velocity.
"""


def always_flip(vx: float, vy: float, nx: float, ny: float) -> tuple[float, float]:
    """A side wall flips vx. The top or the bat flips vy."""
    if nx != 0:
        return -vx, vy
    return vx, -vy


def flip_if_approaching(vx: float, vy: float, nx: float, ny: float) -> tuple[float, float]:
    """Flip only a ball that is moving into the wall. One that is leaving may leave."""
    if vx * nx < 0:
        return -vx, vy
    if vy * ny < 0:
        return vx, -vy
    return vx, vy
