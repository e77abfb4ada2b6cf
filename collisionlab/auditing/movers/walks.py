"""Seeded walks through a level of tiles: a box, some walls, and the move asked for in each frame.

Every number is a whole pixel or an eighth of one, unless the game's own scale is not, so sums are
exact even in float32.
"""

import math
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import cycle, islice, product
from random import Random
from typing import NamedTuple

from collisionlab.auditing.movers.faults import Xy, blocks_of, depth_at
from collisionlab.auditing.movers.scale import Scale
from collisionlab.geometry import Rect

WALKS, WALKS_FOR_A_LIMIT = 216, 72

Strip = tuple[int, int, int, int]
"""A block of tiles: its first column and row, and how many of each."""


class Walk(NamedTuple):
    """Each frame begins where the mover left the box in the one before."""

    box: Rect
    moves: list[Xy]
    walls: list[Rect]

    @property
    def speed(self) -> float:
        """The most that it asks for along one axis, in one frame."""
        return max(abs(part) for move in self.moves for part in move)


@lru_cache(maxsize=16)
def walks(scale: Scale, speed: float, count: int) -> list[Walk]:
    """The same on every run, and none faster than `speed`. Any first part is a fair sample."""
    level = _Level(scale, speed, Random(f"walks {speed}"))
    layouts = [level.wall, level.floor, level.corner, level.ledge, level.flush, level.corridor]
    layouts += [level.flush, level.scattered, level.open_ground]
    # Nine layouts and eight ways to face have no common factor, so each meets each.
    facings = cycle(product((False, True), (1, -1), (1, -1)))
    found = (level.walk(*each) for each in zip(cycle(layouts), facings))
    if scale.starts_clear:
        found = (w for w in found if depth_at((w.box.x, w.box.y), blocks_of(w.box, w.walls)) < 0)
    return list(islice(found, count))


def nudges(scale: Scale) -> list[Walk]:
    """The least move, into a wall on each side. Only such a move tells `dx > 1` from `dx > 0`."""
    least = walks(scale, 1 if scale.whole else 0.5, WALKS_FOR_A_LIMIT)
    return [walk for walk in least if len(walk.moves) == 1]


class _Draft(NamedTuple):
    """A walk to the right and down. The box's bottom right corner is `gap` short of (0, 0)."""

    gap: Xy
    moves: list[Xy]
    strips: list[Strip]


