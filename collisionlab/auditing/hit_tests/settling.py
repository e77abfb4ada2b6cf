"""Settle which reading of a hit test is true, and whether that is sure enough to fail it by."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from collisionlab.auditing.hit_tests.calling import gets_right, has_raised
from collisionlab.auditing.hit_tests.fairness import Rules
from collisionlab.auditing.hit_tests.parts import Kinds, is_within
from collisionlab.auditing.hit_tests.ranking import STEPS_TO_JUDGE, Scored, ranked
from collisionlab.auditing.hit_tests.readings import HitReading, proposed
from collisionlab.auditing.hit_tests.scenes import Case, clear_scenes, scenes
from collisionlab.auditing.hit_tests.sharing import SIZED_ALIKE
from collisionlab.auditing.reading.guesses import (
    in_turn,
    missing_methods,
    rests_on_a_guess,
    settle_guesses,
)
from collisionlab.auditing.reading.pygame_names import RESIZERS
from collisionlab.auditing.reading.usage import SCREENS, Analysis
from collisionlab.auditing.running import (
    Probes,
    error_of,
    is_misfit,
    only_skips,
)
from collisionlab.diagnosis.repair import Allowance, Repair, find_repair
from collisionlab.diagnosis.repair.kinds import Kind
from collisionlab.geometry import Polygon
from collisionlab.learner import LearnerError, brief, observe

MOST_RETRIED = 16
"""The best readings, which are tried with other made-up values."""

RIVALS = (1_000_000, 0), *[(250_000, 0)] * 4, *[(120_000, 0)] * 4
"""If a function fails under every reading, the best few are each given this much search."""

MOST_WRONG = 0.2
"""A guessed or unusual reading stands if no more than this share of the clear scenes fail."""

UNUSUAL = 1.5
"""The least cost of an unusual reading."""

_OF_NUMBERS = Kind.NUMBER, Kind.HALF, Kind.POWER, Kind.MISSING_PART

_LISTINGS = {
    "wound({0}, 1)": "clockwise, as seen on a screen",
    "wound({0}, -1)": "counterclockwise, as seen on a screen",
    "{0} + {0}[:1]": "with the first again at the end. If not, it skips the last edge",
}


class Settled(NamedTuple):
    """A `doubt` says why no verdict may rest on it. If it `has_failed`, single slips were tried."""

    reading: HitReading
    doubt: str = ""
    repair: Repair | None = None
    has_failed: bool = False


def work_out(
    fn: Callable[..., Any], found: Analysis, kinds: Kinds, rules: Rules, allowance: Allowance
) -> Settled:
    rank = partial(ranked, kinds=kinds, budget=Probes(allowance, STEPS_TO_JUDGE))

    def settled(rules: Rules) -> tuple[list[Scored], str]:
        return settle_guesses(rank(proposed(fn, found, kinds, rules)), rank, MOST_RETRIED)

    scored, doubt = settled(rules)
    if scored[0].failed and (screen := _screen_in(found)):
        on_screen = settled(rules._replace(screen=screen))
        is_ignored = all(case.said is False for case in scored[0].failed)
        if on_screen[0][0].badness < scored[0].badness and (is_ignored or on_screen[0][0].failed):
            scored, doubt = on_screen
    best = scored[0]
    if not best.failed:
        return Settled(best.reading, best.reading.doubt)
    kept = (
        u.example for name, u in found.globals.items() if name not in best.reading.call.variables
    )
    numbers = found.numbers | {value for value in kept if type(value) in (int, float)}
    for edge in sorted(n for n in numbers if SCREENS.start <= n < SCREENS.stop):
        if not any(all(is_within(each, 0, edge) for each in case.pair) for case in best.failed):
            doubt = f"It fails only outside 0 to {edge:g} px, which may be a limit of your game's"
            return Settled(best.reading, f"{doubt}: if so, take that test out.")
    # A reading under which one small edit gets thousands of scenes right is the true one.
    usable = [each for each in in_turn(scored) if each.reading.words]
    for (each, wrong, _), work in zip(usable, RIVALS, strict=False):
        search = partial(
            find_repair, each.wrapper.call, gets_right, wrong, work=work, allowance=allowance
        )
        # All the scenes take long to make, and most readings never need them.
        repair = search(clear_scenes(kinds, each.rules)) and search(scenes(kinds, each.rules))
        if not repair or only_skips(repair, error_of(each.wrapper, *wrong[0].pair)):
            continue
        if not (_may_only_suit(repair, each, bool(doubt)) or found.margin in RESIZERS):
            return Settled(each, repair=repair)
    best = next((each for each in scored if not any(each.reading.rules.sizes)), best)
    for narrower in _narrower(best.reading, kinds):
        if not rank([narrower])[0].failed:
            return Settled(narrower, narrower.doubt)
    return Settled(best.reading, doubt or _why_unsure(best, found, kinds), has_failed=True)


def _screen_in(found: Analysis) -> range:
    """Pixels that are on the screen along both axes, if the code may ignore what is off it."""
    near = [edge for edge in found.edges if edge < SCREENS.start]
    far = [edge for edge in found.edges if edge in SCREENS]
    screen = range(max([0, *near]), min([SCREENS[-1], *far]))
    return screen if (near or far) and len(screen) >= SCREENS.start / 2 else range(0)


def _may_only_suit(repair: Repair, reading: HitReading, is_in_doubt: bool) -> bool:
    """Whether the edit may mend the reading, and not the function."""
    may_have_numbers = any(reading.rules.sizes) or reading.catch
    if may_have_numbers and any(edit.kind in _OF_NUMBERS for edit in repair.edits):
        return True
    return is_in_doubt and (reading.rules.triangles or rests_on_a_guess(repair, reading))


def _narrower(reading: HitReading, kinds: Kinds) -> Iterator[HitReading]:
    """The same for only some shapes. These come after the search, for they could excuse a slip."""
    if reading.is_unsized and kinds in SIZED_ALIKE:  # Such as `distance < 2 * self.radius`.
        rules = reading.rules._replace(alike=True)
        yield replace(reading, rules=rules, settings=["one size for both"])
    values = reading.call.values
    rings = {blank: code for blank, code in values.items() if code.startswith("list(")}
    for listing, words in _LISTINGS.items() if rings else ():
        listed = {blank: listing.format(code) for blank, code in rings.items()}
        doubt = f"It is right only if your game lists the corners of every polygon {words}."
        yield replace(reading, call=replace(reading.call, values={**values, **listed}), doubt=doubt)


def _why_unsure(best: Scored, found: Analysis, kinds: Kinds) -> str:
    """Why the best reading is not enough to fail the function by, or ""."""
    reading, raised = best.reading, next(filter(has_raised, best.failed), None)
    if cause := reading.doubt or reading.catch or missing_methods(reading):
        return cause
    error = raised and error_of(reading.wrapper, *raised.pair)
    if raised and raised.said is IndexError and Polygon in kinds:
        return f"It may be made for just so many corners. {error}"
    is_far_off = best.share_wrong > MOST_WRONG
    if is_far_off and found.units:
        return f"It scales by {found.units[0]:g}, which may be a unit of your game's."
    is_loose = reading.cost >= UNUSUAL or (reading.is_guess and not best.only_misses)
    if is_misfit(error) or (is_far_off and is_loose):
        share = f"It gets {best.share_wrong:.0%} of the clear scenes wrong under the best guess."
        return unreadable(reading, best.failed) or str(error or share)
    return ""


def unreadable(reading: HitReading, wrong: Sequence[Case]) -> str:
    """Why `if` cannot read the way in which it tells its verdict, or ""."""
    with suppress(LearnerError):
        seen = observe(reading.wrapper.call, *wrong[0].pair)
        if seen.value is None and seen.printed:
            return f"It prints, but returns nothing. Use `return`.\n    {seen.print_line}"
        is_a_code = type(seen.value) is int and seen.value != 1  # Such as 2 or -1 for a miss.
        if wrong[0].said is True and (
            is_a_code or isinstance(seen.value, tuple | list | dict | str)
        ):
            pick = '["hit"]' if isinstance(seen.value, dict) else f" != {brief(seen.value)}"
            return (
                f"It returned {brief(seen.value)} for shapes that are apart, and `if` takes that "
                "for true. Audit a wrapper that picks out the verdict, such as "
                f"`lambda a, b: hit(a, b){pick}`."
            )
    return ""
