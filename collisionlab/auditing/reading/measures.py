"""A layout gives each blank a measure of one shape, in code and in words."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.roles import Role
from collisionlab.auditing.reading.usage import Use
from collisionlab.geometry import Circle, Point, Polygon, Rect, Segment

PLACES = ("position", "near", "far", "center")
EXTENTS = ("size", "half", "radius", "diameter", "radius squared")
RINGS = ("ring", "triangle")
ORIGIN = "origin"
"""A place from which the shape's other numbers are counted."""
COUNT = "number of corners"

_WORDS = {"near": "top left", "far": "bottom right", "half": "half size"}
_WORDS |= {"ring": "corners", "triangle": "three corners"}
_SEGMENTS_WORDS = {"near": "start", "far": "end", "size": "step to the end"}


class Layout(NamedTuple):
    """The measure for each blank of one shape. Some were placed without a name if `is_guess`.

    `fixed` holds the width and height, or the radius, that the code keeps as numbers. A side that
    it reads is 0.
    """

    cost: float
    measures: Mapping[Blank, Role]
    is_guess: bool = False
    fixed: tuple[int, ...] = ()

    def contradicts(self, other: "Layout") -> bool:
        """Whether the two give different meanings to the very same names."""
        mine, theirs = (
            {
                ((*b.role[:2], b.is_global, b.is_a_parameter), r[:2])
                for b, r in each.measures.items()
            }
            for each in (self, other)
        )
        return mine != theirs and {name for name, _ in mine} == {name for name, _ in theirs}

    def upside_down(self) -> "Layout":
        """With `top` and `bottom` changing places, or the ys of two corners."""
        has_corners = {Role("near", 1), Role("far", 1)} <= set(self.measures.values())
        are_bare = all(b.role.quantity in ("", "position") for b in self.measures)
        other = {"near": "far", "far": "near"}
        swapped = {
            blank: Role(other[role.quantity], 1)
            for blank, role in self.measures.items()
            if (role if has_corners and are_bare else blank.role)[:2] in (("near", 1), ("far", 1))
            and not (blank.rect_class or re.search("min|max", blank.shown))
        }
        return self._replace(measures={**self.measures, **swapped})

    @property
    def is_a_pygame_rect(self) -> bool:
        return all(blank.rect_class for blank in self.measures)

    @property
    def is_sized(self) -> bool:
        return self.has(*EXTENTS) or sum(map(self.has, ("near", "center", "far"))) > 1

    @property
    def is_square(self) -> bool:
        return any(r.axis is None and r.quantity in EXTENTS for r in self.measures.values())

    @property
    def has_only_unread_sizes(self) -> bool:
        read = {
            blank: role for blank, role in self.measures.items() if Use.UNREAD not in blank.uses
        }
        return self.is_sized and not self._replace(measures=read).is_sized

    def has(self, *quantities: str) -> bool:
        return any(role.quantity in quantities for role in self.measures.values())

    def codes(self, kind: type, name: str, whole: bool) -> dict[Blank, str]:
        """For each blank, the code that reads its measure from the shape called `name`."""
        return {b: _code(kind, name, role, whole) for b, role in self.measures.items()}

    def describe(self, kind: type) -> str:
        """Such as: center `x, y` and radius `r`."""
        words = (
            _SEGMENTS_WORDS if kind is Segment else {"center": "at"} if kind is Point else _WORDS
        )
        groups: dict[str, dict[str, None]] = {}
        is_mixed = any(
            r.quantity == "far" and b.role.quantity != "far" for b, r in self.measures.items()
        )
        is_mixed &= kind is Rect and self.has(*EXTENTS)
        for blank, role in self.measures.items():
            word = words.get(role.quantity, role.quantity)
            if blank.rect_class:
                word = f"the pygame.{blank.rect_class}"
            elif is_mixed and blank.role.quantity == "position":
                word = "middle of the bottom" if self.has("center") else "bottom left"
            elif blank.role.quantity in ("near", "far") and kind is Rect and self.has("far"):
                word = "corners" if Use.PAIR in blank.uses else "edges"
            if Use.UNREAD not in blank.uses and word != ORIGIN:
                groups.setdefault(word, {})[blank.shown] = None
        parts = [f"{word} `{', '.join(names)}`" for word, names in groups.items()]
        sides = zip(["radius"] if kind is Circle else ["width", "height"], self.fixed, strict=False)
        return ", ".join([*parts, *(f"{word} fixed at {side}" for word, side in sides if side)])


def _code(kind: type, name: str, role: Role, whole: bool) -> str:
    quantity, axis = role.quantity, role.axis or 0
    at = f"{name}.{'xy'[axis]}"
    if quantity == ORIGIN:
        return "0"
    if quantity == COUNT:
        return f"len({name}.vertices)"
    if quantity in RINGS:
        return f"{name}.vertices[{role.owner}][{axis}]" if role.owner else f"list({name}.vertices)"
    if kind is Polygon:
        return _code(Rect, f"{name}.bounds", role, whole)
    if kind is Point:
        return at if quantity in PLACES else "0"
    if kind is Segment:
        middle = f"({at}1 + {at}2) / 2"
        return {"near": f"{at}1", "far": f"{at}2", "center": middle}.get(quantity, f"{at}2 - {at}1")
    half, size = f"{name}.r", f"2 * {name}.r"
    places = {"near": f"{at} - {half}", "center": at, "far": f"{at} + {half}"}
    if kind is Rect:
        size = f"{name}.{'wh'[axis]}"
        half = f"{size} {'//' if whole else '/'} 2"
        places = {"near": at, "center": f"{at} + {half}", "far": f"{at} + {size}"}
    extents = {"half": half, "radius": half, "radius squared": f"{half} ** 2"}
    return places.get(quantity) or extents.get(quantity, size)
