"""An audit judges only under a reading that is sure, and changes nothing of the person's."""

import sys
from random import Random
from types import ModuleType

import pygame
import pytest

import collisionlab as cl
from collisionlab import Circle, Rect
from collisionlab.auditing.reading import stand_ins
from tests.auditing.specimens import hit_tests
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow


def radii_last(x1, y1, x2, y2, r1, r2):
    return (x1 - x2) ** 2 + (y1 - y2) ** 2 < (r1 + r2) ** 2


def test_the_report_opens_with_the_reading():
    assert str(cl.audit(radii_last, Circle, Circle)).splitlines()[0] == (
        "Read as a circle (center `x1, y1`, radius `r1`) "
        "and a circle (center `x2, y2`, radius `r2`)."
    )


@pytest.mark.parametrize(
    ("fn", "kind", "passing"),
    [
        (radii_last, Circle, "numbers"),
        (hit_tests.ruled_out, Rect, "shapes"),
        (hit_tests.pygame_boxes, Rect, "tuples"),
    ],
)
def test_a_passing_that_does_not_fit_gets_no_verdict(fn, kind, passing):
    report = cl.audit(fn, kind, kind, passing)
    assert (report.verdict, report.counterexample) == ("✗ No answer", None)
    assert "Leave `passing` out" in report.diagnosis


def test_a_name_is_not_read_against_its_meaning_to_excuse_a_slip():
    def hit(a, b):
        return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 < ((a.radius + b.radius) / 2) ** 2

    report = cl.audit(hit, Circle, Circle)
    assert (report.verdict, "halved by mistake" in report.diagnosis) == ("○ Unclear", True)


def test_a_slip_in_boxes_by_center_is_marked_under_that_reading():
    def hit(a, b):
        across = abs(a.x - b.x) < (a.width + b.width) / 2
        return across and abs(a.y - b.y) < (a.height + b.width) / 2

    report = cl.audit(hit, Rect, Rect)
    assert "center `a.x, a.y`" in report.reading
    assert "a.height + b.height" in str(report.hint())


def test_an_unclear_reading_gets_a_wrapper_that_runs():
    def y_up(a, b):
        return a.left < b.right and b.left < a.right and a.bottom < b.top and b.bottom < a.top

    report = cl.audit(y_up, Rect, Rect)
    assert (report.verdict, report.good) == ("○ Unclear", None)
    assert "y points up" in report.diagnosis
    code, _, call = report.wrapper.rpartition("\n")
    exec(code, namespace := {"y_up": y_up})
    assert eval(call, namespace).passed


def test_arguments_that_are_no_two_shapes_get_a_wrapper_to_fill_in():
    report = cl.audit(lambda x1, y1, w1: x1 + w1 > y1, Rect, Rect)
    assert report.verdict == "○ Unclear"
    assert "..." in report.wrapper


BULLET = """
class Bullet:
    def __init__(self):
        self.fired, self.state, self.wait = False, "spent", 30

    def hits(self, other):
        may_hit = {}
        if not may_hit:
            return False
        return math.dist(self.pos, other.pos) < {}

def method():
    return Bullet.hits
"""


@pytest.mark.parametrize(
    ("condition", "reach", "verdict"),
    [
        ("self.fired and other.tangible", "self.r + other.r", "✓ Passed"),
        ("self.state != 'spent'", "self.r + other.r", "✓ Passed"),
        ("self.wait < 0", "self.r + other.r", "✓ Passed"),
        ("self.fired", "self.r - other.r", "✗ Wrong"),
        ("True", "(self.r + other.r) * 2 * other.share", "○ Unclear"),
    ],
)
def test_no_verdict_of_wrong_rests_on_a_made_up_value(condition, reach, verdict):
    report = cl.audit(cell(BULLET.format(condition, reach))(), Circle, Circle)
    assert report.verdict == verdict, str(report)


def test_a_mover_whose_helper_was_left_out_is_not_called_wrong():
    hero = cell(GAME.replace("self.push(0, dy)", "self.land()"))()
    assert "`self.land()`, which is not in its class" in cl.audit_mover(hero.move).diagnosis


def test_code_for_pygames_rect_is_tried_in_whole_pixels_unless_told():
    report = cl.audit(hit_tests.integer_rects, Rect, Rect)
    assert report.passed
    assert "whole_pixels=False" in str(report)


GAME = """
import os
import pygame

DEBUG, walls, bumps = False, ["the real walls"], [0]

class Hero(pygame.sprite.Sprite):
    made = 0

    def __init__(self):
        Hero.made += 1
        self.rect, self.log = pygame.Rect(1, 2, 3, 4), []

    def move(self, dx, dy):
        self.log.append(dx)
        if DEBUG:
            os.remove(path)
            bumps[0] += 1
            Hero.made += 1
        self.rect.x += dx
        self.push(dx, 0)
        self.rect.y += dy
        self.push(0, dy)

    def push(self, dx, dy):
        for wall in walls:
            if self.rect.colliderect(wall):
                if dx:
                    self.rect.x = wall.left - self.rect.w if dx > 0 else wall.right
                if dy:
                    self.rect.y = wall.top + self.rect.h if dy > 0 else wall.bottom

def hero():
    return Hero()
"""


