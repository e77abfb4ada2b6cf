"""Draw an audit's scenes. This loads matplotlib, so it is imported only for a picture."""

from collections.abc import Callable, Sequence

from collisionlab.auditing.hit_tests.parts import Pair
from collisionlab.auditing.movers.calling import Played
from collisionlab.auditing.movers.faults import Frame
from collisionlab.diagnosis.card import SHARPNESS
from collisionlab.diagnosis.picture import draw_shapes, world_around
from collisionlab.diagnosis.trial import Trial
from collisionlab.drawing import Pen, Picture, World, theme
from collisionlab.geometry import Rect
from collisionlab.geometry.shapes import box_around

KEY_HEIGHT = 26
"""Picture pixels. Walls may lie on every side of the box, so its names stand in a strip above."""


def picture_of_pair(pair: Pair, names: Sequence[str]) -> bytes:
    return _png(world_around(pair), lambda pen: draw_shapes(pen, Trial(pair), names))


def picture_of_walk(played: Played) -> bytes:
    walls, frames = played.walk.walls, played.frames
    return _png(world_of(played), lambda pen: draw_walk(pen, walls, frames, is_fault=True))


def world_of(played: Played) -> World:
    """The faulty frame, with room around it for the walls nearby and for the key."""
    last = played.frames[-1]
    boxes = last.box, last.box.moved(*last.move), last.ended
    event = box_around(corner for box in boxes for corner in box.vertices)
    room = max(last.box.w, last.box.h)
    return world_around([Rect(event.x, event.y - room / 2, event.w, event.h + 0.75 * room)])


def draw_walk(pen: Pen, walls: Sequence[Rect], frames: Sequence[Frame], is_fault: bool) -> None:
    """Earlier frames as a trail. For the last one: where it began, was asked to go, and ended."""
    for wall in walls:
        pen.shape(wall, theme.MUTED, 0.35, width=1)
    for frame in frames[:-1]:
        pen.dot((frame.box.cx, frame.box.cy), theme.A, 2)
        pen.line([(frame.box.cx, frame.box.cy), (frame.ended.cx, frame.ended.cy)], theme.A, width=1)
    start, end = frames[-1].box, frames[-1].ended
    goal, color = start.moved(*frames[-1].move), theme.HIT if is_fault else theme.CLEAR
    _draw_boxes(pen, start, goal, end, color)
    for wall in walls:
        pen.overlap(end, wall)
    pen.arrow((start.cx, start.cy), (end.cx, end.cy), color)
    ending = "stays" if end == start else "ends there" if end == goal else "ends"
    _draw_key(pen, ending, color)


def _draw_boxes(pen: Pen, start: Rect, goal: Rect, end: Rect, color: str) -> None:
    pen.shape(start, theme.A, 0.08, width=1.5)
    pen.shape(goal, theme.INK, 0, width=1.5, dashed=True)
    pen.shape(end, color, 0.2, width=2.5)


def _draw_key(pen: Pen, ending: str, color: str) -> None:
    strip = World(pen.window.w, KEY_HEIGHT)
    key = pen.inset((pen.world.x, pen.world.y, pen.world.w, KEY_HEIGHT / pen.zoom[1]), strip)
    key.shape(Rect(0, 0, strip.w, strip.h), theme.FRAME, theme.PAPER, width=1)
    start, goal, end = (Rect(x, 6, 14, 14) for x in (10, 95, 225))
    _draw_boxes(key, start, goal, end, color)
    names = (start, "starts", theme.A), (goal, "asked to go", theme.INK), (end, ending, color)
    for box, name, ink in names:
        key.text((box.right + 6, box.cy), name, ink, bold=True, align="left")


def _png(world: World, draw: Callable[[Pen], None]) -> bytes:
    picture = Picture(world, SHARPNESS)
    pen = picture.pen()
    draw(pen)
    picture.paint(pen.sketch)
    return picture.png()
