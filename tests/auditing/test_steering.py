"""Movers that are told only a way to go: by the keyboard, by flags, by a word or by a goal."""

import pygame
import pytest

import collisionlab as cl
from collisionlab.auditing.reading.stand_ins import Keys
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow

WALKER = """
import pygame
from pygame import key as board

class Hero:
    def __init__(self):
        self.speed, self.going_left, self.going_right = 3, False, False

    def update(self, {0}, walls):
        {1}
        for step in (dx, 0), (0, dy):
            if self.rect.move(step).collidelist(walls) < 0:
                self.rect.move_ip(step)

def method():
    return Hero.update
"""
ARROWS = "dx, dy = ({0}[{1}RIGHT] - {0}[{1}LEFT]) * {2}, ({0}[{1}DOWN] - {0}[{1}UP]) * {2}"
CHASE = """dx, dy = prey.rect.centerx - self.rect.centerx, prey.rect.centery - self.rect.centery
        far = math.hypot(dx, dy) or 1
        dx, dy = round(dx / far * self.speed), round(dy / far * self.speed)"""
WORD = """dx = self.speed if way == "RIGHT" else -self.speed if way == "LEFT" else 0
        dy = self.speed if way == "DOWN" else -self.speed if way == "UP" else 0"""


def walker(parameter, steering):
    return cell(WALKER.format(parameter, steering))()


@pytest.mark.parametrize(
    ("parameter", "steering", "reading"),
    [
        ("held", ARROWS.format("held", "pygame.K_", "self.speed"), "the keys `held`"),
        ("_", ARROWS.format("pygame.key.get_pressed()", "pygame.K_", 5), "`pygame.key.get_pr"),
        ("_", ARROWS.format("board.get_pressed()", "pygame.K_", 5), "`board.get_pressed()`"),
        ("dt", ARROWS.format("board.get_pressed()", "pygame.K_", "320 * dt"), "`dt = 1 / 64`"),
        ("_", "dx, dy = (self.going_right - self.going_left) * 4, self.vy", "the fall `self.vy`"),
        ("side", "dx, dy = side * 4, self.vy", "the way `side`"),
        ("way", WORD, "the way `way`"),
        ("prey", CHASE, "the goal `prey.rect`"),
    ],
)
def test_it_is_read_and_passes(parameter, steering, reading):
    report = cl.audit_mover(walker(parameter, steering), max_speed=8)
    assert report.passed, str(report)
    assert reading in report.reading


def test_a_pass_claims_no_speed_that_the_mover_never_has():
    report = cl.audit_mover(walker("held", ARROWS.format("held", "pygame.K_", 5)))
    assert report.diagnosis.endswith("at up to 5 px a frame.")


def test_a_speed_that_it_keeps_is_raised_to_find_its_limit():
    report = cl.audit_mover(walker("held", ARROWS.format("held", "pygame.K_", "self.speed")))
    assert report.safe_speed == 20 + 32 - 1


def test_a_key_that_leads_the_wrong_way_is_marked():
    slip = ARROWS.format("held", "pygame.K_", 5).replace(
        "] - held[pygame.K_UP", "] + held[pygame.K_UP"
    )
    report = cl.audit_mover(walker("held", slip), max_speed=8)
    assert (report.passed, report.suspect) == (False, slip)


def test_the_keys_have_pygames_codes():
    for move, names in {(-1, 0): "LEFT a", (1, -1): "RIGHT d UP w", (0, 1): "DOWN s"}.items():
        held = {
            name for name in dir(pygame) if name[:2] == "K_" and Keys(*move)[getattr(pygame, name)]
        }
        assert held == {f"K_{name}" for name in names.split()}


PLATFORMER = """
import pygame

class Level:
    blocks = ["the real blocks"]

class Player:
    def __init__(self, x, y):
        self.frames = [pygame.image.load(f"hero{n}.png") for n in range(4)]
        self.image, self.frame, self.vel_y, self.in_air = self.frames[0], 0, 0, True
        self.rect = self.image.get_rect(topleft=(x, y))

    def update(self, screen):
        held, dx = pygame.key.get_pressed(), 0
        if held[pygame.K_SPACE] and not self.in_air:
            pygame.mixer.Sound("jump.wav").play()
            self.vel_y = -15
        if held[pygame.K_LEFT]:
            dx -= 5
        if held[pygame.K_RIGHT]:
            dx += 5
        self.frame = (self.frame + 1) % len(self.frames)
        self.image = pygame.transform.flip(self.frames[self.frame], dx < 0, False)
        self.vel_y = min(self.vel_y + 1, 10)
        self.rect.x += dx
        for image, block in Level.blocks:
            if block.colliderect(self.rect):
                self.rect.x -= dx
        self.rect.y += self.vel_y
        for image, block in Level.blocks:
            if block.colliderect(self.rect):
                if self.vel_y < 0:
                    self.rect.top = block.bottom
                else:
                    self.rect.bottom, self.in_air = block.top, False
        self.rect.right = min(self.rect.right, 150)
        screen.blit(self.image, self.rect)
        pygame.draw.rect(screen, "white", self.rect, 2)

def method():
    return Player.update
"""


def test_a_whole_update_needs_no_window_and_the_screens_edge_is_no_fault():
    report = cl.audit_mover(update := cell(PLATFORMER)(), size=(24, 30), tile=32, max_speed=10)
    assert report.passed, str(report)
    game = update.__globals__
    assert (game["pygame"], game["Level"].blocks) == (pygame, ["the real blocks"])


def test_a_slip_in_a_whole_update_is_marked():
    update = cell(PLATFORMER.replace("top = block.bottom", "top = block.top"))()
    assert cl.audit_mover(update, max_speed=10).suspect == "self.rect.top = block.top"


INSET = """
import pygame

def move(hero, dx, dy, walls):
    for across, down in (dx, 0), (0, dy):
        hero.rect.topleft = hero.x + across, hero.y + down + 12
        if hero.rect.collidelist(walls) < 0:
            hero.x, hero.y = hero.x + across, hero.y + down
    hero.rect.topleft = hero.x, hero.y + 12
"""


def test_a_box_may_lie_a_fixed_way_from_the_position():
    report = cl.audit_mover(cell(INSET), max_speed=8)
    assert report.passed, str(report)
    assert "its box lies 0, 12 px from that place" in report.reading


def test_an_offset_hides_no_slip():
    assert not cl.audit_mover(cell(INSET.replace("< 0", "< 1")), max_speed=8).passed


FEET = """
import pygame

def move(self, dt, walls):
    for step in pygame.Vector2(self.vel.x * dt, 0), pygame.Vector2(0, self.vel.y * dt):
        self.pos.x, self.pos.y = self.pos.x + step.x, self.pos.y + step.y
        self.feet.midbottom = self.pos
        if self.feet.collidelist(walls) {} -1:
            self.pos.x, self.pos.y = self.pos.x - step.x, self.pos.y - step.y
"""


@pytest.mark.parametrize(("test", "suspect"), [("!=", None), ("==", "if self.feet.collidelist")])
def test_a_slip_that_stops_every_move_is_marked_under_the_true_anchor(test, suspect):
    report = cl.audit_mover(cell(FEET.format(test)), max_speed=8)
    assert "middle of the bottom `self.pos`" in report.reading, str(report)
    assert report.passed if suspect is None else report.suspect.startswith(suspect)
