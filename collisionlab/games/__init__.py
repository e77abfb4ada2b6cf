"""Games as plain states with `step(dt, keys)`. They know no drawing, no widgets and no clock."""

from collisionlab.games.base import MINE, Game, Moment
from collisionlab.games.brick_breaker import BrickBreaker
from collisionlab.games.decision import Decision, Push
from collisionlab.games.diver import Diver
from collisionlab.games.platformer import Platformer
from collisionlab.games.recording import FRAME, Hold, each_step
from collisionlab.games.spider import Spider
from collisionlab.games.squash import Squash

__all__ = [
    "FRAME",
    "MINE",
    "BrickBreaker",
    "Decision",
    "Diver",
    "Game",
    "Hold",
    "Moment",
    "Platformer",
    "Push",
    "Spider",
    "Squash",
    "each_step",
]
