"""Which code is the learner's own, and what it reaches: helpers, classes, modules and numbers."""

import dis
import functools
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from numbers import Number
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from collisionlab.geometry import Shape
from collisionlab.learner import brief
from collisionlab.learner.ownership import is_library, is_own

_MADE_AT_RUN_TIME = 1 << 9
"""The flag of a class that is not built into Python or an extension."""


def is_persons(value: object) -> bool:
    """Whether this is a function, class or module that no library supplied."""
    if isinstance(value, FunctionType):
        return is_own(value.__code__, value.__globals__)
    if isinstance(value, ModuleType):
        return value.__name__ == "__main__" or not is_library(
            vars(value).get("__file__") or "<frozen"
        )
    if not isinstance(value, type) or not value.__flags__ & _MADE_AT_RUN_TIME:
        return False
    module = sys.modules.get(value.__module__)
    return module is None or value.__module__ == "builtins" or is_persons(module)


def inner_function(value: object) -> object:
    """The plain function inside a method, a property, a cache or a partial call."""
    if isinstance(value, functools._lru_cache_wrapper):
        return value.__wrapped__
    if isinstance(value, MethodType | staticmethod | classmethod):
        return value.__func__
    if isinstance(value, functools.partial):
        return inner_function(value.func)
    return value.fget if isinstance(value, property) else value


def nested_code(code: CodeType) -> Iterator[CodeType]:
    """`code`, and that of the functions, lambdas and comprehensions written inside it."""
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from nested_code(constant)


def outside_names(fn: FunctionType) -> dict[str, Any]:
    """The variables that `fn` reads from around itself, with their values."""
    names = (name for name in _globals_read(fn.__code__) if name in fn.__globals__)
    found = {name: fn.__globals__[name] for name in names}
    for name, cell in zip(fn.__code__.co_freevars, fn.__closure__ or (), strict=True):
        with suppress(ValueError):  # The variable has not been given a value yet.
            found[name] = cell.cell_contents
    return found


@functools.lru_cache(maxsize=256)  # An audit copies the same functions for every reading.
def _globals_read(code: CodeType) -> list[str]:
    steps = (step for each in nested_code(code) for step in dis.get_instructions(each))
    return [step.argval for step in steps if step.opname == "LOAD_GLOBAL"]


def names_in(functions: Iterable[FunctionType]) -> set[str]:
    """The globals and attributes that these functions mention."""
    return {name for fn in functions for code in nested_code(fn.__code__) for name in code.co_names}


def members(value: object) -> dict[str, Any]:
    """What a person's module holds, or the methods of their class or object."""
    if isinstance(value, ModuleType):
        return vars(value) if is_persons(value) else {}
    kind = value if isinstance(value, type) else type(value)
    return {
        name: member
        for base in reversed(kind.__mro__)
        if is_persons(base)
        for name, member in vars(base).items()
        if isinstance(function := inner_function(member), FunctionType) and is_persons(function)
    }


def reachable(fn: object) -> list[Any]:
    """`fn`, and all that the person's code can reach from it by name, nearest first."""
    found: dict[int, Any] = {}
    mentioned = {"__init__", "__post_init__", "__call__"}
    waiting = [fn]
    while waiting:
        if id(value := waiting.pop(0)) not in found:
            found[id(value)] = value
            waiting.append(inner_function(value))
            if isinstance(value, MethodType):
                waiting.append(value.__self__)
            if isinstance(value, FunctionType) and is_persons(value):
                mentioned |= names_in([value])
                waiting += outside_names(value).values()
        if not waiting:
            # A class or module may be a whole game. Only the members that are mentioned count.
            held = (member for holder in found.values() for member in members(holder).items())
            waiting = [each for name, each in held if name in mentioned and id(each) not in found]
    return list(found.values())


def own_functions(fn: object) -> list[FunctionType]:
    return [each for each in reachable(fn) if isinstance(each, FunctionType) and is_persons(each)]


def outside_values(fn: object) -> dict[str, Any]:
    """The numbers and shapes that `fn` reads from outside itself, such as from an earlier cell."""
    functions = own_functions(fn)
    kept_up_to_date = {
        step.argval
        for function in functions
        for step in dis.get_instructions(function)
        if step.opname in ("STORE_GLOBAL", "STORE_DEREF")
    }
    return {
        name: value
        for function in functions
        for name, value in outside_names(function).items()
        if _is_number_or_shape(value) and name not in {"pi", "tau", "inf", *kept_up_to_date}
    }


def _is_number_or_shape(value: object) -> bool:
    return isinstance(value, Shape | Number) and not isinstance(value, bool)


def outside_note(fn: object, constants: bool = True) -> str:
    """`outside_values` as a sentence, or "". A constant is a name in capitals."""
    values = [
        f"`{name} = {brief(value)}`"
        for name, value in outside_values(fn).items()
        if constants or not name.isupper()
    ]
    if not values:
        return ""
    those = "that stays" if len(values) == 1 else "those stay"
    return (
        f"It reads {' and '.join(values)} from outside the function, "
        f"so {those} the same whatever the scene."
    )
