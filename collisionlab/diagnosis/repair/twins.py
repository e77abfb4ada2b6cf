"""Edits that supply a missing twin: x was handled and y forgotten, or three clauses of four."""

import ast
import re
import textwrap
from collections.abc import Collection, Iterator, Sequence
from copy import copy
from itertools import pairwise, permutations, product
from typing import Any

from collisionlab.diagnosis.repair import vocabulary
from collisionlab.diagnosis.repair.edits import Edit, working_parts
from collisionlab.diagnosis.repair.kinds import Kind
from collisionlab.diagnosis.sources import Source, Splice

Swaps = Sequence[tuple[str, str]]

_ATTRIBUTES = {"get_width", "get_height"}.union(*vocabulary.FIELDS)


def twin_edits(source: Source) -> Iterator[Edit]:
    parts = list(working_parts(source.body, source.node))
    names = {node.id for node, _ in parts if isinstance(node, ast.Name)}
    parameters = [each.arg for each in source.node.args.args]
    known, definitions = names.union(parameters), _definitions([node for node, _ in parts])
    # The twin is about the other axis, or has the two shapes the other way around.
    mirrors = [_Mirror(vocabulary.AXES, known, definitions, flips) for flips in (False, True)]
    # A variable such as `along` may serve both axes, and spelling it out would read a changed `vx`.
    mirrors.append(_Mirror(vocabulary.AXES, known, {}))
    mirrors += [_Mirror([pair], known, definitions) for pair in pairwise(parameters[:2])]
    mirrors.append(_Mirror([("a", "b")], known, definitions))
    found = {
        Splice(*source.file.span(node), text): node
        for node, parent in parts
        for mirror in mirrors
        for text in _with_twin(source, node, parent, mirror)
    }
    # The twin may have been worked out, and then left out of the `and` or `or`.
    read = {n.id for n, _ in parts if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load)}
    for node in (node for node, _ in parts if isinstance(node, ast.BoolOp)):
        for unused in (name for name in definitions if name not in read):
            text = ast.unparse(ast.BoolOp(node.op, [*node.values, ast.Name(unused)]))
            found[Splice(*source.file.span(node), text)] = node
    # One `return` may be right for its axis, and another a faulty twin of it.
    returned = [node.value for node, _ in parts if isinstance(node, ast.Return)]
    pairs = [value for value in returned if isinstance(value, ast.Tuple)]
    for (model, pair), mirror in product(permutations(pairs, 2), mirrors):
        if twin := mirror.of(model):
            found[Splice(*source.file.span(pair), ", ".join(map(ast.unparse, twin.elts)))] = pair
    for splice in sorted(found, key=lambda each: len(each.text) - (each.end - each.start)):
        node = found[splice]
        yield Edit(source, getattr(node, "test", node), splice, Kind.TWIN, ("twin", splice.text))


def _with_twin(source: Source, node: Any, parent: Any, mirror: "_Mirror") -> Iterator[str]:
    """Each text that could take the place of `node`."""
    if isinstance(node, ast.If | ast.For | ast.Assign | ast.AugAssign | ast.Expr):
        yield from _repeated(source, node, mirror)
    if not isinstance(node, ast.expr):
        return
    # The twin is there, but it is unfinished: `return vx - 2 * along * nx, vy`.
    for model in mirror.counterparts(node, parent):
        if (twin := mirror.of(model)) and ast.dump(twin) != ast.dump(node):
            yield ast.unparse(twin)
    is_test = isinstance(node, ast.Compare | ast.BoolOp) or isinstance(parent, ast.BoolOp)
    is_term = isinstance(node, ast.BinOp | ast.Call)
    is_item = isinstance(parent, ast.List | ast.Tuple) and len(parent.elts) > 1
    if not ((is_test or is_term or is_item) and (twin := mirror.of(node))):
        return
    joined: list[ast.expr] = [ast.BinOp(node, ast.Add(), twin)] if is_term else []
    if is_test or isinstance(node, ast.Call):
        joined += (ast.BoolOp(op, [node, twin]) for op in (ast.And(), ast.Or()))
    for each in joined:
        fits_in = type(getattr(parent, "op", None)) is type(each.op)  # type: ignore[attr-defined]
        is_enclosed = isinstance(parent, ast.expr) and not fits_in
        yield f"({ast.unparse(each)})" if is_enclosed else ast.unparse(each)
    if is_item:
        yield f"{source.file.text_of(node)}, {ast.unparse(twin)}"
    if isinstance(node, ast.Call) and ast.unparse(node.func) == "abs":
        yield f"math.hypot({', '.join(map(ast.unparse, node.args + twin.args))})"


