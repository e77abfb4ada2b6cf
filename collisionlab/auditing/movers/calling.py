"""Walk a box with someone's mover, frame by frame."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import product
from numbers import Real
from typing import Any, NamedTuple

import numpy as np

from collisionlab.auditing.movers.faults import (
    HAIR,
    Block,
    Frame,
    Xy,
    blocks_of,
    depth_at,
    faults_of,
)
from collisionlab.auditing.movers.rules import PROBES, Rule, is_sane
from collisionlab.auditing.movers.scale import Scale
from collisionlab.auditing.movers.walks import WALKS, Walk, nudges, walks
from collisionlab.auditing.movers.walls import Lists
from collisionlab.geometry import Rect
from collisionlab.learner import Budget, as_number, wrong_type

EDGE = 1.5
"""Pixels. Rounding alone makes a free move differ by less than this from place to place."""

FARTHEST = 1e12
"""Pixels. A box beyond this is no position that could be drawn beside the walls."""


Insets = tuple[int, int, int, int]
"""Pixels on the left, top, right and bottom. Those of an offset hitbox cancel out."""


class Played(NamedTuple):
    """A walk, cut off after the first frame that has `faults`.

    Or it `meets_an_edge`, such as the screen's: there the box goes astray even with no walls.
    """

    walk: Walk
    frames: list[Frame]
    faults: list[str]
    meets_an_edge: bool = False

    @property
    def speed(self) -> float:
        """The most that the box was to go along one axis, in one frame."""
        return max(abs(part) for frame in self.frames for part in frame.move)

    @property
    def last_step(self) -> Walk:
        """Its last frame, as a walk of its own."""
        return Walk(self.frames[-1].box, self.walk.moves[-1:], self.walk.walls)


@dataclass(frozen=True)
class Mover:
    """`fn(box, dx, dy, walls)` takes our shapes, and is made for `scale`.

    It multiplies its move by `gain`, so it is handed one that is as much smaller. `slack` is the
    pixels that it may lose to rounding. With a `rule`, it has gravity or a pace of its own, and is
    judged against the move that it makes with no wall near. Its hitbox lies `insets`
    within the box that it is given. `lists` names what gets the walls, and what does not.
    """

    fn: Callable[..., Any]
    scale: Scale = field(default_factory=Scale)
    slack: float = 0
    gain: float = 1
    rule: Rule | None = None
    insets: Insets = (0, 0, 0, 0)
    lists: Lists = field(default_factory=Lists)
    budget: Budget = field(default_factory=Budget, compare=False)
    _free_moves: dict[Xy, Xy] = field(default_factory=dict, init=False, compare=False)

    def slow_walks(self, most: float = math.inf) -> list[Walk]:
        """At a walking pace, or at `most`. First come some that show if it keeps to its rule."""
        probes = self.free_walks if self.rule else []
        usual = walks(self.scale, min(self.scale.walking_pace, most), WALKS)
        return probes + usual + nudges(self.scale)

    def first_walks(self, count: int) -> list[Walk]:
        """A fair sample of the slow ones."""
        probes = self.free_walks if self.rule else []
        return probes + walks(self.scale, self.scale.walking_pace, count)

    @property
    def free_walks(self) -> list[Walk]:
        return [Walk(self._open_ground(move), [move], []) for move in PROBES]

    def free_move(self, move: Xy) -> Xy:
        """The move that it makes of this one on open ground."""
        if move not in self._free_moves:
            self._free_moves[move] = self._gone(self._open_ground(move), move)
        return self._free_moves[move]

    def step(self, box: Rect, move: Xy, walls: Sequence[Rect]) -> Frame:
        end = self._end(box, move, walls)
        if self.rule and (self.rule if move in PROBES else is_sane)(move, self.free_move(move)):
            move = self.free_move(move)
        if self.scale.whole and (self.rule or self.slack) and (end[0] % 1 or end[1] % 1):
            x, y = _on_a_pixel(end, blocks_of(box, walls))
            move, end = (move[0] + x - end[0], move[1] + y - end[1]), (x, y)
        return Frame(box, move, end, self.slack)

    def play(self, walk: Walk, *, may_meet_an_edge: bool = True) -> Played:
        box, blocks = walk.box, blocks_of(walk.box, walk.walls)
        frames: list[Frame] = []
        for move in walk.moves:
            frames.append(frame := self.step(box, move, walk.walls))
            if faults := faults_of(frame, blocks):
                walk = walk._replace(moves=walk.moves[: len(frames)])
                if may_meet_an_edge and self.goes_astray(box, move):
                    return Played(walk, frames, [], meets_an_edge=True)
                return Played(walk, frames, faults)
            box = frame.ended
        return Played(walk, frames, [])

    @property
    def depends_on_place(self) -> bool:
        """Whether a free move comes out otherwise in the middle of a screen."""
        with suppress(Exception):
            return self.goes_astray(Rect(300, 240, *self.scale.size), PROBES[0])
        return False

    def goes_astray(self, box: Rect, move: Xy) -> bool:
        """An edge may stop the move, or push back a box that stands still beyond it."""
        may_round = self.rule or self.slack or any(n % 1 for n in (box.x, box.y, *move))
        gone, leeway = self._gone(box, move), EDGE if may_round else HAIR
        parts = {(move[0], 0), (0, move[1]), (0, 0)} - {move}
        return (
            math.dist(gone, self.free_move(move)) > leeway
            # Two pixels on, it rounds alike. And on a small screen, open ground has edges too.
            or math.dist(gone, self._gone(box.moved(2, 2), move)) > HAIR
            or any(math.dist(self._gone(box, p), self.free_move(p)) > leeway for p in parts)
            or (
                math.dist(gone, move) > leeway
                and self._gone(self._open_ground(move, 0), move) == move
            )
        )

    def _open_ground(self, move: Xy, margin: float | None = None) -> Rect:
        margin = 2 * self.scale.tile + 8 if margin is None else margin
        x, y = (self.scale.margin + margin + max(0, -round(part)) for part in move)
        return Rect(x, y, *self.scale.size)

    def _gone(self, box: Rect, move: Xy) -> Xy:
        x, y = self._end(box, move, [])
        return x - box.x, y - box.y

    def _end(self, box: Rect, move: Xy, walls: Sequence[Rect]) -> Xy:
        handed = move if self.gain == 1 else (move[0] / self.gain, move[1] / self.gain)
        left, top, right, bottom = self.insets
        if any(self.insets):
            box = Rect(box.x - left, box.y - top, left + box.w + right, top + box.h + bottom)
        x, y = corner_of(self.budget.call(self.fn, box, *handed, list(walls)))
        return x + left, y + top


def _on_a_pixel(end: Xy, blocks: Sequence[Block]) -> Xy:
    """Games round either way to get their rectangle, so a pixel beside it that is clear will do."""
    xs, ys = ((math.floor(n), math.ceil(n)) for n in end)
    return min(product(xs, ys), key=lambda pixel: max(0, depth_at(pixel, blocks)))


def corner_of(answer: Any) -> Xy:
    """The top left corner in a box, in numbers that begin with x and y, or in `(box, more)`.

    >>> corner_of(Rect(1, 2, 3, 4)), corner_of([1, 2.5]), corner_of(((1, 2, 3, 4), "on floor"))
    ((1, 2), (1, 2.5), (1, 2))
    """
    if isinstance(getattr(answer, "shape", None), Rect):  # What `Space.slide` returns.
        answer = answer.shape
    if isinstance(answer, dict) and answer.keys() >= {"x", "y"}:
        answer = answer["x"], answer["y"]
    if isinstance(answer, tuple | list | np.ndarray) and len(answer) > 1:
        if not isinstance(answer[0], Real):
            return corner_of(answer[0])
        return _within_reason(answer[0], answer[1])
    if hasattr(answer, "x") and hasattr(answer, "y"):
        return _within_reason(answer.x, answer.y)
    raise wrong_type(answer, "the box where it ends")


def _within_reason(x: object, y: object) -> Xy:
    """Whole numbers come back as ints, which a game in whole pixels needs for its next frame."""
    corner = as_number(x), as_number(y)
    if max(map(abs, corner)) > FARTHEST:
        raise wrong_type(corner, "a position near where the box began")
    across, down = (int(n) if n.is_integer() else n for n in corner)
    return across, down
