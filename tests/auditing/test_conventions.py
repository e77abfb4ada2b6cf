"""Right code that keeps an unusual convention is not called wrong, and a slip in it still is."""

import math
import random
import re
from enum import Enum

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


class Way(Enum):
    NORTH, SOUTH, WEST, EAST = (0, -1), (0, 1), (-1, 0), (1, 0)


def by_an_enum(rect, way: Way, speed, walls):
    ahead = rect.move(way.value[0] * speed, way.value[1] * speed)
    return ahead if ahead.collidelist(walls) == -1 else rect


def by_pygame_zero(rect, keyboard, walls):
    for step in (3 * (keyboard.right - keyboard.left), 0), (0, 3 * (keyboard.s - keyboard.w)):
        if rect.move(step).collidelist(walls) == -1:
            rect.move_ip(step)


def past_doors(rect, dx, dy, houses):
    for step in (dx, 0), (0, dy):
        ahead = rect.move(step)
        if all(
            house.door.colliderect(ahead) or not house.rect.colliderect(ahead) for house in houses
        ):
            rect.move_ip(step)


@pytest.mark.parametrize("fn", [by_an_enum, by_pygame_zero, past_doors])
def test_a_right_mover_passes(fn):
    report = cl.audit_mover(fn, max_speed=6)
    assert report.passed, str(report)


CLAMPED = """
def move(rect, dx, dy, walls):
    for x, y in (max(40, rect.x {} dx), rect.y), (None, max(40, rect.y + dy)):
        ahead = pygame.Rect(rect.x if x is None else x, y, rect.w, rect.h)
        if ahead.collidelist(walls) == -1:
            rect.topleft = ahead.topleft
"""


@pytest.mark.parametrize(("sign", "passes"), [("+", True), ("&", False)])
def test_the_edge_of_the_screen_excuses_a_slow_mover_and_no_slip(sign, passes):
    report = cl.audit_mover(cell("import pygame" + CLAMPED.format(sign)), max_speed=1)
    assert report.passed == passes, str(report)


@pytest.mark.parametrize("reach", ["8**2", "20 * 20"])
def test_a_fixed_radius_may_be_squared(reach):
    hit = cell(f"def hit(px, py, x, y):\n    return (px - x) ** 2 + (py - y) ** 2 < {reach}\n")
    assert cl.audit(hit, Point, Circle).passed


def test_a_column_and_a_row_are_not_taken_for_pixels():
    def hit(rect, col, row, side):
        return rect.colliderect(pygame.Rect(col * side, row * side, side, side))

    assert cl.audit(hit, Rect, Rect).verdict == "○ Unclear"


def test_a_mover_that_asks_for_steps_of_one_pixel_gets_those():
    def move(rect, dx, dy, walls):
        rect.x += dx
        if rect.collidelist(walls) >= 0:
            rect.x += 1 if dx == -1 else -1
        rect.y += dy
        if rect.collidelist(walls) >= 0:
            rect.y += 1 if dy == -1 else -1

    report = cl.audit_mover(move)
    assert (report.passed, "up to 1 px" in report.diagnosis) == (True, True), str(report)


def clamped(rect, dx, dy, walls):
    for step in (dx, 0), (0, dy):
        if rect.move(step).collidelist(walls) == -1:
            rect.move_ip(step)
    rect.clamp_ip((0, 0, 160, 120))


def refused(rect, dx, dy, walls):
    for step in (dx, 0), (0, dy):
        ahead = rect.move(step)
        if pygame.Rect(0, 0, 160, 120).contains(ahead) and ahead.collidelist(walls) == -1:
            rect.move_ip(step)


@pytest.mark.parametrize("move", [clamped, refused])
def test_a_small_screen_does_not_hide_a_limit(move):
    report = cl.audit_mover(move)
    assert (report.safe_speed, list(report.faults)) == (20 + 32 - 1, ["tunnels"]), str(report)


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


ACTOR = """
from abc import ABC, abstractmethod
class Actor(ABC):
    @abstractmethod
    def get_walls(self): ...

    def move(self, dx, dy):
        for step in (dx, 0), (0, dy):
            if self.rect.move(step).collidelist(self.get_walls()) == -1:
                self.rect.move_ip(step)
{}
def method():
    return Actor.move
"""


