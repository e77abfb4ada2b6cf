"""What must hold for every exercise of the course."""

import math
from dataclasses import replace

import numpy as np
import pytest

import collisionlab as cl
from collisionlab import geometry
from collisionlab.exercises import (
    Challenge,
    check,
    exercise_names,
    find_exercise,
    solution_source,
)
from tests.exercises.wrong_attempts import wrong_attempts

pytestmark = pytest.mark.parametrize("name", exercise_names())


def test_the_solution_passes_as_a_learner_would_type_it(name):
    shapes = {kind.__name__: kind for kind in geometry.Shape.__args__}
    notebook = {"cl": cl, "math": math, "np": np, **shapes}
    exec(solution_source(name, called="mine"), notebook)
    report = check(name, notebook["mine"])
    assert report.passed, report
    assert report.counterexample is None


def test_a_stub_is_not_started(name):
    report = check(name, lambda *args: ...)
    assert not report.passed
    assert "not started" in report.diagnosis


def test_there_is_help(name):
    exercise = find_exercise(name)
    assert len(exercise.hints) >= 2
    assert exercise.reasoning


def test_each_wrong_model_gets_its_own_diagnosis(name):
    exercise = find_exercise(name)
    attempts = list(wrong_attempts(exercise))
    assert len({text for text, _ in attempts}) >= 2
    if isinstance(exercise, Challenge):
        assert len(dict(attempts)) == len(attempts)
    else:
        exercise = replace(exercise, reduce=False)  # It is slow, and has no say in a diagnosis.
    for text, model in attempts:
        report = check(exercise, model)
        assert not report.passed, text
        assert report.diagnosis == text


def test_a_failure_is_drawn_and_is_the_same_each_time(name):
    _, model = next(wrong_attempts(find_exercise(name)))
    first, second = check(name, model), check(name, model)
    assert repr(first) == repr(second)
    assert first.counterexample is not None
    assert first.picture().startswith(b"\x89PNG")
