"""Try edits, likeliest first, until a copy is right on every scene.

Every limit here is a count of work, so a busy machine marks the same line.
"""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import combinations, takewhile
from types import FrameType
from typing import Any, Generic, TypeVar

from collisionlab.diagnosis.repair.copies import Copy, copy_of
from collisionlab.diagnosis.repair.edits import Edit, comparison_around, edits_of
from collisionlab.diagnosis.repair.kinds import Kind
from collisionlab.diagnosis.repair.purity import Refused
from collisionlab.diagnosis.repair.ranking import Candidate, repeated_slips, single_slips
from collisionlab.diagnosis.repair.suspect import Repair
from collisionlab.diagnosis.repair.twins import twin_edits
from collisionlab.diagnosis.sources import Splice
from collisionlab.diagnosis.trial import Function
from collisionlab.learner import LearnerError, Stopped

T = TypeVar("T")
Lines = set[tuple[str, int]]
"""Each by its file and its number."""

SAMPLE = 12
"""Failed scenes, and as many others, on which an edit is scored as half of a repair."""

PROMISING = 4
"""The best-scored edits, each of which is tried together with every other edit."""

FEW_STEPS, MANY_STEPS = 3000, 200_000
"""For one call of a copy. Most edits that loop forever meet the first, on the simplest scene."""

WORK = 3_000_000, 500_000
"""Steps for single slips, enough for all of a long function's, and for each later stage."""

# What else the search does, in steps of about the same time.
CALL_COST, COMPILE_COST_PER_CHARACTER, BYTES_RESTORED_PER_STEP = 100, 1, 8


@dataclass
class Allowance:
    """Steps that several searches share. Each takes off what it has spent."""

    left: float = math.inf


def find_repair(
    fn: Function,
    is_right: Callable[[Function, T], bool],
    failed: Sequence[T],
    others: Sequence[T],
    *,
    skippable: Sequence[T] = (),
    formulas: Sequence[str] = (),
    allows: Callable[[Edit], bool] = bool,
    work: tuple[int, int] = WORK,
    allowance: Allowance | None = None,
) -> Repair | None:
    """A small change to `fn` after which `is_right(changed, scene)` holds on every scene.

    The first of `failed` should be the simplest. A `skippable` scene counts only if the changed
    function gets through it in a few steps. `formulas` is code that is known to be right. Only
    edits that it `allows` are made.
    """
    allowance = allowance or Allowance()
    copy = copy_of(fn) if allowance.left > 0 and failed else None
    if not (copy and copy.sources):
        return None
    search = _Search(copy, is_right, failed, others, skippable, allowance.left)
    found = search.fails_unedited() and _first_found(search, formulas, allows, work)
    allowance.left -= search.work_done()
    return Repair(copy, sorted(found, key=lambda edit: edit.splice)) if found else None