@pytest.mark.parametrize(
    ("subclass", "walls"),
    [
        ("", "`self.get_walls()`"),
        ("class Hero(Actor):\n    def get_walls(self):\n        return self.tiles", "`self.tiles`"),
    ],
)
def test_an_abstract_method_is_a_subclasses_or_is_stood_in_for(subclass, walls):
    report = cl.audit_mover(cell(ACTOR.format(subclass))())
    assert (report.passed, walls in report.reading) == (True, True), str(report)


TWO_LISTS = """
def move(rect, dx, dy, walls, doors):
    for step in (dx, 0), (0, dy):
        ahead = rect.move(step)
        is_shut = ahead.collidelist(doors) != -1
        is_walled = ahead.collidelist(walls) != -1
        if not is_walled and not is_shut:
            rect.move_ip(step)
"""


@pytest.mark.parametrize(
    ("meant", "typed"),
    [
        ("walled = ahead", "walled = rect"),
        ("walled and", "walled or"),
        ("walls) != -1", "walls) > 0"),
    ],
)
def test_a_second_list_of_walls_does_not_hide_a_slip_in_the_first(meant, typed):
    report = cl.audit_mover(cell(TWO_LISTS.replace(meant, typed)))
    assert typed in (report.suspect or ""), str(report)


def test_each_axis_may_reach_the_walls_by_its_own_path():
    def move(player, dx, dy, game):
        if player.rect.move(dx, 0).collidelist(player.walls) == -1:
            player.rect.x += dx
        if player.rect.move(0, dy).collidelist(game.walls) == -1:
            player.rect.y += dy

    assert cl.audit_mover(move).passed
    assert cl.audit_mover(cell(TWO_LISTS)).passed


PUSHED_OUT = """
import pygame
def move(rect: pygame.{}, dx, dy, walls):
    rect.x += dx
    for wall in walls:
        if rect.colliderect(wall):
            rect.x = wall.left - rect.w if dx > {} else wall.right
    if rect.move(0, dy).collidelist(walls) == -1:
        rect.y += dy
    return int(rect.centerx // 32)
"""


@pytest.mark.parametrize(("kind", "slip"), [("Rect", 1), ("FRect", 0.5)])
def test_a_slip_that_only_the_least_move_shows_is_found(kind, slip):
    right, wrong = (
        cl.audit_mover(cell(PUSHED_OUT.format(kind, n)), size=(64, 64), tile=64, max_speed=16)
        for n in (0, slip)
    )
    assert (right.passed, bool(right.whole_pixels)) == (True, kind == "Rect"), str(right)
    assert f"dx > {slip}" in wrong.suspect, str(wrong)


def test_a_move_that_flings_the_box_is_a_fault_whatever_its_gravity():
    class Player:
        def update(self, walls):
            self.vy += 0.5
            for step in (self.vx if abs(self.vx) != 2 else 90_000, 0), (0, self.vy):
                if self.rect.move(step).collidelist(walls) == -1:
                    self.rect.move_ip(step)

    assert "teleports" in cl.audit_mover(Player.update).faults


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


def test_a_stumble_is_no_snag_and_sparks_hide_no_slip():
    source = "import random\n" + TWO_LISTS.replace("    for", "    {}\n    for")
    stumbling = cl.audit_mover(cell(source.format("if random.random() < 0.02: return")))
    assert stumbling.verdict == "○ Could not finish", str(stumbling)
    sparking = source.format("spark = random.random()").replace("(0, dy)", "(0, dx)")
    assert "(0, dx)" in cl.audit_mover(cell(sparking)).suspect


def test_a_move_may_be_scaled_and_rounded():
    source = TWO_LISTS.replace("(dx, 0), (0, dy)", "(int(dx * 1.5), 0), (0, int(dy * 1.5))")
    assert cl.audit_mover(cell(source)).passed


def test_a_trace_has_only_the_faulty_frame():
    def move(rect, dx, dy, walls):
        if rect.move(dx, dy).collidelist(walls) == -1:
            rect.move_ip(dx, dy)

    assert len(cl.audit_mover(move).trace) == 1


def test_a_swapped_variable_keeps_its_place_in_its_module():
    move = cell("walls = []\n" + TWO_LISTS.replace("dy, walls, doors", "dy, doors"))
    before = list(move.__globals__)
    assert cl.audit_mover(move).passed
    assert list(move.__globals__) == before
