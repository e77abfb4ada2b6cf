"""A game's keys, buttons and clock, which all live in the browser."""

import anywidget
import traitlets

from collisionlab.widgets.live_figure import asset


class Gamepad(anywidget.AnyWidget):
    """Sends `play`, `tick` and `pause` while a game runs, and one message for any other button.

    `mode` is "free", "replay" while a recording lasts, or "ended" on its last step.
    """

    _esm = asset("page.js", "game_clock.js", "game_keys.js", "gamepad.js")
    _css = asset("game.css")

    title = traitlets.Unicode().tag(sync=True)
    game_keys = traitlets.List(traitlets.Unicode()).tag(sync=True)
    mode = traitlets.Unicode("free").tag(sync=True)