def test_a_sprite_its_class_its_globals_and_its_files_are_left_alone(tmp_path):
    (path := tmp_path / "save.dat").touch()
    hero = (maker := cell(GAME, path=str(path)))()
    report = cl.audit_mover(hero.move)
    assert report.suspect.startswith("self.rect.y = wall.top +")
    report._repr_html_()
    assert (hero.rect, hero.log, hero.made, path.exists()) == ((1, 2, 3, 4), [], 1, True)
    assert (maker.__globals__["walls"], maker.__globals__["bumps"]) == (["the real walls"], [0])


def test_without_pygame_its_rectangles_are_stood_in_for(monkeypatch):
    with_pygame = str(cl.audit(hit_tests.corner_points, Rect, Rect))
    monkeypatch.setitem(sys.modules, "pygame", None)
    assert str(cl.audit(hit_tests.corner_points, Rect, Rect)) == with_pygame
    report = cl.audit(lambda a, b: a.pos.distance_to(b.pos) < a.r + b.r, Circle, Circle)
    assert "pip install pygame-ce" in report.diagnosis


@pytest.mark.parametrize("name", ["Rect", "FRect"])
def test_the_stand_in_for_a_rectangle_acts_as_pygames(name):
    random = Random(1)
    properties = [key for key, value in vars(stand_ins.Rect).items() if type(value) is property]
    for _ in range(2000):
        numbers, other = ([random.randint(4, 40) / 4 for _ in range(4)] for _ in range(2))
        both = [getattr(module, name)(*numbers) for module in (stand_ins, pygame)]
        key = random.choice(properties)
        for rect in both:
            setattr(rect, key, other[:2] if type(getattr(rect, key)) is tuple else other[0])
            rect.move_ip(other[2], -other[3])
        ours, theirs = (
            [*(getattr(r, key) for key in properties), r.collidelistall([type(r)(*other)])]
            for r in both
        )
        assert ours == theirs
        assert both[0].collidepoint(other[:2]) == both[1].collidepoint(other[:2])


def in_triangle(p, a, b, c):
    def side(u, v):
        return (v[0] - u[0]) * (p[1] - u[1]) - (v[1] - u[1]) * (p[0] - u[0])

    sides = side(a, b), side(b, c), side(c, a)
    return min(sides) >= 0 or max(sides) <= 0


def in_first_three(point, shape):
    return in_triangle(point, shape[0], shape[1], shape[2])


@pytest.mark.parametrize("fn", [in_triangle, in_first_three])
def test_code_for_a_triangle_is_tried_on_triangles(fn):
    report = cl.audit(fn, cl.Point, cl.Polygon)
    assert report.diagnosis == "No fault in 3,000 scenes of a point and a triangle."


def test_a_wrong_test_of_a_triangle_gets_a_test_to_keep():
    def one_way_round(p, a, b, c):
        edges = (a, b), (b, c), (c, a)
        return all((v[0] - u[0]) * (p[1] - u[1]) > (v[1] - u[1]) * (p[0] - u[0]) for u, v in edges)

    report = cl.audit(one_way_round, cl.Point, cl.Polygon)
    assert len(report.counterexample[1].vertices) == 3
    exec(report.test, namespace := {"one_way_round": one_way_round})
    with pytest.raises(AssertionError):
        namespace["test_one_way_round_hits"]()


def test_code_for_four_corners_is_not_called_wrong_on_other_polygons():
    def in_quad(p, q):
        return in_triangle(p, q[0], q[1], q[2]) or in_triangle(p, q[0], q[2], q[3])

    assert cl.audit(in_quad, cl.Point, cl.Polygon).verdict == "○ Unclear"


BRANCHES = """
import pygame

class Ball:
    def hits(self, other):
        if isinstance(other, Ball):
            return math.hypot(self.x - other.x, self.y - other.y) < self.r - other.r
        if isinstance(other, pygame.Rect):
            x = max(other.left, min(self.x, other.right))
            y = max(other.top, min(self.y, other.bottom))
            return math.hypot(self.x - x, self.y - y) < self.r

def method():
    return Ball.hits
"""


def test_the_branch_for_the_kinds_that_were_asked_for_is_audited():
    assert cl.audit(hits := cell(BRANCHES)(), Circle, Rect).passed
    assert cl.audit(hits, Circle, Circle).suspect.endswith("self.r - other.r")


def test_y_may_point_up_in_a_game_whose_library_has_it_so():
    source = "def hit(a, b):\n return a.left < b.right > b.left < a.right and "
    source += "a.bottom < b.top and b.bottom < a.top"
    report = cl.audit(cell(source, arcade=ModuleType("arcade")), Rect, Rect)
    assert report.passed
    assert report.reading.endswith("with y up")
