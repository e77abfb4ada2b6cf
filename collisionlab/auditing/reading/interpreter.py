"""Read a function's source to see what it does with each argument. Nothing is run.

This is a small abstract interpreter. An expression stands for a list of things: parts of the
arguments, known functions and classes, or bundles of those. Every branch is followed once, and so
are the person's helpers, methods and properties.
"""

import ast
import inspect
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from enum import Enum
from types import FunctionType, MethodType, ModuleType
from typing import Any

from collisionlab.auditing.reading import pygame_names
from collisionlab.auditing.reading.classes import (
    fields_of,
    learn_attribute,
    own_member,
)
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.reading.scope import Inner, Method, Scope
from collisionlab.auditing.reading.things import (
    Sum,
    Things,
    mark,
)
from collisionlab.auditing.reading.usage import Analysis, Usage, Use
from collisionlab.diagnosis.authorship import inner_function, is_persons
from collisionlab.diagnosis.sources import source_of

MOST_CALLS = 600
"""That are followed, in a function of any size."""


@dataclass
class Interpreter:
    found: Analysis
    root: FunctionType
    peer_class: type | None
    guess_classes: bool
    follow_getters: bool
    assumed: Mapping[Usage, type]
    stack: list[FunctionType] = field(default_factory=list)
    calls: int = 0
    last_pixels: set[ast.AST] = field(default_factory=set)

    def follow(self, function: Any, args: Sequence[Things], named: dict[str, Things]) -> Things:
        """What a call returns, after noting all that it does with its arguments."""
        function = inspect.unwrap(function)
        if not isinstance(function, FunctionType) or function in self.stack:
            return []
        is_near = function.__module__ in (self.root.__module__, "pygame.sprite")
        source = (is_near or is_persons(function)) and source_of(function)
        if not source or self.calls > MOST_CALLS:
            return []
        self.calls += 1
        self.found.names |= set(function.__code__.co_names)
        self.found.numbers |= {n for n in function.__code__.co_consts if type(n) in (int, float)}
        scope = Scope(self, function)
        names = [each.arg for each in (*source.node.args.posonlyargs, *source.node.args.args)]
        for name, things in [*zip(names, args, strict=False), *named.items()]:
            scope.bind(name, things)
        self.stack.append(function)
        results = [scope.visit(part) for part in source.body]
        self.stack.pop()
        return results[0] if isinstance(source.node, ast.Lambda) else scope.returned

    def attribute(self, owner: Any, name: str, is_called: bool) -> Things:
        if isinstance(owner, Usage):
            return self._attribute_of_usage(owner, name, is_called)
        if isinstance(owner, Sum) and name in pygame_names.A_VECTORS:
            mark(owner.terms, Use.VECTOR)
        elif isinstance(owner, ModuleType | type) and hasattr(owner, name):
            return [self._attribute_of_holder(owner, name)]
        return []

    def _attribute_of_holder(self, owner: ModuleType | type, name: str) -> Any:
        """A device, or data that a class or a module keeps, is as good as a global variable."""
        value = getattr(owner, name)
        is_device = f"{owner.__name__}.{name}" in pygame_names.DEVICES
        is_data = not (callable(value) or isinstance(value, ModuleType | Enum | property))
        aliases = (alias for alias, each in list(self.root.__globals__.items()) if each is owner)
        if not ((is_device or (is_data and is_persons(owner))) and (alias := next(aliases, ""))):
            return value
        if (path := f"{alias}.{name}") not in self.found.globals:
            self.found.globals[path] = Usage(name, uses=Use.DEVICE if is_device else Use.NONE)
            if not is_device:
                self.found.globals[path].learn_from(value)
        return self.found.globals[path]

    def _attribute_of_usage(self, owner: Usage, name: str, is_called: bool) -> Things:
        if not owner.cls and (cls := self._class_with(owner, name, is_called)):
            owner.cls, self.found.has_guessed_a_class = cls, True
        member = own_member(owner.cls, name)
        if isinstance(member, FunctionType) and _works_something_out(member):
            self.found.getters += [name] * (name not in self.found.getters)
            member = member if self.follow_getters else None
        if member:
            function = inner_function(getattr(member, "func", member))
            if isinstance(member, staticmethod):
                return [function]
            if isinstance(member, FunctionType | classmethod):
                is_plain = isinstance(member, FunctionType)
                return [Method(function, [owner if is_plain else owner.cls])]
            return self.follow(function, [[owner]], {})
        if Use.DEVICE in owner.uses and owner.name == "transform":
            return [copy]  # An image is as good as it was, however it is turned.
        if name == "sprites" and is_called:
            owner.uses |= Use.GROUP
            return [Method(None, [owner])]
        if name == "copy" and is_called:
            return [Method(None, [owner])]
        if name not in owner.attributes:
            owner.attributes[name] = Usage(name)
            learn_attribute(owner.attributes[name], owner)
        return [owner.attributes[name], *owner.attributes[name].stored]

    def _class_with(self, owner: Usage, name: str, is_called: bool) -> type | None:
        """The person's class that an object must be of, to have this method."""
        is_parameter = owner in self.found.parameters.values()
        if is_parameter and own_member(self.peer_class, name):
            return self.peer_class
        if not self.guess_classes or owner.uses & (Use.RECT | Use.VECTOR | Use.DEVICE):
            return None
        classes = [cls for cls in self.found.classes if own_member(cls, name)]
        namesakes = [
            c for c in classes if c.__name__.lower() == owner.name.replace("_", "").lower()
        ]
        if not is_called:
            return next((c for c in namesakes if callable(own_member(c, name))), None)
        is_a_rect = role_of(owner.name).quantity == "rect"
        if name in pygame_names.A_RECTS | pygame_names.A_VECTORS and (
            is_a_rect or not is_parameter
        ):
            # `self.pos.distance_to` is a vector's method, even if the sprite has one so named.
            classes = [
                c for c in classes if name in ("colliderect", "collidepoint") or _is_vector(c)
            ]
        if is_a_rect or not is_parameter:
            classes = [c for c in classes if c in namesakes or owner.name not in fields_of(c)]
        classes.sort(key=lambda cls: cls not in namesakes)
        return next(iter(classes), None)

    def call(self, callee: Any, args: list[Things], named: dict[str, Things]) -> Things:
        if isinstance(callee, Method):
            if callee.function is None:
                return callee.owner
            return self.follow(callee.function, [callee.owner, *args], named)
        if isinstance(callee, Inner):
            self.calls += 1
            return callee.run(args) if self.calls <= MOST_CALLS else []
        if isinstance(callee, Usage):
            callee.uses |= Use.ASKED if args else Use.NONE
            callee.result = callee.result or Usage(callee.name, uses=Use.READ)
            return [callee.result]
        if isinstance(callee, MethodType):
            return self.follow(callee.__func__, [[callee.__self__], *args], named)
        if isinstance(callee, type) and is_persons(callee):
            made = Usage("", cls=callee)
            self.follow(callee.__init__, [[made], *args], named)  # type: ignore[misc]
            return [made]
        return self.follow(callee, args, named) if isinstance(callee, FunctionType) else []


def _works_something_out(method: FunctionType) -> bool:
    """Whether it takes no argument, and does more than hand over an attribute."""
    source = source_of(method)
    is_plain = source and isinstance(getattr(source.body[-1], "value", None), ast.Attribute)
    return method.__code__.co_argcount == 1 and not is_plain


def _is_vector(cls: type) -> bool:
    return set(fields_of(cls)) == {"x", "y"}
