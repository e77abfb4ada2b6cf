"""Each fault of flipping on every hit, and its absence when only an approaching ball is flipped."""

import math
from itertools import pairwise

import numpy as np
import pytest

from collisionlab.games import Hold, Squash
from collisionlab.games import squash as squash_module
from collisionlab.learner import LearnerError

LONG_FRAME = [Hold("", 5), Hold("", 1, 0.1), Hold("", 40)]


def flips(game, recording, axis):
    speeds = [getattr(state, axis) for state in [game.state, *game.play(recording)]]
    return sum(a * b < 0 for a, b in pairwise(speeds))


@pytest.mark.parametrize(("method", "count"), [("always-flip", 35), ("if-approaching", 1)])
def test_a_ball_entering_the_side_of_the_bat(method, count):
    game = Squash(method, ball=(164, 276), velocity=(120, 180))
    assert flips(game, [Hold("", 35)], "vy") == count
    assert ("35 frames running" in game.decision.sentence) == (count == 35)
    assert flips(game, [Hold("", 10)], "vy") == 0


def test_one_long_frame_traps_the_ball_in_a_wall():
    flawed, fixed = (Squash(m, ball=(364, 250)) for m in ("always-flip", "if-approaching"))
    assert flips(flawed, LONG_FRAME, "vx") == 41
    assert flawed.ball.x + flawed.ball.w > 380
    assert flips(fixed, LONG_FRAME, "vx") == 1
    assert fixed.ball.cx < 320


def test_without_the_long_frame_the_same_ball_bounces():
    assert flips(Squash(ball=(364, 250)), [Hold("", 51)], "vx") == 1


def test_two_flips_cancel_at_a_joint():
    scene = {"ball": (190, 76), "velocity": (30, -180), "planks": 2}
    flawed, fixed = Squash("always-flip", **scene), Squash("if-approaching", **scene)
    assert flips(flawed, [Hold("", 26)], "vy") == 0
    assert flawed.ball.cy < 0
    flawed.play([Hold("", 2)])
    assert flips(fixed, [Hold("", 28)], "vy") == 1
    assert flawed.state.wait > 0 and fixed.state.wait == 0


@pytest.mark.parametrize(("planks", "made", "saved"), [(1, 7, 3), (12, 29, 91)])
def test_the_counts_of_tests_are_the_real_ones(monkeypatch, planks, made, saved):
    calls = []
    monkeypatch.setattr(squash_module, "centers", lambda *boxes: calls.append(boxes))
    game = Squash(planks=planks)
    game.play([Hold("", 10)])
    assert (len(calls), game.state.tests, game.tests_saved) == (10 * made, 10 * made, 10 * saved)
    assert made + saved == math.comb(len(game.decision.colliders), 2)


def test_a_good_player_scores_and_a_miss_serves_again():
    game = Squash("if-approaching")
    while game.state.score < 20:
        lead = game.ball.cx - game.state.bat.cx
        game.step(1 / 60, "right" if lead > 6 else "left" if lead < -6 else "")
        assert game.time < 60
    assert abs(game.velocity[1]) == 420
    while "Serve again" not in game.decision.sentence:
        game.step(1 / 60, "left")
    assert game.state.score == 0 and game.state.best >= 20
    game.step(1 / 60, "serve")
    game.step(1 / 60)
    assert game.ball.cy == 267


@pytest.mark.parametrize(("key", "x"), [("left", 20), ("right", 320)])
@pytest.mark.parametrize("dt", [1 / 60, 1, 10])
def test_the_bat_stops_at_the_walls(key, x, dt):
    game = Squash()
    game.play([Hold(key, 40, dt)])
    assert game.state.bat.x == x


@pytest.mark.parametrize("answer", [(1, 2), [1.0, 2.0], np.array([1, 2])])
def test_a_learner_may_return_any_pair(answer):
    game = Squash(mine=lambda *_: answer, ball=(200, 26))
    game.step(1 / 60)
    assert game.velocity == (1, 2)


@pytest.mark.parametrize("answer", [3, "ab", (1, 2, 3), (math.nan, 0), (1e300, 0), (None, 1)])
def test_nonsense_from_a_learner_is_refused(answer):
    with pytest.raises(LearnerError, match="velocity"):
        Squash(mine=lambda *_: answer, ball=(200, 26)).step(1 / 60)


@pytest.mark.parametrize("planks", [0, 37, 2.5])
def test_planks_are_limited(planks):
    with pytest.raises(ValueError, match="from 1 to 36"):
        Squash(planks=planks)
