"""What is typed by mistake for what: operators, functions, fields and words."""

from functools import lru_cache

from collisionlab.diagnosis.repair.kinds import Kind

_ARITHMETIC = ["+", "-", "*", "/", "//", "%"]
_COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
_BITWISE = ["&", "|", "^", "<<", ">>"]

# Any operator may stand for another of its family. These are the likelier slips among them.
_LIKELY: dict[str, dict[str, Kind]] = {
    "<": {"<=": Kind.TIE},
    "<=": {"<": Kind.TIE},
    ">": {">=": Kind.TIE},
    ">=": {">": Kind.TIE},
    "is": {"is not": Kind.NOT},
    "is not": {"is": Kind.NOT},
    "in": {"not in": Kind.NOT},
    "not in": {"in": Kind.NOT},
    "and": {"or": Kind.AND_OR, "&": Kind.WORD},
    "or": {"and": Kind.AND_OR},
    "&": {"|": Kind.AND_OR},
    "|": {"&": Kind.AND_OR},
    "+": {"-": Kind.SIGN},
    "-": {"+": Kind.SIGN},
    "**": {"*": Kind.POWER},
    "/": {"//": Kind.DIVISION},
    "//": {"/": Kind.DIVISION},
    "<<": {">>": Kind.SIGN},
    ">>": {"<<": Kind.SIGN},
    "+=": {"-=": Kind.SIGN, "=": Kind.ARITHMETIC},
    "-=": {"+=": Kind.SIGN},
    "*=": {"/=": Kind.ARITHMETIC},
    "/=": {"*=": Kind.ARITHMETIC, "//=": Kind.DIVISION},
    "//=": {"/=": Kind.DIVISION},
}


def operators_for(typed: str) -> dict[str, Kind]:
    """What may have been meant. `**` and `<<` are left out: they can take hours in one step."""
    family: dict[str, Kind] = {}
    if typed in _ARITHMETIC:
        family = dict.fromkeys(_ARITHMETIC, Kind.ARITHMETIC)
    elif typed in (*_BITWISE, "**"):
        family = dict.fromkeys([*_ARITHMETIC, "&", "|", ">>"], Kind.OPERATOR)
    elif typed in (*_COMPARISONS, "is", "is not"):
        family = dict.fromkeys(_COMPARISONS, Kind.COMPARISON)
    family.pop(typed, None)
    return family | _LIKELY.get(typed, {})


# The members of each family are mistaken for one another.
CALLS: list[tuple[Kind, list[str]]] = [
    (Kind.MIN_MAX, ["min", "max"]),
    (Kind.MIN_MAX, ["minimum", "maximum"]),
    (Kind.AND_OR, ["any", "all"]),
    (Kind.DIVISION, ["floor", "ceil", "trunc"]),
    (Kind.DIVISION, ["int", "round"]),
    (Kind.AXIS, ["sin", "cos"]),
    (Kind.AXIS, ["get_width", "get_height"]),
    (Kind.WORD, ["radians", "degrees"]),
]

FIELDS = [
    ["x", "y", "w", "h", "r", "cx", "cy"],
    ["x1", "y1", "x2", "y2"],
    ["left", "right", "top", "bottom", "centerx", "centery"],
    ["x", "y", "width", "height"],
    ["r", "radius"],
    ["real", "imag"],
]

SIDES = ["left", "right", "top", "bottom"]

# Calls that may be one too many, as `int` is in `x = int(x + speed)`.
NEEDLESS_CALLS = {"int": Kind.DIVISION, "round": Kind.DIVISION, "abs": Kind.ABS, "sqrt": Kind.POWER}

AXES = [
    ("width", "height"),
    ("right", "bottom"),
    ("left", "top"),
    ("column", "row"),
    ("across", "down"),
    ("x", "y"),
    ("w", "h"),
]


@lru_cache(maxsize=4096)
def on_the_x_axis(text: str) -> str:
    """The same for two pieces of code that differ only in their axis.

    >>> on_the_x_axis("a.y + a.height") == on_the_x_axis("a.x + a.width")
    True
    """
    for horizontal, vertical in AXES:
        text = text.replace(vertical, horizontal)
    return text
