"""GJK: search the Minkowski difference for the origin without ever building it."""

from collections.abc import Iterator
from typing import NamedTuple

from collisionlab.geometry import Polygon
from collisionlab.methods.axes import Xy


class GjkStep(NamedTuple):
    """One look along `direction`. The last of `corners` is the one that it found."""

    direction: Xy
    corners: list[Xy]
    fell_short: bool


def dot(u: Xy, v: Xy) -> float:
    return u[0] * v[0] + u[1] * v[1]


def differences(a: Polygon, b: Polygon) -> list[Xy]:
    """Every corner of b minus every corner of a."""
    return [(bx - ax, by - ay) for ax, ay in a.vertices for bx, by in b.vertices]


def support(a: Polygon, b: Polygon, direction: Xy) -> Xy:
    """The corner of the difference b − a that lies farthest in a direction."""
    bx, by = max(b.vertices, key=lambda corner: dot(corner, direction))
    ax, ay = min(a.vertices, key=lambda corner: dot(corner, direction))
    return bx - ax, by - ay


def facing_origin(p: Xy, q: Xy) -> Xy:
    """The direction straight across the line p, q toward the origin; (0, 0) if it is on it."""
    across = (q[1] - p[1], p[0] - q[0])
    ahead = -dot(across, p)
    return across if ahead > 0 else (-across[0], -across[1]) if ahead < 0 else (0, 0)


def next_look(corners: list[Xy]) -> tuple[list[Xy], Xy]:
    """The corners to keep and the way to look next: (0, 0) once they hold the origin."""
    *older, new = corners
    if len(corners) == 1:
        return corners, (-new[0], -new[1])
    if len(corners) == 2:
        return corners, facing_origin(*corners)
    for kept, dropped in (older, older[::-1]):
        direction = facing_origin(kept, new)
        if dot(direction, dropped) < dot(direction, new):  # the origin is outside this edge
            return [kept, new], direction
    return corners, (0, 0)


def gjk_steps(a: Polygon, b: Polygon) -> Iterator[GjkStep]:
    """Look toward the origin until a corner falls short of it, or the corners hold it."""
    corners: list[Xy] = []
    direction: Xy = (1, 0)
    for _ in range(2 * len(a.vertices + b.vertices)):  # ample; stops rounding from looping
        corners = [*corners, support(a, b, direction)]
        fell_short = dot(corners[-1], direction) < 0
        yield GjkStep(direction, corners, fell_short)
        corners, direction = next_look(corners)
        if fell_short or direction == (0, 0):
            return


def gjk(a: Polygon, b: Polygon) -> bool:
    """Convex polygons collide unless a look falls short. Touching counts as a hit."""
    return not any(step.fell_short for step in gjk_steps(a, b))
