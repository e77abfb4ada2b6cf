"""Every small edit of one function's text."""

import ast
import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any

from collisionlab.diagnosis.repair import vocabulary
from collisionlab.diagnosis.repair.kinds import Kind
from collisionlab.diagnosis.repair.vocabulary import on_the_x_axis
from collisionlab.diagnosis.sources import Source, Splice

_SMALL_EXPONENT = re.compile(r" *(2|3|0?\.5)(\.0)?(?![\d._e]| *(\*\*|\^))")
"""The only exponents that an edit brings in. `dx ** dx` could run for hours, in one step."""


@dataclass(frozen=True, eq=False)
class Edit:
    """`node` is the smallest whole expression or statement that the splice changes.

    Edits with the same `family` undo the same slip, in different places or on different axes.
    """

    source: Source
    node: ast.AST
    splice: Splice
    kind: Kind
    family: tuple[str, str]

    def bears_on(self, lines: Container[tuple[str, int]]) -> bool:
        """Whether it could change a run in which only these lines, by file and number, came up."""
        filename = self.source.function.__code__.co_filename
        number = self.source.file.line_number(self.splice.start)
        statement = _statements(self.source.node).get(number, [number])
        return self.kind is Kind.ELIF or any((filename, each) in lines for each in statement)

    def overlaps(self, other: "Edit") -> bool:
        first, second = sorted([self.splice, other.splice])
        return self.source.file is other.source.file and second.start < first.end


@lru_cache(maxsize=16)
def edits_of(source: Source) -> tuple[Edit, ...]:
    return tuple(_Editor(source).edits())


def working_parts(nodes: Iterable[ast.AST], parent: ast.AST) -> Iterator[tuple[Any, Any]]:
    """Each node that can bear on the answer, with its parent, in reading order."""
    for node in nodes:
        is_remark = isinstance(node, ast.Expr) and (
            isinstance(node.value, ast.Constant) or _called(node.value) in ("print", "display")
        )
        if not is_remark and not isinstance(node, ast.JoinedStr | ast.arguments | ast.Raise):
            yield node, parent
            yield from working_parts(ast.iter_child_nodes(node), node)


def comparison_around(edit: Edit) -> ast.Compare | None:
    tests = (node for node in ast.walk(edit.source.node) if isinstance(node, ast.Compare))
    return next((test for test in tests if edit.node in ast.walk(test)), None)


@lru_cache(maxsize=64)
def _statements(function: ast.AST) -> dict[int, range]:
    """For each line, the lines of its statement. Those of a loop or an `if` end at its body."""
    found: dict[int, range] = {}
    for node in ast.walk(function):
        if isinstance(node, ast.stmt | ast.Lambda):
            body = getattr(node, "body", None)
            last = body[0].lineno - 1 if isinstance(body, list) else node.end_lineno or 0
            lines = range(node.lineno, max(last, node.lineno) + 1)
            found |= {number: lines for number in lines if number not in found}
    return found


def _called(node: ast.AST) -> str:
    """The last name of the function that `node` calls, or "" if it is no call."""
    function = getattr(node, "func", None)
    return str(getattr(function, "id", None) or getattr(function, "attr", ""))


