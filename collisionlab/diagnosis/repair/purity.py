"""What edited code may use of libraries: only what computes, and changes nothing outside itself."""

import builtins
import random
import re
import sys
from types import ModuleType
from typing import Any, NoReturn

import numpy as np

_PURE = re.compile(
    r"(builtins|_?(abc|bisect|collections|decimal|functools|heapq|operator|statistics)|c?math"
    r"|copy|copyreg|dataclasses|enum|fractions|itertools|numbers|types|typing|numpy|shapely"
    r"|pygame\.(mask|math|rect|sprite|_+\w+_constructor)|collisionlab\.(geometry|methods|space"
    r"|[\w.]+\.stand_ins))\b"
)
_EXCEPTIONS = re.compile(
    r"numpy\.(random|ctypeslib|testing|f2py)\b"
    r"|.*\.(save\w*|load\w*|open\w*|memmap|fromfile|fromregex|genfromtxt|DataSource|test"
    r"|seterr\w*|setbufsize|set_printoptions|[gs]etcontext|breakpoint|eval|exec|input|__import__)$"
)

_ONE_BY_ONE = {"collisionlab", "pygame", "pygame.time", "pygame.time.get_ticks"}
_ONE_BY_ONE |= {"time", "time.time", "time.monotonic", "time.perf_counter"}

DICE = random.Random(0)
"""Takes the place of `random`, so that edited code leaves the game's own sequence alone."""

NUMPY_FUNCTIONS = ("ufunc", "_ArrayFunctionDispatcher")
"""The classes of numpy's functions, which are neither Python's nor built in."""

WAYS_OUT = frozenset({"tofile", "dump", "ctypes", "__globals__", "__subclasses__", "f_globals"})
"""Attributes that lead from a harmless value to a file, or back to the originals."""


class Refused(BaseException):
    """A copy reached outside. Not an `Exception`, so that `except Exception` lets it through."""


class _OutOfReach:
    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise Refused

    __call__ = __setattr__ = _refuse

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self


OUT_OF_REACH: Any = _OutOfReach()
"""Takes the place of a file, a socket, `os`, and all else that is not known to be pure."""


def is_pure(value: Any) -> bool:
    """Whether a library's module, class or function is on the list.

    >>> is_pure(np.hypot), is_pure(np.save), is_pure(open)
    (True, False, False)
    """
    if isinstance(value, ModuleType):
        name = value.__name__
    else:
        module = getattr(value, "__module__", None) or type(value).__module__
        name = f"{module}.{getattr(value, '__name__', '')}"
    is_listed = name in _ONE_BY_ONE or _PURE.match(name)
    return bool(is_listed) and not _EXCEPTIONS.match(name)


class PureView:
    """The pure part of a library's module. What is set on the view stays off the module."""

    def __init__(self, module: ModuleType) -> None:
        self.__module = module

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, value := vetted(getattr(self.__module, name)))
        return value


def vetted(value: Any) -> Any:
    """A library's value, as edited code gets it."""
    if value is random:
        return DICE
    if not is_pure(value) or isinstance(value, list | dict | set | np.ndarray):
        return OUT_OF_REACH
    return PureView(value) if isinstance(value, ModuleType) else value


def _import(name: str, _: Any = None, __: Any = None, names: Any = (), level: int = 0) -> Any:
    """Only what is loaded already, since importing runs code."""
    module = None if level else sys.modules.get(name if names else name.partition(".")[0])
    return vetted(module) if module else OUT_OF_REACH


def print_nothing(*_: object, **__: object) -> None:
    pass


def pure_builtins() -> dict[str, Any]:
    # A notebook keeps its last output in `builtins._`, and that may be anything of the person's.
    found = {name: vetted(value) for name, value in vars(builtins).items() if name != "_"}
    return found | {"__import__": _import, "print": print_nothing, "display": print_nothing}
