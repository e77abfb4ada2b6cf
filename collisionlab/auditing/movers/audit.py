"""Audit a mover: walk it slowly for bugs, and fast for limits."""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from collisionlab.auditing.movers.calling import Mover, Played
from collisionlab.auditing.movers.faults import FAULTS
from collisionlab.auditing.movers.mending import BRIEF, THOROUGH, Mender
from collisionlab.auditing.movers.ranking import Scored, ranked
from collisionlab.auditing.movers.readings import stated
from collisionlab.auditing.movers.replay import Replay
from collisionlab.auditing.movers.report import MoverReport
from collisionlab.auditing.movers.scale import FASTEST, USUAL_SIZE, USUAL_TILE, Scale, require_scale
from collisionlab.auditing.movers.settings import tiles_in
from collisionlab.auditing.movers.settling import (
    Ranking,
    why_unsure,
    work_out,
)
from collisionlab.auditing.movers.shrinking import bare, plainest
from collisionlab.auditing.movers.walks import WALKS, WALKS_FOR_A_LIMIT, Walk, walks
from collisionlab.auditing.reading.analysis import analyze
from collisionlab.auditing.reading.levels import has_level
from collisionlab.auditing.reading.passing import reason_for_whole_pixels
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
    is_misfit,
    only_skips,
    require_no_chance,
    try_scenes,
)
from collisionlab.diagnosis.repair import Repair
from collisionlab.diagnosis.tracing import trace
from collisionlab.learner import Budget, LearnerError, is_stub

SYMPTOMS = {
    "inside": "ends inside a wall",
    "tunnels": "tunnels through a wall",
    "teleports": "teleports",
    "snags": "snags with nothing in its way",
}

STEPS_FOR_A_SLOW_FRAME = 200_000
"""More than any game could spare for one box, so an endless loop is stopped sooner."""

_ASK_FOR = {
    "size": "It is not told the size of the box. Give the one in its code: `size=(width, height)`.",
    "tile": "It is not told the size of a wall. Give the one in its code: `tile=side`.",
}


class _Run(NamedTuple):
    """Some walks, with those that `failed` by their fault, and the highest `speed` in any.

    It `is_cramped` if most of them ran into an edge of the screen, and so tell nothing.
    """

    walks: Sequence[Walk]
    frames: int
    speed: float
    failed: dict[str, list[Played]]
    is_cramped: bool


class _Crash(Exception):
    def __init__(self, error: LearnerError, walk: Walk) -> None:
        self.error, self.walk = error, walk


def audit_moves(
    fn: Callable[..., Any],
    passing: str | None,
    size: Sequence[float] | None,
    tile: float | None,
    max_speed: float | None,
    whole: bool | None,
) -> MoverReport:
    require_arguments(fn, passing, whole)
    require_scale(size, tile, max_speed, whole)
    blank = MoverReport(name=name_of(fn), verdict=NO_ANSWER, diagnosis=STUB)
    if is_stub(fn):
        return replace(blank, verdict=NOT_STARTED)
    found = analyze(fn)
    tiles = tiles_in(found)
    tile = tile or next(iter(tiles), None)
    w, h, side = (
        int(n) if n % 1 == 0 else float(n)
        for n in (*(USUAL_SIZE if size is None else size), tile or USUAL_TILE)
    )
    is_open = whole is None and not (w % 1 or h % 1 or side % 1)
    why_whole = reason_for_whole_pixels(found, passing) if is_open else ""
    scale = Scale((w, h), side, bool(whole or why_whole), not tile, size is not None, bool(tile))
    if max_speed and scale.whole:
        max_speed = math.ceil(max_speed)
    mender = Mender(max_speed or FASTEST)
    try:
        if passing:
            ranking = Ranking(ranked(stated(fn, passing, scale), mender.probes()))
        else:
            ranking = work_out(
                fn, found, scale, mender.probes(), bool(why_whole), mender.repair_under
            )
        best = ranking.best
        if best.reading.scale.whole:
            blank = replace(blank, whole_pixels=whole_pixels_note(why_whole))
        if best.reading.lacks and best.in_the_open == 1:
            text = " ".join(_ASK_FOR[each] for each in best.reading.lacks)
            return replace(blank, reading=best.reading.text, diagnosis=text)
        if found.takes_unit_steps and best.reading.is_plain and not best.reading.settings:
            max_speed = max_speed or 1
        if best.failed and tiles and tile not in tiles and has_level(found):
            cause = f"Its tiles seem to be {tiles[0]} px, and you gave `tile={tile:g}`."
            return _unclear(blank, best, cause)
        if mended := mender.mended_reading(ranking):
            return _audit(blank, mended[0], max_speed, mender, mended[1])
        cause = why_unsure(ranking) if best.failed or best.in_the_open < 1 else ""
        return _unclear(blank, best, cause) if cause else _audit(blank, best, max_speed, mender)
    except LearnerError as error:
        return replace(blank, verdict=UNFINISHED, diagnosis=str(error))


