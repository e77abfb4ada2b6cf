"""Read what a learner's function returned."""

import math
import numbers
import re
import reprlib
from decimal import Decimal
from typing import Any

import numpy as np

from collisionlab.learner.messages import LearnerError

_BRIEF = reprlib.Repr()
_BRIEF.maxother = _BRIEF.maxstring = 120
_BRIEF.maxlist = _BRIEF.maxtuple = _BRIEF.maxset = 12


def brief(value: object) -> str:
    """A short repr that is the same on every run.

    >>> brief(np.float64(2.5)), brief(object())
    ('2.5', '<object object>')
    """
    return re.sub(r" at 0x[0-9a-fA-F]+", "", _BRIEF.repr(_plain(value)))


def wrong_type(value: object, wanted: str) -> LearnerError:
    """The error for a function that returned `value` where `wanted`, such as "a Rect", was due."""
    if value is None:
        return LearnerError(
            f"Your function returned None, but it should return {wanted}. "
            "Every way through it must end in a return; print only shows a value."
        )
    kind = type(_plain(value)).__name__
    return LearnerError(
        f"Your function returned {brief(value)} (of type {kind}), but it should return {wanted}."
    )


def as_verdict(value: object) -> bool:
    """Hit or miss, from a bool, a numpy bool, 0 or 1.

    >>> as_verdict(np.True_), as_verdict(0)
    (True, False)
    """
    plain = _plain(value)
    if isinstance(plain, int | float) and plain in (0, 1):
        return bool(plain)
    raise wrong_type(value, "True or False")


def as_number(value: object) -> float:
    """A finite float, from a real number of any type but bool."""
    plain = _plain(value)
    if not isinstance(plain, numbers.Real | Decimal) or isinstance(plain, bool):
        raise wrong_type(value, "a number")
    try:
        number = float(plain)
    except OverflowError:
        number = math.inf
    if not math.isfinite(number):
        raise wrong_type(number, "a finite number")
    return number


def as_pair(value: Any, wanted: str) -> tuple[float, float]:
    """Two finite floats, from any pair of numbers. `wanted` says what they stand for."""
    try:
        first, second = value
        return as_number(first), as_number(second)
    except (TypeError, ValueError, LearnerError):
        raise wrong_type(value, wanted) from None


def _plain(value: object) -> object:
    """The Python value inside a numpy scalar."""
    if isinstance(value, np.generic | np.ndarray) and value.ndim == 0:
        return value.item()
    return value
