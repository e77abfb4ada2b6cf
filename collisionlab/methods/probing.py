"""Color probing: ask the picture what is there. These work on a pygame Surface just as they are."""

from math import cos, sin, tau
from typing import Protocol

BLACK = (0, 0, 0)
RED = (255, 0, 0)


class Screen(Protocol):
    def get_at(self, position: tuple[int, int], /) -> object: ...


def one_probe(screen: Screen, x: int, y: int) -> bool:
    """A hit if this pixel is anything but the background."""
    return screen.get_at((x, y)) != BLACK


def red_probe(screen: Screen, x: int, y: int) -> bool:
    """A hit if this pixel has the color of a wall."""
    return screen.get_at((x, y)) == RED


def ring(x: int, y: int, r: int, count: int) -> list[tuple[int, int]]:
    """Pixels spread evenly around a circle. `tau` is one full turn."""
    angles = [tau * i / count for i in range(count)]
    return [(x + round(r * cos(a)), y + round(r * sin(a))) for a in angles]


def ring_of_probes(screen: Screen, x: int, y: int, r: int, count: int = 8) -> bool:
    """A hit if any probe on the rim finds something."""
    return any(one_probe(screen, px, py) for px, py in ring(x, y, r, count))


def hop(screen: Screen, x: int, y: int, step: int) -> int:
    """Move `step` pixels to the right, unless the pixel there is taken. Returns the new x."""
    if one_probe(screen, x + step, y):
        return x
    return x + step
