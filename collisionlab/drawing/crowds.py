"""Crowds of boxes, the pairs that a broad phase picks from them, and its cells or squares."""

from collections.abc import Collection, Sequence

import numpy as np
from numpy.typing import NDArray

from collisionlab.drawing import theme
from collisionlab.drawing.pen import Pen
from collisionlab.geometry import Rect
from collisionlab.methods.broad_phase import Pair, split, square_around
from collisionlab.methods.crowds import HEIGHT, WIDTH

STRUCTURE = "#8fb8a8"


def draw_pairs(
    pen: Pen, rows: NDArray[np.float64], pairs: Collection[Pair], color: str, bowed: bool = False
) -> None:
    """A line from center to center for each pair, finer the more there are.

    Boxes that stand in line would hide their own lines, so those can be `bowed` out to the side.
    """
    indexes = np.array(list(pairs), np.int64).reshape(-1, 2)
    start, end = (rows[:, :2] + rows[:, 2:] / 2)[indexes.T]
    along = np.linspace(0, 1, 6 if bowed else 2)[:, None, None]
    aside = (end - start)[:, ::-1] * (1, -1) * np.where(indexes.sum(1) % 2, 1.2, -1.2)[:, None]
    points = start + along * (end - start) + along * (1 - along) * aside
    segments = np.concatenate([points[:-1], points[1:]], axis=2).reshape(-1, 4)
    pen.segments(segments, color, width=min(1.6, 30 / (1 + len(pairs)) ** 0.68))


def draw_boxes(pen: Pen, rows: NDArray[np.float64], hits: NDArray[np.int64]) -> None:
    """Boxes that meet another are solid, and the rest are pale."""
    is_hit = np.isin(np.arange(len(rows)), hits)
    pen.rects(rows[~is_hit], theme.A, "#dcebf5")
    pen.rects(rows[is_hit], "#7c2a08", theme.HIT)


def draw_grid(pen: Pen, cell: int) -> None:
    lines = [(x, 0, x, HEIGHT) for x in range(0, WIDTH + 1, cell)]
    pen.segments(lines + [(0, y, WIDTH, y) for y in range(0, HEIGHT + 1, cell)], STRUCTURE)


def draw_tree(pen: Pen, boxes: Sequence[Rect]) -> None:
    nodes = split(boxes, square_around(boxes))
    pen.rects([(node.x, node.y, node.size, node.size) for node in nodes], STRUCTURE)
