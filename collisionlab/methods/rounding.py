"""The three circle forms on bare numbers, all with `<=`, so that only rounding can part them.

They work in whatever kind of number they are given: float, numpy's float32, or Fraction.
"""

from math import hypot, sqrt


def by_hypot(dx: float, dy: float, r1: float, r2: float) -> bool:
    return hypot(dx, dy) <= r1 + r2


def by_root(dx: float, dy: float, r1: float, r2: float) -> bool:
    return sqrt(dx * dx + dy * dy) <= r1 + r2


def by_squares(dx: float, dy: float, r1: float, r2: float) -> bool:
    return dx * dx + dy * dy <= (r1 + r2) * (r1 + r2)
