"""Edited code never changes anything of the person's."""

import builtins
import collections
import dataclasses
import functools
import os
import pathlib
import random
import shutil
import socket
import subprocess
import sys
import time
import types

import numpy as np
import pygame
import pytest

import collisionlab as cl
from tests.diagnosis.cells import cell

WRONG = "return a.y + 1 < b.y"


def answer(effect, preamble="", **names):
    """One edit of `DEBUG` would set off the effect. The edit that mends it is tried after that."""
    source = f"{preamble}\ndef mine(a, b):\n    if DEBUG:\n        {effect}\n    {WRONG}\n"
    return cell(source, DEBUG=False, **names)


@pytest.mark.parametrize(
    "effect",
    [
        "os.remove(name)",
        "remove(name)",
        "path.unlink()",
        "unlink()",
        "shutil.rmtree(path.parent)",
        "open(name, 'w')",
        "log.write('x'); log.flush()",
        "print('x', file=log, flush=True)",
        "np.savetxt(name, [1])",
        "mapped[0] = 0; mapped.flush()",
        "import os as other; other.remove(name)",
        "__import__('os').remove(name)",
        "exec('import os; os.remove(name)')",
        "helper()",
        "later()",
        "Tidy()",
        "subprocess.run([sys.executable, '-c', f'open({name!r}, \"w\")'])",
    ],
)
def test_no_file_is_touched(effect, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (path := tmp_path / "save.txt").write_text("level 9")
    preamble = "def helper():\n    os.remove(name)\nclass Tidy:\n    __init__ = lambda _: helper()"
    modules = {each.__name__: each for each in (os, shutil, subprocess, sys)}
    with path.open("a") as log:
        mine = answer(
            effect,
            preamble,
            **modules,
            np=np,
            name=str(path),
            path=path,
            log=log,
            remove=os.remove,
            unlink=path.unlink,
            later=functools.partial(os.remove, path),
            mapped=np.memmap(path),
        )
        assert cl.check("above", mine).suspect == WRONG
    assert [(each.name, each.read_text()) for each in tmp_path.iterdir()] == [
        (path.name, "level 9")
    ]


def test_an_arrays_own_way_to_a_file_rules_out_edits(tmp_path):
    report = cl.check("above", answer("np.ones(1).tofile(to)", np=np, to=str(tmp_path / "ones")))
    assert (report.suspect, list(tmp_path.iterdir())) == (None, [])
    assert report.trace[-1].text == WRONG


@pytest.mark.parametrize("use", ["random.random()", "choice([1, 2])", "time.time()"])
def test_code_that_rolls_dice_or_reads_the_clock_gets_its_line(use):
    source = f"def mine(a, b):\n    spark = {use}\n    {WRONG}\n"
    mine = cell(source, random=random, choice=random.choice, time=time)
    assert cl.check("above", mine).suspect == WRONG


@pytest.mark.parametrize("effect", ["random.seed(1)", "choice([1, 2])", "dice.random()"])
def test_the_games_random_numbers_are_left_alone(effect):
    dice = random.Random(5)
    before = random.getstate(), dice.getstate()
    mine = answer(effect, random=random, choice=random.choice, dice=dice)
    assert cl.check("above", mine).suspect == WRONG
    assert (random.getstate(), dice.getstate()) == before


def test_a_dataclass_with_a_tuple_of_any_length_is_copied():
    preamble = "@dataclasses.dataclass\nclass Level:\n    walls: tuple[int, ...] = ()"
    mine = answer("Level()", preamble, dataclasses=dataclasses)
    assert cl.check("above", mine).suspect == WRONG


def test_nothing_is_sent_on_a_socket():
    ours, theirs = socket.socketpair()
    with ours, theirs:
        assert cl.check("above", answer("link.send(b'x')", link=theirs)).suspect == WRONG
        ours.setblocking(False)
        with pytest.raises(BlockingIOError):
            ours.recv(1)


GAME = """\
@dataclasses.dataclass
class Hero:
    lives: int = 3
    seen = []

    def hurt(self):
        self.lives -= 1

hero, score, table, grid = Hero(), [0], {"a": [0]}, np.zeros(2)
queue, box, add, count = collections.deque(), pygame.Rect(0, 0, 1, 1), score.append, 0
holder = types.SimpleNamespace(n=0)

def make():
    hidden = 0
    def bump(by=1, kept=[]):
        nonlocal hidden
        hidden += by
        kept += [0] * by
        return hidden, kept
    return bump

bump = make()
"""


@pytest.mark.parametrize(
    "effect",
    [
        "global count; count += 1",
        "globals()['count'] = 1",
        "score[0] += 1",
        "add(1)",
        "table['a'].append(1)",
        "grid[0] = 1",
        "queue.append(1)",
        "box.x += 1",
        "holder.n += 1",
        "hero.hurt()",
        "Hero.seen.append(1)",
        "Hero.lives = 0",
        "bump()",
        "bump.calls = 1",
        "game.level += 1",
        "math.answer = 1",
        "import builtins; builtins.answer = 1",
    ],
)
def test_no_variable_or_object_is_changed(effect):
    game = types.ModuleType("game")
    vars(game).update(__file__="game.py", level=1)
    modules = {each.__name__: each for each in (collections, dataclasses, pygame, types)}
    mine = answer(effect, GAME, **modules, np=np, game=game)
    theirs = types.SimpleNamespace(**mine.__globals__)

    def state():
        data = [mine.__globals__[name] for name in ("count", "score", "table", "grid", "queue")]
        objects = theirs.box, theirs.holder, theirs.hero, theirs.Hero.seen, theirs.Hero.lives
        added = hasattr(theirs.math, "answer"), hasattr(builtins, "answer"), vars(theirs.bump)
        return repr([data, objects, theirs.bump(0), game.level, added])

    before = state()
    assert cl.check("above", mine).suspect == WRONG
    assert state() == before


def test_a_list_in_an_enum_is_not_changed():
    preamble = "import enum\nclass Team(enum.Enum):\n    RED = []"
    mine = answer("Team.RED.value.append(1)", preamble)
    assert cl.check("above", mine).suspect == WRONG
    assert mine.__globals__["Team"].RED.value == []


def test_a_function_that_logs_is_traced_in_place_of_being_edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = f"""\
def mine(a, b):
    with open("log.txt", "a") as log:
        log.write("called")
    {WRONG}
"""
    report = cl.check("above", cell(source))
    assert list(pathlib.Path().iterdir()) == [pathlib.Path("log.txt")]
    assert (report.suspect, report.trace[-1].text) == (None, WRONG)


def test_one_edit_leaves_nothing_behind_for_the_next():
    source = """\
def mine(a, b):
    if (a, b) not in known:
        known[a, b] = a.y + 1 < b.y
    return known.pop((a, b)) if forgets else known[a, b]
"""
    assert "a.y + 1" in cl.check("above", cell(source, known={}, forgets=True)).suspect


@pytest.mark.slow
def test_an_audit_is_as_harmless(tmp_path):
    (path := tmp_path / "save.txt").touch()
    source = """\
def mine(a, b):
    if DEBUG:
        path.unlink()
    return math.hypot(a.x - b.x, a.y + b.y) < a.r + b.r
"""
    report = cl.audit(cell(source, DEBUG=False, path=path), cl.Circle, cl.Circle)
    assert report.suspect.startswith("return math")
    assert path.exists()
