"""Search for the small edit that mends a mover, and for the reading under which one does."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from collisionlab.auditing.movers.calling import Mover
from collisionlab.auditing.movers.ranking import MOST_PROBED, Scored, in_the_open, ranked, unedited
from collisionlab.auditing.movers.readings import MoverReading
from collisionlab.auditing.movers.settling import MOST_RETRIED, Ranking, ranking_of
from collisionlab.auditing.movers.shrinking import bare
from collisionlab.auditing.movers.walks import Walk
from collisionlab.auditing.reading.guesses import in_turn, rests_on_a_guess
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.running import STEPS_TO_RANK, STEPS_TO_SEARCH, Probes
from collisionlab.diagnosis.repair import Allowance, Repair, find_repair

THOROUGH, BRIEF, GLANCE = (1_100_000, 0), (300_000, 0), (120_000, 0)
"""The work for one search."""

UNUSUAL = 2
"""The least cost of a reading that a slip may have brought to the top."""

STEPS_TO_JUDGE = 150
"""What the audit's own work on one frame is counted as."""


@dataclass(frozen=True)
class Mender:
    """Makes all the searches of one audit, for they share an allowance."""

    max_speed: float
    allowance: Allowance = field(default_factory=lambda: Allowance(STEPS_TO_SEARCH))

    def probes(self, share: int = STEPS_TO_RANK) -> Probes:
        return Probes(self.allowance, STEPS_TO_JUDGE, share)

    def mended_reading(self, ranking: Ranking) -> tuple[Scored, Repair] | None:
        """A reading under which one small edit gets every walk right is the true one."""
        if not ranking.best.failed:
            return self._behind_a_pass(ranking)
        candidates = in_turn(ranking.scored)
        if ranking.best.in_the_open < 1 or ranking.best.reading.cost >= UNUSUAL:
            candidates[:0] = self._once_it_moves(ranking.readings)
        for each, work in zip(candidates, (THOROUGH, BRIEF, BRIEF), strict=False):
            repair = self.repair_under(each, work)
            if repair and not (ranking.doubt and rests_on_a_guess(repair, each.reading)):
                return each, repair
        return None

    def repair_under(self, scored: Scored, work: tuple[int, int] = BRIEF) -> Repair | None:
        """A small edit after which every slow walk is right under this reading."""
        mover, goes_as_asked = scored.mover, scored.in_the_open == 1
        # A box that goes astray in the open may begin its next frame anywhere.
        failed = scored.failed if goes_as_asked else scored.failed[:1]
        repair = self.repair(mover, failed, mover.slow_walks(self.max_speed), work)
        return repair if repair and (goes_as_asked or not _may_only_suit(repair, scored)) else None

    def repair(
        self, mover: Mover, failed: Sequence[Walk], others: Sequence[Walk], work: tuple[int, int]
    ) -> Repair | None:
        def is_right(candidate: Callable[..., Any], walk: Walk) -> bool:
            # An edit must not mend a walk by bringing an edge to it.
            played = replace(mover, fn=candidate).play(walk, may_meet_an_edge=id(walk) not in known)
            if played.meets_an_edge:
                return mover.goes_astray(played.frames[-1].box, played.walk.moves[-1])
            return not played.faults

        if not failed or self.allowance.left <= 0:
            return None
        failed = [bare(mover, failed[0]), *failed[1:]]
        known, allows = set(map(id, failed)), mover.lists.allow
        return find_repair(
            mover.fn, is_right, failed, others, allows=allows, work=work, allowance=self.allowance
        )

    def _behind_a_pass(self, ranking: Ranking) -> tuple[Scored, Repair] | None:
        """A mover may be right with walls in a second list, while a slip spoils the first."""
        passed = ranking.best.reading
        working = (
            each.reading.assuming(passed.call.changes)
            for each in ranking.scored
            if each.is_seen_to_work or each.reading.holders < passed.holders
        )
        if not (first := next((each for each in working if each.holders != passed.holders), None)):
            return None
        alike = (r for r in ranking.readings if (r.end, r.lines) == (passed.end, passed.lines))
        readings = (r for each in (first, *alike) for r in each.with_walls_in(first.holders))
        best = ranked([replace(r, alike=tuple) for r in readings], self.probes())[0]
        repair = self.repair_under(best, THOROUGH)
        return (best, repair) if repair else None

    def _once_it_moves(self, readings: Sequence[MoverReading]) -> list[Scored]:
        """A slip that spoils a free move hides the true reading. Mend that, and rank them again."""
        budget = self.probes(STEPS_TO_RANK // 4)
        likeliest = sorted(readings, key=lambda reading: reading.cost)[:MOST_PROBED]
        by_move = {(each.is_steered, *each.lines): each for each in likeliest[::-1]}
        for reading in sorted(by_move.values(), key=lambda reading: reading.cost)[:MOST_RETRIED]:
            mover = in_the_open(reading, budget).mover
            failed = [w for w in mover.free_walks if _fails(replace(mover, budget=budget), w)]
            if repair := self.repair(mover, failed, mover.free_walks, GLANCE):
                best = ranking_of([each.after(repair) for each in likeliest], budget).best
                return [unedited(best, budget)] * (best.in_the_open == 1)
        return []


def _fails(mover: Mover, walk: Walk) -> bool:
    with suppress(Exception):
        return bool(mover.play(walk, may_meet_an_edge=False).faults)
    return True


def _may_only_suit(repair: Repair, scored: Scored) -> bool:
    """Whether an edit that makes the box go as asked may mend the reading, and not the mover."""
    call = scored.reading.call
    if any(blank.role.quantity == "keyboard" and blank not in call.values for blank in call.blanks):
        return True  # It may only hold a key down.
    if re.search(r"[<>]=? *\d{3}", repair.line) and scored.mover.depends_on_place:
        return True  # It may only take an edge of the screen away.
    # Friction that goes wild when `dt` is 1 is no slip, and nor is a cap on `dt`.
    target, *others = (role_of(name).quantity for name in re.split(r"[^\w.]+", repair.line))
    is_kept = re.match(r"\w+\.[\w.\[\]]+ *[-+*]?=", repair.line) and not scored.has_raised
    is_friction = is_kept and target == "velocity" and {"time", "friction"} & set(others)
    return bool(is_friction or target == "time")
