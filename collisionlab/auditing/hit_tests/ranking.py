"""Rank a hit test's readings by its answers on clear scenes."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from collisionlab.auditing.hit_tests.calling import HitTest, is_fault
from collisionlab.auditing.hit_tests.parts import Kinds
from collisionlab.auditing.hit_tests.readings import HitReading
from collisionlab.auditing.hit_tests.scenes import Case, clear_scenes, scenes
from collisionlab.auditing.running import WEIGHT_OF_COST, Probes
from collisionlab.learner import Stopped

STEPS_TO_JUDGE = 25
"""What the audit's own work on one scene is counted as."""

SCENES_FOR_A_GUESS, COST_OF_A_CATCH = 1000, 3


class Scored(NamedTuple):
    """A reading, and the clear scenes that the function fails under it."""

    reading: HitReading
    failed: list[Case]
    share_wrong: float

    @property
    def badness(self) -> float:
        cost = self.reading.cost + (COST_OF_A_CATCH if self.reading.catch else 0)
        # A mistake mostly errs one way, and a misreading both.
        hits = sum(case.said is True for case in self.failed) / max(1, len(self.failed))
        return self.share_wrong * (1 + min(hits, 1 - hits) / 2) + WEIGHT_OF_COST * cost

    @property
    def only_misses(self) -> bool:
        """It finds many of the hits, and no false one. A misreading seldom does that."""
        return self.share_wrong < 0.45 and all(case.said is False for case in self.failed)

    @property
    def is_idle(self) -> bool:
        return self.share_wrong == 0.5 and len({case.said for case in self.failed}) == 1


def ranked(readings: Sequence[HitReading], kinds: Kinds, budget: Probes) -> list[Scored]:
    """The first reading under which every answer is right, or else all, the best first.

    Once the `budget` is spent, only the first is tried.
    """
    scored: list[Scored] = []
    for reading in sorted(readings, key=lambda reading: (bool(reading.doubt), reading.cost)):
        if scored and budget.is_spent:
            break
        scored.append(each := _scored(reading, kinds, budget))
        if not each.failed:
            return [each]
    left_open = [each for each in scored if not each.reading.words]
    usual = [each for each in scored if not each.reading.doubt]
    usual = [each for each in usual if each.share_wrong < 1 or not left_open]
    return sorted(usual, key=lambda each: each.badness) or left_open or scored


def _scored(reading: HitReading, kinds: Kinds, budget: Probes) -> Scored:
    test = HitTest(reading.wrapper.call, budget)
    cases, wrong = clear_scenes(kinds, reading.rules), []
    for case in cases:
        try:
            tried = test.tried(case)
        except Stopped as error:
            if error.kind == "too-slow":
                raise
            return Scored(reading, [case._replace(said=Stopped)], 1)
        wrong += [tried] * (tried.said is not case.truth)
    if not wrong and (reading.catch or reading.is_guess or reading.cost >= 1):
        # A rare fault must not rest on a guess either.
        with suppress(Stopped):
            cases = scenes(kinds, reading.rules, SCENES_FOR_A_GUESS)
            wrong = list(filter(is_fault, map(test.tried, cases)))
    return Scored(reading, wrong, len(wrong) / len(cases))
