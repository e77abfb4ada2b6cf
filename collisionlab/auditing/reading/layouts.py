"""Propose which measure of a shape goes into each blank: by corner or by center, and so on."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import compress, pairwise, product
from typing import NamedTuple

from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.measures import COUNT, EXTENTS, ORIGIN, PLACES, RINGS, Layout
from collisionlab.auditing.reading.roles import Role
from collisionlab.auditing.reading.usage import Use
from collisionlab.geometry import Circle, Point, Polygon, Rect, Segment

MOST_UNNAMED, MOST_LAYOUTS = 5, 10

# What a bare position stands for, across and down, and how unusual that is.
_ANCHORS: dict[type, dict[tuple[str, str], float]] = {
    Rect: {("near", "near"): 0, ("center", "center"): 1, ("center", "far"): 3, ("near", "far"): 3},
    Circle: {("center", "center"): 0, ("near", "near"): 2},
    Point: {("center", "center"): 0},
    Segment: {("near", "near"): 0},
}


class Fixed(NamedTuple):
    """Sizes that the code may keep: any of its `numbers`, or those of the `boxes` it makes."""

    numbers: Sequence[int] = ()
    boxes: Sequence[tuple[int, int]] = ()


def layouts(blanks: Sequence[Blank], kind: type, *, is_mover: bool = False) -> list[Layout]:
    """The ways in which these blanks could be one shape. No way goes against a name.

    A mover may keep its size in a constant, and several copies of its position.
    """
    if kind is Polygon:
        return _polygons(blanks)
    named, unnamed = {}, []
    for blank in blanks:
        role = blank.role
        if kind is Segment and role.quantity in ("velocity", "direction"):
            role = role._replace(quantity="size")
        is_letter = len(blank.shown.rstrip("0123456789")) <= 2 or blank.shown.endswith("]")
        if role.quantity == "radius" and kind is not Circle and is_letter and not is_mover:
            role = Role()  # As in `l, t, r, b`.
        if role.quantity == "radius" and kind is Rect:
            role = Role("half")  # It is drawn round, and collides as a square.
        is_grown = kind is Point and Use.WRITTEN in blank.uses
        if role.quantity in EXTENTS and (is_grown or blank.constant.startswith("'")):
            continue  # Such as the size of a snake, or a `side` that is a team's name.
        if role.quantity in PLACES + EXTENTS:
            if not (blank.rect_class or _can_have(kind, role.quantity)):
                return []
            named[blank] = role
        elif role.quantity in RINGS:
            return [Layout(2, {blank: Role("ring")})] * (kind is Rect and blanks == [blank])
        elif is_mover and role.quantity == "velocity":
            continue
        elif blank.may_be_a_number and not role.is_neutral:
            unnamed.append(blank)
    sizes = [role.axis for role in named.values() if role.quantity == "size"]
    if sizes in ([0], [1]) and kind is Rect:
        if len(unnamed) == 1:  # As in `x, y, width, length`.
            named[unnamed.pop()] = Role("size", int(sizes == [0]))
        elif not unnamed and len(named) == 3:  # A square.
            named |= {b: Role("size") for b, role in named.items() if role.quantity == "size"}
    if _is_complete(named, kind, is_mover):
        return [*_conventions(named, kind), *_with_a_radius(named, unnamed, kind)]
    found = [
        Layout(layout.cost + cost, layout.measures, is_guess=True)
        for cost, guessed in _guesses(unnamed[:MOST_UNNAMED], len(named))
        if guessed and _is_complete(roles := _in_order(blanks, named | guessed), kind, is_mover)
        for layout in _conventions(roles, kind)
    ]
    if is_mover and {r.axis for r in named.values() if r.quantity in PLACES} == {0, 1}:
        found += (each._replace(cost=each.cost + 2) for each in _conventions(named, kind))
    return sorted(found, key=lambda layout: layout.cost)[:MOST_LAYOUTS]


def _with_a_radius(
    named: Mapping[Blank, Role], unnamed: Sequence[Blank], kind: type
) -> Iterator[Layout]:
    """A round sprite may keep its radius beside its rectangle, under a name in any language."""
    if kind is Circle and len(unnamed) == 1 and all(blank.rect_class for blank in named):
        for layout in _conventions({**named, unnamed[0]: Role("extent")}, kind):
            yield layout._replace(cost=layout.cost + 0.5, is_guess=True)


def fixed_layouts(blanks: Sequence[Blank], kind: type, fixed: Fixed) -> Iterator[Layout]:
    """The ways in which these could be a shape whose size is in the code."""
    numbers, boxes = fixed
    named = {b: b.role for b in blanks if b.role.quantity in PLACES + EXTENTS and b.is_read}
    places = sorted(role.axis or 0 for role in named.values() if role.quantity in PLACES)
    sides = [role.axis for role in named.values() if role.quantity in EXTENTS]
    if places != [0, 1] or (kind, sides) not in [
        (Circle, []),
        (Rect, []),
        (Rect, [0]),
        (Rect, [1]),
    ]:
        return
    for layout in _conventions(named, kind):
        if boxes and kind is Rect and not sides:
            yield from (layout._replace(cost=layout.cost + 3, fixed=size) for size in boxes)
            continue
        is_centered = kind is Rect and not layout.has("near", "far")
        for times in (1, 2) if is_centered else (1,):
            axes = [0] if kind is Circle else [0, 1]
            free = [*numbers, 1] if sides else numbers  # A paddle may be one cell wide.
            for size in product(*([0] if axis in sides else free for axis in axes)):
                whole = tuple(times * side for side in size)
                yield layout._replace(cost=layout.cost + 3 + len(set(size)) / 4, fixed=whole)


def with_origins(
    blanks: Sequence[Blank], kind: type, *, is_mover: bool = False
) -> Iterator[Layout]:
    """As `layouts`, where one position is counted from another, as a hitbox's is from its owner."""
    places = [b for b in blanks if b.role[0] == ("near" if b.rect_class else "position")]
    pairs = [pair for pair in pairwise(places) if [b.role.axis for b in pair] == [0, 1]]
    for pair in pairs if 1 < len(pairs) < 4 else ():
        if len({b.root for b in places}) == 1 and not any(Use.WRITTEN in b.uses for b in pair):
            origin = dict.fromkeys(pair, Role(ORIGIN))
            for each in layouts([b for b in blanks if b not in pair], kind, is_mover=is_mover):
                yield each._replace(cost=each.cost + 1, measures={**each.measures, **origin})


