"""Read the body of one function, for the interpreter: each kind of statement and expression."""

import ast
import builtins
from collections.abc import Iterable, Sequence
from types import FunctionType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from collisionlab.auditing.reading import pygame_names
from collisionlab.auditing.reading.classes import (
    class_of,
    own_member,
)
from collisionlab.auditing.reading.library import canvas_corners, library_call, size_in
from collisionlab.auditing.reading.lookups import (
    asks_for_a_key,
    constants_of,
    dictionary_view,
    has_keys_as_attributes,
    is_plain_lookup,
    looked_up,
    note_pair,
    text_key,
)
from collisionlab.auditing.reading.margins import margin_in
from collisionlab.auditing.reading.measures import PLACES
from collisionlab.auditing.reading.roles import role_of
from collisionlab.auditing.reading.things import (
    Bundle,
    Sum,
    Things,
    classes_in,
    elements_of,
    item_of,
    mark,
    sprites_in,
    usages_in,
)
from collisionlab.auditing.reading.usage import SCREENS, UNKNOWN, Constant, Usage, Use
from collisionlab.diagnosis.authorship import inner_function, is_persons, outside_names

if TYPE_CHECKING:
    from collisionlab.auditing.reading.interpreter import Interpreter

_EQUATES = ast.Eq, ast.NotEq, ast.In, ast.NotIn

MOST_THINGS = 12
"""That one name may stand for, in a function of any size."""


class Method(NamedTuple):
    function: Any
    owner: Things


