"""A hitbox that differs from its sprite on purpose is no bug. Nor is a panel, or a game's state."""

import math
import time

import pygame
import pytest

import collisionlab as cl
from collisionlab import Circle, Point, Polygon, Rect
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow

INSET, ZOOM, scroll = 3, 2, [120, 40]


def inflated(player, enemy):
    return player.rect.inflate(-4, -4).colliderect(enemy.rect)


def forgiving(a, b):
    return math.hypot(a.x - b.x, a.y - b.y) < (a.radius + b.radius) * 0.8


def inset(a, b):
    across = a.x + INSET < b.x + b.w and a.x + a.w - INSET > b.x
    return across and a.y + INSET < b.y + b.h and a.y + a.h - INSET > b.y


def by_mass(blob, x, y):
    return math.hypot(blob.x - x, blob.y - y) < math.sqrt(blob.mass / math.pi)


def hung_by_its_top(bar, px, py):
    return abs(px - bar.x) < bar.width / 2 and bar.y < py < bar.y + bar.height


def with_normals(a, b):
    for nx, ny in a.normals + b.normals:
        first, second = ([x * nx + y * ny for x, y in each.points] for each in (a, b))
        if max(first) < min(second) or max(second) < min(first):
            return False
    return True


@pytest.mark.parametrize(
    ("fn", "kinds", "words"),
    [
        (inflated, (Rect, Rect), "on purpose, by `inflate`"),
        (forgiving, (Circle, Circle), "by `(a.radius + b.radius) * 0.8`"),
        (inset, (Rect, Rect), "by `a.x + INSET`"),
        (by_mass, (Circle, Point), "out of `blob.mass`"),
        (hung_by_its_top, (Rect, Point), "`bar.x` is a middle"),
        (with_normals, (Polygon, Polygon), "two lists for a polygon"),
    ],
)
def test_a_shape_that_the_game_derives_gets_no_verdict(fn, kinds, words):
    report = cl.audit(fn, *kinds)
    assert (report.verdict, words in report.diagnosis) == ("○ Unclear", True), str(report)


def on_the_map(pos, rect):
    return rect.collidepoint(pos[0] / ZOOM + scroll[0], pos[1] / ZOOM + scroll[1])


def clicked(button, event):
    return event.type == pygame.MOUSEBUTTONDOWN and button.rect.collidepoint(event.pos)


def in_reach(zone, px, py):
    return (px - zone.x) ** 2 + (py - zone.y) ** 2 <= zone.r2


def in_russian(мяч, враг):
    return math.hypot(мяч.x - враг.x, мяч.y - враг.y) < мяч.радиус + враг.радиус


@pytest.mark.parametrize(
    ("fn", "kinds", "words"),
    [
        (on_the_map, (Point, Rect), "`scroll = 0`, `ZOOM = 1`"),
        (clicked, (Point, Rect), f"`event.type = {pygame.MOUSEBUTTONDOWN}`"),
        (in_reach, (Circle, Point), "radius squared `zone.r2`"),
        (in_russian, (Circle, Circle), "radius `мяч.радиус`"),
    ],
)
def test_a_pass_names_what_it_assumed(fn, kinds, words):
    report = cl.audit(fn, *kinds)
    assert (report.passed, words in report.reading) == (True, True), str(report)


last_hit = 0


def hurts(a, b):
    global last_hit
    if a.colliderect(b) and time.time() - last_hit > 0.5:
        last_hit = time.time()
        return True
    return False


def test_a_global_cooldown_starts_afresh_and_is_left_as_it_was():
    assert cl.audit(hurts, Rect, Rect).passed
    assert last_hit == 0


MOVER = """
import pygame

def move(rect, dx, dy, walls):
    for step in (dx, 0), (0, dy):
        if {body}.move(step).collidelist(walls) == -1:
            rect.move_ip(step)
    {after}
"""


@pytest.mark.parametrize(
    ("body", "after", "words"),
    [
        ("rect.inflate(-8, -4)", "", "inset by 4 px at the sides, 2 above and 2 below"),
        ("pygame.Rect(rect.x, rect.bottom - 12, rect.w, 12)", "", "36 above and 0 below"),
        ("pygame.Rect(rect.x + 6, rect.bottom - 10, 20, 10)", "", "6 px at the sides, 38 above"),
        ("rect", "rect.left, rect.top = max(150, rect.left), max(64, rect.top)", "kept 200 px"),
    ],
)
def test_a_mover_is_judged_by_its_hitbox_and_on_its_field(body, after, words):
    report = cl.audit_mover(cell(MOVER.format(body=body, after=after)), size=(32, 48), max_speed=6)
    assert (report.passed, words in report.reading) == (True, True), str(report)


@pytest.mark.parametrize(
    "body", ["pygame.Rect(rect.x, rect.y, rect.w - 6, rect.h)", "pygame.Rect(rect.center, (1, 1))"]
)
def test_one_short_side_or_a_lone_point_is_no_hitbox(body):
    report = cl.audit_mover(cell(MOVER.format(body=body, after="")), size=(32, 48), max_speed=6)
    assert "inside" in report.faults, str(report)


FLOATING = """
def move(sprite, dx, dy, walls):
    sprite.pos.x += dx
    sprite.rect.x = round(sprite.pos.x)
    if sprite.rect.collidelist(walls) >= 0:
        sprite.rect.x = sprite.rect.x - dx
        sprite.pos.x = sprite.rect.x
    sprite.pos.y += dy
    sprite.rect.y = round(sprite.pos.y)
    if sprite.rect.collidelist(walls) >= 0:
        sprite.rect.y = sprite.rect.y - dy
        {}
"""


@pytest.mark.parametrize(
    ("last", "faults"), [("sprite.pos.y = sprite.rect.y", []), ("", ["inside"])]
)
def test_a_wall_must_stop_the_position_that_the_next_frame_adds_to(last, faults):
    report = cl.audit_mover(cell(FLOATING.format(last)), max_speed=6)
    assert (report.passed, list(report.faults)) == (not faults, faults), str(report)


def test_a_cap_on_a_frame_in_milliseconds_is_no_slip():
    def update(sprite, dt, walls):
        dt = min(dt / 1000, 0.05)
        for step in (sprite.vx * dt, 0), (0, sprite.vy * dt):
            if sprite.rect.move(step).collidelist(walls) == -1:
                sprite.rect.move_ip(step)

    assert cl.audit_mover(update, max_speed=6).passed
