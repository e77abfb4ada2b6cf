"""Settle how a mover takes its arguments, then walk it slowly for bugs and fast for limits."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from collisionlab.auditing.movers.calling import Mover, Played
from collisionlab.auditing.movers.faults import FAULTS
from collisionlab.auditing.movers.ranking import Scored, ranked, with_offset
from collisionlab.auditing.movers.readings import proposed, stated
from collisionlab.auditing.movers.replay import Replay
from collisionlab.auditing.movers.report import MoverReport
from collisionlab.auditing.movers.scale import USUAL_SIZE, USUAL_TILE, Scale, require_scale
from collisionlab.auditing.movers.settings import tiles_in
from collisionlab.auditing.movers.shrinking import bare, plainest
from collisionlab.auditing.movers.walks import WALKS, WALKS_FOR_A_LIMIT, Walk, walks
from collisionlab.auditing.reading.analysis import analyze
from collisionlab.auditing.reading.guesses import (
    in_turn,
    missing_methods,
    rests_on_a_guess,
    settle_guesses,
)
from collisionlab.auditing.reading.levels import has_level
from collisionlab.auditing.reading.passing import reason_for_whole_pixels
from collisionlab.auditing.reading.roles import role_of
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
    RIVALS,
    SINGLE_SLIPS,
    is_misfit,
    try_scenes,
)
from collisionlab.diagnosis.authorship import outside_note
from collisionlab.diagnosis.repair import Repair, find_repair
from collisionlab.diagnosis.tracing import trace
from collisionlab.learner import LearnerError, call_each, is_stub

SYMPTOMS = {
    "inside": "ends inside a wall",
    "tunnels": "tunnels through a wall",
    "teleports": "teleports",
    "snags": "snags with nothing in its way",
}

FASTEST = 500
"""Pixels a frame. With no `max_speed`, a limit is looked for up to here."""

MOST_WRONG = 0.5
"""A guessed reading stands if no more than this share of the first walks fail under it."""

MOST_RETRIED = 5
"""The best readings, which are tried with other made-up values, and searched for a slip."""

_ASK_FOR = {
    "size": "It is not told the size of the box, so give that, as in `size=(32, 32)`.",
    "tile": "It is not told the size of a wall, so give that, as in `tile=32`.",
}


class _Run(NamedTuple):
    """Some walks, with those that `failed` by their fault, and the highest `speed` in any."""

    walks: Sequence[Walk]
    frames: int
    speed: float
    failed: dict[str, list[Played]]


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
    scale = Scale((w, h), side, bool(whole or why_whole), not tile, size is not None)
    if max_speed and scale.whole:
        max_speed = math.ceil(max_speed)
    given = ["size"] * (size is not None) + ["tile"] * bool(tile)
    try:
        if passing:
            scored, doubt = ranked(stated(fn, passing, scale)), ""
        else:
            scored, doubt = _work_out(fn, found, scale, may_be_floats=bool(why_whole))
        if scored[0].reading.scale.whole:
            blank = replace(blank, whole_pixels=whole_pixels_note(why_whole))
        if lacks := [_ASK_FOR[each] for each in scored[0].reading.lacks if each not in given]:
            return replace(blank, reading=scored[0].reading.text, diagnosis=" ".join(lacks))
        if scored[0].failed and tiles and tile not in tiles and has_level(found):
            cause = f"Its tiles seem to be {tiles[0]} px, and you gave `tile={tile:g}`."
            return _unclear(blank, scored[0], cause)
        return _audit_best(blank, scored, doubt, max_speed)
    except LearnerError as error:
        return replace(blank, verdict=UNFINISHED, diagnosis=str(error))


def _work_out(
    fn: Callable[..., Any], found: Analysis, scale: Scale, may_be_floats: bool
) -> tuple[list[Scored], str]:
    """The readings, best first, and any doubt about the values that were made up for them."""

    def settled(found: Analysis, scale: Scale) -> tuple[list[Scored], str]:
        scored, doubt = settle_guesses(ranked(proposed(fn, found, scale)), ranked, MOST_RETRIED)
        likeliest = in_turn(scored)[:2]
        shifted = [each for each in map(with_offset, likeliest) if any(each.mover.offset)]
        if (
            shifted
            and (best := min(shifted, key=lambda each: each.badness)).badness < scored[0].badness
        ):
            return [best, *scored], doubt if best.failed else ""
        return scored, doubt

    scored, doubt = settled(found, scale)
    if found.has_guessed_a_class and not scored[0].is_complete:
        # A tile map of the game's own class is better stood in for than followed.
        (best, *others), why = settled(analyze(fn, guess_classes=False), scale)
        if best.is_complete and not _mended(scored[0], FASTEST, (SINGLE_SLIPS // 4, 0)):
            words = f"{best.reading.words}; the methods of what holds the walls were not run"
            return [best._replace(reading=replace(best.reading, words=words)), *others], why
    may_be_floats &= scored[0].in_the_open > 0
    if may_be_floats and scored[0].failed and not found.names & {"Rect", "get_rect"}:
        # Nothing says which of pygame's two rectangles it is for.
        again = settled(found, scale._replace(whole=False))
        if not again[0][0].failed:
            return again
    return scored, doubt


def _audit_best(
    blank: MoverReport, scored: Sequence[Scored], doubt: str, max_speed: float | None
) -> MoverReport:
    """A mover is called wrong only under a reading that is sure."""
    best = scored[0]
    if not best.failed:
        return _audit(blank, best, max_speed)
    # A reading under which one small edit gets every walk right is the true one.
    rivals = RIVALS[: 3 if best.is_seen_to_work else MOST_RETRIED]
    for each, work in zip(in_turn(scored), rivals, strict=False):
        repair = _mended(each, max_speed or FASTEST, work)
        if repair and not (doubt and rests_on_a_guess(repair, each.reading)):
            return _audit(blank, each, max_speed, repair)
    reading, error = best.reading, _error_in(best.mover, best.failed)
    is_ours = reading.is_stated
    is_plain = reading.is_plain and not (reading.is_guess or reading.call.guesses)
    is_plain &= is_ours or best.in_the_open >= 0.5
    doubt = doubt or reading.doubt or missing_methods(reading)
    if best.in_the_open == 1 and best.meets_ghosts:
        doubt = doubt or "Something stops the box far from any wall that it was given."
    if best.is_split:
        doubt = doubt or "It keeps the box twice, and leaves the two in different places."
    is_sure = (best.is_seen_to_work or is_plain) and not doubt
    if is_misfit(error) or not is_sure or (reading.is_guess and best.share_wrong > MOST_WRONG):
        cause = (
            "The walls make no difference."
            if best.in_the_open == 1
            else "Even with no wall near, the box does not move as asked."
        )
        cause = (
            f"{best.share_wrong:.0%} of the first walks fail." if best.is_seen_to_work else cause
        )
        return _unclear(blank, best, str(doubt or error or cause))
    return _audit(blank, best, max_speed)


def _unclear(blank: MoverReport, scored: Scored, cause: str) -> MoverReport:
    reading = scored.reading
    option = ", whole_pixels=True" if reading.scale.whole else ""
    return blank.unclear(reading.text, cause, reading.wrapper, f"cl.audit_mover(wrapper{option})")


def _mended(scored: Scored, max_speed: float, work: tuple[int, int]) -> Repair | None:
    """A small edit after which every slow walk is right under this reading."""
    scale = scored.reading.scale
    slow = [*scored.mover.probes, *walks(scale, min(scale.walking_pace, max_speed), WALKS)]
    # A box that goes astray in the open may begin its next frame anywhere.
    failed = scored.failed if scored.in_the_open == 1 else scored.failed[:1]
    repair = failed and _repair(scored.mover, failed, slow, work)
    if not repair or scored.in_the_open == 1:
        return repair or None
    # Friction that goes wild when `dt` is 1 is no slip.
    target, *others = (role_of(name).quantity for name in re.split(r"[^\w.]+", repair.line))
    return None if target == "velocity" and {"time", "friction"} & set(others) else repair


def _audit(
    blank: MoverReport, scored: Scored, max_speed: float | None, repair: Repair | None = None
) -> MoverReport:
    mover, scale = scored.mover, scored.reading.scale
    blank = replace(blank, reading=scored.reading.text, scale=scale)
    pace = min(scale.walking_pace, max_speed or FASTEST)
    singles = 0 if scored.failed else SINGLE_SLIPS  # Those were tried in settling the reading.
    try:
        slow = _run(mover, [*mover.probes, *walks(scale, pace, WALKS)])
        if slow.failed:
            note = outside_note(scored.reading.wrapper.function, constants=False)
            least = min(played.speed for each in slow.failed.values() for played in each)
            text = (
                f"In some scenes the box {_symptoms(slow)}. That is a bug, and no limit of speed: "
                f"it shows at {max(pace, math.ceil(least)):g} px a frame or less, with {scale}. "
            )
            text += "" if scored.reading.call.variables else note
            report = _with_faults(blank, FAULT, text, mover, slow)
            return _with_line(report, mover, slow.walks, repair, singles)
        top = max_speed or FASTEST
        fast = _run(mover, walks(scale, top, WALKS if max_speed else WALKS_FOR_A_LIMIT))
        if not fast.failed:
            frames, top = slow.frames + fast.frames, min(top, math.ceil(fast.speed))
            text = f"No fault in {frames:,} frames, with {scale}, at up to {top:g} px a frame."
            return replace(blank, verdict=PASSED, diagnosis=text)
        safe, beyond = _limit(mover, scale, fast)
    except _Crash as crash:
        walk = bare(mover, crash.walk)
        report = replace(blank, diagnosis=str(crash.error), crash=walk)
        return _with_line(report, mover, walks(scale, pace, WALKS), repair, singles)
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
    if repair := _repair(mover, shown, [*fast.walks, *slow.walks], RIVALS[1]):
        return _with_line(report, mover, (), repair, 0)
    advice = "That is a limit of the method: cap the speed, or split a long move into short ones."
    return replace(report, diagnosis=f"{text} {advice}")


def _run(mover: Mover, chosen: Sequence[Walk]) -> _Run:
    failed: defaultdict[str, list[Played]] = defaultdict(list)
    frames, speed = 0, 0.0

    def attempt(walk: Walk) -> bool:
        nonlocal frames, speed
        played = mover.play(walk)
        frames, speed = frames + len(played.frames), max(speed, played.speed)
        for fault in played.faults:
            failed[fault].append(played)
        return True

    try:
        tried = try_scenes(attempt, chosen, mover.budget, lambda: bool(failed))
    except LearnerError as error:
        if error.index is None or error.kind == "too-slow":
            raise
        raise _Crash(error, chosen[error.index]) from error
    by_fault = {fault: failed[fault] for fault in FAULTS if fault in failed}
    return _Run(chosen[:tried], frames, speed, by_fault)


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


def _error_in(mover: Mover, failed: Sequence[Walk]) -> LearnerError | None:
    try:
        call_each(mover.play, ((walk,) for walk in failed), mover.play)
    except LearnerError as error:
        return error
    return None


def _repair(
    mover: Mover, failed: Sequence[Walk], others: Sequence[Walk], work: tuple[int, int]
) -> Repair | None:
    def is_right(candidate: Callable[..., Any], walk: Walk) -> bool:
        # An edit must not mend a walk by bringing an edge to it.
        is_new = id(walk) not in known
        return not replace(mover, fn=candidate).play(walk, may_meet_an_edge=is_new).faults

    failed = [bare(mover, failed[0]), *failed[1:]]
    known = set(map(id, failed))
    return find_repair(mover.fn, is_right, failed, others, work=work)


def _with_line(
    report: MoverReport, mover: Mover, others: Sequence[Walk], repair: Repair | None, singles: int
) -> MoverReport:
    """With the line marked or, failing that, the faulty frame traced."""
    shown = [report.crash] if report.crash else [r.bare for r in report.faults.values()]

    def run(candidate: Callable[..., Any]) -> object:
        return replace(mover, fn=candidate).play(shown[0])

    if repair := repair or _repair(mover, shown, others, (singles, OTHER_SLIPS)):
        return replace(report, repair=repair, marked=repair.suspect(run))
    return replace(report, trace=trace(mover.fn, run))
