"""The course's colors. They stay apart for color-blind eyes (the Okabe-Ito palette)."""

PAPER = "#ffffff"
INK = "#1f2937"
MUTED = "#5b6472"
GRID = "#eceef1"
FRAME = "#c9ced6"

A = "#0072b2"
B = "#e69f00"
HIT = "#c2410c"
CLEAR = "#00795a"

TRUE_HIT = "#d5e6fb"
FALSE_HIT = "#efb3d4"
FALSE_MISS = "#7ccdb2"
FALSE_MISS_STRIPE = "#c9ecdf"

# Amber is too pale to read as lettering on paper.
_LETTERING = {B: "#946200"}


def for_lettering(color: str) -> str:
    """The shade in which to write about something drawn in `color`."""
    return _LETTERING.get(color, color)
