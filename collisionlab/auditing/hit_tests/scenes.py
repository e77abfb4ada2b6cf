"""Seeded pairs of shapes, aimed at the places where hit tests go wrong.

Shapes are drafted in whole cells, and a cell is a power of two pixels wide. So even float32 holds
every number exactly, and corners, edges and centers often line up exactly, as they do in a game.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from random import Random
from typing import Any, NamedTuple

from collisionlab.auditing.hit_tests.fairness import Rules, is_clear_cut
from collisionlab.auditing.hit_tests.parts import Kinds, Pair
from collisionlab.geometry import Circle, Point, Polygon, Rect, Relation, Segment, Shape, relate
from collisionlab.geometry.plane import Vector, dot, edges, hull, minus, outward

SCENES = (5000, 3000, 1500)
"""With no polygon, with one and with two. Polygons cost more to make, and so does a leeway."""

DRAFTS_PER_SCENE = 2
"""Narrow rules, such as a small screen, refuse most drafts. They get fewer scenes."""

SMALL_FIRST = 200
"""The first scenes are small, so that code which loops over pixels fails before it crawls."""

CLEAR_SCENES = 100
"""For choosing among the ways in which a function may take its shapes."""

LARGEST = 900
"""Pixels across the largest shape."""

_FINEST = 16  # cells to a pixel
_DIRECTIONS = [(1, 0), (0, 1), (1, 0), (0, 1), (1, 1), (1, -1), (2, 1), (1, -2), (1, 2), (2, -1)]
_ROUND_WAYS = [(1, 0), (0, 1), (3, 4), (4, 3)]
_DENTED = [
    [(0, 0), (1, 0), (1, 2), (3, 2), (3, 3), (0, 3)],
    [(0, 0), (1, 0), (1, 2), (2, 2), (2, 0), (3, 0), (3, 3), (0, 3)],
    [(0, 0), (1, 2), (2, 0), (3, 2), (4, 0), (4, 3), (0, 3)],
    [(0, 0), (4, 2), (0, 4), (2, 2)],
]


class Case(NamedTuple):
    """A scene with the referee's ruling and, once tried, what the function said or raised."""

    pair: Pair
    relation: Relation
    said: bool | type[Exception] | None = None

    @property
    def truth(self) -> bool:
        return self.relation is not Relation.APART


class _Draft(NamedTuple):
    """A shape in whole cells. A circle is one corner with a radius."""

    kind: Any
    ring: list[Vector]
    r: int = 0

    def moved(self, dx: int, dy: int) -> "_Draft":
        return self._replace(ring=[(x + dx, y + dy) for x, y in self.ring])

    def resized(self, fixed: tuple[int, ...], cell: float) -> "_Draft":
        """A circle or a box at the origin, with those of its sides that are fixed, in pixels."""
        sides = [int(side / cell) for side in fixed]
        if len(sides) < 2:
            return self._replace(r=sides[0]) if sides else self
        w, h = (side or own for side, own in zip(sides, self.ring[2], strict=True))
        return self._replace(ring=[(0, 0), (w, 0), (w, h), (0, h)])

    def span(self, axis: int) -> tuple[int, int]:
        along = [corner[axis] for corner in self.ring]
        return min(along) - self.r, max(along) + self.r

    def middle(self) -> Vector:
        xs, ys = zip(*self.ring, strict=True)
        return sum(xs) // len(xs), sum(ys) // len(ys)

    def shape(self, cell: float) -> Any:
        def pixels(*cells: int) -> list[float]:
            return [int(n * cell) if n * cell % 1 == 0 else n * cell for n in cells]

        x, y = self.ring[0]
        if self.kind is Polygon:
            return Polygon([pixels(*corner) for corner in self.ring])
        if self.kind is Rect:
            return Rect(*pixels(x, y, *minus(self.ring[2], self.ring[0])))
        if self.kind is Circle:
            return Circle(*pixels(x, y, self.r))
        return self.kind(*pixels(*(n for corner in self.ring for n in corner)))


@lru_cache(maxsize=32)
def scenes(kinds: Kinds, rules: Rules, most: int = SCENES[0]) -> list[Case]:
    """The same scenes on every run. Any stretch after the small ones is a fair sample of all."""
    count = min(most, SCENES[-1 if rules.leeway else kinds.count(Polygon)])
    return list(islice(_drafted(kinds, rules, DRAFTS_PER_SCENE * count), count))


