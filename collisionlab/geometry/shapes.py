"""The five shapes. They are immutable, and y points down.

A field keeps the int, float, Fraction or Decimal that it was given. It is annotated as `float`
so that ordinary arithmetic on fields passes a type checker.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, fields
from fractions import Fraction
from itertools import islice
from typing import Any, TypeAlias

from .arithmetic import Number, add, add_half, as_integers, checked, checked_pair, checked_size
from .outline import Outline, as_lattice, trace
from .plane import hull

#: The most vertices of a polygon. Work on two concave ones grows with the product of their counts.
MAX_VERTICES = 2000

_set = object.__setattr__


class _Value:
    """Prints and copies as the call that makes it."""

    __slots__ = ()

    def __reduce__(self: Any) -> tuple[type, tuple[Any, ...]]:
        return type(self), tuple(getattr(self, field.name) for field in fields(self))

    def __repr__(self) -> str:
        kind, values = self.__reduce__()
        return f"{kind.__name__}({', '.join(map(repr, values))})"


@dataclass(frozen=True, init=False, repr=False)
class Point(_Value):
    """A position with no size.

    >>> Point(1, 2).moved(3, 0)
    Point(4, 2)
    """

    x: float
    y: float

    def __init__(self, x: Number, y: Number) -> None:
        _set(self, "x", checked(x, "Point.x"))
        _set(self, "y", checked(y, "Point.y"))

    def moved(self, dx: Number, dy: Number) -> "Point":
        """A copy, `dx` to the right and `dy` down."""
        return Point(add(self.x, checked(dx, "dx")), add(self.y, checked(dy, "dy")))


@dataclass(frozen=True, init=False, repr=False)
class Segment(_Value):
    """The straight line from (x1, y1) to (x2, y2), ends included."""

    x1: float
    y1: float
    x2: float
    y2: float

    def __init__(self, x1: Number, y1: Number, x2: Number, y2: Number) -> None:
        _set(self, "x1", checked(x1, "Segment.x1"))
        _set(self, "y1", checked(y1, "Segment.y1"))
        _set(self, "x2", checked(x2, "Segment.x2"))
        _set(self, "y2", checked(y2, "Segment.y2"))

    def moved(self, dx: Number, dy: Number) -> "Segment":
        """A copy, `dx` to the right and `dy` down."""
        dx, dy = checked(dx, "dx"), checked(dy, "dy")
        return Segment(add(self.x1, dx), add(self.y1, dy), add(self.x2, dx), add(self.y2, dy))


@dataclass(frozen=True, init=False, repr=False)
class Circle(_Value):
    """A filled circle with its center at (x, y) and radius r."""

    x: float
    y: float
    r: float

    def __init__(self, x: Number, y: Number, r: Number) -> None:
        _set(self, "x", checked(x, "Circle.x"))
        _set(self, "y", checked(y, "Circle.y"))
        _set(self, "r", checked_size(r, "Circle.r"))

    def moved(self, dx: Number, dy: Number) -> "Circle":
        """A copy, `dx` to the right and `dy` down."""
        return Circle(add(self.x, checked(dx, "dx")), add(self.y, checked(dy, "dy")), self.r)


@dataclass(frozen=True, init=False, repr=False)
class Rect(_Value):
    """A filled, upright rectangle with its top left corner at (x, y).

    >>> Rect.from_center(10, 10, 4, 2)
    Rect(8.0, 9.0, 4, 2)
    """

    x: float
    y: float
    w: float
    h: float

    def __init__(self, x: Number, y: Number, w: Number, h: Number) -> None:
        _set(self, "x", checked(x, "Rect.x"))
        _set(self, "y", checked(y, "Rect.y"))
        _set(self, "w", checked_size(w, "Rect.w"))
        _set(self, "h", checked_size(h, "Rect.h"))

    @classmethod
    def from_center(cls, cx: Number, cy: Number, w: Number, h: Number) -> "Rect":
        """The rectangle of this size with its center at (cx, cy)."""
        cx, cy = checked(cx, "Rect.cx"), checked(cy, "Rect.cy")
        w, h = checked_size(w, "Rect.w"), checked_size(h, "Rect.h")
        return cls(add_half(cx, w, -1), add_half(cy, h, -1), w, h)

    @property
    def cx(self) -> float:
        """The x of the center."""
        center: float = add_half(self.x, self.w)
        return center

    @property
    def cy(self) -> float:
        """The y of the center."""
        center: float = add_half(self.y, self.h)
        return center

    def moved(self, dx: Number, dy: Number) -> "Rect":
        """A copy, `dx` to the right and `dy` down."""
        return Rect(add(self.x, checked(dx, "dx")), add(self.y, checked(dy, "dy")), self.w, self.h)


@dataclass(frozen=True, init=False, repr=False)
class Polygon(_Value):
    """A filled polygon, convex or concave, wound either way.

    >>> Polygon([(0, 0), (4, 0), (0, 3), (0, 0)])
    Polygon([(0, 0), (4, 0), (0, 3)])
    """

    vertices: tuple[tuple[float, float], ...]

    def __init__(self, vertices: Iterable[Iterable[Number] | Point]) -> None:
        if not isinstance(vertices, Iterable) or isinstance(vertices, str | set | frozenset):
            raise TypeError(
                f"Polygon.vertices must be a list of (x, y) pairs, not {type(vertices).__name__}."
            )
        pairs = [
            (v.x, v.y) if isinstance(v, Point) else checked_pair(v, f"Polygon.vertices[{i}]")
            for i, v in enumerate(islice(vertices, MAX_VERTICES + 2))
        ]
        if len(pairs) > 3 and pairs[0] == pairs[-1] and len(pairs) <= MAX_VERTICES + 1:
            pairs.pop()
        if len(pairs) < 3:
            raise ValueError(
                f"Polygon.vertices has {len(pairs)}. Give at least 3, or use a Segment or a Point."
            )
        if len(pairs) > MAX_VERTICES:
            raise ValueError(
                f"Polygon.vertices has more than {MAX_VERTICES:,}. Simplify or split the outline."
            )
        self._outline: Outline
        _set(self, "vertices", tuple(pairs))
        _set(self, "_outline", trace(pairs))

    def __repr__(self) -> str:
        return f"Polygon({list(self.vertices)})"

    def moved(self, dx: Number, dy: Number) -> "Polygon":
        """A copy, `dx` to the right and `dy` down.

        If rounding would dent a convex polygon or fold a thin one, the sums are kept as Fractions.
        """
        dx, dy = checked(dx, "dx"), checked(dy, "dy")
        with suppress(ValueError):
            copy = Polygon((add(x, dx), add(y, dy)) for x, y in self.vertices)
            if copy._outline.convex or not self._outline.convex:
                return copy
        return Polygon((add(x, Fraction(dx)), add(y, Fraction(dy))) for x, y in self.vertices)


Shape: TypeAlias = Point | Segment | Circle | Rect | Polygon


def convex_hull(points: Iterable[tuple[Number, Number]]) -> Polygon:
    """The smallest convex polygon around some points.

    >>> convex_hull([(0, 0), (1, 1), (4, 0), (0, 4)])
    Polygon([(0, 0), (4, 0), (0, 4)])
    """
    given = [checked_pair(point, f"points[{i}]") for i, point in enumerate(points)]
    named = dict(zip(as_lattice(given)[0], given, strict=True))
    corners = [named[corner] for corner in hull(list(named))]
    return Polygon(corners if len(corners) > 2 else corners + corners[-1:] * 2)


def outline(shape: Shape) -> Outline:
    """Describe any shape in the one exact form that the referee works on."""
    match shape:
        case Rect():
            (x, y, w, h), scale = as_integers((shape.x, shape.y, shape.w, shape.h))
            corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]
            return Outline(corners if w and h else sorted(set(corners)), 0, scale)
        case Circle():
            (x, y, r), scale = as_integers((shape.x, shape.y, shape.r))
            return Outline([(x, y)], r, scale)
        case Polygon():
            return shape._outline
        case Segment():
            return trace([(shape.x1, shape.y1), (shape.x2, shape.y2)])
        case Point():
            return trace([(shape.x, shape.y)])
    # With its module, so that pygame's Rect is not mistaken for ours.
    kind = f"{type(shape).__module__}.{type(shape).__name__}".removeprefix("builtins.")
    raise TypeError(f"Expected collisionlab's Point, Segment, Circle, Rect or Polygon, not {kind}.")
