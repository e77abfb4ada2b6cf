"""What a person's classes tell of their objects. Their source is read, and not run."""

import ast
import inspect
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from types import FunctionType
from typing import Any, Protocol

from collisionlab.auditing.reading.usage import UNKNOWN, Usage
from collisionlab.diagnosis.authorship import inner_function, is_persons
from collisionlab.diagnosis.sources import source_of

_MAKERS = {maker.__name__: maker for maker in (dict, set, list, int, float)}


def class_of(function: FunctionType) -> type | None:
    """The class in which a method was written. Its name may since have gone to another."""
    name = function.__qualname__.rpartition(".")[0]
    waiting: list[type] = [object] if name and not name.endswith("<locals>") else []
    for cls in waiting:
        if cls.__qualname__ == name:
            functions = map(inner_function, vars(cls).values())
            if any(inspect.unwrap(f) is function for f in functions if callable(f)):
                return cls
        waiting += type.__subclasses__(cls)
    return None


def classes_near(function: FunctionType) -> list[type]:
    """The person's classes that are defined beside a function."""
    classes = (v for v in list(function.__globals__.values()) if isinstance(v, type))
    return [cls for cls in classes if is_persons(cls) and Protocol not in cls.__bases__]


def concrete(cls: type) -> type:
    """The class itself or, if it is abstract, the nearest subclass that is not."""
    family = [cls]
    for each in family:
        if not inspect.isabstract(each):
            return each
        family += type.__subclasses__(each)
    return cls


def own_member(cls: type | None, name: str) -> Any:
    """A method or property of the person's, as it stands in the class, or None."""
    member = inspect.getattr_static(cls and concrete(cls), name, None)
    function = inner_function(getattr(member, "func", member))
    is_own = isinstance(function, FunctionType) and is_persons(function)
    return member if is_own and not getattr(member, "__isabstractmethod__", False) else None


def fields_of(cls: type) -> list[str]:
    """The attributes that its objects are given."""
    annotated = (name for base in cls.__mro__ for name in inspect.get_annotations(base))
    return list(dict.fromkeys([*annotated, *(name for name, _, _ in _assignments(cls))]))


def learn_attribute(part: Usage, owner: Usage) -> None:
    """Fill in what the owner's example, or else its class, says of an attribute."""
    with suppress(TypeError, KeyError):
        return part.learn_from(vars(owner.example)[part.name])
    if not owner.cls:
        return None
    for base in owner.cls.__mro__:
        if annotation := inspect.get_annotations(base).get(part.name):
            _learn_annotated(part, annotation)
    default = inspect.getattr_static(owner.cls, part.name, UNKNOWN)
    if default is not UNKNOWN and not hasattr(default, "__get__"):
        part.learn_from(default)
    for name, value, constructor in _assignments(owner.cls):
        if name == part.name:
            _learn_assigned(part, value, constructor)
    return None


def _learn_annotated(part: Usage, annotation: object) -> None:
    if isinstance(annotation, type) and is_persons(annotation):
        part.cls = annotation
    else:
        part.learn_type(str(annotation))


def _learn_assigned(part: Usage, value: ast.expr, constructor: FunctionType) -> None:
    parameters = inspect.signature(constructor).parameters
    match value:
        case ast.Name(id=name) if name in parameters:
            part.aliases.append(name)
            _learn_annotated(part, parameters[name].annotation)
            if parameters[name].default is not UNKNOWN:
                part.learn_from(parameters[name].default)
        case ast.Name(id=name) if name in constructor.__globals__:
            part.learn_from(constructor.__globals__[name])
        case _ if (known := _worked_out(value, constructor)) is not UNKNOWN:
            part.learn_from(known)
        case ast.Call(func=ast.Name(id=name) | ast.Attribute(attr=name)):
            maker = constructor.__globals__.get(name)
            if isinstance(maker, type) and is_persons(maker):
                part.cls = maker
            else:
                part.learn_type(getattr(maker, "__name__", name))


def _worked_out(value: ast.expr, constructor: FunctionType) -> Any:
    """The value of an expression of plain constants, such as `TILE - 6` or `dict(up=False)`."""
    nodes = list(ast.walk(value))
    names = {node.id for node in nodes if isinstance(node, ast.Name)} - _MAKERS.keys()
    keys = {
        ast.unparse(n.value) for n in nodes if isinstance(n, ast.Attribute) and n.attr[:2] == "K_"
    }
    is_plain = all(type(constructor.__globals__.get(n)) in (int, float, str) for n in names - keys)
    is_plain &= not (keys and any(isinstance(getattr(n, "func", 0), ast.Attribute) for n in nodes))
    if not is_plain or names & set(constructor.__code__.co_varnames):
        return UNKNOWN
    with suppress(Exception):
        known = {name: constructor.__globals__[name] for name in names}
        return eval(ast.unparse(value), {"__builtins__": _MAKERS}, known)
    return UNKNOWN


@lru_cache(maxsize=64)
def _assignments(cls: type) -> list[tuple[str, ast.expr, FunctionType]]:
    """Each `self.name = value` in the constructors, with those of base classes first."""
    return [
        (name, value, source.function)
        for base in reversed(cls.__mro__)
        if isinstance(constructor := vars(base).get("__init__"), FunctionType)
        and is_persons(constructor)
        and (source := source_of(constructor))
        for node in ast.walk(source.node)
        if isinstance(node, ast.Assign | ast.AnnAssign) and node.value
        for target in (node.targets if isinstance(node, ast.Assign) else [node.target])
        for name, value in _paired(target, node.value)
    ]


def _paired(target: ast.expr, value: ast.expr) -> Iterator[tuple[str, ast.expr]]:
    if isinstance(target, ast.Attribute) and isinstance(target.value, ast.Name):
        yield target.attr, value
    elif isinstance(target, ast.Tuple) and isinstance(value, ast.Tuple):
        for each, part in zip(target.elts, value.elts, strict=False):
            yield from _paired(each, part)
