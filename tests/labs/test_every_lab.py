"""What holds for every lab and game, whoever adds the next one."""

import io
from datetime import UTC, datetime

import ipywidgets
import matplotlib.pyplot as plt
import pytest
from ipywidgets.widgets.widget import _instances as live_widgets
from PIL import Image

import collisionlab as cl
from collisionlab.widgets import Lab

pytestmark = pytest.mark.parametrize("name", cl.lab_names())


@pytest.fixture
def lab(name):
    before = set(live_widgets)
    made = cl.lab(name)
    yield made
    made.close()
    assert set(live_widgets) == before
    assert plt.get_fignums() == []


def settings(control):
    """Values that span what a control can hold."""
    if hasattr(control, "options"):
        return [each[1] if isinstance(each, tuple) else each for each in control.options]
    if hasattr(control, "min"):
        middle = control.min + (control.max - control.min) // (2 * control.step) * control.step
        return [control.min, middle, control.max]
    if isinstance(control, ipywidgets.FileUpload):
        file = {"name": "a.png", "type": "", "size": 2, "content": b"no"}
        return [(file | {"last_modified": datetime.now(UTC)},)]
    return [False, True] if isinstance(control.value, bool) else ["", "<b>?</b>"]


def seen(lab):
    return lab.figure.picture.pixels.tobytes(), lab.figure.shown["html"]


def test_every_control_moves_without_error(lab):
    frames = {seen(lab)}
    for control in lab.controls.values():
        start = control.value
        for value in [*settings(control), start]:
            control.value = value
            frames.add(seen(lab))
            assert "<b>?" not in lab.figure.shown["html"]
    assert len(frames) > 1


def test_all_sliders_at_either_end(lab):
    sliders = [each for each in lab.controls.values() if hasattr(each, "min")]
    for end in ("min", "max"):
        for slider in sliders:
            slider.value = getattr(slider, end)
        assert lab.readout.headline


def test_the_tour_goes_round_and_resets(lab):
    tour, first = lab.tour, lab.tour.caption
    assert len({scene.name for scene in tour.scenes}) == len(tour.scenes)
    for scene in tour.scenes:
        assert tour.caption == f"{scene.name}: {scene.question}"
        staged = {name: control.value for name, control in lab.controls.items()}
        tour.buttons["Reveal"].click()
        assert tour.revealed
        assert "hit an error" not in repr(lab)
        tour.buttons["Reset"].click()
        assert {name: control.value for name, control in lab.controls.items()} == staged
        tour.buttons["Next"].click()
        assert "hit an error" not in repr(lab)
    assert tour.caption == first


def test_it_reads_without_a_kernel(lab):
    data, metadata = lab._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert metadata["image/png"]["alt"] == data["text/plain"]
    assert lab.readout.headline.rstrip(".") in data["text/plain"]
    for png in (data["image/png"], lab.snapshot()):
        assert len(Image.open(io.BytesIO(png)).getcolors(1 << 24)) > 3


def test_its_line_of_code_recreates_it(lab):
    if isinstance(lab, Lab):
        lab.tour.go(-1, revealed=True)
    twin = eval(lab.code(), {"cl": cl})
    assert [each.value for each in twin.controls.values()] == [
        each.value for each in lab.controls.values()
    ]
    twin.close()
