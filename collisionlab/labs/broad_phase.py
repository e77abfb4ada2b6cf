"""Chapter 13: each broad phase by itself, with one thing to move."""

from collections.abc import Iterable
from string import ascii_uppercase

import numpy as np
from numpy.typing import NDArray

from collisionlab.drawing import Pen, Readout, World, theme
from collisionlab.drawing.crowds import draw_boxes, draw_grid, draw_pairs, draw_tree
from collisionlab.geometry import Rect
from collisionlab.methods import broad_phase as methods
from collisionlab.methods.crowds import HEIGHT, WIDTH, as_boxes, crowd
from collisionlab.methods.pair_search import find_pairs
from collisionlab.widgets import Design, Scene, Slider, Values

WORLD = World(WIDTH, HEIGHT, axes=False, pixels=(WIDTH, HEIGHT))
YOU = {
    "x": Slider("Your x", 0, WIDTH - 20, 165, color=theme.B),
    "y": Slider("Your y", 0, HEIGHT - 20, 115, color=theme.B),
}


def all_pairs() -> Design:
    def draw(pen: Pen, v: Values) -> Readout:
        rows = crowd("scattered", v.count)
        pairs, hits = list(methods.all_pairs(as_boxes(rows))), find_pairs(rows)
        draw_pairs(pen, rows, pairs, theme.MUTED)
        draw_boxes(pen, rows, hits)
        lines = ["Each line is one test.", f"Tests that find a hit: {len(hits)}"]
        return Readout(f"{v.count} boxes, {len(pairs):,} tests", lines)

    tour = [
        Scene(
            "Twice the boxes",
            "Ten boxes take 45 tests. How many will twenty take?",
            "190, about four times as many. Twice the boxes each have twice the others to meet.",
            reveal={"count": 20},
        ),
        Scene(
            "A busy screen",
            "Go up to 100 boxes. How many of the tests will find a hit?",
            "16 out of 4,950. Nearly all the work goes on boxes that are nowhere near each other.",
            {"count": 20},
            {"count": 100},
        ),
    ]
    controls = {"count": Slider("Boxes", 3, 100, 10)}
    return Design("A crowd with a line for every pair", WORLD, controls, draw, tour=tour)


LETTERED = [
    Rect(30, 60, 80, 50),
    Rect(80, 200, 90, 60),
    Rect(140, 230, 70, 55),
    Rect(250, 40, 110, 45),
    Rect(280, 140, 50, 50),
    Rect(310, 240, 90, 45),
    Rect(450, 110, 70, 70),
]


def sweep_line() -> Design:
    def draw(pen: Pen, v: Values) -> Readout:
        crossed = []
        for place, (name, box) in enumerate(zip(ascii_uppercase, LETTERED, strict=False)):
            is_crossed = box.x <= v.line <= box.x + box.w
            color = theme.B if is_crossed else theme.A if box.x > v.line else theme.MUTED
            pen.shape(box, color, width=3 if is_crossed else 1.5, dashed=box.x + box.w < v.line)
            pen.label((box.cx, box.cy), name, color, bold=True)
            pen.rects((box.x, 312 + 10 * (place % 3), box.w, 6), None, color)
            crossed += [name] * is_crossed
        pairs = [(i, j) for i, j in methods.sweep_and_prune(LETTERED) if LETTERED[j].x <= v.line]
        pen.line([(v.line, 0), (v.line, HEIGHT)], theme.INK)
        pen.label((v.line, 14), "◀ ▶", size=13)
        pen.label((WIDTH - 6, 336), "shadows on x", theme.MUTED, size=12, align="right")
        pen.grip(Rect(v.line - 14, 0, 28, HEIGHT), "line", None)
        named = [ascii_uppercase[i] + ascii_uppercase[j] for i, j in pairs]
        lines = [
            f"The line crosses: {', '.join(crossed) or 'nothing'}",
            f"Candidates so far: {', '.join(named) or 'none'}",
        ]
        return Readout(f"{len(pairs)} of 21 pairs to test", lines)

    tour = [
        Scene(
            "Meeting C",
            "Drag the line to the right until it reaches C. With whom is C paired?",
            "With B alone. The line has left A behind, so A is pruned and never looked at again.",
            reveal={"line": 145},
        ),
        Scene(
            "To the end",
            "Sweep all the way. How many candidates will there be, and how many really touch?",
            "Five, of which only BC is a hit. D, E and F share a shadow but lie far apart.",
            {"line": 230},
            {"line": 535},
        ),
    ]
    controls = {"line": Slider("Line", 0, WIDTH, 95, step=5)}
    return Design("A line sweeping across seven boxes", WORLD, controls, draw, tour=tour)


