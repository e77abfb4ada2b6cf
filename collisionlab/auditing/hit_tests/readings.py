"""The ways in which a hit test may take its two shapes."""

import heapq
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain, product
from types import FunctionType, ModuleType

from collisionlab.auditing.hit_tests.fairness import Rules
from collisionlab.auditing.hit_tests.parts import Kinds, noun
from collisionlab.auditing.hit_tests.sharing import Share, shares
from collisionlab.auditing.reading.calls import Call, Reading, calls_of
from collisionlab.auditing.reading.forms import MOST_FORMS, Blank, Form
from collisionlab.auditing.reading.layouts import EXTENTS, PLACES, Layout
from collisionlab.auditing.reading.passing import (
    passings_to_try,
    rect_class,
    stated_code,
    takes_our,
)
from collisionlab.auditing.reading.proposer import Proposer
from collisionlab.auditing.reading.pygame_names import ROUNDED_DOWN
from collisionlab.auditing.reading.usage import Analysis, Usage, Use
from collisionlab.auditing.reading.wrappers import Wrapper
from collisionlab.geometry import Point, Polygon, Rect

MOST_READINGS = 60

Y_UP_LIBRARIES = ("arcade", "cocos", "kivy", "pico2d", "pyglet", "turtle", "ursina")
Y_UP = "It is right only if y points up, so that `top` is more than `bottom`. In pygame it is not."


@dataclass(frozen=True, kw_only=True)
class HitReading(Reading):
    """One with a `doubt` is too unusual to pass a function by, too.

    One with a `catch` fails a function only if a small edit then mends it. It `is_unsized` if the
    code never reads the size that one of the shapes is given.
    """

    rules: Rules
    catch: str = ""
    is_unsized: bool = False

    @cached_property
    def call_code(self) -> str:
        code = self.call.expression(self.call.arguments, self.call.variables_code())
        return code.replace(" for wall in _one_", "")

    @cached_property
    def wrapper(self) -> Wrapper:
        return self._wrapper("a, b", [f"return {self.call_code}"])

    def is_out_of_order(self, kinds: Kinds) -> bool:
        """Whether it takes plain numbers, but not in the order of `passing="numbers"`.

        The same numbers by center, say, are no other order: `passing` is there to rule that out.
        """
        arguments = self.call.code(self.call.arguments)
        order = re.findall(r"(?:^|, )(?:2 \* )?([ab]\.\w+)", arguments)
        usual = [stated_code("numbers", *each, False) for each in zip(kinds, "ab", strict=True)]
        return bool(order) and "(" not in arguments and ", ".join(order) != ", ".join(usual)


def stated(fn: Callable[..., object], kinds: Kinds, passing: str, rules: Rules) -> HitReading:
    codes = (stated_code(passing, *each, rules.whole) for each in zip(kinds, "ab", strict=True))
    ours = " and ".join(f"a `cl.{kind.__name__}`" for kind in kinds)
    words = ours if passing == "shapes" else f'`passing="{passing}"`'
    return HitReading(cost=0, call=Call.written(fn, ", ".join(codes)), words=words, rules=rules)


def proposed(
    fn: Callable[..., object], found: Analysis, kinds: Kinds, rules: Rules
) -> list[HitReading]:
    """The likeliest readings, by the function's source alone."""
    proposer = Proposer(found, rect_class(found, rules.whole), rings=Polygon in kinds)
    calls = calls_of(proposer, _may_be_swapped, MOST_FORMS)
    options = [share for call in calls for share in shares(call, kinds)]
    may_be_in_order = not all(share.is_swapped for share in options)
    readings = []
    for share in heapq.nsmallest(MOST_READINGS, options, key=lambda share: share.cost):
        reading = _reading(share, found, kinds, rules)
        if share.is_swapped and may_be_in_order:
            reading = replace(reading, catch="It may take the two shapes the other way round.")
        readings.append(reading)
        if y_up := _with_y_up(share.layouts, kinds):
            reading = _reading(share._replace(layouts=y_up), found, kinds, rules)
            doubt = "" if _shows_y_up(found, y_up) else Y_UP
            readings.append(replace(reading, settings=[*reading.settings, "y up"], doubt=doubt))
    needed = found.needed(fn)
    if len(needed) == 2 and all(map(takes_our, kinds, needed)):
        readings.insert(0, stated(fn, kinds, "shapes", rules))
    if not found.has_source or not readings:
        nouns = " and ".join(f"a {noun(kind)}" for kind in kinds)
        doubt = f"What it reads does not add up to {nouns}, each with a place and any size."
        call = calls[0].left_open()
        readings.append(HitReading(cost=5, call=call, words="", rules=rules, doubt=doubt))
        for passing, whole in product(passings_to_try(found), dict.fromkeys([rules.whole, True])):
            reading = stated(fn, kinds, passing, rules._replace(whole=whole))
            readings.append(replace(reading, cost=5, is_guess=True))
    return list({(each.call_code, each.rules): each for each in readings[::-1]}.values())[::-1]


