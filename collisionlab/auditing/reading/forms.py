"""A form is the code that builds an argument, with a blank for each number in it."""

import heapq
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from collisionlab.auditing.reading.roles import Role
from collisionlab.auditing.reading.usage import Use

MOST_FORMS = 48
"""Forms that are kept, the likeliest first, where the choices for several parts multiply."""

OUTSIDE = "outside"
"""A wrapper's dictionary of the global variables that it swaps."""

_STEPS = re.compile(rf"{OUTSIDE}\[.*?\]|\.?\w+|\[.*?\]")
_NOT_AS_TYPED = re.compile(rf"^{OUTSIDE}\['([\w.]+)'\]|(?<=\.)_[A-Za-z0-9]+(?=__)")
_OWN_METHOD = re.compile(r"self\.\w+\(\)")


class Meaning(NamedTuple):
    """Code for what a tile holds if it is a wall, and if it is not."""

    cost: float
    solid: str
    empty: str


@dataclass(frozen=True, eq=False)
class Blank:
    """One value in a form. `path` is the code that reads it, and `shown` how a report names it.

    If it turns out to be no part of a shape it gets its `constant`, which `is_guess` unless it is a
    setting in the person's own code. `within` is the list whose every item has this blank, if any.
    In a tile of a level, it has `meanings` if it may be what tells a wall. `words` has the
    code for each value that it is compared with, or for each member of its enum.
    """

    path: str
    shown: str
    role: Role = field(default_factory=Role)
    uses: Use = Use.READ
    constant: str = "0"
    is_guess: bool = True
    rect_class: str = ""
    within: "Blank | None" = None
    meanings: Sequence[Meaning] = ()
    words: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        object.__setattr__(self, "shown", _NOT_AS_TYPED.sub(r"\1", self.shown))

    @cached_property
    def root(self) -> str:
        """The parameter or the global variable that it is in."""
        return _STEPS.findall(self.path)[0]  # type: ignore[no-any-return]

    @cached_property
    def is_global(self) -> bool:
        return self.path.startswith(f"{OUTSIDE}[")

    @cached_property
    def is_a_parameter(self) -> bool:
        return self.path.isidentifier()

    @property
    def is_read(self) -> bool:
        return Use.READ in self.uses and Use.UNREAD not in self.uses

    @property
    def branch(self) -> str:
        """The attribute or item of the parameter that it is in."""
        return "".join(_STEPS.findall(self.path)[1:2]).strip(".[]'")

    @property
    def name(self) -> str:
        """The last attribute or key in its path."""
        return str(re.findall(r"[^\W\d]\w*", self.path)[-1])

    @property
    def is_a_missing_method(self) -> bool:
        return bool(_OWN_METHOD.fullmatch(self.path))

    @property
    def may_be_a_number(self) -> bool:
        return Use.READ in self.uses and bool(re.fullmatch(r"-?[\d.]+", self.constant))


class Form(NamedTuple):
    """Code in `pieces`. The higher its `cost`, the less the function's source suggests it.

    If it is a list of parts, `spans` tells where each is among the pieces.
    """

    cost: float
    pieces: tuple[str | Blank, ...]
    spans: tuple[tuple[int, int], ...] = ()

    @property
    def blanks(self) -> list[Blank]:
        return [piece for piece in self.pieces if isinstance(piece, Blank)]

    @property
    def parts(self) -> list["Form"]:
        """Those that it is a list of. The first bears the cost of all."""
        spans = enumerate(self.spans)
        return [Form(0 if i else self.cost, self.pieces[start:end]) for i, (start, end) in spans]

    def code(self, values: Mapping[Blank, str]) -> str:
        return "".join(p if isinstance(p, str) else values.get(p, p.constant) for p in self.pieces)

    def taking_out(self, root: str, name: str) -> tuple["Form", "Form"]:
        """The arguments with `name` in place of the one called `root`, and that one."""
        for start, end in self.spans:
            part = Form(0, self.pieces[start:end])
            if any(blank.root == root for blank in part.blanks):
                return Form(0, (*self.pieces[:start], name, *self.pieces[end:])), part
        return self, Form(0, ())

    def between(self, before: str, *after: str | Blank, cost: float = 0) -> "Form":
        return Form(self.cost + cost, (before, *self.pieces, *after))


def joined(parts: Iterable[tuple[str, Sequence[Form]]]) -> list[Form]:
    """Each way to list one form of every part, with the part's label before it."""
    found = [Form(0, ())]
    for index, (label, forms) in enumerate(parts):
        comma = ", " * bool(index)
        longer = (
            Form(
                first.cost + form.cost,
                pieces := (*first.pieces, comma + label, *form.pieces),
                (*first.spans, (len(first.pieces) + 1, len(pieces))),
            )
            for first in found
            for form in forms
        )
        found = heapq.nsmallest(MOST_FORMS, longer, key=lambda form: form.cost)
    return found
