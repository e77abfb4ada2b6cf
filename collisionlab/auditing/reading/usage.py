"""What a function does with one value, and what else is known of that value."""

import inspect
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from enum import Flag, auto
from typing import Any, NamedTuple

from collisionlab.auditing.reading.roles import role_of
from collisionlab.diagnosis.authorship import is_persons

UNKNOWN: Any = inspect.Parameter.empty

SCREENS = range(100, 4001)
"""Pixels. A number that a place is held against may be the side of the screen, if it is in here."""


class Use(Flag):
    NONE = 0
    READ = auto()
    WRITTEN = auto()
    COMPUTED = auto()  # Set to something that is not a constant.
    INCREMENTED = auto()  # As in `x += dx`.
    TESTED = auto()  # As in `if x:`.
    ARITHMETIC = auto()
    COUNTED = auto()  # As in `len(x)`.
    COUNTED_TO = auto()  # As in `range(x)`.
    DIVISOR = auto()  # As in `left // x`.
    BY_PAIR = auto()  # As in `x[column, row]`.
    ASKED = auto()  # Called with arguments.
    BY_SUM = auto()  # As in `x[row * width + column]`.
    DEVICE = auto()  # A part of a library that needs a window, or a player.
    UNREAD = auto()  # The code never reads it, though a slip may be why.
    # What the value must be:
    NUMBER = auto()
    FLAG = auto()
    PAIR = auto()
    VECTOR = auto()
    RECT = auto()
    SEQUENCE = auto()
    GROUP = auto()
    KEYBOARD = auto()
    KEY = auto()  # What the keyboard is asked for.
    ITEM = auto()  # Something drawn on a canvas of tkinter's.
    CANVAS = auto()  # The method that gives an item's corners.


class Constant(NamedTuple):
    """A fixed value in the code, and how it is written there."""

    value: object
    name: str


@dataclass(eq=False)
class Usage:
    """A parameter, or a part of one.

    `aliases` are the other names that it goes by. `element` is what a loop over it yields, `result`
    what a call of it returns, and `length` how many names it is unpacked into. `stored` is what the
    code assigns to it, `compared` what it is compared with, and `may_be` the classes that it is
    tested for. `example` is a value that it has had in the person's game, and `made_by` the name in
    pygame that made it. A dictionary that is gone through has a `key`, and one whose keys are a
    column and a row as text has a `separator`.
    """

    name: str
    aliases: list[str] = field(default_factory=list)
    attributes: dict[str, "Usage"] = field(default_factory=dict)
    items: dict[int | str, "Usage"] = field(default_factory=dict)
    element: "Usage | None" = None
    result: "Usage | None" = None
    length: int | None = None
    cls: type | None = None
    uses: Use = Use.NONE
    stored: list[object] = field(default_factory=list)
    compared: list[Constant] = field(default_factory=list)
    may_be: list[type] = field(default_factory=list)
    example: Any = UNKNOWN
    made_by: str = ""
    key: "Usage | None" = None
    separator: str = ""

    @property
    def is_defined(self) -> bool:
        return self.example is not UNKNOWN

    @property
    def has_parts(self) -> bool:
        parts = self.attributes or self.items or self.element or self.result or self.length
        return bool(parts or self.uses & (Use.PAIR | Use.VECTOR))

    def item(self, key: int | str) -> "Usage":
        if key not in self.items:
            self.items[key] = Usage(key if isinstance(key, str) else "")
            if isinstance(self.example, dict) and key in self.example:
                self.items[key].learn_from(self.example[key])
        return self.items[key]

    def each(self) -> "Usage":
        if not self.element:
            self.element = Usage("", uses=Use.READ)
            if isinstance(self.example, list | tuple) and self.example:
                self.element.learn_from(self.example[0])
        return self.element

    def parts(self) -> Iterator["Usage"]:
        """Itself, and all that is within it."""
        yield self
        for part in (*self.attributes.values(), *self.items.values(), self.element, self.result):
            yield from part.parts() if part else ()

    def unread(self) -> "Usage":
        """One like it, which the code does not read."""
        return replace(
            self,
            uses=self.uses | Use.UNREAD,
            attributes={name: part.unread() for name, part in self.attributes.items()},
            items={key: part.unread() for key, part in self.items.items()},
            result=self.result and self.result.unread(),
        )

    def learn_from(self, example: object) -> None:
        self.example = example
        if is_persons(kind := type(example)):
            self.cls = kind
        elif kind in (bool, str):
            self.uses |= Use.FLAG
        elif kind.__module__.startswith("pygame"):
            self.learn_type(kind.__name__)

    def learn_type(self, name: str) -> None:
        """`name` is an annotation, or that of the function which made the value."""
        name = re.sub(r"[\w.]+\.|['\"]|<class |>", "", name)
        if re.fullmatch(r"F?Rect|get_f?rect|inflate", name):
            self.uses |= Use.RECT
            self.made_by = name
        elif name == "Vector2":
            self.uses |= Use.VECTOR
        elif name in ("int", "float"):
            self.uses |= Use.NUMBER
        elif name == "bool":
            self.uses |= Use.FLAG
        elif inner := re.fullmatch(r"(?:[Ll]ist|Sequence|Iterable)\[(F?Rect)\]", name):
            self.each().learn_type(inner[1])
        elif re.fullmatch(r"[Tt]uple\[(int|float)(, (int|float))+\]", name):
            self.length = name.count(",") + 1