def _first_found(
    search: "_Search[T]",
    formulas: Sequence[str],
    allows: Callable[[Edit], bool],
    work: tuple[int, int],
) -> Candidate:
    copy = search.copy
    edits = [edit for source in copy.sources for edit in edits_of(source) if allows(edit)]
    ran, suspects = search.lines_run()
    singles = single_slips(edits, copy.sources, formulas, suspects)
    twins = (edit for source in copy.sources for edit in twin_edits(source) if allows(edit))
    for_singles, for_more = work
    for candidates, steps in (
        ((each for each in singles if any(edit.bears_on(ran) for edit in each)), for_singles),
        # In a long function, the search above runs out before it comes to these few.
        (((edit,) for edit in edits if edit.kind is Kind.LOOP_EXIT), for_more),
        (((edit,) for edit in twins), for_more),
        (repeated_slips(edits), for_more),
        (search.pairs(edits, for_more // 2), for_more),
    ):
        if found := next(filter(search.passes, search.within(steps, candidates)), None):
            return search.unmasked(search.pruned(found))
    return ()


class _Search(Generic[T]):
    def __init__(
        self,
        copy: Copy,
        is_right: Callable[[Function, T], bool],
        failed: Sequence[T],
        others: Sequence[T],
        skippable: Sequence[T],
        most_work: float,
    ) -> None:
        self.copy, self.is_right, self.skippable = copy, is_right, skippable
        self.failed, self.others = _spread(failed), _spread(others)
        self.scenes = [*failed, *others]
        # Nearly every candidate fails on one of these. A scene that catches one out joins them.
        self.telling = [*self.failed[1:3], *self.others[:3]]
        self.first_steps = FEW_STEPS
        self.overhead, self.most_work = copy.bytes, most_work  # Saving costs more than restoring.

    def fails_unedited(self) -> bool:
        """Whether the copy fails as the original did, so that editing it can tell us anything."""
        self.copy.budget.steps = MANY_STEPS
        try:
            if self._load(()) and self.is_right(self.copy, self.failed[0]):
                return False  # Its file has changed since it ran, or it answers from memory.
        except Stopped:
            return True
        except Refused:
            return False
        except Exception as error:
            if isinstance(error, LearnerError) and error.kind == "refused":
                return False
        self.first_steps += 3 * self.copy.budget.used
        return True

    def lines_run(self) -> tuple[Lines, Lines]:
        """Those that run, unedited, on the first failed scene, and those that no right one runs."""
        ran, _ = self._traced(self.failed[0])
        innocent = (lines for lines, is_right in map(self._traced, self.others) if is_right)
        return ran, ran.difference(*innocent)

    def _traced(self, scene: T) -> tuple[Lines, bool]:
        lines, watch = set(), self.copy.budget.watch

        def note(frame: FrameType, *event: Any) -> object:
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return watch and watch(frame, *event)

        self.copy.use({})
        self.copy.budget.watch = note
        is_right = self._gets_right(scene, self.first_steps)
        self.copy.budget.watch = watch
        return lines, is_right

    def within(self, work: int, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        limit = min(self.work_done() + work, self.most_work)
        return takewhile(lambda _: self.work_done() < limit, candidates if work else ())

    def passes(self, candidate: Candidate) -> bool:
        if not (self._load(candidate) and self._gets_right(self.failed[0], self.first_steps)):
            return False
        if not all(map(self._gets_right, self.telling)):
            return False
        for scene in self.scenes:
            if not self._gets_right(scene):
                self.telling.insert(0, scene)
                return False
        return all(self._gets_right(scene, FEW_STEPS, if_stopped=True) for scene in self.skippable)

    def pruned(self, candidate: Candidate) -> Candidate:
        """Without any edit that it can do without, so that no innocent place is marked."""
        for edit in candidate:
            fewer = tuple(each for each in candidate if each is not edit)
            if fewer and self.passes(fewer):
                candidate = fewer
        return candidate

    def unmasked(self, candidate: Candidate) -> Candidate:
        """An edit such as `dx == 2000` for `dx > 2000` only turns a test off, so say that."""
        for edit in candidate:
            if edit.kind is Kind.TIE or not (test := comparison_around(edit)):
                continue
            start, end = edit.source.file.span(test)
            needless = partial(Edit, edit.source, test, kind=Kind.NEEDLESS, family=("", ""))
            others = tuple(each for each in candidate if each is not edit)
            for always, crash_if_not in ("False", " and 1 / 0)"), ("True", " or 1 / 0)"):
                probe = (
                    needless(Splice(start, start, "(")),
                    needless(Splice(end, end, crash_if_not)),
                )
                plain = (*others, needless(Splice(start, end, always)))
                if self.passes(candidate + probe) and self.passes(plain):
                    candidate = plain
                    break
        return candidate

    def pairs(self, edits: Sequence[Edit], work: int) -> Iterator[Candidate]:
        """Two different slips: an edit that helps without being enough, and any other."""
        singles = single_slips(edits, self.copy.sources, ())
        scores = {each: self._score(each) for each in self.within(work, singles)}
        best = sorted(filter(scores.get, scores), key=lambda each: -scores[each])[:PROMISING]
        yield from (first + second for second in singles for first in best)

    def _score(self, candidate: Candidate) -> int:
        """How many more of the sample it gets right than the unedited function does."""
        if not self._load(candidate):
            return 0
        mended = sum(self._gets_right(scene, self.first_steps) for scene in self.failed)
        return mended and max(0, mended - sum(not self._gets_right(s) for s in self.others))

    def _gets_right(self, scene: T, steps: int = MANY_STEPS, if_stopped: bool = False) -> bool:
        self.copy.budget.steps = steps
        with suppress(Exception, Refused):  # Even the `repr` of an answer may reach outside.
            try:
                return bool(self.is_right(self.copy, scene))
            except Stopped:
                return if_stopped
        return False

    def _load(self, candidate: Candidate) -> bool:
        """Put these edits into the copy, if they make a function."""
        if any(first.overlaps(second) for first, second in combinations(candidate, 2)):
            return False
        codes = {}
        for source in {edit.source for edit in candidate} or self.copy.sources:
            self.overhead += COMPILE_COST_PER_CHARACTER * len(source.file.text_of(source.node))
            if not (code := source.compiled(e.splice for e in candidate if e.source is source)):
                return False
            codes[source] = code
        self.overhead += self.copy.bytes // BYTES_RESTORED_PER_STEP
        self.copy.use(codes)
        return True

    def work_done(self) -> int:
        return self.overhead + self.copy.budget.spent + CALL_COST * self.copy.budget.calls


def _spread(scenes: Sequence[T]) -> Sequence[T]:
    """A sample from all through the list, starting with the first."""
    return scenes[:: max(1, len(scenes) // SAMPLE)][:SAMPLE]
