"""What a call of a library's says of its arguments."""

import ast
import math
from collections.abc import Container
from typing import Any

from collisionlab.auditing.reading import pygame_names
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.reading.things import (
    Bundle,
    Things,
    classes_in,
    elements_of,
    mark,
    usages_in,
)
from collisionlab.auditing.reading.usage import Analysis, Usage, Use
from collisionlab.diagnosis.authorship import is_persons

_KEEP_THEIR_ARGUMENT = ("list", "tuple", "sorted", "reversed", "iter", "abs", "copy", "deepcopy")
_CONVERT_A_NUMBER = ("int", "float", "round")
_DROP_FRACTIONS = ("int", "round", "floor", "trunc", "Rect", "get_rect", "Mask")


def library_call(
    name: str, callee: Any, args: list[Things], found: Analysis, assumed: Container[Usage]
) -> Things:
    """Note that, and give what it returns. The classes of the `assumed` usages are settled."""
    if name in _DROP_FRACTIONS:
        found.drops_fractions = found.drops_fractions or name
    if name in pygame_names.RESIZERS:
        found.margin = found.margin or name
    if name == "range" and any(map(usages_in, args)):
        found.drops_fractions = found.drops_fractions or name
        mark(args[-1], Use.COUNTED_TO)
    if len(args) == 1:
        mark(args[0], pygame_names.ONE_ARGUMENT.get(name, Use.NONE))
    if getattr(callee, "__name__", "") == "colliderect":  # As in `Rect.colliderect(a, b)`.
        mark([thing for things in args for thing in things], Use.RECT)
    aliases = pygame_names.ARGUMENT_NAMES.get((name.removeprefix("F"), len(args)), ())
    for alias, things in zip(aliases, args, strict=False):
        for usage in usages_in(things):
            usage.aliases.append(alias)
            usage.uses |= Use.NUMBER if role_of(alias).axis is not None else Use.NONE
    if name.startswith(("collidelist", "collideobjects")) and args:
        mark(elements_of(args[0]), Use.RECT)
    if name in ("any", "all") and args:
        mark(elements_of([thing for thing in args[0] if isinstance(thing, Bundle)]), Use.TESTED)
    if callee is math.dist:
        mark([thing for things in args for thing in things], Use.PAIR)
    elif name in _CONVERT_A_NUMBER or getattr(callee, "__self__", None) is math:
        mark([thing for things in args for thing in things], Use.NUMBER)
    if name == "isinstance" and len(args) == 2:
        for usage in usages_in(args[0]):
            usage.may_be += classes_in(args[1])
            if usage not in assumed:
                usage.cls = usage.cls or next(filter(is_persons, usage.may_be), None)
    if name in ("zip", "enumerate"):
        counter: list[Things] = [[]] * (name == "enumerate")
        columns = [*counter, *map(elements_of, args)]
        return [Bundle([[Bundle(columns, ordered=True)]])]
    if name in ("min", "max") and len(args) > 1:
        mark([thing for things in args for thing in things], Use.NUMBER)
    if (name == "next" and args) or (name in ("min", "max") and len(args) == 1):
        return elements_of(args[0])
    return args[0] if args and name in (*_KEEP_THEIR_ARGUMENT, *_CONVERT_A_NUMBER) else []


def size_in(call: ast.Call) -> list[tuple[int, int]]:
    """The width and the height in a call of `Rect`, if they are written as numbers."""
    match call.args[-1:] and getattr(call.args[-1], "elts", call.args[-2:]):
        case [ast.Constant(int(w)), ast.Constant(int(h))] if w and h:
            return [(w, h)]
    return []


def canvas_corners(canvases: Things, method: str, items: Things) -> Things:
    """What tkinter's `canvas.coords(item)` gives. The item can then be the corners themselves."""
    for canvas in usages_in(canvases):
        canvas.attributes[method] = Usage(method, uses=Use.READ | Use.CANVAS)
    for item in usages_in(items):
        item.length, item.uses = 4, item.uses | Use.ITEM
        for index, edge in enumerate(("min_x", "min_y", "max_x", "max_y")):
            item.item(index).aliases.insert(0, edge)
            item.item(index).uses |= Use.READ | Use.NUMBER
    return items
