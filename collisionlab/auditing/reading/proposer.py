"""Propose forms for an argument, from what the code does with it and what its names say."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, is_dataclass, replace
from enum import Enum
from typing import NamedTuple

from collisionlab.auditing.reading import pygame_names
from collisionlab.auditing.reading.classes import concrete, fields_of, own_member
from collisionlab.auditing.reading.constants import constant_of, stand_in_for
from collisionlab.auditing.reading.forms import Blank, Form, joined
from collisionlab.auditing.reading.levels import level_forms, meanings_of
from collisionlab.auditing.reading.roles import Role, attribute_role, role_of, twins_of
from collisionlab.auditing.reading.usage import UNKNOWN, Analysis, Usage, Use


class _Place(NamedTuple):
    """Where a value is, and what its name and its holder say of it."""

    path: str
    role: Role
    uses: Use = Use.NONE
    within: Blank | None = None
    is_parameter: bool = False

    @property
    def is_given(self) -> bool:
        """Whether it is a parameter, or an item of one."""
        return bool(re.fullmatch(r"\w+(\[\d\])*", self.path))


@dataclass
class Proposer:
    """`rect_class` is "Rect" or "FRect". With `rings`, a list may be a polygon's corners, and with
    `levels` a tile map.

    `classes` gathers the person's classes that the forms name.
    """

    found: Analysis
    rect_class: str
    rings: bool = False
    levels: bool = False
    classes: dict[str, type] = field(default_factory=dict)

    def arguments(self) -> list[Form]:
        """The forms of all the arguments together. One with a default may be left out."""
        needed, optional = [], []
        for name, usage in self.found.parameters.items():
            parameter = self.found.signature.parameters[name]
            forms = self.named(name, usage, self.found.parameters)
            is_a_number = parameter.default is None and Use.NUMBER in usage.uses
            if parameter.default is UNKNOWN:
                labels = {"KEYWORD_ONLY": f"{name}=", "VAR_POSITIONAL": "*"}
                needed.append((labels.get(parameter.kind.name, ""), forms))
            elif is_a_number or any(blank.role.quantity for blank in forms[0].blanks):
                optional.append((f"{name}=", forms))
        with_all = [f._replace(cost=f.cost + 0.5) for f in joined(needed + optional) if optional]
        return joined(needed) + with_all

    def named(self, path: str, usage: Usage, siblings: Collection[str]) -> list[Form]:
        """The forms of a parameter or a global variable."""
        return self._forms(
            usage, _Place(path, _role(usage, siblings), is_parameter=path.isidentifier())
        )

    def _forms(self, usage: Usage, place: _Place) -> list[Form]:
        place = place._replace(uses=usage.uses | place.uses & (Use.COMPUTED | Use.INCREMENTED))
        if stand_in := stand_in_for(usage, place.path):
            return [Form(0, (stand_in,))]
        if members := _members_of(usage):
            words = {each.name: f"{self._name(type(each))}.{each.name}" for each in members}
            blank = replace(self._constant(usage, place), constant=words[members[0].name])
            return [Form(0, (replace(blank, words=words, is_guess=True),))]
        forms = list(self._structured(usage, place)) or [Form(0, (self._constant(usage, place),))]
        may_be_none = Use.TESTED in usage.uses or any(c.value is None for c in usage.compared)
        if usage.example is None and may_be_none and usage.has_parts and not place.is_parameter:
            is_a_cache = Use.COMPUTED in usage.uses  # The code fills it in when it is needed.
            forms = [
                Form(0.5 * (not is_a_cache), ("None",)),
                *(f.between("", cost=is_a_cache) for f in forms),
            ]
            forms.sort(key=lambda form: form.cost)
        may_be_a_level = self.levels and not place.within
        if may_be_a_level and (levels := list(level_forms(usage, place.path, self._tile))):
            return sorted(levels + [f.between("", cost=1) for f in forms], key=lambda f: f.cost)
        measured = Use.RECT | Use.NUMBER | Use.ARITHMETIC
        is_named = any(_role(part, ()).quantity or part.uses & measured for part in usage.parts())
        is_indexed = any(part.element or int in map(type, part.items) for part in usage.parts())
        if place.is_given or place.within or is_named or not is_indexed:
            return forms
        # Such as `self.frames[state][i]`, which is likely no part of a shape.
        return [Form(0, (self._constant(usage, place),)), *(f.between("", cost=1) for f in forms)]

    def _tile(self, cell: Usage, level: Blank) -> list[Form]:
        place = _Place(f"{level.path}[i]", Role(), within=level, is_parameter=True)
        if cell.items.keys() & {0, 1} and any(part.compared for part in cell.items.values()):
            # Such as the place of its picture in a sheet.
            parts = ((cell.item(i), place._replace(path=f"{place.path}[{i}]")) for i in (0, 1))
            across, down = (self._constant(*each) for each in parts)
            return [Form(0, ("(", across, ", ", down, ")"))]
        if cell.attributes or cell.items or cell.may_be or Use.RECT in cell.uses:
            return self._forms(cell, place)
        return [Form(0, (self._constant(cell, place),))]

    def _structured(self, usage: Usage, place: _Place) -> Iterator[Form]:
        names = usage.attributes.keys()
        if usage.result:
            results = self._forms(usage.result, place._replace(path=f"{place.path}()"))
            is_placed = usage.name in ("get_rect", "get_frect") and pygame_names.is_rect(
                usage.result, True
            )
            maker = "placing(" if is_placed else "returning("
            yield from (form.between(maker, ")") for form in results)
        elif pygame_names.is_rect(usage, not place.is_parameter):
            yield self._rect(usage, place)
        elif str in map(type, usage.items) and not (names - set(dir(dict)) or usage.cls):
            yield from self._dictionaries(usage, place)
        elif self._is_vector(usage, place):
            yield self._vector(usage, place)
        elif usage.element and not names - {"append", "remove", "index"}:
            yield from self._lists(usage, place)
        elif names or usage.cls or usage.name == "self":
            yield from self._objects(usage, place)
        elif usage.items or usage.length or usage.uses & (Use.PAIR | Use.SEQUENCE):
            yield from self._sequences(usage, place)
        else:
            yield from self._opaque(usage, place)

    def _opaque(self, usage: Usage, place: _Place) -> Iterator[Form]:
        """The code only computes with it, or passes it on, so its name has to tell."""
        role, is_number = place.role, Use.NUMBER in usage.uses
        is_flag = Use.FLAG in usage.uses or usage.uses & ~Use.WRITTEN == Use.READ | Use.TESTED
        if is_flag or Use.READ not in usage.uses:
            yield Form(0, (self._constant(usage, place),))
            return
        is_number |= type(usage.example) in (int, float)
        is_number |= any(type(each.value) is int for each in usage.compared)
        if role[:2] == ("velocity", None) and not isinstance(usage.example, tuple | list):
            number = Role("time" if "delta" in usage.name.lower() else "speed")
            yield Form(0.5 * (not is_number), (replace(self._constant(usage, place), role=number),))
            if is_number:
                return
        is_pair = isinstance(usage.example, tuple | list) or (role.is_pair and not is_number)
        if not is_pair:
            is_known = role.axis is not None or role.quantity not in ("rect", "ring", "position")
            is_known &= not role.is_pair
            yield Form(
                0, (replace(self._constant(usage, place), role=role if is_known else Role()),)
            )
        if (
            is_number
            or role.axis is not None
            or role.quantity in ("speed", "time", "diameter")
            or (role.quantity == "radius" and not place.is_parameter)
        ):
            return
        cost = 0 if is_pair else 1
        if Use.ARITHMETIC in usage.uses:
            yield self._vector(usage, place).between(
                "", cost=cost + 2 * (role.quantity == "radius")
            )
        elif role.quantity != "radius":
            yield from (f.between("", cost=cost) for f in self._sequences(usage, place))

    def _rect(self, usage: Usage, place: _Place) -> Form:
        uses = place.uses
        for part in usage.attributes.values():
            uses |= part.uses & ~Use.UNREAD
        roles = [Role(each, axis) for each in ("near", "size") for axis in (0, 1)]
        blanks = (
            Blank(f"{place.path}.{name}", place.path, role, uses, "0", False, self.rect_class)
            for name, role in zip("xywh", roles, strict=True)
        )
        forms = [("", [Form(0, (replace(blank, within=place.within),))]) for blank in blanks]
        return joined(forms)[0].between(f"pygame.{self.rect_class}(", ")")

    def _is_vector(self, usage: Usage, place: _Place) -> bool:
        names = usage.attributes.keys()
        if usage.cls or Use.DEVICE in usage.uses or not names <= pygame_names.A_VECTORS:
            return False
        is_also_a_pair = usage.items or usage.length or usage.element
        is_added = usage.uses & (Use.ARITHMETIC | Use.PAIR)
        has_its_methods = names & pygame_names.ONLY_A_VECTORS or {"x", "update"} <= names
        return bool(
            Use.VECTOR in usage.uses or has_its_methods or (names and (is_also_a_pair or is_added))
        )

    def _vector(self, usage: Usage, place: _Place) -> Form:
        """A pair that can be added: pygame's, unless the code works with another kind."""
        own = (c for c in self.found.classes if own_member(c, "__sub__") and "x" in fields_of(c))
        x, y = (self._coordinate(usage, place, axis) for axis in (0, 1))
        if "Vector2" not in self.found.names:
            if cls := next(own, None):
                return Form(0, (f"{self._maker(cls)}x=", x, ", y=", y, ")"))
            if "numpy" in self.found.names and not usage.attributes.keys() - {"dot"}:
                return Form(0, ("np.array([", x, ", ", y, "], float)"))
        x, y = (replace(b, path=f"{place.path}[{b.role.axis}]") for b in (x, y))
        return Form(0, ("pygame.Vector2(", x, ", ", y, ")"))

    def _coordinate(self, usage: Usage, place: _Place, axis: int, indexed: bool = False) -> Blank:
        part = usage.items.get(axis) or usage.attributes.get("xy"[axis]) or Usage("")
        role, own = place.role.along(axis), _role(part, ())
        if not place.role.quantity and own.axis == axis and own.quantity in ("size", "half"):
            role = own._replace(owner=role.owner)
        path = f"{place.path}[{axis}]" if indexed else f"{place.path}.{'xy'[axis]}"
        uses = place.uses | part.uses | Use.PAIR
        if place.role.axis is not None and re.search("range|span|bounds|lim", place.role.owner):
            role, uses = Role(("near", "far")[axis], place.role.axis), uses & ~Use.PAIR
        neutral = _NEUTRAL.get(role.quantity, "0")
        return Blank(path, place.path, role, uses, neutral, is_guess=False, within=place.within)

    def _sequences(self, usage: Usage, place: _Place) -> Iterator[Form]:
        """A tuple, or a list if the code changes it. Its length may have to be tried."""
        indexes = [key for key in usage.items if isinstance(key, int)]
        least = max([1, *indexes]) + 1
        is_pair = least == 2 and (Use.PAIR in usage.uses or place.role.quantity not in _NOT_PAIRS)
        is_nested = any(part.has_parts for part in usage.items.values())
        most = least if is_pair or is_nested else max(least, 4)
        lengths = [usage.length] if usage.length else range(least, most + 1)
        is_changed = any(Use.WRITTEN in part.uses for part in usage.parts() if part is not usage)
        brackets = "[]" if is_changed else "()"
        aliases = [alias for part in usage.items.values() for alias in part.aliases]
        for length in lengths:
            parts = [
                usage.items.get(i) or Usage("", uses=Use.READ | Use.NUMBER) for i in range(length)
            ]
            if length == 2 and not any(part.has_parts for part in parts):
                x, y = (self._coordinate(usage, place, axis, indexed=True) for axis in (0, 1))
                yield Form(0, (brackets[0], x, ", ", y, brackets[1]))
                if is_pair:
                    continue
            places = (
                _Place(f"{place.path}[{i}]", _role(part, aliases), place.uses, place.within)
                for i, part in enumerate(parts)
            )
            items = joined(("", self._forms(*each)) for each in zip(parts, places, strict=True))
            yield from (form.between(*brackets, cost=(length - least) / 4) for form in items)
        if (
            self.rings
            and not is_pair
            and usage.length != 2
            and ((usage.length or least) < 3 or _is_a_triangle(usage))
        ):
            yield from self._rings(usage, next(iter(usage.items.values()), Usage("")), place)

    def _lists(self, usage: Usage, place: _Place) -> Iterator[Form]:
        """A list of shapes or of corners, or else the numbers of one shape."""
        element = usage.each()
        are_numbers = not element.has_parts and Use.RECT not in element.uses
        if are_numbers and (place.role.quantity or place.is_parameter or place.is_given):
            yield from self._sequences(usage, place)
        if self.rings:
            yield from self._rings(usage, element, place)
        if usage.key and element.element:  # Lists by name, of which one will do.
            name = next((value for value, _ in usage.key.compared if type(value) is str), "")
            lists = self._lists(replace(element, key=None), place)
            yield from (form.between(f"{{{name!r}: ", "}") for form in lists)
        elif self.levels and element.element and element.element.attributes:  # A list of groups.
            yield from (form.between("[", "]") for form in self._lists(element, place))
        elif element.has_parts or element.uses & (Use.RECT | Use.SEQUENCE):
            whole = Blank(place.path, place.path, Role("list"), constant="[]", is_guess=False)
            inner = _Place(f"{place.path}[i]", Role(), within=whole, is_parameter=True)
            before, after = ("Group([", "])") if Use.GROUP in usage.uses else ("[", "]")
            if usage.key:
                before, after = "dict(enumerate([", "]))"
            for form in self._forms(element, inner):
                if any(blank.role.quantity or blank.constant == "0" for blank in form.blanks):
                    yield form.between(before, " for wall in ", whole, after, cost=self.rings)
        yield Form(2, (self._constant(usage, place),))

    def _dictionaries(self, usage: Usage, place: _Place) -> Iterator[Form]:
        for key in usage.example if usage.element and isinstance(usage.example, dict) else ():
            usage.item(key)  # Any of them may be asked for.
        fields = self._fields({str(k): part for k, part in usage.items.items()}, place, "[{!r}]")
        items = joined((f"{key!r}: ", forms) for key, forms in fields.items())
        return (form.between("{", "}") for form in items)

    def _rings(self, usage: Usage, corner: Usage, place: _Place) -> Iterator[Form]:
        role = Role("triangle" if _is_a_triangle(usage) else "ring", None, place.role.owner)
        ring = Blank(place.path, place.path, role, constant="[]", within=place.within)
        is_a_number = not (corner.has_parts or Use.SEQUENCE in corner.uses)
        if (axis := place.role.axis) is not None and is_a_number:
            ring = replace(ring, role=role._replace(axis=axis))
            yield Form(0, (f"[{'xy'[axis]} for x, y in ", ring, "]"))
            return
        if Use.NUMBER in corner.uses and not corner.has_parts:
            yield Form(0, ("[number for corner in ", ring, " for number in corner]"))
        if not corner.attributes and not corner.uses & (Use.ARITHMETIC | Use.VECTOR):
            yield Form(0, (ring,))
            yield Form(0.5, ("tuple(", ring, ")"))
            return
        corner.uses |= Use.READ
        for form in self._forms(corner, _Place("", Role("position"))):
            if len(form.blanks) == 2:
                code = form.code({blank: "xy"[blank.role.axis or 0] for blank in form.blanks})
                yield Form(0, (f"[{code} for x, y in ", ring, "]"))

    def _objects(self, usage: Usage, place: _Place) -> Iterator[Form]:
        parts = dict(usage.attributes)
        if Use.RECT in usage.uses and not usage.cls:  # pygame takes a sprite for its `rect`.
            parts.setdefault("rect", Usage("rect", uses=Use.READ))
        is_tuple = bool(usage.cls and issubclass(usage.cls, tuple))
        if pygame_names.extends_rect(usage.cls):  # It keeps its edges in step by itself.
            parts = {name: Usage(name, uses=Use.READ | Use.NUMBER) for name in "xywh"} | {
                name: part for name, part in parts.items() if name not in pygame_names.A_RECTS
            }
        is_taken_whole = usage.items or usage.length or usage.uses & (Use.ARITHMETIC | Use.PAIR)
        if usage.cls and (is_tuple or (is_taken_whole and parts.keys() <= {"x", "y"})):
            names = fields_of(usage.cls)
            parts = {name: Usage(name, uses=Use.READ | Use.NUMBER) for name in names} | parts
        if usage.cls and is_dataclass(usage.cls) and "replace" in self.found.names:
            copied = Use.READ | Use.TESTED  # It reads every field.
            parts = {name: Usage(name, uses=copied) for name in fields_of(usage.cls)} | parts
        fields = self._fields(parts, place, ".{}", usage.cls)
        maker = self._maker(usage.cls) if usage.cls else "SimpleNamespace("
        if place.is_parameter and not usage.cls and self.found.compares_objects:
            maker = "Thing("
        if place.within and not usage.cls and "Group" in self.found.names:
            maker = "make(pygame.sprite.Sprite, "  # A real group takes nothing else.
        maker = maker if fields else maker.removesuffix(", ")
        for form in joined((f"{name}=", forms) for name, forms in fields.items()):
            yield form.between(maker, ")")

    def _fields(
        self, parts: dict[str, Usage], place: _Place, pattern: str, cls: type | None = None
    ) -> dict[str, list[Form]]:
        """The forms of an object's attributes or a dictionary's items, in a natural order."""
        declared = fields_of(cls) if cls else []
        names = [
            t for name, part in parts.items() if _may_be_a_measure(part) for t in twins_of(name)
        ]
        twins = [n for n in names if n not in parts and (not declared or n in declared)]
        if parts.keys() & {"l", "len", "length"}:  # That is the other side.
            twins = [name for name in twins if role_of(name).quantity != "size"]
        parts = parts | {name: Usage(name, uses=Use.READ | Use.NUMBER).unread() for name in twins}
        is_a_pair = bool(place.role.quantity) and parts.keys() <= {"x", "y"}
        found = {}
        for name in sorted(parts, key=lambda n: (_index(declared, n), _order(n, parts))):
            if not parts[name].uses & Use.READ and not parts[name].has_parts and pattern == ".{}":
                continue  # It is only set.
            role = place.role.along("xy".index(name)) if is_a_pair else _role(parts[name], parts)
            role = attribute_role(name, parts) or role
            inner = _Place(place.path + pattern.format(name), role, place.uses, place.within)
            found[name] = self._forms(parts[name], inner)
        return found

    def _constant(self, usage: Usage, place: _Place) -> Blank:
        blank = replace(constant_of(usage, place.path), uses=place.uses, within=place.within)
        if place.role.is_neutral:
            blank = replace(blank, constant=_NEUTRAL[place.role.quantity], is_guess=False)
        if place.within and place.within.role.quantity == "level":
            blank = replace(blank, meanings=meanings_of(usage, self._name))
        return blank

    def _maker(self, cls: type) -> str:
        """The start of a call that makes one, given its attributes by name."""
        name = self._name(concrete(cls))
        return f"{name}(" if issubclass(cls, tuple) else f"make({name}, "

    def _name(self, cls: type) -> str:
        self.classes[cls.__name__] = cls
        return cls.__name__


