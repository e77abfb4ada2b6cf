"""One frame of an ID buffer, recorded cell by cell by watching the real algorithm at work."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from collisionlab.methods.id_buffer import EMPTY, Collider, Write, empty_grid

Reactions = Mapping[tuple[str, str], str]


def reaction_for(reactions: Reactions, a: str, b: str) -> str | None:
    """The table's entry for two IDs, whichever of them was written first.

    >>> reaction_for({("Y", "W"): "stop"}, "W", "Y")
    'stop'
    """
    return reactions.get((a, b)) or reactions.get((b, a))


def checked_reactions(reactions: object, ids: str) -> dict[tuple[str, str], str]:
    """A copy of a learner's reaction table, refused unless it pairs two of `ids` with a word."""
    example = '{("Y", "W"): "stop"}'
    if not isinstance(reactions, Mapping):
        raise TypeError(f"reactions must be a dict such as {example}, not {reactions!r}.")
    for pair, reaction in reactions.items():
        if not (isinstance(pair, tuple) and len(pair) == 2 and isinstance(reaction, str)):
            raise TypeError(
                f"Each reaction pairs two IDs with a word, as in {example}, "
                f"but this table has {pair!r}: {reaction!r}."
            )
        for name in pair:
            if name not in tuple(ids):
                raise ValueError(f"Nothing has the ID {name!r}. The IDs are {', '.join(ids)}.")
        if reactions.get(pair[::-1], reaction) != reaction:
            raise ValueError(f"{pair} and {pair[::-1]} are one pair, so give them one reaction.")
    return dict(reactions)


def in_order(colliders: Iterable[Collider], order: str) -> list[Collider]:
    """The colliders sorted by where their IDs stand in `order`."""
    return sorted(colliders, key=lambda collider: order.index(collider.id))


@dataclass(frozen=True, slots=True)
class Visit:
    """A collider looks at the cell (x, y) and finds an ID or `EMPTY`. `grid` is the result."""

    writer: Collider
    x: int
    y: int
    found: str
    grid: tuple[str, ...]
    returned: bool = False


def record_scan(
    write: Write, colliders: Iterable[Collider], width: int, height: int
) -> list[Visit]:
    """Write the colliders in turn into an empty grid, and list every cell that `write` visits."""
    grid = empty_grid(width, height)
    visits: list[Visit] = []

    def picture() -> tuple[str, ...]:
        return tuple("".join(row) for row in grid)

    class Watched(Collider):
        def cells(self) -> Iterator[tuple[int, int]]:
            for x, y in Collider.cells(self):
                visits.append(Visit(Collider(*self), x, y, grid[y][x], picture()))
                yield x, y
                visits[-1] = replace(visits[-1], grid=picture())

    for collider in colliders:
        if write(grid, Watched(*collider), lambda *_: None) is not None:
            visits[-1] = replace(visits[-1], returned=True)
    return visits


def missed_layouts(write: Write) -> tuple[int, int]:
    """Try every wall layout on a 3×3 grid: (how many touch Y, how many of those Y fails to see).

    Walls are written first, then X across the middle row, then Y down the middle column.
    """
    diver = [Collider("X", 0, 1, 3, 1), Collider("Y", 1, 0, 1, 3)]
    touching = missed = 0
    for cells in product((EMPTY, "W"), repeat=9):
        walls = [Collider("W", i % 3, i // 3, 1, 1) for i in range(9) if cells[i] == "W"]
        if any(wall.x == 1 for wall in walls):
            visits = record_scan(write, walls + diver, 3, 3)
            touching += 1
            missed += not any(visit.writer.id == "Y" and visit.found == "W" for visit in visits)
    return touching, missed
