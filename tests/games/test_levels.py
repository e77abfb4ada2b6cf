import re

import pytest

from collisionlab.games import Platformer
from collisionlab.games.levels import MOST_COLUMNS, MOST_ROWS, read_level
from collisionlab.geometry import Rect
from tests.course import ROOT

PLAIN = ".....*\n.P....\n....##\n######"


def test_rows_become_tiles_in_reading_order():
    level = read_level(PLAIN)
    assert (level.width, level.height) == (120, 300)
    assert level.platforms[:3] == (
        Rect(80, 260, 20, 20),
        Rect(100, 260, 20, 20),
        Rect(0, 280, 20, 20),
    )
    assert level.start == Rect(20, 220, 30, 40)
    assert level.stars == (Rect(103, 223, 14, 14),)


@pytest.mark.parametrize(
    "typed",
    [
        ".....*\n.P\n....##\n######",
        "\n\n" + PLAIN + "\n  \n\n",
        "\n    .....*\n    .P....\n    ....##\n    ######\n  ",
        "\t.....*\n\t.P\n    ....##\n\t######",
        "\t *\n p\n\t##\n######   ",
        PLAIN.replace("\n", "\r\n") + "\r\n",
        PLAIN.replace(".", "\N{NO-BREAK SPACE}"),
        "\ufeff" + PLAIN,
        PLAIN.split(),
        PLAIN.splitlines(keepends=True),
    ],
)
def test_the_ways_that_people_type_give_one_level(typed):
    assert read_level(typed) == read_level(PLAIN)


def test_a_blank_line_between_rows_is_a_row_of_air():
    assert read_level("##..\n\n..P.\n####") == read_level("##..\n....\n..P.\n####")


@pytest.mark.parametrize("typed", ["####", "#.P#\n####", "###\n.P.\n...\n###", "#", "*"])
def test_the_player_starts_in_the_open(typed):
    level = read_level(typed)
    assert level.has_room_for(level.start)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("\n  P...\n  ##x#\n", "'x' in row 2, column 3"),
        ("clasic", "built-in levels are .*classic"),
        (" \n\n", "empty"),
        ("P..P\n####", "row 1, column 1 and another in row 1, column 4"),
        ("###\n#P#\n###", "none at the P in row 2, column 2"),
        ("##\n" * 20, "none anywhere"),
        ("#" * (MOST_COLUMNS + 1), "limit is 40 columns and 30 rows"),
        ("#\n" * (MOST_ROWS + 1), "limit is 40 columns and 30 rows"),
    ],
)
def test_a_bad_level_is_explained(typed, words):
    with pytest.raises(ValueError, match=words):
        Platformer(level=typed)


@pytest.mark.parametrize("level", [7, None, b"###", [["#"]]])
def test_a_level_is_text(level):
    with pytest.raises(TypeError, match="rows of text"):
        Platformer(level=level)


def test_the_documented_level_is_read():
    page, names = (ROOT / "docs/platformer-and-diver.md").read_text("utf-8"), {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)
    assert len(names["game"].state.stars) == 1
