"""Try scenes for as long as an audit may take. That is a count of steps, not a time."""

import random
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from types import ModuleType
from typing import Any, TypeVar

from collisionlab.auditing.reading import stand_ins
from collisionlab.auditing.reading.wrappers import Wrapper
from collisionlab.diagnosis.repair import Allowance, Repair
from collisionlab.learner import Budget, LearnerError, Stopped, ask, call_each

T = TypeVar("T")

STEPS_IN_ALL = 2_000_000
"""For all scenes together: about a second of processor time."""

FEWEST, STEPS_FOR_FEWEST = 0.1, 20_000_000
"""A pass needs at least this share of the scenes, and a slow function gets more steps for them."""


STEPS_TO_PROBE = 40_000
"""For one call on a small scene, under a reading that may well be wrong."""

STEPS_TO_SEARCH, STEPS_TO_RANK = 2_000_000, 850_000
"""For all of an audit's searching, which is about two seconds, and for ranking its readings."""

SINGLE_SLIPS, OTHER_SLIPS = 1_500_000, 100_000
"""Steps for the repair search: for its first stage, and for each of the later ones."""

REPEATED = 12
"""Faults that are tried again, to see if they came by chance."""

WEIGHT_OF_COST = 0.04
"""An unusual reading must get this share more of the scenes right, for each point of its cost."""

_NUMBER = "'(int|float|bool|complex|NoneType)'"
_AMONG_NUMBERS = re.compile(f"{_NUMBER} and {_NUMBER}|{_NUMBER} object cannot be|not complex")


class Probes(Budget):
    """For calls under readings that may well be wrong. They get a `share` of the `allowance`."""

    def __init__(self, allowance: Allowance, per_call: int, share: int = STEPS_TO_RANK) -> None:
        super().__init__(STEPS_TO_PROBE)
        self.allowance, self.per_call, self.kept = allowance, per_call, allowance.left - share

    def call(self, fn: Callable[..., Any], *args: Any) -> Any:
        try:
            return super().call(fn, *args)
        finally:
            self.allowance.left -= self.used + self.per_call

    @property
    def is_spent(self) -> bool:
        return self.allowance.left < self.kept


@contextmanager
def seeded() -> Iterator[None]:
    """Code that calls `random` gets the same report every time, and its game keeps its sequence."""
    before = random.getstate()
    random.seed(0)
    try:
        yield
    finally:
        random.setstate(before)


def require_no_chance(repeats: Callable[[T], bool], faults: Sequence[T]) -> None:
    """Stop the audit if a fault came of a roll of the dice, as a dodge or a stumble may."""
    before, is_repeated = random.getstate(), True
    with suppress(Exception):
        is_repeated = all(map(repeats, faults[:REPEATED]))
    if not is_repeated and random.getstate() != before:
        raise LearnerError(
            "It calls `random`, and answers differently when a scene is tried again. "
            "Audit it without the part that is left to chance."
        )


def error_of(wrapper: Wrapper, *args: object) -> LearnerError | None:
    """What the function raises on these shapes, in the checker's words."""
    try:
        ask(wrapper.call, *args)
    except LearnerError as error:
        return error
    return None


def is_misfit(error: LearnerError | None) -> bool:
    """Whether this is what a function raises when it is handed the wrong sort of thing."""
    cause = error and error.__cause__
    holder = getattr(cause, "obj", None)
    if isinstance(holder, ModuleType) and holder is not stand_ins:  # A library lacks the name.
        return False
    if isinstance(cause, TypeError):
        return not _AMONG_NUMBERS.search(str(cause))
    is_unpacking = isinstance(cause, ValueError) and "unpack" in str(cause)
    is_short = isinstance(cause, IndexError) and "tuple index" in str(cause)
    return is_unpacking or is_short or isinstance(cause, AttributeError | KeyError)


def only_skips(repair: Repair, error: LearnerError | None) -> bool:
    """Whether an edit may only steer round a line that was handed the wrong sort of thing."""
    is_a_branch = repair.line.startswith(("if ", "elif ", "for ", "while "))
    return is_a_branch and is_misfit(error) and repair.line not in str(error)


def try_scenes(
    attempt: Callable[[T], bool],
    scenes: Sequence[T],
    budget: Budget,
    is_settled: Callable[[], bool],
) -> int:
    """Call `attempt` on each scene until it returns False or the steps are spent; count the calls.

    `attempt` calls the person's function under `budget`. `is_settled` says whether the scenes so
    far are enough for a verdict, however few they are. If a call fails, the `LearnerError` tells
    which by its `index`.
    """
    tried, going, spent_before = 0, True, budget.spent

    def has_enough() -> bool:
        return tried >= FEWEST * len(scenes) or is_settled()

    def step(scene: T) -> None:
        nonlocal tried, going
        going = attempt(scene)
        tried += 1
        going &= budget.spent - spent_before < (STEPS_IN_ALL if has_enough() else STEPS_FOR_FEWEST)

    call_each(step, ((scene,) for scene in scenes if going), step)
    if not has_enough():
        raise Stopped(
            f"Your function got through {tried:,} of {len(scenes):,} scenes in "
            f"{STEPS_FOR_FEWEST:,} steps. It had no fault so far, but that is too few to judge by.",
            kind="too-slow",
        )
    return tried


def greedily(scene: T, steps: Callable[[T], Iterable[T]], still_fails: Callable[[T], bool]) -> T:
    """Take any of the `steps` after which the scene still fails, until none is left."""
    with suppress(Exception):  # If it hangs or raises on a new scene, the last one will do.
        while (simpler := next(filter(still_fails, steps(scene)), None)) is not None:
            scene = simpler
    return scene
