"""Time into steps, the history, and recordings."""

import time

import pytest

from collisionlab.games import FRAME, Hold, Spider
from collisionlab.learner import LearnerError
from collisionlab.widgets import playback as playback_module
from collisionlab.widgets.playback import HISTORY, Playback

RIGHT, DOWN, NONE = frozenset({"right"}), frozenset({"down"}), frozenset()


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(playback_module, "BUDGET", 60)


def walker(*recording):
    game = Spider(at=(20, 20))
    return game, Playback([game], recording)


@pytest.mark.parametrize("frames", [4, 20, 37, 60, 144])
def test_the_display_rate_does_not_change_the_game(frames):
    game, playback = walker()
    for _ in range(frames):
        playback.run(1 / frames, FRAME, RIGHT)
    assert (game.steps, game.spider.x) == (60, 320)


def test_a_stall_is_not_made_up_for():
    game, playback = walker()
    playback.run(3600, FRAME, NONE)
    assert game.steps == 30


def test_slow_steps_slow_the_game_instead_of_piling_up(monkeypatch):
    monkeypatch.setattr(playback_module, "BUDGET", 0.001)
    game = Spider(mine=lambda spider, *_: time.sleep(0.01) or spider)
    playback = Playback([game])
    playback.run(0.5, FRAME, NONE)
    playback.run(0, FRAME, NONE)
    assert game.steps == 1


def test_a_tap_between_steps_counts_once():
    game, playback = walker()
    playback.run(0.02, 0.1, RIGHT)
    playback.run(0.3, 0.1, NONE)
    assert (game.steps, game.spider.x) == (3, 50)


def test_stepping_from_the_past_starts_a_new_future():
    game, playback = walker()
    playback.run(10 * FRAME, FRAME, RIGHT)
    playback.seek(4)
    assert (game.spider.x, playback.span) == (40, (0, 10))
    playback.step(FRAME, DOWN)
    assert (game.spider.x, game.spider.y, playback.span) == (40, 25, (0, 5))


def test_the_history_is_bounded_and_restart_still_reaches_the_opening():
    game, playback = walker()
    for _ in range(HISTORY + 50):
        playback.step(FRAME, RIGHT)
    playback.seek(-7)
    assert (playback.position, game.steps, playback.span) == (50, 50, (50, HISTORY + 50))
    playback.restart()
    assert (game.steps, game.spider.x, playback.span) == (0, 20, (0, 0))


def test_a_recording_brings_its_keys_and_time_steps_and_stops_at_its_end():
    game, playback = walker(Hold("right", 2), Hold("down", 1, 0.1))
    playback.run(0.5, 1 / 240, NONE)
    assert playback.ended
    assert (game.steps, game.spider.x, game.spider.y) == (3, 30, 50)


def test_taking_over_lasts_until_a_restart():
    game, playback = walker(Hold("right", 9))
    playback.take_over()
    playback.step(FRAME, DOWN)
    assert (game.spider.x, game.spider.y) == (20, 25)
    playback.restart()
    playback.step(FRAME, DOWN)
    assert (game.spider.x, game.spider.y) == (25, 20)


def test_side_by_side_all_move_or_none():
    games = [Spider(), Spider(mine=lambda *_: 1 / 0)]
    with pytest.raises(LearnerError):
        Playback(games).step(FRAME, RIGHT)
    assert [game.steps for game in games] == [0, 0]