class _Editor:
    def __init__(self, source: Source) -> None:
        self.source, self.file = source, source.file
        self.parts = list(working_parts(source.body, source.node))
        nodes = [node for node, _ in self.parts]
        self.callees = {node.func for node in nodes if isinstance(node, ast.Call)}
        self.exponents = {
            part
            for node in nodes
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Pow)
            for part in ast.walk(node.right)
        }
        names = [node for node in nodes if isinstance(node, ast.Name) and node not in self.callees]
        self.times_bound = Counter(
            [node.arg for node in ast.walk(source.node) if isinstance(node, ast.arg)]
            + [name.id for name in names if isinstance(name.ctx, ast.Store)]
        )
        self.never_bound = [name.id for name in names if name.id not in self.times_bound]
        self.fields = dict.fromkeys(
            n.attr for n in nodes if isinstance(n, ast.Attribute) and n not in self.callees
        )
        self.words = dict.fromkeys(
            n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)
        )

    def edits(self) -> Iterator[Edit]:
        for node, parent in self.parts:
            if node not in self.exponents:
                yield from self._operators(node)
                yield from self._tokens(node, parent)
                yield from self._removals(node)
                yield from self._additions(node, parent)
                yield from self._updates(node)
            elif isinstance(node, ast.Constant):
                for meant in "2", "0.5":
                    yield self._replace(node, self.file.span(node), meant, Kind.POWER)

    def _replace(self, node: ast.AST, span: tuple[int, int], text: str, kind: Kind) -> Edit:
        family = on_the_x_axis(self.file.text[slice(*span)]), on_the_x_axis(text)
        return Edit(self.source, node, Splice(*span, text), kind, family)

    def _rewrite(self, node: ast.AST, pattern: str, kind: Kind, part: Any = None) -> Edit:
        """Replaces `node` by `pattern`, whose {} stands for `part`, or else for the node itself."""
        splice = Splice(*self.file.span(node), pattern.format(self.file.text_of(part or node)))
        return Edit(self.source, node, splice, kind, (kind.name, pattern))

    def _operators(self, node: ast.AST) -> Iterator[Edit]:
        match node:
            case ast.Compare():
                operands = [node.left, *node.comparators]
            case ast.BoolOp():
                operands = node.values
            case ast.BinOp():
                operands = [node.left, node.right]
            case ast.AugAssign():
                operands = [node.target, node.value]
            case _:
                return
        for left, right in pairwise(operands):
            span = self._operator_between(left, right)
            typed = self.file.text[slice(*span)]
            for meant, kind in vocabulary.operators_for(typed).items():
                yield self._replace(node, span, meant, kind)
            is_power = isinstance(node, ast.BinOp) and typed != "**"
            if is_power and _SMALL_EXPONENT.match(self.file.text, span[1]):
                yield self._replace(node, span, "**", Kind.POWER)

    def _operator_between(self, left: ast.AST, right: ast.AST) -> tuple[int, int]:
        start, end = self.file.span(left)[1], self.file.span(right)[0]
        gap = re.sub("#.*", lambda comment: " " * len(comment[0]), self.file.text[start:end])
        found = re.search(r"[^\s()\\]+( [a-z]+)?", gap)
        assert found
        return start + found.start(), start + found.end()

    def _tokens(self, node: ast.AST, parent: ast.AST) -> Iterator[Edit]:
        """One name, field, number or word for another."""
        swaps: dict[str, Kind] = {}
        typed = ""
        match node:
            case ast.Name(id=typed) | ast.Attribute(attr=typed) if node in self.callees:
                for kind, family in vocabulary.CALLS:
                    swaps |= dict.fromkeys(family if typed in family else [], kind)
                if typed == "int":
                    swaps["math.floor"] = Kind.DIVISION
            case ast.Name(id=typed, ctx=ast.Store()):
                # A variable that is set only once is rightly named. Only a use of it can slip.
                if self.times_bound[typed] > 1:
                    swaps = self._near(typed, self.times_bound, Kind.NAME)
                    swaps |= dict.fromkeys(self.never_bound, Kind.TARGET)
            case ast.Name(id=typed) if not self._is_module(node):
                swaps = self._near(typed, self.times_bound, Kind.NAME)
            case ast.Attribute(attr=typed) if not self._is_module(node.value):
                related = [name for names in vocabulary.FIELDS if typed in names for name in names]
                swaps = self._near(typed, [*related, *self.fields], Kind.FIELD)
            case ast.Constant(value=bool(value)):
                swaps = {str(not value): Kind.NOT}
            case ast.Constant(value=int(value)) if isinstance(parent, ast.Subscript):
                swaps = {str(index): Kind.INDEX for index in (0, 1, 2, 3, -1) if index != value}
            case ast.Constant(value=int(value) | float(value)):
                numbers = [value + 1, value - 1, 0, 1, 2, value * 2, value / 2]
                swaps = dict.fromkeys((f"{n:g}" for n in numbers if n != value), Kind.NUMBER)
                if isinstance(parent, ast.Assign):  # Where a running least or greatest starts.
                    swaps |= dict.fromkeys(['float("inf")', 'float("-inf")'], Kind.NUMBER)
            case ast.Constant(value=str(value)):
                words = [*self.words, *(vocabulary.SIDES if value in vocabulary.SIDES else [])]
                swaps = {f'"{word}"': Kind.WORD for word in words if word != value}
            case ast.List(elts=[]) if node is getattr(parent, "iter", None):
                # A loop over nothing was meant to go over what another loop does, or a variable.
                loops = (each for each, owner in self.parts if each is getattr(owner, "iter", None))
                others = [self.file.text_of(each) for each in loops if each and each is not node]
                swaps = dict.fromkeys([*others, *self.times_bound, *self.never_bound], Kind.NAME)
            case ast.Break():
                swaps = {"continue": Kind.LOOP_EXIT}
            case ast.Continue():
                swaps = {"break": Kind.LOOP_EXIT}
        if swaps:
            start, end = self.file.span(node)
            span = (end - len(typed) if typed else start, end)
            whole = parent if node in self.callees else node
            for meant, kind in swaps.items():
                if meant != typed:
                    yield self._replace(whole, span, meant, kind)

    def _is_module(self, node: ast.AST) -> bool:
        return isinstance(node, ast.Name) and node.id in ("math", "np", "cl", "pygame")

    def _near(self, typed: str, others: Iterable[str], kind: Kind) -> dict[str, Kind]:
        axis = on_the_x_axis(typed)
        return {other: Kind.AXIS if on_the_x_axis(other) == axis else kind for other in others}

    def _removals(self, node: ast.AST) -> Iterator[Edit]:
        """Something that was typed and should not have been."""
        match node:
            case ast.UnaryOp():
                kind = Kind.NOT if isinstance(node.op, ast.Not) else Kind.SIGN
                yield self._rewrite(node, _bracketed(node.operand), kind, node.operand)
                if not isinstance(node.op, ast.USub):
                    start = self.file.span(node)[0]
                    end = start + (len("not") if kind is Kind.NOT else 1)
                    yield self._replace(node, (start, end), "-", Kind.SIGN)
            case ast.Call(args=[inner]) if _called(node) in vocabulary.NEEDLESS_CALLS:
                kind = vocabulary.NEEDLESS_CALLS[_called(node)]
                yield self._rewrite(node, _bracketed(inner), kind, inner)
            case ast.If() if self.file.text_of(node).startswith("elif"):
                start = self.file.span(node)[0]
                yield self._replace(node.test, (start, start + len("elif")), "if", Kind.ELIF)
            case ast.BinOp(right=ast.Constant()):
                kind = Kind.POWER if isinstance(node.op, ast.Pow) else Kind.HALF
                yield self._rewrite(node, _bracketed(node.left), kind, node.left)
            case ast.BinOp(left=ast.Constant()):
                yield self._rewrite(node, _bracketed(node.right), Kind.HALF, node.right)

    def _updates(self, node: ast.AST) -> Iterator[Edit]:
        """A variable that is set afresh, where it should have been flipped or added to."""
        match node:
            case ast.Assign(targets=[ast.Name(id=name) as target]) if self.times_bound[name] > 1:
                if isinstance(node.value, ast.Constant) and isinstance(node.value.value, bool):
                    yield self._rewrite(node.value, f"not {name}", Kind.UPDATE)
                else:
                    span = self._operator_between(target, node.value)
                    yield self._replace(node, span, "+=", Kind.UPDATE)

    def _additions(self, node: ast.AST, parent: ast.AST) -> Iterator[Edit]:
        """Something that was left out."""
        is_read = not isinstance(getattr(node, "ctx", None), ast.Store)
        if not isinstance(node, ast.expr) or not is_read or node in self.callees:
            return
        if _may_be_a_test(node, parent):
            yield self._rewrite(node, f"not {_bracketed(node)}", Kind.NOT)
        if isinstance(node, ast.Constant) and type(node.value) in (int, float) and node.value:
            yield self._rewrite(node, "-{}", Kind.MINUS)
        if not _may_be_a_number(node, parent):
            return
        operand = _bracketed(node)
        yield self._rewrite(node, f"-{operand}", Kind.MINUS)
        yield self._rewrite(node, "abs({})", Kind.ABS)
        for half in f"{operand} / 2", f"2 * {operand}":
            binds_tighter = isinstance(parent, ast.BinOp) and not _is_a_sum(parent)
            yield self._rewrite(node, f"({half})" if binds_tighter else half, Kind.HALF)
        if isinstance(parent, ast.Compare):
            yield self._rewrite(node, f"{operand} ** 2", Kind.POWER)
        if not isinstance(parent, ast.BinOp | ast.UnaryOp):
            for pattern in "{} + 1", "{} - 1":
                yield self._rewrite(node, pattern, Kind.MISSING_PART)
        if _called(parent) == "range" and parent.args[0] is node:  # type: ignore[attr-defined]
            yield self._rewrite(node, "max({}, 0)", Kind.MISSING_PART)


