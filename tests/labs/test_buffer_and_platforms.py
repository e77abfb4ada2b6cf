"""The answers in the tours of chapters 7 to 9, confirmed by playing them."""

from itertools import product

import pytest

import collisionlab as cl
from collisionlab.exercises.platformer import one_way
from collisionlab.exercises.tunneling import side_hit, soft_bounce
from collisionlab.games import Diver, Hold, Platformer
from collisionlab.games.diver import PEARLS, WALLS
from collisionlab.labs import diver, platformer, tunneling
from collisionlab.methods.sweeps import end_of_frame

REPLAYS = {it.name: it for it in (*diver.TOUR, *platformer.TOUR, *platformer.SWEPT_TOUR)}


def both_ways(name):
    replay = REPLAYS[name]
    return [make().play(replay.keys) for make in (replay.flawed, replay.fixed)]


@pytest.fixture
def open_lab():
    labs = []

    def make(name, scene=None, revealed=True, **options):
        labs.append(lab := cl.lab(name, **options))
        if scene:
            lab.tour.go([each.name for each in lab.tour.scenes].index(scene), revealed)
        return lab

    yield make
    for lab in labs:
        lab.close()


@pytest.mark.parametrize(
    ("name", "flawed", "fixed"),
    [
        ("Thrown off the ledge", (70, 210), (75, 140)),
        ("Standing on a seam", (170, 150), (170, 210)),
        ("One long step", (125, 210), (125, 140)),
        ("A longer step", (125, 210), (125, 140)),
        ("A fast fall", (250, 210), (250, 90)),
        ("Through the wall", (276.67, 210), (170, 210)),
    ],
)
def test_where_the_player_ends_up(name, flawed, fixed):
    ends = [(states[-1].player.x, states[-1].player.y) for states in both_ways(name)]
    assert ends == [pytest.approx(flawed, abs=0.01), fixed]


@pytest.mark.parametrize(("name", "y"), [("Out of the world", 210), ("A whole second", 140)])
def test_falling_out_of_the_world(name, y):
    flawed, fixed = both_ways(name)
    assert flawed[-1].player.y > 300 and fixed[-1].player.y == y


def test_a_seam_cuts_the_jump_short():
    rises = [210 - min(s.player.y for s in run) for run in both_ways("A ceiling that is not there")]
    assert [round(rise, 1) for rise in rises] == [20, 73.7]


@pytest.mark.parametrize(
    ("name", "step", "depth"),
    [("Thrown off the ledge", 1, 7.6), ("One long step", 16, 27.7), ("Out of the world", 11, 22)],
)
def test_the_depths_that_the_answers_quote(name, step, depth):
    replay = REPLAYS[name]
    game = replay.flawed()
    game.play([hold._replace(steps=1) for hold in replay.keys for _ in range(hold.steps)][:step])
    [(sunk, platform)] = game.decision.overlaps
    assert round(sunk.y + sunk.h - platform.y, 1) == depth


@pytest.mark.parametrize(
    ("name", "flawed", "fixed"),
    [
        ("Six pearls, one ID", (), PEARLS[:-1]),
        ("Lost in the kelp", PEARLS, PEARLS[:3] + PEARLS[4:]),
    ],
)
def test_which_pearls_are_left(name, flawed, fixed):
    assert [states[-1].pearls for states in both_ways(name)] == [flawed, fixed]


@pytest.mark.parametrize("name", ["Through the floor", "Wanting too much"])
def test_the_diver_sinks_into_the_sand(name):
    flawed, fixed = both_ways(name)
    assert flawed[-1].y > 72 and fixed[-1].y == 68


@pytest.mark.parametrize(
    ("name", "scene", "log", "unseen"),
    [
        ("id-buffer", "One cell at a time", ["Y met X", "Y met W"], None),
        ("id-buffer", "Two pearls, one ID", ["Y met X", "P met X", "J met P"], None),
        ("early-return", "Returning early", ["Y met X"], "W with Y"),
        ("early-return", "A ceiling", ["Y met W"], None),
        ("early-return", "Wanting nothing", ["Y met X", "Y met W"], None),
        ("writing-order", "Half a pearl", ["Y met X", "P met X"], "P with J"),
        ("writing-order", "First writer wins", ["Y met X", "P met X", "K met X"], "P with K"),
    ],
)
def test_the_steppers_log(open_lab, name, scene, log, unseen):
    readout = open_lab(name, scene).readout
    assert [row[1] for row in readout.table[1:]] == log
    assert readout.lines[0].endswith(f"never saw {unseen}." if unseen else "Done.")


def test_the_diver_stops_where_one_more_cell_would_bury_all_of_x():
    flawed, _ = both_ways("Through the floor")
    [wide] = [thing for thing in Diver().things(flawed[-1]) if thing.id == "X"]
    assert wide.y + 1 == WALLS[0].y


