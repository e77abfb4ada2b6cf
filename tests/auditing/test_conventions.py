"""Right code that keeps an unusual convention is not called wrong, and a slip in it still is."""

import math
import random
import re

import pygame
import pytest

import collisionlab as cl
from collisionlab import Circle, Point, Polygon, Rect
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow


def diameters(x1, y1, r1, x2, y2, r):
    return math.hypot(x1 - x2, y1 - y2) < r1 + r / 2


def half_a_ball(brick, ball):
    across = brick.x < ball.x + ball.width and ball.x - ball.width < brick.x + brick.width
    return (
        across and brick.y < ball.y + ball.height and ball.y - ball.height < brick.y + brick.height
    )


def one_winding(x, y, corners):
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return all((bx - ax) * (y - ay) > (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges)


def closed_ring(x, y, corners):
    odd = False
    for i in range(len(corners) - 1):
        (ax, ay), (bx, by) = corners[i], corners[i + 1]
        odd ^= (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
    return odd


@pytest.mark.parametrize(
    ("fn", "kinds", "words"),
    [
        (diameters, (Circle, Circle), "`r` is a diameter"),
        (half_a_ball, (Rect, Rect), "`ball.width, ball.height` is measured from the center"),
        (one_winding, (Point, Polygon), "polygon clockwise"),
        (closed_ring, (Point, Polygon), "the first again at the end"),
    ],
)
def test_a_convention_that_may_be_a_mistake_is_named_and_its_wrapper_passes(fn, kinds, words):
    report = cl.audit(fn, *kinds)
    assert (report.verdict, words in report.diagnosis) == ("○ Unclear", True), str(report)
    code, _, call = report.wrapper.rpartition("\n")
    exec(code, namespace := {fn.__name__: fn})
    assert eval(call, namespace).passed


def test_a_slip_that_leaves_one_winding_is_marked():
    def inside(x, y, corners):
        edges = zip(corners, corners[1:] + corners[:1], strict=True)
        sides = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for (ax, ay), (bx, by) in edges]
        return min(sides) > 0 or max(sides) == 0

    assert cl.audit(inside, Point, Polygon).suspect == "return min(sides) > 0 or max(sides) == 0"


def in_cells(piece, px, py):
    return 0 < px - 30 * piece.x < 30 * piece.w and 0 < py - 30 * piece.y < 30 * piece.h


def last_pixels(ax, ay, aw, ah, bx, by, bw, bh):
    return ax + aw - 1 >= bx and bx + bw - 1 >= ax and ay + ah - 1 >= by and by + bh - 1 >= ay


def corners_with_y_up(a1, a2, b1, b2):
    return a1[0] < b2[0] and b1[0] < a2[0] and a2[1] < b1[1] and b2[1] < a1[1]


def fixed_player(x, y, wall):
    return pygame.Rect(x, y, 20, 50).colliderect(wall)


@pytest.mark.parametrize(
    ("fn", "kinds", "words"),
    [
        (in_cells, (Rect, Point), "in steps of 30 px"),
        (last_pixels, (Rect, Rect), "the code has `- 1`"),
        (corners_with_y_up, (Rect, Rect), "with y up"),
        (fixed_player, (Rect, Rect), "width fixed at 20, height fixed at 50"),
    ],
)
def test_a_pass_tells_the_convention(fn, kinds, words):
    report = cl.audit(fn, *kinds)
    assert (report.passed, words in str(report)) == (True, True), str(report)


def test_an_edge_of_the_screen_is_not_edited_away():
    def hit(a, b):
        return a.y + a.radius < 480 and math.hypot(a.x - b.x, a.y - b.y) < a.radius + b.radius

    report = cl.audit(hit, Circle, Circle)
    assert (report.verdict, "480" in report.diagnosis) == ("○ Unclear", True), str(report)


ROCK = """
class Rock:
    def get_radius(self):
        return {}

    def hits(self, other):
        reach = self.get_radius() {} other.get_radius()
        return self.active and math.hypot(self.x - other.x, self.y {} other.y) < reach

def method():
    return Rock.hits
"""


@pytest.mark.parametrize(
    ("parts", "verdict", "words"),
    [
        (("10 * self.size - 5", "+", "-"), "✓ Passed", "`get_radius()` did not run"),
        (("10 * self.size - 5", "-", "-"), "✗ Wrong", "reach = self.get_radius() - other"),
        (("self.diameter * 2", "+", "-"), "✗ Wrong", "return self.diameter * 2"),
        (("self.r", "+", "<<"), "✗ Wrong", "self.y << other.y"),
    ],
)
def test_a_getter_is_stood_in_for_only_if_following_it_settles_nothing(parts, verdict, words):
    report = cl.audit(cell(ROCK.format(*parts))(), Circle, Circle)
    assert (report.verdict, words in str(report)) == (verdict, True), str(report)


@pytest.mark.parametrize("reach", ["8**2", "20 * 20"])
def test_a_fixed_radius_may_be_squared(reach):
    hit = cell(f"def hit(px, py, x, y):\n    return (px - x) ** 2 + (py - y) ** 2 < {reach}\n")
    assert cl.audit(hit, Point, Circle).passed


def test_a_column_and_a_row_are_not_taken_for_pixels():
    def hit(rect, col, row, side):
        return rect.colliderect(pygame.Rect(col * side, row * side, side, side))

    assert cl.audit(hit, Rect, Rect).verdict == "○ Unclear"


def test_a_wrapper_for_an_imported_function_swaps_the_variables_of_its_module():
    hit = cell(
        "RADIUS = 9\ndef hit(a, b):\n    return math.dist(a.pos, b.pos) < RADIUS + b.r / 2\n"
    )
    hit.__module__ = "game"
    code, _, call = cl.audit(hit, Circle, Circle).wrapper.rpartition("\n")
    exec(code, namespace := {"hit": hit})
    assert eval(call, namespace).passed


CULLED = """
HEIGHT = 600
def hit(bullet, enemy):
    if {}:
        return False
    return bullet.rect.{}(enemy.rect)
"""


@pytest.mark.parametrize(
    ("is_off", "start", "side"),
    [
        ("bullet.rect.bottom < 0 or bullet.rect.top > 480", 0, 480),
        ("bullet.rect.top > HEIGHT", 0, 600),
        ("bullet.rect.y < -20 or bullet.rect.y > HEIGHT + 20", 0, 600),
        ("bullet.rect.y < 40", 40, 4000),
    ],
)
def test_code_that_ignores_what_is_off_the_screen_is_judged_on_it(is_off, start, side):
    right, wrong = (
        cl.audit(cell(CULLED.format(is_off, method)), Rect, Rect)
        for method in ("colliderect", "contains")
    )
    assert (right.passed, f"{start} and {side} px" in right.reading) == (True, True), str(right)
    assert wrong.verdict == "✗ Wrong", str(wrong)
    assert all(start <= n <= side for box in wrong.counterexample for n in (box.y, box.bottom))


def test_a_hit_off_the_screen_is_not_excused():
    assert not cl.audit(lambda a, b: a.y < 0 or a.colliderect(b), Rect, Rect).passed


def test_a_number_that_is_no_edge_of_the_screen_excuses_nothing():
    def hit(a, b):
        apart = math.hypot(a.x - b.x, a.y - b.y)
        return apart < 100 and apart < a.radius + b.radius

    assert not cl.audit(hit, Circle, Circle).passed


@pytest.mark.parametrize("second", ["ex, ey, 48, 24", "(ex, ey), (48, 24)"])
def test_two_boxes_may_have_unlike_sizes_in_the_code(second):
    line = f"return pygame.Rect(px, py, 32, 64).colliderect(pygame.Rect({second}))"
    source = f"import pygame\ndef hit(px, py, ex, ey):\n    {line}\n"
    report = cl.audit(cell(source), Rect, Rect)
    assert (report.passed, re.findall(r"at (\d+)", report.reading)) == (
        True,
        ["32", "64", "48", "24"],
    )
    slipped = cl.audit(cell(source.replace("px, py, 32", "px, px, 32")), Rect, Rect)
    assert not slipped.passed


CROSSING = """
def hit(x, y, left, top, w, h):
    if left <= x <= left + w and top <= y <= top {} h:
        return x, y
    return None, None
"""


@pytest.mark.parametrize("slip", ["-", "*"])
def test_a_pair_of_nones_is_a_miss_and_the_test_to_keep_knows_that(slip):
    right, wrong = (cell(CROSSING.format(sign)) for sign in ("+", slip))
    assert cl.audit(right, Point, Rect).passed
    test = cl.audit(wrong, Point, Rect).test
    name = re.search(r"def (test_\w+)", test)[1]
    exec(f"{test}\n{name}()", {"hit": right})
    with pytest.raises(AssertionError):
        exec(f"{test}\n{name}()", {"hit": wrong})


def test_code_that_rolls_dice_gets_one_report_and_keeps_its_sequence():
    def hit(a, b):
        return math.hypot(a.x - b.x, a.y - b.y) < a.r + b.r + random.randint(0, 30)

    reports = []
    for seed in 1, 2:
        random.seed(seed)
        reports.append(str(cl.audit(hit, Circle, Circle)))
        assert random.random() == random.Random(seed).random()
    assert reports[0] == reports[1]
    assert "left to chance" in reports[0]


def test_an_edge_of_the_screen_is_not_taken_for_a_size_that_cannot_fit_on_it():
    def hit(x, y, ball_x, ball_y):
        return ball_y < 480 and math.hypot(x - ball_x, y - ball_y) < 12

    report = cl.audit(hit, Point, Circle)
    assert (report.passed, "radius fixed at 12" in report.reading) == (True, True), str(report)


def test_a_size_that_cannot_fit_on_the_screen_ends_in_a_report():
    def hit(x, y, ball_x, ball_y):
        return ball_y < 120 and math.hypot(x - ball_x, y - ball_y) < 90

    assert cl.audit(hit, Point, Circle).verdict == "○ Unclear"
