"""The ways in which a mover may be told its move: by numbers, by keys, or by a goal to head for."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.measures import EXTENTS, PLACES
from collisionlab.auditing.reading.roles import direction_in, side_or_direction
from collisionlab.auditing.reading.usage import Use

LENGTH = "(dx * dx + dy * dy) ** 0.5"
LONGER, SIGN = "max(abs(dx), abs(dy))", "({0} > 0) - ({0} < 0)"

NEAR_GOAL = ["goal = box.moved(dx, dy)"]
FAR_GOAL = [f"far = 100 / ({LENGTH} or 1)", "goal = box.moved(round(far * dx), round(far * dy))"]
"""An enemy stops when it is close, and gives up when it is far."""

_WAYS = {"left": "dx < 0", "right": "dx > 0", "up": "dy < 0", "down": "dy > 0"}
_NO_BUTTON = re.compile(r"fac(e|ing)|look|colli|hit|wall|touch|block|can_|\bon_", re.IGNORECASE)
_PAST = re.compile("old|prev|last")
_NO_PACE = re.compile("mult|factor|scale|mod|boost|anim|jump|rot|turn", re.IGNORECASE)


class Move(NamedTuple):
    """The code for some blanks. Those of a `goal` are measures of the box that `lines` make.

    One that `is_steered` gives the mover only a way to go, and the mover picks the step.
    """

    cost: float
    values: Mapping[Blank, str]
    text: str
    is_steered: bool = False
    goal: Sequence[Blank] = ()
    lines: Sequence[str] = ()


def moves(blanks: Sequence[Blank], speeds: Sequence[Blank]) -> list[Move]:
    """`speeds` are blanks for a speed with no direction, and are not among the others."""
    paces = [blank for blank in speeds if not _NO_PACE.search(blank.name)]
    steered = list(_by_steering(blanks, paces))
    # Keys mostly overrule a velocity.
    numbers = (m._replace(cost=m.cost + 0.3 * bool(steered)) for m in _by_numbers(blanks, paces))
    return [*numbers, *steered, *_by_goal(blanks, paces)]


def pairs_in(blanks: Sequence[Blank]) -> list[tuple[Blank, Blank]]:
    """Each x with its y."""

    def group(blank: Blank) -> tuple[str, str, str]:
        holder = re.sub(r"(\.\w+(\(\))?|\[[^[]*\]|^\w+)$", "", blank.path)
        return holder, blank.role.owner, blank.role.quantity

    xs, ys = ([blank for blank in blanks if blank.role.axis == axis] for axis in (0, 1))
    return [(x, y) for x in xs for y in ys if group(x) == group(y)]


def is_a_button(blank: Blank) -> bool:
    """Whether it is a flag such as `moving_left`, but not one such as `facing_left`."""
    is_a_flag = blank.constant in ("True", "False") and blank.is_read
    return is_a_flag and bool(direction_in(blank.name)) and not _NO_BUTTON.search(blank.shown)


def listed(*blanks: Blank) -> str:
    return f"`{', '.join(dict.fromkeys(blank.shown for blank in blanks))}`"


def _velocities(blanks: Sequence[Blank], axis: int) -> list[Blank]:
    return [b for b in blanks if b.role[:2] in (("velocity", axis), ("direction", axis))]


def _by_numbers(blanks: Sequence[Blank], paces: Sequence[Blank]) -> Iterator[Move]:
    unnamed = [b for b in blanks if not b.role.quantity and b.may_be_a_number and b.is_guess]
    if any(blank.role.quantity == "keyboard" for blank in blanks):
        unnamed = [blank for blank in unnamed if blank.root != "self"]
    pairs = pairs_in(blanks) + list(pairwise(unnamed))[:6]
    # A platformer may be told how far to walk, and keep its own speed of falling.
    mixed = [(x, y) for x in _velocities(blanks, 0) for y in _velocities(blanks, 1)]
    for x, y in dict.fromkeys(pairs + mixed):
        is_parameter = x.shown == x.root and x.root != "self"
        if (x, y) in mixed:
            cost = (0 if is_parameter else 0.25) + 0.5 * ((x, y) not in pairs)
        elif not x.role.quantity:
            cost = 1 if is_parameter else 2
        elif _PAST.search(x.role.owner):
            continue
        elif x.role.quantity == "position" and (is_parameter or x.role.owner):
            cost = 1.5  # Its name may be in another language.
        else:
            continue
        yield Move(cost, {x: "dx", y: "dy"}, f"the move {listed(x, y)}")
        if (x, y) in mixed and Use.COMPUTED in y.uses and not is_parameter:  # A jump may count up.
            yield Move(cost + 1, {x: "dx", y: "-dy"}, f"the move {listed(x, y)}, with up as more")
        for pace in paces[:1]:  # The code may cut the pair to a length of one.
            text = f"the move {listed(x, y)} at {listed(pace)}"
            yield Move(cost + 0.1, {x: "dx", y: "dy", pace: LENGTH}, text)
        for pace in paces[:1] if is_parameter or x.role.quantity == "direction" else ():
            signs = {x: SIGN.format("dx"), y: SIGN.format("dy"), pace: LONGER}
            yield Move(
                cost + 0.7, signs, f"the way {listed(x, y)} at {listed(pace)}", is_steered=True
            )
        if not x.role.quantity:
            yield Move(cost + 0.5, {x: "box.x + dx", y: "box.y + dy"}, f"the goal {listed(x, y)}")


def _by_steering(blanks: Sequence[Blank], paces: Sequence[Blank]) -> Iterator[Move]:
    """Seen from above, it is steered on both axes. From the side, it falls and jumps by itself."""
    choices = [paces, *([pace] for pace in paces[:2] if paces[1:])]
    both, across = _controls(blanks, _WAYS), _controls(blanks, ["left", "right"])
    if not across:  # A lone number that is handed in may be -1, 0 or 1.
        lone = (b for b in blanks if b.path == b.root and b.may_be_a_number and b.role.axis is None)
        both = across = dict.fromkeys(list(lone)[:1], SIGN.format("dx"))
        choices = choices if not _velocities(blanks, 0) else []
    # A velocity that the code never sets gets its sign from the keys.
    unsigned = [
        b for axis in (0, 1) for b in _velocities(blanks, axis) if Use.WRITTEN not in b.uses
    ]
    # The code may scale its speed, which is then in no pixels, or be made for just that one.
    own = {pace: pace.constant for pace in paces}
    if across and both != across:
        text = _steered_by(both)
        for index, chosen in enumerate([*choices, *[unsigned] * bool(unsigned)]):
            yield Move(0.2 + index / 4, both | dict.fromkeys(chosen, LONGER), text, is_steered=True)
        yield from [Move(1.5, both | own, f"{text} at its own speed", True)] * bool(own)
    for y in _velocities(blanks, 1) if across and choices else ():
        text = f"{_steered_by(across)} with the fall {listed(y)}"
        xs = [x for x, other in pairs_in(blanks) if other is y and x.role[0] == "velocity"]
        values = across | dict.fromkeys(xs, "dx") | {y: "dy"}
        xs = [x for x in xs if x in unsigned]
        for index, chosen in enumerate([*choices, *[[*paces, *xs]] * bool(xs)]):
            paced = values | dict.fromkeys(chosen, "abs(dx)")
            yield Move(0.25 + index / 4, paced, text, is_steered=True)
        yield from [Move(1.5, values | own, f"{text} at its own speed", True)] * bool(own)


def _controls(blanks: Sequence[Blank], ways: Sequence[str] | Mapping[str, str]) -> dict[Blank, str]:
    """The code for the keyboard, for flags such as `moving_left`, and for a word such as "left"."""
    found = {}
    for blank in blanks:
        named = ((side_or_direction(word), code) for word, code in blank.words.items())
        words = {way: code for way, code in named if way in ways}
        if blank.role.quantity == "keyboard":
            found[blank] = "Keys(dx, dy)" if "up" in ways else "Keys(dx, 0)"
        elif is_a_button(blank) and (way := direction_in(blank.name)) in ways:
            found[blank] = _WAYS[way]
        elif len(words) > 1 and not _NO_BUTTON.search(blank.shown):
            still = "None" if "'" in words[min(words)] else blank.constant  # An enum has no None.
            found[blank] = "".join(f"{words[way]} if {_WAYS[way]} else " for way in words) + still
    return found


def _steered_by(controls: Mapping[Blank, str]) -> str:
    keyboards = [blank for blank in controls if blank.role.quantity == "keyboard"]
    return f"the keys {listed(*keyboards)}" if keyboards else f"the way {listed(*controls)}"


def _by_goal(blanks: Sequence[Blank], paces: Sequence[Blank]) -> Iterator[Move]:
    """A goal is another parameter with a place, or a place that is named so."""
    goals: dict[str, list[Blank]] = {}
    for blank in blanks:
        is_named = re.search("target|goal|dest|new|next", blank.role.owner)
        if blank.role.quantity in PLACES + EXTENTS and (is_named or blank.root != "self"):
            is_a_number = blank.path == blank.root
            goals.setdefault(
                blank.role.owner if is_named or is_a_number else blank.root, []
            ).append(blank)
    velocities = {b: f"d{'xy'[axis]}" for axis in (0, 1) for b in _velocities(blanks, axis)}
    for goal in goals.values():
        places = [blank for blank in goal if blank.role.quantity in PLACES]
        is_past = any(_PAST.search(blank.role.owner) for blank in places)
        if is_past or not pairs_in(places) or any(Use.WRITTEN in blank.uses for blank in goal):
            continue
        text, cost = f"the goal {listed(*places)}", 1 + bool(velocities)
        yield Move(cost + 0.5 * bool(paces), velocities, text, False, goal, NEAR_GOAL)
        yield Move(cost + 0.2, dict.fromkeys(paces, LENGTH), text, True, goal, FAR_GOAL)