def test_collecting_kelp_takes_the_pearls_listed_before_its_own():
    game = Diver(reactions={("K", "P"): "collect"})
    game.play([Hold("", 30)])
    assert game.state.pearls == PEARLS[4:]


def test_the_stepper_takes_a_new_reaction_and_any_order(open_lab):
    lab = open_lab("id-buffer", reactions={("J", "P"): "nibble"}, layout="pearls", step=13)
    assert lab.readout.table[-1][1:3] == ("J met P", "nibble")
    lab.set(order="j, p?")
    assert ("P met J", "nibble") in [row[1:3] for row in lab.readout.table]
    assert "Nothing has the ID ?" in lab.readout.lines[-1]


@pytest.mark.parametrize(
    ("name", "scene", "before", "after"),
    [
        ("four-overlaps", "Four ways out", "Out by the top", "Out by the top"),
        ("four-overlaps", "Near the end", "Out by the top", "Out by the left"),
        ("four-overlaps", "Past halfway", "Out by the top", "No rule fits"),
        ("tunneling", "The speed limit", "A frame can skip", "No frame can skip"),
        ("tunneling-map", "A thicker wall", "24 of 40", "0 of 40"),
        ("tunneling-map", "More looks", "34 of 40", "21 of 40"),
        ("tunneling-map", "The whole path", "23 of 40", "0 of 40"),
        ("slabs", "Both at once", "Impact at time 0.5", "No impact"),
        ("slabs", "Not yet", "Impact at time 0.5", "No impact"),
        ("grown-wall", "Growing the wall", "Impact at time 0.44", "No impact"),
        ("grown-wall", "Sliding along", "Impact", "No impact"),
        ("responses", "What is left over", "Ends at (110, 120)", "Ends at (160, 120)"),
        ("responses", "Into the corner", "Ends at (160, 120)", "Ends at (210, 120)"),
        ("responses", "Off two walls", "Ends at (210, 120)", "Ends at (160, 70)"),
        ("responses", "A tripwire", "Ends at (110, 120)", "Ends at (160, 170)"),
    ],
)
def test_headlines_before_and_after_the_reveal(open_lab, name, scene, before, after):
    lab = open_lab(name, scene, revealed=False)
    assert lab.readout.headline.startswith(before)
    lab.tour.reveal()
    assert lab.readout.headline.startswith(after)


def test_the_slabs_numbers(open_lab):
    assert open_lab("grown-wall", h=8).readout.hit
    assert open_lab("slabs", "The other face").readout.lines[1] == "The normal is (0, −1)."
    assert open_lab("slabs", "Not yet").readout.table[3][:2] == ("in both", "1.25")


def test_the_opening_ray_leaves_the_slabs_at_different_times(open_lab):
    rows = [row[1:] for row in open_lab("slabs").readout.table[1:]]
    assert rows == [("0.5", "0.8"), ("0.35", "0.7"), ("0.5", "0.7")]


@pytest.mark.parametrize(
    ("scene", "before", "after"),
    [
        ("A lucky shot", [True, True, True], [False, True, True]),
        ("Faster still", [False, True, True], [False, False, True]),
    ],
)
def test_who_catches_the_bullet(open_lab, scene, before, after):
    for revealed, hits in ((False, before), (True, after)):
        assert [row.hit for row in open_lab("tunneling", scene, revealed).readout.verdicts] == hits


def test_the_maps_shading_is_what_the_real_method_misses():
    for speed, thickness in product((5, 16, 17, 40, 120), (1, 6, 40)):
        wall = cl.Rect(tunneling.WALL_X, 0, thickness, 200)
        missed = sum(
            not tunneling.notices(end_of_frame, x + 0.5, speed, wall) for x in range(speed)
        )
        assert missed / speed == pytest.approx(tunneling.share_missed(speed, thickness))


@pytest.mark.parametrize(
    ("mine", "words"),
    [
        (soft_bounce, "Ends at (160, 95)"),
        (lambda dx, dy, normal: "up", "two numbers"),
        (lambda dx, dy, normal: (1e300, 0), "two numbers"),
        (lambda dx, dy, normal: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_a_learners_response(open_lab, mine, words):
    readout = open_lab("responses", mine=mine).readout
    assert words in " ".join([readout.headline, *readout.lines])


def test_a_response_must_be_a_function():
    with pytest.raises(TypeError, match="mine must be a function"):
        cl.lab("responses", mine=(1, 2))


@pytest.mark.parametrize("solution", [one_way, side_hit])
def test_the_solutions_hold_the_player_up_at_any_step(solution):
    game = Platformer(mine=solution)
    game.place(125, 140)
    game.play([Hold("", 5), Hold("", 3, 0.5), Hold("", 5)])
    assert game.player.y == 140


def test_a_one_way_platform_can_be_jumped_through():
    game = Platformer(mine=one_way)
    game.place(125, 210)
    game.play([Hold("jump"), Hold("", 60)])
    assert game.player.y == 140