class _Level:
    def __init__(self, scale: Scale, speed: float, random: Random) -> None:
        self.scale, self.speed, self.random = scale, speed, random
        self.columns = self.rows = 1  # The tiles that the box spans, as it now faces.

    def walk(self, layout: Callable[[], _Draft], facing: tuple[bool, int, int]) -> Walk:
        swap, *signs = facing
        tile, order = self.scale.tile, -1 if swap else 1
        w, h = self.scale.size[::order]
        self.columns, self.rows = math.ceil(w / tile), math.ceil(h / tile)
        gap, moves, strips = layout()

        def turned(x: float, y: float, w: float, h: float) -> list[float]:
            x, y = (
                at if sign > 0 else -at - size
                for at, size, sign in zip((x, y), (w, h), signs, strict=True)
            )
            return [*(x, y)[::order], *(w, h)[::order]]

        box = turned(-w - gap[0], -h - gap[1], w, h)
        walls = [turned(*(tile * n for n in strip)) for strip in self._pieces(strips)]
        # A level is read row by row, or column by column, or placed in no order.
        keys: list[Callable[[list[float]], object]] = [lambda r: r[1::-1], lambda r: r[:2]]
        walls.sort(key=self.random.choice([*keys, lambda r: self.random.random()]))  # type: ignore[arg-type]
        moves = [(signs[0] * dx, signs[1] * dy) for dx, dy in moves]
        moves = [(dy, dx) for dx, dy in moves] if swap else moves
        # Everything stays on the screen, since many games stop a box at its edge.
        shift = []
        for axis in 0, 1:
            farthest = box[axis] + sum(min(move[axis], 0) for move in moves)
            first = min([farthest, *(r[axis] for r in walls)]) - self.scale.margin
            shift.append(tile * (1 - math.floor(first / tile)))
        start, *placed = (Rect(x + shift[0], y + shift[1], w, h) for x, y, w, h in [box, *walls])
        return Walk(start, moves, placed)

    def _pieces(self, strips: list[Strip]) -> Iterator[Strip]:
        is_long = self.scale.has_long_walls and self.random.random() < 0.3
        for column, row, columns, rows in strips:
            cells = product(range(column, column + columns), range(row, row + rows))
            yield from [(column, row, columns, rows)] if is_long else ((*c, 1, 1) for c in cells)

    def _length(self, least: float, most: float) -> float:
        parts = 1 if self.scale.whole or self.random.random() < 0.3 else 8
        count = self.random.randint(math.ceil(min(least, most) * parts), math.ceil(most * parts))
        return min(count // parts if count % parts == 0 else count / parts, most)

    def _pace(self) -> float:
        return self.random.choice([self.speed, self._length(0.125, self.speed)])

    def _gap(self, pace: float) -> float:
        return self.random.choice([0, self._length(0, pace), self._length(0, 2 * pace)])

    def _offset(self) -> float:
        return self._length(0, math.floor(self.scale.tile))

    def _side_wall(self) -> Strip:
        return 0, -self.rows - 1, self.random.choice([1, 2]), self.rows + 2

    def _ground(self) -> Strip:
        return -self.columns - 1, 0, self.columns + 3, 1

    def open_ground(self) -> _Draft:
        moves = [(self._pace(), self._pace()), (self._pace(), 0), (0, 0), (0, 1), (-1, 0)]
        return _Draft((0, 0), moves, self.random.choice([[], [(-self.columns - 2, 0, 1, 1)]]))

    def flush(self) -> _Draft:
        """One frame from right against a wall, which is where speed tells first."""
        return _Draft((0, self._offset()), [(self._pace(), 0)], [self._side_wall()])

    def wall(self) -> _Draft:
        """Into a wall, on against it, along it and away again."""
        pace, aside = self._pace(), self.random.choice([0, self._pace()])
        moves = [*[(pace, aside)] * 3, (0, self._pace()), (0, 0), (-pace, aside)]
        return _Draft((self._gap(pace), self._offset()), moves, [self._side_wall()])

    def floor(self) -> _Draft:
        """Land, and walk over the seams with gravity pulling."""
        pace, pull = self._pace(), self._pace()
        moves = [*[(pace, pull)] * 4, (pace, 0), (-pace, pull)]
        return _Draft((self._length(0, 3 * pace), self._gap(pull)), moves, [self._ground()])

    def corner(self) -> _Draft:
        """Into the corner of a room."""
        move = self._pace(), self._pace()
        strips = [self._ground(), (0, -self.rows - 1, 1, self.rows + 1)]
        return _Draft((self._gap(move[0]), self._gap(move[1])), [move] * 3, strips)

    def ledge(self) -> _Draft:
        """At the very corner of a platform."""
        move = self._pace(), self.random.choice([0, self._pace(), self._pace()])
        gap = self._gap(move[0]), self.random.choice([self._gap(move[1]), -1, -2])
        return _Draft(gap, [move] * 3, [(0, 0, self.random.choice([1, 3]), 1)])

    def corridor(self) -> _Draft:
        """Between a floor and a roof, as low as the tiles allow, jumping and falling."""
        pace, jump = self._pace(), self._pace()
        roof = -self.columns - 1, -self.rows - 1, self.columns + 3, 1
        moves = [(pace, -jump), (pace, -jump), (pace, jump), (pace, jump)]
        return _Draft((self._length(0, 2 * pace), 0), moves, [self._ground(), roof])

    def scattered(self) -> _Draft:
        """Wander among loose blocks."""
        around = product(range(-self.columns - 1, 2), range(-self.rows - 1, 2))
        free = [(c, r) for c, r in around if not (-self.columns <= c < 0 and -self.rows <= r < 0)]
        turns = [(self._pace(), self._pace() * sign) for sign in (1, -1)]
        strips = [(*cell, 1, 1) for cell in self.random.sample(free, 6)]
        return _Draft((0, 0), [move for move in turns for _ in range(2)], strips)
