"""The one player for every game. It runs only when the browser asks, so no thread can leak."""

import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any, Self

import numpy as np
from PIL import Image

from collisionlab.drawing import Readout
from collisionlab.drawing.overlay import SCREEN
from collisionlab.drawing.picture import drawing_lock, encode
from collisionlab.games import FRAME, Game
from collisionlab.learner import LearnerError
from collisionlab.widgets import lifetime
from collisionlab.widgets.frame import Frame
from collisionlab.widgets.game_controls import SPEEDS, checked, game_controls
from collisionlab.widgets.game_design import GameDesign, Replay
from collisionlab.widgets.game_scene import GameScene
from collisionlab.widgets.gamepad import Gamepad
from collisionlab.widgets.live_figure import LiveFigure, Message
from collisionlab.widgets.own_replay import read_keys, spelled_keys, under
from collisionlab.widgets.panel import as_html, error_html
from collisionlab.widgets.playback import Playback
from collisionlab.widgets.tour import Question, Scene

_BEHIND_THE_ART = (
    "The outlines are all that the rules can see; the rest is paint. On a hit, hatching marks the "
    "overlap and an arrow shows the response."
)


def _opening(replay: Replay | None, game: Game[Any]) -> dict[str, Any]:
    """The controls' values at the start of a scene."""
    speed = min(SPEEDS, key=lambda each: abs(each - (replay.speed if replay else 1)))
    return {"method": game.method, "time_step": FRAME, "speed": speed, "overlay": bool(replay)}


