"""An instructor's own scene for a game: from keys played by hand to plain values, and back."""

from collections.abc import Callable, Iterable, Sequence
from itertools import groupby
from typing import Any

from collisionlab.games import FRAME, Game, Hold

MOST_STEPS = 1800
"""The longest scene: half a minute at the usual time step."""


def spelled_keys(steps: Sequence[tuple[float, frozenset[str]]]) -> dict[str, Any]:
    """The `keys` and `time_step` of `add_scene` that play these steps again."""
    usual = steps[0][0] if steps else FRAME
    keys = [
        (" ".join(sorted(held)), len(list(run)), *([] if dt == usual else [dt]))
        for (dt, held), run in groupby(steps)
    ]
    return {"keys": keys or [("", 60)]} | ({} if usual == FRAME else {"time_step": usual})


def read_keys(keys: Iterable[Sequence[Any]], time_step: float, game: Game[Any]) -> list[Hold]:
    """Holds from (keys, steps) or (keys, steps, dt) items. `game` is used up in checking them."""
    holds = []
    for item in keys:
        match item:
            case (held, int(steps)) | (held, int(steps), _) if steps > 0:
                holds.append(Hold(held, steps, item[2] if len(item) > 2 else time_step))
            case _:
                raise ValueError(f'keys must be a list such as [("right", 30)], but has {item!r}.')
    if not 0 < sum(hold.steps for hold in holds) <= MOST_STEPS:
        raise ValueError(f"A scene takes from 1 to {MOST_STEPS:,} steps in all.")
    game.method = game.methods[0]  # A learner's function is no part of this check.
    game.play(hold._replace(steps=1) for hold in holds)
    return holds


def under(start: Callable[[], Game[Any]], method: str | None) -> Callable[[], Game[Any]]:
    """A maker of the free-play game under this method. An unknown method is refused at once."""

    def make() -> Game[Any]:
        game = start()
        game.method = method or game.method
        return game

    make()
    return make
