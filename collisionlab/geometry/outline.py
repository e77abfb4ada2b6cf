"""Turn the vertices of a polygon into a ring of integers, and refuse one that crosses itself."""

from collections.abc import Sequence
from typing import NamedTuple

from .arithmetic import Number, as_integers
from .plane import Ring, edges, edges_cross, hull, shared_ends, turn
from .shortlist import edges_that_may_meet


class Outline(NamedTuple):
    """A shape as every point within `radius` of a filled ring, in units of 1 / `scale`."""

    ring: Ring
    radius: int
    scale: int
    convex: bool = True

    def rescaled(self, scale: int) -> "Outline":
        """The same shape in finer units. `scale` is a multiple of the present one."""
        if scale == self.scale:
            return self
        k = scale // self.scale
        return Outline([(x * k, y * k) for x, y in self.ring], self.radius * k, scale, self.convex)


def as_lattice(points: Sequence[tuple[Number, Number]]) -> tuple[Ring, int]:
    """Like `as_integers`, for (x, y) pairs."""
    flat, scale = as_integers(value for point in points for value in point)
    return list(zip(flat[::2], flat[1::2], strict=True)), scale


def trace(vertices: Sequence[tuple[Number, Number]]) -> Outline:
    """The outline through some vertices. If they lie in line, it is a segment or a point."""
    points, scale = as_lattice(vertices)
    wrap = hull(points)
    if len(wrap) <= 2:
        return Outline(wrap, 0, scale)
    ring = [p for p, q in edges(points) if p != q]
    start = ring.index(wrap[0])
    ring = ring[start:] + ring[:start]
    if turn(ring[-1], ring[0], ring[1]) < 0:
        ring[1:] = ring[:0:-1]
    if ring == wrap:
        return Outline(wrap, 0, scale)
    _refuse_crossings(ring, scale)
    convex = all(turn(ring[i - 2], ring[i - 1], ring[i]) >= 0 for i in range(len(ring)))
    return Outline(wrap if convex else ring, 0, scale, convex)


def _refuse_crossings(ring: Ring, scale: int) -> None:
    sides = edges(ring)
    for i, j in edges_that_may_meet(ring, ring):
        if i >= j:
            continue
        joint = {ring[j]} if j == i + 1 else {ring[0]} if j - i == len(ring) - 1 else set()
        if edges_cross(sides[i], sides[j]) or set(shared_ends(sides[i], sides[j])) - joint:
            first, second = (
                " to ".join(f"({x / scale:g}, {y / scale:g})" for x, y in sides[k]) for k in (i, j)
            )
            raise ValueError(
                f"Polygon.vertices make an outline that crosses or touches itself: the edge "
                f"{first} meets the edge {second}. List the vertices in order around the shape."
            )
