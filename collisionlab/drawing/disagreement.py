"""A map of where a method and the referee disagree, filled in a row at a time."""

from collections.abc import Callable, Sequence

import numpy as np
from matplotlib.colors import to_rgba_array

from collisionlab.drawing import theme
from collisionlab.drawing.pen import Pen
from collisionlab.drawing.readout import Legend

# A cell holds 2 × what the method said + the truth.
TRUE_MISS, FALSE_MISS, FALSE_HIT, TRUE_HIT = range(4)
_STRIPE = 4
_COLORS = ["none", theme.FALSE_MISS, theme.FALSE_HIT, theme.TRUE_HIT, theme.FALSE_MISS_STRIPE]
_PALETTE = np.round(to_rgba_array(_COLORS) * 255).astype(np.uint8)

# Given a y and all the xs: what the method says at each, and the truth at each.
RowJudge = Callable[[float, Sequence[float]], tuple[Sequence[bool], Sequence[bool]]]


class DisagreementMap:
    """One method's verdict at every point of an evenly spaced lattice."""

    def __init__(self, name: str, xs: Sequence[float], ys: Sequence[float], judge: RowJudge):
        self.name = name
        self.cells = np.zeros((len(ys), len(xs)), dtype=np.uint8)
        self.rows_done = 0
        self._xs, self._ys, self._judge = xs, ys, judge

    @property
    def finished(self) -> bool:
        return self.rows_done == len(self._ys)

    def add_row(self) -> None:
        said, truth = self._judge(self._ys[self.rows_done], self._xs)
        self.cells[self.rows_done] = 2 * np.array(said, dtype=bool) + np.array(truth, dtype=bool)
        self.rows_done += 1
        if self.finished:
            self._counts = np.bincount(self.cells.ravel(), minlength=4).tolist()

    def draw(self, pen: Pen) -> None:
        pen.backdrop((self, self.rows_done) if self.rows_done else None, self._paint)

    def _paint(self, pen: Pen) -> None:
        if not self.rows_done:
            return
        # Stripes tell the two kinds of error apart without color.
        rows, columns = np.indices(self.cells.shape)
        striped = (self.cells == FALSE_MISS) & ((rows - columns) % 5 < 2)
        xs, ys = self._xs, self._ys
        w, h = xs[1] - xs[0], ys[1] - ys[0]
        box = (xs[0] - w / 2, ys[0] - h / 2, w * len(xs), h * len(ys))
        pen.image(_PALETTE[np.where(striped, _STRIPE, self.cells)], box)

    def legend(self) -> Legend:
        title = f"Map of “{self.name}”"
        kinds = [(TRUE_HIT, "true hit"), (FALSE_HIT, "false hit"), (FALSE_MISS, "false miss")]
        if not self.finished:
            return Legend(title, [(_COLORS[kind], word) for kind, word in kinds], "Mapping…")
        counts = self._counts
        entries = [(_COLORS[kind], f"{counts[kind]:,} {word}") for kind, word in kinds]
        faults = [
            template.format(_percent(counts[kind], counts[kind] + counts[TRUE_HIT]))
            for kind, template in [
                (FALSE_HIT, "{} of its hits are false."),
                (FALSE_MISS, "It misses {} of the real hits."),
            ]
            if counts[kind]
        ]
        remark = " ".join(faults) or "It agrees with the referee at all of them."
        return Legend(title, entries, f"{self.cells.size:,} positions tried. {remark}")


def _percent(part: int, whole: int) -> str:
    return "<1%" if part < whole / 100 else f"{part / whole:.0%}"
