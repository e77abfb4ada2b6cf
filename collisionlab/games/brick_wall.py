"""The brick-breaker's court and its walls of bricks."""

from collisionlab.geometry import Rect

WIDTH, HEIGHT = 480, 340
COURT = Rect(9, 30, 462, 310)
WALLS = (Rect(-91, -70, 100, 500), Rect(471, -70, 100, 500), Rect(-91, -70, 662, 100))

COLUMNS, BRICK_W, BRICK_H = 11, 42, 16
WALL_TOP = 62

# A digit is the number of hits that a brick takes. M and W take one, and drop a prize.
MULTIBALL, WIDE = "M", "W"
GAP = "."
LEVELS = {
    "Sunrise": (
        "...11111...",
        "..111M111..",
        ".111111111.",
        "11W11111W11",
        "1111M1M1111",
    ),
    "Jellyfish": (
        "...22222...",
        "..11M1M11..",
        ".112111211.",
        ".111111111.",
        ".2W2.M.2W2.",
        "..1..1..1..",
        ".1..1.1..1.",
    ),
    "The keep": (
        "2.2.2.2.2.2",
        "11111M11111",
        "1M2.....2M1",
        "112.333.211",
        "1W2.3M3.2W1",
        "112.....211",
        "222.1M1.222",
    ),
}


def level_bricks(level: int) -> str:
    """A level's bricks as one string, row after row. A brick is known by its index in it."""
    return "".join(list(LEVELS.values())[level])


def brick_box(index: int) -> Rect:
    row, column = divmod(index, COLUMNS)
    return Rect(COURT.x + column * BRICK_W, WALL_TOP + row * BRICK_H, BRICK_W, BRICK_H)


def bricks_near(bricks: str, x: float, y: float, reach: float) -> list[int]:
    """The broad phase. The wall is a uniform grid already, so look only in the cells in reach."""

    def cells(offset: float, size: int, count: int) -> range:
        first, last = int((offset - reach) // size), int((offset + reach) // size)
        return range(max(0, first), min(count, last + 1))

    return [
        index
        for row in cells(y - WALL_TOP, BRICK_H, len(bricks) // COLUMNS)
        for column in cells(x - COURT.x, BRICK_W, COLUMNS)
        if bricks[index := row * COLUMNS + column] != GAP
    ]


def after_a_hit(bricks: str, index: int) -> str:
    """The wall with one brick weakened or gone.

    >>> after_a_hit("3M", 0), after_a_hit("3M", 1)
    ('2M', '3.')
    """
    return bricks[:index] + {"3": "2", "2": "1"}.get(bricks[index], GAP) + bricks[index + 1 :]