class Scope(ast.NodeVisitor):
    """One call. Each `visit` of an expression returns the things that it may stand for."""

    def __init__(self, interpreter: "Interpreter", function: FunctionType) -> None:
        self.interpreter, self.function = interpreter, function
        self.found = interpreter.found
        self.outside = outside_names(function)
        self.variables: dict[str, Things] = {}
        self.returned: Things = []
        self.declared_global: set[str] = set()
        self.branches = 0

    def bind(self, name: str, things: Things, replace: bool = True) -> None:
        usages = usages_in(things)
        # In `for end in p, q`, the name does not tell one from the other.
        if len(set(usages)) == 1 or role_of(name).axis is not None or not role_of(name).is_pair:
            for usage in usages:
                usage.aliases.append(name)
        before = [] if replace else self.variables.get(name, [])
        self.variables[name] = [*before, *things][-MOST_THINGS:]

    def generic_visit(self, node: ast.AST) -> Things:
        self.visit_all(ast.iter_child_nodes(node))
        return []

    def visit_all(self, nodes: Iterable[ast.AST]) -> list[Things]:
        return [self.visit(node) for node in nodes]

    def visit_test(self, node: ast.expr) -> Things:
        things: Things = self.visit(node)
        mark(things, Use.TESTED)
        return things

    def visit_branch(self, nodes: Iterable[ast.AST]) -> None:
        self.branches += 1
        self.visit_all(nodes)
        self.branches -= 1

    def visit_Name(self, node: ast.Name) -> Things:
        name, code = node.id, self.function.__code__
        if name in self.variables or name in (*code.co_varnames, *code.co_cellvars):
            return self.variables.get(name, [])
        value = self.outside.get(name, getattr(builtins, name, UNKNOWN))
        if isinstance(value, ModuleType) and value.__name__ in pygame_names.DEVICES:
            device = Usage(value.__name__.rpartition(".")[2], uses=Use.READ | Use.DEVICE)
            return [self.found.globals.setdefault(name, device)]
        if value is not UNKNOWN and (callable(value) or isinstance(value, ModuleType)):
            self.found.names.add(getattr(value, "__name__", name))
            return [value]
        if self.function.__globals__ is not self.interpreter.root.__globals__:
            return []
        if name not in self.found.globals and name not in code.co_freevars:
            self.found.globals[name] = Usage(name)
            if value is not UNKNOWN:
                self.found.globals[name].learn_from(value)
        things = [self.found.globals[name]] if name in self.found.globals else []
        mark(things, Use.READ)
        return things

    def visit_Attribute(self, node: ast.Attribute, is_called: bool = False) -> Things:
        name = node.attr
        if name.startswith("__") and not name.endswith("__"):  # Python renames private names.
            name = f"_{self.function.__qualname__.split('.')[-2:][0].lstrip('_')}{name}"
        if getattr(getattr(node.value, "func", None), "id", "") == "super":
            return self._call_bases(name, [], {})  # It is a property.
        owners = self.visit(node.value)
        if not is_called and has_keys_as_attributes(owners):
            return []
        things = [t for owner in owners for t in self.interpreter.attribute(owner, name, is_called)]
        mark(things, Use.READ if isinstance(node.ctx, ast.Load) else Use.NONE)
        return things

    def visit_Subscript(self, node: ast.Subscript) -> Things:
        owners, key = self.visit(node.value), self.visit(node.slice)
        if isinstance(node.slice, ast.Slice):
            mark(owners, Use.SEQUENCE)
            return [Sum(owners)]
        things = looked_up(owners, node.slice, key)
        mark(things, Use.READ if isinstance(node.ctx, ast.Load) else Use.NONE)
        return things

    def visit_Call(self, node: ast.Call) -> Things:
        args = [things for each in node.args for things in self._arguments(each)]
        named = {each.arg or "": self.visit(each.value) for each in node.keywords}
        name = str(getattr(node.func, "attr", getattr(node.func, "id", "")))
        match node.func:
            case ast.Name(id="getattr") if isinstance(node.args[1], ast.Constant):
                return self.visit_Attribute(
                    ast.Attribute(node.args[0], str(node.args[1].value), ast.Load())
                )
            case ast.Name(id="map" | "filter") if len(args) == 2:
                self.bind("_item", elements_of(args[1]))
                results = self.visit(ast.Call(node.args[0], [ast.Name("_item")], []))
                mark(results, Use.TESTED if name == "filter" else Use.NONE)
                return args[1] if name == "filter" else [Bundle([results])]
            case ast.Attribute(attr="get", value=owner) if (
                args
                and (plain := self._without_method(owner, name))
                and is_plain_lookup(plain, node.args[0], args[0])
            ):
                mark(things := looked_up(plain, node.args[0], args[0]), Use.READ)
                return things
            case ast.Attribute(attr="values" | "items", value=owner) if (
                plain := self._without_method(owner, name)
            ):
                return dictionary_view(plain, name)
            case ast.Attribute(attr="coords" | "bbox", value=owner) if len(args) == 1 and args[0]:
                return canvas_corners(self.visit(owner), name, args[0])
            case _ if name in ("Rect", "FRect"):
                self.found.boxes.update(size_in(node))
            case _ if name == "Group":
                self.found.names.add(name)
                return [Bundle([sprites_in(args)], is_a_group=True)]
            case ast.Attribute(value=ast.Call(func=ast.Name(id="super"))):
                return self._call_bases(name, args, named)
            case ast.Attribute(attr="append" | "extend" | "add" | "move_ip" as method, value=owner):
                for thing in self.visit(owner):
                    if isinstance(thing, Bundle) and args:
                        added = elements_of(args[0]) if method == "extend" else args[0]
                        thing.items.append(sprites_in(args) if thing.is_a_group else added)
                    elif isinstance(thing, Usage) and method == "move_ip":
                        thing.uses |= Use.INCREMENTED
        if isinstance(node.func, ast.Attribute):
            callees = self.visit_Attribute(node.func, is_called=True)
        else:
            callees = self.visit(node.func)
        if len(args) == 1 and node.args and asks_for_a_key(callees, node.args[0], args[0]):
            return []
        results = []
        for callee in callees or [None]:
            if isinstance(callee, Usage) or not _is_followed(callee):
                called = getattr(callee, "name", None) or getattr(callee, "__name__", name)
                results += library_call(called, callee, args, self.found, self.interpreter.assumed)
            results += self.interpreter.call(callee, args, named)
        if isinstance(node.func, ast.Name) and name in self.found.globals:
            del self.found.globals[name]  # A function that was not pasted, and no data.
        return results

    def _without_method(self, node: ast.expr, name: str) -> list[Usage]:
        """What may be a dictionary, for no class of the person's gives it this method."""
        return [usage for usage in usages_in(self.visit(node)) if not own_member(usage.cls, name)]

    def _arguments(self, node: ast.expr) -> list[Things]:
        if not isinstance(node, ast.Starred):
            return [self.visit(node)]
        mark(things := self.visit(node.value), Use.SEQUENCE)
        return [item_of(things, 0), item_of(things, 1)] if _has_a_pair(things) else [[]]

    def _call_bases(self, name: str, args: list[Things], named: dict[str, Things]) -> Things:
        own, cls = next(iter(self.variables.values()), []), class_of(self.function)
        methods = (inner_function(own_member(b, name)) for b in (cls.__bases__ if cls else ()))
        return [t for m in methods if m for t in self.interpreter.follow(m, [own, *args], named)]

    def visit_BinOp(self, node: ast.BinOp) -> Things:
        terms = [*self.visit(node.left), *(right := self.visit(node.right))]
        mark(terms, Use.ARITHMETIC)
        is_a_square = isinstance(node.op, ast.Mult) and ast.dump(node.left) == ast.dump(node.right)
        self.found.has_a_power |= is_a_square or isinstance(node.op, ast.Pow)
        if isinstance(node.op, ast.FloorDiv):
            self.found.drops_fractions = self.found.drops_fractions or "//"
            mark(right, Use.DIVISOR)
            self.found.divisors += (value for value, _ in constants_of(node.right, right))
        match node:  # The last pixel of a box, as in `x + w - 1`. Just one could be a slip.
            case ast.BinOp(ast.BinOp(op=ast.Add()), ast.Sub(), ast.Constant(1)):
                self.interpreter.last_pixels.add(node)
        if isinstance(node.op, ast.Mult | ast.Div):
            literals = (side for side in (node.left, node.right) if isinstance(side, ast.Constant))
            numbers: list[Any] = [
                *(side.value for side in literals),
                *(u.example for u in usages_in(terms)),
            ]
            factors = {number for number in numbers if type(number) in (int, float) and number}
            self.found.factors |= factors if type(node.op) is ast.Mult else {1 / n for n in factors}
        if key := text_key(node):
            return key
        flat = [t for term in terms for t in (term.terms if isinstance(term, Sum) else [term])]
        self.found.margin = self.found.margin or margin_in(node, usages_in(flat))
        return [Sum(flat[:MOST_THINGS])] if isinstance(node.op, ast.Add | ast.Sub) else []

    def visit_JoinedStr(self, node: ast.JoinedStr) -> Things:
        self.generic_visit(node)
        return text_key(node)

    def visit_Compare(self, node: ast.Compare) -> Things:
        sides = [node.left, *node.comparators]
        left, right, *_ = things = self.visit_all(sides)
        self.found.compares_objects |= isinstance(node.ops[0], _EQUATES) and all(
            any(not role_of(usage.name).quantity for usage in usages_in(side))
            for side in (left, right)
        )
        if isinstance(node.ops[0], ast.In | ast.NotIn):
            note_pair(right, left)
            if not asks_for_a_key(right, node.left, left):
                for usage in usages_in(left):
                    usage.compared += constants_of(sides[1], right, is_collection=True)
            return []
        usages = [usage for each in things for usage in usages_in(each)]
        constants = [c for each in zip(sides, things, strict=True) for c in constants_of(*each)]
        if isinstance(node.ops[0], ast.Lt | ast.LtE | ast.Gt | ast.GtE):
            mark(usages, Use.NUMBER)
            numbers = [value for value, _ in constants if type(value) is int]
            if any(role_of(usage.name).quantity in PLACES for usage in usages):
                sums = (thing for thing in (*left, *right) if isinstance(thing, Sum))
                terms = (
                    u.example for each in sums for u in usages_in(each.terms) if u.name.isupper()
                )
                sides_of_a_screen = (n for n in terms if type(n) is int and n in SCREENS)
                self.found.edges.update(numbers, sides_of_a_screen)
            constants = [Constant(n + step, "") for n in numbers for step in (1, -1)]
        for usage in usages:
            usage.compared += constants
        if isinstance(node.ops[0], ast.Eq) and -1 in (value for value, _ in constants):
            quantities = {role_of(usage.name).quantity for usage in usages}
            self.found.takes_unit_steps |= "velocity" in quantities
        texts = [s.value for s in sides if isinstance(s, ast.Constant) and type(s.value) is str]
        for usage in usages if texts and isinstance(node.ops[0], ast.Eq | ast.NotEq) else ():
            usage.learn_from(texts[0] if usage.example is UNKNOWN else usage.example)
        return []

    def visit_BoolOp(self, node: ast.BoolOp) -> Things:
        return [thing for value in node.values for thing in self.visit_test(value)]

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Things:
        mark(self.visit(node.operand), Use.TESTED if type(node.op) is ast.Not else Use.ARITHMETIC)
        return []

    def visit_IfExp(self, node: ast.IfExp) -> Things:
        self.visit_test(node.test)
        return [*self.visit(node.body), *self.visit(node.orelse)]

    def visit_Tuple(self, node: ast.Tuple | ast.List | ast.Set) -> Things:
        is_ordered = bool(node.elts) and ast.Starred not in map(type, node.elts)
        items = [
            [Constant(each.value, "")] if isinstance(each, ast.Constant) else self.visit(each)
            for each in node.elts
        ]
        return [Bundle(items, is_ordered)]

    def visit_Starred(self, node: ast.Starred) -> Things:
        things = self.visit(node.value)
        return [] if _has_a_pair(things) else elements_of(things)

    visit_List = visit_Set = visit_Tuple

    def visit_ListComp(self, node: Any) -> Things:
        for loop in node.generators:
            self.assign(loop.target, elements_of(self.visit(loop.iter)), replace=True)
            for test in loop.ifs:
                self.visit_test(test)
        return [Bundle([self.visit(node.value if isinstance(node, ast.DictComp) else node.elt)])]

    visit_GeneratorExp = visit_SetComp = visit_DictComp = visit_ListComp

    def visit_For(self, node: ast.For) -> None:
        self.assign(node.target, elements_of(self.visit(node.iter)), replace=True)
        self.visit_branch([*node.body, *node.orelse])

    def visit_If(self, node: ast.If | ast.While) -> None:
        self.visit_test(node.test)
        taken = {True: node.body, False: node.orelse, None: [*node.body, *node.orelse]}
        self.visit_branch(taken[self._outcome(node.test)])

    visit_While = visit_If

    def _outcome(self, test: ast.expr) -> bool | None:
        """Of a test for a class that is assumed, or of an option that is left at its default."""
        match test:
            case ast.Name():
                for usage in self.found.parameters.values():
                    if type(usage.example) is bool and self.visit(test) == [usage]:
                        return usage.example
            case ast.UnaryOp(op=ast.Not()):
                return {True: False, False: True, None: None}[self._outcome(test.operand)]
            case ast.Call(func=ast.Name(id="isinstance"), args=[value, classes]):
                for usage in usages_in(self.visit(value)):
                    if cls := self.interpreter.assumed.get(usage):
                        return any(each in cls.__mro__ for each in classes_in(self.visit(classes)))
            case ast.BoolOp(op=ast.And()) if False in map(self._outcome, test.values):
                return False
        return None

    def visit_Return(self, node: ast.Return) -> None:
        self.returned += self.visit(node.value) if node.value else []

    def visit_Yield(self, node: ast.Yield) -> Things:
        self.returned.append(Bundle([self.visit(node.value) if node.value else []]))
        return []

    def visit_FunctionDef(self, node: ast.FunctionDef | ast.Lambda) -> Things:
        """An inner function shares the variables around it, but for its own parameters."""
        inner = Scope(self.interpreter, self.function)
        inner.variables = self.variables | {each.arg: [] for each in node.args.args}
        if isinstance(node, ast.FunctionDef):
            self.variables[node.name], inner.variables[node.name] = [Inner(inner, node)], []
        Inner(inner, node).run([])
        return [Inner(inner, node)]

    visit_Lambda = visit_FunctionDef

    def visit_Assign(self, node: ast.Assign | ast.AnnAssign | ast.NamedExpr) -> Things:
        things = self.visit(node.value) if node.value else []
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            self.assign(target, things, replace=not self.branches, value=node.value)
        return things

    visit_AnnAssign = visit_NamedExpr = visit_Assign

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        mark(self.visit(node.value), Use.ARITHMETIC)
        use = Use.READ | Use.ARITHMETIC
        if not self._is_local(node.target):
            use |= Use.WRITTEN | Use.COMPUTED | Use.INCREMENTED
        # What was stored in it comes after it, and is not changed.
        targets = self.visit(node.target)
        mark([u for u in usages_in(targets) if u.name == getattr(node.target, "attr", None)], use)
        mark(targets[:1], use)

    def assign(
        self, target: ast.expr, things: Things, replace: bool, value: ast.expr | None = None
    ) -> None:
        if isinstance(target, ast.Tuple | ast.List):
            for usage in usages_in(things):
                usage.length = len(target.elts)
            values = dict(enumerate(getattr(value, "elts", ())))
            for index, each in enumerate(target.elts):
                mark(part := item_of(things, index), Use.READ)
                self.assign(each, part, replace, values.get(index))
        elif isinstance(target, ast.Name) and self._is_local(target):
            self.bind(target.id, things, replace)
        else:
            if getattr(target, "attr", "") in (*pygame_names.ANCHORS, "center"):
                mark(things, Use.PAIR)
            for usage in usages_in(self.visit(target))[:1]:
                usage.uses |= _writing(value)
                # A number that is copied, as in `rect.right = wall.left`, is still two things.
                if not role_of(usage.name).quantity or role_of(usage.name).quantity == "rect":
                    usage.stored = [*usage.stored, *things][:MOST_THINGS]

    def visit_Global(self, node: ast.Global) -> None:
        self.declared_global.update(node.names)

    def _is_local(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and node.id not in self.declared_global


class Inner(NamedTuple):
    scope: Scope
    node: ast.FunctionDef | ast.Lambda

    def run(self, args: Sequence[Things]) -> Things:
        for each, things in zip(self.node.args.args, args, strict=False):
            self.scope.bind(each.arg, things)
        if isinstance(self.node, ast.Lambda):
            return list(self.scope.visit(self.node.body))
        self.scope.visit_all(self.node.body)
        return self.scope.returned


def _has_a_pair(things: Things) -> bool:
    return any(
        role_of(usage.name).is_pair or (type(usage.example) is tuple and len(usage.example) == 2)
        for usage in usages_in(things)
    )


def _writing(value: ast.expr | None) -> Use:
    if not isinstance(value, ast.Constant):
        return Use.WRITTEN | Use.COMPUTED
    kinds = {bool: Use.FLAG, str: Use.FLAG, int: Use.NUMBER}
    return Use.WRITTEN | kinds.get(type(value.value), Use.NONE)


def _is_followed(callee: Any) -> bool:
    return isinstance(callee, Method | Inner) or is_persons(inner_function(callee))