def _with_you(v: Values) -> NDArray[np.float64]:
    """The usual crowd, with the learner's box first."""
    return np.vstack([(v.x, v.y, 20, 20), crowd("scattered", 99)])


def _draw_yours(pen: Pen, rows: NDArray[np.float64], found: Iterable[methods.Pair]) -> Readout:
    pairs = list(found)
    yours, you = [pair for pair in pairs if 0 in pair], Rect(*rows[0])
    draw_pairs(pen, rows, yours, theme.INK)
    draw_boxes(pen, rows, find_pairs(rows))
    pen.shape(you, theme.INK, theme.B)
    pen.label((you.cx, you.y), "you", theme.B, bold=True, offset=(0, -11))
    pen.grip(you, "x", "y")
    whole = f"The whole crowd: {len(pairs):,} of 4,950 pairs"
    return Readout(f"You test {len(yours)} of 99", [whole])


def grid() -> Design:
    def draw(pen: Pen, v: Values) -> Readout:
        rows = _with_you(v)
        boxes = as_boxes(rows)
        cells = [methods.cells_of(box, v.cell) for box in boxes]
        lit = [(column * v.cell, row * v.cell, v.cell, v.cell) for column, row in cells[0]]
        pen.rects(lit, None, theme.B + "40")
        draw_grid(pen, v.cell)
        readout = _draw_yours(pen, rows, methods.uniform_grid(boxes, v.cell))
        lines = [f"Cells that list you: {len(lit)}", *readout.lines]
        return Readout(
            readout.headline, [*lines, f"Entries in all cells: {sum(map(len, cells)):,}"]
        )

    tour = [
        Scene(
            "On the lines",
            "Drag your box onto a spot where two grid lines cross. Which cell is it in?",
            "All four. Listed in only one, it would miss a neighbor just across the line.",
            reveal={"x": 190, "y": 140},
        ),
        Scene(
            "Roomy cells",
            "Make the cells as large as they go. What happens to the number of pairs?",
            "It climbs toward all pairs: inside one cell, everyone is tested against everyone.",
            reveal={"cell": 275},
        ),
        Scene(
            "Tiny cells",
            "Then the smallest cells must be best. Are they?",
            "They give the fewest pairs, but you alone fill 25 cells. The work has only moved.",
            reveal={"cell": 5},
        ),
    ]
    controls = {**YOU, "cell": Slider("Cell size", 5, 275, 50, step=5)}
    return Design("A crowd on a grid, and one box's candidates", WORLD, controls, draw, tour=tour)


def quadtree() -> Design:
    def draw(pen: Pen, v: Values) -> Readout:
        rows = _with_you(v)
        boxes = as_boxes(rows)
        top = methods.square_around(boxes)
        home = next(node for node in methods.split(boxes, top) if 0 in node.residents)
        pen.rects((home.x, home.y, home.size, home.size), None, theme.B + "30")
        draw_tree(pen, boxes)
        readout = _draw_yours(pen, rows, methods.quadtree(boxes))
        depth = round(np.log2(top.size / home.size))
        where = f"Your square is at level {depth}." if depth else "You live in the top square."
        return Readout(readout.headline, [where, *readout.lines])

    tour = [
        Scene(
            "On the first cut",
            "Drag your box to the very middle, where the first two cuts cross. Where does it live?",
            "It fits in no quarter, so it stays at the top, and is tested against everyone else "
            "who lies on those cuts, however far away.",
            reveal={"x": 265, "y": 165},
        ),
    ]
    return Design("A crowd in a quadtree, and one box's candidates", WORLD, YOU, draw, tour=tour)


LABS = {"all-pairs": all_pairs, "sweep-line": sweep_line, "grid": grid, "quadtree": quadtree}
