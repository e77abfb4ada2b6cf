"""Movers whose level is looked up by place, and not gone through as a list."""

import pytest

import collisionlab as cl
from collisionlab.auditing.reading import stand_ins
from tests.diagnosis.cells import cell

pytestmark = pytest.mark.slow

GAME = """
import enum

TILE, ROWS, COLS = 16, 6, 8
WALL, LAVA = 3, 4
SOLID = {{"#", "B"}}

class Kind(enum.Enum):
    AIR, DIRT = 0, 1

def is_blocked(level, x, y, w, h):
    for row in range(y // TILE, (y + h - 1) // TILE + 1):
        for col in range(x // TILE, (x + w - 1) // TILE + 1):
            if {}:
                return True
    return False

def move(x, y, w, h, dx, dy, level):
    if not is_blocked(level, x + dx, y, w, h):
        x += dx
    if not is_blocked(level, x, y + dy, w, h):
        y += dy
    return x, y
"""


def game(test, slip=("", "")):
    return cell(GAME.format(test).replace(*slip))


@pytest.mark.parametrize(
    ("test", "reading"),
    [
        ("level[row][col] == '#'", "`level[row][column]` with `'#'` for a wall"),
        ("level[row][col] != '.'", "`level[row][column]` with `'#'` for a wall"),
        ("level[row][col] in SOLID", "`level[row][column]` with `'#'` for a wall"),
        ("level[col][row] in (WALL, LAVA)", "`level[column][row]` with `3` for a wall"),
        ("level[row][col] >= 0", "`level[row][column]` with `2` for a wall"),
        ("level[row][col]", "`level[row][column]` with `True` for a wall"),
        ("level[row][col] is not None", "`level[row][column]` with `1` for a wall"),
        ("level[row][col] is not Kind.AIR", "with `Kind.DIRT` for a wall"),
        ("not level[row][col].walkable", "with `walkable = False` for a wall"),
        ("not (row < ROWS and col < COLS) or level[row][col] == 1", "with `1` for a wall"),
        ("(col, row) in level", "`level[column, row]`"),
        ("level.get((row, col), 0) == WALL", "`level[row, column]` with `3` for a wall"),
        ("f'{col};{row}' in level", "`level['column;row']`"),
        ("level.get((col, row), (0, 0)) in [(2, 0), (2, 1)]", "with `(2, 0)` for a wall"),
        ("level.is_solid(col, row)", "`level.is_solid(column, row)` with `True` for a wall"),
        ("not level.is_free(col * TILE, row * TILE)", "`level.is_free(x, y)` with `False` for"),
    ],
)
def test_it_is_read_and_passes(test, reading):
    report = cl.audit_mover(game(test), max_speed=8)
    assert report.passed, str(report)
    assert reading in report.reading


def test_the_tile_is_the_codes_own_and_the_box_fits_in_one():
    report = cl.audit_mover(game("level[row][col] == 1"))
    assert "a 10 × 14 box among 16 px tiles" in report.diagnosis
    assert (report.safe_speed, list(report.faults)) == (25, ["tunnels"])


@pytest.mark.parametrize(
    "slip",
    [("(y + h - 1)", "(y + w - 1)"), ("(x + w - 1)", "(x + w + 1)"), ("x, y + dy", "x, y + dx")],
)
def test_a_slip_is_marked(slip):
    report = cl.audit_mover(game("level[row][col] == 1", slip), max_speed=8)
    assert slip[1] in report.suspect


def test_a_wall_is_never_taken_for_an_empty_place_to_excuse_a_slip():
    report = cl.audit_mover(game("level[row][col] != WALL"), max_speed=8)
    assert "!= WALL" in report.suspect


def test_a_tile_that_is_not_the_codes_gets_no_verdict():
    report = cl.audit_mover(game("level[row][col] == 1"), tile=24, max_speed=8)
    assert report.verdict == "○ Unclear"
    assert "Its tiles seem to be 16 px" in report.diagnosis


def test_the_games_own_level_and_its_size_are_put_back():
    source = GAME.format("row >= ROWS or MAP[row][col] == '#'").replace("level, ", "")
    move = cell("MAP = ['#.', '..']" + source.replace(", level", ""))
    assert cl.audit_mover(move, max_speed=8).passed
    assert (move.__globals__["MAP"], move.__globals__["ROWS"]) == (["#.", ".."], 6)


def test_a_method_that_was_stood_in_for_fails_no_mover_but_by_a_slip_that_is_found():
    def move(x, y, w, h, dx, dy, level):
        return (x, y) if level.is_solid(x + dx, y + dy) else (x + dx, y + dy)

    report = cl.audit_mover(move, tile=32, max_speed=8)
    assert report.verdict == "○ Unclear", str(report)
    code, _, call = report.wrapper.rpartition("\n")
    exec(code, namespace := {"move": move})
    assert eval(call, namespace).reading


@pytest.mark.parametrize(("double", "passes"), [("2 * {0}", True), ("{0} + {0}", False)])
def test_a_move_is_doubled_on_purpose_only_by_a_factor(double, passes):
    start = "dx, dy, level):\n"
    line = f"    dx, dy = int({double.format('dx')}), int({double.format('dy')})\n"
    move = game("level[row][col] == 1", (start, start + line))
    assert cl.audit_mover(move, max_speed=8).passed == passes


TILE_MAP = """
import pygame

class Tilemap:
    def rects_around(self, rect):
        column, row = rect.x // self.tile_size, rect.y // self.tile_size
        near = [(column + i, row + j) for i in range(-1, 3) for j in range(-1, 3)]
        side = self.tile_size
        near = [(i, j) for i, j in near if (i, j) in self.solid]
        return [pygame.Rect(i * side, j // side, side, side) for i, j in near]

def move(rect, dx, dy, tilemap):
    for step in (dx, 0), (0, dy):
        if rect.move(step).collidelist(tilemap.rects_around(rect)) < 0:
            rect.move_ip(step)
"""


def test_a_slip_in_the_tile_maps_own_method_is_not_hidden_by_a_stand_in():
    assert "j // side" in cl.audit_mover(cell(TILE_MAP), max_speed=8).suspect


def test_a_mover_that_writes_into_its_grid_changes_one_tile():
    grid = stand_ins.grid_of({(0, 1): "#"}, ".", 3)
    grid[1][0] = "x"
    assert list(map("".join, grid)) == [".#.", "x..", "..."]


def test_a_pasted_wrapper_puts_the_games_own_level_back():
    source = GAME.format("MAP[row][col] == 1").replace("level, ", "").replace(", level", "")
    move = cell("MAP = [[1, 0]]" + source)
    code, _, call = cl.audit_mover(move, tile=24, max_speed=8).wrapper.rpartition("\n")
    exec(code, move.__globals__)
    assert eval(call, move.__globals__ | {"cl": cl}).reading
    assert move.__globals__["MAP"] == [[1, 0]]
