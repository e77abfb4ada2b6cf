"""The ways in which a mover may take its box, its move and its walls, and say where it ends."""

import heapq
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import islice, product
from typing import Any, NamedTuple, Self

from collisionlab.auditing.movers.boxes import End, boxes, ends, returned
from collisionlab.auditing.movers.moves import LENGTH, Move, moves
from collisionlab.auditing.movers.scale import Scale
from collisionlab.auditing.movers.settings import (
    NEUTRAL,
    Settings,
    is_state,
    other_settings,
    setting_for,
)
from collisionlab.auditing.movers.walls import HOLDERS, Walls, ways_to_hold
from collisionlab.auditing.reading.calls import Call, Reading, calls_of
from collisionlab.auditing.reading.forms import OUTSIDE, Blank
from collisionlab.auditing.reading.levels import FAR
from collisionlab.auditing.reading.measures import Layout
from collisionlab.auditing.reading.passing import (
    passings_to_try,
    rect_class,
    stated_code,
    takes_our,
)
from collisionlab.auditing.reading.proposer import Proposer
from collisionlab.auditing.reading.roles import Role, direction_in, role_of
from collisionlab.auditing.reading.usage import Analysis, Use
from collisionlab.auditing.reading.wrappers import Wrapper
from collisionlab.diagnosis.repair import Repair
from collisionlab.geometry import Rect

MOST_CALLS, MOST_OPTIONS, MOST_READINGS = 12, 40, 160

_A_DISTANCE = re.compile("hypot|sqrt|dist|circle|magnitude|^length$")
_SPAN = [
    "reach = [box.right + abs(dx), box.bottom + abs(dy), *[max(w.x, w.y) for w in walls]]",
    "span = int(max(reach) // tile) + 4",
]


@dataclass(frozen=True, kw_only=True)
class MoverReading(Reading):
    """`lines` come before the call. `lacks` names the part of the scale that has to be given.

    `is_plain` means that it takes the move as parameters which are named so. `has_physics` means
    that it changes the velocity that it keeps, as gravity does. One that `is_steered` is given only
    a way to go. `factors` are the constants that the code multiplies by. `copies` are the other
    places where it keeps the box. `alike` gives the readings that act the same on open ground.
    With a `repair`, it is a reading of the mover as that would leave it.
    """

    end: End
    scale: Scale
    lines: Sequence[str] = ()
    is_stated: bool = False
    is_plain: bool = False
    has_physics: bool = False
    is_steered: bool = False
    slack: float = 0
    lacks: tuple[str, ...] = ()
    factors: Collection[float] = (2,)
    copies: Sequence[End] = ()
    alike: "Callable[[], Iterable[MoverReading]]" = tuple
    repair: Repair | None = None

    @property
    def fn(self) -> Callable[..., Any]:
        return (self.repair and self.repair.applied_to(self.wrapper.call)) or self.wrapper.call

    @property
    def holders(self) -> set[str]:
        """The lists or tile maps that get the walls."""
        return {blank.path for blank, code in self.call.values.items() if code == "walls"}

    @property
    def carried(self) -> Self | None:
        """The same, judged by the copy of the box that the move is added to, if that is another."""
        masters = [] if self.end.is_added_to else [each for each in self.copies if each.is_added_to]
        if not masters:
            return None
        words = self.words.replace(self.end.text, masters[0].text)
        return replace(self, end=masters[0], words=words, copies=())

    def rivals(self) -> Iterator["MoverReading"]:
        """Those that are `alike`, with this one's made-up values and its repair."""
        return (each.assuming(self.call.changes).after(self.repair) for each in self.alike())

    def with_walls_in(self, holders: set[str]) -> Iterator["MoverReading"]:
        """Those among itself and its rivals."""
        return (each for each in (self, *self.rivals()) if each.holders == holders)

    def after(self, repair: Repair | None) -> Self:
        return replace(self, repair=repair)

    @cached_property
    def wrapper(self) -> Wrapper:
        call, lines = self.call, list(self.lines)
        arguments, body = call.arguments.taking_out(self.end.holder, "body")
        if call.variables:
            lines.append(f"{OUTSIDE} = {call.variables_code()}")
        if body.pieces:
            lines.append(f"body = {call.code(body)}")
        lines += f"answer = {call.expression(arguments, OUTSIDE)}", f"return {self.end.code}"
        if re.search(r"(?<![\w.'])span\b(?!=)", "\n".join(lines)):
            lines[:0] = _SPAN
        if re.search(r"(?<![\w.'])tile\b(?!=)", "\n".join(lines)):
            lines.insert(0, f"tile = {self.scale.tile:g}")
        return self._wrapper("box, dx, dy, walls", lines)


