"""Random shapes on a small lattice, and ways to judge them that share no code with the referee."""

from fractions import Fraction
from itertools import combinations_with_replacement

import shapely

from collisionlab.geometry import Circle, Point, Polygon, Rect, Segment

KINDS = ["point", "segment", "circle", "rect", "convex", "polygon"]
PAIRS = list(combinations_with_replacement(KINDS, 2))
CONVEX_PAIRS = [pair for pair in PAIRS if "polygon" not in pair]


def random_shape(rng, kind, size=5):
    """Zero sizes, straight corners and exact touches are all common."""

    def spots(count):
        return [(rng.randint(0, size), rng.randint(0, size)) for _ in range(count)]

    match kind:
        case "point":
            return Point(*spots(1)[0])
        case "segment":
            return Segment(*sum(spots(2), ()))
        case "circle":
            return Circle(*spots(1)[0], rng.randint(0, 3))
        case "rect":
            return Rect(*spots(1)[0], rng.randint(0, 3), rng.randint(0, 3))
        case "convex":
            wrap = shapely.MultiPoint(spots(rng.randint(2, 5))).convex_hull
            corners = shapely.get_coordinates(wrap).astype(int).tolist()
            return Polygon((corners + corners[-1:] * 2)[:: rng.choice([1, -1])])
    while not shapely.Polygon(corners := spots(rng.randint(4, 7))).is_valid:
        pass
    return Polygon(corners)


def corners_of(shape):
    match shape:
        case Rect():
            return [(shape.x + w, shape.y + h) for w in (0, shape.w) for h in (0, shape.h)]
        case Segment():
            return [(shape.x1, shape.y1), (shape.x2, shape.y2)]
        case Polygon():
            return list(shape.vertices)
    return [(shape.x, shape.y)]


def radius_of(shape):
    return shape.r if isinstance(shape, Circle) else 0


def core_of(shape):
    """The shape for shapely; of a circle, only the center."""
    wrap = shapely.MultiPoint(corners_of(shape)).convex_hull
    return shapely.Polygon(shape.vertices) if isinstance(shape, Polygon) and wrap.area else wrap


def region_of(shape):
    core = core_of(shape)
    return core.buffer(shape.r, quad_segs=256) if radius_of(shape) else core


def judged_gap(a, b):
    return core_of(a).distance(core_of(b)) - radius_of(a) - radius_of(b)


def judged_relation(a, b):
    if radius_of(a) or radius_of(b):
        # On the lattice, a gap that is not 0 is far wider than shapely's rounding.
        gap = round(judged_gap(a, b), 9)
        return "apart" if gap > 0 else "overlapping" if gap < 0 else "touching"
    first, second = core_of(a), core_of(b)
    if first.touches(second):
        return "touching"
    return "overlapping" if first.intersects(second) else "apart"


def judged_difference(a, b):
    moves = [(qx - px, qy - py) for px, py in corners_of(a) for qx, qy in corners_of(b)]
    return shapely.MultiPoint(moves).convex_hull


def converted(shape, convert):
    """The same shape with `convert` applied to every number."""
    if isinstance(shape, Polygon):
        return Polygon([(convert(x), convert(y)) for x, y in shape.vertices])
    return type(shape)(*map(convert, vars(shape).values()))


def exact(shape):
    return converted(shape, Fraction)
