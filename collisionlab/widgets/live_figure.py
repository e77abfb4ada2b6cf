"""A picture and its readout in the browser. One message carries both, so they always agree."""

import zlib
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import anywidget
import traitlets

from collisionlab.drawing import Picture, World
from collisionlab.drawing.pen import Sketch
from collisionlab.drawing.picture import drawing_lock

# Device pixels to a picture pixel. The bounds keep text legible and frames affordable.
_SCALES = (0.5, 4.0)
# Bytes. A smaller frame arrives sooner as it is, since a browser inflates only asynchronously.
_WORTH_DEFLATING = 100_000

Message = dict[str, Any]


def asset(*names: str) -> str:
    """The text of front-end files of this package, joined."""
    return "\n".join(files(__package__).joinpath(name).read_text("utf-8") for name in names)


class LiveFigure(anywidget.AnyWidget):
    """Shows sketches on a canvas, sending only the pixels that changed.

    `listeners` maps the type of a message from the browser to what handles it.
    """

    _esm = asset(
        "page.js", "patching.js", "dragging.js", "access.js", "waiting.js", "live_figure.js"
    )
    _css = asset("lab.css")

    size = traitlets.List(traitlets.Int()).tag(sync=True)
    # A trait and not a message: the browser holds back a trait's changes while one is in flight.
    dragged = traitlets.Dict().tag(sync=True, echo_update=False)

    def __init__(self, world: World) -> None:
        super().__init__(size=list(world.size))
        self.picture = Picture(world)
        self.sketch = Sketch()
        self.shown: Message = {}
        self.listeners: dict[str, Callable[[Message], object]] = {
            "view": self._new_view,
            "ping": lambda _message: self.send({"type": "pong"}),
        }
        self.add_class("cl-figure")
        self.on_msg(self._receive)

    def show(self, sketch: Sketch | None, *, once: Message | None = None, **beside: Any) -> None:
        """Paint a sketch, or with None keep the picture, and send it with what stands `beside` it.

        The browser knows `html`, `alt`, `status`, `grips` and `unfinished`. They are sent again to
        a new view; what is in `once`, such as `beep`, is not.
        """
        with drawing_lock:
            if sketch is not None:
                self.picture.paint(sketch)
                self.sketch = sketch
            self.shown = beside
            self._send_frame(once or {}, whole=False)

    def close(self) -> None:
        self.listeners = {}
        # A widget is full of cycles, so its megabytes would wait for a full garbage collection.
        self.__dict__.pop("picture", None)
        super().close()

    def _send_frame(self, once: Message, whole: bool) -> None:
        height, width, _ = self.picture.pixels.shape
        frame: Message = {"type": "frame", "pixels": [width, height]}
        changes = self.picture.changes(whole=whole)
        if len(changes) > _WORTH_DEFLATING:
            changes, frame["deflated"] = zlib.compress(changes, level=1), True
        self.send(frame | self.shown | once, [changes])

    def _receive(self, _widget: object, message: Message, _buffers: object) -> None:
        with drawing_lock:
            if listener := self.listeners.get(message.get("type", "")):
                listener(message)

    def _new_view(self, message: Message) -> None:
        scale = min(max(message["scale"], _SCALES[0]), _SCALES[1])
        line_weight = message.get("line_weight", 1)
        if (scale, line_weight) != (self.picture.scale, self.picture.line_weight):
            self.picture = Picture(self.picture.world, scale, line_weight)
            self.picture.paint(self.sketch)
        self._send_frame({}, whole=True)
