"""Share out a call's arguments between the two shapes."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from collisionlab.auditing.hit_tests.parts import Kinds
from collisionlab.auditing.reading.calls import Call
from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.layouts import Fixed, fixed_layouts, layouts, with_origins
from collisionlab.auditing.reading.measures import EXTENTS, Layout
from collisionlab.auditing.reading.roles import Role, is_tile_size, role_of
from collisionlab.auditing.reading.usage import Use
from collisionlab.geometry import Circle, Rect

MOST_UNITS = 9
"""Arguments that are shared out between the two shapes. Eight numbers make two boxes."""

MOST_GLOBALS = 4

SIZED_ALIKE = (Circle, Circle), (Rect, Rect)
"""The kinds for which one size may serve both shapes."""

NEITHER, BOTH = 2, 3

UNLIKE = "It is right only if the same names mean different things in the two shapes."


class Share(NamedTuple):
    """A layout for each shape. They are `alike` if one size serves both.

    It `is_swapped` if the function takes the second kind first. A `doubt` is for its reading.
    """

    cost: float
    call: Call
    layouts: Sequence[Layout]
    alike: bool
    is_swapped: bool
    doubt: str = ""


def shares(call: Call, kinds: Kinds, fixed: Fixed) -> list[Share]:
    """Each way to give every argument to one of the shapes or, failing that, a size to both.

    A size that the code does not read may be `fixed` in it.
    """
    found = list(_shares(call, kinds, fixed, may_be_alike=False))
    if kinds in SIZED_ALIKE and all(any(each.fixed for each in s.layouts) for s in found):
        found += _shares(call, kinds, Fixed(), may_be_alike=True)
    return found


def _shares(call: Call, kinds: Kinds, fixed: Fixed, *, may_be_alike: bool) -> Iterator[Share]:
    units = _units([b for b in call.blanks if b.role.quantity or b.may_be_a_number])
    owners = {unit: _owner(role_of(unit, units)) for unit in units}
    outside = [unit for unit, blanks in units.items() if blanks[0].is_global]

    @cache
    def layouts_of(names: tuple[str, ...], kind: type) -> list[Layout]:
        blanks = [blank for name in names for blank in units[name]]
        if any(blank.is_global for blank in blanks):  # That is why it does not read its own.
            blanks = [blank for blank in blanks if Use.UNREAD not in blank.uses]
        if len(names) > 6:
            return []
        others = [*with_origins(blanks, kind), *fixed_layouts(blanks, kind, fixed)]
        return layouts(blanks, kind) + others

    def choices(unit: str) -> list[int]:
        is_a_size = all(b.role.quantity in ("", *EXTENTS) for b in units[unit])
        # A method of the game itself has a `self` that is neither shape.
        is_optional = unit == "self" or unit in outside or is_tile_size(unit)
        return [0, 1, *[NEITHER] * is_optional, *[BOTH] * (may_be_alike and is_a_size)]

    for sides in product(*map(choices, units)) if len(units) <= MOST_UNITS else ():
        side_of = dict(zip(units, sides, strict=True))
        first, second, both = (tuple(u for u in units if side_of[u] == i) for i in (0, 1, BOTH))
        order = [side_of[unit] for unit in units if side_of[unit] < 2 and unit not in outside]
        if not (first and second and order) or (order[0] and kinds[0] is kinds[1]):
            continue
        if {owners[unit] for unit in first} & {owners[unit] for unit in second} - {""}:
            continue
        is_interleaved = order not in (sorted(order), sorted(order, reverse=True))
        cost = call.cost + 1.5 * order[0] + is_interleaved + (side_of.get("self") == NEITHER)
        cost += sum(side_of[unit] != NEITHER for unit in outside) / 2
        for a in layouts_of(first + both, kinds[0]):
            for b in layouts_of(second + both, kinds[1]):
                share = Share(cost + a.cost + b.cost, call, (a, b), bool(both), bool(order[0]))
                if kinds[0] is kinds[1] and a.contradicts(b):
                    if a.is_guess or b.is_guess:
                        continue
                    share = share._replace(cost=share.cost + 1, doubt=UNLIKE)
                if kinds[0] is kinds[1] and [*a.measures.values()] == [*b.measures.values()]:
                    share = share._replace(cost=cost + max(a.cost, b.cost))  # One convention.
                if a.fixed and b.fixed and not {a.fixed, b.fixed} <= set(fixed.boxes):
                    yield from _both_fixed(share)
                else:
                    yield from _with_reach(share, [b for unit in both for b in units[unit]])


def _owner(role: Role) -> str:
    """What has one owner is of one shape. So is a bare `w` with its `h`."""
    return role.owner or ("size" if role.quantity == "size" and role.axis is not None else "")


def _units(blanks: Sequence[Blank]) -> dict[str, list[Blank]]:
    """The blanks of each parameter, and of the first few global variables."""
    given = [blank for blank in blanks if not blank.is_global]
    is_one_holder = len({blank.root for blank in given}) == 1  # Such as a game with both in it.
    is_one_holder &= not any(b.is_global and b.role.quantity not in EXTENTS for b in blanks)
    units: dict[str, list[Blank]] = {}
    parameters = {blank.root.lower(): blank.root for blank in given}
    for blank in given:
        # A game may keep the size of what it is handed: `self.card_w` goes with `card`.
        unit = parameters.get(blank.role.owner, "self") if blank.root == "self" else blank.root
        units.setdefault(blank.branch if is_one_holder else unit, []).append(blank)
    roots = dict.fromkeys(blank.root for blank in blanks if blank.is_global and blank.role.quantity)
    for root in list(roots)[: min(MOST_GLOBALS, max(0, MOST_UNITS - len(units)))]:
        own = [blank for blank in blanks if blank.root == root]
        units[own[0].shown] = own
    return units


def _both_fixed(share: Share) -> Iterator[Share]:
    """Only the sum of two fixed sizes can be told, so each shape is given half of it."""
    a, b = share.layouts
    if a.fixed == b.fixed:
        if len(a.fixed) == 1:  # The number is how near two circles must come.
            half = a.fixed[0] // 2
            a, b = a._replace(fixed=(half,)), b._replace(fixed=(b.fixed[0] - half,))
        yield share._replace(layouts=(a, b))


def _with_reach(share: Share, common: Sequence[Blank]) -> Iterator[Share]:
    """One `radius` for both circles may also be how near they must come, which is a diameter."""
    yield share
    if radii := [blank for blank in common if blank.role.quantity == "radius"]:
        doubled = dict.fromkeys(radii, Role("diameter"))
        both = [each._replace(measures={**each.measures, **doubled}) for each in share.layouts]
        yield share._replace(cost=share.cost + 0.5, layouts=both)
