"""The notebooks that ship with the package, and the labs that each one opens."""

import ast
import json
from pathlib import Path
from typing import Any

FIRST_CHAPTER = "00-start-here.ipynb"
_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the notebooks inside the package. In a checkout they stand beside it.
_FOLDER = (_PACKAGE if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent) / "notebooks"


def chapters() -> list[Path]:
    """The one source of each chapter, in order."""
    return sorted(_FOLDER.glob("[0-9][0-9]-*.ipynb"))


def find_chapter(chapter: str | int) -> Path:
    """The chapter named in any of these ways: 2, "02", "circles", "02-circles.ipynb"."""
    wanted = str(chapter).strip().lower().removesuffix(".ipynb").zfill(2)
    for path in chapters():
        if wanted in (path.stem, *path.stem.split("-", 1)):
            return path
    names = ", ".join(path.stem for path in chapters())
    raise ValueError(f"There is no chapter {chapter!r}. The chapters are: {names}")


def labs_of(chapter: Path) -> list[tuple[str, dict[str, Any]]]:
    """The name and options of each `cl.lab` call in a chapter, in order."""
    cells = json.loads(chapter.read_bytes())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    return [call for source in sources for call in lab_calls(source)]


def lab_calls(source: str) -> list[tuple[str, dict[str, Any]]]:
    """The labs that some code opens. If an option needs the running notebook, all are left out.

    >>> lab_calls('cl.lab("squash", speed=0.5); cl.lab("spider", mine=my_move, method="mine")')
    [('squash', {'speed': 0.5}), ('spider', {})]
    """
    if "cl.lab(" not in source:
        return []
    calls = []
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Call(ast.Attribute(ast.Name("cl"), "lab"), [ast.Constant(str(name))]):
                calls.append((name, _literal_options(node)))
    return calls


def _literal_options(call: ast.Call) -> dict[str, Any]:
    try:
        return {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    except ValueError:
        return {}
