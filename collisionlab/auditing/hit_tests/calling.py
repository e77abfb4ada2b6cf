"""Call a hit test as a game would."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from collisionlab.auditing.hit_tests.fairness import is_clear_cut
from collisionlab.auditing.hit_tests.parts import Pair
from collisionlab.auditing.hit_tests.scenes import Case
from collisionlab.learner import Budget, Stopped


@dataclass(frozen=True)
class HitTest:
    """A function of two of our shapes."""

    fn: Callable[..., Any]
    budget: Budget = field(default_factory=Budget, compare=False)

    def call(self, pair: Pair) -> Any:
        return self.budget.call(self.fn, *pair)

    def says_hit(self, pair: Pair) -> bool:
        """As `if` reads the answer, so a contact point or None will do."""
        answer = self.call(pair)
        if isinstance(answer, np.ndarray) and answer.size != 1:
            return answer.size > 0
        return bool(answer[0] if begins_with_verdict(answer) else answer)

    def tried(self, case: Case) -> Case:
        try:
            return Case(case.pair, case.relation, self.says_hit(case.pair))
        except Stopped:
            raise
        except Exception as error:
            return Case(case.pair, case.relation, type(error))


def begins_with_verdict(answer: object) -> bool:
    """As `(False, 0)` and `(None, None)` do, which `if` would take for true."""
    match answer:
        case [bool() | np.bool_() | None, *_]:
            return True
    return False


def has_raised(case: Case) -> bool:
    return isinstance(case.said, type)


def is_fault(case: Case) -> bool:
    """It raised, or it differs from the referee where no convention or rounding excuses that."""
    return has_raised(case) or (case.said != case.truth and is_clear_cut(*case.pair))


def gets_right(fn: Callable[..., Any], case: Case) -> bool:
    return not is_fault(HitTest(fn).tried(case))
