"""The order in which edits are tried. Of several that would do, the first is the one marked."""

import ast
from collections import defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations

from collisionlab.diagnosis.repair.edits import Edit
from collisionlab.diagnosis.repair.kinds import LIKELIHOOD, Kind
from collisionlab.diagnosis.repair.vocabulary import on_the_x_axis
from collisionlab.diagnosis.sources import Source

Candidate = tuple[Edit, ...]

LARGE_FAMILY = 8
"""A family with more edits than this has so many pairs that they are tried last."""

SHORTEST_FORMULA = 5
"""Nodes. Anything shorter, such as `a + b`, matches the text by chance."""


def single_slips(
    edits: Sequence[Edit],
    sources: Sequence[Source],
    formulas: Iterable[str],
    suspects: Container[tuple[str, int]] = (),
) -> list[Candidate]:
    """Each edit, and each made on both axes at once, the likeliest first.

    A line that says what one of the `formulas` says comes last. So does a one-line wrapper,
    which can often undo a slip in the function that it calls. After the likeliest kinds come the
    `suspects`, which are lines that only failing scenes run.
    """
    trusted = {
        (source, number) for source in sources for number in _lines_matching(source, formulas)
    }
    first = sources[0].body[0]
    is_call = isinstance(first.value if isinstance(first, ast.Return) else first, ast.Call)
    wrapper = sources[0] if is_call and len(sources[0].body) == 1 else None

    def rank(candidate: Candidate) -> tuple[int, ...]:
        edit = candidate[0]
        is_trusted = (edit.source, getattr(edit.node, "lineno", 0)) in trusted
        rarity = LIKELIHOOD[edit.kind]
        can_wait = rarity > LIKELIHOOD[Kind.NOT] and not edit.bears_on(suspects)
        return edit.source is wrapper, is_trusted, can_wait, rarity, len(candidate)

    alike = _grouped(edits, lambda e: (e.family, on_the_x_axis(e.source.file.text_of(e.node))))
    on_both_axes = (
        (first, second)
        for first, second in (group for group in alike if len(group) == 2)
        if first.source.file.text_of(first.node) != second.source.file.text_of(second.node)
    )
    return sorted([*((edit,) for edit in edits), *on_both_axes], key=rank)


def repeated_slips(edits: Sequence[Edit]) -> Iterator[Candidate]:
    """The same slip made more than once, such as at all four edges."""
    edits = sorted(edits, key=lambda edit: LIKELIHOOD[edit.kind])
    # `<` for `<=` and `>` for `>=` are one slip, told apart only by which way it goes.
    same_way = _grouped(edits, lambda e: len(e.splice.text) if e.kind is Kind.TIE else e.family)
    yield from (tuple(group) for group in same_way if len(group) > 2)
    # Two things that have changed places, as `min` and `max` can, take opposite edits.
    either_way = _grouped(edits, lambda e: e.kind if e.kind is Kind.TIE else frozenset(e.family))
    for group in sorted(either_way, key=lambda group: len(group) > LARGE_FAMILY):
        yield from combinations(group, 2)


def _grouped(edits: Iterable[Edit], key: Callable[[Edit], Hashable]) -> Iterable[list[Edit]]:
    groups = defaultdict(list)
    for edit in edits:
        groups[key(edit)].append(edit)
    return groups.values()


def _lines_matching(source: Source, formulas: Iterable[str]) -> Iterator[int]:
    parameters = [each.arg for each in source.node.args.args]
    known: set[tuple[object, ...]] = set()
    for text in formulas:
        with suppress(SyntaxError):
            known.update(_pattern(node, parameters) for node in ast.walk(ast.parse(text)))
    for node in ast.walk(source.node):
        formula = getattr(node, "value", None) or getattr(node, "test", None)
        if isinstance(node, ast.stmt) and formula:
            pattern = _pattern(formula, parameters)
            if len(pattern) >= SHORTEST_FORMULA and pattern in known:
                yield from range(formula.lineno, formula.end_lineno + 1)


def _pattern(formula: ast.AST, parameters: Collection[str]) -> tuple[object, ...]:
    """The same for formulas that differ only in what their local variables are called."""
    numbers: dict[str, int] = {}

    def token(node: ast.AST) -> object:
        if isinstance(node, ast.Name):
            is_fixed = node.id in parameters or node.id in ("min", "max", "abs", "any", "all")
            return node.id if is_fixed else numbers.setdefault(node.id, len(numbers))
        if isinstance(node, ast.Constant):
            return repr(node.value)
        return getattr(node, "attr", type(node))

    return tuple(token(n) for n in ast.walk(formula) if not isinstance(n, ast.expr_context))
