"""What `cl.audit_mover` says, and how it judges one frame."""

import re

import pytest
import shapely

import collisionlab as cl
from collisionlab import Rect
from collisionlab.auditing.movers.faults import Frame, blocks_of, faults_of
from collisionlab.auditing.movers.scale import Scale
from collisionlab.auditing.movers.walks import walks
from collisionlab.auditing.pictures import KEY_HEIGHT, draw_walk, world_of
from collisionlab.drawing import Pen
from collisionlab.drawing.marks import Words
from tests.diagnosis.cells import cell

BOX = Rect(0, 0, 10, 10)
TILES = [Rect(-10, 10, 22, 10), Rect(12, 10, 20, 10)]
WALL = [Rect(15, -50, 2, 100)]


@pytest.mark.parametrize(
    ("walls", "move", "end", "faults"),
    [
        (TILES, (6, 3), (6, 0), []),
        (TILES, (6, 3), (6, -0.01), []),
        (TILES, (6, 3), (2, 0), ["snags"]),
        (TILES, (6, 3), (0, 0), ["snags"]),
        (TILES, (6, 3), (6, 0.1), ["inside"]),
        (TILES, (6, 3), (-20, 3), ["teleports"]),
        (TILES, (0, 30), (0, 30), ["tunnels"]),
        (WALL, (8, 0), (0, 0), []),
        (WALL, (4, 0), (0, 0), ["snags"]),
        (WALL, (40, 20), (5, 20), []),
        (WALL, (40, 20), (40, 20), ["tunnels"]),
        # Around a block by either side, or stopped at its very corner.
        ([Rect(20, 20, 10, 10)], (40, 40), (40, 40), []),
        ([Rect(20, 20, 10, 10)], (15, 15), (10, 10), []),
        # Only a staircase leads between these two. Closer together, they leave no way.
        ([Rect(30, 0, 20, 15), Rect(0, 35, 20, 15)], (40, 40), (40, 40), []),
        ([Rect(25, 0, 25, 25), Rect(0, 25, 25, 25)], (40, 40), (40, 40), ["tunnels"]),
        # Over a lip one pixel high.
        ([Rect(15, 9, 2, 5)], (30, 0), (30, 0), []),
        ([], (10, 0), (13, 0), ["teleports"]),
        ([], (0.5, 0), (0, 0), ["snags"]),
    ],
)
def test_one_frame_is_judged(walls, move, end, faults):
    assert faults_of(Frame(BOX, move, end), blocks_of(BOX, walls)) == faults


@pytest.mark.parametrize("scale", [Scale(), Scale((50, 9), 16, True), Scale((32, 32), 32, True)])
def test_walks_start_clear_and_keep_to_their_scale(scale):
    def area(rect):
        return shapely.box(rect.left, rect.top, rect.right, rect.bottom)

    for walk in walks(scale, 12, 72):
        box, moves, walls = walk
        assert not any(area(box).intersection(area(wall)).area for wall in walls)
        assert (box.w, box.h) == scale.size
        assert walk.speed <= 12
        assert not any(n % scale.tile for wall in walls for n in (wall.x, wall.y, wall.w, wall.h))
        assert not scale.whole or all(type(n) is int for n in (box.x, box.y, *sum(moves, ())))


USUAL = """
def move(r, dx, dy, walls):
    r.x += dx
    for w in walls:
        if r.colliderect(w):
            if dx > 0:
                r.right = w.left
            elif dx < 0:
                r.left = w.right
    r.y += dy
    for w in walls:
        if r.colliderect(w):
            if dy > 0:
                r.bottom = w.top
            elif dy < 0:
                r.top = w.bottom
"""


@pytest.mark.slow
def test_the_usual_mover_passes_at_its_scale_and_tunnels_beyond_it():
    scale = {"size": (24, 24), "tile": 16, "whole_pixels": True}
    report = cl.audit_mover(cell(USUAL), max_speed=39, **scale)
    assert (report.passed, report.faults, report.picture(), report.play()) == (True, {}, None, None)
    report = cl.audit_mover(cell(USUAL), max_speed=40, **scale)
    assert (report.passed, report.safe_speed, report.suspect) == (False, 39, None)
    assert "tunnels" in report.faults


@pytest.fixture(scope="module")
def usual_report():
    return cl.audit_mover(cell(USUAL))


@pytest.mark.slow
def test_with_no_scale_a_limit_is_a_number_and_no_failure(usual_report):
    assert usual_report.passed
    assert "safe up to 51 px a frame among walls 32 px thick" in usual_report.diagnosis
    replay = usual_report.faults["tunnels"]
    assert replay.speed == 20 + 32
    assert any(cl.sweep(replay.path[-2], replay.moves[-1], wall) for wall in replay.walls)


