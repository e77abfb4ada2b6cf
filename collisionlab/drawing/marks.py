"""What a pen leaves behind, in picture pixels, and how matplotlib's Agg renderer paints it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, cast

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D, Bbox, TransformedPath
from numpy.typing import NDArray
from PIL import Image

from collisionlab.drawing.lettering import outline
from collisionlab.drawing.world import Box

Rgba = tuple[float, float, float, float]

# Agg draws a hatch's tile, one inch square, anew for each use. So our inch is small.
_PIXELS_PER_INCH = 18
_POINTS_PER_PIXEL = 72 / _PIXELS_PER_INCH
DASHES = (4.0, 3.5)
_HALO = (1.0, 1.0, 1.0, 0.85)
_HALO_WIDTH = 3
# Agg lists and sorts every pixel on a path's edge. For thousands of long lines at once, that is
# slow and takes hundreds of megabytes.
_VERTICES_AT_ONCE = 48


@lru_cache(maxsize=64)
def _clip_box(window: Box, scale: float, height: float) -> Bbox:
    x, y, w, h = (side * scale for side in window)
    return Bbox.from_bounds(x, height - y - h, w, h)


class Surface:
    """A renderer with `scale` device pixels to each picture pixel."""

    def __init__(self, width: int, height: int, scale: float, line_weight: float = 1) -> None:
        self.renderer = cast(Any, RendererAgg)(width, height, _PIXELS_PER_INCH * scale)
        self.pixels: NDArray[np.uint8] = np.asarray(self.renderer.buffer_rgba())
        self.scale = scale
        self.line_weight = line_weight
        self.height = height
        self.to_device = Affine2D.from_values(scale, 0, 0, -scale, 0, self.height)
        # Agg knows its last clip path only by address. Were that path freed, a new one could take
        # the address, and be given the old one's mask.
        self.last_clip: Path | None = None

    def context(self, window: Box) -> GraphicsContextBase:
        context: GraphicsContextBase = self.renderer.new_gc()
        context.set_clip_rectangle(_clip_box(window, self.scale, self.height))
        context.set_snap(False)
        return context


@dataclass(slots=True)
class Stroke:
    """A path, outlined or filled or both. With `within`, only its part inside that path shows."""

    window: Box
    path: Path
    edge: Rgba | None
    face: Rgba | None
    width: float
    dashed: bool = False
    within: Path | None = None
    hatch: Rgba | None = None

    def paint(self, surface: Surface) -> None:
        context = surface.context(self.window)
        context.set_linewidth(
            self.width * surface.line_weight * _POINTS_PER_PIXEL if self.edge else 0
        )
        if self.edge:
            context.set_foreground(self.edge, isRGBA=True)
        if self.dashed:
            context.set_dashes(0, [dash * _POINTS_PER_PIXEL for dash in DASHES])
        if self.within is not None:
            context.set_clip_path(TransformedPath(self.within, surface.to_device))
        if self.hatch:
            context.set_hatch("/")
            context.set_hatch_linewidth(_POINTS_PER_PIXEL)
            context.set_hatch_color(self.hatch)
        for part in [self.path] if self.face or self.hatch else _in_parts(self.path):
            surface.renderer.draw_path(context, part, surface.to_device, self.face)
        if self.within is not None:
            surface.last_clip = self.within


def _in_parts(path: Path) -> Iterator[Path]:
    """A compound path as several short ones, cut only where the pen lifts."""
    if path.codes is None or len(path) <= _VERTICES_AT_ONCE:
        yield path
        return
    vertices, codes = np.asarray(path.vertices), np.asarray(path.codes)
    lifts = np.flatnonzero(codes == Path.MOVETO)
    starts = lifts[np.diff(lifts // _VERTICES_AT_ONCE, prepend=-1) > 0]
    for start, end in pairwise([*starts, len(path)]):
        yield Path(vertices[start:end], codes[start:end])


@dataclass(slots=True)
class Words:
    """One line of text whose baseline starts at (x, y)."""

    window: Box
    x: float
    y: float
    text: str
    color: Rgba
    size: float
    bold: bool
    halo: bool

    def paint(self, surface: Surface) -> None:
        # On whole pixels, a letter looks the same wherever it stands.
        x, y = round(self.x * surface.scale), surface.height - round(self.y * surface.scale)
        context = surface.context(self.window)
        if self.halo:
            stamp, margin = _stamp(self.text, self.color, self.size, self.bold, surface.scale)
            surface.renderer.draw_image(context, x - margin, y - margin, stamp)
        else:
            size = self.size * surface.scale
            place = Affine2D.from_values(size, 0, 0, size, x, y)
            context.set_linewidth(0)
            surface.renderer.draw_path(context, outline(self.text, self.bold)[0], place, self.color)


@lru_cache(maxsize=128)
def _stamp(
    text: str, color: Rgba, size: float, bold: bool, scale: float
) -> tuple[NDArray[np.uint8], int]:
    """A label on its halo, bottom row first, and the margin left of and below its baseline."""
    path, width = outline(text, bold)
    size *= scale
    margin = round(size / 4 + _HALO_WIDTH * scale)
    surface = Surface(int(width * size) + 2 * margin, int(size) + 2 * margin, scale)
    place = Affine2D.from_values(size, 0, 0, size, margin, margin)
    context = surface.renderer.new_gc()
    context.set_snap(False)
    context.set_linewidth(_HALO_WIDTH * _POINTS_PER_PIXEL)
    context.set_foreground(_HALO, isRGBA=True)
    surface.renderer.draw_path(context, path, place)
    context.set_linewidth(0)
    surface.renderer.draw_path(context, path, place, color)
    return surface.pixels[::-1].copy(), margin


@dataclass(slots=True)
class Bitmap:
    """RGBA pixels stretched over a box without smoothing."""

    window: Box
    box: Box
    pixels: NDArray[np.uint8]

    def paint(self, surface: Surface) -> None:
        x, y, w, h = (side * surface.scale for side in self.box)
        left, top, right, bottom = round(x), round(y), round(x + w), round(y + h)
        if right > left and bottom > top:
            upright = Image.fromarray(self.pixels[::-1])
            stretched = upright.resize((right - left, bottom - top), Image.Resampling.NEAREST)
            surface.renderer.draw_image(
                surface.context(self.window), left, surface.height - bottom, np.array(stretched)
            )


Mark = Stroke | Words | Bitmap
