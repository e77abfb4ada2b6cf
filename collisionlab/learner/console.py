"""Keep a learner's `print` and `input` away from the notebook while their function runs.

Only the worker's thread is diverted: a cell that prints at the same moment is left alone.
"""

import builtins
import sys
import threading
from dataclasses import dataclass
from typing import Any

from collisionlab.learner.messages import LearnerError, running_line

MOST_PRINTED = 1000
"""Characters kept of what one job prints. The rest is dropped, so an endless loop fills nothing."""


@dataclass
class Transcript:
    """What one job printed, and the learner's line that printed first."""

    text: str = ""
    line: str = ""

    def write(self, text: str) -> int:
        if not self.text:
            self.line = running_line(sys._getframe())
        self.text += text[: MOST_PRINTED - len(self.text)]
        return len(text)


class _ThisThread(threading.local):
    transcript: Transcript | None = None


this_thread = _ThisThread()


class _Stream:
    """Stands in for stdout or stderr."""

    def __init__(self, real: Any) -> None:
        self.real = real

    def write(self, text: str) -> Any:
        return (this_thread.transcript or self.real).write(text)

    def flush(self) -> None:
        if this_thread.transcript is None:
            self.real.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.real, name)


class _Input:
    """Stands in for `input`, which would wait for a person who is never asked."""

    def __init__(self, real: Any) -> None:
        self.real = real

    def __call__(self, *prompt: object) -> Any:
        if this_thread.transcript is None:
            return self.real(*prompt)
        raise LearnerError(
            "Your function called input(), but nobody can type an answer here. "
            "All that it needs is in its arguments."
        )


class _Diversion:
    """A context in which the stand-ins are in place. Any number of threads may be inside it."""

    PLACES = ((sys, "stdout", _Stream), (sys, "stderr", _Stream), (builtins, "input", _Input))

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._users = 0

    def __enter__(self) -> None:
        with self._lock:
            self._users += 1
            for module, name, stand_in in self.PLACES:
                if not isinstance(current := getattr(module, name), stand_in):
                    setattr(module, name, stand_in(current))

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            for module, name, stand_in in self.PLACES:
                if not self._users and isinstance(current := getattr(module, name), stand_in):
                    setattr(module, name, current.real)


diverted = _Diversion()
