"""Settle which reading of a mover is true, and whether that is sure enough to fail it by."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from collisionlab.auditing.movers.calling import Mover
from collisionlab.auditing.movers.ranking import (
    MOST_PROBED,
    Scored,
    in_the_open,
    ranked,
    unedited,
    with_offset,
)
from collisionlab.auditing.movers.readings import MoverReading, proposed
from collisionlab.auditing.movers.scale import FASTEST, Scale
from collisionlab.auditing.movers.shrinking import bare
from collisionlab.auditing.movers.walks import Walk
from collisionlab.auditing.reading.analysis import analyze
from collisionlab.auditing.reading.guesses import (
    in_turn,
    missing_methods,
    rests_on_a_guess,
    settle_guesses,
)
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.reading.usage import Analysis
from collisionlab.auditing.running import (
    RIVALS,
    SINGLE_SLIPS,
    STEPS_TO_PROBE,
    is_misfit,
)
from collisionlab.diagnosis.repair import Repair, find_repair
from collisionlab.learner import Budget, LearnerError, call_each

MOST_WRONG = 0.5
"""A guessed reading stands if no more than this share of the first walks fail under it."""

MOST_RETRIED, MOST_SEARCHED = 5, 3
"""The best readings: those that are tried with other made-up values, and searched for a slip."""

UNUSUAL = 2
"""The least cost of a reading that a slip may have brought to the top."""

ASTRAY = "Even with no wall near, the box does not move as asked."


class Ranking(NamedTuple):
    """The best of the `readings`, in order. All have the made-up values that did best.

    `doubt` says if those values may be why the mover fails.
    """

    scored: list[Scored]
    doubt: str = ""
    readings: Sequence[MoverReading] = ()

    @property
    def best(self) -> Scored:
        return self.scored[0]


def work_out(fn: Callable[..., Any], found: Analysis, scale: Scale, may_be_floats: bool) -> Ranking:
    budget = Budget(STEPS_TO_PROBE)

    def rank(found: Analysis, scale: Scale) -> Ranking:
        return _ranking(proposed(fn, found, scale), budget)

    ranking = rank(found, scale)
    if found.has_guessed_a_class and not ranking.best.is_complete:
        # A tile map of the game's own class is better stood in for than followed.
        (best, *others), doubt, _ = rank(analyze(fn, guess_classes=False), scale)
        if best.is_complete and not _mended(ranking.best, FASTEST, (SINGLE_SLIPS // 2, 0)):
            reading = best.reading.noting("the methods of what holds the walls were not run")
            return Ranking([best._replace(reading=reading), *others], doubt)
    may_be_floats &= ranking.best.in_the_open > 0
    if may_be_floats and ranking.best.failed and not found.names & {"Rect", "get_rect"}:
        # Nothing says which of pygame's two rectangles it is for.
        again = rank(found, scale._replace(whole=False))
        if not again.best.failed:
            return again
    return ranking


def _ranking(readings: Sequence[MoverReading], budget: Budget) -> Ranking:
    def rank(chosen: Sequence[MoverReading]) -> list[Scored]:
        return ranked([replace(each, alike=tuple) for each in chosen], budget)

    scored = ranked(readings, budget)
    scored, doubt = settle_guesses(scored, rank, 2 if scored[0].is_seen_to_work else MOST_RETRIED)
    failing = in_turn(scored)[:2] if scored[0].failed else []
    for shifted in filter(None, (with_offset(each, budget) for each in failing)):
        if shifted.badness < scored[0].badness:
            return Ranking([shifted, *scored], doubt if shifted.failed else "")
    changes = scored[0].reading.call.changes
    return Ranking(scored, doubt, [each.assuming(changes) for each in readings])


def mended_reading(ranking: Ranking, max_speed: float) -> tuple[Scored, Repair] | None:
    """A reading under which one small edit gets every walk right is the true one."""
    if not ranking.best.failed:
        return _behind_a_pass(ranking, max_speed)
    candidates = in_turn(ranking.scored)
    if ranking.best.in_the_open < 1 or ranking.best.reading.cost >= UNUSUAL:
        candidates[:0] = _once_it_moves(ranking.readings)
    for each, work in zip(candidates, RIVALS[:MOST_SEARCHED], strict=False):
        repair = _mended(each, max_speed, work)
        if repair and not (ranking.doubt and rests_on_a_guess(repair, each.reading)):
            return each, repair
    return None


def _behind_a_pass(ranking: Ranking, max_speed: float) -> tuple[Scored, Repair] | None:
    """A mover may be right with walls in a second list, while a slip spoils the first."""
    passed = ranking.best.reading
    working = (
        each.reading.assuming(passed.call.changes)
        for each in ranking.scored
        if each.is_seen_to_work or each.reading.holders < passed.holders
    )
    if not (first := next((each for each in working if each.holders != passed.holders), None)):
        return None
    alike = (
        each for each in ranking.readings if (each.end, each.lines) == (passed.end, passed.lines)
    )
    readings = [other for each in (first, *alike) for other in each.with_walls_in(first.holders)]
    best = ranked([replace(each, alike=tuple) for each in readings], Budget(STEPS_TO_PROBE))[0]
    repair = _mended(best, max_speed, RIVALS[1])
    return (best, repair) if repair else None


def _once_it_moves(readings: Sequence[MoverReading]) -> list[Scored]:
    """A slip that spoils a free move hides the true reading. So mend that, and rank them again."""
    budget = Budget(STEPS_TO_PROBE)
    likeliest = sorted(readings, key=lambda reading: reading.cost)[:MOST_PROBED]
    by_move = {(each.is_steered, *each.lines): each for each in likeliest[::-1]}
    for reading in sorted(by_move.values(), key=lambda reading: reading.cost)[:MOST_RETRIED]:
        mover = in_the_open(reading, budget).mover
        failed = [walk for walk in mover.free_walks if _fails(replace(mover, budget=budget), walk)]
        if repair := failed and repair_of(mover, failed, mover.free_walks, RIVALS[-1]):
            best = _ranking([each.after(repair) for each in likeliest], budget).best
            return [unedited(best, budget)] * (best.in_the_open == 1)
    return []


def _fails(mover: Mover, walk: Walk) -> bool:
    with suppress(Exception):
        return bool(mover.play(walk, may_meet_an_edge=False).faults)
    return True


def why_unsure(ranking: Ranking) -> str:
    """Why the best reading is not enough to fail the mover by, or ""."""
    best, reading = ranking.best, ranking.best.reading
    if doubt := ranking.doubt or reading.doubt or missing_methods(reading):
        return doubt if best.in_the_open or not ranking.doubt else f"{ASTRAY} {doubt}"
    if best.in_the_open < 1 and best.mover.depends_on_place:
        return (
            "With no wall near, its move depends on where the box is, as at an edge of the screen."
        )
    if best.in_the_open == 1 and best.meets_ghosts:
        return "Something stops the box far from any wall that it was given."
    if best.is_split:
        return "It keeps the box twice, and leaves the two in different places."
    is_plain = reading.is_plain and not (reading.is_guess or reading.call.guesses)
    is_plain &= reading.is_stated or (best.in_the_open >= 0.5 and not reading.lacks)
    is_far_off = reading.is_guess and best.share_wrong > MOST_WRONG
    error = _error_in(best.mover, best.failed)
    if (best.is_seen_to_work or is_plain) and not (is_misfit(error) or is_far_off):
        return ""
    if error:
        return str(error)
    if best.is_seen_to_work:
        return f"{best.share_wrong:.0%} of the first walks fail."
    if best.in_the_open == 1:
        return "The walls make no difference."
    return ASTRAY


def _mended(scored: Scored, max_speed: float, work: tuple[int, int]) -> Repair | None:
    """A small edit after which every slow walk is right under this reading."""
    # A box that goes astray in the open may begin its next frame anywhere.
    failed = scored.failed if scored.in_the_open == 1 else scored.failed[:1]
    repair = failed and repair_of(scored.mover, failed, scored.mover.slow_walks(max_speed), work)
    if not repair or scored.in_the_open == 1:
        return repair or None
    if re.search(r"[<>]=? *\d{3}", repair.line) and scored.mover.depends_on_place:
        return None  # It may only take an edge of the screen away.
    # Friction that goes wild when `dt` is 1 is no slip.
    target, *others = (role_of(name).quantity for name in re.split(r"[^\w.]+", repair.line))
    is_kept = re.match(r"\w+\.[\w.\[\]]+ *[-+*]?=", repair.line) and not scored.has_raised
    is_friction = is_kept and target == "velocity" and {"time", "friction"} & set(others)
    return None if is_friction else repair


def _error_in(mover: Mover, failed: Sequence[Walk]) -> LearnerError | None:
    try:
        call_each(mover.play, ((walk,) for walk in failed), mover.play)
    except LearnerError as error:
        return error
    return None


def repair_of(
    mover: Mover, failed: Sequence[Walk], others: Sequence[Walk], work: tuple[int, int]
) -> Repair | None:
    def is_right(candidate: Callable[..., Any], walk: Walk) -> bool:
        # An edit must not mend a walk by bringing an edge to it.
        played = replace(mover, fn=candidate).play(walk, may_meet_an_edge=id(walk) not in known)
        if played.meets_an_edge:
            return mover.goes_astray(played.frames[-1].box, played.walk.moves[-1])
        return not played.faults

    failed = [bare(mover, failed[0]), *failed[1:]]
    known = set(map(id, failed))
    return find_repair(mover.fn, is_right, failed, others, allows=mover.lists.allow, work=work)