def _unclear(blank: MoverReport, scored: Scored, cause: str) -> MoverReport:
    reading = scored.reading
    option = ", whole_pixels=True" if reading.scale.whole else ""
    return blank.unclear(reading.text, cause, reading.wrapper, f"cl.audit_mover(wrapper{option})")


def _audit(
    blank: MoverReport,
    scored: Scored,
    max_speed: float | None,
    mender: Mender,
    repair: Repair | None = None,
) -> MoverReport:
    mover, scale = scored.mover, scored.reading.scale
    blank = replace(blank, reading=scored.reading.text, scale=scale)
    top = max_speed or FASTEST
    pace = min(scale.walking_pace, top)
    singles = 0 if scored.failed else THOROUGH[0]  # Those were tried in settling the reading.

    def with_line(report: MoverReport) -> MoverReport:
        shown, others = _shown(report), mover.slow_walks(pace)
        return _with_line(
            report, mover, repair or mender.repair(mover, shown, others, (singles, OTHER_SLIPS))
        )

    try:
        # No edge of the screen excuses a mover that goes astray in the middle of it.
        gently = replace(mover, budget=Budget(STEPS_FOR_A_SLOW_FRAME))
        slow = _run(gently, mover.slow_walks(pace), may_meet_an_edge=scored.in_the_open == 1)
        if slow.failed:
            least = min(played.speed for each in slow.failed.values() for played in each)
            text = (
                f"In some scenes the box {_symptoms(slow)}. That is a bug, and no limit of speed: "
                f"it shows at {max(pace, math.ceil(least)):g} px a frame or less, with {scale}. "
            )
            text += scored.reading.outside_note
            return with_line(_with_faults(blank, FAULT, text, mover, slow))
        fast = _run(mover, walks(scale, top, WALKS if max_speed else WALKS_FOR_A_LIMIT))
        while not fast.failed and fast.is_cramped and top > pace:
            top = max(pace, math.ceil(0.7 * top))
            fast = _run(mover, walks(scale, top, WALKS_FOR_A_LIMIT))
        if not fast.failed:
            frames, top = slow.frames + fast.frames, min(top, math.ceil(fast.speed))
            text = f"No fault in {frames:,} frames, with {scale}, at up to {top:g} px a frame."
            return replace(blank, verdict=PASSED, diagnosis=text)
        safe, beyond = _limit(mover, scale, fast)
    except _Crash as crash:
        is_mended = repair and not only_skips(repair, crash.error)
        if is_misfit(crash.error) and not (is_mended or scored.reading.is_stated):
            return _unclear(blank, scored, str(crash.error))
        return with_line(replace(blank, diagnosis=str(crash.error), crash=bare(mover, crash.walk)))
    blank = replace(blank, safe_speed=safe)
    limit = f"safe up to {safe:g} px a frame among walls {scale.tile:g} px thick"
    if not max_speed:
        text = (
            f"No bug in {slow.frames:,} frames, with {scale}. The method has a limit: it is "
            f"{limit}. Any faster, and the box sometimes {_symptoms(beyond, 'or')}."
        )
        return _with_faults(blank, PASSED, text, mover, beyond)
    text = f"At up to {max_speed:g} px a frame, the box sometimes {_symptoms(fast, 'or')}. "
    text += f"It is {limit}."
    report = _with_faults(blank, FAULT, text, mover, fast)
    shown = [replay.played.last_step for replay in report.faults.values()]
    if repair := mender.repair(mover, shown, [*fast.walks, *slow.walks], BRIEF):
        return _with_line(report, mover, repair)
    advice = "That is a limit of the method: cap the speed, or split a long move into short ones."
    return replace(report, diagnosis=f"{text} {advice}")


