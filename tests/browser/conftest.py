"""Fixtures that open notebooks in a real JupyterLab."""

from contextlib import ExitStack

import pytest

from tests.browser.harness import NO_BROWSER, Jupyter, find_browser


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "jupyter" in getattr(item, "fixturenames", ()):
            item.add_marker("browser")


# Playwright holds an event loop while it lives, so it must end with this folder's tests.
@pytest.fixture(scope="package")
def jupyter():
    if find_browser() is None:
        pytest.skip(NO_BROWSER)
    with Jupyter() as running:
        yield running


@pytest.fixture
def open_notebook(jupyter):
    """`Jupyter.open`, with every tab closed after the test."""
    with ExitStack() as tabs:
        yield lambda notebook, **options: tabs.enter_context(jupyter.open(notebook, **options))
