"""Run a hit test through every scene, and report."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from collisionlab.auditing.hit_tests.calling import HitTest, gets_right, has_raised, is_fault
from collisionlab.auditing.hit_tests.conventions import at_zero_size, touching_of
from collisionlab.auditing.hit_tests.diagnosis import diagnose
from collisionlab.auditing.hit_tests.fairness import CLIPPING_LEEWAY, Rules
from collisionlab.auditing.hit_tests.parts import Kinds, noun
from collisionlab.auditing.hit_tests.ranking import STEPS_TO_JUDGE, ranked
from collisionlab.auditing.hit_tests.readings import HitReading, proposed, stated
from collisionlab.auditing.hit_tests.regression import regression_test
from collisionlab.auditing.hit_tests.report import HitReport
from collisionlab.auditing.hit_tests.scenes import Case, scenes
from collisionlab.auditing.hit_tests.settling import unreadable, work_out
from collisionlab.auditing.reading.analysis import analyze, analyze_cases
from collisionlab.auditing.reading.passing import reason_for_whole_pixels
from collisionlab.auditing.reading.pygame_names import has_pygame_rect
from collisionlab.auditing.reading.usage import Analysis
from collisionlab.auditing.reading.wrappers import name_of, require_arguments
from collisionlab.auditing.report import (
    FAULT,
    NO_ANSWER,
    NOT_STARTED,
    PASSED,
    STUB,
    UNFINISHED,
    whole_pixels_note,
)
from collisionlab.auditing.running import (
    OTHER_SLIPS,
    SINGLE_SLIPS,
    STEPS_TO_SEARCH,
    Probes,
    error_of,
    is_misfit,
    require_no_chance,
    try_scenes,
)
from collisionlab.diagnosis.repair import Allowance, Repair, find_repair
from collisionlab.diagnosis.tracing import trace
from collisionlab.geometry import Circle, Point, Polygon, Rect, Shape
from collisionlab.learner import LearnerError, brief, is_stub

ENOUGH_FAULTS = 100
"""More would tell nothing new."""


def audit_hit_test(
    fn: Callable[..., Any], kinds: Kinds, passing: str | None, concave: bool, whole: bool | None
) -> HitReport:
    require_arguments(fn, passing, whole)
    _require_kinds(kinds, concave)
    cases = analyze_cases(fn, alike=kinds[0] is kinds[1])
    found = min(cases, key=partial(_misfit, fn, kinds)) if cases[1:] and not passing else cases[-1]
    blank = HitReport(
        name=name_of(fn), verdict=NO_ANSWER, diagnosis=STUB, names=_names(found, kinds)
    )
    if is_stub(fn):
        return replace(blank, verdict=NOT_STARTED)
    why_whole = reason_for_whole_pixels(found, passing) if whole is None else ""
    leeway = CLIPPING_LEEWAY if "clipline" in found.names and whole is None else 0
    rules = Rules(bool(concave), bool(whole or why_whole), leeway=leeway)
    try:
        if passing:
            report = _audit_stated(blank, fn, found, kinds, stated(fn, kinds, passing, rules))
        else:
            report = _audit_unstated(blank, fn, found, kinds, rules)
    except LearnerError as error:
        return replace(blank, verdict=UNFINISHED, diagnosis=str(error))
    return replace(report, whole_pixels=whole_pixels_note(why_whole))


def _misfit(fn: Callable[..., Any], kinds: Kinds, found: Analysis) -> float:
    """How little the source suggests these kinds. A slip in the right branch must not count."""
    readings = proposed(fn, found, kinds, Rules())
    is_squared = Circle in kinds and Rect not in kinds and has_pygame_rect(found)
    return min(reading.cost for reading in readings) + is_squared


def _require_kinds(kinds: Sequence[Any], concave: bool) -> None:
    for kind in kinds:
        if not any(kind is known for known in get_args(Shape)):
            raise TypeError(
                "Say which two kinds of shape the function takes, each one of cl.Point, "
                f"cl.Segment, cl.Circle, cl.Rect and cl.Polygon, not {brief(kind)}. "
                "For pygame's rectangles, give cl.Rect."
            )
    if concave and Polygon not in kinds:
        raise ValueError("concave=True is about polygons, but neither kind is cl.Polygon.")


def _names(found: Analysis, kinds: Kinds) -> tuple[str, ...]:
    """What to call the two shapes: as the function does, if they differ only in their order."""
    if kinds[0] is not kinds[1]:
        return tuple(map(noun, kinds))
    return tuple(found.parameters) if len(found.parameters) == 2 else ("a", "b")


def _audit_stated(
    blank: HitReport, fn: Callable[..., Any], found: Analysis, kinds: Kinds, reading: HitReading
) -> HitReport:
    """The person's word is taken, unless the function's own parameters go against it."""
    probes = Probes(Allowance(STEPS_TO_SEARCH), STEPS_TO_JUDGE)
    [scored] = ranked([reading], kinds, probes)
    if scored.failed:
        own, *_ = ranked(proposed(fn, found, kinds, reading.rules), kinds, probes)
        error = error_of(reading.wrapper, *scored.failed[0].pair)
        if is_misfit(error) or (not own.failed and own.reading.is_out_of_order(kinds)):
            text = "Its arguments do not fit that. Leave `passing` out, and they are worked out."
            return replace(blank, reading=reading.text, diagnosis=f"{text} {error or ''}".strip())
    return _audit(blank, kinds, reading)


def _audit_unstated(
    blank: HitReport, fn: Callable[..., Any], found: Analysis, kinds: Kinds, rules: Rules
) -> HitReport:
    """A function is called wrong only under a reading that is sure."""
    allowance = Allowance(STEPS_TO_SEARCH)
    settled = work_out(fn, found, kinds, rules, allowance)
    if settled.doubt and found.getters:
        # A getter may work a shape out of what only the game knows: a lane, a heading, a level.
        shallow = analyze(fn, alike=kinds[0] is kinds[1], follow_getters=False)
        other = work_out(fn, shallow, kinds, rules, allowance)
        if not (other.doubt or other.has_failed):
            names = ", ".join(f"`{name}()`" for name in shallow.getters)
            settled = other._replace(reading=other.reading.noting(f"{names} did not run"))
    reading, doubt, repair, has_failed = settled
    if not doubt:
        return _audit(blank, kinds, reading, repair, 0 if has_failed else SINGLE_SLIPS)
    call = f"cl.audit(wrapper, cl.{kinds[0].__name__}, cl.{kinds[1].__name__}"
    call += ", whole_pixels=True" * reading.rules.whole + ', passing="shapes")'
    return blank.unclear(reading.text, doubt, reading.wrapper, call)


def _audit(
    blank: HitReport,
    kinds: Kinds,
    reading: HitReading,
    repair: Repair | None = None,
    singles: int = SINGLE_SLIPS,
) -> HitReport:
    test, cases = HitTest(reading.wrapper.call), scenes(kinds, reading.rules)
    blank = replace(blank, reading=reading.text)
    try:
        right, wrong = _sort_answers(test, cases)
    except LearnerError as error:
        if error.kind == "too-slow" or error.index is None:
            raise
        pair = cases[error.index].pair
        test_code = regression_test(reading, pair, may_call=False)
        return replace(blank, diagnosis=str(error), counterexample=pair, test=test_code)
    is_one_answer = len({case.said for case in [*right, *wrong]}) == 1
    if wrong and is_one_answer and (advice := unreadable(reading, wrong)):
        return replace(blank, diagnosis=advice)
    with suppress(LearnerError):  # It may hang on a touch that it had not come to.
        blank = replace(blank, touching=touching_of(test, cases))
    if not any(reading.rules.sizes):
        blank = replace(blank, zero_size=at_zero_size(test, kinds))
    if wrong:
        return _report_fault(blank, reading, kinds, right, wrong, repair, singles)
    untried = " It is slow, so the rest were not tried." * (len(right) < len(cases))
    text = f"No fault in {len(right):,} scenes of {_subject(kinds, reading.rules)}.{untried}"
    return replace(blank, verdict=PASSED, diagnosis=text)


def _subject(kinds: Kinds, rules: Rules) -> str:
    nouns = {kind: noun(kind) for kind in kinds}
    nouns[Polygon] = "convex or concave polygon" if rules.concave else "convex polygon"
    nouns[Polygon] = "triangle" if rules.triangles else nouns[Polygon]
    first, second = ("square" if rules.squares[i] else nouns[kinds[i]] for i in (0, 1))
    sides = ", with even sides so that centers are whole" * (rules.even and Rect in kinds)
    leeway = f", none a closer call than {rules.leeway:g} px" if rules.leeway else ""
    return f"a {first} and a {second}{sides}{leeway}"


def _sort_answers(test: HitTest, cases: Sequence[Case]) -> tuple[list[Case], list[Case]]:
    """The scenes without a fault, and those with. An error comes before any wrong answer."""
    right: list[Case] = []
    wrong: list[Case] = []

    def attempt(case: Case) -> bool:
        case = test.tried(case)
        (wrong if is_fault(case) else right).append(case)
        return len(wrong) < ENOUGH_FAULTS

    try_scenes(attempt, cases, test.budget, lambda: bool(wrong))
    require_no_chance(lambda case: test.tried(case).said == case.said, wrong)
    if crash := next(filter(has_raised, wrong), None):
        wrong = [case for case in wrong if case.said is crash.said]
    return right, wrong


def _report_fault(
    blank: HitReport,
    reading: HitReading,
    kinds: Kinds,
    right: Sequence[Case],
    wrong: Sequence[Case],
    repair: Repair | None,
    singles: int,
) -> HitReport:
    fn = reading.wrapper.call
    case, text, mistake, chapter = diagnose(HitTest(fn), kinds, reading.rules, right, wrong)
    if has_raised(case):
        error = error_of(reading.wrapper, *case.pair) or f"It raised {case.said.__name__}."  # type: ignore[union-attr]
        words, _, line = str(error).partition("\n")
        text = f"{words.rstrip('.')}. {text}".strip() + (line and f"\n{line}")
    notes = [reading.outside_note]
    if mistake in ("fractions", "whole-pixels"):
        notes.append("If your game keeps to whole pixels, add `whole_pixels=True`.")
    words, newline, line = text.partition("\n")

    def run(candidate: Callable[..., Any]) -> object:
        return HitTest(candidate).call(case.pair)

    cases, work = scenes(kinds, reading.rules), (singles, OTHER_SLIPS)
    repair = repair or find_repair(fn, gets_right, [case, *wrong], cases, work=work)
    return replace(
        blank,
        verdict=FAULT,
        diagnosis=" ".join(filter(None, [words, *notes])) + newline + line,
        counterexample=case.pair,
        said=case.said if isinstance(case.said, bool) else None,
        mistake=mistake,
        chapter=chapter if chapter and not repair else _chapter_of(kinds),
        repair=repair,
        marked=repair.suspect(run) if repair else None,
        trace=() if repair else trace(fn, run),
        test=regression_test(reading, case.pair),
    )


def _chapter_of(kinds: Kinds) -> int:
    if set(kinds) <= {Point, Circle}:
        return 2
    if set(kinds) <= {Point, Rect}:
        return 3
    return 11 if Polygon in kinds and set(kinds) <= {Polygon, Rect} else 10