@dataclass
class Analysis:
    """`function` is called with `parameters`. For a method, the first of them is `self`.

    `globals` are by name, which is `Level.walls` for an attribute of a class or a module. `names`
    and `numbers` hold all that its code mentions. `factors` and `divisors` are the constants that
    it has with `*` or `/`, and after `//`. `edges` are those that it holds a place against, and
    `boxes` the sizes that it gives to `Rect` as numbers. `drops_fractions` quotes a sign of whole
    pixels, and `margin` one of a shape that is resized on purpose.
    `getters` names the methods that it calls with no arguments. It `compares_objects` if it may
    ask whether two are the same one. It `takes_unit_steps` if it asks whether a move is just -1.
    """

    function: Callable[..., Any]
    parameters: dict[str, Usage] = field(default_factory=dict)
    signature: inspect.Signature = field(default_factory=inspect.Signature)
    globals: dict[str, Usage] = field(default_factory=dict)
    classes: list[type] = field(default_factory=list)
    names: set[str] = field(default_factory=set)
    numbers: set[float] = field(default_factory=set)
    factors: set[float] = field(default_factory=set)
    divisors: list[object] = field(default_factory=list)
    edges: set[int] = field(default_factory=set)
    boxes: set[tuple[int, int]] = field(default_factory=set)
    drops_fractions: str = ""
    margin: str = ""
    getters: list[str] = field(default_factory=list)
    has_source: bool = False
    has_guessed_a_class: bool = False
    has_a_power: bool = False
    compares_objects: bool = False
    takes_unit_steps: bool = False
    may_answer: bool = True

    @property
    def roots(self) -> list[Usage]:
        return [*self.parameters.values(), *self.globals.values()]

    @property
    def unnamed_constants(self) -> set[float]:
        """The numbers in global variables whose names do not say which measure they are."""
        unnamed = (u for u in self.globals.values() if role_of(u.name).quantity in ("", "rect"))
        return {usage.example for usage in unnamed if type(usage.example) in (int, float)}

    @property
    def units(self) -> list[float]:
        """The factors that no formula has, such as the pixels in a tile."""
        scales = (max(abs(factor), 1 / abs(factor)) for factor in self.factors)
        return sorted({scale for scale in scales if 4 < scale <= 256})

    def needed(self, fn: Callable[..., Any]) -> list[Usage]:
        """The parameters that a call of `fn` itself must fill. A bound method has its `self`."""
        defaults = {name: each.default for name, each in self.signature.parameters.items()}
        usages = [usage for name, usage in self.parameters.items() if defaults[name] is UNKNOWN]
        return usages[fn is not self.function :]
