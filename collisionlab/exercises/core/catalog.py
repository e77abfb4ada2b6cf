"""Find exercises by name."""

import difflib
import importlib
import pkgutil
from functools import cache

from collisionlab.exercises.core.tasks import Challenge, Exercise
from collisionlab.learner import brief


@cache
def _catalog() -> dict[str, Exercise | Challenge]:
    package = importlib.import_module("collisionlab.exercises")
    found: dict[str, Exercise | Challenge] = {}
    for module in pkgutil.iter_modules(package.__path__, f"{package.__name__}."):
        for exercise in getattr(importlib.import_module(module.name), "EXERCISES", ()):
            if found.setdefault(exercise.name, exercise) is not exercise:
                raise ValueError(f"Two exercises are named {exercise.name!r}. Rename one.")
    return found


def exercise_names() -> list[str]:
    """The name of every exercise of the course."""
    return sorted(_catalog())


def find_exercise(exercise: str | Exercise | Challenge) -> Exercise | Challenge:
    """The exercise of this name. An instructor's own exercise stands for itself."""
    if isinstance(exercise, Exercise | Challenge):
        return exercise
    if not isinstance(exercise, str):
        raise TypeError(
            f'The exercise\'s name comes first, such as "circles", not {brief(exercise)}.'
        )
    if exercise not in _catalog():
        names = exercise_names()
        guess = "".join(
            f" Did you mean {n!r}?" for n in difflib.get_close_matches(exercise, names, 1)
        )
        raise ValueError(
            f"There is no exercise named {exercise!r}.{guess} The names are: {', '.join(names)}."
        )
    return _catalog()[exercise]
