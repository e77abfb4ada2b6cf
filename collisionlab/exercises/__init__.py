"""Exercises that draw a learner's mistake and name it.

A module here that offers a list named `EXERCISES` is found by itself. `core` does the checking.
"""

from collisionlab.exercises.core.catalog import exercise_names as exercise_names
from collisionlab.exercises.core.catalog import find_exercise as find_exercise
from collisionlab.exercises.core.checking import check
from collisionlab.exercises.core.help import hint, solution
from collisionlab.exercises.core.help import solution_source as solution_source
from collisionlab.exercises.core.picture import draw_shapes, world_around
from collisionlab.exercises.core.report import Report
from collisionlab.exercises.core.tasks import Challenge, Exercise, Scene

__all__ = [
    "Challenge",
    "Exercise",
    "Report",
    "Scene",
    "check",
    "draw_shapes",
    "hint",
    "solution",
    "world_around",
]
