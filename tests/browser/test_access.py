"""Every lab and game: it fits a small screen, takes the keyboard, and satisfies axe-core."""

import pytest
from axe_playwright_python.sync_playwright import Axe

import collisionlab as cl

# Of a 768 pixel window, JupyterLab's own bars leave this much to the notebook.
ROOM = 645
SHOW_ALL = [
    "import collisionlab as cl\nlabs = []",
    *(f"labs.append(cl.lab({name!r}))\nlabs[-1].widget" for name in cl.lab_names()),
]
LONGEST_ANSWERS = """for lab in labs:
    words = [len(scene.question + scene.answer) for scene in lab.tour.scenes]
    if words:
        lab.tour.go(words.index(max(words)), revealed=True)
"""
UNREACHABLE = """lab => [...lab.querySelectorAll("button, select, input, textarea, [role=slider]")]
    .filter(control => control.checkVisibility() && !control.disabled && control.tabIndex < 0)
    .filter(control => !control.closest(".cl-gamepad"))
    .map(control => control.outerHTML)"""

CUT_NUMBERS = """lab => [...lab.querySelectorAll(".widget-readout")]
    .filter(box => box.scrollWidth > box.clientWidth)
    .map(box => box.textContent)"""


def faults(tab):
    found = []
    for index, name in enumerate(cl.lab_names()):
        lab = tab.labs.nth(index)
        lab.locator(".cl-headline").first.wait_for(state="attached")
        height = lab.bounding_box()["height"]
        if height > ROOM or lab.evaluate("lab => lab.scrollWidth > lab.clientWidth + 1"):
            found.append(f"{name} does not fit: {height} px high")
        found += [f"{name}: Tab skips {html}" for html in lab.evaluate(UNREACHABLE)]
        found += [f"{name}: {text} is cut off" for text in lab.evaluate(CUT_NUMBERS)]
    for violation in Axe().run(tab.page, context=".cl-lab").response["violations"]:
        if violation["impact"] in ("serious", "critical"):
            found += [f"{violation['id']}: {node['html']}" for node in violation["nodes"]]
    return found


@pytest.mark.slow
@pytest.mark.parametrize("dark", [False, True], ids=["light", "dark"])
def test_every_lab_is_within_reach(open_notebook, dark):
    tab = open_notebook([*SHOW_ALL, LONGEST_ANSWERS] if dark else SHOW_ALL, dark=dark)
    assert faults(tab) == []
    assert tab.page_errors == []
