"""One frame of an ID buffer, recorded cell by cell by watching the real algorithm at work."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from collisionlab.methods.id_buffer import Collider, Write, empty_grid

Reactions = Mapping[tuple[str, str], str]

SMALL_DIVER = (Collider("X", 0, 1, 3, 1), Collider("Y", 1, 0, 1, 3))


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


def extended(reactions: Reactions, extra: Reactions) -> Reactions:
    """The table with more entries. One for a pair that it has, in either order, replaces that."""
    return {pair: word for pair, word in reactions.items() if pair[::-1] not in extra} | dict(extra)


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


def sees_a_wall(write: Write, rows: Sequence[str]) -> bool:
    """On a 3×3 grid, write the walls, then X across the middle, then Y down it. Does Y meet W?"""
    walls = [Collider("W", x, y, 1, 1) for y in range(3) for x in range(3) if rows[y][x] == "W"]
    visits = record_scan(write, [*walls, *SMALL_DIVER], 3, 3)
    return any(visit.writer.id == "Y" and visit.found == "W" for visit in visits)
