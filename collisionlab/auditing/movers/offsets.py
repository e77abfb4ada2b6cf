"""Find a hitbox that is not just the box that a mover keeps, as in `x + 4` or `inflate(-4, -2)`."""

import math
from bisect import bisect_left
from contextlib import suppress

from collisionlab.auditing.movers.calling import Insets, Mover
from collisionlab.auditing.movers.faults import HAIR
from collisionlab.geometry import Rect

LEAST_OFFSET = 2
"""Pixels. Less may be a slip, such as `+ 1`."""

LEAST_SIDE = 4
"""Pixels. Code that probes just one point has no hitbox."""


def insets_of(mover: Mover) -> Insets | None:
    """The hitbox must be shifted, narrowed evenly or cut down to the feet. Else it is a slip."""
    with suppress(Exception):
        left, top, right, bottom = (-_lead(mover, axis, way) for way in (-1, 1) for axis in (0, 1))
        is_shifted = (left, top) == (-right, -bottom)
        w, h = mover.scale.size
        is_feet = left == right == bottom == 0 and top >= h / 3
        is_shrunk = (left == right > 0 and min(top, bottom) >= 0) or is_feet
        is_shrunk &= min(w - left - right, h - top - bottom) >= LEAST_SIDE
        if (is_shifted or is_shrunk) and max(map(abs, (left, top, bottom))) >= LEAST_OFFSET:
            return left, top, right, bottom
    return None


def describe(insets: Insets) -> str:
    left, top, right, bottom = insets
    if left + right == top + bottom == 0:
        return f"its box lies {left}, {top} px from that place"
    return f"its hitbox is inset by {left} px at the sides, {top} above and {bottom} below"


def _lead(mover: Mover, axis: int, way: int) -> int:
    """How many pixels too soon a thick wall first holds the box back, on this side."""
    size, tile = mover.scale.size, mover.scale.tile
    reach = math.ceil(max(*size, tile) / tile) + 1  # Tiles, and the farthest that is looked.
    first, lanes = 2 * reach, range(3 * reach)
    cells = [(first + deep, lane)[:: -1 if axis else 1] for deep in range(reach) for lane in lanes]
    walls = [Rect(column * tile, row * tile, tile, tile) for column, row in cells]
    move = (0, 5 * way) if axis else (5 * way, 0)
    step = mover.free_move(move)[axis]

    def is_held_back(gap: int) -> bool:
        along = first * tile - size[axis] - gap if way > 0 else (first + reach) * tile + gap
        x, y = (along, reach * tile)[:: -1 if axis else 1]
        return abs(mover.step(Rect(x, y, *size), move, walls).gone(axis) - step) > HAIR

    gaps = range(int(reach * tile), -int(max(size[axis], tile)), -1)
    return gaps[bisect_left(gaps, True, key=is_held_back)] - (math.ceil(abs(step)) - 1)
