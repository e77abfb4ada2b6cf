"""What a mover reads besides its box, its move and its walls, and the values that keep it idle."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from collisionlab.auditing.movers.moves import is_a_button
from collisionlab.auditing.movers.walls import HOLDERS
from collisionlab.auditing.reading.forms import Blank, Form
from collisionlab.auditing.reading.levels import FAR, has_level
from collisionlab.auditing.reading.measures import EXTENTS, PLACES
from collisionlab.auditing.reading.roles import is_tile_size, role_of
from collisionlab.auditing.reading.usage import Analysis, Usage, Use

NEUTRAL = {"time": "1", "speed": "1", "force": "0", "cap": FAR, "clock": FAR}
"""With these, one frame moves the box by exactly its velocity."""

SMALLEST_SCREEN = 300
"""Pixels. A constant such as `WIDTH` that is this large is not the box's."""

_WORLD = re.compile(
    r"(screen|display|window|world|level|map|arena|area|room|field|boundary)(\w*\W|_?(w|h|size))|(grid|game)_?[wh]",
    re.I,
)
_COUNT = re.compile(r"(\w+_)?n?(rows|cols|columns)", re.I)


class Settings(NamedTuple):
    """Code for some blanks, and `lines` that go before the call."""

    cost: float
    values: Mapping[Blank, str]
    lines: Sequence[str] = ()


def tiles_in(found: Analysis) -> list[int]:
    """What may be a tile's side: a constant such as `TILE_SIZE`, or what places are divided by."""
    sides = [usage.example for usage in found.globals.values() if is_tile_size(usage.name)]
    sides += found.divisors * has_level(found)
    return [side for side in sides if type(side) is int and 4 <= side <= 256]


def setting_for(blank: Blank, blanks: Sequence[Blank]) -> str:
    """The code for one of the `blanks` if it is a setting, such as the world's size, or else ""."""
    quantity = blank.role.quantity
    is_beside_a_level = any(b.role.quantity == "level" for b in blanks)
    finds_a_cell = Use.DIVISOR in blank.uses and is_beside_a_level
    if (is_tile_size(blank.name) or finds_a_cell) and blank.may_be_a_number:
        return "tile"
    if is_world_size(blank) or _is_a_levels_size(blank, blanks):
        if quantity in ("near", "position"):
            return "0"
        return "span" if Use.COUNTED_TO in blank.uses else FAR
    if is_beside_a_level and blank.is_global and Use.COUNTED_TO in blank.uses and not quantity:
        return "span"
    if quantity == "time" and blank.role.owner and Use.WRITTEN in blank.uses:
        return ""  # A timer, such as `dash_time`.
    sign = "-" * (quantity == "cap" and blank.constant.startswith("-"))
    return sign + NEUTRAL.get(quantity, "")


def is_world_size(blank: Blank) -> bool:
    if Use.WRITTEN in blank.uses:
        return False
    if _COUNT.fullmatch(blank.name):
        return True
    is_large = blank.constant.isdigit() and int(blank.constant) >= SMALLEST_SCREEN
    is_named = _WORLD.search(blank.shown + "." * bool(blank.rect_class))
    quantity = blank.role.quantity
    return bool(quantity in PLACES + EXTENTS and is_named) or (quantity == "size" and is_large)


def _is_a_levels_size(blank: Blank, blanks: Sequence[Blank]) -> bool:
    """It is beside a tile map, in an object that has no place of its own."""
    holder = blank.path.rpartition(".")[0]
    beside = {b.role.quantity for b in blanks if holder and b.path.rpartition(".")[0] == holder}
    return (
        blank.role.quantity == "size"
        and "level" in beside
        and holder != "self"
        and "position" not in beside
    )


def is_state(usage: Usage, form: Form) -> bool:
    """Whether the wrapper has to set a global variable. A constant such as `SIZE` is left."""
    quantities = {blank.role.quantity for blank in form.blanks}
    if Use.DEVICE in usage.uses or "keyboard" in quantities or not usage.is_defined:
        return True
    if Use.KEY in usage.uses:  # A game may number its keys itself.
        return usage.example in range(10)
    if not form.blanks or any(map(is_a_button, form.blanks)):
        return bool(form.blanks)
    if len(form.pieces) > 1 or Use.WRITTEN in usage.uses:
        moving = () if usage.name.isupper() else (*PLACES, "velocity", "direction")
        return bool(quantities & {*moving, *HOLDERS}) or all(map(is_world_size, form.blanks))
    may_count_rows = Use.COUNTED_TO in usage.uses
    return bool(quantities & NEUTRAL.keys()) or may_count_rows or is_world_size(form.blanks[0])


def other_settings(
    blanks: Sequence[Blank], fixed: Iterable[Blank], found: Analysis
) -> Iterator[Settings]:
    """The usual settings, and others to try if those do not keep it idle."""
    yield Settings(0, {})
    # A rectangle that it only reads, such as `door_rect`, is left no size.
    rects = (blank for blank in blanks if blank.rect_class and Use.WRITTEN not in blank.uses)
    if idle := {b: "0" for b in rects if role_of(b.shown.rpartition(".")[2]).owner}:
        yield Settings(1, idle)
    if times := [blank for blank in fixed if blank.role.quantity == "time"]:
        per_second = ["dx, dy = 64 * dx, 64 * dy"]
        # A true frame, for code with its own numbers in pixels a second.
        yield Settings(0.5, dict.fromkeys(times, "1 / 64"), per_second)
        # A short one, for code that needs `dt` only for its friction and its gravity.
        yield Settings(1, dict.fromkeys(times, "0.001"))
        if 0.001 in found.factors:  # It counts in milliseconds.
            yield Settings(0.5, dict.fromkeys(times, "1000"))
            yield Settings(1, dict.fromkeys(times, "1000 / 64"), per_second)
