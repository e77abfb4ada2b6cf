"""What a wrapper builds arguments from. Edited copies use it too, so it changes nothing outside."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from types import SimpleNamespace
from typing import Any, Self


def make(cls: Any, /, **attributes: Any) -> Any:
    """An object with just these attributes. Your `__init__` is not run."""
    if missing := getattr(cls, "__abstractmethods__", ()):
        cls = type(cls)(cls.__name__, (cls,), dict.fromkeys(missing))
    made = cls.__new__(cls)
    for base in cls.__mro__:
        if (base.__module__, base.__name__) == ("pygame.sprite", "Sprite"):
            base.__init__(made)
    for name, value in attributes.items():
        object.__setattr__(made, name, value)
    return made


class Thing(SimpleNamespace):
    """An object of no known class. Like most, it equals only itself."""

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__  # type: ignore[assignment]


def returning(value: Any) -> Callable[..., Any]:
    """A method that gives this value, whatever it is asked."""
    return lambda *args, **options: value


def placing(rect: Any) -> Callable[..., Any]:
    """The `get_rect` of an image of this size."""

    def get_rect(**places: Any) -> Any:
        placed = rect.copy()
        for name, value in places.items():
            setattr(placed, name, value)
        return placed

    return get_rect


def wound(corners: Any, sign: int) -> Any:
    """The corners, clockwise on a screen if `sign` is 1, and counterclockwise if it is -1."""
    area = sum(corners[i - 1][0] * y - x * corners[i - 1][1] for i, (x, y) in enumerate(corners))
    return corners if area * sign > 0 else corners[::-1]


def grid_of(tiles: Any, empty: Any, span: int) -> list[list[Any]]:
    """A square list of lists, with each of the tiles at its pair of indexes."""
    grid = list(map(list, [[empty] * span] * span))
    for (first, second), tile in tiles.items():
        grid[first][second] = tile
    return grid


def filled(tiles: Any, empty: Any) -> Any:
    """A dictionary of tiles that has `empty` at every other place."""
    return defaultdict(lambda: empty, tiles)


def asking(tiles: Any, empty: Any, side: float) -> Callable[..., Any]:
    """A method that gives the tile at a place, or the first one under a rectangle."""

    def under(start: float, length: float) -> range:
        first = int(start // side)
        return range(first, max(first + 1, -int(-(start + length) // side)))

    def ask(*place: Any, **options: Any) -> Any:
        x, y, *more = place[0] if len(place) == 1 else place
        w, h = more[:2] if len(more) > 1 else (0, 0)
        cells = [(column, row) for row in under(y, h) for column in under(x, w)]
        return [*[tiles[cell] for cell in cells if cell in tiles], empty][0]

    return ask


def swapping(namespace: Any, variables: Any, fn: Any) -> Callable[..., Any]:
    """`fn`, with these global variables while it runs. They are left as it leaves them."""

    def call(*args: Any, **options: Any) -> Any:
        before = {name: namespace[name] for name in variables.keys() & namespace.keys()}
        try:
            namespace.update(variables)
            return fn(*args, **options)
        finally:
            for name in variables:
                variables[name] = (namespace.get if name in before else namespace.pop)(name, None)
            namespace.update(before)

    return call


class Overlay:
    """A class or a module with other values for some attributes. The real one is not changed."""

    def __init__(self, real: Any, /, **attributes: Any) -> None:
        vars(self).update(attributes, _real=real)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self._real(*args, **options)

    def __instancecheck__(self, value: Any) -> bool:
        return isinstance(value, self._real)


class Keys(set[Any]):
    """The arrows and WASD that are held for a move: by name, by SDL's code and by pyglet's."""

    def __init__(self, dx: float, dy: float) -> None:
        self.update(["left", "a", 97, 1073741904, 65361] if dx < 0 else [])
        self.update(["right", "d", 100, 1073741903, 65363] if dx > 0 else [])
        self.update(["up", "w", 119, 1073741906, 65362] if dy < 0 else [])
        self.update(["down", "s", 115, 1073741905, 65364] if dy > 0 else [])

    def __contains__(self, key: Any) -> bool:
        return super().__contains__(key.lower() if isinstance(key, str) else key)

    def get(self, key: Any, *default: Any) -> bool:
        return key in self

    __getitem__ = __getattr__ = __call__ = get


class Corners(list[Any]):
    """A polygon's corners. Games keep them in a list or in a tuple, so either may be added on."""

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Corners(found) if isinstance(index, slice) else found

    def __add__(self, more: Any) -> Any:
        return Corners([*self, *more])

    def __radd__(self, first: Any) -> Any:
        return Corners([*first, *self])


