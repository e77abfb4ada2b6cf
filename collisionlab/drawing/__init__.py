"""Scenes drawn by matplotlib, quickly. Knows no widgets."""

from collisionlab.drawing import theme
from collisionlab.drawing.pen import Pen
from collisionlab.drawing.picture import Picture as Picture
from collisionlab.drawing.readout import Clause, Readout, number
from collisionlab.drawing.world import World

__all__ = ["Clause", "Pen", "Readout", "World", "number", "theme"]