def _polygons(blanks: Sequence[Blank]) -> list[Layout]:
    """A list of corners, lists of their xs and ys, or the three corners of a triangle.

    Beside the corners may be the place that they are counted from, or the box around them.
    """
    rings = [blank for blank in blanks if blank.role.quantity in RINGS]
    places = [blank for blank in blanks if blank.role.quantity in PLACES]
    if {blank.role.axis for blank in rings} in ({None}, {0, 1}) and _have_one_root(rings):
        measures = {blank: Role(blank.role.quantity) for blank in rings}
        bounds = layouts([blank for blank in blanks if blank not in rings], Rect)[:2]
        found = [Layout(each.cost + 1, {**measures, **each.measures}) for each in bounds]
        if len(places) in (0, 2):
            found.append(Layout(len(places) / 2, measures | dict.fromkeys(places, Role(ORIGIN))))
        counts = [b for b in blanks if not b.role.quantity and b.may_be_a_number and b.is_guess]
        found += (Layout(0.5, {**measures, count: Role(COUNT)}, True) for count in counts[:1])
        return found
    along = [[blank for blank in places if blank.role.axis == axis] for axis in (0, 1)]
    if rings or list(map(len, along)) != [3, 3]:
        return []
    corners = {b: Role("triangle", b.role.axis, str(i)) for a in along for i, b in enumerate(a)}
    return [Layout(0.5, _in_order(blanks, corners))]


def _have_one_root(rings: Sequence[Blank]) -> bool:
    """An object may keep its corners twice. Two parameters are two polygons, or xs and ys."""
    return len({(b.root, b.role.axis) for b in rings}) == len({b.role.axis for b in rings})


def _in_order(blanks: Sequence[Blank], roles: Mapping[Blank, Role]) -> dict[Blank, Role]:
    return {blank: roles[blank] for blank in blanks if blank in roles}


def _can_have(kind: type, quantity: str) -> bool:
    if quantity in PLACES or kind is Circle:
        return True
    return quantity == "size" if kind is Segment else kind is Rect and quantity in ("size", "half")


def _guesses(unnamed: Sequence[Blank], named: int) -> Iterator[tuple[float, dict[Blank, Role]]]:
    """Roles for some of the unnamed numbers, beside so many that are `named`."""
    roles = {"x": Role("position", 0), "y": Role("position", 1), "e": Role("extent")}
    are_items = [bool(re.search(r"\d\]$", blank.path)) for blank in unnamed]
    patterns = _patterns(len(unnamed), most=max(2, 4 - named))
    if len(unnamed) == 2 and not any(b.is_a_parameter or b.path[-1] == "]" for b in unnamed):
        patterns = [*patterns, (1, "yx")]  # Attributes come in no order.
    for cost, letters in patterns:
        # A shape's numbers stand together in a tuple.
        if "-" not in "".join(compress(letters, are_items)).strip("-"):
            pairs = zip(unnamed, letters, strict=True)
            cost += 2 * list(compress(letters, are_items)).count("-")
            yield cost, {blank: roles[letter] for blank, letter in pairs if letter != "-"}


