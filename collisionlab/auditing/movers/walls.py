"""Which of a mover's lists or tile maps holds the walls, and how a wall is laid out in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.layouts import layouts
from collisionlab.auditing.reading.measures import Layout
from collisionlab.diagnosis.repair.edits import Edit
from collisionlab.geometry import Rect

HOLDERS = ("list", "level", "question")

_WALLS = re.compile("wall|tile|solid|block|plat|obsta|colli|terrain|ground|barrier", re.IGNORECASE)


class Walls(NamedTuple):
    """The code for a `holder` and the blanks within it. `layout` is that of one wall."""

    cost: float
    holder: Blank
    layout: Layout
    values: Mapping[Blank, str]
    text: str

    @property
    def is_level(self) -> bool:
        return self.holder.role.quantity != "list"


class Lists(NamedTuple):
    """The names in the paths of the holders that are `filled`, and those only in `empty` ones."""

    filled: frozenset[str] = frozenset()
    empty: frozenset[str] = frozenset()

    @classmethod
    def of(cls, blanks: Sequence[Blank], filled: set[str]) -> "Lists":
        paths = (blank.path for blank in blanks if blank.role.quantity in HOLDERS)
        return cls(_names(*filled), _names(*paths) - _names(*filled))

    def allow(self, edit: Edit) -> bool:
        """With no walls in a list, an edit of its test could pass and still break the game."""
        file, (start, end, _) = edit.source.file, edit.splice
        line = _names(file.lines[file.line_number(start) - 1]) if self.empty else frozenset()
        is_only_theirs = line & self.empty and not line & self.filled - {"self"}
        return not (is_only_theirs or file.text[start:end] in self.empty)


def _names(*texts: str) -> frozenset[str]:
    return frozenset(re.findall(r"[^\W\d]\w+", " ".join(texts)))


def ways_to_hold(blanks: Sequence[Blank], whole: bool) -> list[Walls]:
    """One holder gets the walls and the rest are empty, or all get them."""
    holders = [blank for blank in blanks if blank.role.quantity in HOLDERS]
    holders = [each for each in holders if ".groups()" not in each.path]  # They hold the box too.
    each = [list(_held_by(h, [b for b in blanks if b.within is h], whole)) for h in holders]
    found = [walls for ways in each for walls in ways]
    real = [ways for ways in each if ways and ways[0].holder.role.quantity != "question"]
    # One axis may reach the level by one path, and the other by another.
    for together in zip(*real, strict=False) if real[1:] else ():
        first = min(together, key=lambda walls: walls.cost)
        values = {blank: code for walls in together for blank, code in walls.values.items()}
        text = " and ".join(walls.text for walls in together)
        found.append(first._replace(cost=first.cost + 0.6, values=values, text=text))
    return sorted(found, key=lambda walls: walls.cost)


def _held_by(holder: Blank, inner: Sequence[Blank], whole: bool) -> Iterator[Walls]:
    is_level = holder.role.quantity != "list"
    cost = 0 if is_level or _WALLS.search(holder.path) else 0.5
    found = layouts(inner, Rect, is_mover=True) or [Layout(0, {})] * is_level
    # Of a wall's two rectangles, one may be its door.
    rects = dict.fromkeys(blank.shown for blank in inner if blank.rect_class)
    for name in rects if len(rects) > 1 else ():
        own = layouts([blank for blank in inner if blank.shown == name], Rect, is_mover=True)
        found += (layout._replace(cost=layout.cost + 0.5) for layout in own)
    for layout in found:
        text = f"the tile map {holder.shown}" if is_level else f"the walls `{holder.shown}`"
        if not ((layout.is_a_pygame_rect and len(rects) < 2) or is_level):
            text += f" ({layout.describe(Rect).replace(f'{holder.shown}[i]', 'wall')})"
        codes = layout.codes(Rect, "wall", whole)
        yield Walls(
            cost + layout.cost * (not is_level or layout.is_sized),
            holder,
            layout,
            {holder: "walls", **codes},
            text,
        )
        if layout.measures and not (layout.is_sized or layout.has("center")):
            cells = {blank: f"int({code} // tile)" for blank, code in codes.items()}
            values = {holder: "walls", **cells}
            yield Walls(
                cost + layout.cost * (not is_level) + 0.2,
                holder,
                layout,
                values,
                f"{text}, placed in tiles",
            )
