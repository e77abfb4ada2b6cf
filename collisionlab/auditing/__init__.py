"""Try anyone's collision code, and show the simplest scene on which it goes wrong."""

from collections.abc import Callable, Sequence
from typing import Any

from collisionlab.auditing.hit_tests.audit import audit_hit_test
from collisionlab.auditing.hit_tests.report import HitReport
from collisionlab.auditing.movers.audit import audit_moves
from collisionlab.auditing.movers.report import MoverReport
from collisionlab.auditing.running import seeded
from collisionlab.geometry import Shape
from collisionlab.learner import diverted

__all__ = ["audit", "audit_mover"]


def audit(
    fn: Callable[..., Any],
    first: type[Shape],
    second: type[Shape],
    passing: str | None = None,
    *,
    concave: bool = False,
    whole_pixels: bool | None = None,
) -> HitReport:
    """Try a hit test for two kinds of shape. The report draws itself in a notebook.

    How `fn` takes the shapes is worked out, unless `passing` says: "shapes", "numbers", "tuples"
    or "pygame". Polygons are convex unless `concave` is true. `whole_pixels` says whether to try
    whole numbers only; left out, that is done for code that drops fractions.

    >>> from collisionlab.geometry import Circle, Point
    >>> report = audit(lambda p, c: abs(p.x - c.x) < c.r and abs(p.y - c.y) < c.r, Point, Circle)
    >>> report.passed, report.diagnosis
    (False, 'It answers as if a circle were the square around it.')
    """
    with diverted(), seeded():
        return audit_hit_test(fn, (first, second), passing, concave, whole_pixels)


def audit_mover(
    fn: Callable[..., Any],
    passing: str | None = None,
    *,
    size: Sequence[float] | None = None,
    tile: float | None = None,
    max_speed: float | None = None,
    whole_pixels: bool | None = None,
) -> MoverReport:
    """Try a function that moves a box among walls, at a game's scale.

    `size` is the box's width and height, `tile` the side of a wall, and `max_speed` the most pixels
    a frame along an axis. With no `max_speed`, the report states the speed up to which it is safe.

    >>> list(audit_mover(lambda box, dx, dy, walls: box.moved(dx, dy)).faults)
    ['inside']
    """
    with diverted(), seeded():
        return audit_moves(fn, passing, size, tile, max_speed, whole_pixels)
