"""What the tours of chapters 10 and 11 say is what their labs show."""

import math
from itertools import product
from types import SimpleNamespace

import pytest

import collisionlab as cl
from collisionlab.geometry import convex_hull
from collisionlab.labs import any_shapes, turning
from collisionlab.methods import gjk

# Lab, scene, words that show once it is revealed, and the methods that are then wrong.
REVEALED = [
    ("closest-point", "Over the top", "clamp(120, 70, 170) = 120", []),
    ("closest-point", "Into the corner", "d = 25      r = 25", []),
    ("closest-point", "Inside", "d = 0", []),
    ("box-circle", "Bouncing off air", "Apart", ["square ball"]),
    ("box-circle", "Between the corners", "Overlapping", ["corners"]),
    ("segment-circle", "Halfway", "t = 0.5,", []),
    ("segment-circle", "Past the tip", "t = 1.5,", ["endless"]),
    ("segment-circle", "No length at all", "t = 0,", []),
    ("segments", "Ask both ways", "along B:  right, right", []),
    ("segments", "Parallel", "along A:  left, left", []),
    ("segments", "A letter T", "Touching", ["strict"]),
    ("segments", "In line", "along B:  in line, in line", ["loose"]),
    ("point-in-polygon", "Wading in", "counts 3", []),
    ("point-in-polygon", "The headland", "counts 2", []),
    ("point-in-polygon", "Through a corner", "Apart", ["both ends count"]),
    ("containment", "Open water", "Overlapping", ["outlines"]),
    ("any-shapes", "The way out", "normal (0.87, −0.5)", []),
    ("any-shapes", "In the hollow", "Apart by 7'", []),
    ("any-shapes", "On the rim", "Touching", []),
    ("bounding-box", "Mostly air", "fills 29%", ["bounding boxes"]),
    ("bounding-box", "Never the other way", "'0 false miss'", []),
    ("find-a-gap", "Find the daylight", "A gap of", []),
    ("find-a-gap", "No way through", "No gap", []),
    ("separating-axes", "Corner to side", "['7', 'B', 'gap", []),
    ("separating-axes", "An early exit", "a gap at step 1", []),
    ("separating-axes", "The shortest push", "push for A is 17.6", []),
    ("minkowski", "One point, one shape", "on the rim", []),
    ("minkowski", "The way out", "17.6 long", []),
    ("gjk", "Caught in a triangle", "A hit, at step 3", []),
    ("gjk", "Falling short", "Apart, at step 2", []),
    ("gjk", "A second try", "A hit, at step 4", []),
    ("concave", "In the hollow", "Apart", ["separating axes", "GJK"]),
    ("concave", "Worse than the hull", "Apart", ["separating axes"]),
]


@pytest.fixture
def staged():
    labs = []

    def reveal(name, scene):
        labs.append(lab := cl.lab(name))
        lab.tour.go([each.name for each in lab.tour.scenes].index(scene), revealed=True)
        return lab

    yield reveal
    for lab in labs:
        lab.close()


@pytest.mark.parametrize(("name", "scene", "words", "wrong"), REVEALED)
def test_the_answer_shows(staged, name, scene, words, wrong):
    lab = staged(name, scene)
    if "false miss" in words:
        lab.finish()
    assert words in repr(lab.readout)
    assert [row.name for row in lab.readout.verdicts if row.differs] == wrong


@pytest.mark.parametrize(
    "scene", [("minkowski", "Borrowed edges"), ("gjk", "Caught in a triangle")]
)
def test_the_difference_has_seven_edges(staged, scene):
    values = {name: control.value for name, control in staged(*scene).controls.items()}
    points = gjk.differences(*turning.pair(SimpleNamespace(**values)))
    assert (len(points), len(convex_hull(points).vertices)) == (12, 7)


@pytest.mark.parametrize("name", ["separating-axes", "gjk"])
def test_the_last_step_gives_the_referees_verdict(name):
    lab = cl.lab(name)
    for bx, by, a_turn in product((-48, 0, 27, 78), (-48, -33, 12), (0, 35)):
        values = {"bx": bx, "by": by, "a_turn": a_turn, "b_turn": 90}
        lab.set(step=lab.controls["step"].max, **values)
        assert lab.readout.hit is cl.collides(*turning.pair(SimpleNamespace(**values)))
    lab.close()


def test_the_drawn_gap_is_the_referees_distance():
    for a, b in product(any_shapes.SHAPES.values(), repeat=2):
        b = b.moved(120, -45)
        start, end = any_shapes.shortest_bridge(a, b)
        assert math.dist(start, end) == pytest.approx(cl.distance(a, b))
        assert cl.distance(cl.Point(*start), a) + cl.distance(cl.Point(*end), b) < 1e-9
