"""Stop a runaway function by counting its work, which is the same on a busy machine.

A step is a line of the person's own code, or a call of any Python function. They are counted by
`sys.settrace` on the caller's thread, so no other thread or process is needed.
"""

import dis
import sys
import time
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

from collisionlab.learner.messages import LearnerError, running_line, with_line
from collisionlab.learner.ownership import is_own
from collisionlab.learner.ranges import CountedRange
from collisionlab.learner.values import settled

Watcher = Callable[[FrameType, str, Any], object]

STEPS = 2_000_000
"""The usual budget for one call: about half a second of processor time."""

STEPS_TO_CLEAN_UP = 1000
"""What `finally` and `with` may take after a stop. From then on every step raises it again."""

SECONDS_TO_CLEAN_UP = 1.0
"""The same after an interrupt, for a loop that swallows it and then waits."""

LAST_RESORT_SECONDS = 20.0
"""The clock's limit for one call, since waiting takes no steps."""

# Python 3.11 reports no lines for `while True: pass`: one instruction, which jumps to itself.
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1]) if sys.version_info < (3, 12) else None


class Stopped(LearnerError):
    """Its `kind` is "never-returns" if the budget ran out, and "too-slow" if the clock did."""


class _Stop(BaseException):
    """Not an `Exception`, so that `except Exception` lets it through."""


class Budget:
    """Calls functions, and allows each call `steps`.

    `watch(frame, event, value)` sees each line, return and exception of the person's own code. It
    may stop the call by returning True. `used` is what the last call took, and `spent` what all
    `calls` have.

    >>> Budget(100).call(max, 2, 5)
    5
    """

    def __init__(self, steps: int = STEPS, watch: Watcher | None = None) -> None:
        self.steps, self.watch = steps, watch
        self.used = self.spent = self.calls = 0

    def call(self, fn: Callable[..., Any], *args: Any) -> Any:
        """`fn(*args)`, or `Stopped`. Whatever `fn` itself raises is passed on."""
        meter, before = _Meter(self.steps, self.watch), sys.gettrace()
        try:
            sys.settrace(meter.on_call)
            answer = fn(*args)
            answer = answer if type(answer) is bool else settled(answer)
        except SystemExit as error:
            sys.settrace(before)
            message = "Your function tried to exit Python. Use return to hand back your answer."
            raise LearnerError(message).with_traceback(error.__traceback__) from None
        except BaseException:
            if not meter.reason:
                raise
        finally:
            sys.settrace(before)
            for namespace in meter.given_range:
                if namespace.get("range") is CountedRange:
                    del namespace["range"]
            self.used = self.steps if meter.reason else self.steps - meter.left
            self.spent += self.used
            self.calls += 1
        if meter.reason:  # It stands even if the function caught the stop and returned.
            raise meter.reason
        return answer


class _Meter:
    """The trace functions for one call."""

    def __init__(self, steps: int, watch: Watcher | None) -> None:
        self.steps = self.left = steps
        self.watch = watch
        self.deadline = time.monotonic() + LAST_RESORT_SECONDS
        self.reason: BaseException | None = None
        self.seen: dict[int, bool] = {}  # By id, since hashing a code object is slow.
        self.kept_alive: list[CodeType] = []
        self.spinning: list[CodeType] = []
        self.given_range: list[dict[str, Any]] = []

    def on_call(self, frame: FrameType, event: str, value: Any) -> Any:
        self.left -= 1
        code = frame.f_code
        is_theirs = self.seen.get(id(code))
        if is_theirs is None:
            is_theirs = self._first_call(frame)
        if is_theirs:
            if code in self.spinning:
                frame.f_trace_opcodes = True
            return self.on_step
        if self.left < 0 or (self.left % 64 == 0 and time.monotonic() > self.deadline):
            self._stop(frame)
        return None

    def on_step(self, frame: FrameType, event: str, value: Any) -> None:
        if self.watch and self.watch(frame, event, value):
            self.left = -1
        if event == "line" or event == "opcode":
            self.left -= 1
            if self.left < 0 or time.monotonic() > self.deadline:
                self._stop(frame)
        elif event == "exception" and value[0] is KeyboardInterrupt:
            # A bare `except:` may catch it, and a second interrupt must not buy more steps.
            self.reason, self.left = value[1], min(self.left, STEPS_TO_CLEAN_UP)
            self.deadline = min(self.deadline, time.monotonic() + SECONDS_TO_CLEAN_UP)

    def _first_call(self, frame: FrameType) -> bool:
        """Make ready for code that this call has not met yet, and say if it is the person's."""
        code, namespace = frame.f_code, frame.f_globals
        if code.co_name == "_find_and_load_unlocked" and not self.reason:
            # Only the first call has to import a module, so that must not count.
            self.left, self.deadline = self.steps, time.monotonic() + LAST_RESORT_SECONDS
            return False
        self.kept_alive.append(code)
        is_theirs = self.seen[id(code)] = is_own(code, namespace)
        if is_theirs and "range" in code.co_names and "range" not in namespace:
            namespace["range"] = CountedRange
            self.given_range.append(namespace)
        if is_theirs and _JUMP_TO_ITSELF and _JUMP_TO_ITSELF in code.co_code:
            self.spinning.append(code)
        return is_theirs

    def _stop(self, frame: FrameType) -> None:
        if not self.reason:
            self.reason, self.left = self._explain(frame), STEPS_TO_CLEAN_UP
        frame.f_trace = _ResumeTracing(self, frame)  # type: ignore[assignment]
        raise _Stop

    def _explain(self, frame: FrameType) -> Stopped:
        if self.left < 0:
            kind, after = "never-returns", f"{self.steps:,} steps"
            advice = "Look for a loop that never ends."
        else:
            kind, after = "too-slow", f"{LAST_RESORT_SECONDS:g} s"
            advice = "Either it waits for something, or this machine is very busy."
        message = f"Your function had not returned after {after}, so it was stopped. {advice}"
        return Stopped(with_line(message, running_line(frame)), kind=kind)


class _ResumeTracing:
    """Keeps a loop with a bare `except:` from swallowing the stop and running free.

    When a trace function raises, Python turns tracing off and then drops the frame's `f_trace`.
    With this object in that place, dropping it turns tracing back on.
    """

    def __init__(self, meter: _Meter, frame: FrameType) -> None:
        self.meter, self.frame = meter, frame

    def __del__(self) -> None:
        sys.settrace(self.meter.on_call)
        if is_own(self.frame.f_code, self.frame.f_globals):
            self.frame.f_trace = self.meter.on_step
