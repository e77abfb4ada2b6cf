"""A matplotlib figure that repaints only its marks and encodes only what changed."""

import io
import threading
import zlib
from collections.abc import Hashable
from typing import Any, NamedTuple, cast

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

# Some JupyterLab versions run widget callbacks beside a running cell, and matplotlib's caches are
# not safe across threads. Whatever draws, or changes what a lab shows, holds this one lock.
drawing_lock = threading.RLock()


class Patch(NamedTuple):
    """A PNG of part of a picture, and its top left corner in device pixels."""

    x: int
    y: int
    png: bytes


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


def encode(pixels: NDArray[np.uint8], *, hurry: bool = False) -> bytes:
    """RGBA rows as an opaque PNG. In a `hurry`, it is larger and takes a fraction of the time."""
    file = io.BytesIO()
    options = {"compress_level": 1, "compress_type": zlib.Z_RLE} if hurry else {}
    Image.fromarray(pixels).convert("RGB").save(file, "png", **options)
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
        self._sent: NDArray[np.uint32] | None = None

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
                for _, marks in sketch.backdrops:
                    for mark in marks():
                        mark.paint(self._surface)
                self._background = self._canvas.copy_from_bbox(self._canvas.figure.bbox)
                self._backdrop_keys = keys
            for mark in sketch.marks:
                mark.paint(self._surface)

    def png(self) -> bytes:
        return encode(self.pixels)

    def patch(self, *, whole: bool = False) -> Patch | None:
        """The rectangle that changed since the last patch, or None if nothing did."""
        packed = self.pixels.view(np.uint32)[..., 0]
        if whole or self._sent is None:
            self._sent = packed.copy()
            return Patch(0, 0, encode(self.pixels, hurry=True))
        changed = packed != self._sent
        rows = np.flatnonzero(changed.any(axis=1))
        if not rows.size:
            return None
        top, bottom = int(rows[0]), int(rows[-1]) + 1
        columns = np.flatnonzero(changed[top:bottom].any(axis=0))
        area = np.s_[top:bottom, columns[0] : columns[-1] + 1]
        self._sent[area] = packed[area]
        return Patch(int(columns[0]), top, encode(self.pixels[area], hurry=True))
