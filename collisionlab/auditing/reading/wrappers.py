"""A reading as code: the wrapper that the audit calls is the one that a report prints."""

import ast
import inspect
import re
import textwrap
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np

from collisionlab.auditing.reading import stand_ins
from collisionlab.learner import brief

PASSINGS = ("shapes", "numbers", "tuples", "pygame")

FUNCTION = "_function_"
"""What a wrapper's code calls the person's function, until it is printed."""

_HELPERS = (
    stand_ins.make,
    stand_ins.Thing,
    stand_ins.returning,
    stand_ins.placing,
    stand_ins.wound,
    stand_ins.grid_of,
    stand_ins.filled,
    stand_ins.asking,
    stand_ins.swapping,
    stand_ins.Overlay,
    stand_ins.Keys,
    stand_ins.Corners,
    stand_ins.Group,
    stand_ins.Ignored,
    stand_ins.Unchanging,
)
_IMPORTS = {
    "filled(": "from collections import defaultdict",
    "SimpleNamespace(": "from types import SimpleNamespace",
    "Thing(": "from types import SimpleNamespace",
    "cl.": "import collisionlab as cl",
    "np.": "import numpy as np",
    "pygame.": "import pygame",
}


@dataclass(frozen=True)
class Wrapper:
    """Calls `function`, given our shapes as `parameters`."""

    function: Callable[..., Any]
    parameters: str
    lines: Sequence[str]
    classes: Mapping[str, type] = field(default_factory=dict)

    @cached_property
    def call(self) -> Callable[..., Any]:
        """It closes over the function and its classes, so an edited copy gets copies of them."""
        text = self._definition()
        names = {FUNCTION: self.function, "SimpleNamespace": SimpleNamespace, "np": np}
        names |= {helper.__name__: helper for helper in _HELPERS} | dict(self.classes)
        if "pygame." in text:
            names["pygame"] = load_pygame() or stand_ins
        text = f"def enclosing({', '.join(names)}):\n{textwrap.indent(text, ' ')}\n return wrapper"
        made: dict[str, Any] = {}
        namespace = inspect.unwrap(self.function).__globals__ if "globals()" in text else {}
        exec(compile(text, "<wrapper>", "exec"), namespace, made)
        wrapper: Callable[..., Any] = made["enclosing"](*names.values())
        return wrapper

    @property
    def missing_library(self) -> str:
        """A sentence to say so, if the stand-ins for pygame had to do."""
        is_missing = "pygame." in self._definition() and not hasattr(load_pygame(), "FRect")
        return "It may only need `pip install pygame-ce`. " if is_missing else ""

    def code(self, last_line: str) -> str:
        """The wrapper to paste, followed by the call that audits it."""
        code = self._definition()
        if getattr(self.function, "__module__", None) != "__main__":  # It was imported.
            code = code.replace("globals()", f"{FUNCTION}.__globals__")
        return self.printable(f"{code}\n\n{last_line}")

    def printable(self, code: str) -> str:
        """`code`, after the imports and helpers that it needs."""
        code = code.replace(FUNCTION, name_of(self.function))
        used = set(re.findall(r"(?<![\w.])\w+[.(]", code))
        imports = "\n".join(dict.fromkeys(line for key, line in _IMPORTS.items() if key in used))
        helpers = [_unannotated(each) for each in _HELPERS if f"{each.__name__}(" in used]
        return "\n\n".join(filter(None, [imports, *helpers, code]))

    def _definition(self) -> str:
        return "\n    ".join([f"def wrapper({self.parameters}):", *self.lines])


def _unannotated(helper: Any) -> str:
    tree = ast.parse(inspect.getsource(helper))
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef):
            node.returns = None
        elif isinstance(node, ast.arg):
            node.annotation = None
    return ast.unparse(tree).replace("[Any]", "")


def load_pygame() -> Any:
    """pygame, or None. It is no dependency, and is loaded only for code that was written for it."""
    try:
        import pygame
    except ImportError:
        return None
    return pygame


def require_arguments(fn: object, passing: object, whole_pixels: object) -> None:
    if not callable(fn):
        raise TypeError(
            f"The function to audit comes first, not {brief(fn)}. "
            "Write its name with no parentheses after it."
        )
    if passing is not None and passing not in PASSINGS:
        raise ValueError(f"passing must be one of {list(PASSINGS)}, not {brief(passing)}.")
    if not isinstance(whole_pixels, bool | None):
        raise TypeError(f"whole_pixels must be True or False, not {brief(whole_pixels)}.")


def name_of(fn: Callable[..., Any]) -> str:
    """What a test would call `fn` by."""
    name = str(getattr(fn, "__qualname__", "")).rpartition("<locals>.")[2]
    if owner := getattr(fn, "__objclass__", None):  # A method written in C, such as pygame's.
        return f"{owner.__module__.partition('.')[0]}.{name}"
    if all(part.isidentifier() for part in name.split(".")):
        return name
    # A lambda has no name of its own, but it may have been given one.
    given = (key for key, value in getattr(fn, "__globals__", {}).items() if value is fn)
    return next(given, "your_function")