class Group(list[Any]):
    """As much of a `pygame.sprite.Group` as a collision test needs."""

    def sprites(self) -> list[Any]:
        return list(self)


class Ignored:
    """Takes the place of a sound, an image or the like. It allows anything, and does nothing."""

    def __call__(self, *args: Any, **options: Any) -> Any:
        return self

    __getattr__ = __getitem__ = __setitem__ = __call__

    def __iter__(self) -> Any:
        return iter(())

    def __len__(self) -> int:
        return 1


class Unchanging:
    """Takes the place of `pygame.transform`, and hands each image back as it is."""

    def __getattr__(self, name: str) -> Any:
        return lambda image, *args, **options: image


def _along(start: str, size: str, halves: int) -> property:
    """An edge or the middle of a rectangle, `halves` of its size from its corner."""

    def offset(rect: Any) -> Any:
        length = getattr(rect, size) * halves
        return length // 2 if rect.number is int else length / 2

    def read(rect: Any) -> Any:
        return getattr(rect, start) + offset(rect)

    def write(rect: Any, value: float) -> None:
        setattr(rect, start, rect.number(value) - offset(rect))

    return property(read, write)


def _both(across: str, down: str) -> property:
    def write(rect: Any, pair: Sequence[float]) -> None:
        setattr(rect, across, pair[0])
        setattr(rect, down, pair[1])

    return property(lambda rect: (getattr(rect, across), getattr(rect, down)), write)


class Rect:
    """The part of `pygame.Rect` that collision code uses, for a machine without pygame."""

    number: type = int

    x = left = _along("_x", "_w", 0)
    y = top = _along("_y", "_h", 0)
    w = width = _along("_w", "_w", 0)
    h = height = _along("_h", "_h", 0)
    centerx, right = _along("_x", "_w", 1), _along("_x", "_w", 2)
    centery, bottom = _along("_y", "_h", 1), _along("_y", "_h", 2)
    topleft, topright = _both("left", "top"), _both("right", "top")
    bottomleft, bottomright = _both("left", "bottom"), _both("right", "bottom")
    midtop, midbottom = _both("centerx", "top"), _both("centerx", "bottom")
    midleft, midright = _both("left", "centery"), _both("right", "centery")
    center, size = _both("centerx", "centery"), _both("w", "h")

    def __init__(self, *numbers: Any) -> None:
        self._x, self._y, self._w, self._h = map(self.number, numbers)

    def __iter__(self) -> Iterator[Any]:
        return iter((self._x, self._y, self._w, self._h))

    def __getitem__(self, index: Any) -> Any:
        return [*self][index]

    def __repr__(self) -> str:
        return f"{type(self).__name__}{(*self,)}"

    def copy(self) -> Self:
        return type(self)(*self)

    def move(self, *by: Any) -> Self:
        (moved := self.copy()).move_ip(*by)
        return moved

    def move_ip(self, *by: Any) -> None:
        dx, dy = map(self.number, by[0] if len(by) == 1 else by)
        self._x, self._y = self._x + dx, self._y + dy

    def collidepoint(self, *point: Any) -> bool:
        x, y = map(self.number, point[0] if len(point) == 1 else point)
        return bool(self._x <= x < self._x + self._w and self._y <= y < self._y + self._h)

    def colliderect(self, *other: Any) -> bool:
        x, y, w, h = getattr(other[0], "rect", other[0]) if len(other) == 1 else other
        across = x < self._x + self._w and self._x < x + w and w and self._w
        return bool(across and y < self._y + self._h and self._y < y + h and h and self._h)

    def collidelistall(self, others: Sequence[Any]) -> list[int]:
        return [index for index, other in enumerate(others) if self.colliderect(other)]

    def collidelist(self, others: Sequence[Any]) -> int:
        return next(iter(self.collidelistall(others)), -1)


class FRect(Rect):
    number = float
