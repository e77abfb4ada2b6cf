"""The course's own sprites, drawn with Pillow, and saved as the files that a learner might have."""

import io
from collections.abc import Callable

from PIL import Image, ImageDraw

_CLEAR = (0, 0, 0, 0)
_OVERSAMPLE = 4  # drawn large and then shrunk, so that the edges are soft, as in real art
_BACKGROUND = "magenta"


class _Canvas:
    """Pillow's drawing calls, in the pixels of the finished sprite."""

    def __init__(self, width: int, height: int) -> None:
        self.image = Image.new("RGBA", (width * _OVERSAMPLE, height * _OVERSAMPLE), _CLEAR)
        self._draw = ImageDraw.Draw(self.image)

    def patch(self, color: str, *points: tuple[float, float]) -> None:
        self._draw.polygon([(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points], color)

    def mirrored(self, color: str, *points: tuple[float, float]) -> None:
        """A patch and its twin on the other side of the sprite."""
        self.patch(color, *points)
        self.patch(color, *[((self.image.width - 1) / _OVERSAMPLE - x, y) for x, y in points])

    def disk(self, color: str | tuple[int, ...], x: float, y: float, r: float) -> None:
        low, high = (x - r, y - r), (x + r, y + r)
        corners = [v * _OVERSAMPLE for v in low] + [v * _OVERSAMPLE - 1 for v in high]
        self._draw.ellipse(corners, color)


def _ship() -> _Canvas:
    canvas = _Canvas(48, 40)
    canvas.mirrored("#2a6fb0", (20, 22), (3, 29), (3, 36), (20, 32))
    canvas.mirrored("#7cc0ee", (20, 22), (3, 29), (3, 31), (20, 25))
    canvas.mirrored("#17406b", (1.5, 13), (3.5, 20), (4, 38), (0, 38), (0, 20))
    canvas.mirrored("#f2a33c", (24, 34), (20.5, 34), (22, 39), (24, 40))
    canvas.mirrored("#17406b", (24, 0), (23, 0), (19, 11), (17.5, 35), (24, 35))
    canvas.mirrored("#b7d3ea", (24, 2), (20.5, 11), (19, 33), (24, 33))
    canvas.mirrored("#0d8fa8", (24, 11), (22, 14), (21.5, 21), (24, 22))
    return canvas


def _rock() -> _Canvas:
    canvas = _Canvas(11, 10)
    canvas.patch("#8a5a1c", (3, 0), (8, 0), (11, 3), (10, 8), (7, 10), (2, 9), (0, 6), (1, 2))
    canvas.patch("#e6a532", (3, 1), (7.5, 1), (9.5, 3), (8, 7), (4, 7.5), (1.2, 5.5), (2, 2.5))
    canvas.disk("#8a5a1c", 4, 3.5, 1.25)
    canvas.disk("#a8701f", 7, 5, 1)
    return canvas


def _coin() -> _Canvas:
    canvas = _Canvas(36, 36)
    for color, radius in ("#17406b", 18), ("#7cc0ee", 16), ("#2a6fb0", 12):
        canvas.disk(color, 18, 18, radius)
    canvas.mirrored("#e6f3fc", (18, 9), (16, 16), (9, 18), (16, 20), (18, 27))
    return canvas


def _sword() -> _Canvas:
    canvas = _Canvas(44, 44)
    canvas.patch("#5b7fa3", (44, 0), (42, 7), (14, 35), (9, 30), (37, 2))
    canvas.patch("#b7d3ea", (43, 1), (11, 32), (10, 30), (37, 3))
    canvas.patch("#17406b", (10, 31), (13, 34), (4, 43), (1, 40))
    canvas.patch("#2a6fb0", (7, 26), (18, 37), (15.5, 39.5), (4.5, 28.5))
    canvas.disk("#2a6fb0", 3, 41, 3)
    return canvas


def _moon() -> _Canvas:
    canvas = _Canvas(40, 46)
    canvas.disk("#2a6fb0", 23, 23, 23)
    canvas.disk("#7cc0ee", 24, 23, 21)
    canvas.disk(_CLEAR, 31, 23, 19)
    for x, y, r in (7, 20, 2), (11, 33, 2.5), (14, 9, 1.5):
        canvas.disk("#2a6fb0", x, y, r)
    return canvas


_SPRITES: dict[str, Callable[[], _Canvas]] = {
    "ship": _ship,
    "coin": _coin,
    "sword": _sword,
    "moon": _moon,
    "rock": _rock,
}
_FORMATS = {"png": "PNG", "bmp": "BMP", "jpg": "JPEG"}


def example_image(name: str) -> io.BytesIO:
    """An image file in memory, such as "ship.png". A .bmp or .jpg has a magenta background."""
    sprite, _, suffix = name.partition(".")
    if sprite not in _SPRITES or suffix not in _FORMATS:
        raise ValueError(
            f"There is no example image {name!r}. The sprites are {', '.join(_SPRITES)}, "
            f"each as .{', .'.join(_FORMATS)}."
        )
    image = _SPRITES[sprite]().image.reduce(_OVERSAMPLE)
    if suffix != "png":
        flat = Image.new("RGB", image.size, _BACKGROUND)
        flat.paste(image, mask=image)
        image = flat
    file = io.BytesIO()
    image.save(file, _FORMATS[suffix])
    file.seek(0)
    file.name = name
    return file
