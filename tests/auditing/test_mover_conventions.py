"""A mover with an unusual convention is not called wrong, and a slip in it still is."""

from enum import Enum

import pygame
import pytest

import collisionlab as cl
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow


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
