"""What is handed out and marked: our course, or a teacher's own."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from collisionlab.classroom.errors import CommandError
from collisionlab.classroom.files import write_whole
from collisionlab.classroom.record import RECORD, TEACHERS_MARK, UNIT_MARK
from collisionlab.classroom.zips import unpack
from collisionlab.course import added
from collisionlab.course.catalog import exercise_names
from collisionlab.course.cells import Cell, cells_of
from collisionlab.course.contents import exercises_of
from collisionlab.course.notebooks import notebooks

_MANIFEST = ".collisionlab.json"
_CHECK = re.compile(
    r"""^[^\#\n]*? \b(?:cl|collisionlab)\.check\( \s* (?:exercise=)?
        (?: ["']([^"'\n]+)["'] | (?:\w+\.)*(\w+) )
        (?: \s*,\s* (?:fn=)? (\w+) \s*[,)] )?""",
    re.MULTILINE | re.VERBOSE,
)


@dataclass(frozen=True)
class Course:
    """`exercises` has each one that is set, in order, with the name of its notebook.

    `folder` holds a teacher's notebooks and `exercises.py`. For our course it is None.
    """

    notebooks: tuple[Path, ...]
    exercises: Mapping[str, str]
    folder: Path | None = None


@dataclass
class Manifest:
    """What a copy of a teacher's course remembers. `files` has a digest of each as it came."""

    source: str
    exercises: dict[str, str] = field(default_factory=dict)
    files: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of(cls, folder: Path) -> "Manifest | None":
        path = folder / _MANIFEST
        try:
            return cls(**json.loads(path.read_bytes())) if path.is_file() else None
        except (ValueError, TypeError) as error:
            raise CommandError(f"{path} is damaged. Delete it, and use --from again.") from error

    def save(self, folder: Path) -> None:
        content = f"{json.dumps(asdict(self), indent=1)}\n".encode()
        if self != Manifest.of(folder):
            write_whole(folder / _MANIFEST, content)


@cache
def our_course() -> Course:
    homes = {name: path.stem for path in notebooks() for name in exercises_of(path)}
    return Course(notebooks(), homes)


def course_in(folder: Path) -> Course:
    """What was set in a learner's folder or a unit. This needs no access to a copy's source."""
    paths, homes = notebooks_of(folder), dict[str, str]()
    if manifest := Manifest.of(folder):
        return Course(paths, manifest.exercises, folder)
    if not _are_marked_as_teachers(paths):
        return our_course()
    for path in paths:
        with suppress(ValueError):  # Marking names a damaged notebook.
            for name in (name for cell in cells_of(path) for name in checks_in(cell, folder)):
                homes.setdefault(name, path.stem)
    return Course(paths, homes, folder)


def is_teachers(folder: Path) -> bool:
    """The notebooks tell too, since the manifest is hidden and so is easily left behind."""
    return bool(Manifest.of(folder)) or _are_marked_as_teachers(notebooks_of(folder))


def _are_marked_as_teachers(paths: Sequence[Path]) -> bool:
    marks = TEACHERS_MARK.encode(), UNIT_MARK.encode()
    contents = (path.read_bytes() for path in paths)
    handed_out = (each for each in contents if RECORD.encode() in each)
    is_marked = (any(mark in each for mark in marks) for each in handed_out)
    return next(is_marked, False) and all(is_marked)


def notebooks_of(folder: Path) -> tuple[Path, ...]:
    return tuple(sorted(path for path in folder.glob("[!.]*.ipynb") if path.is_file()))


@contextmanager
def open_course(source: Path | None) -> Iterator[Course]:
    """A teacher's folder or zip, or our course. Meanwhile, its exercises are the ones known."""
    if source is None:
        with added.looking_in(None):
            yield our_course()
    elif source.is_dir():
        with added.looking_in(source.absolute()):
            yield _teachers(source.absolute(), source)
    elif source.exists():
        with TemporaryDirectory() as scratch:
            folder = _unzipped(source, Path(scratch))
            with added.looking_in(folder):
                yield _teachers(folder, source)
    else:
        raise CommandError(f"there is no folder or zip named {source}.")


def checks_in(cell: Cell, folder: Path | None) -> list[str]:
    """The exercises that a cell checks, by name or as an object of the teacher's file."""
    return [exercise for exercise, _ in checked_functions(cell, folder)]


def checked_functions(cell: Cell, folder: Path | None) -> list[tuple[str, str]]:
    """Each check's exercise, with the name of its function if it is given by a plain name."""
    objects = _names_in(folder) if folder else {}
    found = _CHECK.findall(cell["source"]) if cell["cell_type"] == "code" else []
    return [(name or getattr(objects.get(key), "name", key), fn) for name, key, fn in found]


def _names_in(folder: Path) -> dict[str, Any]:
    with _running_exercises_of(folder):
        return added.names_in(folder / added.FILE)


@contextmanager
def _running_exercises_of(source: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # It is the teacher's code that ran.
        raise CommandError(f"{added.FILE} in {source} fails: {error!r}") from error


def _teachers(folder: Path, source: Path) -> Course:
    if not (paths := notebooks_of(folder)):
        raise CommandError(f"there is no notebook in {source}. `collisionlab new` writes a course.")
    with _running_exercises_of(source):
        known = exercise_names()
        # A solution that raises must stop us now, and not fail every learner's check.
        for exercise in added.added_exercises().values():
            if hasattr(type(exercise), "scenes"):
                _ = exercise.scenes
    homes: dict[str, str] = {}
    for path in paths:
        try:
            cells = cells_of(path)
        except ValueError as error:
            raise CommandError(f"in {source}, {error}.") from error
        for name in (name for cell in cells for name in checks_in(cell, folder)):
            if name not in known:
                raise CommandError(
                    f"{path.name} checks {name!r}, which is neither one of the course's exercises "
                    f"nor in the list EXERCISES of {added.FILE}."
                )
            homes.setdefault(name, path.stem)
    for name in added.added_exercises().keys() - homes:
        raise CommandError(f"{name!r} is in {added.FILE}'s EXERCISES, but no notebook checks it.")
    return Course(paths, homes, folder)


def _unzipped(archive: Path, scratch: Path) -> Path:
    """Zipping a folder puts that folder inside, so go down to the one that has the notebooks."""
    folder = unpack(archive, scratch)
    while not notebooks_of(folder):
        inside = [each for each in folder.iterdir() if each.is_dir()]
        if len(inside) != 1:
            break
        [folder] = inside
    return folder
