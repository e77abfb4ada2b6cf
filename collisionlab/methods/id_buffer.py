"""The ID buffer: colliders write their IDs into a grid, and collide where a cell is taken.

The three versions differ only in when they return, and that decides what each one fails to see.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

EMPTY = "."

Grid = list[list[str]]
React = Callable[[str, str], object]


class Collider(NamedTuple):
    """A block of whole cells with a one-letter ID. `wanted` holds the IDs that it looks for."""

    id: str
    x: int
    y: int
    w: int
    h: int
    wanted: str = ""

    def cells(self) -> Iterator[tuple[int, int]]:
        """Its cells (x, y) in reading order: left to right, top to bottom.

        >>> list(Collider("P", 5, 0, 2, 2).cells())
        [(5, 0), (6, 0), (5, 1), (6, 1)]
        """
        for y in range(self.y, self.y + self.h):
            for x in range(self.x, self.x + self.w):
                yield x, y


Write = Callable[[Grid, Collider, React], str | None]


def empty_grid(width: int, height: int) -> Grid:
    """A grid with nobody in it. The cell at (x, y) is `grid[y][x]`."""
    return [[EMPTY] * width for _ in range(height)]


def full_scan(grid: Grid, me: Collider, react: React) -> None:
    """Version 1: visit every cell, and tell the caller nothing."""
    for x, y in me.cells():
        found = grid[y][x]
        if found == EMPTY:
            grid[y][x] = me.id
        else:
            react(me.id, found)


def first_taken(grid: Grid, me: Collider, react: React) -> str | None:
    """Version 2: return the ID in the first taken cell."""
    for x, y in me.cells():
        found = grid[y][x]
        if found == EMPTY:
            grid[y][x] = me.id
        else:
            react(me.id, found)
            return found
    return None


def wanted_id(grid: Grid, me: Collider, react: React) -> str | None:
    """Version 3: return only at an ID that this collider wants, or never."""
    for x, y in me.cells():
        found = grid[y][x]
        if found == EMPTY:
            grid[y][x] = me.id
        else:
            react(me.id, found)
            if found in me.wanted:
                return found
    return None


def with_slices(grid: NDArray[np.uint8], me: Collider) -> set[str]:
    """A full scan with no Python loop over cells. IDs are character codes, and 0 is empty."""
    patch = grid[me.y : me.y + me.h, me.x : me.x + me.w]
    empty = patch == 0
    met = {chr(code) for code in np.unique(patch[~empty])}
    patch[empty] = ord(me.id)
    return met


VERSIONS: dict[str, Write] = {
    "full scan": full_scan,
    "first taken": first_taken,
    "wanted ID": wanted_id,
}
