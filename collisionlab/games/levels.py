"""Platformer levels: the built-in ones, and those typed as rows of text."""

from collections.abc import Iterable
from dataclasses import dataclass
from textwrap import dedent

from collisionlab.geometry import Rect
from collisionlab.methods.boxes import four_edges

PLAYER_W, PLAYER_H = 30, 40
TILE = 20
STAR = 14
MOST_COLUMNS, MOST_ROWS = 40, 30
LEAST_ROWS = 15
"""A lower level gets sky above it, so that there is room to jump."""

TAB_STOP = 4
"""A tab is as wide as JupyterLab shows it."""

_LEGEND = "Use # for a block, * for a star, P for the player, and a dot or a space for air."


@dataclass(frozen=True, slots=True)
class Level:
    """A world, its platforms in the order that they are tested, a start, and stars to collect.

    Every number is whole. That is why rounding can never carry the swept player into a platform.
    """

    width: int
    height: int
    platforms: tuple[Rect, ...]
    start: Rect
    stars: tuple[Rect, ...] = ()

    @property
    def edges(self) -> tuple[Rect, ...]:
        """Four walls that stand just outside the world."""
        w, h = self.width, self.height
        return (
            Rect(-TILE, -TILE, TILE, h + 2 * TILE),
            Rect(w, -TILE, TILE, h + 2 * TILE),
            Rect(-TILE, -TILE, w + 2 * TILE, TILE),
            Rect(-TILE, h, w + 2 * TILE, TILE),
        )

    def has_room_for(self, box: Rect) -> bool:
        """Whether the box is inside the world and overlaps no platform."""
        inside = 0 <= box.x <= self.width - box.w and 0 <= box.y <= self.height - box.h
        return inside and not any(four_edges(box, platform) for platform in self.platforms)


def _stars(*corners: tuple[int, int]) -> tuple[Rect, ...]:
    return tuple(Rect(x, y, STAR, STAR) for x, y in corners)


def _tile_wall(tops: Iterable[int]) -> Level:
    tiles = (Rect(200, top, TILE, TILE) for top in tops)
    start = Rect(170, 210, PLAYER_W, PLAYER_H)
    return Level(400, 300, (_GROUND, *tiles), start, _stars((178, 124), (60, 150)))


_GROUND = Rect(0, 250, 400, 50)
LEVELS = {
    "classic": Level(
        400,
        300,
        (_GROUND, Rect(100, 180, 80, 15), Rect(220, 130, 100, 15), Rect(50, 80, 70, 15)),
        Rect(50, 100, PLAYER_W, PLAYER_H),
        _stars((360, 222), (150, 150), (290, 100), (62, 50), (366, 40)),
    ),
    "tiles top first": _tile_wall(range(90, 250, TILE)),
    "tiles bottom first": _tile_wall(reversed(range(90, 250, TILE))),
}


def read_level(level: str | Iterable[str]) -> Level:
    r"""A built-in level by name, or one typed as a text or a list of rows.

    >>> level = read_level("P.*\n###")
    >>> level.width, level.height, len(level.platforms), len(level.stars)
    (60, 300, 3, 1)
    """
    if isinstance(level, str) and level in LEVELS:
        return LEVELS[level]
    rows = _rows(level)
    height = max(len(rows), LEAST_ROWS) * TILE
    width = max(2, *map(len, rows)) * TILE
    top = height - len(rows) * TILE
    found: dict[str, list[tuple[int, int]]] = {"#": [], "*": [], "P": []}
    for row, text in enumerate(rows):
        for column, character in enumerate(text):
            if character.upper() in found:
                found[character.upper()].append((column * TILE, top + row * TILE))
            elif character != "." and not character.isspace():
                names = f" The built-in levels are {list(LEVELS)}." if len(rows) == 1 else ""
                raise ValueError(
                    f"The level has {character!r} in row {row + 1}, column {column + 1}. "
                    f"{_LEGEND}{names}\n    {text}\n    {' ' * column}^"
                )
    blocks = tuple(Rect(x, y, TILE, TILE) for x, y in found["#"])
    inset = (TILE - STAR) // 2
    stars = _stars(*((x + inset, y + inset) for x, y in found["*"]))
    start = _start(Level(width, height, blocks, Rect(0, 0, 0, 0)), found["P"], top)
    return Level(width, height, blocks, start, stars)


def _rows(level: str | Iterable[str]) -> list[str]:
    """The rows without their common indentation, or the blank lines above and below them."""
    lines = list(level) if isinstance(level, list | tuple) else [level]
    if not all(isinstance(line, str) for line in lines):
        raise TypeError(f"A level is a text or a list of rows of text, not {type(level).__name__}.")
    typed = "\n".join(str(line).rstrip("\r\n") for line in lines).removeprefix("\ufeff")
    text = dedent("\n".join(line.rstrip().expandtabs(TAB_STOP) for line in typed.splitlines()))
    rows = text.strip("\n").splitlines()
    if not rows:
        raise ValueError(f"The level is empty. {_LEGEND}")
    columns = max(map(len, rows))
    if columns > MOST_COLUMNS or len(rows) > MOST_ROWS:
        raise ValueError(
            f"The level is {columns} columns wide and {len(rows)} rows high. "
            f"The limit is {MOST_COLUMNS} columns and {MOST_ROWS} rows."
        )
    return rows


def _start(level: Level, marks: list[tuple[int, int]], top: int) -> Rect:
    """A free place for the player that covers its P. With no P, the first free place."""
    where = [f"row {(y - top) // TILE + 1}, column {x // TILE + 1}" for x, y in marks]
    if len(marks) > 1:
        raise ValueError(f"The level has a P in {where[0]} and another in {where[1]}. Keep one.")
    anywhere = [(x, y) for y in range(0, level.height, TILE) for x in range(0, level.width, TILE)]
    for x, y in marks or anywhere:
        for box_y in (y + TILE - PLAYER_H, y):
            for box_x in (x, x + TILE - PLAYER_W):
                if level.has_room_for(box := Rect(box_x, box_y, PLAYER_W, PLAYER_H)):
                    return box
    place = f"at the P in {where[0]}" if marks else "anywhere in the level"
    raise ValueError(f"The player needs air 2 columns wide and 2 rows high. There is none {place}.")
