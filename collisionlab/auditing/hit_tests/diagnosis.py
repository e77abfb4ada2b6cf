"""From the scenes that a hit test fails, to the simplest of them and what they say of it."""

import heapq
import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from collisionlab.auditing.hit_tests.calling import HitTest, has_raised, is_fault
from collisionlab.auditing.hit_tests.fairness import Rules
from collisionlab.auditing.hit_tests.models import Model, fixed_reach, known_mistakes
from collisionlab.auditing.hit_tests.parts import Kinds, Pair
from collisionlab.auditing.hit_tests.scenes import Case
from collisionlab.auditing.hit_tests.traits import in_line, shared_trait
from collisionlab.auditing.running import greedily
from collisionlab.diagnosis.mistakes import exact_fit
from collisionlab.diagnosis.shrinking import complexity, reduced
from collisionlab.geometry import Polygon, Relation, Segment, contact, distance, relate

MOST_COMPARED = 300
"""Right answers with which the traits of the wrong ones are compared."""

SAMPLE = 12
"""Failures of which a wrong model must make a third outright."""

STARTS = 3
"""Shrinking can stall, so it sets out from this many of the simplest failures."""

NEAR = 2
"""Pixels. If no wrong answer is off by more, the report says so: it hints at a tolerance."""


class Finding(NamedTuple):
    """The simplest failure, and what can truly be said of them all. `text` may be empty."""

    case: Case
    text: str
    mistake: str | None = None
    chapter: int | None = None


def diagnose(
    test: HitTest, kinds: Kinds, rules: Rules, right: Sequence[Case], wrong: Sequence[Case]
) -> Finding:
    """`wrong` holds either wrong answers, or scenes that all raised one kind of error."""
    finding = _diagnose(test, kinds, rules, right, wrong)
    if finding.mistake or kinds != (Segment, Segment) or has_raised(wrong[0]):
        return finding
    # Most segment tests give up on parallel lines, and that would hide any second mistake.
    right, rest = ([case for case in cases if not in_line(*case.pair)] for cases in (right, wrong))
    if 0 < len(rest) < len(wrong):
        second = _diagnose(test, kinds, rules, right, rest)
        if second.mistake:
            aside = "It is wrong for some segments that lie along one line. Leaving those aside:"
            return second._replace(text=f"{aside} {second.text}")
    return finding


def _diagnose(
    test: HitTest, kinds: Kinds, rules: Rules, right: Sequence[Case], wrong: Sequence[Case]
) -> Finding:
    right = [case for case in right if case.relation is not Relation.TOUCHING]
    answered = [*wrong, *right]
    right = right[:: len(right) // MOST_COMPARED + 1]
    if not has_raised(wrong[0]):
        mistakes = [*known_mistakes(kinds), *fixed_reach(kinds, [*right, *wrong])]
        known = {each.text: each for each in mistakes}
        models = {text: [m for m in k.models if _explains(m, wrong)] for text, k in known.items()}
        if fit := exact_fit(models, _alike, answered):
            case = _simplest(test, rules, wrong, lambda case: _alike(fit.model, case))
            found = known[fit.mistake]
            return Finding(case, str(fit.mistake), found.name, found.chapter)
    case = _simplest(test, rules, wrong, lambda case: True)
    summary = "" if has_raised(case) else _summary([*wrong, case])
    if trait := shared_trait(right, wrong, case.pair):
        fails = "raised that" if has_raised(case) else "was wrong"
        text = f"{summary} In every scene where it {fails}, {trait.text}."
        return Finding(case, text.strip(), trait.name, trait.chapter)
    return Finding(case, summary)


def _answer(model: Model, case: Case) -> bool | None:
    with suppress(ValueError):  # Misreading a polygon can fold it.
        return model(*case.pair)
    return None


def _alike(model: Model, case: Case) -> bool:
    return _answer(model, case) in (None, case.said)


def _explains(model: Model, wrong: Sequence[Case]) -> bool:
    """A model that finds the failures too close to call would fit any function."""
    sample = wrong[:: len(wrong) // SAMPLE + 1]
    return sum(_answer(model, case) == case.said for case in sample) >= len(sample) / 3


def _summary(wrong: Sequence[Case]) -> str:
    if {case.said for case in wrong} == {True, False}:
        return "It misses some shapes that overlap, and says hit for some that are apart."
    is_near = all(_error_of(case) <= NEAR for case in wrong)
    by = f", here by {max(map(_error_of, wrong)):.2g} at most" if is_near else ""
    if wrong[0].said:
        return f"It says hit for some shapes that are apart{by}."
    return f"It misses some shapes that overlap{by}."


def _error_of(case: Case) -> float:
    """How far a shape would have to move to make the wrong answer right."""
    with suppress(ValueError):  # A concave shape has no depth to measure.
        way_out = contact(*case.pair)
        return (way_out.depth if way_out else distance(*case.pair)) or math.inf
    return math.inf


def _simplest(
    test: HitTest, rules: Rules, wrong: Sequence[Case], shows: Callable[[Case], bool]
) -> Case:
    """The simplest scene within reach that fails in the same way, and `shows` the mistake."""
    known = {case.pair: case for case in wrong if shows(case)}

    def still_fails(pair: Any) -> bool:
        if not rules.allow(*pair):
            return False
        case = test.tried(Case(pair, relate(*pair)))
        alike = case.said is wrong[0].said or not (has_raised(case) or has_raised(wrong[0]))
        if fails := alike and is_fault(case) and shows(case):
            known[pair] = case
        return fails

    starts = heapq.nsmallest(STARTS, known, key=lambda pair: complexity(_at_origin(pair)))
    starts = [_boldly_cut(pair, still_fails) for pair in starts]
    return known[reduced(starts, still_fails)]


def _at_origin(pair: Pair) -> Pair:
    x, y = (math.floor(min(getattr(shape.bounds, axis) for shape in pair)) for axis in "xy")
    return pair[0].moved(-x, -y), pair[1].moved(-x, -y)


def _boldly_cut(pair: Pair, still_fails: Callable[[Pair], bool]) -> Pair:
    """Two steps that shrinking does not know: moving the whole scene, and dropping corners."""

    def steps(pair: Pair) -> list[Pair]:
        found = [moved] if (moved := _at_origin(pair)) != pair else []
        for place, shape in enumerate(pair):
            ring = shape.vertices if isinstance(shape, Polygon) else ()
            for i in range(len(ring)):
                with suppress(ValueError):  # Too few corners are left, or they cross.
                    cut = Polygon(ring[:i] + ring[i + 1 :])
                    found.append((pair[0], cut) if place else (cut, pair[1]))
        return found

    return greedily(pair, steps, still_fails)