@lru_cache(maxsize=64)
def clear_scenes(kinds: Kinds, rules: Rules) -> list[Case]:
    """Small scenes in whole pixels with one right answer, and as many hits as misses."""
    cases = _drafted(kinds, rules._replace(whole=True), 30 * CLEAR_SCENES, small=math.inf)
    found: dict[bool, list[Case]] = {True: [], False: []}
    for case in cases:
        if len(found[case.truth]) < CLEAR_SCENES / 2 and is_clear_cut(*case.pair):
            found[case.truth].append(case)
        if sum(map(len, found.values())) == CLEAR_SCENES:
            break
    return [case for both in zip(*found.values(), strict=False) for case in both]


def _drafted(kinds: Kinds, rules: Rules, drafts: int, small: float = SMALL_FIRST) -> Iterator[Case]:
    random, count = Random(" ".join(kind.__name__ for kind in kinds)), 0
    for _ in range(drafts):
        with suppress(ValueError):  # An outline was flat, crossed itself or did not fit.
            a, b = _scene(random, kinds, rules, small=count < small)
            if rules.allow(a, b):
                count += 1
                yield Case((a, b), relate(a, b))


def _scene(random: Random, kinds: Kinds, rules: Rules, small: bool) -> Pair:
    least = 1 if rules.whole else 0
    if small or random.random() < 0.45:
        cells = [1, 1, 1, 0.5, 0.25] + ([] if small else [1 / _FINEST, 8, 32])
        cell = max(least, random.choice(cells))
        sizes = [random.choice([3, 6, 12]) for _ in kinds]
    else:
        cell = max(least, random.choice([1, 1 / _FINEST]))
        sizes = [int(random.choice([4, 16, 64, 64, 250, LARGEST]) / cell) for _ in kinds]
    cell = min(cell, 1) if any(rules.sizes) else cell
    a, b = (
        _draft(random, kinds[i], sizes[i], rules, rules.squares[i]).resized(rules.sizes[i], cell)
        for i in (0, 1)
    )
    b = a if rules.alike else b
    if kinds == (Segment, Segment) and random.random() < 0.3:
        b = _parallel_to(random, a)
    place = random.choice(_PLACINGS)
    if random.random() < 0.5:
        b = b.moved(*place(random, a, b))
    else:
        a = a.moved(*place(random, b, a))
    low, high = random.choice([(0, 0), (0, 8), (-12, 4), (0, 800), (0, 800), (-2000, 2000)])
    shift = [random.randint(int(low / cell), int(high / cell)) for _ in "xy"]
    for axis in (0, 1) if rules.screen else ():
        first, *_, last = sorted([*a.span(axis), *b.span(axis)])
        start, stop = (int(edge / cell) for edge in (rules.screen.start, rules.screen.stop))
        shift[axis] = random.randrange(start + 1 - first, stop - last)
    return a.moved(*shift).shape(cell), b.moved(*shift).shape(cell)


