"""Put the course in a folder, and open it."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from collisionlab.chapters import FIRST_CHAPTER, chapters
from collisionlab.cli import editions
from collisionlab.cli.errors import CommandError


def default_folder(name: str, instructor: bool) -> Path:
    return Path(f"{name}-instructor" if instructor else name)


def prepare(folder: Path | None, instructor: bool) -> Path:
    """Write the chapters that the folder lacks. No file that is there is ever changed."""
    if folder is None and not instructor and (found := _course_at_hand()):
        print(f"The course is in {found}")
        return found
    folder = (folder or default_folder("collision-course", instructor)).absolute()
    written = changed = 0
    with writing_in(folder):
        first = folder / FIRST_CHAPTER
        if first.exists() and editions.is_instructors(first):
            instructor = True
        elif first.exists() and instructor:
            raise CommandError(f"{folder} holds the learners' edition. Choose another folder.")
        for chapter in chapters():
            content = editions.as_bytes(editions.edition(chapter, instructor))
            target = folder / chapter.name
            if target.exists():
                changed += target.read_bytes() != content
            else:
                write_whole(target, content)
                written += 1
    name = "The instructor's edition" if instructor else "The course"
    print(f"{name} is in {folder} (chapters written: {written})")
    if changed:
        print(f"Changed chapters kept: {changed}. To get a fresh one, rename yours and run again.")
    return folder


def _course_at_hand() -> Path | None:
    """The notebooks of the checkout that we are in, or the working folder if it has the course."""
    here = Path.cwd()
    checkouts = [path for path in (here, *here.parents) if (path / "collisionlab/cli").is_dir()]
    candidates = [here, *(checkout / "notebooks" for checkout in checkouts)]
    return next((path for path in candidates if (path / FIRST_CHAPTER).is_file()), None)


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Make the folder, and turn any failure to write there into a one-line error."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # Find out now, and not when a learner first saves, that a full folder is read-only.
        tempfile.TemporaryFile(dir=folder).close()
        yield
    except OSError as error:
        reason = "It is a file" if isinstance(error, FileExistsError) else error.strerror
        raise CommandError(f"cannot write in {folder}: {reason}. Choose another folder.") from error


def write_whole(target: Path, content: bytes) -> None:
    """Write all of a file or none: half a chapter would be kept for good as a learner's change."""
    with tempfile.TemporaryDirectory(dir=target.parent, prefix=".") as scratch:
        draft = Path(scratch, target.name)
        draft.write_bytes(content)
        draft.replace(target)


def launch(folder: Path, jupyter_options: list[str]) -> None:
    """Run JupyterLab on the first chapter until it is stopped."""
    from jupyterlab.labapp import LabApp

    ours = [f"--ServerApp.root_dir={folder}", f"--LabApp.default_url=/lab/tree/{FIRST_CHAPTER}"]
    LabApp.launch_instance([*ours, *jupyter_options])  # type: ignore[no-untyped-call]
