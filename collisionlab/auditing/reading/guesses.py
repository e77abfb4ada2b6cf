"""Keep a verdict from resting on a value that the audit had to make up."""

import re
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any, Protocol, TypeVar

from collisionlab.auditing.reading.calls import Reading
from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.usage import Use
from collisionlab.diagnosis.repair import Repair
from collisionlab.diagnosis.repair.kinds import Kind

MOST_COMBINED = 3
"""Flags that are tried in every combination. Of more, each is flipped alone, and all together."""

_COMPUTED = Use.NUMBER | Use.ARITHMETIC
_OTHER = {"True": "False", "False": "True"}


class Tried(Protocol):
    """How a function did under one reading."""

    @property
    def reading(self) -> Reading: ...
    @property
    def failed(self) -> Sequence[Any]: ...
    @property
    def badness(self) -> float: ...
    @property
    def is_idle(self) -> bool:
        """It does the same whatever the scene, as if it were switched off."""


T = TypeVar("T", bound=Tried)


def settle_guesses(
    best: list[T], ranked: Callable[[list[Any]], list[T]], most: int
) -> tuple[list[T], str]:
    """A ranking as good as `best` or better, and a sentence if a guess may be why it fails.

    At `most` so many of the readings are tried with other values.
    """
    readings = [each.reading for each in in_turn(best)[:most]]
    # If all of them are idle, the best is no likelier than the rest, and may have no such value.
    asked = readings if best[0].is_idle else readings[:1]
    guessed = {blank.path: blank for each in asked for blank in each.call.guesses}.values()

    def rank(changes: Mapping[str, str]) -> list[T]:
        return ranked([reading.assuming(changes) for reading in readings])

    chosen: dict[str, str] = {}
    # One that is only told from other values, as an id is, counts as a flag.
    numbers = [b for b in guessed if b.may_be_a_number and (b.uses & _COMPUTED or not b.words)]
    flags = [blank for blank in guessed if blank not in numbers]
    counts = range(1, len(flags) + 1) if len(flags) <= MOST_COMBINED else (1, len(flags))
    for some in (each for count in counts for each in combinations(flags, count)):
        if not best[0].failed:
            break
        changes = {blank.path: _other_than(blank) for blank in some}
        other = rank(changes)
        if not other[0].failed or _standing(other[0]) < _standing(best[0]):
            best, other, chosen = other, best, changes
        if best[0].is_idle:  # A slip may be why, so either may be the way to switch it on.
            best = [best[0], other[0], *best[1:]]
    # A number has too many values to try, so it must make no difference, or be only a switch.
    paths = [blank.path for blank in numbers]
    tries = [dict.fromkeys(paths, value) for value in ("1", "2", "0", "-1", "100000")]
    tries += [{path: "-1"} for path in paths] * (1 < len(paths) <= MOST_COMBINED)
    rankings = [best]
    for changes in tries if numbers and best[0].failed else ():
        rankings.append(other := rank(chosen | changes))
        if not other[0].failed:
            return other, ""
    working = [each for each in rankings if not each[0].is_idle]
    if len(rankings) == 1:
        return best, ""
    if working[1:] and all(each[0].failed == working[0][0].failed for each in working):
        return working[0], ""
    names = ", ".join(f"`{blank.shown}`" for blank in numbers)
    return best, f"Its answers may depend on {names}, which only your game knows."


def _standing(tried: Tried) -> tuple[bool, float]:
    return tried.is_idle, tried.badness


def _other_than(blank: Blank) -> str:
    """A word that the code tests for is best told from one that it does not."""
    if blank.constant in blank.words.values() and "'" in blank.constant:
        return "'another'"
    others = (code for code in blank.words.values() if code != blank.constant)
    return _OTHER.get(blank.constant) or next(others, "'another'")


def rests_on_a_guess(repair: Repair, reading: Reading) -> bool:
    """Whether the edit may only make up for a number that was made up."""
    names = {blank.name for blank in reading.call.guesses if blank.uses & _COMPUTED}
    is_an_index = all(edit.kind is Kind.INDEX for edit in repair.edits)
    return not is_an_index and bool(names & set(re.findall(r"\w+", repair.line)))


def in_turn(ranking: Sequence[T]) -> list[T]:
    """The best and the likeliest by turns, since a slip can make the true reading do badly."""
    likeliest = sorted(ranking, key=lambda each: each.reading.cost)
    both = (each for pair in zip(ranking, likeliest, strict=True) for each in pair)
    return list({id(each): each for each in both}.values())


def missing_methods(reading: Reading) -> str:
    """A sentence on the methods of `self` that were not found, and so did nothing, or ""."""
    names = [f"`{blank.shown}`" for blank in reading.call.guesses if blank.is_a_missing_method]
    return f"It calls {', '.join(names)}, which is not in its class." if names else ""
