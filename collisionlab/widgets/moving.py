"""A lab that can run one of its sliders by itself."""

from dataclasses import replace
from typing import Any

from collisionlab.drawing.picture import drawing_lock
from collisionlab.widgets.controls import Control, Slider, Toggle
from collisionlab.widgets.lab import Design, Lab


class MovingLab(Lab):
    """A design with two more controls: a `frame` slider, and a `moving` switch that runs it.

    The browser asks for each next frame, and the run ends with the slider, so nothing is left on.
    """

    LAST_FRAME = 600

    def __init__(self, design: Design, **values: Any) -> None:
        clock: dict[str, Control] = {
            "frame": Slider("Frame", 0, self.LAST_FRAME, 0),
            "moving": Toggle("Move"),
        }
        super().__init__(replace(design, controls={**design.controls, **clock}), **values)
        self.figure.listeners["more"] = lambda _message: self._tick()

    def _tick(self) -> None:
        if self.controls["moving"].value:
            frame = self.controls["frame"].value % self.LAST_FRAME + 1
            self.set(frame=frame, moving=frame < self.LAST_FRAME)

    def _redraw(self) -> None:
        with drawing_lock:
            super()._redraw()
            if not (self.closed or self._holding) and self.controls["moving"].value:
                beside: dict[str, Any] = self.figure.shown | {"unfinished": True}
                self.figure.show(None, **beside)
