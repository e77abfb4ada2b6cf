"""What to show of a repair: the marked line, the values that it had, a question, and the fix."""

import ast
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from copy import copy as shallow_copy
from dataclasses import dataclass
from itertools import pairwise
from types import ModuleType
from typing import Any, NamedTuple

from collisionlab.diagnosis.repair.copies import Copy, copy_of
from collisionlab.diagnosis.repair.edits import Edit, working_parts
from collisionlab.diagnosis.repair.kinds import Kind
from collisionlab.diagnosis.repair.purity import Refused
from collisionlab.diagnosis.sources import Splice
from collisionlab.learner import brief

Run = Callable[[Callable[..., Any]], object]

MOST_VALUES = 7
LONGEST_PIECE = 48
MOST_NOTES = 5000
"""Values recorded in one run, which bounds the memory that a long loop can take."""


class MarkedLine(NamedTuple):
    """A stripped line of source. Each mark is the start and end of a suspect place in `text`."""

    number: int
    text: str
    marks: list[tuple[int, int]]

    def pieces(self) -> list[str]:
        """The text, cut so that every second piece is a mark."""
        cuts = [0, *(place for mark in self.marks for place in mark), len(self.text)]
        return [self.text[start:end] for start, end in pairwise(cuts)]


@dataclass(frozen=True)
class Suspect:
    """`values` pairs pieces of the first line with what they came to in the failing scene."""

    lines: list[MarkedLine]
    values: list[tuple[str, Any]]
    question: str


@dataclass(frozen=True)
class Repair:
    """Edits that together make a function right, in reading order."""

    copy: Copy
    edits: Sequence[Edit]

    @property
    def line(self) -> str:
        """The first line that has to change, stripped."""
        return self._marked_lines()[0].text

    @property
    def kind(self) -> str:
        return self.edits[0].kind.slug

    @property
    def question(self) -> str:
        return " ".join(dict.fromkeys(edit.kind.value for edit in self.edits))

    @property
    def fix(self) -> str:
        """The mended lines, in Markdown."""
        changes = []
        for edits in self._by_line():
            file = edits[0].source.file
            first = file.line_number(edits[0].splice.start)
            last = file.line_number(edits[-1].splice.end)
            start, end = file.line_starts[first - 1], file.line_starts[last]
            mended = textwrap.dedent(file.spliced(start, end, [e.splice for e in edits])).strip()
            changes.append(f"Line {first} becomes:\n\n```python\n{mended}\n```")
        if any(edit.kind is Kind.NEEDLESS for edit in self.edits):
            changes.append("A test that can be a fixed `True` or `False` can be taken out.")
        return "\n\n".join(changes)

    def applied_to(self, fn: Callable[..., Any]) -> Copy | None:
        """A copy of another function that reaches the same code, with these edits in it."""
        codes = {
            source: source.compiled(edit.splice for edit in self.edits if edit.source is source)
            for source in {edit.source for edit in self.edits}
        }
        if copy := copy_of(fn):
            copy.use({source: code for source, code in codes.items() if code})
            copy.budget.steps = self.copy.budget.steps
        return copy

    def suspect(self, run: Run) -> Suspect:
        """`run(function)` calls a function on the scene whose values are to be shown."""
        try:
            values = self._values(run)
        except Refused:  # The `repr` of a value reached outside the copy.
            values = []
        return Suspect(self._marked_lines(), values, self.question)

    def _by_line(self) -> list[list[Edit]]:
        lines: dict[object, list[Edit]] = {}
        for edit in self.edits:
            file = edit.source.file
            lines.setdefault((file, file.line_number(edit.splice.start)), []).append(edit)
        return list(lines.values())

    def _marked_lines(self) -> list[MarkedLine]:
        marked = []
        for edits in self._by_line():
            file = edits[0].source.file
            number = file.line_number(edits[0].splice.start)
            line = file.lines[number - 1]
            text = line.strip()
            start = file.line_starts[number - 1] + line.index(text)
            marks = [(e.splice.start - start, min(e.splice.end - start, len(text))) for e in edits]
            marked.append(MarkedLine(number, text, marks))
        return marked

    def _values(self, run: Run) -> list[tuple[str, Any]]:
        """The values at the first visit to a marked place where its edit makes a difference."""
        fallback: list[tuple[str, Any]] = []
        for edit in self.edits:
            focus, *pieces = _pieces(edit)
            notes = self._watch(edit, [focus, *pieces], [], run)
            mended = [brief(value) for _, value in self._watch(edit, [focus], [edit.splice], run)]
            visits = [i for i, (node, _) in enumerate(notes) if node is focus]
            differing = [
                i for n, i in enumerate(visits) if mended[n : n + 1] != [brief(notes[i][1])]
            ]
            # With no visit, the line raised before it got that far: show what it had by then.
            latest = dict(notes[: (differing or visits or [len(notes)])[0] + 1])
            shown = {
                edit.source.file.text_of(node): latest[node]
                for node in [*pieces, focus]
                if node in latest and _is_worth_showing(edit, node, latest[node])
            }
            values = list(shown.items())
            if len(values) > MOST_VALUES:  # The sides of a long comparison say more than its terms.
                values = values[-3:]
            if differing:
                return values
            fallback = fallback or values
        return fallback

    def _watch(
        self, edit: Edit, nodes: list[ast.AST], splices: list[Splice], run: Run
    ) -> list[tuple[ast.AST, Any]]:
        """Run a copy that notes the value of each of these nodes, each time it is worked out."""
        notes: list[tuple[ast.AST, Any]] = []

        def note(index: int, value: Any) -> Any:
            if len(notes) < MOST_NOTES:
                is_container = isinstance(value, list | set | dict) or hasattr(value, "colliderect")
                notes.append((nodes[index], shallow_copy(value) if is_container else value))
            return value

        spans = [edit.source.file.span(node) for node in nodes]
        outermost_first = sorted(range(len(nodes)), key=lambda i: spans[i][0] - spans[i][1])
        opening = [Splice(spans[i][0], spans[i][0], f" _note_({i}, (") for i in outermost_first]
        closing = [Splice(end, end, "))") for _, end in spans]
        if code := edit.source.compiled([*closing, *opening, *splices]):
            self.copy.use({edit.source: code}, _note_=note)
            self.copy.budget.steps = 10 * MOST_NOTES
            with suppress(Exception, Refused):  # The unmended function may well raise.
                run(self.copy)
        return notes


