"""The scale of the game that a mover is made for."""

import math
from numbers import Real
from typing import Any, NamedTuple

from collisionlab.learner import brief

USUAL_SIZE, USUAL_TILE = (20, 28), 32

FASTEST = 500
"""Pixels a frame. With no `max_speed`, a limit is looked for up to here."""

LARGEST = 1000
"""Pixels, for a size, a tile and a speed."""

MOST_TILES = 16
"""Across the box. Every tile near it is an object that the mover has to test."""


class Scale(NamedTuple):
    """With `has_long_walls`, a row of tiles is sometimes one rectangle.

    With `starts_clear`, no walk starts flush with a wall. All keep a `margin` from the origin.
    """

    size: tuple[float, float] = USUAL_SIZE
    tile: float = USUAL_TILE
    whole: bool = False
    has_long_walls: bool = True
    is_size_given: bool = False
    is_tile_given: bool = False
    starts_clear: bool = False
    margin: int = 0

    @property
    def walking_pace(self) -> int:
        """Pixels a frame. A fault this slow is a bug, for every method is meant to manage it."""
        return max(2, int(min(*self.size, self.tile) / 4))

    def suited(self, is_square: bool, is_on_a_grid: bool) -> "Scale":
        """Unless a size was given, with one that the code can take.

        Code for a grid often probes only corners, and so needs a box that is smaller than a tile.
        """
        if self.is_size_given:
            return self
        share = min(1, self.tile / USUAL_TILE) if is_on_a_grid else 1
        w, h = (max(1, round(side * share)) for side in ((24, 24) if is_square else self.size))
        return self._replace(size=(w, h))

    def __str__(self) -> str:
        return f"a {self.size[0]:g} × {self.size[1]:g} box among {self.tile:g} px tiles"


def require_scale(size: Any, tile: Any, max_speed: Any, whole: bool | None) -> None:
    if size is not None and not (hasattr(size, "__len__") and len(size) == 2):
        raise TypeError(f"size must be a width and a height, as in (24, 32), not {brief(size)}.")
    sizes = [] if size is None else [("size", side) for side in size]
    for name, value in [*sizes, ("tile", tile), ("max_speed", max_speed)]:
        if value is None and name != "size":
            continue
        if not isinstance(value, Real) or isinstance(value, bool):
            raise TypeError(f"{name} must be in pixels, not {brief(value)}.")
        if not 1 <= float(value) <= LARGEST:
            unit = "pixels a frame" if name == "max_speed" else "pixels"
            raise ValueError(f"{name} must be from 1 to {LARGEST:,} {unit}, not {brief(value)}.")
        if whole and name != "max_speed" and float(value) % 1:
            raise ValueError(f"With whole_pixels=True, {name} must be whole, not {brief(value)}.")
    if math.ceil(max(USUAL_SIZE if size is None else size) / (tile or USUAL_TILE)) > MOST_TILES:
        raise ValueError(f"The box may be at most {MOST_TILES} tiles across. Check size and tile.")
