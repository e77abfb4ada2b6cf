"""Gather what a function's signature, class and source say of its arguments."""

import ast
import inspect
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice, permutations, product
from types import FunctionType, MethodType
from typing import Any, Protocol

from collisionlab.auditing.reading.classes import class_of, classes_near, fields_of, learn_attribute
from collisionlab.auditing.reading.interpreter import Interpreter
from collisionlab.auditing.reading.usage import UNKNOWN, Analysis, Usage, Use
from collisionlab.diagnosis.authorship import inner_function, is_persons
from collisionlab.diagnosis.sources import source_of

MOST_CASES = 12


def analyze_cases(fn: Callable[..., Any], *, alike: bool) -> list[Analysis]:
    """One for each class that an argument is tested for, and for none. The last is of the whole."""
    found = analyze(fn, alike=alike)
    tested = {
        n: dict.fromkeys([*u.may_be, object]) for n, u in found.parameters.items() if u.may_be
    }
    cases = islice(product(*tested.values()), MOST_CASES) if tested else ()
    classes = (dict(zip(tested, case, strict=True)) for case in cases)
    return [*(analyze(fn, alike=alike, classes=each) for each in classes), found]


def analyze(
    fn: Callable[..., Any],
    *,
    alike: bool = False,
    guess_classes: bool = True,
    follow_getters: bool = True,
    classes: Mapping[str, type] = {},
) -> Analysis:
    """`alike` says that a method's other parameter may be of the same class as `self`.

    `classes` are those to assume for some parameters.
    """
    is_bound = isinstance(fn, MethodType) and not isinstance(fn.__self__, type)
    found = Analysis(fn.__func__ if is_bound else fn)  # type: ignore[attr-defined]
    # Some built-ins do not say what they take, and an annotation may name what was not pasted.
    with suppress(ValueError, NameError):
        found.signature = inspect.signature(found.function)
    for name, parameter in found.signature.parameters.items():
        if parameter.kind is not parameter.VAR_KEYWORD:
            found.parameters[name] = Usage(name, uses=Use.READ, example=parameter.default)
    function = inner_function(found.function)
    if not isinstance(function := inspect.unwrap(function), FunctionType):  # type: ignore[arg-type]
        return _without_idle_star(found)
    own_class = type(fn.__self__) if is_bound else class_of(function)  # type: ignore[attr-defined]
    usages = list(found.parameters.values())
    if usages and (is_bound or usages[0].name == "self"):
        usages[0].cls, usages[0].example = own_class, getattr(fn, "__self__", UNKNOWN)
    found.classes = [*filter(None, [own_class]), *classes_near(function)]
    for name, usage in found.parameters.items():
        parameter = found.signature.parameters[name]
        if parameter.kind is not parameter.VAR_POSITIONAL:
            _annotate(usage, classes.get(name, parameter.annotation), found, own_class)
    assumed = {found.parameters[name]: cls for name, cls in classes.items()}
    peer = own_class if alike else None
    interpreter = Interpreter(found, function, peer, guess_classes, follow_getters, assumed)
    interpreter.follow(function, [], {name: [usage] for name, usage in found.parameters.items()})
    # A slip may leave half of one shape unread. The other shape shows what it would have.
    for mine, theirs in permutations(usages, 2) if alike else ():
        if mine.attributes and mine.attributes.keys() < theirs.attributes.keys():
            for name in [name for name in theirs.attributes if name not in mine.attributes]:
                mine.attributes[name] = theirs.attributes[name].unread()
    for other in usages[1:]:
        if peer and not other.cls and other.attributes.keys() <= set(fields_of(peer)):
            for part in other.attributes.values():
                learn_attribute(part, Usage(other.name, cls=peer))
    found.names |= {part.made_by for root in found.roots for part in root.parts()}
    found.has_source = bool(interpreter.calls)
    found.drops_fractions = found.drops_fractions or "- 1" * (len(interpreter.last_pixels) > 1)
    if (source := source_of(function)) and isinstance(source.node, ast.FunctionDef):
        returns = (node for node in ast.walk(source.node) if isinstance(node, ast.Return))
        found.may_answer = any(node.value for node in returns)
    return _without_idle_star(found)


def _without_idle_star(found: Analysis) -> Analysis:
    """A `*parameter` is filled only if the code goes through it."""
    for name, parameter in found.signature.parameters.items():
        if parameter.kind is parameter.VAR_POSITIONAL and not found.parameters[name].element:
            del found.parameters[name]
    return found


def _annotate(usage: Usage, annotation: Any, found: Analysis, own_class: type | None) -> None:
    text = str(annotation).strip("'\"")
    named = (cls for cls in found.classes if cls.__name__ == text)
    cls = own_class if text.endswith("Self") else next(named, annotation)
    if Protocol in getattr(cls, "__bases__", ()):  # Its methods have no code.
        return
    if isinstance(cls, type) and is_persons(cls):
        usage.cls = cls
    elif "collisionlab" not in text and not text.startswith("cl."):
        usage.learn_type(text)
        found.drops_fractions = "int" if annotation in (int, "int") else found.drops_fractions
