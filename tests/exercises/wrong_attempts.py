"""The wrong answers that an exercise knows about."""

from collisionlab.exercises import Challenge


def wrong_attempts(exercise):
    """Pairs of the diagnosis that is due and a function that should get it."""
    if isinstance(exercise, Challenge):
        for args in exercise.near_misses:
            found = args if len(exercise.names) > 1 else args[0]
            yield exercise.judge(*args), lambda found=found: found
    else:
        for text, models in exercise.mistakes.items():
            for model in [models] if callable(models) else models:
                yield text, model
