"""A copy of a person's function, and of all that it reaches, in which edits can do no harm.

Their functions, classes and modules are rebuilt, and their data is pickled, so that every edit
starts from a fresh copy of it. Libraries are reached only as `purity` allows. This guards against
accidents, and is no sandbox against malice.
"""

import functools
import io
import math
import pickle
import random
from collections.abc import Callable, Hashable, Iterator, Mapping
from enum import Enum
from itertools import count
from types import (
    BuiltinMethodType,
    CellType,
    CodeType,
    FrameType,
    FunctionType,
    GetSetDescriptorType,
    MappingProxyType,
    MemberDescriptorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
    new_class,
)
from typing import Any

from collisionlab.diagnosis.authorship import (
    is_persons,
    members,
    names_in,
    outside_names,
    own_functions,
)
from collisionlab.diagnosis.repair import purity
from collisionlab.diagnosis.repair.purity import OUT_OF_REACH, Refused, is_pure, vetted
from collisionlab.diagnosis.sources import Source, source_of
from collisionlab.learner import Budget, LearnerError

Codes = Mapping[Source, CodeType]

MOST_BYTES = 2_000_000
"""A function that reaches more data than this is not copied."""

MOST_BITS, MOST_ITEMS = 100_000, 1_000_000
"""An edit such as `n = n * n` fills the memory in forty steps, so sizes have limits too."""

EVENTS_PER_SIZE_CHECK = 12

_PLAIN = {type(None), bool, int, float, str, bytes, tuple, list, dict, set}
_NOT_COPIED = {"__del__", "__slots__", "__abstractmethods__", "_abc_impl", "__annotate_func__"}


def copy_of(fn: Callable[..., Any]) -> "Copy | None":
    """None if `fn` cannot be copied, or if its copy might still reach something real."""
    try:
        return Copy(fn)
    except (Exception, Refused):  # Pickling a person's objects can raise anything.
        return None


class Copy:
    """Callable as the original is, under `budget`. `use` puts edited code into it.

    Arguments are passed as they are, so the caller has to make fresh ones for each call.
    """

    def __init__(self, fn: Callable[..., Any]) -> None:
        functions = own_functions(fn)
        self._root = SimpleNamespace()
        self._state = _State(names_in(functions))
        self._state.save(self._root, {"fn": fn})
        self._functions = {
            source: copy
            for function in functions
            if (copy := self._state.copy_made_of(function)) and (source := source_of(function))
        }
        self.sources = list(self._functions)
        self.bytes = len(self._state.file.getvalue())
        self.budget = Budget(watch=self._has_huge_value)
        self._events = count(1)
        self.use({})

    def __call__(self, *args: Any) -> Any:
        try:
            return self.budget.call(self._root.fn, *args)
        except Refused:
            raise LearnerError("The copy reached outside itself.", kind="refused") from None

    def use(self, codes: Codes, **extra_names: object) -> None:
        """Start afresh, with this code in place of the originals'."""
        for source, function in self._functions.items():
            function.__code__ = codes.get(source, source.function.__code__)
            function.__globals__.update(extra_names)
        self._state.restore()
        purity.DICE.seed(0)

    def _has_huge_value(self, frame: FrameType, *_: object) -> bool:
        if next(self._events) % EVENTS_PER_SIZE_CHECK:
            return False
        return any(
            value.bit_length() > MOST_BITS if type(value) is int else len(value) > MOST_ITEMS
            for value in frame.f_locals.values()
            if type(value) in (int, list, tuple, str)
        )


