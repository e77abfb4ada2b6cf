"""The live figure and the lab frame: all that is needed to write a lab."""

from collisionlab.widgets.contest import Contest, Method, Values
from collisionlab.widgets.controls import Choice, Custom, Slider, Toggle
from collisionlab.widgets.game_design import GameDesign, Replay
from collisionlab.widgets.lab import Design, Lab
from collisionlab.widgets.player import Player
from collisionlab.widgets.tour import Scene

__all__ = [
    "Choice",
    "Contest",
    "Custom",
    "Design",
    "GameDesign",
    "Lab",
    "Method",
    "Player",
    "Replay",
    "Scene",
    "Slider",
    "Toggle",
    "Values",
]
