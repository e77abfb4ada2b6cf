"""What every lab and game has: a live figure, a tour, controls, a still picture, and an end."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import ipywidgets

from collisionlab.drawing import Readout, World
from collisionlab.drawing.picture import drawing_lock
from collisionlab.drawing.poster import poster
from collisionlab.widgets import lifetime
from collisionlab.widgets.live_figure import LiveFigure
from collisionlab.widgets.panel import error_html
from collisionlab.widgets.tour import Question, Tour


class Frame:
    """A subclass fills `controls`, calls `assemble`, and draws on `figure` inside `reporting`."""

    def __init__(self, title: str, world: World, scenes: Sequence[Question]) -> None:
        self.title = title
        self.controls: dict[str, Any] = {}
        self.readout: Readout | None = None
        self.closed = False
        self.figure = LiveFigure(world)
        self.tour = Tour(scenes, self.stage)
        self.widget = ipywidgets.Box([self.tour.widget, self.figure]).add_class("cl-lab")
        lifetime.close_with_cell(self)

    def assemble(self, *controls: Any) -> None:
        """Put widgets below the picture, in two columns. One of class `cl-wide` takes both."""
        self.widget.children += (ipywidgets.Box(controls).add_class("cl-controls"),)

    def stage(self, index: int, revealed: bool) -> None:
        """Set up a scene of the tour."""
        raise NotImplementedError

    def finish(self) -> None:
        """Complete whatever is still being drawn, for a still picture."""

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Hold the lock, and show an error in place of the readout before passing it on."""
        with drawing_lock:
            try:
                yield
            except Exception as error:
                message = f"This lab hit an error. {type(error).__name__}: {error}"
                self.readout = Readout(message)
                self.figure.show(None, html=error_html(message))
                raise

    def snapshot(self) -> bytes:
        """The current picture as PNG bytes."""
        with drawing_lock:
            if self.closed:
                raise ValueError("This lab is closed. Run its cell again for a new one.")
            self.finish()
            return self.figure.picture.png()

    def close(self) -> None:
        """Free the lab's widgets and picture."""
        with drawing_lock:
            if self.closed:
                return
            lifetime.forget(self)
            lifetime.close_tree(self.widget)
            # IPython keeps every result in `Out`, so a closed lab must hold on to nothing.
            title = self.title
            vars(self).clear()
            self.title, self.controls, self.closed = title, {}, True

    def __repr__(self) -> str:
        return f"{self.title}. {'Closed.' if self.closed else self.readout or ''}".strip()

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        with drawing_lock:
            if self.closed:
                return {"text/plain": repr(self)}, {}
            self.finish()
            still = poster(self.figure.picture, self.readout, self.tour.caption)
            data = self.widget._repr_mimebundle_(**options)
            data |= {"text/plain": repr(self), "image/png": still.png}
            return data, {"image/png": {"alt": repr(self), "width": still.width}}
