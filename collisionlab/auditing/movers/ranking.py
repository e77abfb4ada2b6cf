"""Rank a mover's readings by how it does under each: first in the open, then among walls."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from typing import NamedTuple

from collisionlab.auditing.movers.calling import EDGE, Mover
from collisionlab.auditing.movers.faults import HAIR, Xy, blocks_of, depth_at
from collisionlab.auditing.movers.offsets import describe, insets_of
from collisionlab.auditing.movers.readings import MoverReading
from collisionlab.auditing.movers.rules import (
    DIAGONAL,
    OWN_PULL,
    PROBES,
    STRAIGHT,
    Rule,
    evened,
    steered,
    with_physics,
)
from collisionlab.auditing.movers.walks import WALKS, Walk
from collisionlab.auditing.movers.walls import Lists
from collisionlab.auditing.running import WEIGHT_OF_COST, Probes
from collisionlab.learner import Stopped

FIRST_WALKS, MOST_PROBED = 18, 40
"""Walks that each reading is tried on, and readings that are."""

STEPS_FOR_ONE = 150_000
"""For the walks of one reading."""

MIDDLE = 200
"""Pixels. A panel of scores or a margin for scrolling is seldom wider."""

ROUNDING = 1e-9
"""Pixels. A gap to a wall that is smaller than this was not left on purpose."""


class Scored(NamedTuple):
    """`in_the_open` is the share of free moves, axis by axis, that came out as asked.

    It `meets_ghosts` if it is ever turned aside far from any wall. It `is_split` if a free move
    leaves its copies of the box in different places. It `is_idle` if it does nothing at all.
    """

    reading: MoverReading
    mover: Mover
    in_the_open: float
    failed: Sequence[Walk] = ()
    meets_walls: bool = False
    meets_ghosts: bool = False
    has_raised: bool = False
    is_split: bool = False
    is_idle: bool = False

    @property
    def is_seen_to_work(self) -> bool:
        return self.in_the_open == 1 and self.meets_walls

    @property
    def is_complete(self) -> bool:
        return self.is_seen_to_work and not self.reading.lacks

    @property
    def badness(self) -> float:
        working = 4 * self.in_the_open + (self.meets_walls and not self.meets_ghosts)
        return self.share_wrong + self.is_split + WEIGHT_OF_COST * self.reading.cost - working

    @property
    def share_wrong(self) -> float:
        return len(self.failed) / FIRST_WALKS


def ranked(readings: Sequence[MoverReading], budget: Probes) -> list[Scored]:
    """A reading that shows no fault and those tried before it, or else all, the best first.

    All of an audit's rankings share the `budget`. Once that is spent, only the first is tried.
    """
    tried: list[Scored] = []
    probed: list[tuple[Scored, object]] = []
    waiting = sorted(readings[:1] if budget.is_spent else readings, key=_cost)
    while waiting and len(probed) < MOST_PROBED and not (tried and budget.is_spent):
        reading = waiting.pop(0)
        if any(each.reading.text == reading.text and not each.has_raised for each, _ in probed):
            continue  # It differs only in what has no part in this.
        tried.append(each := in_the_open(reading, budget))
        if each.in_the_open == 1:
            probed.append(_among_walls(each, budget))
            if each.reading.doubt and not probed[-1][0].failed:  # Nor may a rare fault rest on it.
                probed[-1] = _among_walls(each, budget, WALKS)
            if not probed[-1][0].failed:
                return [_as_carried(probed[-1][0], budget), *(each for each, _ in probed[:-1])]
            waiting = sorted([*waiting, *each.reading.rivals()], key=_cost)
    best = max(each.in_the_open for each in tried)
    nearest = [each for each in tried if each.in_the_open == best][: MOST_PROBED // 4]
    if not probed and not budget.is_spent:
        # The likeliest may only lack the right value for a flag, or have a slip.
        rivals = sorted((rival for each in nearest for rival in each.reading.rivals()), key=_cost)
        nearest += (in_the_open(rival, budget) for rival in rivals[: MOST_PROBED // 8])
        nearest += (each for each in tried[:3] if each.in_the_open < best)
    by_behavior: dict[object, list[Scored]] = {}
    affordable = takewhile(lambda _: not (by_behavior and budget.is_spent), nearest)
    for each, behavior in probed or (_among_walls(each, budget) for each in affordable):
        # If it never runs rightly, its readings cannot be told apart by how it does.
        by_behavior.setdefault(behavior if probed else id(each), []).append(each)
    # Of those that act alike, all but one come last.
    groups = sorted(by_behavior.values(), key=lambda group: group[0].badness)
    return [group[0] for group in groups] + [each for group in groups for each in group[1:]]


def with_offset(scored: Scored, budget: Probes) -> Scored | None:
    """The same reading with the box shifted or shrunk, if that is where the mover has it."""
    fails_at_walls = scored.failed and scored.in_the_open == 1
    if not (insets := fails_at_walls and insets_of(replace(scored.mover, budget=budget))):
        return None
    reading = scored.reading.noting(describe(insets))
    (w, h), (left, top, right, bottom) = reading.scale.size, insets
    scale = reading.scale._replace(size=(w - left - right, h - top - bottom))
    mover = replace(scored.mover, scale=scale, insets=insets)
    return _among_walls(Scored(replace(reading, scale=scale, copies=()), mover, 1), budget)[0]


def further_in(scored: Scored, budget: Probes) -> Scored | None:
    """The same reading in the middle of the screen, if it may be a panel that stops the box."""
    if not (scored.failed and (scored.meets_ghosts or scored.in_the_open < 1)):
        return None
    reading = scored.reading.noting(f"it is kept {MIDDLE} px from the top and the left")
    each = in_the_open(replace(reading, scale=reading.scale._replace(margin=MIDDLE)), budget)
    each = _among_walls(each, budget)[0] if each.in_the_open == 1 else scored
    return None if each.failed else each


def unedited(scored: Scored, budget: Probes) -> Scored:
    """How the mover itself does under a reading that was found for a mended copy of it."""
    reading = scored.reading.after(None)
    mover = replace(scored.mover, fn=reading.fn)
    return _among_walls(Scored(reading, mover, 0), budget)[0]


def _as_carried(passed: Scored, budget: Probes) -> Scored:
    """A wall must stop the copy that the next frame adds to, and not only one made from that."""
    if reading := passed.reading.carried:
        each = in_the_open(reading, budget)
        if each.in_the_open == 1 and (each := _among_walls(each, budget)[0]).failed:
            return each._replace(meets_walls=True)
    return passed


def _cost(reading: MoverReading) -> float:
    return reading.cost


def _is_split(scored: Scored, budget: Probes) -> bool:
    reading, mover = scored.reading, replace(scored.mover, budget=budget)
    with suppress(Exception):
        for end in reading.copies:
            made = replace(mover, fn=replace(reading, end=end).fn).free_move(DIAGONAL[0])
            if any(made) and math.dist(made, mover.free_move(DIAGONAL[0])) > EDGE:
                return True
    return False


def in_the_open(reading: MoverReading, budget: Probes) -> Scored:
    rule = steered if reading.is_steered else with_physics if reading.has_physics else None
    lists = Lists.of(reading.call.blanks, reading.holders)
    mover = Mover(reading.fn, reading.scale, reading.slack, rule=rule, lists=lists)
    made = replace(mover, budget=budget).free_move

    def share_by(rule: Rule, moves: Sequence[Xy]) -> float:
        return sum(rule(move, made(move)) for move in moves) / len(moves)

    try:
        pairs = [pair for move in DIAGONAL for pair in zip(move, made(move), strict=True)]
        if not any(any(made(move)) for move in PROBES):
            return Scored(reading, mover, 0, is_idle=True)
        if reading.is_steered:
            share = 0.9 * share_by(steered, STRAIGHT) + 0.1 * share_by(steered, DIAGONAL)
            return Scored(reading, mover, round(share, 2))
        for rule in [evened, *[with_physics] * reading.has_physics]:
            if share_by(rule, DIAGONAL) == 1 == share_by(rule, STRAIGHT):
                return Scored(reading, replace(mover, rule=rule), 1)
    except Exception as error:
        _pass_on_if_too_slow(error)
        return Scored(reading, mover, 0)
    if gain := _gain(pairs, reading):
        reading = reading.noting(f"it multiplies the move by {gain:g}")
        reading = replace(reading, cost=reading.cost + 1)
        return Scored(reading, replace(mover, gain=gain, slack=reading.scale.whole, rule=None), 1)
    near = OWN_PULL if reading.has_physics else 0.1 + reading.slack
    right = sum(abs(gone - asked) <= near for asked, gone in pairs)
    return Scored(reading, mover, min(right / len(pairs), 0.9 if reading.has_physics else 1))


def _gain(pairs: Sequence[Xy], reading: MoverReading) -> float:
    """What it multiplies its move by, if that is more than 1, given what it is asked and does."""
    gain = round(pairs[0][1] / pairs[0][0], 6)
    # Twice the move is also what a line that was pasted twice gives.
    is_meant = gain != 2 or 2 in reading.factors
    if gain > 1 and is_meant and all(math.isclose(gone, gain * asked) for asked, gone in pairs):
        return gain
    is_longer = reading.scale.whole and any(abs(gone) > abs(asked) for asked, gone in pairs)
    rounded = (n for n in sorted(reading.factors) if all(abs(b - n * a) < 1 for a, b in pairs))
    return next(rounded, 0) if is_longer else 0


def _among_walls(scored: Scored, budget: Probes, count: int = FIRST_WALKS) -> tuple[Scored, object]:
    """With its failures filled in, and where each walk ended."""
    mover, scale = replace(scored.mover, budget=budget), scored.reading.scale
    failed, cut_short, ends, has_skin = [], [], [], False
    were_near: set[bool] = set()
    most = budget.spent + STEPS_FOR_ONE
    for walk in takewhile(lambda _: budget.spent < most, mover.first_walks(count)):
        try:
            played = mover.play(walk)
        except Exception as error:
            _pass_on_if_too_slow(error)
            failed.append(walk)
            scored = scored._replace(has_raised=True)
            if isinstance(error, Stopped):
                break
            continue
        if played.meets_an_edge:
            cut_short.append(played.last_step)
            continue
        failed += [played.last_step] * bool(played.faults)
        ends.append(played.frames[-1].end)
        blocks = blocks_of(walk.box, walk.walls)
        has_skin |= any(ROUNDING < -depth_at(frame.end, blocks) < HAIR for frame in played.frames)
        for frame in played.frames:
            if any(abs(frame.gone(axis) - frame.move[axis]) > 1 + frame.slack for axis in (0, 1)):
                gap = -depth_at(frame.start, blocks)
                were_near.add(gap <= max(map(abs, frame.move)) + max(scale.size) / 2)
    if failed and has_skin and not scale.starts_clear:
        reading = scored.reading.noting("it keeps a gap from walls, so it never starts flush")
        scale = scale._replace(starts_clear=True)
        reading, mover = replace(reading, scale=scale), replace(scored.mover, scale=scale)
        return _among_walls(scored._replace(reading=reading, mover=mover), budget, count)
    if 2 * len(cut_short) > len(ends):  # Too little is left to pass it by.
        failed, were_near = failed + cut_short, {*were_near, False}
    scored = scored._replace(meets_walls=True in were_near, meets_ghosts=False in were_near)
    is_split = bool(failed) and scored.in_the_open == 1 and _is_split(scored, budget)
    return scored._replace(failed=failed, is_split=is_split), (is_split, *ends)


def _pass_on_if_too_slow(error: Exception) -> None:
    if isinstance(error, Stopped) and error.kind == "too-slow":
        raise error
