"""The methods of chapters 0, 2 and 3, and what their tours claim."""

from itertools import product

import pytest
import shapely

import collisionlab as cl
from collisionlab.labs.grumpy_box import COMPLAINTS
from collisionlab.methods import boxes, circles


def test_the_circle_forms_differ_only_on_a_touch():
    for dx, dy, r in product(range(-13, 14), range(-13, 14), (0, 2, 10)):
        a, b = cl.Circle(1, -2, 3), cl.Circle(1 + dx, dy - 2, r)
        excess = dx * dx + dy * dy - (3 + r) ** 2
        assert circles.hypot_distance(a, b) == circles.squared_distance(a, b) == (excess <= 0)
        assert circles.root_distance(a, b) == (excess < 0)


def test_the_box_forms_agree_with_shapely():
    a, judge = cl.Rect(0, 0, 3, 2), shapely.box(0, 0, 3, 2)
    for x, y, w, h in product(range(-5, 5), range(-5, 4), (1, 4), (1, 4)):
        b, other = cl.Rect(x, y, w, h), shapely.box(x, y, x + w, y + h)
        assert boxes.ruling_out(a, b) == judge.intersects(other)
        assert boxes.four_edges(a, b) == boxes.centers(a, b) == ((judge & other).area > 0)


@pytest.mark.parametrize(
    ("name", "scene", "headline", "wrong", "legend"),
    [
        ("first-lab", 0, "Apart", ["the ball's box"], ""),
        ("first-lab", 1, "Overlapping", ["the ball's center"], ""),
        ("screen-coordinates", 0, "(120, 30)", [], ""),
        ("reach", 0, "Touching", [], ""),
        ("reach", 1, "Touching", [], ""),
        ("reach", 2, "Overlapping", [], ""),
        ("circles", 0, "Touching", ["root"], ""),
        ("circles", 1, "Overlapping", [], ""),
        ("circles", 2, "Overlapping", [], ""),
        ("circles", 3, "Apart", ["bounding squares"], "hits are false"),
        ("classic-circles", 0, "Touching", ["root"], ""),
        ("nearly-round", 0, "Overlapping", ["inner circle", "equal-area circle"], "misses 23%"),
        ("nearly-round", 1, "Apart", ["outer circle"], "35% of its hits are false."),
        ("nearly-round", 2, "Apart", ["equal-area circle", "outer circle"], "false. It misses"),
        ("nearly-round", 3, "Overlapping", ["inner circle", "equal-area circle"], "misses 20%"),
        ("sprite-circles", 0, "Overlapping", ["radius from width"], "It misses"),
        ("sprite-circles", 1, "Apart", ["corner as center"], "false. It misses"),
        ("sprite-circles", 2, "Overlapping", [], "agrees"),
        ("intervals", 0, "They are 8 apart", [], ""),
        ("intervals", 1, "They overlap by 30", [], ""),
        ("intervals", 2, "They just touch", [], ""),
        ("boxes", 0, "Apart", [], ""),
        ("boxes", 1, "Touching", ["ruling out"], ""),
        ("boxes", 2, "Overlapping: area 1800", [], ""),
        ("box-mixups", 0, "Overlapping", ["corners as centers"], "false. It misses"),
        ("box-mixups", 1, "Overlapping", [], "agrees"),
        ("box-mixups", 2, "Overlapping", ["any corner inside"], "It misses"),
        ("classic-boxes", 0, "Overlapping", [], ""),
    ],
)
def test_a_revealed_scene_shows_its_answer(name, scene, headline, wrong, legend):
    lab = cl.lab(name)
    lab.tour.go(scene, revealed=True)
    lab.finish()
    assert lab.readout.headline.startswith(headline)
    assert [row.name for row in lab.readout.verdicts if row.differs] == wrong
    assert legend in (lab.readout.legend.remark if lab.readout.legend else "")
    lab.close()


def test_the_lit_clauses_add_up_to_each_verdict():
    lab = cl.lab("boxes")
    for x, y in product((0, 10, 100, 180, 200), (0, 25, 90, 140, 150)):
        lab.set(bx=x, by=y)
        out, *strict = lab.readout.verdicts
        assert out.hit != any(clause.holds for clause in out.numbers)
        assert all(row.hit == all(clause.holds for clause in row.numbers) for row in strict)


def test_the_box_complains_once_for_each_hit():
    lab, heard = cl.lab("classic-boxes"), set()
    assert len(COMPLAINTS) == 6
    for turn in range(40):
        lab.set(bx=0, beep=turn > 0)
        lab.set(bx=400)
        assert lab.readout.beep == (turn > 0)
        [said] = lab.readout.lines
        lab.set(bx=401)
        assert (lab.readout.lines, lab.readout.beep) == ((said,), False)
        heard.add(said)
    assert heard == {f"It says: “{complaint}”" for complaint in COMPLAINTS}


def test_a_learner_who_rules_out_with_strict_signs_is_told_to_loosen_them():
    assert "`<=` and `>=` where you test for a miss" in str(cl.check("boxes", boxes.ruling_out))
