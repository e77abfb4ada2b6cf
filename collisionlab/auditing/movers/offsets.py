"""Find a hitbox that lies a fixed way from the position that a mover keeps, as in `x + 4`."""

import math
from bisect import bisect_left
from contextlib import suppress

from collisionlab.auditing.movers.calling import Mover
from collisionlab.auditing.movers.faults import HAIR, Xy
from collisionlab.geometry import Rect

LEAST_OFFSET = 2
"""Pixels. Less may be a slip, such as `+ 1`."""


def offset_of(mover: Mover) -> Xy | None:
    """It must meet walls as much too soon on one side as it meets them too late on the other."""
    with suppress(Exception):
        (right, left), (down, up) = (
            [_lead(mover, axis, way) for way in (1, -1)] for axis in (0, 1)
        )
        if (right, down) == (-left, -up) and max(abs(right), abs(down)) >= LEAST_OFFSET:
            return right, down
    return None


def _lead(mover: Mover, axis: int, way: int) -> int:
    """How many pixels too soon a thick wall first holds the box back, on this side."""
    size, tile = mover.scale.size, mover.scale.tile
    reach = math.ceil(max(*size, tile) / tile) + 1  # Tiles, and the farthest that is looked.
    first, lanes = 2 * reach, range(3 * reach)
    cells = [(first + deep, lane)[:: -1 if axis else 1] for deep in range(2) for lane in lanes]
    walls = [Rect(column * tile, row * tile, tile, tile) for column, row in cells]
    move = (0, 5 * way) if axis else (5 * way, 0)
    step = mover.free_move(move)[axis]

    def is_held_back(gap: int) -> bool:
        along = first * tile - size[axis] - gap if way > 0 else (first + 2) * tile + gap
        x, y = (along, reach * tile)[:: -1 if axis else 1]
        return abs(mover.step(Rect(x, y, *size), move, walls).gone(axis) - step) > HAIR

    gaps = range(int(reach * tile), -int(tile), -1)
    return gaps[bisect_left(gaps, True, key=is_held_back)] - (math.ceil(abs(step)) - 1)