def _run(mover: Mover, chosen: Sequence[Walk], *, may_meet_an_edge: bool = True) -> _Run:
    failed: defaultdict[str, list[Played]] = defaultdict(list)
    frames, speed, at_edges = 0, 0.0, 0

    def attempt(walk: Walk) -> bool:
        nonlocal frames, speed, at_edges
        played = mover.play(walk, may_meet_an_edge=may_meet_an_edge)
        frames, speed = frames + len(played.frames), max(speed, played.speed)
        at_edges += played.meets_an_edge
        for fault in played.faults:
            failed[fault].append(played)
        return True

    try:
        tried = try_scenes(attempt, chosen, mover.budget, lambda: bool(failed))
    except LearnerError as error:
        if error.index is None or error.kind == "too-slow":
            raise
        raise _Crash(error, chosen[error.index]) from error
    faulty = [played for each in failed.values() for played in each]
    require_no_chance(lambda played: mover.play(played.walk).frames == played.frames, faulty)
    by_fault = {fault: failed[fault] for fault in FAULTS if fault in failed}
    return _Run(chosen[:tried], frames, speed, by_fault, is_cramped=at_edges > tried / 2)


def _limit(mover: Mover, scale: Scale, run: _Run) -> tuple[float, _Run]:
    """The highest whole speed at which a fresh run has no fault, and the last run that had one."""
    while True:
        slowest = min(played.walk.speed for each in run.failed.values() for played in each)
        speed = math.ceil(slowest) - 1
        if speed < 1 or not (slower := _run(mover, walks(scale, speed, WALKS_FOR_A_LIMIT))).failed:
            failed = {
                f: [p for p in each if p.walk.speed <= speed + 1] for f, each in run.failed.items()
            }
            return speed, run._replace(
                failed={fault: each for fault, each in failed.items() if each}
            )
        run = slower


def _symptoms(run: _Run, word: str = "and") -> str:
    *others, last = (SYMPTOMS[fault] for fault in run.failed)
    return f"{', '.join(others)} {word} {last}" if others else last


def _with_faults(
    blank: MoverReport, verdict: str, text: str, mover: Mover, run: _Run
) -> MoverReport:
    faults = {f: Replay(f, mover, plainest(each), blank.scale) for f, each in run.failed.items()}
    return replace(blank, verdict=verdict, diagnosis=text.strip(), faults=faults)


def _shown(report: MoverReport) -> list[Walk]:
    return [report.crash] if report.crash else [each.bare for each in report.faults.values()]


def _with_line(report: MoverReport, mover: Mover, repair: Repair | None) -> MoverReport:
    """With the line marked or, failing that, the faulty frame traced."""

    def run(candidate: Callable[..., Any]) -> object:
        # Judging would call it in other scenes too.
        alone = replace(mover, fn=candidate, rule=mover.rule if report.crash else None)
        return alone.play(_shown(report)[0], may_meet_an_edge=False)

    if repair:
        return replace(report, repair=repair, marked=repair.suspect(run))
    return replace(report, trace=trace(mover.fn, run))
