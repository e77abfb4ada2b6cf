"""The outlines of shapes, as matplotlib paths in world coordinates."""

import numpy as np
from matplotlib.path import Path
from numpy.typing import ArrayLike

from collisionlab.geometry import Circle, Point, Rect, Segment, Shape

_UNIT_CIRCLE = Path.unit_circle()
_UNIT_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)], dtype=float)
_SQUARE_CODES = np.array([Path.MOVETO, *[Path.LINETO] * 3, Path.CLOSEPOLY], dtype=Path.code_type)
_LINE_CODES = np.array([Path.MOVETO, Path.LINETO], dtype=Path.code_type)
_BOW_CODES = np.array([Path.MOVETO, Path.CURVE3, Path.CURVE3], dtype=Path.code_type)


def _rows(values: ArrayLike, columns: int) -> np.ndarray:
    return np.asarray(values, dtype=float).reshape(-1, 1, columns)


def _repeated(vertices: np.ndarray, codes: ArrayLike | None) -> Path:
    one = np.asarray(codes)
    return Path(vertices.reshape(-1, 2), one if len(vertices) == 1 else np.tile(one, len(vertices)))


def circles(rows: ArrayLike) -> Path:
    """One path for rows of x, y, r."""
    table = _rows(rows, 3)
    return _repeated(table[..., :2] + table[..., 2:] * _UNIT_CIRCLE.vertices, _UNIT_CIRCLE.codes)


def rects(rows: ArrayLike) -> Path:
    """One path for rows of x, y, w, h."""
    table = _rows(rows, 4)
    return _repeated(table[..., :2] + table[..., 2:] * _UNIT_SQUARE, _SQUARE_CODES)


def segments(rows: ArrayLike) -> Path:
    """One path for rows of x1, y1, x2, y2."""
    return _repeated(_rows(rows, 4), _LINE_CODES)


def bows(rows: ArrayLike, bulges: ArrayLike) -> Path:
    """One path for rows of x1, y1, x2, y2, each line's middle pushed aside by a row of dx, dy."""
    start, end = np.split(_rows(rows, 4), 2, axis=2)
    control = (start + end) / 2 + 2 * _rows(bulges, 2)
    return _repeated(np.hstack([start, control, end]), _BOW_CODES)


def through(points: ArrayLike, closed: bool) -> Path:
    vertices = np.asarray(points, dtype=float).reshape(-1, 2)
    return Path(np.concatenate([vertices, vertices[:1]]), closed=True) if closed else Path(vertices)


def of(shape: Shape) -> Path:
    match shape:
        case Circle():
            return circles((shape.x, shape.y, shape.r))
        case Rect():
            return rects((shape.x, shape.y, shape.w, shape.h))
        case Segment():
            return segments((shape.x1, shape.y1, shape.x2, shape.y2))
        case Point():
            return through((shape.x, shape.y), closed=False)
    return through(np.array(shape.vertices, dtype=float), closed=True)