def stated(fn: Callable[..., Any], passing: str, scale: Scale) -> list[MoverReading]:
    box = stated_code(passing, Rect, "box", scale.whole)
    wall = stated_code("tuples" if passing == "numbers" else passing, Rect, "wall", scale.whole)
    walls = "walls" if passing == "shapes" else f"[{wall} for wall in walls]"
    ours = "a `cl.Rect`, `dx, dy` and a list of walls"
    words = ours if passing == "shapes" else f'`passing="{passing}"`'
    in_place = [End(0.5, "body", "it is moved in place", "body")] if passing == "pygame" else []
    return [
        MoverReading(
            cost=end.cost,
            call=Call.written(fn, f"{end.holder or box}, dx, dy, {walls}"),
            words=f"{words}; {end.text}",
            end=end,
            scale=scale,
            lines=[f"body = {box}"] if end.holder else [],
            is_stated=True,
            is_plain=True,
        )
        for end in [*returned(("near", "near"), scale), *in_place]
    ]


def proposed(fn: Callable[..., Any], found: Analysis, scale: Scale) -> list[MoverReading]:
    """The likeliest readings, by the function's source alone."""
    proposer = Proposer(found, rect_class(found, scale.whole), levels=True)
    calls = calls_of(proposer, is_state, MOST_CALLS)
    options = (option for call in calls for option in _options(call, found, scale))
    ended = (
        (option, end)
        for option in heapq.nsmallest(MOST_OPTIONS, options, key=lambda option: option.cost)
        for end in ends(option.box, scale, may_answer=found.may_answer)
    )
    likeliest = heapq.nsmallest(MOST_READINGS, ended, key=lambda both: both[0].cost + both[1].cost)
    readings = [_reading(option, end, found, scale) for option, end in likeliest]
    needed = found.needed(fn)
    if len(needed) == 4 and takes_our(Rect, needed[0]) and takes_our(Rect, needed[3].each()):
        is_plain = role_of(needed[1].name).quantity == "velocity"
        readings[:0] = (replace(r, is_plain=is_plain) for r in stated(fn, "shapes", scale))
    if not readings:  # All that can be offered is a wrapper to fill in.
        end = End(0, "...  # The x and y of the box's top left corner.", "")
        call = calls[0].left_open()
        doubt = "What it reads does not add up to a box, a move and a list of walls."
        readings.append(
            MoverReading(cost=4, call=call, words="", doubt=doubt, end=end, scale=scale)
        )
    if (len(needed) in (4, 7) and needed[0].name != "self") or not found.has_source:
        others = (
            reading for passing in passings_to_try(found) for reading in stated(fn, passing, scale)
        )
        readings += (replace(r, cost=r.cost + 5, is_plain=False, is_guess=True) for r in others)
    return readings


class _Option(NamedTuple):
    """A choice of the box, the move and the walls. `values` is the code for the other blanks.

    The walls are held in the first of the `ways`. `anchors` are other layouts of the same box.
    """

    call: Call
    box: Layout
    move: Move
    ways: Sequence[Walls]
    settings: Settings
    values: Mapping[Blank, str]
    anchors: Sequence[Layout] = ()

    @property
    def cost(self) -> float:
        return (
            self.call.cost + self.box.cost + self.move.cost + self.ways[0].cost + self.settings.cost
        )


def _options(call: Call, found: Analysis, scale: Scale) -> Iterator[_Option]:
    loose = [b for b in call.blanks if not b.within and b.role.quantity not in HOLDERS]
    fixed = {blank: code for blank in loose if (code := setting_for(blank, call.blanks))}
    loose = [blank for blank in loose if blank not in fixed]
    moving = (blank for blank in loose if blank.role.quantity in ("velocity", "direction"))
    still = {blank: "0" for blank in moving if not any(map(direction_in, blank.words))}
    speeds = [blank for blank in fixed if blank.role.quantity == "speed"]
    held = ways_to_hold(call.blanks, scale.whole)
    choices = product(moves(loose, speeds), other_settings(loose, fixed, found))
    for move, settings in choices if held else ():
        taken = {*move.values, *move.goal, *settings.values}
        rest = [b for b in loose if b not in taken and (b.role.quantity or b.path == b.root)]
        found_boxes = list(boxes(rest))
        for box, others in found_boxes:
            anchors = [
                b
                for b, _ in found_boxes
                if b.cost > box.cost and b.measures.keys() == box.measures.keys()
            ]
            if ways := [w for w in held if w.layout.has("near") or not box.contradicts(w.layout)]:
                yield _Option(
                    call, box, move, ways, settings, {**still, **fixed, **others}, anchors
                )