@cache
def _patterns(count: int, most: int) -> list[tuple[float, str]]:
    """Each number may be an x, a y, an extent or none, with a cost. Each y comes after its x."""
    found = []
    for letters in map("".join, product("xye-", repeat=count)):
        text = letters.replace("-", "")
        is_in_order = all(text[:i].count("y") <= text[:i].count("x") for i in range(len(text) + 1))
        if is_in_order and len(text) <= most and text.count("e") < 2 and text.count("x") < 3:
            cost = 0.5 + ("xx" in text) + 2 * ("ey" in text) + ("ex" in text) + letters.count("-")
            found.append((cost, letters))
    return found


def _is_complete(roles: Mapping[Blank, Role], kind: type, may_repeat: bool) -> bool:
    """Whether they fix a shape, and have nothing that must belong to another."""
    is_long = kind in (Rect, Segment)
    holders = {(role.quantity, role.axis, blank.root) for blank, role in roles.items()}
    for (quantity, _), count in Counter(each[:2] for each in holders).items():
        if count > (2 if is_long and quantity == "position" else 1) and not may_repeat:
            return False
    scalars = [role for role in roles.values() if role.axis is None]
    guessed = [role for role in scalars if role.quantity == "extent"]
    if guessed and (len(scalars) > 1 or kind in (Point, Segment)):
        return False
    for axis in 0, 1:
        along = [role.quantity for role in roles.values() if role.axis == axis]
        places = [quantity for quantity in along if quantity in PLACES]
        is_sized = len(along) > len(places) or (is_long and len(places) > 1)
        if not places or (is_sized and guessed):
            return False
        if not is_long and places.count("position") > 1 and len(holders) < len(roles):
            return False
        is_round = kind is Circle and any(r.quantity in EXTENTS for r in roles.values())
        is_round |= kind is Circle and {"near", "far"} <= set(places)
        if kind is not Point and not (is_sized or scalars or is_round):
            return False
    return True


def _conventions(roles: Mapping[Blank, Role], kind: type) -> Iterator[Layout]:
    """Each meaning of the names that have more than one: a bare position, and a bare size."""
    quantities = {role.quantity for role in roles.values()}
    seconds = []
    for axis in (0, 1) if kind in (Rect, Segment) else ():
        along = {b: role.quantity for b, role in roles.items() if role.axis in (axis, None)}
        if not {"size", "half"} & set(along.values()):
            places = [blank for blank in along if along[blank] in ("position", "near")]
            seconds += [b for b in places[1:2] if along[b] == "position" and _may_follow(b, along)]
    second_meanings: dict[str, float] = {"": 0}
    if seconds:
        is_named = all(blank.role.quantity and Use.PAIR not in blank.uses for blank in seconds)
        size_cost = 1 if is_named or kind is Segment else 0
        second_meanings = {"far": 0.5 - size_cost / 2, "size": size_cost, "half": size_cost + 0.5}
    bare = [b for b, r in roles.items() if r.quantity in ("size", "extent") and r.axis is None]
    bare_meanings: dict[str, float] = {"": 0}
    if bare:
        bare_meanings = {"radius": 0, "diameter": 0.5} if kind is Circle else {"size": 0, "half": 1}
    anchors = _ANCHORS[kind] if "position" in quantities else {("", ""): 0}
    for anchor, second, extent in product(anchors, second_meanings, bare_meanings):
        by_halves = "half" in (second, extent) or "half" in quantities
        if (second == "far" and anchor[0] == "center") or (second == "half" and kind is Segment):
            continue
        measures = {}
        for blank, role in roles.items():
            quantity = anchor[role.axis or 0] if role.quantity == "position" else role.quantity
            quantity = second if blank in seconds else extent if blank in bare else quantity
            measures[blank] = Role(quantity, role.axis)
        cost = anchors[anchor] + second_meanings[second] + bare_meanings[extent]
        yield Layout(cost + 1.5 * (by_halves and kind is Rect and anchor[0] == "near"), measures)


def _may_follow(blank: Blank, along: Mapping[Blank, str]) -> bool:
    """After an `x` comes a size or a far edge. After a `left`, only a nameless number does."""
    return not blank.role.quantity or [*along.values()].count("position") > 1