def _repeated(source: Source, node: Any, mirror: "_Mirror") -> Iterator[str]:
    """A statement together with its twin."""
    typed, indent = source.file.text_of(node), source.file.lines[node.lineno - 1][: node.col_offset]
    is_elif = typed.startswith("elif")
    models = [ast.If(node.test, node.body, [])] if isinstance(node, ast.If) else []
    for model in models if is_elif else [*models, node]:
        if not indent.strip() and (twin := mirror.of(model)):
            added = textwrap.indent(ast.unparse(twin), indent).lstrip()
            yield f"el{added}\n{indent}{typed}" if is_elif else f"{typed}\n{indent}{added}"


def _definitions(nodes: Sequence[ast.AST]) -> dict[str, ast.expr]:
    """The value of each variable that is set just once."""
    stored = [n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)]
    found: dict[str, ast.expr] = {}
    for node in nodes:
        if isinstance(node, ast.Assign):
            sides = (getattr(side, "elts", [side]) for side in (node.targets[0], node.value))
            targets, values = sides
            for target, value in zip(targets, values, strict=False):
                if len(targets) == len(values) and stored.count(getattr(target, "id", "")) == 1:
                    found[target.id] = value
    return found


class _Mirror(ast.NodeVisitor):
    """Swaps names. `flips_pairs` makes the twin of `(x - r, y)` come out as `(x, y - r)`."""

    def __init__(
        self,
        swaps: Swaps,
        names: Collection[str],
        definitions: dict[str, ast.expr],
        flips_pairs: bool = False,
    ) -> None:
        self.swaps, self.names, self.flips_pairs = swaps, names, flips_pairs
        self.definitions = dict(definitions)
        self.is_axis = swaps is vocabulary.AXES

    def of(self, node: ast.AST) -> Any:
        """The twin, or None if it is the same."""
        twin = self.visit(node)
        return None if twin is node or ast.dump(twin) == ast.dump(node) else twin

    def counterparts(self, node: ast.expr, parent: ast.AST) -> list[ast.expr]:
        """What `node` should be the twin of: the other of a pair, or the twin variable's value."""
        pair = getattr(parent, "elts", None) or getattr(parent, "args", None)
        if isinstance(pair, list) and len(pair) == 2 and node in pair:
            return [pair[node is pair[0]]] if self.is_axis else []
        twins = (self._swapped(n, self.names) for n, v in self.definitions.items() if v is node)
        return [self.definitions[name] for name in twins if name in self.definitions]

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if twin := self._swapped(node.id, self.names):
            return ast.Name(twin, node.ctx)
        if isinstance(node.ctx, ast.Load) and (value := self.definitions.pop(node.id, None)):
            # There is a `dx` but no `dy`, so `dy` has to be spelled out.
            spelled_out: ast.AST = self.visit(value)
            self.definitions[node.id] = value
            return node if spelled_out is value else spelled_out
        return node

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """A changed copy, or the node itself if nothing in it changes."""
        twin = node
        for name, old in ast.iter_fields(node):
            parts = old if isinstance(old, list) else [old]
            new = [self.visit(part) if isinstance(part, ast.AST) else part for part in parts]
            if new != parts:
                setattr(twin := copy(twin), name, new if parts is old else new[0])
        return twin

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        twin = self.is_axis and self._swapped(node.attr, _ATTRIBUTES)
        return self.generic_visit(ast.Attribute(node.value, twin, node.ctx) if twin else node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        match node.slice:
            case ast.Constant(value=int(index)) if self.is_axis:
                # x, y, w and h are items 0, 1, 2 and 3.
                node = ast.Subscript(node.value, ast.Constant(index ^ 1), node.ctx)
        return self.generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        twin = isinstance(node.value, str) and self._swapped(node.value, vocabulary.SIDES)
        return ast.Constant(twin) if twin else node

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        if self.flips_pairs and len(node.elts) == 2:
            node = ast.Tuple(node.elts[::-1], node.ctx)
        return self.generic_visit(node)

    def _swapped(self, name: str, known: Collection[str]) -> str:
        variants = (
            name[: found.start()] + new + name[found.end() :]
            for pair in self.swaps
            for old, new in (pair, pair[::-1])
            if old in name
            for found in re.finditer(old, name)
        )
        return next((variant for variant in variants if variant in known), "")
