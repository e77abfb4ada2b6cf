"""Call a learner's function safely: whatever it does, the caller gets a result or a message."""

from collisionlab.learner.calling import (
    Observation,
    ask,
    ask_many,
    is_stub,
    observe,
    require_function,
)
from collisionlab.learner.messages import LearnerError
from collisionlab.learner.values import as_number, as_pair, as_verdict, brief, wrong_type

__all__ = [
    "LearnerError",
    "Observation",
    "as_number",
    "as_pair",
    "as_verdict",
    "ask",
    "ask_many",
    "brief",
    "is_stub",
    "observe",
    "require_function",
    "wrong_type",
]
