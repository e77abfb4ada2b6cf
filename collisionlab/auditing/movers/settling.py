"""Settle which reading of a mover is true, and whether that is sure enough to fail it by."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from collisionlab.auditing.movers.calling import Mover
from collisionlab.auditing.movers.moves import is_a_button, listed
from collisionlab.auditing.movers.ranking import (
    Scored,
    further_in,
    ranked,
    with_offset,
)
from collisionlab.auditing.movers.readings import MoverReading, proposed
from collisionlab.auditing.movers.scale import Scale
from collisionlab.auditing.movers.walks import Walk
from collisionlab.auditing.reading.analysis import analyze
from collisionlab.auditing.reading.guesses import (
    in_turn,
    missing_methods,
    settle_guesses,
)
from collisionlab.auditing.reading.usage import Analysis
from collisionlab.auditing.running import (
    STEPS_TO_PROBE,
    Probes,
    is_misfit,
)
from collisionlab.learner import Budget, LearnerError, call_each

MOST_WRONG = 0.5
"""A guessed reading stands if no more than this share of the first walks fail under it."""

MOST_RETRIED = 5
"""The best readings, which are tried with other made-up values."""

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


def work_out(
    fn: Callable[..., Any],
    found: Analysis,
    scale: Scale,
    budget: Probes,
    may_be_floats: bool,
    is_mendable: Callable[[Scored], object],
) -> Ranking:
    def rank(found: Analysis, scale: Scale) -> Ranking:
        return ranking_of(proposed(fn, found, scale), budget)

    ranking = rank(found, scale)
    if found.has_guessed_a_class and not ranking.best.is_complete:
        # A tile map of the game's own class is better stood in for than followed.
        (best, *others), doubt, _ = rank(analyze(fn, guess_classes=False), scale)
        if best.is_complete and not is_mendable(ranking.best):
            reading = best.reading.noting("the methods of what holds the walls were not run")
            return Ranking([best._replace(reading=reading), *others], doubt)
    may_be_floats &= ranking.best.in_the_open > 0
    if may_be_floats and ranking.best.failed and not found.names & {"Rect", "get_rect"}:
        # Nothing says which of pygame's two rectangles it is for.
        again = rank(found, scale._replace(whole=False))
        if not again.best.failed:
            return again
    return ranking


def ranking_of(readings: Sequence[MoverReading], budget: Probes) -> Ranking:
    def rank(chosen: Sequence[MoverReading]) -> list[Scored]:
        return ranked([replace(each, alike=tuple) for each in chosen], budget)

    scored = ranked(readings, budget)
    scored, doubt = settle_guesses(scored, rank, 2 if scored[0].is_seen_to_work else MOST_RETRIED)
    failing = in_turn(scored)[:2] if scored[0].failed else []
    others = (other(each, budget) for other in (with_offset, further_in) for each in failing)
    for shifted in filter(None, others):
        if shifted.badness < scored[0].badness:
            return Ranking([shifted, *scored], doubt if shifted.failed else "")
    changes = scored[0].reading.call.changes
    return Ranking(scored, doubt, [each.assuming(changes) for each in readings])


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
    changed = (blank for blank in reading.call.guesses if blank.path in reading.call.changes)
    if held := list(filter(is_a_button, changed)):
        return f"It was tried with {listed(*held)} held down in every frame."
    if best.is_split:
        return "It keeps the box twice, and leaves the two in different places."
    is_plain = reading.is_plain and not (reading.is_guess or reading.call.guesses)
    is_plain &= reading.is_stated or (best.in_the_open >= 0.5 and not reading.lacks)
    is_far_off = reading.is_guess and best.share_wrong > MOST_WRONG
    error = _error_in(replace(best.mover, budget=Budget(STEPS_TO_PROBE)), best.failed)
    if (best.is_seen_to_work or is_plain) and not (is_misfit(error) or is_far_off):
        return ""
    if error:
        return str(error)
    if best.is_seen_to_work:
        return f"{best.share_wrong:.0%} of the first walks fail."
    if best.in_the_open == 1:
        return "The walls make no difference."
    return ASTRAY


def _error_in(mover: Mover, failed: Sequence[Walk]) -> LearnerError | None:
    try:
        call_each(mover.play, ((walk,) for walk in failed), mover.play)
    except LearnerError as error:
        return error
    return None
