"""The ways in which a hit test may take its two shapes."""

import heapq
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from collisionlab.auditing.hit_tests.doubts import (
    Y_UP,
    against_a_name,
    by_an_edges_middle,
    catch_in,
    catch_of_a_margin,
    is_kept_idle,
    shows_y_up,
    with_y_up,
)
from collisionlab.auditing.hit_tests.fairness import Rules
from collisionlab.auditing.hit_tests.parts import Kinds, noun
from collisionlab.auditing.hit_tests.scenes import LARGEST
from collisionlab.auditing.hit_tests.sharing import Share, shares
from collisionlab.auditing.reading.calls import Call, Reading, calls_of
from collisionlab.auditing.reading.forms import MOST_FORMS, Blank, Form
from collisionlab.auditing.reading.layouts import Fixed
from collisionlab.auditing.reading.measures import EXTENTS, PLACES
from collisionlab.auditing.reading.passing import (
    passings_to_try,
    rect_class,
    stated_code,
    takes_our,
)
from collisionlab.auditing.reading.proposer import Proposer
from collisionlab.auditing.reading.pygame_names import ROUNDED_DOWN
from collisionlab.auditing.reading.roles import is_tile_size
from collisionlab.auditing.reading.usage import Analysis, Usage
from collisionlab.auditing.reading.wrappers import Wrapper
from collisionlab.geometry import Polygon, Rect

ENOUGH_SHARES, MOST_READINGS, MOST_DOUBTED = 2000, 60, 4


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
    options: list[Share] = []
    fixed = Fixed(_sizes_in(found), sorted(found.boxes))
    for call in calls:
        options += shares(call, kinds, fixed) if len(options) < ENOUGH_SHARES else ()
    may_be_in_order = not all(share.is_swapped for share in options)
    readings = []
    for share in heapq.nsmallest(MOST_READINGS, options, key=lambda share: share.cost):
        reading = _reading(share, found, kinds, rules)
        if share.is_swapped and may_be_in_order:
            reading = replace(reading, catch="It may take the two shapes the other way round.")
        readings += [reading, *_in_units(reading, share, found)]
        if y_up := with_y_up(share.layouts, kinds):
            reading = _reading(share._replace(layouts=y_up), found, kinds, rules)
            doubt = share.doubt if shows_y_up(found, y_up) else Y_UP
            readings.append(replace(reading, settings=[*reading.settings, "y up"], doubt=doubt))
    needed = found.needed(fn)
    if len(needed) == 2 and all(map(takes_our, kinds, needed)):
        readings.insert(
            0, replace(stated(fn, kinds, "shapes", rules), catch=catch_of_a_margin(found))
        )
    else:
        for share in heapq.nsmallest(MOST_DOUBTED, options, key=lambda share: share.cost):
            others = (*against_a_name(share, kinds), *by_an_edges_middle(share, kinds))
            readings += (_reading(each, found, kinds, rules) for each in others)
    readings = [reading for reading in readings if reading.rules.are_possible]
    if not found.has_source or not readings:
        nouns = " and ".join(f"a {noun(kind)}" for kind in kinds)
        doubt = f"What it reads does not add up to {nouns}, each with a place and any size."
        call = calls[0].left_open()
        readings.append(HitReading(cost=5, call=call, words="", rules=rules, doubt=doubt))
        for passing, whole in product(passings_to_try(found), dict.fromkeys([rules.whole, True])):
            reading = stated(fn, kinds, passing, rules._replace(whole=whole))
            readings.append(replace(reading, cost=5, is_guess=True))
    return list({(each.call_code, each.rules): each for each in readings[::-1]}.values())[::-1]


def _sizes_in(found: Analysis) -> list[int]:
    """The numbers in the code that may be a size. Small ones are mostly indexes and powers."""
    roots = {n**0.5 for n in found.numbers if n > 0 and found.has_a_power}  # As in `< 8**2`.
    numbers = found.numbers | roots | found.unnamed_constants
    return sorted(int(n) for n in numbers if 3 < n <= LARGEST and n % 1 == 0)[:3]


