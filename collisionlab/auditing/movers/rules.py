"""What a mover may make of a move on open ground, if it does not take it just as it is."""

import math
from collections.abc import Callable

from collisionlab.auditing.movers.faults import Xy

Rule = Callable[[Xy, Xy], bool]
"""Whether a mover that is asked for the first move may make the second."""

DIAGONAL: list[Xy] = [(4, 3), (-3, 4), (3, -4), (-8, -6)]
"""Each is a whole number of pixels long, for code that takes a direction and a speed."""

STRAIGHT: list[Xy] = [(5, 0), (0, 5), (-5, 0), (0, -5)]
PROBES = DIAGONAL + STRAIGHT

OWN_PULL = 2
"""Pixels a frame that a mover's own gravity may add to a velocity. Friction may take half."""

SHORTEST_STEP, LONGEST_STEP = 0.7, 24
"""Pixels that a key moves a box in one frame. With any other step, `dt` was misread."""


def is_sane(move: Xy, made: Xy) -> bool:
    """For any move that no rule was made for: it must not fling the box."""
    return max(map(abs, made)) <= LONGEST_STEP + 5 * max(map(abs, move))


def with_physics(move: Xy, made: Xy) -> bool:
    pairs = zip(move, made, strict=True)
    return all(abs(b - a) <= OWN_PULL or (a != 0 and 0.5 <= b / a <= 1) for a, b in pairs)


def evened(move: Xy, made: Xy) -> bool:
    """Many games slow a diagonal move, so that it is no faster than a straight one."""
    if not all(move):
        return made == move
    return all(abs(b - a / math.sqrt(2)) < 1 for a, b in zip(move, made, strict=True))


def steered(move: Xy, made: Xy) -> bool:
    """It goes the way that it is steered, at any pace, though perhaps along one axis at a time.

    >>> [steered((4, -3), made) for made in [(7, -7), (7, 0), (7, 7), (0, 0), (300, -300)]]
    [True, True, False, True, False]
    """
    pairs = list(zip(move, made, strict=True))
    is_astray = any(a * b < 0 if a else abs(b) > OWN_PULL for a, b in pairs)
    step = max(abs(b) for a, b in pairs if a)
    is_refused = all(move) and not any(made)  # Some games take no diagonal.
    return is_refused or (not is_astray and SHORTEST_STEP <= step <= LONGEST_STEP)