_NEUTRAL = {"offset": "0", "scale": "1"}
_NOT_PAIRS = ("", "rect", "ring", "radius")


def _members_of(usage: Usage) -> list[Enum]:
    """Those of its enum, if it has one. The game's own comes first, and then any that it tests."""
    known = [usage.example, *(value for value, _ in usage.compared)]
    members = [value for value in known if isinstance(value, Enum)]
    kind = type(members[0]) if members else usage.cls
    return [*members, *kind] if kind and issubclass(kind, Enum) else []


def _may_be_a_measure(usage: Usage) -> bool:
    is_only_tested = usage.uses & ~Use.WRITTEN == Use.READ | Use.TESTED
    return not (usage.has_parts or usage.uses & (Use.FLAG | Use.KEY) or is_only_tested)


def _is_a_triangle(usage: Usage) -> bool:
    """It is named so, or the code takes just three corners from it."""
    has_three = usage.length == 3 or usage.items.keys() == {0, 1, 2}
    return usage.name.lower().startswith("tri") or (has_three and not usage.element)


def _index(names: list[str], name: str) -> int:
    return names.index(name) if name in names else len(names)


def _order(name: str, siblings: Collection[str]) -> tuple[object, ...]:
    """Positions first, and `x1, y1` before `x2, y2`."""
    role = role_of(name, siblings)
    rank = _index(["position", "near", "center", "far", "size"], role.quantity)
    return (rank, role.owner, role.axis or 0) if role.quantity else (rank + 1, "", 0)


def _role(usage: Usage, siblings: Collection[str]) -> Role:
    """By its own name or else, for one number, by a name that the code gives it."""
    role = role_of(usage.name, siblings)
    aliases = [role_of(alias, [*siblings, *usage.aliases]) for alias in usage.aliases]
    if role.quantity:
        return role
    if {("velocity", 0), ("velocity", 1)} <= {alias[:2] for alias in aliases}:
        return Role("speed")
    return next((r._replace(owner=role.owner or r.owner) for r in aliases if r.quantity), role)