def _draft(random: Random, kind: type[Shape], most: int, rules: Rules, is_square: bool) -> _Draft:
    """A shape near the origin, about `most` cells across at most."""
    w, h = random.randint(1, most), random.randint(1, most)
    if random.random() < 0.15:
        w, h = random.choice([(most, most // 40 + 1), (most // 40 + 1, most), (w, w)])
    if kind is Point:
        return _Draft(kind, [(0, 0)])
    if kind is Circle:
        return _Draft(kind, [(0, 0)], (w + 1) // 2)
    if kind is Rect:
        w, h = (side + side % 2 * rules.even for side in (w, w if is_square else h))
        return _Draft(kind, [(0, 0), (w, 0), (w, h), (0, h)])
    if kind is Segment:
        if random.random() < 0.5:
            w, h = (part * (w // 4 + 1) * 2 for part in random.choice(_DIRECTIONS))
        ring = [(0, 0), (w, h * random.choice([1, -1]))]
    elif rules.triangles:
        ring = [(random.randint(0, w + 1), random.randint(0, h + 1)) for _ in range(3)]
    elif rules.concave and random.random() < 0.65:
        ring = _dented_ring(random, w + 2, h + 2)
    else:
        ring = _convex_ring(random, w + 1, h + 1)
    start = random.randrange(len(ring))
    return _Draft(kind, (ring[start:] + ring[:start])[:: random.choice([1, -1])])


def _convex_ring(random: Random, w: int, h: int) -> list[Vector]:
    style = random.random()
    if style < 0.15:  # A box, upright or turned.
        tilt = random.choice([0, 1, 2])
        w, h = w // (tilt + 1) + 1, h // (tilt + 1) + 1
        return [(0, 0), (w, tilt * w), (w - tilt * h, tilt * w + h), (-tilt * h, h)]
    if style < 0.4:  # Many corners, around an ellipse.
        turns = [random.uniform(0, math.tau) for _ in range(random.randint(5, 10))]
        spots = [(round(w * math.cos(t) / 2), round(h * math.sin(t) / 2)) for t in turns]
    else:
        spots = [(random.randint(0, w), random.randint(0, h)) for _ in range(random.randint(3, 7))]
    return hull(spots)


def _dented_ring(random: Random, w: int, h: int) -> list[Vector]:
    if random.random() < 0.5:
        ring = [(x * (w // 4 + 1), y * (h // 4 + 1)) for x, y in random.choice(_DENTED)]
        for _ in range(random.randrange(4)):
            ring = [(-y, x) for x, y in ring]
        return ring
    spots = {(random.randint(0, w), random.randint(0, h)) for _ in range(random.randint(5, 9))}
    return sorted(sorted(spots), key=lambda p: math.atan2(p[1] - h / 2, p[0] - w / 2))


def _stride(start: Vector, end: Vector) -> tuple[Vector, int]:
    """The shortest whole step along an edge, and how many such steps the edge is long."""
    x, y = minus(end, start)
    count = math.gcd(x, y) or 1
    return (x // count, y // count), count


def _parallel_to(random: Random, line: _Draft) -> _Draft:
    (x, y), count = _stride(*line.ring)
    steps = random.randint(1, count + 1) * random.choice([1, -1])
    return _Draft(Segment, [(0, 0), (x * steps, y * steps)])


# Each placing returns the move that brings `guest` to `host`.


def _nearby(random: Random, host: _Draft, guest: _Draft) -> Vector:
    """Anywhere that their bounding boxes overlap, or a little beyond."""
    x, y = (
        random.randint(*_widened(random, low - guest.span(axis)[1], high - guest.span(axis)[0]))
        for axis, (low, high) in enumerate(map(host.span, (0, 1)))
    )
    return x, y


def _widened(random: Random, low: int, high: int) -> tuple[int, int]:
    spare = int((high - low + 4) * random.choice([0, 0, 0.25, 0.25, 1]))
    return low - spare, high + spare


def _centered(random: Random, host: _Draft, guest: _Draft) -> Vector:
    """Middle on middle: one inside the other, or a cross."""
    return minus(host.middle(), guest.middle())


def _level(random: Random, host: _Draft, guest: _Draft) -> Vector:
    """A corner of each at one height or above one another, where a ray goes through a corner."""
    x, y = _nearby(random, host, guest)
    same_x, same_y = minus(random.choice(host.ring), random.choice(guest.ring))
    return random.choice([(x, same_y), (x, same_y), (same_x, y)])


def _in_line(random: Random, host: _Draft, guest: _Draft) -> Vector:
    """A corner on the line of an edge, between its ends or past them."""
    start, end = random.choice(edges(host.ring))
    (x, y), count = _stride(start, end)
    steps = random.randint(-count - 1, 2 * count + 1)
    return minus((start[0] + x * steps, start[1] + y * steps), random.choice(guest.ring))


def _at_the_rim(random: Random, host: _Draft, guest: _Draft) -> Vector:
    """Touching, or a few cells short of that or past it."""
    start, end = random.choice(edges(host.ring))
    if start != end and random.random() < 0.6:
        way = outward(start, end)
        if dot(way, minus(start, host.middle())) < 0:
            way = -way[0], -way[1]
        (x, y), count = _stride(start, end)
        along = random.randint(0, count) if count > 1 else random.random()
        spot = round(start[0] + x * along), round(start[1] + y * along)
    else:
        x, y = random.choice([*_ROUND_WAYS, (random.randint(1, 9), random.randint(1, 9))])
        way = x * random.choice([1, -1]), y * random.choice([1, -1])
        spot = max(host.ring, key=lambda corner: dot(corner, way))
    x, y = minus(spot, min(guest.ring, key=lambda corner: dot(corner, way)))
    gap = random.choice([0, 0, 1, 1, 2, 5, 12, 40]) * random.choice([1, -1])
    reach = (host.r + guest.r + gap) / math.hypot(*way)
    return x + round(way[0] * reach), y + round(way[1] * reach)


_PLACINGS: list[Callable[[Random, _Draft, _Draft], Vector]] = [
    *[_nearby, _at_the_rim] * 4,
    *[_level, _in_line] * 2,
    _centered,
]