class _State(pickle.Pickler):
    """Pickles data, with a stand-in for each function, class and module that it meets.

    A stand-in starts as an empty shell. Its contents are pickled in their turn, and `restore`
    fills every shell from them.
    """

    def __init__(self, mentioned: set[str]) -> None:
        self.file = io.BytesIO()
        super().__init__(self.file, protocol=4)
        self._mentioned = mentioned
        self._builtins = purity.pure_builtins()
        self._stand_ins: dict[int, Any] = {}
        self._originals: list[object] = []  # Kept alive, so that their ids stay theirs.
        self._shells: list[tuple[Any, dict[str, Any]]] = []

    def save(self, shell: object, contents: dict[str, Any]) -> None:
        self._shells.append((shell, contents))
        for _, values in self._shells:  # Pickling adds to this list.
            self.dump(values)
            if self.file.tell() > MOST_BYTES:
                raise Refused

    def restore(self) -> None:
        self.file.seek(0)
        loader = _Loader(self.file)
        loader.stand_ins = self._stand_ins
        for shell, _ in self._shells:
            for name, value in loader.load().items():
                if type(shell) is dict:
                    shell[name] = value
                else:
                    setattr(shell, name, value)

    def copy_made_of(self, function: FunctionType) -> FunctionType | None:
        return self._stand_ins.get(id(function))

    def persistent_id(self, value: Any) -> int | None:
        return None if type(value) in _PLAIN or self._stand_in(value) is None else id(value)

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, MethodType):
            return MethodType, (value.__func__, value.__self__)
        if isinstance(value, staticmethod | classmethod):
            return type(value), (value.__func__,)
        if isinstance(value, property):
            return property, (value.fget, value.fset)
        return NotImplemented

    def _stand_in(self, value: Any) -> Any:
        """What takes the place of `value`, or None if it is data, to be pickled."""
        if id(value) not in self._stand_ins:
            self._originals.append(value)
            self._stand_ins[id(value)] = self._new_stand_in(value)
        return self._stand_ins[id(value)]

    def _new_stand_in(self, value: Any) -> Any:
        if isinstance(value, functools._lru_cache_wrapper):
            return self._stand_in(value.__wrapped__)  # A cache would mix up the edits' answers.
        if isinstance(value, FunctionType | type | ModuleType):
            return self._shell_for(value) if is_persons(value) else self._from_library(value)
        if isinstance(value, MethodType | BuiltinMethodType):
            owner = value.__self__
            if owner is None or isinstance(owner, ModuleType):
                return vetted(value)
            if type(owner) is random.Random:  # As after `from random import choice`.
                return getattr(purity.DICE, getattr(value, "__name__", ""))
            return OUT_OF_REACH if self._stand_in(owner) is OUT_OF_REACH else None
        is_unpicklable = isinstance(value, Iterator | MappingProxyType | CodeType)
        if is_unpicklable or self._stand_in(type(value)) is OUT_OF_REACH:
            return OUT_OF_REACH
        is_a_marker = value is ... or type(value).__module__ in ("dataclasses", "typing")
        if is_a_marker or isinstance(value, Enum):
            return value  # Constants, which are told apart by identity.
        is_numpy_function = type(value).__name__ in purity.NUMPY_FUNCTIONS
        return vetted(value) if is_numpy_function else None

    def _from_library(self, value: Any) -> Any:
        if getattr(value, "__name__", "") == "display" and not is_pure(value):
            return purity.print_nothing
        return vetted(value)

    def _shell_for(self, original: Any) -> Any:
        if isinstance(original, FunctionType):
            return self._function_shell(original)
        shell: Any = ModuleType(original.__name__)
        contents = {name: each for name, each in vars(original).items() if name in self._mentioned}
        if isinstance(original, type):
            if issubclass(original, Enum):
                is_constant = all(isinstance(each.value, Hashable) for each in original)
                return original if is_constant and not members(original) else OUT_OF_REACH
            bases = tuple(map(self._stand_in, original.__bases__))
            if any(base is OUT_OF_REACH for base in bases):
                return OUT_OF_REACH
            shell = new_class(original.__name__, bases)
            contents = {
                name: member
                for name, member in vars(original).items()
                if name not in _NOT_COPIED
                and not isinstance(member, GetSetDescriptorType | MemberDescriptorType)
            }
        self._shells.append((shell, contents))
        return shell

    def _function_shell(self, fn: FunctionType) -> FunctionType:
        if purity.WAYS_OUT & names_in([fn]):
            raise Refused
        # Functions that share their globals or a closure's cell must still do so as copies.
        blank = {"__builtins__": self._builtins, "__name__": "copy", "math": vetted(math)}
        namespace = self._stand_ins.setdefault(-id(fn.__globals__), blank)
        cells = [self._stand_ins.setdefault(-id(cell), CellType()) for cell in fn.__closure__ or ()]
        shell = FunctionType(fn.__code__, namespace, None, None, tuple(cells))
        outside = outside_names(fn)
        for name, cell in zip(fn.__code__.co_freevars, cells, strict=True):
            if name in outside:
                self._shells.append((cell, {"cell_contents": outside.pop(name)}))
        defaults = {"__defaults__": fn.__defaults__, "__kwdefaults__": fn.__kwdefaults__}
        self._shells += (namespace, outside), (shell, defaults | vars(fn))
        return shell


class _Loader(pickle.Unpickler):
    stand_ins: dict[int, Any]

    def persistent_load(self, key: int) -> Any:
        return self.stand_ins[key]

    def find_class(self, module: str, name: str) -> Any:
        """An object that pickles itself by name would come back as the original."""
        raise Refused
