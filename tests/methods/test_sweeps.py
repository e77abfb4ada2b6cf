import random
from fractions import Fraction

import pytest
import shapely

from collisionlab.geometry import Rect, collides
from collisionlab.methods.sweeps import (
    MOST_LEGS,
    RESPONSES,
    bounce,
    end_of_frame,
    substeps,
    time_of_impact,
    travel,
)

BOX, WALL = Rect(0, 0, 10, 10), Rect(30, -100, 4, 200)


def lattice_moves(count):
    rng = random.Random(9)
    for _ in range(count):
        box, wall = (
            Rect(rng.randint(-4, 4), rng.randint(-4, 4), rng.randint(1, 4), rng.randint(1, 4))
            for _ in range(2)
        )
        yield box, Fraction(rng.randint(-8, 8)), Fraction(rng.randint(-8, 8)), wall


def outline(box, dx=0, dy=0):
    return shapely.box(box.x + dx, box.y + dy, box.x + box.w + dx, box.y + box.h + dy)


def test_a_sweep_hits_exactly_when_the_smear_of_the_box_overlaps_the_wall():
    for box, dx, dy, wall in lattice_moves(1500):
        smear = outline(box).union(outline(box, int(dx), int(dy))).convex_hull
        overlaps = smear.relate_pattern(outline(wall), "T********")
        assert (time_of_impact(box, dx, dy, wall) is not None) == overlaps


def test_the_overlap_begins_at_the_time_of_impact_on_the_face_named():
    for box, dx, dy, wall in lattice_moves(1500):
        impact = time_of_impact(box, dx, dy, wall)
        if impact and not collides(box, wall, touching=False):
            there, hair = box.moved(dx * impact.time, dy * impact.time), Fraction(1, 10_000)
            assert collides(there, wall) and not collides(there, wall, touching=False)
            assert collides(there.moved(dx * hair, dy * hair), wall, touching=False)
            assert not collides(there.moved(*(hair * n for n in impact.normal)), wall)


def test_each_sampling_method_has_a_speed_that_beats_it():
    assert end_of_frame(BOX, 25, 0, WALL) and not end_of_frame(BOX, 40, 0, WALL)
    assert substeps(BOX, 40, 0, WALL) and not substeps(BOX, 160, 0, WALL)
    assert time_of_impact(BOX, 160, 0, WALL).time == 1 / 8


@pytest.mark.parametrize(
    ("name", "end"),
    [("stop", (20, 10)), ("slide", (20, 40)), ("bounce", (-40, 40)), ("pass through", (80, 40))],
)
def test_responses(name, end):
    hit, last = travel(BOX, 80, 40, [WALL], RESPONSES[name])
    assert (hit.box.x, hit.box.y, hit.wall, hit.normal) == (20, 10, WALL, (-1, 0))
    assert (last.box.x, last.box.y) == end


def test_a_box_that_rattles_in_a_gap_comes_to_rest():
    legs = travel(BOX, 5, 0, [Rect(10, 0, 5, 10), Rect(-5, 0, 5, 10)], bounce)
    assert len(legs) == MOST_LEGS and legs[-1].box == BOX
