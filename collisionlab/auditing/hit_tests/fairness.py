"""Which scenes have one right answer, whatever a function's convention and rounding."""

from functools import lru_cache
from itertools import product
from typing import NamedTuple

from collisionlab.auditing.hit_tests.parts import Pair, are_parallel, is_within, size, turns
from collisionlab.diagnosis.answers import numbers_of
from collisionlab.diagnosis.shrinking import has_no_size
from collisionlab.geometry import Point, Polygon, Rect, Relation, Segment, Shape, distance, relate

MARGIN = 1 / 32
"""Pixels. A smaller gap or overlap is not judged, which leaves room for float32 and an epsilon."""

MARGIN_PER_PIXEL = 1 / 4096
"""Rounding grows with the numbers, so the margin is at least this share of the larger shape."""

CLIPPING_LEEWAY = 2
"""Pixels. pygame's `clipline` counts a rectangle by its pixels, and rounds as it cuts a line."""

EXACT_SLOPES = (0.5, 1, 2)
"""Multiplying or dividing by these never rounds."""


class Rules(NamedTuple):
    """The shapes that a function is made for.

    Boxes have `even` sides where whole pixels would otherwise round their centers. Two shapes
    are `alike` if they have one size. No scene is a closer call than `leeway` pixels. `sizes` are
    those that the code fixes, as a layout has them. With a `screen`, both shapes lie within those
    pixels, along both axes.
    """

    concave: bool = False
    whole: bool = False
    even: bool = False
    squares: tuple[bool, bool] = (False, False)
    triangles: bool = False
    alike: bool = False
    leeway: float = 0
    sizes: tuple[tuple[int, ...], ...] = ((), ())
    screen: range = range(0)

    @property
    def are_possible(self) -> bool:
        is_odd = self.even and any(side % 2 for size in self.sizes if size[1:] for side in size)
        across = sum(max(size) if size[1:] else 2 * sum(size) for size in self.sizes)
        return not (is_odd or (self.screen and 2 * across > len(self.screen)))

    def allow(self, a: Shape, b: Shape) -> bool:
        if not (self._allow_shape(a, 0) and self._allow_shape(b, 1)):
            return False
        is_unlike = self.alike and numbers_of(a)[2:] != numbers_of(b)[2:]
        return not is_unlike and (not self.leeway or is_clear_cut(a, b, self.leeway))

    def _allow_shape(self, shape: Shape, place: int) -> bool:
        is_odd = isinstance(shape, Rect) and self.even and (shape.w % 2 or shape.h % 2)
        is_oblong = isinstance(shape, Rect) and self.squares[place] and shape.w != shape.h
        has_fraction = self.whole and any(number % 1 for number in numbers_of(shape))
        has_more = isinstance(shape, Polygon) and self.triangles and len(shape.vertices) > 3
        sides = zip(self.sizes[place], numbers_of(shape)[2:], strict=False)
        is_resized = any(fixed and fixed != side for fixed, side in sides)
        is_off = self.screen and not is_within(shape, self.screen.start, self.screen.stop)
        is_barred = is_odd or is_oblong or has_fraction or has_more or is_resized or is_off
        return not is_barred and _is_ordinary(shape, self.concave)


def _is_ordinary(shape: Shape, concave: bool) -> bool:
    """Whether a shape has a size and, if it is a polygon, a true turn at every corner."""
    if not isinstance(shape, Polygon):
        return not has_no_size(shape)
    bends = turns(shape)
    return all(bends) and (concave or min(bends) > 0 or max(bends) < 0)


@lru_cache(maxsize=4096)  # Every edit of a function is tried on the same few scenes.
def is_clear_cut(a: Shape, b: Shape, margin: float = MARGIN) -> bool:
    """Whether every right function must agree with the referee here.

    >>> from collisionlab import Rect
    >>> [is_clear_cut(Rect(0, 0, 1, 1), Rect(x, 0, 1, 1)) for x in (0.9, 0.999, 1, 1.001, 1.1)]
    [True, False, False, False, True]
    """
    relation = relate(a, b)
    if relation is Relation.TOUCHING or has_no_size(a) or has_no_size(b):
        return False
    margin = max(margin, size(a) * MARGIN_PER_PIXEL, size(b) * MARGIN_PER_PIXEL)
    if relation is Relation.APART:
        return distance(a, b) >= margin
    if _have_no_depth(a, b):
        return _meet_without_rounding((a, b))
    nudges = product((-margin, margin), repeat=2)
    return all(relate(a.moved(dx, dy), b) is Relation.OVERLAPPING for dx, dy in nudges)


def _have_no_depth(a: Shape, b: Shape) -> bool:
    """Points on lines, and lines along lines, hit only exactly: any nudge aside parts them."""
    if isinstance(a, Segment) and isinstance(b, Segment):
        return are_parallel(a, b)
    return isinstance(a, Point | Segment) and isinstance(b, Point | Segment)


def _meet_without_rounding(pair: Pair) -> bool:
    """Whether cross products, slopes, projections and sums of distances all come out exact."""
    lines = [shape for shape in pair if isinstance(shape, Segment)]
    if not lines:
        return True
    line = lines[0]
    across, down = line.x2 - line.x1, line.y2 - line.y1
    slanted = bool(across and down)
    if slanted and abs(down / across) not in EXACT_SLOPES:
        return False
    for spot in (shape for shape in pair if isinstance(shape, Point)):
        along = (spot.x - line.x1) / across if across else (spot.y - line.y1) / down
        return along == 0.5 if slanted else along * 16 % 1 == 0
    return True
