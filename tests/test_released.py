"""Notebooks written against a release keep working. Add to released.json; never take from it."""

import ast
import json
import pkgutil
import re
import subprocess
import sys

import nbformat
import pytest

import collisionlab as cl
from collisionlab.exercises import exercise_names
from tests.course import CHAPTERS, ROOT

RELEASED = json.loads((ROOT / "tests/cases/released.json").read_text("utf-8"))


def names_used(chapter):
    """What a chapter imports from the package, and the attributes that it takes of those."""
    cells = nbformat.read(chapter, 4).cells
    tree = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    imported, used = {"cl": "collisionlab"}, set()
    for node in ast.walk(tree):
        match node:
            case ast.ImportFrom(module=str(module)) if module.startswith("collisionlab"):
                imported |= {each.name: f"{module}.{each.name}" for each in node.names}
            case ast.Attribute(value=ast.Name(id=name)) if name in imported:
                used.add(f"{imported[name]}.{node.attr}")
    return used | set(imported.values())


def test_every_released_name_is_still_there():
    assert all(pkgutil.resolve_name(name) is not None for name in RELEASED["names"])
    assert set(RELEASED["exercises"]) <= set(exercise_names())


@pytest.mark.parametrize("name", RELEASED["labs"])
def test_every_released_lab_keeps_its_controls(name):
    lab = cl.lab(name)
    assert set(RELEASED["labs"][name].split()) <= set(lab.controls)
    lab.close()


def test_all_that_is_public_is_on_the_list():
    assert set().union(*map(names_used, CHAPTERS)) <= set(RELEASED["names"])
    assert set(cl.lab_names()) <= set(RELEASED["labs"])
    assert set(exercise_names()) <= set(RELEASED["exercises"])


@pytest.mark.parametrize("part", ["", ".geometry", ".games", ".drawing", ".widgets", ".exercises"])
def test_all_that_is_exported_is_in_the_reference(part):
    reference = (ROOT / "docs/reference.md").read_text("utf-8")
    exported = pkgutil.resolve_name(f"collisionlab{part}").__all__
    assert [name for name in exported if not re.search(f"`{name}[`(]", reference)] == []


def test_geometry_and_games_load_no_notebook_library():
    program = (
        "import sys, collisionlab as cl, collisionlab.games\n"
        "cl.find_pairs, cl.Mask\n"
        "print({'matplotlib', 'ipywidgets', 'IPython'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
