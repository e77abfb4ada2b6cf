"""Write a failing scene as a test for pytest."""

import ast
from contextlib import suppress

from collisionlab.auditing.hit_tests.calling import begins_with_verdict
from collisionlab.auditing.hit_tests.parts import Pair
from collisionlab.auditing.hit_tests.readings import HitReading
from collisionlab.auditing.reading.wrappers import FUNCTION, name_of
from collisionlab.diagnosis.answers import show
from collisionlab.geometry import Relation, Shape, relate
from collisionlab.learner import LearnerError, ask

_PLAIN = "{}", "not {}"


def regression_test(reading: HitReading, pair: Pair, may_call: bool = True) -> str:
    """The very call that the audit made, with the scene's numbers, and what that needs."""
    call = ast.unparse(_WithNumbers(pair).visit(ast.parse(reading.call_code)))
    call = call.replace("globals()", f"{FUNCTION}.__globals__")  # The test may be in another file.
    hits, misses = _verdicts(reading, pair) if may_call else _PLAIN
    label, line = {
        Relation.APART: ("misses", f"assert {misses.format(call)}"),
        Relation.OVERLAPPING: ("hits", f"assert {hits.format(call)}"),
        Relation.TOUCHING: ("answers", f"{call}  # Either answer will do."),
    }[relate(*pair)]
    name = name_of(reading.wrapper.function).replace(".", "_")
    return reading.wrapper.printable(f"def test_{name}_{label}():\n    {line}")


def _verdicts(reading: HitReading, pair: Pair) -> tuple[str, str]:
    """Code to tell a hit from its answer, and a miss. Some answers show only for a miss."""
    for scene in pair, (pair[0].moved(-5000, 7000), pair[1]):
        with suppress(LearnerError):
            if begins_with_verdict(answer := ask(reading.wrapper.call, *scene)):
                is_none = answer[0] is None
                return ("{}[0] is not None", "{}[0] is None") if is_none else ("{}[0]", "not {}[0]")
    return _PLAIN


class _WithNumbers(ast.NodeTransformer):
    """Works out each measure of the shapes `a` and `b`, such as `a.x + a.w / 2`."""

    def __init__(self, pair: Pair) -> None:
        self.shapes = {"a": pair[0], "b": pair[1]}

    def visit(self, node: ast.AST) -> ast.AST:
        names = {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}
        is_measure = isinstance(node, ast.Name | ast.Attribute | ast.Subscript | ast.BinOp)
        is_measure |= isinstance(node, ast.Call) and getattr(node.func, "id", "") == "list"
        if not (is_measure and names & {"a", "b"} and names <= {"a", "b", "list"}):
            return self.generic_visit(node)
        value = eval(ast.unparse(node), dict(self.shapes))
        return ast.Name("cl." * isinstance(value, Shape) + show(value))
