"""A matplotlib figure that repaints only its marks and encodes only what changed."""

import io
import threading
from collections.abc import Hashable
from functools import lru_cache
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

from collisionlab.drawing import theme
from collisionlab.drawing.marks import Surface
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
def _empty_plot(world: World, width: int, height: int, scale: float) -> object:
    """The axes alone, as a saved region that Agg can copy back."""
    dpi = DPI * scale
    # The extra hundredth keeps matplotlib from truncating a pixel away.
    figure = Figure(((width + 0.01) / dpi, (height + 0.01) / dpi), dpi, facecolor=theme.PAPER)
    canvas = cast(Any, FigureCanvasAgg(figure))
    with drawing_lock:
        add_axes(figure, world)
        canvas.draw()
    return canvas.copy_from_bbox(figure.bbox)


def encode(pixels: NDArray[np.uint8]) -> bytes:
    """RGBA rows as an opaque PNG."""
    file = io.BytesIO()
    Image.fromarray(pixels).convert("RGB").save(file, "png")
    return file.getvalue()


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
        self._backdrop_keys: list[Hashable] = []
        self._surface = Surface(width, height, scale, line_weight)
        self._surface.renderer.restore_region(self._blank)
        self.pixels = self._surface.pixels
        self._sent = np.zeros(self.pixels.size // 4, dtype="<u4")

    def pen(self) -> Pen:
        return Pen(self.world)

    def paint(self, sketch: Sketch) -> None:
        """Replace what the picture shows."""
        renderer = self._surface.renderer
        with drawing_lock:
            keys = [key for key, _ in sketch.backdrops]
            if keys == self._backdrop_keys:
                renderer.restore_region(self._background)
            else:
                renderer.restore_region(self._blank)
                for mark in sketch.scenery():
                    mark.paint(self._surface)
                self._background = renderer.copy_from_bbox(renderer.bbox)
                self._backdrop_keys = keys
            for mark in sketch.marks:
                mark.paint(self._surface)

    def png(self) -> bytes:
        return encode(self.pixels)

    def changes(self, *, whole: bool = False) -> bytes:
        """The pixels that changed since the last call, or else the `whole` picture.

        Each is four bytes: red, green, blue, and how far it lies past the one before, in reading
        order. Moving a shape changes only thin rims, so this is about as small as a PNG of the
        rectangle around them, and needs no encoder.
        """
        colors = self.pixels.view("<u4").ravel()
        wanted = np.ones(colors.size, dtype=bool) if whole else colors != self._sent
        wanted[::_LONGEST_SKIP] = True  # Stepping stones, so that every skip fits in its byte.
        places = np.flatnonzero(wanted)
        self._sent[places] = fresh = colors[places]
        skips = fresh.view(np.uint8)[3::4]
        skips[0], skips[1:] = 0, places[1:] - places[:-1]
        return fresh.tobytes()
