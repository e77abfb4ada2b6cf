"""Shows the very code that the labs run."""

import inspect
import textwrap
from typing import Any


class Source:
    """Python source that displays highlighted, on GitHub too."""

    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text

    def _repr_markdown_(self) -> str:
        return f"```python\n{self.text}\n```"


def source(*functions: Any) -> Source:
    """The source code of some functions or classes, ready to read or copy."""
    texts = (textwrap.dedent(inspect.getsource(function)).rstrip() for function in functions)
    return Source("\n\n\n".join(texts))