def _bracketed(node: ast.AST) -> str:
    """A pattern that keeps `node` in one piece, whatever is put around it."""
    whole = ast.Name | ast.Attribute | ast.Call | ast.Subscript | ast.Constant
    return "{}" if isinstance(node, whole) else "({})"


def _is_a_sum(node: ast.BinOp) -> bool:
    return isinstance(node.op, ast.Add | ast.Sub)


def _may_be_a_test(node: ast.AST, parent: ast.AST) -> bool:
    if isinstance(node, ast.Compare | ast.BoolOp) or isinstance(parent, ast.BoolOp):
        return True
    is_condition = node is getattr(parent, "test", None) or node in getattr(parent, "ifs", ())
    is_result = isinstance(parent, ast.Return | ast.Lambda | ast.GeneratorExp | ast.Assign)
    return is_condition or (is_result and isinstance(node, ast.Call | ast.Name))


def _may_be_a_number(node: ast.AST, parent: ast.AST) -> bool:
    is_owner = isinstance(parent, ast.Attribute | ast.Subscript) and parent.value is node
    is_looped_over = node is getattr(parent, "iter", None)
    kinds = ast.Name | ast.Attribute | ast.Subscript | ast.Call | ast.BinOp
    return isinstance(node, kinds) and not (is_owner or is_looped_over)
