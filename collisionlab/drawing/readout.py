"""The words and numbers beside a picture, as plain data. Whoever shows them escapes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Clause(NamedTuple):
    """One comparison, which lights up while it holds."""

    text: str
    holds: bool

    def __str__(self) -> str:
        return f"{'✓' if self.holds else '✗'} {self.text}"


Line = str | Sequence[Clause]


class Verdict(NamedTuple):
    """What one method says of the scene. `hit` is None if it gave no answer; `numbers` says why."""

    name: str
    formula: str
    numbers: Line
    hit: bool | None
    differs: bool

    @property
    def word(self) -> str:
        return "no answer" if self.hit is None else "● hit" if self.hit else "○ miss"

    @property
    def mark(self) -> str:
        return "≠ referee" if self.differs else ""


class Legend(NamedTuple):
    """The key to a map: a title, then (color, text) entries, then a remark."""

    title: str
    entries: Sequence[tuple[str, str]]
    remark: str = ""


@dataclass(frozen=True)
class Readout:
    """A headline, colored by `hit`, over short `lines` and a `table` whose first row is its head.

    `beep` sounds a short tone as the frame appears. A lab adds the verdicts and the map's legend.
    """

    headline: str
    lines: Sequence[Line] = ()
    hit: bool | None = None
    table: Sequence[Sequence[str]] = ()
    beep: bool = False
    verdicts: Sequence[Verdict] = ()
    legend: Legend | None = None

    def __str__(self) -> str:
        said = [f"{row.name}: {row.word.lstrip('●○ ')} {row.mark}".strip() for row in self.verdicts]
        return ". ".join([self.headline.rstrip("."), *said]) + "."


def number(value: float, places: int = 2) -> str:
    """A number as a person would write it, rounded and with a real minus sign.

    >>> number(80.0), number(-2 / 3), number(-0.001)
    ('80', '−0.67', '0')
    """
    text = f"{float(value):z.{places}f}"
    return (text.rstrip("0").rstrip(".") if places else text).replace("-", "−")
