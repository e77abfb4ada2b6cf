"""Readings of a hit test that may be true, and may as well hide a mistake or make one up."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, product
from types import FunctionType, ModuleType

from collisionlab.auditing.hit_tests.parts import Kinds
from collisionlab.auditing.hit_tests.sharing import Share
from collisionlab.auditing.reading.calls import Call
from collisionlab.auditing.reading.forms import Blank, Form
from collisionlab.auditing.reading.measures import Layout
from collisionlab.auditing.reading.roles import Role, role_of
from collisionlab.auditing.reading.usage import Analysis, Usage, Use
from collisionlab.geometry import Circle, Point, Polygon, Rect

Y_UP_LIBRARIES = ("arcade", "cocos", "kivy", "pico2d", "pyglet", "turtle", "ursina")
Y_UP = "It is right only if y points up, so that `top` is more than `bottom`. In pygame it is not."

_MISNAMED: dict[type, str] = {
    Circle: "a diameter. If it is a radius, it is halved by mistake",
    Rect: "measured from the center to an edge. If not, a half was left out",
}


def against_a_name(share: Share, kinds: Kinds) -> Iterator[Share]:
    """Some games keep a diameter in `r`, or half of a ball in `width`. Or that is the mistake.

    For both boxes at once, it is the usual mistake of a test by centers, and so is not offered.
    """
    for places in [0], [1], *[[0, 1]] * (kinds == (Circle, Circle)):
        both, kind = list(share.layouts), kinds[places[0]]
        changed = [_misnamed(both[place], kind) for place in places]
        if not all(changed):
            continue
        for place, meant in zip(places, changed, strict=True):
            measures = both[place].measures
            bare = (blank for blank in measures if blank.role.quantity == "position")
            centers = {blank: Role("center", measures[blank].axis) for blank in bare}
            both[place] = both[place]._replace(measures={**measures, **meant, **centers})
        names = ", ".join(dict.fromkeys(blank.shown for meant in changed for blank in meant))
        doubt = f"It is right only if `{names}` is {_MISNAMED[kind]}."
        yield share._replace(layouts=both, doubt=doubt)


def by_an_edges_middle(share: Share, kinds: Kinds) -> Iterator[Share]:
    """A paddle may hang by the middle of its top. Or a half was left out along one axis."""
    for place, axis in product((0, 1), repeat=2):
        measures = (layout := share.layouts[place]).measures
        bare = [b for b in measures if b.role[:2] == ("position", axis) and b.is_read]
        if kinds[place] is Rect and len(bare) == 1 and not layout.has("center", "far"):
            both = list(share.layouts)
            both[place] = layout._replace(measures={**measures, bare[0]: Role("center", axis)})
            doubt = f"It is right only if `{bare[0].shown}` is a middle, and its twin an edge."
            yield share._replace(layouts=both, doubt=doubt)


def _misnamed(layout: Layout, kind: type) -> dict[Blank, Role]:
    if layout.is_a_pygame_rect or kind not in _MISNAMED:
        return {}
    name, meant = ("radius", "diameter") if kind is Circle else ("size", "half")
    return {b: Role(meant, r.axis) for b, r in layout.measures.items() if b.role.quantity == name}


def with_y_up(both: Sequence[Layout], kinds: Kinds) -> list[Layout]:
    flipped = [a.upside_down() if k is Rect else a for a, k in zip(both, kinds, strict=True)]
    return flipped if flipped != list(both) else []


def shows_y_up(found: Analysis, both: Sequence[Layout]) -> bool:
    """It uses a library in which y points up, has a `bottom` or a `y` before `top`, or no `top`."""
    beside = list(getattr(found.function, "__globals__", {}).values())
    names = (v.__name__ for v in beside if isinstance(v, ModuleType))
    homes = (str(v.__module__) for v in beside if isinstance(v, type | FunctionType))
    edges = ([b.role[0] for b in each.measures if b.role.axis == 1 and b.is_read] for each in both)
    is_nameless = not any(b.role.quantity in ("near", "far") for a in both for b in a.measures)
    signs = ["far", "near"], ["position", "near"]
    is_library = any(name.partition(".")[0] in Y_UP_LIBRARIES for name in chain(names, homes))
    return is_library or is_nameless or any(each in signs for each in edges)


def catch_in(found: Analysis, kinds: Kinds, share: Share, call: Call, screen: range) -> str:
    both = share.layouts
    for name, form in share.call.variables.items():
        is_a_measure = name in call.variables and len(form.pieces) == 1
        value = found.globals[name].example
        is_an_edge = screen and type(value) is int and value in found.edges
        if not (is_a_measure or is_an_edge or is_kept_idle(found.globals[name], form)):
            return f"It reads `{name}`, which may be a unit or a margin of your game's."
    for blank in (blank for each in both for blank in each.measures):
        if re.fullmatch(r"(\w+_)?(col|column|row)", blank.name):
            return f"`{blank.shown}` counts tiles, and the other shape may be in pixels."
        if not blank.role.quantity and re.search("mass|area|level", blank.name):
            return f"It may work a size out of `{blank.shown}`."
    for layout in both:
        if len({blank.name for blank in layout.measures if blank.role[:2] == ("ring", None)}) > 1:
            return "It keeps two lists for a polygon, and only one may be its corners."
    for part in (part for root in found.roots for part in root.parts()):
        if Use.COUNTED in part.uses and part.name and Polygon not in kinds:
            return f"It counts the items of `{part.name}`, which only your game knows."
    boxes = [each for each, kind in zip(both, kinds, strict=True) if kind is Rect]
    if any(blank.role.quantity == "radius" for box in boxes for blank in box.measures):
        return "It gives a box a radius, and may mean a circle."
    has_sizes = max(found.numbers, default=0) > 2 or bool(found.globals)
    squares = (box for box in boxes if box.is_square)
    sides = (b.role.axis for each in squares for b in each.measures if b.role.quantity == "size")
    if has_sizes and any(axis is not None for axis in sides):
        return "It reads one side of a box, and may keep the other in its code."
    if any(layout.fixed or (has_sizes and layout.has_only_unread_sizes) for layout in both):
        return "It may keep the size of a shape in its code: if so, make that a parameter."
    # A tower's range, say, may well be counted from the corner of its picture.
    is_a_sprite = any(each.has("radius") and each.has("near", "size") for each in both)
    if Point in kinds and is_a_sprite and not any("center" in name for name in found.names):
        return "It may take the corner of the sprite for the center of its circle."
    return catch_of_a_margin(found)


def catch_of_a_margin(found: Analysis) -> str:
    text = f"It may resize a shape on purpose, by `{found.margin}`: if so, audit it without that."
    return found.margin and text


def is_kept_idle(usage: Usage, form: Form) -> bool:
    """Whether a global variable is set for each call: a device, a scroll, a scale or a score."""
    is_a_device = any(part.uses & (Use.DEVICE | Use.CANVAS) for part in usage.parts())
    is_a_counter = Use.WRITTEN in usage.uses and type(usage.example) in (int, float, bool)
    is_a_view = role_of(usage.name).quantity in ("offset", "scale") and bool(form.blanks)
    return is_a_device or is_a_counter or is_a_view
