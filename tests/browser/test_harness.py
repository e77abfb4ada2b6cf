"""A run that asks for subshell threads must really get them, or it proves nothing."""

import os

from playwright.sync_api import expect

REPORT_THE_THREAD = """\
import threading
import ipywidgets

button = ipywidgets.Button(description="Which thread?")

@button.on_click
def answer(_):
    on_main = threading.current_thread() is threading.main_thread()
    button.description = "main" if on_main else "subshell"

button"""


def test_callbacks_run_on_the_thread_that_this_run_asks_for(open_notebook):
    setting = os.environ.get("COMMS_OVER_SUBSHELLS", "disabled")
    button = open_notebook([REPORT_THE_THREAD], subshells=setting).page.locator(".widget-button")
    button.click()
    expect(button).to_have_text("main" if setting == "disabled" else "subshell")