@pytest.mark.slow
def test_a_replay_is_a_lab_that_says_where_it_stopped(usual_report):
    assert usual_report._repr_html_().count("<img") == 1
    lab = usual_report.faults["tunnels"].play()
    lab.set(frame=9)
    assert lab.readout.headline == "Fault: tunnels"
    assert f"stops at frame {len(usual_report.faults['tunnels'].moves)}," in lab.readout.lines[-1]
    lab.set(speed=51)
    assert lab.readout.headline == "No fault"
    lab.close()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("right", "slip"),
    [
        ("r.left = w.right", "r.left = w.left"),
        ("r.bottom = w.top", "r.top = w.top"),
        ("r.y += dy", "r.y += dx"),
        ("if dy > 0:", "if dx > 0:"),
    ],
)
def test_a_slip_is_marked_in_a_mover_that_has_limits(right, slip):
    report = cl.audit_mover(cell(USUAL.replace(right, slip)))
    assert (report.passed, report.suspect, report.safe_speed) == (False, slip, None)
    assert right in str(report.hint())


@pytest.mark.slow
def test_with_no_edit_to_find_the_faulty_frame_is_traced():
    source = """
class Hero:
    def move(self, dx, dy, walls):
        self.rect.move_ip(dx, dy)
        if self.rect.collidelist(walls) != -1:
            self.rect.move_ip(-dx, -dy)

def hero():
    return Hero()
"""
    report = cl.audit_mover(cell(source)().move)
    assert (list(report.faults), report.suspect) == (["snags"], None)
    assert "self.rect = Rect(" in report.trace[0].notes[0]


@pytest.mark.slow
@pytest.mark.parametrize("passing", [None, "shapes"])
def test_the_librarys_slide_passes_with_no_limit(passing):
    report = cl.audit_mover(
        lambda box, dx, dy, walls: cl.Space(walls).slide(box, (dx, dy)), passing
    )
    assert (report.passed, report.safe_speed) == (True, None), str(report)


@pytest.mark.slow
def test_passing_says_the_form_outright():
    assert cl.audit_mover(cell(USUAL), "pygame", max_speed=10)
    ghost = cl.audit_mover(lambda x, y, w, h, dx, dy, walls: (x + dx, y + dy), "numbers")
    assert list(ghost.faults) == ["inside"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("fn", "words"),
    [
        (lambda box, dx, dy, walls: ..., "does nothing yet"),
        (lambda box, dx, dy, walls: print(box), "should return the box where it ends"),
        (lambda box, dx, dy, walls: box.moved(dx, dy * dx / dx), "ZeroDivisionError"),
        (
            lambda x, y, dx, dy, walls: (x + dx * all(w.colliderect for w in walls), y + dy),
            "size=(",
        ),
        (lambda keys, grid: grid[keys.row][keys.column], "not clear"),
    ],
)
def test_a_mover_that_gives_no_answer_is_told_why(fn, words):
    report = cl.audit_mover(fn)
    assert (report.passed, report.faults) == (False, {})
    assert words in report.diagnosis


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"size": 32}, TypeError, "a width and a height"),
        ({"size": (0, 5)}, ValueError, "size must be from 1"),
        ({"tile": "32"}, TypeError, "tile must be in pixels"),
        ({"max_speed": float("nan")}, ValueError, "pixels a frame"),
        ({"size": (20.5, 8), "whole_pixels": True}, ValueError, "must be whole"),
        ({"size": (500, 500), "tile": 2}, ValueError, "tiles across"),
    ],
)
def test_a_bad_scale_is_refused(options, error, words):
    with pytest.raises(error, match=re.escape(words)):
        cl.audit_mover(cell(USUAL), **options)


@pytest.mark.slow
def test_an_endless_loop_is_stopped_with_its_scene():
    report = cl.audit_mover(
        cell(USUAL.replace("if r.colliderect(w):", "while r.colliderect(w) or dy:", 1))
    )
    assert "never ends" in report.diagnosis
    assert report.crash.walls


@pytest.mark.parametrize("size", [(8, 60), (60, 8), (20, 28)])
def test_a_replays_names_stand_on_a_strip_of_their_own(size):
    report = cl.audit_mover(lambda box, dx, dy, walls: box.moved(dx, dy), size=size)
    played = report.faults["inside"].played
    pen = Pen(world := world_of(played))
    draw_walk(pen, played.walk.walls, played.frames, is_fault=True)
    names = [mark for mark in pen.sketch.marks if isinstance(mark, Words)]
    assert [name.text for name in names] == ["starts", "asked to go", "ends there"]
    assert all(name.y < world.plot.y + KEY_HEIGHT for name in names)
    last = played.frames[-1]
    assert (min(last.box.y, last.ended.y) - world.y) * pen.zoom[1] > KEY_HEIGHT
