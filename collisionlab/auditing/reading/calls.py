"""A call of the person's function with its blanks filled in, and the reading that it stands for."""

import heapq
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby, product
from typing import Any, Self

from collisionlab.auditing.reading.forms import OUTSIDE, Blank, Form, joined
from collisionlab.auditing.reading.proposer import Proposer
from collisionlab.auditing.reading.usage import Usage
from collisionlab.auditing.reading.wrappers import FUNCTION, Wrapper
from collisionlab.diagnosis.authorship import outside_note


@dataclass(frozen=True)
class Call:
    """`variables` are the global ones that are swapped for the call, by name.

    A blank gets its code from `values`, or else a made-up one: from `changes`, or its constant.
    """

    function: Callable[..., Any]
    arguments: Form
    variables: Mapping[str, Form] = field(default_factory=dict)
    classes: Mapping[str, type] = field(default_factory=dict)
    values: Mapping[Blank, str] = field(default_factory=dict)
    changes: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def written(cls, function: Callable[..., Any], arguments: str) -> Self:
        return cls(function, Form(0, (arguments,)))

    @property
    def cost(self) -> float:
        return self.arguments.cost + sum(form.cost for form in self.variables.values())

    @cached_property
    def blanks(self) -> list[Blank]:
        return [b for form in (self.arguments, *self.variables.values()) for b in form.blanks]

    @property
    def guesses(self) -> list[Blank]:
        """The blanks that the code reads, and that get a made-up value."""
        unfilled = (blank for blank in self.blanks if blank not in self.values)
        return [blank for blank in unfilled if blank.is_guess and blank.is_read]

    def left_open(self) -> Self:
        """With `...` for the person to fill in."""
        return replace(self, variables={}, values=dict.fromkeys(self.arguments.blanks, "..."))

    def code(self, form: Form) -> str:
        changed = {b: self.changes[b.path] for b in self.blanks if b.path in self.changes}
        return form.code({**changed, **self.values})

    def variables_code(self) -> str:
        """A dictionary of them. An attribute of a class or a module is laid over the real one."""
        items = []
        for owner, group in groupby(sorted(self.variables), lambda name: name.partition(".")[0]):
            codes = {name.partition(".")[2]: self.code(self.variables[name]) for name in group}
            parts = ", ".join(f"{name}={code}" for name, code in codes.items())
            items.append(f"{owner!r}: {codes.get('') or f'Overlay({owner}, {parts})'}")
        return f"{{{', '.join(items)}}}"

    def expression(self, arguments: Form, variables: str) -> str:
        """The call itself, given the code for its variables."""
        callee = f"swapping(globals(), {variables}, {FUNCTION})" if self.variables else FUNCTION
        return f"{callee}({self.code(arguments)})"


def calls_of(proposer: Proposer, is_wanted: Callable[[Usage, Form], bool], most: int) -> list[Call]:
    """The likeliest forms of the arguments, with the global variables that are wanted."""
    found, outside = proposer.found, {}
    for name, usage in found.globals.items():
        forms = proposer.named(f"{OUTSIDE}[{name!r}]", usage, found.globals)
        if is_wanted(usage, forms[0]):
            outside[name] = forms
    choices = joined(("", forms) for forms in outside.values())[:most]
    variables = [dict(zip(outside, choice.parts, strict=True)) for choice in choices]
    calls = (
        Call(found.function, *each, proposer.classes)
        for each in product(proposer.arguments()[:most], variables)
    )
    return heapq.nsmallest(most, calls, key=lambda call: call.cost)


@dataclass(frozen=True, kw_only=True)
class Reading:
    """One way to call the function, in `words`. The higher its `cost`, the less likely it is.

    `is_guess` means that the names alone did not settle it. `settings` are values to own up to.
    With a `doubt`, it is not enough to fail a function by.
    """

    cost: float
    call: Call
    words: str
    settings: Sequence[str] = ()
    is_guess: bool = False
    doubt: str = ""

    @cached_property
    def text(self) -> str:
        call = self.call
        values = [f"`{b.shown} = {call.changes.get(b.path, b.constant)}`" for b in call.guesses]
        idle = (b for b in call.blanks if b.role.is_neutral and b.is_read and b not in call.values)
        values += (f"`{blank.shown} = {blank.constant}`" for blank in idle)
        values = list(dict.fromkeys([*values, *self.settings]))
        return f"{self.words}, with {', '.join(values)}" if values else self.words

    @property
    def outside_note(self) -> str:
        """A sentence on the variables that no scene changes, unless some are swapped."""
        return "" if self.call.variables else outside_note(self.call.function, constants=False)

    def noting(self, remark: str) -> Self:
        return replace(self, words=f"{self.words}; {remark}")

    def assuming(self, changes: Mapping[str, str]) -> Self:
        """With other made-up values, by their paths."""
        is_new = changes != self.call.changes  # A reading keeps its compiled wrapper.
        return replace(self, call=replace(self.call, changes=changes)) if is_new else self

    def _wrapper(self, parameters: str, lines: Sequence[str]) -> Wrapper:
        return Wrapper(self.call.function, parameters, lines, self.call.classes)
