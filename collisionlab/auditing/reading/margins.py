"""Spot a shape that the code resizes on purpose, as in `radius * 0.8` or `x + INSET`."""

import ast
from collections.abc import Sequence

from collisionlab.auditing.reading.measures import EXTENTS, PLACES
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.reading.usage import Usage


def margin_in(node: ast.BinOp, terms: Sequence[Usage]) -> str:
    """The operation as it is written, if it may be one, and else "". `terms` are what it is on."""
    if not isinstance(node.op, ast.Add | ast.Sub | ast.Mult | ast.Div):
        return ""
    quantities = {role_of(usage.name).quantity for usage in terms if not usage.name.isupper()}
    literals = [side.value for side in (node.left, node.right) if isinstance(side, ast.Constant)]
    constants = [
        u.example
        for u in terms
        if u.name.isupper() and role_of(u.name).quantity in ("", "rect", "offset")
    ]
    is_odd = any(map(_is_in_no_formula, literals)) or any(map(_is_a_length, constants))
    return ast.unparse(node) if is_odd and quantities & {*PLACES, *EXTENTS} else ""


def _is_in_no_formula(number: object) -> bool:
    """Formulas have small numbers, halves and an epsilon, and so have their slips."""
    return isinstance(number, int | float) and (number > 4 or 0.5 < number < 0.99)


def _is_a_length(value: object) -> bool:
    return isinstance(value, int | float) and value > 0.5