def _reading(option: _Option, end: End, found: Analysis, scale: Scale) -> MoverReading:
    call, box, move, [walls, *_], settings, values, _ = option
    copies = [each for each in ends(box, scale, may_answer=False) if each.holder and each != end]
    values = {**values, **settings.values, **move.values, **walls.values}
    values |= box.codes(Rect, "box", scale.whole)
    values |= _like(box, move.goal).codes(Rect, "goal", scale.whole)
    suited = scale.suited(box.is_square, walls.is_level)
    if walls.is_level or walls.layout.is_square or not walls.layout.is_sized:
        suited = suited._replace(has_long_walls=False)
    knows_tile = "tile" in values.values() if walls.is_level else walls.layout.is_sized
    known = {"size": box.is_sized or scale.is_size_given, "tile": knows_tile or scale.is_tile_given}
    velocity = [blank for blank in move.values if blank.role.quantity != "speed"]
    kept = [b for b in values if b.role.quantity == "velocity" or b in velocity]
    parameters = found.parameters.keys() - {"self"}
    is_named = all(b.role.quantity == "velocity" and b.root in parameters for b in velocity)
    idle = [
        (blank, code) for blank, code in values.items() if blank.role[0] in NEUTRAL or code == FAR
    ]
    return MoverReading(
        cost=option.cost + end.cost,
        call=replace(call, values=values),
        words=f"a box ({box.describe(Rect)}), {move.text} and {walls.text}; {end.text}",
        settings=[f"`{b.shown} = {code}`" for b, code in idle if b not in move.values],
        is_guess=box.is_guess or walls.layout.is_guess,
        doubt=_doubt(option, found),
        end=end,
        scale=suited,
        lines=[*move.lines, *settings.lines],
        is_plain=is_named and not (walls.is_level or move.is_steered or move.goal),
        has_physics=any(Use.COMPUTED in b.uses and (b.path != b.root or b.is_global) for b in kept),
        is_steered=move.is_steered,
        slack=scale.whole and LENGTH in move.values.values() and not move.is_steered,
        lacks=tuple(part for part, is_known in known.items() if not is_known),
        factors=found.factors,
        copies=copies if end.holder else (),
        alike=partial(_rivals, option, end, found, scale),
    )


def _rivals(option: _Option, end: End, found: Analysis, scale: Scale) -> Iterator[MoverReading]:
    """Open ground does not show how the walls are held, nor which point of the box is given."""
    for way in option.ways[1:]:
        yield _reading(option._replace(ways=[way]), end, found, scale)
    for box in option.anchors:
        alike = (each for each in ends(box, scale, may_answer=True) if each.text == end.text)
        for other in islice(alike, 1):
            yield _reading(option._replace(box=box, anchors=()), other, found, scale)


def _like(box: Layout, blanks: Sequence[Blank]) -> Layout:
    """These as another box, in which a bare position means what it does in `box`."""
    bare = {b.role.axis: role for b, role in box.measures.items() if b.role.quantity == "position"}
    meant = {Role("position", axis): bare.get(axis, Role("near", axis)) for axis in (0, 1)}
    return Layout(0, {b: meant.get(Role(*b.role[:2]), b.role) for b in blanks})


def _doubt(option: _Option, found: Analysis) -> str:
    may_be_round = found.has_a_power or any(map(_A_DISTANCE.search, found.names))
    may_be_round &= not any("colliderect" in name for name in found.names)
    if may_be_round and any(blank.role.quantity == "radius" for blank in option.box.measures):
        return "It has a radius, and only boxes are tried."
    is_stood_in_for = option.ways[0].holder.role.quantity == "question"
    return "What its tile map's method tells is only a guess." if is_stood_in_for else ""
