"""What an expression may stand for while source is read: parts of the arguments, or bundles."""

from typing import Any, NamedTuple

from collisionlab.auditing.reading.usage import Usage, Use

Things = list[Any]


class Bundle(NamedTuple):
    """A tuple that the code makes or, if it is not `ordered`, a list of any length."""

    items: list[Things]
    ordered: bool = False
    is_a_group: bool = False


class Sum(NamedTuple):
    """Of numbers, of vectors or of lists. What is done with it tells which."""

    terms: Things


class TextKey(NamedTuple):
    """Two numbers in one string, as in "3;5"."""

    separator: str


def usages_in(things: Things) -> list[Usage]:
    return [thing for thing in things if isinstance(thing, Usage)]


def mark(things: Things, use: Use) -> None:
    for usage in usages_in(things):
        usage.uses |= use


def elements_of(things: Things) -> Things:
    """What a loop over these yields."""
    found: Things = []
    for thing in things:
        if isinstance(thing, Usage):
            found.append(thing.each())
        elif isinstance(thing, Bundle):
            found += (part for item in thing.items for part in item)
        elif isinstance(thing, Sum):
            found += elements_of(thing.terms)
    return found


def sprites_in(args: list[Things]) -> Things:
    """What a group of pygame's holds, if it is given these: sprites, or other groups."""
    things = [thing for each in args for thing in each]
    sprites = [usage for usage in usages_in(things) if usage.attributes or usage.cls]
    return sprites + elements_of([thing for thing in things if thing not in sprites])


def is_a_pair(things: Things) -> bool:
    return any(isinstance(t, Bundle) and t.ordered and len(t.items) == 2 for t in things)


def item_of(things: Things, key: int | str) -> Things:
    found: Things = []
    for thing in things:
        if isinstance(thing, Usage):
            found += thing.item(key), *thing.item(key).stored
        elif isinstance(thing, Bundle):
            is_there = thing.ordered and isinstance(key, int) and key < len(thing.items)
            found += thing.items[int(key)] if is_there else elements_of([thing])
    return found


def classes_in(things: Things) -> list[type]:
    """Those that `isinstance` is given, alone or in a tuple."""
    bundles = [thing for thing in things if isinstance(thing, Bundle)]
    return [thing for thing in (*things, *elements_of(bundles)) if isinstance(thing, type)]
