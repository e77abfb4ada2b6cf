"""Hit tests with no size for each shape, and other forms that invite a false verdict."""

import pytest

import collisionlab as cl
from collisionlab import Circle, Point, Polygon, Rect, Segment
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow

ENEMY = """
PLAYER_RADIUS, FOOD_SIZE = 20, 6

class Enemy:
    RADIUS = 9

    def hits(self, other):
        return math.hypot(self.x - other.x, self.y - other.y) < {}

def method():
    return Enemy.hits
"""


@pytest.mark.parametrize(
    ("reach", "verdict", "words"),
    [
        ("self.radius + PLAYER_RADIUS", "✓ Passed", "radius `PLAYER_RADIUS`"),
        ("Enemy.RADIUS + other.radius", "✓ Passed", "radius `Enemy.RADIUS`"),
        ("2 * PLAYER_RADIUS", "✓ Passed", "one size for both"),
        ("self.size + FOOD_SIZE / 2", "✓ Passed", "diameter `FOOD_SIZE`"),
        ("2 * self.radius", "✓ Passed", "one size for both"),
        ("self.radius + 20", "✓ Passed", "radius fixed at 20"),
        ("27", "✓ Passed", "radius fixed at 13"),
        ("self.radius - 20", "✗ Wrong", "self.radius - 20"),
        ("self.radius + self.radius", "✗ Wrong", "self.radius + self.radius"),
        ("self.radius - PLAYER_RADIUS", "✗ Wrong", "self.radius - PLAYER_RADIUS"),
    ],
)
def test_a_size_that_is_kept_elsewhere(reach, verdict, words):
    report = cl.audit(hits := cell(ENEMY.format(reach))(), Circle, Circle)
    assert (report.verdict, words in str(report)) == (verdict, True), str(report)
    assert (hits.__globals__["PLAYER_RADIUS"], hits.__globals__["Enemy"].RADIUS) == (20, 9)


@pytest.mark.parametrize(("sign", "passes"), [("-", False), ("+", True)])
def test_the_test_to_keep_sets_the_constant_from_another_file_and_puts_it_back(sign, passes):
    code = cl.audit(cell(ENEMY.format("self.radius - PLAYER_RADIUS"))(), Circle, Circle).test
    game = cell(ENEMY.format(f"self.radius {sign} PLAYER_RADIUS")).__globals__
    exec(code, namespace := {"Enemy": game["Enemy"]})
    try:
        namespace["test_Enemy_hits_hits"]()
    except AssertionError:
        assert not passes
    else:
        assert passes
    assert game["PLAYER_RADIUS"] == 20


def test_a_height_that_a_slip_left_unread_is_not_given_to_the_other_shape():
    def hit(px, py, rect):
        x, y, w, h = rect[0][0], rect[0][1], rect[1][0], rect[1][0]
        return x < px < x + w and y < py < y + h

    assert not cl.audit(hit, Point, Rect).passed


def test_a_game_may_keep_the_size_of_what_it_is_handed():
    def is_on(self, card):
        return 0 < self.px - card["x"] < self.card_w and 0 < self.py - card["y"] < self.card_h

    assert cl.audit(is_on, Point, Rect).passed


def test_pygames_clipline_passes_with_a_leeway_that_the_report_states():
    report = cl.audit(lambda p, q, rect: rect.clipline(p, q), Segment, Rect)
    assert report.passed, str(report)
    assert "none a closer call than 2 px" in report.diagnosis


def test_a_canvas_is_asked_for_the_corners_of_its_items():
    def hit(canvas, ball, paddle):
        a, b = canvas.coords(ball.id), canvas.coords(paddle.id)
        return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]

    assert cl.audit(hit, Rect, Rect).passed


def inside(x, y, xs, ys):
    odd = False
    for i in range(len(xs)):
        if (ys[i] > y) != (ys[i - 1] > y):
            odd ^= x < xs[i] + (xs[i - 1] - xs[i]) * (y - ys[i]) / (ys[i - 1] - ys[i])
    return odd


def in_asteroid(x, y, rock):
    xs, ys = [rock.x + p[0] for p in rock.points], [rock.y + p[1] for p in rock.points]
    return inside(x, y, xs, ys)


@pytest.mark.parametrize("fn", [inside, in_asteroid])
def test_a_polygon_may_be_two_lists_or_have_a_place(fn):
    report = cl.audit(fn, Point, Polygon)
    assert report.passed, str(report)


def test_a_value_whose_repr_reaches_outside_does_not_stop_the_search():
    source = """
import os

class Box:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h

    def __repr__(self):
        return os.getcwd()

def hit(a, b):
    p, q = Box(a.x, a.y, a.w, a.h), Box(b.x, b.y, b.w, b.h)
    other = p
    return p.x < other.x + other.w and q.x < p.x + p.w and p.y < q.y + q.h and q.y < p.y + p.h
"""
    assert cl.audit(cell(source), Rect, Rect).suspect == "other = p"
