"""Where the notebooks that ship with the package are."""

import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from collisionlab.course.checkout import released

FIRST_CHAPTER = "00-start-here.ipynb"
AUTHOR = "COLLISIONLAB_AUTHOR"
"""With this variable set, a checkout's notebooks are used as they stand, edits and all."""

_PACKAGE = Path(__file__).resolve().parents[1]


def chapters() -> list[Path]:
    """The one source of each chapter, in order."""
    return [path for path in notebooks() if path.name[:2].isdigit()]


@cache
def notebooks() -> tuple[Path, ...]:
    """The chapters, and then the notebooks that have no number, such as the vectors primer."""
    # A wheel carries the notebooks inside the package. In a checkout they stand beside it.
    root = _PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent
    found = root.glob("notebooks/*.ipynb") if os.environ.get(AUTHOR) else released(root)
    return tuple(sorted(found, key=lambda path: path.name))


def find_chapter(chapter: str | int) -> Path:
    """The chapter named in any of these ways: 2, "02", "circles", "02-circles.ipynb"."""
    if found := named(chapter, notebooks()):
        return found[0]
    names = ", ".join(path.stem for path in notebooks())
    raise ValueError(f"There is no chapter {chapter!r}. The chapters are: {names}")


def named(chapter: str | int, paths: Iterable[Path]) -> list[Path]:
    """Those with this whole name, or else with it before or after their first hyphen."""
    wanted = str(chapter).strip().casefold().removesuffix(".ipynb").zfill(2)
    stems = {path.stem.casefold().zfill(2): path for path in paths}
    if wanted in stems:
        return [stems[wanted]]
    return [stems[key] for key in stems if wanted in (part.zfill(2) for part in key.split("-", 1))]
