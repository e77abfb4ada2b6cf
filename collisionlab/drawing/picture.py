"""A matplotlib figure that repaints only its marks and encodes only what changed."""

import io
import threading
import zlib
from collections.abc import Hashable
from typing import Any, cast

import numpy as np
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from numpy.typing import NDArray
from PIL import Image

from collisionlab.drawing import theme
from collisionlab.drawing.marks import DPI, Surface
from collisionlab.drawing.pen import Pen, Sketch
from collisionlab.drawing.world import World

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
        # The extra hundredth keeps matplotlib from truncating a pixel away.
        width, height = ((round(side * scale) + 0.01) / (DPI * scale) for side in world.size)
        figure = Figure((width, height), DPI * scale, facecolor=theme.PAPER)
        self._canvas = cast(Any, FigureCanvasAgg(figure))
        with drawing_lock:
            add_axes(figure, world)
            self._canvas.draw()
        self._blank = self._background = self._canvas.copy_from_bbox(figure.bbox)
        figure.clear()
        self._backdrop_keys: list[Hashable] = []
        self._surface = Surface(self._canvas.get_renderer(), scale, line_weight)
        self.pixels: NDArray[np.uint8] = np.asarray(self._canvas.buffer_rgba())
        self._sent = np.zeros(self.pixels.size // 4, dtype="<u4")

    def pen(self) -> Pen:
        return Pen(self.world)

    def paint(self, sketch: Sketch) -> None:
        """Replace what the picture shows."""
        with drawing_lock:
            keys = [key for key, _ in sketch.backdrops]
            if keys == self._backdrop_keys:
                self._canvas.restore_region(self._background)
            else:
                self._canvas.restore_region(self._blank)
                for mark in sketch.scenery():
                    mark.paint(self._surface)
                self._background = self._canvas.copy_from_bbox(self._canvas.figure.bbox)
                self._backdrop_keys = keys
            for mark in sketch.marks:
                mark.paint(self._surface)

    def png(self) -> bytes:
        return encode(self.pixels)

    def changes(self, *, whole: bool = False) -> bytes:
        """The pixels that changed since the last call, or else the `whole` picture, deflated.

        Inside are all their skips, then all their colors, as little-endian 32-bit words. A skip
        counts from the changed pixel before, in reading order. Moving a shape changes only thin
        rims, so this takes a quarter of the time of a PNG of the rectangle around them.
        """
        colors = self.pixels.view("<u4").ravel()
        changed = np.arange(colors.size) if whole else np.flatnonzero(colors != self._sent)
        self._sent[changed] = fresh = colors[changed]
        skips = np.diff(changed, prepend=0).astype("<u4")
        return zlib.compress(skips.tobytes() + fresh.tobytes(), level=1)
