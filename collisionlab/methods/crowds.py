"""Crowds of small boxes to try a broad phase on: an easy one, and one to defeat each method."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from collisionlab.geometry import Rect
from collisionlab.learner import LearnerError, as_pair, ask, wrong_type

WIDTH, HEIGHT = 550, 350
USUAL_COUNT = 100

# The pen that the centers roam, in the middle of the world, and the size of the largest box.
KINDS = {
    "scattered": (WIDTH - 16, HEIGHT - 16, 16),
    "column": (3, HEIGHT - 16, 8),
    "gnats": (46, 46, 1.6),
    "row": (WIDTH - 16, 3, 8),
    "pile": (8, 8, 16),
}
_CROSSING_SECONDS = 20  # the quickest box takes this long from one side of its pen to the other


def crowd(kind: str, count: int, time: float = 0) -> NDArray[np.float64]:
    """Rows of x, y, w, h at a moment in seconds. A larger `count` adds boxes to the same crowd."""
    if kind not in KINDS:
        raise ValueError(f"There is no crowd {kind!r}. Choose from {', '.join(KINDS)}.")
    *pen, largest = KINDS[kind]
    start, velocity, sizes = np.random.default_rng(13).random((count, 3, 2)).swapaxes(0, 1)
    sizes = largest * (1 + sizes) / 2
    # Folding a straight path back and forth is the same as bouncing between two walls.
    along = 1 - np.abs((start + (2 * velocity - 1) * time / _CROSSING_SECONDS) % 2 - 1)
    centers = np.array([WIDTH, HEIGHT]) / 2 + (along - 0.5) * pen
    return np.hstack([centers - sizes / 2, sizes])


def spread_crowd(count: int) -> NDArray[np.float64]:
    """A scattered crowd whose world grows with it, so that each box has as much room as ever."""
    boxes = crowd("scattered", count)
    boxes[:, :2] *= (count / USUAL_COUNT) ** 0.5
    return boxes


def towns(count: int) -> NDArray[np.float64]:
    """Small boxes, most in one of two towns, and a few alone in the country around them."""
    boxes = crowd("scattered", count)
    middle = np.array([WIDTH, HEIGHT]) / 2
    offsets = boxes[:, :2] + boxes[:, 2:] / 2 - middle
    centers, sizes = middle + offsets, boxes[:, 2:] * 0.55
    homes = np.resize(["city"] * 6 + ["village"] * 3 + ["country"], count)
    # The outermost stay where they are, so that the crowd still spans the world.
    homes[[*offsets.argmin(axis=0), *offsets.argmax(axis=0)]] = "country"
    for town, center, spread in ("city", (140, 95), 0.36), ("village", (445, 245), 0.2):
        centers[homes == town] = center + offsets[homes == town] * spread
    return np.hstack([centers - sizes / 2, sizes])


def touching_pairs(rows: NDArray[np.float64]) -> NDArray[np.int64]:
    """What `find_pairs` gives, by trying all pairs at once. For a small crowd that is quicker."""
    x, y, w, h = rows.T
    starts_in_time = (x[:, None] <= x + w) & (y[:, None] <= y + h)
    return np.argwhere(np.triu(starts_in_time & starts_in_time.T, 1))


def as_pairs(answer: Any) -> set[tuple[int, int]]:
    """A learner's pairs of whole numbers, from a list, a set, an array or a generator."""
    if isinstance(answer, Iterator):  # A generator's code has yet to run, and may fail or hang.
        answer = ask(list, answer)
    wanted = "a list or set of pairs of whole numbers"
    try:
        pairs = [as_pair(pair, wanted) for pair in answer]
        if all(first % 1 == second % 1 == 0 for first, second in pairs):
            return {(int(first), int(second)) for first, second in pairs}
    except (TypeError, ValueError, LearnerError):
        pass
    raise wrong_type(answer, wanted)


def as_boxes(rows: NDArray[np.float64]) -> list[Rect]:
    return [Rect(*row) for row in rows.tolist()]
