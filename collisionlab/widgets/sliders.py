"""ipywidgets' sliders, except that the picture leaves the kernel first."""

import time
from typing import Any

import ipywidgets
import traitlets

# Seconds for the frame to get through the server before more messages crowd it.
_HEAD_START = 0.008


class _EchoLast(ipywidgets.Widget):  # type: ignore[misc]
    """A widget echoes each new value, for other pages that show it, before any observer runs.

    On two cores, carrying that echo to the browser holds up the frame. So it follows the frame.
    """

    def set_state(self, sync_data: dict[str, Any]) -> None:
        try:
            super().set_state(sync_data)
        finally:
            if "value" in sync_data and self.comm:
                time.sleep(_HEAD_START)
                state = {"value": self.value}
                self.comm.send({"method": "echo_update", "state": state, "buffer_paths": []})


class IntSlider(_EchoLast, ipywidgets.IntSlider):  # type: ignore[misc]
    value = traitlets.CInt().tag(sync=True, echo_update=False)


class FloatSlider(_EchoLast, ipywidgets.FloatSlider):  # type: ignore[misc]
    value = traitlets.CFloat().tag(sync=True, echo_update=False)
