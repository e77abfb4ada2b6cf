"""Text as outlines. Laying out a matplotlib Text costs milliseconds; joining glyphs does not."""

from functools import lru_cache

import numpy as np
from matplotlib.font_manager import FontProperties, findfont, get_font
from matplotlib.path import Path
from matplotlib.textpath import TextPath, text_to_path

# Capital letters of DejaVu Sans, which matplotlib ships, are this fraction of the font's size.
CAP_HEIGHT = 0.73


def font(bold: bool = False, size: float = 1) -> FontProperties:
    return FontProperties(family="DejaVu Sans", weight="bold" if bold else "normal", size=size)


@lru_cache(maxsize=1024)
def _glyph(character: str, bold: bool) -> tuple[Path | None, float]:
    face = get_font(findfont(font(bold)))
    if not face.get_char_index(ord(character)):
        return _glyph(" " if character.isspace() else "\N{REPLACEMENT CHARACTER}", bold)
    face.set_size(text_to_path.FONT_SCALE, text_to_path.DPI)
    advance = face.load_char(ord(character)).linearHoriAdvance / 65536 / text_to_path.FONT_SCALE
    if not len(face.get_path()[0]):
        return None, advance
    drawn = TextPath((0, 0), character, size=1, prop=font(bold))
    return Path(drawn.vertices, drawn.codes), advance


@lru_cache(maxsize=512)
def outline(text: str, bold: bool) -> tuple[Path, float]:
    """One line of text at size 1, y up from its baseline, and its width."""
    glyphs, width = [], 0.0
    for character in text:
        glyph, advance = _glyph(character, bold)
        if glyph is not None:
            glyphs.append(Path(np.add(glyph.vertices, (width, 0)), glyph.codes))
        width += advance
    return Path.make_compound_path(*glyphs), width
