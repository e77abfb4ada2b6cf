"""Chapters 8 and 9: the platformer, and each resolver's faults played out."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from collisionlab.drawing import number
from collisionlab.drawing import platformer as art
from collisionlab.games import Hold, Platformer
from collisionlab.geometry import Rect
from collisionlab.widgets.game_design import GameDesign, Replay
from collisionlab.widgets.player import Player

Maker = Callable[[], Platformer]


def _rivals(
    flawed: str, fixed: str, x: float, y: float, vy: float = 0, level: str = "classic"
) -> tuple[Maker, Maker]:
    """Two games with the player in the same place, under two resolvers."""

    def make(resolver: str) -> Platformer:
        game = Platformer(resolver, level)
        game.place(x, y, vy)
        return game

    return lambda: make(flawed), lambda: make(fixed)


_BY_THE_TILES = Rect(66, 76, 256, 192)
_JUMP_AT_THE_WALL = [Hold("right", 6), Hold("right jump"), Hold("right", 64)]

TOUR = [
    Replay(
        "Thrown off the ledge",
        "The player falls fast, with 5 px of one foot over the platform. Why does it not land?",
        "One step takes it 7.6 px deep, so 5 px to the left is the shorter way out. The other "
        "resolver, axis by axis, knows that it came from above.",
        *_rivals("least-overlap", "axis-by-axis", 75, 139, vy=500),
        [Hold("", 20)],
        view=Rect(20, 120, 192, 144),
        speed=0.1,
    ),
    Replay(
        "A ceiling that is not there",
        "A jump rises 73.7 px. How high will it go with → held against this wall of tiles?",
        "Only 20 px. Its head is 3.3 px into the wall, and less than that into the tile above, "
        "so the nearest way out is down.",
        *_rivals("least-overlap", "axis-by-axis", 170, 210, level="tiles top first"),
        _JUMP_AT_THE_WALL,
        view=_BY_THE_TILES,
    ),
    Replay(
        "Standing on a seam",
        "The same wall and keys, with the tiles tested from the bottom up. What holds it up?",
        "On the way down, the feet dip into a tile's top by less than the 3.3 px that they are "
        "into its side. So the nearest way out is up, onto a seam in a flat wall.",
        *_rivals("least-overlap", "axis-by-axis", 170, 210, level="tiles bottom first"),
        _JUMP_AT_THE_WALL,
        view=_BY_THE_TILES,
    ),
    Replay(
        "Out of the world",
        "At only 20 steps a second, the player falls, holding ←. Which way does the ground push?",
        "Left. The player is 22 px deep, but only 20 from the ground's left end. The world's edge "
        "then puts it back into the ground, and it goes on sinking.",
        *_rivals("least-overlap", "axis-by-axis", 50, 100),
        [Hold("left", 18, 1 / 20)],
    ),
    Replay(
        "One long step",
        "The player stands still, and step 16 will last 186 ms. Why is it not pushed back up?",
        "It sinks 27.7 px, past halfway. The bottom is then the nearest way out, and no rule fits. "
        "A fixed step takes 11 short steps instead.",
        *_rivals("least-overlap", "fixed-step", 125, 140),
        [Hold("", 15), Hold("", 1, 0.186), Hold("", 30)],
    ),
    Replay(
        "A longer step",
        "Axis by axis survives that stall. How does one of 300 ms get past it?",
        "The player moves 72 px, clean past the platform, and no overlap is ever seen.",
        *_rivals("axis-by-axis", "fixed-step", 125, 140),
        [Hold("", 15), Hold("", 1, 0.3), Hold("", 30)],
    ),
]

SWEPT_TOUR = [
    Replay(
        "A whole second",
        "One step lasts a whole second, and gravity asks for a fall of 800 px. Where does it end?",
        "Axis by axis looks only at the far end, below the world. The sweep meets the platform at "
        "time 0, and the player stays put.",
        *_rivals("axis-by-axis", "swept", 125, 140),
        [Hold("", 15), Hold("", 1, 1), Hold("", 15)],
        speed=1,
    ),
    Replay(
        "A fast fall",
        "A steady 60 steps a second, but the player is slammed down at 4,000 px a second. Safe?",
        "No. A fixed step limits the time, not the distance: this one covers 67 px and skips the "
        "platform. The sweep lands on it at any speed.",
        *_rivals("fixed-step", "swept", 250, 20, vy=4000),
        [Hold("", 12)],
        speed=0.1,
    ),
    Replay(
        "Through the wall",
        "Just short of a wall, one step lasts 300 ms. What will a sweep meet first in that step?",
        "The ground, at time 0. It slides along that and stops flush against the wall, which axis "
        "by axis crosses in one stride of 60 px.",
        *_rivals("axis-by-axis", "swept", 30, 210, level="tiles top first"),
        [Hold("right", 41), Hold("right", 1, 0.3), Hold("right", 15)],
    ),
]


def _score(game: Platformer) -> str:
    total, left = len(game.level.stars), len(game.state.stars)
    return "Every star collected!" if total and not left else f"Stars: {total - left} of {total}"


def _player(start: Maker, tour: Sequence[Replay], options: dict[str, Any]) -> Player:
    design = GameDesign(
        "A player among platforms and stars",
        "Run with ← and →, jump with space, and collect every star.",
        start=start,
        size=lambda game: (game.level.width, game.level.height),
        scenery=lambda pen, game: art.scenery(pen, game.level),
        actors=art.actors,
        score=_score,
        tour=tour,
        track=lambda state: (state.player.cx, state.player.cy),
        note=lambda game: f"x = {number(game.player.x, 1)}, y = {number(game.player.y, 1)}",
    )
    return Player(design, **options)


def platformer(
    *,
    resolver: str = "least-overlap",
    level: str | Iterable[str] = "classic",
    mine: Callable[..., Any] | None = None,
    **options: Any,
) -> Player:
    return _player(lambda: Platformer(resolver, level, mine), TOUR, options)


def swept_platformer(*, level: str | Iterable[str] = "classic", **options: Any) -> Player:
    return _player(lambda: Platformer("swept", level), SWEPT_TOUR, options)


LABS = {"platformer": platformer, "swept-platformer": swept_platformer}