def _in_units(reading: HitReading, share: Share, found: Analysis) -> Iterator[HitReading]:
    """A shape, or only its place, may be counted in tiles, and a nameless size in anything."""
    for layout in share.layouts if share.cost < 1 else ():
        places, sizes = (
            [b for b, r in layout.measures.items() if r[0] in q] for q in (PLACES, EXTENTS)
        )
        scaled = list(product(found.units[:1], [places + sizes, places]))
        if len(sizes) == 1 and not sizes[0].role.quantity:
            scaled += ((factor, sizes) for factor in sorted(found.factors) if factor > 1)
        for unit, blanks in scaled:
            values = {blank: f"({reading.call.values[blank]}) / {unit:g}" for blank in blanks}
            call = replace(reading.call, values={**reading.call.values, **values})
            names = ", ".join(dict.fromkeys(blank.shown for blank in blanks))
            catch = f"It may count in steps of {unit:g} px, and round them."
            other = replace(reading, cost=reading.cost + 2, call=call, catch=catch)
            yield other.noting(f"`{names}` in steps of {unit:g} px")


def _may_be_swapped(usage: Usage, form: Form) -> bool:
    """A global variable may be a measure of a shape, as `BALL_RADIUS` is, or be a device."""
    is_a_measure = any(blank.role.quantity in PLACES + EXTENTS for blank in form.blanks)
    return is_kept_idle(usage, form) or (usage.is_defined and is_a_measure)


def _reading(share: Share, found: Analysis, kinds: Kinds, rules: Rules) -> HitReading:
    cost, call, both = share[:3]
    values: dict[Blank, str] = {}
    for layout, kind, name in zip(both, kinds, "ab", strict=True):
        values |= layout.codes(kind, name, rules.whole)
    tiles = [blank for blank in call.blanks if blank not in values and is_tile_size(blank.name)]
    values |= dict.fromkeys(tiles, "1")
    # A list of shapes gets just the one.
    values |= {blank.within: "_one_" for blank in values if blank.within}
    variables = {
        name: form
        for name, form in call.variables.items()
        if is_kept_idle(found.globals[name], form) or values.keys() & form.blanks
    }
    scales = [b for b in call.blanks if b.is_global and b.role[0] == "scale" and b not in values]
    call = replace(call, values=values | dict.fromkeys(scales, "1"), variables=variables)
    boxes = [layout for layout, kind in zip(both, kinds, strict=True) if kind is Rect]
    has_halves = 2 in found.divisors or any(box.has("center", "half") for box in boxes)
    if "abs" in found.names:  # Distances between boxes are mostly taken from centers.
        cost -= 1.25 * sum(box.has("center") and not box.has("near", "far") for box in boxes)
    shapes = (f"a {noun(k)} ({each.describe(k)})" for each, k in zip(both, kinds, strict=True))
    screen = rules.screen
    is_unsized = any(layout.has_only_unread_sizes for layout in both)
    first, second = (k is Rect and each.is_square for each, k in zip(both, kinds, strict=True))
    return HitReading(
        cost=cost + is_unsized + len(share.call.variables) - len(variables),
        call=call,
        words=" and ".join(shapes),
        settings=[
            *["one size for both"] * share.alike,
            *[f"both on a screen, between {screen.start} and {screen.stop} px"] * bool(screen),
            *(f"`{b.shown} = 1`" for b in tiles + scales),
        ],
        is_guess=any(layout.is_guess for layout in both) or bool(call.guesses),
        rules=rules._replace(
            even=rules.whole and (has_halves or bool(found.names & ROUNDED_DOWN)),
            squares=(first, second),
            triangles=any(layout.has("triangle") for layout in both),
            alike=share.alike,
            sizes=tuple(layout.fixed for layout in both),
        ),
        catch=catch_in(found, kinds, share, call, screen),
        is_unsized=is_unsized,
        doubt=share.doubt,
    )
