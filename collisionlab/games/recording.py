"""Recorded keys: a list of holds that any game can play out."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

FRAME = 1 / 60
"""The usual time step, in seconds."""


class Hold(NamedTuple):
    """Keys held down for some steps of `dt` seconds: `Hold("right jump", 30)`, `Hold("", 10)`."""

    keys: str | Iterable[str]
    steps: int = 1
    dt: float = FRAME


def key_set(keys: str | Iterable[str]) -> frozenset[str]:
    """The keys named by a collection, by one string with spaces, or by a dict of flags.

    >>> sorted(key_set("right jump")), sorted(key_set(["left"])), sorted(key_set(""))
    (['jump', 'right'], ['left'], [])
    """
    if isinstance(keys, str):
        return frozenset(keys.split())
    if isinstance(keys, Mapping):
        return frozenset(name for name, held in keys.items() if held)
    if not isinstance(keys, Iterable):
        raise TypeError(f'keys must be a collection of names, such as {{"left"}}, not {keys!r}.')
    return frozenset(keys)


def each_step(recording: Iterable[Hold]) -> Iterator[tuple[float, frozenset[str]]]:
    """The arguments of `step`, one pair for every step of the recording."""
    for item in recording:
        if not isinstance(item, tuple | list):
            raise TypeError(f'A recording is a list such as [Hold("right", 30)], but has {item!r}.')
        keys, steps, dt = Hold(*item)
        held = key_set(keys)
        for _ in range(steps):
            yield dt, held
