"""Which of a mover's blanks are its box, and where to find the box after the move."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from collisionlab.auditing.movers.moves import listed, pairs_in
from collisionlab.auditing.movers.scale import Scale
from collisionlab.auditing.reading.forms import Blank
from collisionlab.auditing.reading.layouts import layouts, with_origins
from collisionlab.auditing.reading.levels import FAR
from collisionlab.auditing.reading.measures import EXTENTS, PLACES, Layout
from collisionlab.auditing.reading.usage import Use
from collisionlab.geometry import Rect

RETURNED = "it returns where the box ends"


class End(NamedTuple):
    """Code for the top left corner, given `answer` and the `holder` that is called `body`."""

    cost: float
    code: str
    text: str
    holder: str = ""
    is_added_to: bool = False

    @property
    def is_returned(self) -> bool:
        return "answer" in self.code


def boxes(blanks: Sequence[Blank]) -> Iterator[tuple[Layout, Mapping[Blank, str]]]:
    """Each layout, with code for the blanks that it leaves out.

    Every measure may be the box's. Or some are another thing's, as `feet_height` is.
    """
    measures = [blank for blank in blanks if blank.role.quantity in PLACES + EXTENTS]
    for layout in chain(
        layouts(blanks, Rect, is_mover=True), with_origins(blanks, Rect, is_mover=True)
    ):
        yield layout, {}
    # Beside a rectangle that it moves, a pair such as `heading_x, heading_y` may be no place.
    rects = [blank for blank in measures if blank.rect_class and Use.WRITTEN in blank.uses]
    if rects and any(b.role.quantity == "position" and b.role.owner for b in measures):
        yield from ((each._replace(cost=1), {}) for each in layouts(rects, Rect, is_mover=True))
    moved = [b for b in measures if b.role.quantity in PLACES and Use.COMPUTED in b.uses]
    own = [blank for blank in measures if any(_goes_with(blank, place) for place in moved)]
    if pairs_in(moved) and own != measures:
        # A size that is handed in beside the box is the world's.
        sizes = (b for b in measures if b not in own and b.role.quantity == "size")
        others = {blank: FAR for blank in sizes if blank.root != moved[0].root}
        # A place that is handed in is the level's origin, or an offset.
        others |= {
            b: "0" for b in measures if b not in own and b.path == b.root and b not in others
        }
        for layout in layouts(own, Rect, is_mover=True):
            yield layout._replace(cost=layout.cost + 0.4), others


def _goes_with(blank: Blank, place: Blank) -> bool:
    if blank is place or (blank.rect_class and blank.shown == place.shown):
        return True
    is_plain = blank.root == place.root and blank.role.owner in ("", place.role.owner)
    is_beside = blank.shown.rpartition(".")[0] == place.shown.rpartition(".")[0]
    return is_plain and (is_beside or (blank.role.quantity in EXTENTS and not blank.rect_class))


def ends(box: Layout, scale: Scale, *, may_answer: bool) -> list[End]:
    """The box may be returned, or changed in place. Of several copies, one is the master."""
    found = list(_ends(box, scale))
    return [end for end in found if may_answer or not end.is_returned] or found


def _ends(box: Layout, scale: Scale) -> Iterator[End]:
    def corner(name: str, root: str, pair: Sequence[Blank]) -> str:
        """Read from `name` in place of `root`."""
        return ", ".join(
            name + blank.path.removeprefix(root) + _less(box.measures[blank].quantity, axis, scale)
            for axis, blank in enumerate(pair)
        )

    places = [blank for blank, role in box.measures.items() if role.quantity in PLACES]
    kept = [(x, y) for x, y in pairs_in(places) if x.path != x.root or x.is_global]
    for x, y in (pair for pair in kept if not pair[0].is_global):  # It may return a new object.
        yield End(0.6, corner("answer", x.root, (x, y)), RETURNED)
        yield End(0.9, corner("answer[0]", x.root, (x, y)), RETURNED)
    added_to = [(x, y) for x, y in kept if Use.INCREMENTED in x.uses | y.uses]
    written = [(x, y) for x, y in kept if Use.WRITTEN in x.uses | y.uses]
    for x, y in written or kept:
        holder = "" if x.is_global else x.root
        code = corner("body" if holder else "", holder, (x, y))
        text = f"it moves {listed(x, y)} in place"
        cost = 0 if (x, y) in (added_to or written) else 0.5
        yield End(cost, code, text, holder, (x, y) in added_to)
    anchors = ([box.measures[b] for b in places if box.measures[b].axis == axis] for axis in (0, 1))
    yield from returned([roles[0].quantity for roles in anchors], scale)


def returned(anchor: Sequence[str], scale: Scale) -> Iterator[End]:
    across, down = (_less(each, axis, scale) for axis, each in enumerate(anchor))
    if not across:
        yield End(0.2, "answer", RETURNED)
        yield End(1, "answer[-1]", "the last item that it returns is where the box ends")
    for cost, picked in (0, "answer"), (0.5, "answer[0]"):
        if across:
            yield End(cost + 0.2, f"{picked}[0]{across}, {picked}[1]{down}", RETURNED)
        code = f"box.x + {picked}[0], box.y + {picked}[1]"
        yield End(cost + 1, code, "it returns how far the box moves")


def _less(quantity: str, axis: int, scale: Scale) -> str:
    """What to take from a center or a far edge, to get the near edge."""
    size = f" - box.{'wh'[axis]}"
    return {"near": "", "far": size, "center": f"{size} {'//' if scale.whole else '/'} 2"}[quantity]
