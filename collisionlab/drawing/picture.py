"""A matplotlib figure that repaints only its marks and encodes only what changed."""

import io
import math
import threading
from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

from collisionlab.drawing import theme
from collisionlab.drawing.marks import Mark, Surface
from collisionlab.drawing.pen import Pen, Sketch
from collisionlab.drawing.world import World

# At this resolution a matplotlib point is one picture pixel.
DPI = 72
_LONGEST_SKIP = 255

# Some JupyterLab versions run widget callbacks beside a running cell, and matplotlib's caches are
# not safe across threads. Whatever draws, or changes what a lab shows, holds this one lock.
drawing_lock = threading.RLock()


def add_axes(figure: Figure, world: World) -> Axes:
    """The world's empty plot: y down, with its ticks and grid."""
    plot, (width, height) = world.plot, world.size
    axes = figure.add_axes(
        (plot.x / width, 1 - (plot.y + plot.h) / height, plot.w / width, plot.h / height),
        xlim=(world.x, world.x + world.w),
        ylim=(world.y + world.h, world.y),
        facecolor=theme.PAPER,
    )
    if not world.axes:
        axes.set_axis_off()
    axes.grid(color=theme.GRID, linewidth=1)
    axes.tick_params(length=0, labelsize=11, labelcolor=theme.MUTED, pad=5)
    axes.locator_params(nbins=8, steps=[1, 2, 5, 10])
    axes.spines[:].set(color=theme.FRAME, linewidth=1)
    if world.names:
        axes.set_xlabel(world.names[0], size=12, color=theme.INK, labelpad=3)
        axes.set_ylabel(world.names[1], size=12, color=theme.INK, labelpad=3)
    return axes


# A figure is full of cycles, so one for each run of a cell would leave megabytes to the collector.
@lru_cache(maxsize=4)
def _empty_plot(world: World, width: int, height: int, scale: float) -> NDArray[np.uint8]:
    """The axes alone, as RGBA rows."""
    dpi = DPI * scale
    # The extra hundredth keeps matplotlib from truncating a pixel away.
    figure = Figure(((width + 0.01) / dpi, (height + 0.01) / dpi), dpi, facecolor=theme.PAPER)
    canvas = cast(Any, FigureCanvasAgg(figure))
    with drawing_lock:
        add_axes(figure, world)
        canvas.draw()
    return np.array(canvas.buffer_rgba())


def encode(pixels: NDArray[np.uint8]) -> bytes:
    """RGBA rows as an opaque PNG."""
    file = io.BytesIO()
    Image.fromarray(pixels).convert("RGB").save(file, "png")
    return file.getvalue()


def _span(*runs: slice) -> slice:
    return slice(min(run.start for run in runs), max(run.stop for run in runs))


class Picture:
    """A world on an Agg canvas, with `scale` device pixels to each picture pixel.

    >>> picture = Picture(World(100, 50))
    >>> pen = picture.pen()
    >>> pen.dot((50, 25))
    >>> picture.paint(pen.sketch)
    >>> picture.png()[1:4]
    b'PNG'
    """

    def __init__(self, world: World, scale: float = 1, line_weight: float = 1) -> None:
        self.world = world
        self.scale = scale
        self.line_weight = line_weight
        width, height = (round(side * scale) for side in world.size)
        self._blank = self._background = _empty_plot(world, width, height, scale)
        self._backdrop_keys: list[Hashable] | None = []
        self._surface = Surface(width, height, scale, line_weight)
        self.pixels = self._surface.pixels
        self.pixels[:] = self._blank
        self._sent = np.zeros((height, width), dtype="<u4")
        # Only rows that marks have reached are wiped, and searched for changes.
        self._marked = self._unsent = slice(0, height)

    def pen(self) -> Pen:
        return Pen(self.world)

    def paint(self, sketch: Sketch) -> None:
        """Replace what the picture shows."""
        with drawing_lock:
            keys = [key for key, _ in sketch.backdrops]
            if keys == self._backdrop_keys:
                self.pixels[self._marked] = self._background[self._marked]
            else:
                self._backdrop_keys, self._marked = None, slice(0, len(self.pixels))
                self.pixels[:] = self._blank
                for mark in sketch.scenery():
                    mark.paint(self._surface)
                self._background, self._backdrop_keys = self.pixels.copy(), keys
            reached = self._rows_reached(sketch.marks)
            self._unsent, self._marked = _span(self._unsent, self._marked, reached), reached
            for mark in sketch.marks:
                mark.paint(self._surface)

    def _rows_reached(self, marks: Iterable[Mark]) -> slice:
        top, bottom = float(self.world.size[1]), 0.0
        for mark in marks:
            high, low = mark.reach(self.line_weight)
            top, bottom = min(top, high), max(bottom, low)
        # Two rows more, for smoothed edges and rounding.
        first, last = max(top * self.scale - 2, 0), min(bottom * self.scale + 2, len(self.pixels))
        return slice(int(first), math.ceil(last))

    def png(self) -> bytes:
        return encode(self.pixels)

    def changes(self, *, whole: bool = False) -> bytes:
        """The pixels that changed since the last call, or else the `whole` picture.

        Each is four bytes: red, green, blue, and how far it lies past the one before, in reading
        order. Moving a shape changes only thin rims, so this is about as small as a PNG of the
        rectangle around them, and needs no encoder.
        """
        colors, rows = self.pixels.view("<u4")[..., 0], self._unsent
        wanted = np.full(colors.shape, whole)
        if not whole:
            np.not_equal(colors[rows], self._sent[rows], out=wanted[rows])
        wanted.ravel()[::_LONGEST_SKIP] = True  # Stepping stones, so that a skip fits in its byte.
        places = np.flatnonzero(wanted)
        self._sent.ravel()[places] = fresh = colors.ravel()[places]
        self._unsent = slice(len(colors), 0)
        skips = fresh.view(np.uint8)[3::4]
        skips[0], skips[1:] = 0, places[1:] - places[:-1]
        return fresh.tobytes()
