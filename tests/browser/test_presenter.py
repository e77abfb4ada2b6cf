"""The presenter view on a projector, driven by keys."""

import pytest
from playwright.sync_api import expect

PROJECTOR = (1280, 720)
SMALLEST_TYPE = 16
EVERY_PART_SHOWS = """slide => [".cl-tour", ".cl-canvas", ".cl-panel", ".cl-controls", ".cl-bar"]
    .flatMap(part => [...slide.querySelectorAll(part)])
    .every(part => {
        const box = part.getBoundingClientRect();
        return box.left >= 0 && box.top >= 0 && box.right <= innerWidth + 1
            && box.bottom <= innerHeight + 1;
    })"""


@pytest.fixture
def present(open_notebook):
    def full_screen(arguments):
        cells = ["import collisionlab as cl", f"show = cl.present({arguments})\nshow"]
        tab = open_notebook(cells, viewport=PROJECTOR)
        expect(tab.page.locator(".cl-headline")).to_be_visible(timeout=30_000)
        tab.page.get_by_role("button", name="Full screen").click()
        expect(tab.page.locator(".cl-slide:fullscreen")).to_be_visible()
        return tab

    return full_screen


def test_a_clicker_takes_a_class_through_a_whole_chapter(present):
    tab = present('"02"')
    page, sources = tab.page, tab.sources()
    slide, answer = page.locator(".cl-slide"), page.locator(".cl-answer")
    assert slide.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    for index in range(int(tab.evaluate("len(show.slides)"))):
        name = tab.evaluate(f"show.slides[{index}].name")[1:-1]
        expect(page.locator(".cl-tour-text b")).to_have_text(f"{name}.")
        expect(answer).to_have_count(0)
        page.keyboard.press("PageDown")
        expect(answer).to_be_visible()
        expect(page.locator(".cl-headline")).to_be_visible()
        tab.wait_for_idle()
        assert slide.evaluate(EVERY_PART_SHOWS), name
        assert int(slide.get_attribute("data-type")) >= SMALLEST_TYPE, name
        page.keyboard.press("PageDown")
    expect(answer).to_be_visible()  # The end does not wrap around to the start.
    page.keyboard.press("ArrowLeft")
    expect(answer).to_have_count(0)
    assert float(tab.evaluate("show.lab.figure.picture.line_weight")) > 1

    for key in "axdd":
        page.keyboard.press(key)
    page.keyboard.press("F5")
    expect(page.locator(".cl-slide:fullscreen")).to_have_count(0)
    assert tab.sources() == sources
    assert tab.page_errors == []


def test_a_slider_keeps_its_arrows_and_a_game_plays_side_by_side(present):
    tab = present("cl.lab('circles'), cl.lab('squash')")
    page = tab.page
    before = page.locator(".cl-panel").inner_text()
    page.locator(".noUi-handle").first.press("ArrowRight")
    expect(page.locator(".cl-panel")).not_to_have_text(before, use_inner_text=True)
    expect(page.locator(".cl-answer")).to_have_count(0)
    page.keyboard.press("PageDown")
    expect(page.locator(".cl-answer")).to_be_visible()

    first_replay = int(tab.evaluate("len(show.lab.tour.scenes)")) + 1
    page.get_by_label("Scene").select_option(index=first_replay)
    expect(page.locator(".cl-game .cl-headline")).to_be_visible()
    page.keyboard.press("PageDown")
    expect(page.locator(".cl-rival .cl-panel")).to_contain_text("Step")
    expect(page.locator(".cl-rival .cl-panel")).not_to_contain_text("Step 0 ")
    flawed, fixed = (canvas.bounding_box() for canvas in page.locator(".cl-canvas").all())
    assert flawed["y"] == fixed["y"]
    assert flawed["width"] == fixed["width"] > PROJECTOR[0] / 3
    assert page.locator(".cl-slide").evaluate(EVERY_PART_SHOWS)