def _may_be_swapped(usage: Usage, form: Form) -> bool:
    """A global variable may be a measure of a shape, as `BALL_RADIUS` is, or be a device."""
    is_a_measure = any(blank.role.quantity in PLACES + EXTENTS for blank in form.blanks)
    return _is_a_device(usage) or (usage.is_defined and is_a_measure)


def _is_a_device(usage: Usage) -> bool:
    return any(part.uses & (Use.DEVICE | Use.CANVAS) for part in usage.parts())


def _with_y_up(both: Sequence[Layout], kinds: Kinds) -> list[Layout]:
    flipped = [a.upside_down() if k is Rect else a for a, k in zip(both, kinds, strict=True)]
    return flipped if flipped != list(both) else []


def _shows_y_up(found: Analysis, both: Sequence[Layout]) -> bool:
    """The game uses a library in which y points up, or lists a box's `bottom` before its `top`."""
    beside = list(getattr(found.function, "__globals__", {}).values())
    names = (v.__name__ for v in beside if isinstance(v, ModuleType))
    homes = (str(v.__module__) for v in beside if isinstance(v, type | FunctionType))
    edges = ([b.role.quantity for b in each.measures if b.role.axis == 1] for each in both)
    is_library = any(name.partition(".")[0] in Y_UP_LIBRARIES for name in chain(names, homes))
    return is_library or ["far", "near"] in edges


def _reading(share: Share, found: Analysis, kinds: Kinds, rules: Rules) -> HitReading:
    cost, call, both = share[:3]
    values: dict[Blank, str] = {}
    for layout, kind, name in zip(both, kinds, "ab", strict=True):
        values |= layout.codes(kind, name, rules.whole)
    # A list of shapes gets just the one.
    values |= {blank.within: "_one_" for blank in values if blank.within}
    variables = {
        name: form
        for name, form in call.variables.items()
        if _is_a_device(found.globals[name]) or values.keys() & form.blanks
    }
    call = replace(call, values=values, variables=variables)
    boxes = [layout for layout, kind in zip(both, kinds, strict=True) if kind is Rect]
    has_halves = any(box.has("center", "half") for box in boxes)
    if "abs" in found.names:  # Distances between boxes are mostly taken from centers.
        cost -= 1.25 * sum(box.has("center") and not box.has("near", "far") for box in boxes)
    shapes = (f"a {noun(k)} ({each.describe(k)})" for each, k in zip(both, kinds, strict=True))
    is_unsized = any(layout.has_only_unread_sizes for layout in both)
    first, second = (k is Rect and each.is_square for each, k in zip(both, kinds, strict=True))
    return HitReading(
        cost=cost + is_unsized + len(share.call.variables) - len(variables),
        call=call,
        words=" and ".join(shapes),
        settings=["one size for both"] * share.alike,
        is_guess=any(layout.is_guess for layout in both) or bool(call.guesses),
        rules=rules._replace(
            even=rules.whole and (has_halves or bool(found.names & ROUNDED_DOWN)),
            squares=(first, second),
            triangles=any(layout.has("triangle") for layout in both),
            alike=share.alike,
        ),
        catch=_catch(found, kinds, share, call),
        is_unsized=is_unsized,
    )


def _catch(found: Analysis, kinds: Kinds, share: Share, call: Call) -> str:
    both = share.layouts
    for name, form in share.call.variables.items():
        is_a_measure = name in call.variables and len(form.pieces) == 1
        if not (is_a_measure or _is_a_device(found.globals[name])):
            return f"It reads `{name}`, which may be a unit or a margin of your game's."
    sides = ((blank.role.axis, role.axis) for each in both for blank, role in each.measures.items())
    if any(found.numbers) and any(named is not None and axis is None for named, axis in sides):
        return "It reads one side of a box, and may keep the other in its code."
    has_sizes = max(found.numbers, default=0) > 2 or bool(found.globals)
    if has_sizes and any(layout.has_only_unread_sizes for layout in both):
        return "It never reads the size of one of the shapes, and may keep that in its code."
    # A tower's range, say, may well be counted from the corner of its picture.
    is_a_sprite = any(each.has("radius") and each.has("near", "size") for each in both)
    if Point in kinds and is_a_sprite and not any("center" in name for name in found.names):
        return "It may take the corner of the sprite for the center of its circle."
    return ""
