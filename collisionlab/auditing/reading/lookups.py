"""What it says of a value that the code looks things up in it: a list, a tile map, the keyboard."""

import ast
import re
from contextlib import suppress
from enum import Enum
from typing import Any

from collisionlab.auditing.reading.things import (
    Bundle,
    Sum,
    TextKey,
    Things,
    elements_of,
    is_a_pair,
    item_of,
    mark,
    usages_in,
)
from collisionlab.auditing.reading.usage import Constant, Usage, Use

_A_KEY = re.compile(r"(.*\.)?(K|KEY)_\w+|.*\bkey\.[A-Z]+")
_KEYBOARD = re.compile(
    r"(^|_)(keys?|pressed|keystates?|keyboard|teclas|touches|tasten)(_|$)", re.IGNORECASE
)
_COLLECTIONS = (set, frozenset, list, tuple, dict, str)


def looked_up(owners: Things, node: ast.expr, key: Things) -> Things:
    """What `owner[node]` stands for, given what the `key` in the brackets does."""
    if asks_for_a_key(owners, node, key):
        return []
    if isinstance(node, ast.Constant) and isinstance(node.value, int | str):
        return item_of(owners, node.value)
    note_pair(owners, key)
    mark(owners, Use.BY_SUM if Sum in map(type, key) else Use.NONE)
    for owner in usages_in(owners):
        if owner.element and owner.element in key:  # As in `for name in layers: layers[name]`.
            owner.key = owner.element
        if isinstance(owner.example, dict):  # A table, such as one of the kinds of tile.
            for usage in usages_in(key):
                usage.compared += constants_in(list(owner.example), "")
    return elements_of(owners)


def is_plain_lookup(owners: Things, node: ast.expr, key: Things) -> bool:
    """Whether `get` with this key is as good as brackets. With any other, it is stood in for."""
    is_text = isinstance(node, ast.Constant) and isinstance(node.value, str)
    is_a_place = is_a_pair(key) or any(isinstance(thing, TextKey) for thing in key)
    is_a_table = any(u.name.isupper() and isinstance(u.example, dict) for u in usages_in(owners))
    return is_text or is_a_place or is_a_table or asks_for_a_key(owners, node, key)


def asks_for_a_key(owners: Things, node: ast.expr, key: Things) -> bool:
    """Whether the owners are the keyboard, as in `held[K_LEFT]`. If so, that is noted."""
    is_a_key = bool(_A_KEY.fullmatch(ast.unparse(node)))
    keyboards = [u for u in usages_in(owners) if is_a_key or _KEYBOARD.search(u.name)]
    keyboards = [usage for usage in keyboards if not _is_a_table_of_keys(usage)]
    mark(keyboards, Use.KEYBOARD)
    mark(key, Use.KEY if keyboards else Use.NONE)
    return bool(keyboards)


def has_keys_as_attributes(owners: Things) -> bool:
    """As Pygame Zero's `keyboard.left` has. If so, that is noted."""
    keyboards = [usage for usage in usages_in(owners) if usage.name == "keyboard" and not usage.cls]
    mark(keyboards, Use.KEYBOARD)
    return bool(keyboards)


def _is_a_table_of_keys(usage: Usage) -> bool:
    return isinstance(usage.example, dict) and int in map(type, usage.example.values())


def note_pair(owners: Things, key: Things) -> None:
    """A column and a row make a key as a tuple, or as text with a separator."""
    separators = [thing.separator for thing in key if isinstance(thing, TextKey)]
    for owner in usages_in(owners) if separators or is_a_pair(key) else ():
        owner.uses |= Use.BY_PAIR
        owner.separator = next(iter(separators), "")


def text_key(node: ast.expr) -> Things:
    """Such as `f"{column};{row}"`, or the same made with `+`."""
    match node:
        case ast.JoinedStr([ast.FormattedValue(), ast.Constant(str(text)), ast.FormattedValue()]):
            return [TextKey(text)]
        case ast.BinOp(ast.BinOp(ast.Call(), ast.Add(), ast.Constant(str(text))), ast.Add()):
            return [TextKey(text)]
    return []


def dictionary_view(owners: list[Usage], method: str) -> Things:
    """What `values` or `items` gives."""
    for owner in owners:
        owner.key = owner.key or Usage("", uses=Use.READ)
    keys, values = [owner.key for owner in owners], elements_of(owners)
    return [Bundle([[Bundle([keys, values], ordered=True)] if method == "items" else values])]


def constants_of(node: ast.expr, things: Things, *, is_collection: bool = False) -> list[Constant]:
    """The fixed values that an expression stands for or, in a collection, those of its items."""
    if is_collection and isinstance(node, ast.Tuple | ast.List | ast.Set):
        [bundle] = things
        pairs = zip(node.elts, bundle.items, strict=True)
        return [constant for each in pairs for constant in constants_of(*each)]
    name = ast.unparse(node)
    values = [thing.example if isinstance(thing, Usage) else thing for thing in things]
    if not (is_collection or name[-1].isupper()):
        values = [thing for thing in things if isinstance(thing, Enum)]
    with suppress(ValueError, TypeError):
        values = [ast.literal_eval(node)]
    if is_collection:
        listed = elements_of([value for value in values if isinstance(value, Bundle)])
        known = (v for v in values if isinstance(v, _COLLECTIONS) and not isinstance(v, Bundle))
        values = [usage.example for usage in usages_in(listed) if usage.name.isupper()]
        values += (thing.value for thing in listed if isinstance(thing, Constant))
        values += (item for each in known for item in sorted(each, key=repr))
    return constants_in(values, name)


def constants_in(values: list[Any], name: str) -> list[Constant]:
    """Those that a tile may hold. A pair is the place of its picture in a sheet."""

    def is_plain(value: object) -> bool:
        is_pair = type(value) is tuple and list(map(type, value)) == [int, int]
        return value is None or is_pair or isinstance(value, int | str | Enum)

    return [Constant(value, name) for value in values if is_plain(value)]
