"""Forms for a level that is looked up by place: a grid, a dictionary of tiles, or a method to ask.

Their code expects `tile`, the side of a tile, and `span`, the tiles across the level.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from itertools import chain, count
from typing import NamedTuple

from collisionlab.auditing.reading.forms import Blank, Form, Meaning
from collisionlab.auditing.reading.roles import Role
from collisionlab.auditing.reading.usage import Analysis, Constant, Usage, Use

FAR = "100000"
"""What the width of a screen or a map is set to."""

MOST_VALUES = 4
"""Of those that a tile is compared with."""

_FREE = re.compile(r"empty|floor|air|free|open|walk|pass|clear|can_|valid|none|^'[ .]'$", re.I)
_SOLID = re.compile(r"wall|solid|block|colli|obsta|impass|^'#'$", re.I)

_LOW = (0, -1, "0", "", (0, 0))
"""Values that mostly stand for an empty place."""

_COLUMN, _ROW = "int(wall.x // tile)", "int(wall.y // tile)"


class _LookUp(NamedTuple):
    """`maker` has a place for the tiles and one for what stands where there is none."""

    cost: float
    maker: str
    key: str
    shown: str
    quantity: str = "level"


_BY_ROW, _BY_COLUMN = f"({_ROW}, {_COLUMN})", f"({_COLUMN}, {_ROW})"
_GRIDS = [
    _LookUp(0, "grid_of({}, {}, span)", _BY_ROW, "[row][column]"),
    _LookUp(0.4, "grid_of({}, {}, span)", _BY_COLUMN, "[column][row]"),
]
_DICTIONARIES = [
    _LookUp(0, "filled({}, {})", _BY_COLUMN, "[column, row]"),
    _LookUp(0.4, "filled({}, {})", _BY_ROW, "[row, column]"),
]
_FLAT = [_LookUp(0.4, "filled({}, {})", f"{FAR} * {_ROW} + {_COLUMN}", "[row * width + column]")]
_METHODS = [
    _LookUp(0.2, "asking({}, {}, tile)", _BY_COLUMN, "(x, y)", "question"),
    _LookUp(0.2, "asking({}, {}, 1)", _BY_COLUMN, "(column, row)", "question"),
]


def has_level(found: Analysis) -> bool:
    parts = (part for root in found.roots for part in root.parts())
    return any(_cell_of(part)[1] not in ((), _METHODS) for part in parts)


def level_forms(
    usage: Usage, path: str, forms_of: Callable[[Usage, Blank], list[Form]]
) -> Iterator[Form]:
    """`forms_of(cell, level)` gives the forms of one tile of the level."""
    cell, look_ups = _cell_of(usage)
    draft = Blank(path, path, Role("level"), constant="[]", is_guess=False)
    for form in forms_of(cell, draft)[:2] if look_ups else ():
        for cost, pieces, empty, words in _tiles(form, cell):
            for look_up in look_ups:
                shown = f"`{draft.shown}{look_up.shown}`{words}"
                level = replace(draft, shown=shown, role=Role(look_up.quantity))
                before, after = look_up.maker.format("\0", empty).split("\0")
                own = (p if isinstance(p, str) else replace(p, within=level) for p in pieces)
                tiles = Form(form.cost + cost + look_up.cost, tuple(own))
                yield tiles.between(
                    f"{before}{{{look_up.key}: ", " for wall in ", level, f"}}{after}"
                )


def _cell_of(usage: Usage) -> tuple[Usage, Sequence[_LookUp]]:
    if Use.BY_PAIR in usage.uses:
        return usage.each(), _by_text(usage.separator) if usage.separator else _DICTIONARIES
    cell, answer = usage.element and usage.element.element, usage.result
    if (
        cell
        and (cell.attributes or cell.may_be or _decides(cell))
        and not (usage.attributes or usage.key)
    ):
        return cell, _GRIDS
    if Use.BY_SUM in usage.uses and not cell and _decides(usage.each()):
        return usage.each(), _FLAT
    if answer and _decides(answer) and Use.ASKED in usage.uses and not answer.element:
        return answer, _METHODS
    return usage, ()


def _by_text(separator: str) -> list[_LookUp]:
    key = f"str({_COLUMN}) + {separator!r} + str({_ROW})"
    return [_LookUp(0, "filled({}, {})", key, f"['column{separator}row']")]


def _decides(usage: Usage) -> bool:
    return any(Use.TESTED in part.uses or part.compared for part in usage.parts())


def _tiles(form: Form, cell: Usage) -> Iterator[tuple[float, Sequence[str | Blank], str, str]]:
    """A cost, the code of a wall, that of an empty place, and words for the difference."""
    is_object = len(form.pieces) > 1
    may_be_none = Use.TESTED in cell.uses or any(c.value is None for c in cell.compared)
    deciding = [blank for blank in form.blanks if blank.meanings]
    if is_object and (may_be_none or not deciding):
        likeliest = {blank: blank.meanings[0].solid for blank in deciding}
        pieces = [likeliest.get(p, p) if isinstance(p, Blank) else p for p in form.pieces]
        yield 0 if may_be_none else 1.2, pieces, "None", ""
    for blank in deciding:
        name = f"{blank.shown.rpartition('[i]')[2].lstrip('.')} = " * is_object
        for cost, solid, empty in blank.meanings:
            pieces = [solid if piece is blank else piece for piece in form.pieces]
            yield cost, pieces, form.code({blank: empty}), f" with `{name}{solid}` for a wall"


def meanings_of(usage: Usage, name_of: Callable[[type], str]) -> tuple[Meaning, ...]:
    """Values of a tile that may tell a wall from an empty place. None goes against a name."""

    def code(value: object) -> str:
        return f"{name_of(type(value))}.{value.name}" if isinstance(value, Enum) else repr(value)

    known = [each for each in usage.compared if each.value is not None]
    if not known:
        if usage.compared:
            return (Meaning(0, "1", "None"),)
        flags = ("False", "True") if _leaning(usage.name) < 0 else ("True", "False")
        return (Meaning(0, *flags),) * bool(usage.uses & (Use.TESTED | Use.FLAG) or not usage.name)
    solid, empty = (code(_another(known, is_solid)) for is_solid in (True, False))
    found = []
    for value, name in list(dict.fromkeys(known))[:MOST_VALUES]:
        leaning, is_low = _leaning(name) or _leaning(code(value)), value in _LOW
        if leaning >= 0:
            found.append(Meaning(0 if leaning else 0.2 + 2 * is_low, code(value), empty))
        if leaning <= 0:
            found.append(Meaning(0 if leaning else 0.2 + 2 * (not is_low), solid, code(value)))
    return tuple(sorted(found))


def _leaning(name: str) -> int:
    """1 if the name is a wall's, −1 if it is that of an empty place, and else 0."""
    return 1 if _SOLID.search(name) else -1 if _FREE.search(name) else 0


def _another(known: Sequence[Constant], is_solid: bool) -> object:
    """A value of their kind that the code does not mention."""
    values = [each.value for each in known]
    others: Iterator[object] = count(1 if is_solid else 0)
    if isinstance(values[0], Enum):
        others = chain(type(values[0]), others)
    elif isinstance(values[0], str):
        others = chain("#X" if is_solid else ". ", map(str, others))
    elif isinstance(values[0], tuple):
        others = ((n, 0) for n in others)
    return next(other for other in others if other not in values)
