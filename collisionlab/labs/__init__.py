"""The course's labs. A module here offers its own as `LABS`: names to factories."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any

from collisionlab.widgets import Design, Lab
from collisionlab.widgets.frame import Frame

Factory = Callable[..., Design | Frame]


@cache
def factories() -> dict[str, Factory]:
    found: dict[str, Factory] = {}
    for module in pkgutil.iter_modules(__path__):
        found |= getattr(importlib.import_module(f"{__name__}.{module.name}"), "LABS", {})
    return found


def lab_names() -> list[str]:
    """The names that `lab` takes, games included."""
    return sorted(factories())


def lab(name: str, **options: Any) -> Frame:
    """A live lab or game. It shows itself as the last value of a cell.

    `mine=fn` adds your own function to it. Any control can be given a starting value by name.
    """
    if name not in factories():
        raise ValueError(f"There is no lab named {name!r}. The labs are: {', '.join(lab_names())}.")
    factory = factories()[name]
    parameters = inspect.signature(factory).parameters
    takes_all = any(each.kind is each.VAR_KEYWORD for each in parameters.values())
    own = {key: options[key] for key in options if takes_all or key in parameters}
    rest = {key: options[key] for key in options if key not in own}
    made = factory(**own)
    if isinstance(made, Design):
        made = Lab(made, **rest)
    elif rest:
        made.close()
        raise TypeError(f"{name!r} has no {min(rest)!r}. Its options are {list(parameters)}.")
    made.recipe = name, options
    return made