class Player(Frame):
    """A game, live and paused. It opens on free play, or on the tour's `scene` of that name.

    `values` are starting values for its controls.
    """

    def __init__(self, design: GameDesign[Any], scene: str | None = None, **values: Any) -> None:
        question = f"{design.goal} Reveal shows what the rules see."
        scenes: list[Question] = [Scene("Free play", question, _BEHIND_THE_ART), *design.tour]
        names = [each.name for each in scenes]
        if scene is not None and scene not in names:
            raise ValueError(f"This game has no scene {scene!r}. Its scenes are {names}.")
        free_play = GameScene(design, None, revealed=False)
        keys = free_play.playback.games[0].KEYS

        super().__init__(design.title, SCREEN, scenes)
        self.design = design
        self.controls = game_controls()
        self.gamepad = Gamepad(title=design.title, game_keys=list(keys)).add_class("cl-gamepad")
        self.figures = [self.figure]
        self._scene = free_play
        self._chosen: dict[str, Any] = {}
        self._run: float | None = None
        self._fault = ""
        self._holding = False
        self.widget.add_class("cl-game").children += (self.gamepad,)
        self.assemble(*self.controls.values())
        self.gamepad.on_msg(lambda _widget, message, _buffers: self.receive(message))
        for name, control in self.controls.items():
            control.observe(partial(self._control_moved, name), "value")
        try:
            self.tour.go(names.index(scene or names[0]))
            self.set(**values)
        except Exception:
            self.close()
            raise
        self._chosen = {name: self.controls[name].value for name in values if name != "rewind"}
        self._opened_on = self.tour.index

    @property
    def playback(self) -> Playback:
        """The games in play, with their history."""
        return self._scene.playback

    @property
    def game(self) -> Game[Any]:
        """The game in play. Of two side by side, it is the flawed one."""
        return self.playback.games[0]

    def set(self, **values: Any) -> None:
        """Change controls by name."""
        for name, value in {n: checked(self.controls, n, v) for n, v in values.items()}.items():
            self.controls[name].value = value

    def add_scene(
        self,
        name: str,
        question: str,
        answer: str,
        /,
        keys: Iterable[Sequence[Any]] | None = None,
        method: str | None = None,
        fixed: str | None = None,
        time_step: float = FRAME,
    ) -> Self:
        """Add a replay of free play to the tour and go to it: `keys`, or else those just played.

        It runs under `method`, and Reveal plays the method named `fixed` beside it.
        """
        if keys is None:
            played = self.scene_settings()
            played["method"] = method or played["method"]
            return self.add_scene(name, question, answer, fixed=fixed, **played)
        start = self.design.start
        flawed, mended = under(start, method), under(start, fixed) if fixed else None
        replay = Replay(name, question, answer, flawed, mended, read_keys(keys, time_step, start()))
        self.design = replace(self.design, tour=[*self.design.tour, replay])
        self.tour.scenes.append(replay)
        self.tour.go(len(self.design.tour))
        return self

    def settings(self) -> dict[str, Any]:
        replay = self._scene.replay
        opening = _opening(replay, (replay.flawed if replay else self.design.start)())
        now = {name: self.controls[name].value for name in opening}
        changed = {name: value for name, value in now.items() if value != opening[name]}
        return ({"scene": replay.name} if replay else {}) | changed

    def scene_settings(self) -> dict[str, Any]:
        # A tour scene is staged in its own way, so its keys would mean nothing in free play.
        played = [] if self._scene.replay else self.playback.played
        return spelled_keys(played) | {"method": self.game.method}

    def stage(self, index: int, revealed: bool) -> None:
        with self._changing():
            self._run = None
            if revealed and index == 0 and self._scene.replay is None:
                self.controls["overlay"].value = True  # The game in progress is not thrown away.
                return
            self._set_up(self.design.tour[index - 1] if index else None, revealed)
            if self._chosen and index == self._opened_on:
                self.set(**self._chosen)
                self.game.method = self.controls["method"].value
        if revealed and self._scene.replay:
            self.gamepad.send({"type": "play"})

    def receive(self, message: Message) -> None:
        """Act on one message from the gamepad."""
        with drawing_lock:
            if self.closed:
                return
            kind, keys, run = message["type"], frozenset(message["keys"]), message.get("run")
            if kind == "tick" and run != self._run:  # Stopped here, or another view has taken over.
                self.figure.show(None, once={"run": run, "stop": True}, **self.figure.shown)
            elif kind == "tick":
                with self._changing(run):
                    self._steer(keys)
                    speed, dt = self.controls["speed"].value, self.controls["time_step"].value
                    self.playback.run(message["seconds"] * speed, dt, keys)
                    self._run = None if self.playback.ended else run
            elif kind != "pause" or run == self._run:
                with self._changing():
                    self._command(kind, keys, run)

    def snapshot(self) -> bytes:
        with drawing_lock:
            first = super().snapshot()
            if len(self.figures) == 1:
                return first
            left = Image.open(io.BytesIO(first)).convert("RGBA")
            right = Image.fromarray(self.figures[1].picture.pixels).resize(left.size)
            return encode(np.hstack([np.asarray(left), np.asarray(right)]))

    def _set_up(self, replay: Replay | None, revealed: bool) -> None:
        self._scene = GameScene(self.design, replay, revealed)
        game, games = self.game, self.playback.games
        self.controls["method"].options = game.methods
        self.set(**_opening(replay, game) | ({"overlay": True} if revealed else {}))
        if len(games) > len(self.figures):
            self.figures.append(LiveFigure(SCREEN).add_class("cl-rival"))
            self.widget.add_class("cl-versus").children += (self.figures[1],)
        elif len(games) < len(self.figures):
            rival = self.figures.pop()
            self.widget.remove_class("cl-versus")
            self.widget.children = [child for child in self.widget.children if child is not rival]
            lifetime.close_tree(rival)

    def _command(self, kind: str, keys: frozenset[str], run: float | None) -> None:
        playback, method, shown = self.playback, self.controls["method"], self.controls["overlay"]
        match kind:
            case "play":
                self._steer(keys)
                if playback.ended:
                    playback.restart()
                self._run = run
            case "pause":
                self._run = None
            case "step":
                self._run = None
                self._steer(keys)
                playback.step(self.controls["time_step"].value, keys)
            case "back":
                self._run = None
                playback.seek(playback.position - 1)
            case "restart":
                playback.restart()
            case "method":
                method.index = (method.index + 1) % len(method.options)
                self.game.method = method.value
            case "overlay":
                shown.value = not shown.value

    def _steer(self, keys: frozenset[str]) -> None:
        if keys:
            self.playback.take_over()

    def _control_moved(self, name: str, change: Any) -> None:
        with drawing_lock:
            if self.closed or self._holding:
                return
            with self._changing():
                if name == "method":
                    self.game.method = change["new"]
                elif name == "rewind":
                    self._run = None
                    self.playback.seek(change["new"])

    @contextmanager
    def _changing(self, answering: float | None = None) -> Iterator[None]:
        """Make any number of changes, then draw once. A learner's error pauses and is shown."""
        with self.reporting():
            self._holding, self._fault = True, ""
            try:
                try:
                    yield
                except Exception as error:
                    self._run = None
                    if not isinstance(error, LearnerError):
                        raise
                    self._fault = str(error)
                self._update_controls()
            finally:
                self._holding = False
            self._draw({"run": answering, "stop": self._run is None})

    def _update_controls(self) -> None:
        playback, rewind = self.playback, self.controls["rewind"]
        self.gamepad.mode = "replay" if playback.recorded else "ended" if playback.ended else "free"
        self.controls["time_step"].disabled = self.gamepad.mode != "free"
        if self._run is None:  # Moving the slider in play would add a message to every frame.
            with rewind.hold_sync(), rewind.hold_trait_notifications():
                rewind.min, rewind.max = playback.span
            # Apart from the range: sent together, the browser clamps the value to the old one.
            rewind.value = playback.position

    def _draw(self, answer: Message) -> None:
        # The first figure goes last: its frame answers the tick, and so stands for both.
        for side, figure in reversed(list(enumerate(self.figures))):
            pen = figure.picture.pen()
            self._scene.draw(pen, side, self.controls["overlay"].value)
            self.readout = self._scene.readout(side, self.controls["time_step"].value)
            html, spoken = as_html(self.readout), f"{self.readout} {self.game.decision.sentence}"
            if self._fault and side == 0:
                self.readout, html = Readout(self._fault), error_html(f"Paused. {self._fault}")
            figure.show(
                pen.sketch,
                html=html,
                alt=self.title,
                # A screen reader could not keep up with a running game.
                status="" if self._run or side else spoken,
                once=None if side else answer,
            )
