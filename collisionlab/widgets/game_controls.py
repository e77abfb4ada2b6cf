"""The ipywidgets below a game."""

from typing import Any

import ipywidgets

from collisionlab.games import FRAME

TIME_STEPS = (1 / 240, 1 / 120, FRAME, 1 / 30, 1 / 20, 1 / 10, 1 / 5, 1 / 2)
SPEEDS = (0.05, 0.1, 0.25, 0.5, 1.0)


def milliseconds(dt: float) -> str:
    return f"{dt * 1000:.0f} ms"


def game_controls() -> dict[str, Any]:
    """The methods and the reach of rewind are filled in as each game is staged."""
    steps = [(milliseconds(dt), dt) for dt in TIME_STEPS]
    speeds = [(f"{speed:.0%}", speed) for speed in SPEEDS]
    return {
        "method": ipywidgets.Dropdown(description="Method"),
        "time_step": ipywidgets.SelectionSlider(
            options=steps, value=FRAME, description="Time step"
        ),
        "speed": ipywidgets.SelectionSlider(options=speeds, value=1.0, description="Speed"),
        "rewind": ipywidgets.IntSlider(0, max=0, description="Rewind").add_class("cl-rewind"),
        "overlay": ipywidgets.Checkbox(description="Show colliders and pushes", indent=False),
    }


def checked(controls: dict[str, Any], name: str, value: Any) -> Any:
    """`value` as the named control holds it. A time step need only be right to a millisecond."""
    if name not in controls:
        raise TypeError(f"This game has no {name!r}. Its controls are {list(controls)}.")
    control = controls[name]
    allowed: dict[Any, Any]
    if name == "rewind":
        allowed = {step: step for step in range(control.min, control.max + 1)}
        choices = f"a step from {control.min} to {control.max}"
    else:
        options = {"time_step": TIME_STEPS, "speed": SPEEDS, "overlay": (False, True)}
        values = options.get(name) or control.options
        allowed = {_rounded(each): each for each in values}
        choices = f"one of {list(allowed)}"
    if _rounded(value) not in list(allowed):
        raise ValueError(f"{name} must be {choices}, not {value!r}.")
    return allowed[_rounded(value)]


def _rounded(value: Any) -> Any:
    return round(value, 3) if isinstance(value, float) else value