def _pieces(edit: Edit) -> list[ast.AST]:
    """The comparison or whole expression around an edit, and then the parts of it to show."""
    parents = dict(working_parts(edit.source.body, edit.source.node))
    focus = edit.node
    if isinstance(focus, ast.stmt) or isinstance(getattr(focus, "ctx", None), ast.Store):
        while not isinstance(focus, ast.stmt) and focus in parents:
            focus = parents[focus]
        focus = getattr(focus, "value", None) or focus
    while not isinstance(focus, ast.Compare | ast.BoolOp) and _is_formula(parents.get(focus)):
        focus = parents[focus]
    match focus:
        case ast.Compare():
            sides = [focus.left, *focus.comparators]
            return list(dict.fromkeys([focus, *_variables(focus), *sides]))
        case ast.BoolOp():
            return [focus, *_clauses(focus)]
        case _:
            return list(dict.fromkeys([focus, *_variables(focus)]))


def _clauses(node: ast.AST) -> list[ast.AST]:
    if not isinstance(node, ast.BoolOp):
        return [node]
    return [clause for value in node.values for clause in _clauses(value)]


def _is_formula(node: ast.AST | None) -> bool:
    kinds = ast.Compare | ast.BinOp | ast.UnaryOp | ast.Call | ast.Attribute | ast.Subscript
    return isinstance(node, kinds) and not isinstance(getattr(node, "ctx", None), ast.Store)


def _variables(node: ast.AST) -> Iterator[ast.AST]:
    """The names, fields and items that an expression reads."""
    if isinstance(node, ast.Name | ast.Attribute | ast.Subscript):
        if isinstance(node.ctx, ast.Load):
            yield node
    elif not isinstance(node, ast.JoinedStr):
        for child in ast.iter_child_nodes(node):
            if child is not getattr(node, "func", None):
                yield from _variables(child)


def _is_worth_showing(edit: Edit, node: ast.AST, value: object) -> bool:
    text = edit.source.file.text_of(node)
    is_data = not callable(value) and not isinstance(value, ModuleType | Iterator)
    return is_data and "\n" not in text and len(text) <= LONGEST_PIECE and text != brief(value)
