"""Shapes, and the exact referee that says how they lie."""

from .area import overlap_area
from .plane import Relation
from .relation import collides, distance, relate
from .shapes import Circle, Point, Polygon, Rect, Segment, Shape

__all__ = [
    "Circle",
    "Point",
    "Polygon",
    "Rect",
    "Relation",
    "Segment",
    "Shape",
    "collides",
    "distance",
    "overlap_area",
    "relate",
]
